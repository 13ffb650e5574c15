package diagram

import (
	"hebt/model"
	"hebt/nodelib"
)

// The measures of the start marker, and of the outline that stands for a missing root.
const (
	startWidth   = 48
	startHeight  = 24
	vacancyWidth = 250
	looseGap     = 36
)

// Layouter lays trees out. It remembers each subtree by its node, so that after an edit it works only
// on the nodes above the change.
type Layouter struct {
	measure Measure
	setting
	shapes map[*model.Node]*shape
	lines  map[lineKey]line
}

// setting is all that a shape depends on besides its node.
type setting struct {
	flow
	catalog     *nodelib.Catalog
	inCondition bool
}

// NewLayouter returns a layouter that sizes nodes by that measure of their text.
func NewLayouter(measure Measure) *Layouter {
	return &Layouter{measure: measure, lines: map[lineKey]line{}}
}

// Layout is the picture of a tree, or of one node's condition. It never changes.
type Layout struct {
	Tree  *model.Tree
	Owner model.ID // the node whose condition it shows, if it shows one
	// Start is the marker that leads to the root. Vacancy is where a root would go, if there is none.
	Start, Vacancy Rect
	Bounds         Rect

	setting
	tops   []slot // the root if there is one, then the loose nodes
	rooted bool
}

// Layout lays out a tree or, given an owner, that node's condition.
func (l *Layouter) Layout(catalog *nodelib.Catalog, t *model.Tree, owner model.ID) *Layout {
	if now := (setting{flow{t.TopDown}, catalog, owner != ""}); now != l.setting {
		l.setting, l.shapes = now, map[*model.Node]*shape{}
	}
	root, loose := t.Scope(owner)
	out := &Layout{Tree: t, Owner: owner, setting: l.setting, rooted: root != nil}
	var entry Point
	var bounds Rect
	if root != nil {
		top := l.top(root)
		out.tops, entry, bounds = append(out.tops, top), top.at, top.bounds.Shift(top.at)
	} else {
		bounds = (&shape{size: l.turn(Point{vacancyWidth, nodeHeight})}).rect()
		out.Vacancy = l.turnRect(bounds)
	}
	size := l.turn(Point{startWidth, startHeight})
	start := Rect{entry.Sub(Point{chainGap + size.X, size.Y / 2}), entry.Add(Point{-chainGap, size.Y / 2})}
	out.Start, bounds = l.turnRect(start), bounds.Union(start)
	for _, n := range loose {
		top := l.top(n)
		if n.Offset == nil || !out.nudgeClear(&top) {
			top.at.Y = bounds.Max.Y + looseGap - top.bounds.Min.Y
		}
		out.tops, bounds = append(out.tops, top), bounds.Union(top.bounds.Shift(top.at))
	}
	out.Bounds = l.turnRect(bounds)
	l.forgetAllBut(out)
	return out
}

// Lone returns the box of a node that is in no tree, with its corner at the origin.
func (l *Layouter) Lone(catalog *nodelib.Catalog, n *model.Node, inCondition bool) Box {
	apart := Layouter{measure: l.measure, setting: setting{catalog: catalog, inCondition: inCondition}, lines: l.lines}
	s := &shape{node: n, face: apart.face(n)}
	return Box{Node: n, Face: &s.face, Rect: Rect{Max: s.face.size}, shape: s}
}

func (l *Layouter) top(n *model.Node) slot {
	top := slot{shape: l.shape(n)}
	if n.Offset != nil {
		top.at = l.turn(offsetOf(n)).Add(Point{0, top.size.Y / 2})
	}
	return top
}

// nudgeClear moves a loose subtree past whatever it covers, and reports whether it found room nearby.
func (l *Layout) nudgeClear(top *slot) bool {
	const tries = 24
	for range tries {
		var push float32
		search{l, everywhere(), 0}.from(l.topBox(top, true), func(mine Box) {
			for _, part := range mine.parts() {
				push = max(push, l.pushToClear(part))
			}
		})
		if push == 0 {
			return true
		}
		top.at.Y += push
	}
	return false
}

// pushToClear returns how far a rectangle must move across the flow to leave what it now covers.
func (l *Layout) pushToClear(r Rect) float32 {
	var push float32
	room := r.Grow(labelGap / 2)
	avoid := func(others ...Rect) {
		for _, other := range others {
			if other.Overlaps(room) {
				push = max(push, l.turn(other.Max).Y+siblingGap-l.turn(r.Min).Y)
			}
		}
	}
	avoid(l.Start)
	l.visit(room, func(b Box) { avoid(b.parts()[0], b.parts()[1]) })
	return push
}

// forgetAllBut keeps the memory in proportion to the tree, however long it is edited.
func (l *Layouter) forgetAllBut(kept *Layout) {
	const spare = 2000
	limit := 2*kept.Count() + spare
	if len(l.lines) > 2*limit {
		clear(l.lines)
	}
	if len(l.shapes) <= limit {
		return
	}
	clear(l.shapes)
	var keep func([]slot)
	keep = func(slots []slot) {
		for _, s := range slots {
			l.shapes[s.node] = s.shape
			keep(s.slots)
		}
	}
	keep(kept.tops)
}

// Count returns how many nodes the picture shows.
func (l *Layout) Count() int {
	count := 0
	for _, top := range l.tops {
		count += top.count
	}
	return count
}

// StartPort returns where the link to the root leaves the start marker.
func (l *Layout) StartPort() Point { return l.farEdge(l.Start) }

func (f flow) farEdge(r Rect) Point {
	r = f.turnRect(r)
	return f.turn(Point{r.Max.X, r.Centre().Y})
}
