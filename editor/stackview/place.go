package stackview

import (
	"slices"

	"hebt/diagram"
)

// The measures of a level's band.
const (
	headingHeight = 24
	laneHeight    = 23
	bandGap       = 14
	// narrowestStack leaves room for a member's heading.
	narrowestStack = 280
)

// formation says where a commander's members stand: the last few in a column beside him, and the rest under him, so
// many abreast.
type formation struct{ abreast, beside int }

// members returns the stacks that stand in formation: the lowest in a chain of command.
func (p *picture) members() []*stack {
	if len(p.rows) == 1 {
		return nil
	}
	return p.rows[len(p.rows)-1]
}

// arrange places the picture in the formation that is largest in a view. It stays with the former one unless that
// is clearly smaller, so that members do not jump about as hints come and go.
func (p *picture) arrange(view diagram.Point, former formation, measure diagram.Measure) {
	const mostInLine, loyalty = 4, 1.12
	count := len(p.members())
	best, largest := formation{abreast: 1}, float32(0)
	for beside := 0; count > 0 && beside <= min(count, mostInLine); beside++ {
		for abreast := min(max(count-beside, 1), mostInLine); abreast > 0; abreast-- {
			f := formation{abreast, beside}
			p.place(f, measure)
			zoom := diagram.Fit(p.bounds, view, margin).Zoom
			if f == former {
				zoom *= loyalty
			}
			if zoom > largest {
				best, largest = f, zoom
			}
		}
	}
	p.place(best, measure)
}

// place sets the commanders one under another, and then the members.
func (p *picture) place(f formation, measure diagram.Measure) {
	p.formation, p.bounds = f, diagram.Rect{}
	var top float32
	for i, row := range p.rows {
		if i == len(p.rows)-1 {
			row = row[:len(row)-f.beside]
		}
		top = p.placeUnder(row, f.abreast, top, measure)
	}
	if members := p.members(); f.beside > 0 {
		edge, commanders := max(p.bounds.Max.X, narrowestStack), slices.Concat(p.rows[:len(p.rows)-1]...)
		for _, s := range commanders { // Their headings may reach as far as the column.
			s.right = edge
		}
		column := members[len(members)-f.beside:]
		p.placeColumn(column, edge+bandGap, 0, measure)
		for _, a := range p.arrowsInto(column) {
			a.routeAcross()
		}
	}
}

// placeUnder deals stacks into columns, and returns where they end. Above them runs a track for every node that
// sends them a commander's hint.
func (p *picture) placeUnder(stacks []*stack, abreast int, top float32, measure diagram.Measure) (bottom float32) {
	arrows := p.arrowsInto(stacks)
	senders := sendersOf(arrows)
	for _, a := range arrows {
		a.track = top + apart*float32(len(senders)-1-slices.Index(senders, a.Node))
	}
	if len(senders) > 0 {
		top += apart * float32(len(senders)+1)
	}
	left, bottom := float32(0), top
	for first := range min(abreast, len(stacks)) {
		var column []*stack
		for i := first; i < len(stacks); i += abreast {
			column = append(column, stacks[i])
		}
		corner := p.placeColumn(column, left, top, measure)
		left, bottom = corner.X+bandGap, max(bottom, corner.Y)
	}
	for _, a := range arrows {
		p.bounds = p.bounds.Union(a.routeFromCommander(p))
	}
	return bottom
}

// placeColumn sets stacks one under another, and returns their far corner. On their left runs a gutter for every
// node that sends them a commander's hint.
func (p *picture) placeColumn(column []*stack, left, top float32, measure diagram.Measure) diagram.Point {
	const step = apart + 2
	arrows := p.arrowsInto(column)
	senders := sendersOf(arrows)
	for _, a := range arrows { // The line to the lowest lane is outermost, so that few cross.
		a.gutter = left + 2 + step*float32(len(senders)-1-slices.Index(senders, a.Node))
	}
	corner := diagram.Point{Y: top}
	for _, s := range column {
		p.placeStack(s, left+step*float32(len(senders)), corner.Y, measure)
		corner = diagram.Point{X: max(corner.X, s.right), Y: s.bottom}
	}
	for _, s := range column {
		if s.right = corner.X; s.member {
			p.bounds.Max.X = max(p.bounds.Max.X, s.right)
		}
	}
	return corner
}

// arrowsInto returns those that some stacks take from a commander.
func (p *picture) arrowsInto(stacks []*stack) []*arrow {
	return slices.DeleteFunc(slices.Clone(p.arrows), func(a *arrow) bool { return !a.crosses() || !slices.Contains(stacks, a.to.stack) })
}

func sendersOf(arrows []*arrow) (nodes []int32) {
	for _, a := range arrows {
		if !slices.Contains(nodes, a.Node) {
			nodes = append(nodes, a.Node)
		}
	}
	return nodes
}

// placeStack stacks the bands: each is a heading, a lane for each hint that the level takes, and the tree.
func (p *picture) placeStack(s *stack, left, y float32, measure diagram.Measure) {
	arrows := slices.DeleteFunc(slices.Clone(p.arrows), func(a *arrow) bool { return a.to.stack != s })
	s.left = left
	var room diagram.Rect
	for _, l := range slices.Backward(s.levels) {
		if l == nil {
			continue
		}
		l.top, y = y, y+headingHeight
		for _, a := range arrows {
			if a.to == l {
				a.lane, y = y+laneHeight/2, y+laneHeight
			}
		}
		l.shift = diagram.Point{X: s.left, Y: y + 6 - l.layout.Bounds.Min.Y}
		y, room = l.bounds().Max.Y+bandGap, room.Union(l.bounds())
	}
	for i, a := range arrows {
		room = room.Union(a.route(float32(i), measure))
	}
	s.right, s.bottom = max(room.Max.X, s.left+narrowestStack), y
	p.bounds = p.bounds.Union(room)
}
