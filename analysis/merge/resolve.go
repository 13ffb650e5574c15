package merge

import (
	"slices"

	"hebt/model"
)

// outcome says which nodes a tree has, and what holds each.
type outcome map[model.ID]holder

func (o outcome) has(id model.ID) bool {
	_, lives := o[id]
	return lives
}

// resolver keeps all that one side did to the structure, and as much of the other's as goes with that.
type resolver struct {
	*merger
	side          model.Side
	winner, loser *model.Tree
	ids           []model.ID
	at            outcome
	kept          map[model.ID]bool // though the loser deleted it
	overruled     map[model.ID]bool // the loser's move or addition does not count
}

func (m *merger) resolve(side model.Side) outcome {
	r := &resolver{merger: m, side: side, winner: m.sides[side], loser: m.sides[side.Other()], ids: m.everyNode(),
		kept: map[model.ID]bool{}, overruled: map[model.ID]bool{}}
	for _, id := range r.ids {
		if m.deleted(side.Other(), id) && has(r.winner, id) && (m.moved(side, id) || m.edited(side, id)) {
			r.keep(id)
		}
	}
	// Each mend only takes more from the winner, whose own tree is sound, so this ends.
	r.place()
	for r.mendOrphans() || r.mendCycles() || r.mendCrowding() || r.mendEmptied() {
		r.place()
	}
	return r.at
}

func (m *merger) deleted(side model.Side, id model.ID) bool {
	return has(m.base, id) && !has(m.sides[side], id)
}

// moved is also true of a node that the side added.
func (m *merger) moved(side model.Side, id model.ID) bool {
	return !has(m.base, id) || holderIn(m.base, id) != holderIn(m.sides[side], id) || m.shifted[side][id]
}

func (m *merger) edited(side model.Side, id model.ID) bool {
	before, after := m.base.Node(id), m.sides[side].Node(id)
	children := holder{id, model.AsChild}
	was, is := children.in(m.base), children.in(m.sides[side])
	return m.decided[side][id] || !m.sameFields(before.Fields(), after.Fields()) || gainedComments(before.Origin, after.Origin) ||
		!slices.Equal(among(was, ranks(is)), among(is, ranks(was)))
}

// keep undoes the whole of the deletion that a node was part of.
func (r *resolver) keep(id model.ID) {
	if r.kept[id] || !r.deleted(r.side.Other(), id) {
		return
	}
	r.kept[id] = true
	r.keep(holderIn(r.winner, id).parent)
	for _, part := range partsOf(r.winner.Node(id)) {
		r.keep(part.ID)
	}
}

func (r *resolver) place() {
	r.at = make(outcome, len(r.ids))
	for _, id := range r.ids {
		own := holderIn(r.winner, id)
		switch {
		case r.deleted(r.side, id), r.deleted(r.side.Other(), id) && !r.kept[id]:
		case !has(r.winner, id):
			if !r.overruled[id] {
				r.at[id] = holderIn(r.loser, id)
			}
		case r.kept[id] || r.kept[own.parent] || r.overruled[id] || r.moved(r.side, id):
			r.at[id] = own
		default:
			r.at[id] = holderIn(r.loser, id)
		}
	}
}

// overrule takes back the loser's placing of a node, and reports whether there was one.
func (r *resolver) overrule(id model.ID) bool {
	if has(r.winner, id) && r.at[id] == holderIn(r.winner, id) {
		return false
	}
	r.overruled[id] = true
	return true
}

func (r *resolver) mendOrphans() (mended bool) {
	for _, id := range r.ids {
		if at, lives := r.at[id]; lives && at.parent != "" && !r.at.has(at.parent) {
			if mended = true; !r.overrule(id) {
				r.keep(at.parent)
			} else if !has(r.winner, id) {
				delete(r.at, id) // Its children come later, and go in this pass too.
			}
		}
	}
	return mended
}

func (r *resolver) mendCycles() (mended bool) {
	walk := make(map[model.ID]int, len(r.at))
	for i, id := range r.ids {
		for ; id != "" && walk[id] == 0; id = r.at[id].parent {
			walk[id] = i + 1
		}
		for id != "" && walk[id] == i+1 {
			mended = has(r.winner, id) && r.overrule(id) || mended
			walk[id], id = -1, r.at[id].parent
		}
	}
	return mended
}

func (r *resolver) mendCrowding() (mended bool) {
	count := r.counts()
	for _, id := range r.ids {
		if at, lives := r.at[id]; lives && count[at] > 1 && r.takesOne(at) {
			mended = r.overrule(id) || mended
		}
	}
	return mended
}

// mendEmptied leaves out a wrapper of the loser's that has nothing left to wrap.
func (r *resolver) mendEmptied() (mended bool) {
	count := r.counts()
	for id := range r.at {
		if !has(r.winner, id) && len(r.loser.Node(id).Children) > 0 && count[holder{id, model.AsChild}] == 0 {
			mended = r.overrule(id)
		}
	}
	return mended
}

func (r *resolver) counts() map[holder]int {
	count := map[holder]int{}
	for _, at := range r.at {
		count[at]++
	}
	return count
}

// takesOne reports whether a holder has room for one node, and neither side gave it more.
func (m *merger) takesOne(h holder) bool {
	if h.slot != model.AsChild {
		return h.slot == model.AsRoot
	}
	one := false
	for _, t := range m.sides {
		at := t.Find(h.parent)
		if at.Node == nil {
			continue
		}
		if len(at.Node.Children) > 1 {
			return false
		}
		if d := m.catalog.Lookup(m.catalog.Respelt(at.Node.Type, at.InCondition()), at.InCondition()); d != nil {
			_, most := d.Children()
			one = one || most == 1
		}
	}
	return one
}
