package yamlfile

import (
	"math"
	"strconv"

	"gopkg.in/yaml.v3"

	"hebt/model"
)

const (
	leftToRight = "left_to_right"
	topDown     = "top_down"
)

// layout is the block at the end of a tree's file that says how it is drawn.
type layout struct {
	topDown   bool
	offsets   map[model.ID]*model.Point
	collapsed map[model.ID]bool
}

func readLayout(block field) layout {
	l := layout{offsets: map[model.ID]*model.Point{}, collapsed: map[model.ID]bool{}}
	for f := range block.entries("{direction: top_down}") {
		switch f.name {
		case "direction":
			if l.topDown = f.node.Value == topDown; !l.topDown && f.node.Value != leftToRight {
				f.reportShape(leftToRight + " or " + topDown)
			}
		case "offsets":
			for offset := range f.entries("{ID: [120, 40]}") {
				l.offsets[model.ID(offset.name)] = readPoint(offset)
			}
		case "collapsed":
			for _, id := range f.texts() {
				l.collapsed[model.ID(id)] = true
			}
		default:
			f.keepUnknown()
		}
	}
	return l
}

func readPoint(f field) *model.Point {
	if pair := f.node.Content; f.node.Kind == yaml.SequenceNode && len(pair) == 2 {
		x, errX := strconv.ParseFloat(resolved(pair[0]).Value, 32)
		y, errY := strconv.ParseFloat(resolved(pair[1]).Value, 32)
		if errX == nil && errY == nil && isFinite(x+y) {
			return &model.Point{X: float32(x), Y: float32(y)}
		}
	}
	f.report(positionOf(f.node), "wrong-shape", "the offset of %q is not two numbers: write it as [120, 40], or remove it", f.name)
	return nil
}

func isFinite(n float64) bool { return !math.IsNaN(n) && !math.IsInf(n, 0) }

// apply lays out a new tree. What the block says of nodes that are gone is dropped.
func (l layout) apply(t *model.Tree) {
	t.TopDown = l.topDown
	for n := range t.All() {
		n.Offset, n.Collapsed = l.offsets[n.ID], l.collapsed[n.ID]
	}
}

func layoutItem(t *model.Tree) *item {
	block, offsets := mapping(), mapping()
	var collapsed []string
	for n := range t.All() {
		if at := n.Offset; at != nil && isFinite(float64(at.X)+float64(at.Y)) {
			offsets.put(string(n.ID), list([]float32{at.X, at.Y}, coordinate).inline())
		}
		if n.Collapsed {
			collapsed = append(collapsed, string(n.ID))
		}
	}
	if t.TopDown {
		block.put("direction", text(topDown))
	}
	return block.put("offsets", offsets.orNothing()).put("collapsed", list(collapsed, text)).orNothing()
}

func coordinate(n float32) *item { return verbatim(strconv.FormatFloat(float64(n), 'f', -1, 32)) }
