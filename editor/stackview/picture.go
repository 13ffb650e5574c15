package stackview

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"hebt/diagram"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// The measures of a level's band.
const (
	headingHeight = 24
	headingSize   = 14
	wordsSize     = 12
	laneHeight    = 26
	bandGap       = 14
)

// picture is the stack of one agent at one moment.
type picture struct {
	levels []*level // base first; nil for one that has no table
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
}

func (d *drafter) draft(at playhead.Position, f *engine.Frame, catalog *nodelib.Catalog) picture {
	p := picture{levels: make([]*level, len(f.Levels))}
	tables := at.History.Tables()
	var before *engine.Frame
	if at.Event != playhead.WholeTick {
		before = at.History.At(at.Agent, f.Tick-1)
	}
	for i := range f.Levels {
		frame := &f.Levels[i]
		if frame.Table < 0 || frame.Table >= len(tables) || tables[frame.Table] == nil || len(tables[frame.Table].Nodes) == 0 {
			continue
		}
		l := &level{LevelFrame: frame, table: tables[frame.Table], marks: map[int32]workspace.Mark{}, kept: map[int32]bool{}, words: levelWords(f, i)}
		if p.levels[i] = l; !d.unfolded {
			l.open = map[int32]bool{}
			d.openByHand(l)
		}
		l.markActivity(i, f, before, at.Event)
	}
	p.findArrows(at.History.Agents())
	for i, l := range p.downwards() {
		if was := d.last.level(i); was != nil && was.table == l.table && catalog == d.catalog && was.foldedLike(l) {
			l.layout = was.layout
		} else {
			l.layout = d.layouter.Layout(catalog, l.tree(), "")
		}
	}
	p.place(d.measure)
	d.last, d.catalog = p, catalog
	return p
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

func (l *level) foldedLike(other *level) bool {
	return (l.open == nil) == (other.open == nil) && maps.Equal(l.open, other.open) && maps.Equal(l.kept, other.kept)
}

func (p *picture) level(i int) *level {
	if i < 0 || i >= len(p.levels) {
		return nil
	}
	return p.levels[i]
}

// downwards yields the levels that can be drawn, from the top.
func (p *picture) downwards() iter.Seq2[int, *level] {
	return func(yield func(int, *level) bool) {
		for i, l := range slices.Backward(p.levels) {
			if l != nil && !yield(i, l) {
				return
			}
		}
	}
}

// place stacks the bands: each is a heading, a lane for each hint that the level takes, and the tree.
func (p *picture) place(measure diagram.Measure) {
	var y float32
	for _, l := range p.downwards() {
		l.top, y = y, y+headingHeight
		for _, a := range p.arrows {
			if a.to == l {
				a.lane, y = y+laneHeight/2, y+laneHeight
			}
		}
		l.shift = diagram.Point{Y: y + 6 - l.layout.Bounds.Min.Y}
		y = l.bounds().Max.Y + bandGap
		p.bounds = p.bounds.Union(l.bounds())
	}
	for i, a := range p.arrows {
		p.bounds = p.bounds.Union(a.route(p, float32(i), measure))
	}
}

// levelWords says what there is to know of a level beyond its nodes.
func levelWords(f *engine.Frame, index int) string {
	l := &f.Levels[index]
	var changes []string
	for _, c := range l.Changes {
		changes = append(changes, c.Name+" became "+c.State.String())
	}
	words := []string{fmt.Sprintf("hint tree, level %d", index+1)}
	if index == 0 {
		words[0] = "base level of " + f.Name
	}
	switch {
	case f.Removed:
		words = append(words, "removed from the world")
	case l.Status != engine.Running:
		words = append(words, "ended with "+l.Status.String())
	case f.Status != engine.Running:
		words = append(words, "stopped: "+f.Name+" has ended")
	case l.Held:
		words = append(words, "held by an uninterruptible node, although "+strings.Join(changes, " and "))
	case l.Restarted:
		words = append(words, "restarted: "+strings.Join(changes, " and "))
	}
	for _, sent := range l.Sending {
		taken := func(below engine.LevelFrame) bool {
			return slices.ContainsFunc(below.Hints, func(h engine.Hint) bool {
				return h.Name == sent.Name && h.Source == engine.FromLevel && h.Level == index
			})
		}
		if index == 0 {
			words = append(words, "sends "+hintWords(sent)+" to those it commands")
		} else if !slices.ContainsFunc(f.Levels[:index], taken) {
			words = append(words, "its "+hintWords(sent)+" has no effect below")
		}
	}
	return strings.Join(words, " · ")
}

func hintWords(h engine.Hint) string { return model.StateSign(h.State.String()) + " " + h.Name }
