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

const headingSize, wordsSize = 14, 12

// picture is the stack of one agent at one moment, within its chain of command.
type picture struct {
	rows      [][]*stack
	levels    []*level // of all the stacks, from the top
	arrows    []*arrow
	bounds    diagram.Rect
	formation formation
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

func (d *drafter) draft(c chain, f *engine.Frame, catalog *nodelib.Catalog, view diagram.Point) picture {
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
	p.arrange(view, d.last.formation, d.measure)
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
