package stackview

import (
	"cmp"
	"slices"

	"hebt/diagram"
	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview/history"
)

const clearance, apart, pillHeight = 22, 7, 20

// arrow is a hint on its way to one level. It runs along a lane of its own above that level's tree, and from
// there down to each receiver.
type arrow struct {
	engine.Hint
	from, to *level // from is nil for a source outside the picture
	source   string // in words
	// branches move in their selectors, and readers have a condition that asks for the hint.
	branches, readers []int32

	// lane is its height above the level. From a commander it comes along a track and down a gutter.
	lane, track, gutter float32
	// lines are its strokes, and heads those that end at a receiver.
	lines, heads  [][]diagram.Point
	label, origin diagram.Rect // origin has an area only for an outside source
}

// findArrows also marks and uncovers the nodes at both ends of each.
func (p *picture) findArrows(agents []history.Agent) {
	for _, l := range p.levels {
		for _, sent := range l.Sending {
			l.keep(sent.Node)
		}
		for _, h := range l.Hints {
			a := &arrow{Hint: h, to: l, source: sourceWords(h, agents)}
			if from := p.senderOf(h, l); from != nil && from != l && from.table.Tree == h.Tree && from.has(h.Node) {
				a.from = from
				from.keep(h.Node)
			}
			a.findReceivers()
			p.arrows = append(p.arrows, a)
		}
	}
}

// senderOf returns the level from which another takes a hint, if it is in the picture.
func (p *picture) senderOf(h engine.Hint, to *level) *level {
	if h.Source == engine.FromLevel {
		return to.stack.level(h.Level)
	}
	for i, row := range p.rows[1:] {
		if above := p.rows[i][0]; h.Source == engine.FromCommander && above.frame.Agent == h.Agent && slices.Contains(row, to.stack) {
			return above.level(0)
		}
	}
	return nil
}

// crosses reports whether the arrow comes from another agent.
func (a *arrow) crosses() bool { return a.from != nil && a.from.stack != a.to.stack }

func sourceWords(h engine.Hint, agents []history.Agent) string {
	switch h.Source {
	case engine.FromLevel:
		return cmp.Or(h.Tree, "A level above")
	case engine.FromDebugger:
		return "Hint switch"
	case engine.FromPreset:
		return "Preset"
	case engine.FromCommander:
		if i := slices.IndexFunc(agents, func(a history.Agent) bool { return a.ID == h.Agent }); i >= 0 {
			return "Commander " + agents[i].Name + " (" + h.Tree + ")"
		}
		return "Commander (" + h.Tree + ")"
	}
	return "The game"
}

func (a *arrow) findReceivers() {
	l := a.to
	ordered := map[int32]bool{}
	for i := range l.table.Nodes {
		switch node, info := int32(i), &l.table.Nodes[i]; {
		case info.Branch == a.Name:
			a.branches = append(a.branches, node)
			if l.keep(node); !ordered[info.Parent] {
				ordered[info.Parent] = true
				l.markOrder(info.Parent)
			}
		case info.Role == engine.RoleTest && info.Type == nodelib.Hint && info.With["name"].Text() == a.Name:
			a.readers = append(a.readers, l.owner(node))
			l.keep(node)
		}
	}
	a.readers = slices.Compact(a.readers)
}

