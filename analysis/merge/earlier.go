package merge

import (
	"slices"

	"hebt/model"
)

// carryConflicts returns the conflicts of earlier merges that are still open. It also notes the nodes on which
// a side has a say that its fields do not show, so that the other side cannot delete them unasked.
func (m *merger) carryConflicts() (open []model.Conflict) {
	m.decided = [2]map[model.ID]bool{{}, {}}
	holds := func(conflicts []model.Conflict, c model.Conflict) bool {
		return slices.ContainsFunc(conflicts, func(o model.Conflict) bool { return o.Node == c.Node && o.String() == c.String() })
	}
	for side, t := range m.sides {
		others := m.sides[model.Side(side).Other()].Conflicts
		for _, c := range t.Conflicts {
			isNew := !holds(m.base.Conflicts, c)
			if isNew {
				m.noteDecided(model.Side(side), c)
			}
			if shared := holds(others, c); shared && model.Side(side) == model.Ours || !shared && isNew {
				open = append(open, c)
			}
		}
	}
	for _, c := range m.base.Conflicts {
		ours, theirs := m.sides[model.Ours], m.sides[model.Theirs]
		if holds(ours.Conflicts, c) || holds(theirs.Conflicts, c) {
			continue
		}
		// Both settled it. Settling for ours may change nothing, and would lose to the opposite choice.
		m.noteDecided(model.Ours, c)
		m.noteDecided(model.Theirs, c)
		deletes := slices.ContainsFunc(slices.Concat(c.Ours.Steps, c.Theirs.Steps), func(a model.Amendment) bool { return a.Kind == model.AmendDelete })
		if !deletes && m.follows(ours, c.Ours) != m.follows(theirs, c.Ours) {
			m.found = append(m.found, c)
		}
	}
	return open
}

func (m *merger) noteDecided(side model.Side, c model.Conflict) {
	m.decided[side][c.Node] = true
	for _, step := range slices.Concat(c.Ours.Steps, c.Theirs.Steps) {
		m.decided[side][step.Node] = true
	}
}

// follows reports whether a tree is as a choice would leave it.
func (m *merger) follows(t *model.Tree, choice model.Choice) bool {
	return !slices.ContainsFunc(choice.Steps, func(step model.Amendment) bool {
		if step.Kind != model.AmendDeclare {
			return t.Apply([]model.Amendment{step}) != t
		}
		_, params := declarationsOf(t)
		p := params[declaration{name: step.Key}]
		return (p == nil) != (step.Param == nil) || p != nil && !m.sameFields(paramFields(p), paramFields(step.Param))
	})
}
