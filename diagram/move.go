package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"hebt/model"
	"hebt/nodelib"
)

// Naming returns what an undo step calls some nodes: the title of one, or how many there are.
func (l *Layout) Naming(ids []model.ID) string {
	if len(ids) == 1 {
		return model.CaptionOf(l.catalog, l.Tree.Node(ids[0]), l.inCondition).Title
	}
	return fmt.Sprintf("%d nodes", len(ids))
}

// DropMoved says what letting go of nodes would do, when they have been dragged by a distance and the
// pointer is at p. None of them may lie beneath another.
func (l *Layout) DropMoved(ids []model.ID, by, p Point) Drop {
	carried := make(map[model.ID]bool, len(ids))
	for _, id := range ids {
		carried[id] = true
	}
	skip := func(id model.ID) bool {
		for id != "" && !carried[id] {
			id = l.Tree.Find(id).Place.Parent
		}
		return id != ""
	}
	hit := l.hitAt(p, dropReach, false, skip)
	b, _ := l.Box(hit.ID)
	first, _ := l.Box(ids[0])
	g, inGap := l.gapAt(p, skip)
	switch {
	case hit.Part == OnStart && len(ids) == 1 && (first.Loose || first.Parent != nil):
		return l.MakeRoot(ids[0])
	case hit.Part == OnNode && mostChildren(b.Type, b.Node) > 0:
		return l.moveInto(gap{hit.ID, model.Last}, ids)
	case hit.Part == OnNode && b.Parent != nil:
		return l.moveInto(l.gapBeside(&b, p), ids)
	case hit.Part == OnNode:
		return Drop{Words: b.Title + " takes no children", Target: hit}
	case hit.ID != "" && len(ids) == 1 && first.HasPort() && len(first.Node.Children) == 0:
		return l.moveAbove(&first, &b)
	case inGap && !staysIn(g, &first) && !first.Rect.Contains(p):
		return l.moveInto(g, ids)
	}
	g, passes := l.gapReached(&first, by)
	if passes && len(ids) == 1 && abs(l.turn(by).X) < columnReach && first.Node.Offset == nil {
		return l.moveInto(g, ids)
	}
	d := l.moveFreely(ids, by)
	if passes {
		d.Words = "Reorder, and leave it here"
	}
	return d
}

// columnReach is how far a node can stray from its siblings' column and still fall into line when it is
// dropped past one of them.
const columnReach = 60

// gapReached returns where among its siblings a dragged node now stands, and whether it has passed any.
func (l *Layout) gapReached(b *Box, by Point) (gap, bool) {
	if b.Parent == nil {
		return gap{}, false
	}
	g := gap{b.Parent.ID, b.above.slotsUpTo(b.above.slots[b.Index].at.Y + l.turn(by).Y)}
	return g, !staysIn(g, b)
}

// slotsUpTo counts the children that stand no further on than a breadth.
func (s *shape) slotsUpTo(breadth float32) int {
	return sort.Search(len(s.slots), func(i int) bool { return s.slots[i].at.Y > breadth })
}

// staysIn reports whether a gap is the one that a node is in already, where a drag only nudges it.
func staysIn(g gap, b *Box) bool {
	return b.Parent != nil && b.Parent.ID == g.parent && (g.index == b.Index || g.index == b.Index+1)
}

func (l *Layout) moveInto(g gap, ids []model.ID) Drop {
	parent, _ := l.Box(g.parent)
	d := Drop{Label: "Move " + l.Naming(ids), Words: intoWords("Move to ", &parent), Target: Hit{OnNode, g.parent},
		Bar: l.bar(g), Still: g.parent}
	if l.Tree.Find(ids[0]).Place.Parent == g.parent {
		d.Label, d.Words = "Reorder "+l.Naming(ids), "Reorder"
	}
	d.Edit = func(t *model.Tree) *model.Tree {
		return l.rerooted(settled(t.Move(model.Place{Parent: g.parent, Index: g.index}, ids...), ids, parent.Node.Selects(l.catalog)))
	}
	return d
}

// settled returns moved nodes to the automatic layout. Out of a selector they are branches no longer.
func settled(t *model.Tree, ids []model.ID, branches bool) *model.Tree {
	return t.UpdateAll(ids, func(n *model.Node) {
		if n.Offset = nil; !branches {
			n.Branch, n.Weight, n.Success = "", nodelib.Value{}, nodelib.Value{}
		}
	})
}

// rerooted follows a root that was put beneath a loose node: that node is the root now.
func (l *Layout) rerooted(t *model.Tree) *model.Tree {
	if root, _ := t.Scope(l.Owner); root != nil || !l.rooted {
		return t
	}
	top := t.Find(l.tops[0].node.ID)
	for top.Place.Slot == model.AsChild {
		top = t.Find(top.Place.Parent)
	}
	return l.withRoot(t, top.Node.ID)
}

func (l *Layout) withRoot(t *model.Tree, id model.ID) *model.Tree {
	return settled(t.Move(model.Place{Parent: l.Owner, Slot: model.AsRoot}, id), []model.ID{id}, false)
}

func (l *Layout) moveAbove(moved, below *Box) Drop {
	id, target := moved.Node.ID, below.Node.ID
	d := Drop{Label: "Move " + moved.Title, Words: "Insert above " + below.Title, Target: Hit{OnLink, target}}
	if below.Parent != nil {
		d.Still = below.Parent.ID
	}
	d.Edit = func(t *model.Tree) *model.Tree { return t.Remove(id).Wrap(target, t.Node(id)) }
	return d
}

// moveFreely pins nodes where they were dropped, and puts their siblings in the order of the new picture.
func (l *Layout) moveFreely(ids []model.ID, by Point) Drop {
	d := Drop{Label: "Move " + l.Naming(ids)}
	if b, _ := l.Box(ids[0]); b.Parent != nil {
		d.Still = b.Parent.ID
	}
	d.Edit = func(t *model.Tree) *model.Tree {
		pins, breadths := map[model.ID]*model.Point{}, map[model.ID]float32{}
		var parents []model.ID
		for _, id := range ids {
			b, _ := l.Box(id)
			corner := b.Rect.Min.Add(by)
			if b.Parent != nil {
				parent, _ := l.Box(b.Parent.ID)
				corner = corner.Sub(parent.Rect.Min)
				if _, seen := breadths[id]; !seen {
					parents = append(parents, b.Parent.ID)
					for _, s := range b.above.slots {
						breadths[s.node.ID] = s.at.Y
					}
				}
				breadths[id] += l.turn(by).Y
			}
			pins[id] = pin(corner)
		}
		t = t.UpdateAll(ids, func(n *model.Node) { n.Offset = pins[n.ID] })
		return t.UpdateAll(parents, func(n *model.Node) {
			n.Children = slices.SortedStableFunc(slices.Values(n.Children), func(a, b *model.Node) int {
				return cmp.Compare(breadths[a.ID], breadths[b.ID])
			})
		})
	}
	return d
}