// route works out the lines, and returns the room that they take. Arrows keep apart by their number.
func (a *arrow) route(number float32, measure diagram.Measure) diagram.Rect {
	a.lines, a.heads = nil, nil
	var stops []float32 // where lines meet the lane
	drop := func(x float32, rest ...diagram.Point) {
		stops = append(stops, x)
		a.heads = append(a.heads, append([]diagram.Point{{X: x, Y: a.lane}, {X: x, Y: rest[0].Y}}, rest...))
	}
	fromAbove := func(r diagram.Rect, room float32) {
		x := r.Min.X + min(28, r.Size().X/2)
		drop(r.Min.X-12-4*number, diagram.Point{X: x, Y: r.Min.Y - room}, diagram.Point{X: x, Y: r.Min.Y - 1})
	}
	for _, node := range a.branches {
		if box, ok := a.to.box(node); ok && !box.Tag.Empty() {
			fromAbove(box.Tag, 15)
		}
	}
	for _, node := range a.readers {
		switch box, ok := a.to.box(node); {
		case !ok:
		case box.HasPort():
			fromAbove(box.Rect, 10)
		default:
			drop(a.to.rightEdge(a.lane, box.Rect.Max.Y)+clearance+apart*number, box.Port().Add(diagram.Point{X: 2}))
		}
	}
	pill := func(left float32, text string) diagram.Rect {
		return diagram.Span(diagram.Point{X: left, Y: a.lane - pillHeight/2}, diagram.Point{X: left + measure(text, wordsSize, true) + 22, Y: a.lane + pillHeight/2})
	}
	left := a.to.stack.left
	if sender, ok := a.sender(); a.crosses() {
		a.label, stops = pill(left, hintWords(a.Hint)), append(stops, a.gutter)
	} else if ok {
		x := sender.Rect.Max.X
		for _, l := range a.to.stack.levels {
			if l != nil {
				x = max(x, l.rightEdge(sender.Port().Y, a.lane))
			}
		}
		x += clearance + apart*number
		a.lines, stops = append(a.lines, []diagram.Point{sender.Port(), {X: x, Y: sender.Port().Y}, {X: x, Y: a.lane}}), append(stops, x)
		a.label = pill(max(x-pill(0, hintWords(a.Hint)).Max.X-clearance, left), hintWords(a.Hint))
	} else {
		a.origin = pill(left, a.source)
		a.label = pill(a.origin.Max.X+clearance, hintWords(a.Hint))
		stops = append(stops, a.origin.Max.X)
	}
	stops = append(stops, a.label.Centre().X)
	lane := []diagram.Point{{X: slices.Min(stops), Y: a.lane}, {X: slices.Max(stops), Y: a.lane}}
	a.lines = append(a.lines, lane)
	return a.label.Union(diagram.Span(lane[0], lane[1]))
}

// routeFromCommander leads from the sender round its tree to the lane, and returns the room that this takes.
func (a *arrow) routeFromCommander(p *picture) diagram.Rect {
	sender, ok := a.sender()
	if !ok {
		return diagram.Rect{}
	}
	// The higher a sender is, the farther out its line runs.
	var lower []int32
	for _, other := range p.arrows {
		if other.from == a.from && other.Node > a.Node && !slices.Contains(lower, other.Node) {
			lower = append(lower, other.Node)
		}
	}
	port, x := sender.Port(), a.from.bounds().Max.X+clearance+apart*float32(len(lower))
	a.lines = append(a.lines, []diagram.Point{port, {X: x, Y: port.Y}, {X: x, Y: a.track}, {X: a.gutter, Y: a.track}, {X: a.gutter, Y: a.lane}})
	return diagram.Span(port, diagram.Point{X: x + 2, Y: a.track})
}

// routeAcross leads from the sender straight to the gutter of a member who stands beside it.
func (a *arrow) routeAcross() {
	if sender, ok := a.sender(); ok {
		port := sender.Port()
		a.lines = append(a.lines, []diagram.Point{port, {X: a.gutter, Y: port.Y}, {X: a.gutter, Y: a.lane}})
	}
}

func (a *arrow) sender() (diagram.Box, bool) {
	if a.from == nil {
		return diagram.Box{}, false
	}
	return a.from.box(a.Node)
}

// rightEdge returns how far the nodes between two heights of the picture reach.
func (l *level) rightEdge(top, bottom float32) (edge float32) {
	band := diagram.Rect{Min: diagram.Point{Y: top}, Max: diagram.Point{X: l.bounds().Max.X, Y: bottom}}.Shift(l.shift.Times(-1))
	for _, box := range l.layout.Visible(nil, band) {
		if box.Rect.Overlaps(band) {
			edge = max(edge, box.Rect.Max.X+l.shift.X)
		}
	}
	return edge
}
