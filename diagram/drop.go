package diagram

import (
	"hebt/model"
	"hebt/nodelib"
)

// dropReach is how near to a link a drop must be to land on it.
const dropReach = 8

const notInCondition = "Only tests, And, Or and Not go in a condition"

// Drop is what letting go at some point would do. The zero Drop does nothing.
type Drop struct {
	// Edit makes the change, and Label names it as an undo step.
	Edit  func(*model.Tree) *model.Tree
	Label string
	// Words say what will happen or, if there is no Edit, why nothing can.
	Words string
	// Target and Bar are what to light: a node, a link or the start marker, and a gap between siblings.
	Target Hit
	Bar    Rect
	// Select is the node to select afterwards, if any, and Still is the one that should not move in the view.
	Select, Still model.ID
}

// adding is a new node on its way into a picture.
type adding struct {
	*Layout
	node  *model.Node
	kind  *nodelib.Descriptor
	title string
}

func (l *Layout) adding(n *model.Node, d *nodelib.Descriptor) adding {
	return adding{l, n, d, model.CaptionOf(l.catalog, n, d.Kind.InCondition()).Title}
}

// DropNew says what dropping a new node of a type at a point would do.
func (l *Layout) DropNew(n *model.Node, d *nodelib.Descriptor, p Point) Drop {
	a := l.adding(n, d)
	hit := l.hitAt(p, dropReach, false, nil)
	b, _ := l.Box(hit.ID)
	if a.misplacedTest() && hit.Part == OnNode && takesCondition(&b) {
		return a.asConditionOf(&b)
	}
	if a = a.fitted(); a.node == nil {
		return Drop{Words: notInCondition}
	}
	switch hit.Part {
	case OnNode:
		return a.onNode(&b, p)
	case OnTag, OnLink:
		return a.onLink(&b, p)
	case OnStart:
		if l.rooted {
			root := l.topAt(0)
			return a.onLink(&root, p)
		}
	}
	if g, ok := l.gapAt(p, nil); ok {
		return a.into(g)
	}
	return a.alone(&p)
}

// AddNew is DropNew with no pointer: the node goes into the selected node if that takes one more, else
// after it, else loose.
func (l *Layout) AddNew(n *model.Node, d *nodelib.Descriptor, selected model.ID) Drop {
	a := l.adding(n, d)
	b, ok := l.Box(selected)
	if !ok && l.rooted {
		b = l.topAt(0)
		ok = l.inCondition || len(b.Node.Children) < mostChildren(b.Type, b.Node)
	}
	if ok && a.misplacedTest() && takesCondition(&b) {
		return a.asConditionOf(&b)
	}
	switch a = a.fitted(); {
	case a.node == nil:
		return Drop{Words: notInCondition}
	case !ok:
		return a.alone(nil)
	case len(b.Node.Children) < mostChildren(b.Type, b.Node):
		return a.into(gap{b.Node.ID, len(b.Node.Children)})
	case l.inCondition && (a.holds() || !b.amongSiblings()):
		return a.combine(&b)
	}
	for b.Parent != nil && !b.amongSiblings() {
		b, _ = l.Box(b.Parent.ID)
	}
	if b.Parent == nil {
		return a.alone(nil)
	}
	return a.into(gap{b.Parent.ID, b.Index + 1})
}

func takesCondition(b *Box) bool { return b.Type != nil && b.Type.Condition != nodelib.NoCondition }

func (a adding) misplacedTest() bool { return a.kind.Kind.InCondition() && !a.inCondition }

func (a adding) holds() bool { return mostChildren(a.kind, a.node) > 0 }

// fitted puts a test that is dropped in a tree into a check. It has no node if it cannot fit at all.
func (a adding) fitted() adding {
	switch {
	case a.misplacedTest():
		a.kind = a.catalog.Builtin(nodelib.Check)
		check := model.NewNode(a.kind)
		check.Condition = a.node
		a.node, a.title = check, a.kind.Title()+" "+a.title
	case a.inCondition && !a.kind.Kind.InCondition():
		a.node = nil
	}
	return a
}

func (a adding) drop(words string, target Hit, still model.ID, edit func(*model.Tree) *model.Tree) Drop {
	return Drop{Edit: edit, Label: "Add " + a.title, Words: words, Target: target, Select: a.node.ID, Still: still}
}

