package stackview

import (
	"maps"
	"slices"

	"hebt/diagram"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview"
)

// The measures of a level's band.
const (
	headingHeight = 24
	headingSize   = 14
	wordsSize     = 12
	laneHeight    = 26
	bandGap       = 14
	// narrowestStack leaves room for a member's heading.
	narrowestStack = 280
)

// picture is the stack of one agent at one moment, within its chain of command.
type picture struct {
	rows   [][]*stack
	levels []*level // of all the stacks, from the top
	arrows []*arrow
	bounds diagram.Rect
}

// drafter makes pictures, and lays a level out again only when its folding has changed.
type drafter struct {
	measure  diagram.Measure
	layouter *diagram.Layouter
	unfolded bool
	opened   map[tableNode]bool // by hand
	catalog  *nodelib.Catalog
	last     picture
	written  map[*engine.Table]*engine.Table
}

func (d *drafter) draft(c chain, f *engine.Frame, catalog *nodelib.Catalog) picture {
	p := picture{rows: c.rows(f)}
	for _, s := range slices.Concat(p.rows...) {
		at := c.at
		if s.frame != f { // Only the agent shown is stepped node by node.
			at.Agent, at.Event = s.frame.Agent, playhead.WholeTick
		}
		d.addLevels(&p, s, at)
	}
	p.findArrows(c.at.History.Agents())
	for i, l := range p.levels {
		l.words = p.levelWords(l, catalog)
		if i < len(d.last.levels) && catalog == d.catalog && d.last.levels[i].drawnLike(l) {
			l.layout = d.last.levels[i].layout
		} else {
			l.layout = d.layouter.Layout(catalog, l.tree(), "")
		}
	}
	p.place(d.measure)
	d.last, d.catalog = p, catalog
	return p
}

func (d *drafter) addLevels(p *picture, s *stack, at playhead.Position) {
	f, tables := s.frame, at.History.Tables()
	var before *engine.Frame
	if at.Event != playhead.WholeTick {
		before = at.History.At(at.Agent, f.Tick-1)
	}
	s.levels = make([]*level, len(f.Levels))
	for i := range slices.Backward(f.Levels) {
		frame := &f.Levels[i]
		if frame.Table < 0 || frame.Table >= len(tables) || tables[frame.Table] == nil || len(tables[frame.Table].Nodes) == 0 {
			continue
		}
		l := &level{LevelFrame: frame, stack: s, index: i, table: d.asWritten(tables, frame.Table), marks: map[int32]workspace.Mark{}, kept: map[int32]bool{}}
		s.levels[i], p.levels = l, append(p.levels, l)
		if !d.unfolded {
			l.open = map[int32]bool{}
		}
		if l.markActivity(i, f, before, at.Event); !d.unfolded {
			if s.member {
				l.makeBrief()
			}
			d.openByHand(l)
		}
	}
}

// asWritten gives the same table each time, since what is opened and laid out is kept by its pointer.
func (d *drafter) asWritten(tables []*engine.Table, index int) *engine.Table {
	if d.written[tables[index]] == nil {
		if d.written == nil || len(d.written) >= len(tables) { // Those are of another run.
			d.written = map[*engine.Table]*engine.Table{}
		}
		d.written[tables[index]] = preview.AsWritten(tables[index])
	}
	return d.written[tables[index]]
}

// tableNode names a node of a table.
type tableNode struct {
	table *engine.Table
	node  int32
}

func (d *drafter) openByHand(l *level) {
	for each := range d.opened {
		if each.table == l.table {
			l.keep(each.node)
			l.open[each.node] = true
		}
	}
}

func (l *level) drawnLike(other *level) bool {
	return l.table == other.table && l.root == other.root &&
		(l.open == nil) == (other.open == nil) && maps.Equal(l.open, other.open) && maps.Equal(l.kept, other.kept)
}

// place sets the rows one under another. Above each runs a track for every node that sends it a commander's hint.
func (p *picture) place(measure diagram.Measure) {
	var top float32
	for _, row := range p.rows {
		tracks := map[int32]float32{}
		for _, a := range p.arrows {
			if a.crosses() && slices.Contains(row, a.to.stack) {
				if _, has := tracks[a.Node]; !has {
					tracks[a.Node], top = top, top+apart
				}
				a.track = tracks[a.Node]
			}
		}
		left, bottom := float32(0), top
		for _, s := range row {
			p.placeStack(s, left, top, measure)
			left, bottom = s.right+bandGap, max(bottom, s.bottom)
		}
		top = bottom
	}
}

// placeStack stacks the bands: each is a heading, a lane for each hint that the level takes, and the tree.
func (p *picture) placeStack(s *stack, left, y float32, measure diagram.Measure) {
	arrows := slices.DeleteFunc(slices.Clone(p.arrows), func(a *arrow) bool { return a.to.stack != s })
	s.gutter, s.left = left, left
	for _, a := range slices.Backward(arrows) { // The lowest lane is outermost, so that none cross.
		if a.crosses() {
			a.gutter, s.left = s.left+2, s.left+apart+2
		}
	}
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
	for _, a := range arrows {
		if a.crosses() {
			p.bounds = p.bounds.Union(a.routeFromCommander(p))
		}
	}
}