func (a adding) onNode(b *Box, p Point) Drop {
	const rim = 6
	q, r := a.turn(p), a.turnRect(b.Rect)
	onRim := q.Y < r.Min.Y+rim || q.Y > r.Max.Y-rim
	switch {
	case onRim && b.amongSiblings():
		return a.into(a.gapBeside(b, p))
	case mostChildren(b.Type, b.Node) > 0:
		return a.into(gap{b.Node.ID, model.Last})
	case a.inCondition && (a.holds() || !b.amongSiblings()):
		return a.combine(b)
	}
	return a.beside(b, p)
}

func (a adding) onLink(b *Box, p Point) Drop {
	if a.holds() || a.inCondition && !b.amongSiblings() {
		return a.combine(b)
	}
	return a.beside(b, p)
}

func (a adding) beside(b *Box, p Point) Drop {
	switch {
	case b.Parent != nil:
		// The very middle counts as after, the more usual wish.
		return a.into(a.gapBeside(b, p.Add(a.turn(Point{0, 3}))))
	case a.holds():
		return a.combine(b)
	}
	return a.alone(&p)
}

// combine puts the new node above another or, if it is a test, joins the two with an and.
func (a adding) combine(b *Box) Drop {
	id, wrapper := b.Node.ID, a.node
	var still model.ID
	if b.Parent != nil {
		still = b.Parent.ID
	}
	if !a.holds() {
		return a.drop("Join with And", Hit{OnNode, id}, still, func(t *model.Tree) *model.Tree { return a.joined(t, id) })
	}
	target := Hit{OnLink, id}
	if !b.Linked || a.inCondition && !b.HasPort() {
		target.Part = OnNode
	}
	return a.drop("Insert above "+b.Title, target, still, func(t *model.Tree) *model.Tree { return t.Wrap(id, wrapper) })
}

func (a adding) joined(t *model.Tree, id model.ID) *model.Tree {
	if t.Node(id).Type != nodelib.And {
		and := model.NewNode(a.catalog.Builtin(nodelib.And))
		t, id = t.Wrap(id, and), and.ID
	}
	return t.Insert(model.Place{Parent: id, Index: model.Last}, a.node)
}

func (a adding) asConditionOf(b *Box) Drop {
	id, old := b.Node.ID, b.Node.Condition
	d := a.drop("Make it the condition", Hit{OnNode, id}, id, func(t *model.Tree) *model.Tree {
		return t.Insert(model.Place{Parent: id, Slot: model.AsRoot}, a.node)
	})
	if old != nil {
		d.Words, d.Edit = "Add to the condition, with And", func(t *model.Tree) *model.Tree { return a.joined(t, old.ID) }
	}
	d.Select = id
	return d
}

func (a adding) into(g gap) Drop {
	parent, _ := a.Box(g.parent)
	children := parent.Node.Children
	if mostChildren(parent.Type, parent.Node) == 1 && len(children) == 1 && (a.holds() || a.inCondition) {
		if only, shown := a.Box(children[0].ID); shown {
			return a.combine(&only)
		}
	}
	d := a.drop(intoWords("Add to ", &parent), Hit{OnNode, g.parent}, g.parent, func(t *model.Tree) *model.Tree {
		return t.Insert(model.Place{Parent: g.parent, Index: g.index}, a.node)
	})
	d.Bar = a.bar(g)
	return d
}

func intoWords(verb string, parent *Box) string {
	if mostChildren(parent.Type, parent.Node) == 1 && len(parent.Node.Children) > 0 {
		return verb + parent.Title + ", which takes only one child"
	}
	return verb + parent.Title
}

// alone makes the node the root if there is none, and otherwise loose, at a point if one is given.
func (a adding) alone(at *Point) Drop {
	n := *a.node
	place := model.Place{Parent: a.Owner, Slot: model.AsRoot}
	words, target := "Start here", Hit{Part: OnStart}
	if a.rooted {
		place.Slot, place.Index, words, target = model.AsLoose, model.Last, "Leave unconnected", Hit{}
		if at != nil {
			n.Offset = pin(at.Sub(Point{nodeHeight / 2, nodeHeight / 2}))
		}
	}
	return a.drop(words, target, "", func(t *model.Tree) *model.Tree { return t.Insert(place, &n) })
}

func pin(p Point) *model.Point { return &model.Point{X: round(p.X), Y: round(p.Y)} }
