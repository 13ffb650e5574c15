package behavior3

import (
	"math"

	"hebt/model"
	"hebt/nodelib"
)

const (
	// Our nodes are wider than behavior3's, so distances across the page are stretched.
	stretch = 1.5
	// The spacing of a fresh layout, in behavior3's units.
	levelStep, siblingStep = 208, 88
	// farthest keeps positions where a float32 holds them.
	farthest = 1e9
)

type point struct{ x, y float64 }

func (n *sourceNode) position() point {
	x, _ := nodelib.Guess(n.get("display").get("x").id()).AsNumber()
	y, _ := nodelib.Guess(n.get("display").get("y").id()).AsNumber()
	return point{max(-farthest, min(x, farthest)), max(-farthest, min(y, farthest))}
}

func (n *sourceNode) offsetFrom(parent *sourceNode) *model.Point {
	at, from := n.position(), point{}
	if parent != nil {
		from = parent.position()
	}
	return &model.Point{X: float32((at.x - from.x) * stretch), Y: float32(at.y - from.y)}
}

// isVertical reports whether more children lie below their parents than to the right of them.
func (t *sourceTree) isVertical() bool {
	balance := 0
	for _, n := range t.nodes {
		from := n.position()
		for i, child := range n.children {
			at := child.position()
			if at.y > from.y && (i == 0 || at.x > n.children[i-1].position().x) {
				balance++
			}
			if at.x > from.x && (i == 0 || at.y > n.children[i-1].position().y) {
				balance--
			}
		}
	}
	return balance > 0
}

// block is a node as an export writes it.
type block struct {
	id       string
	shared   string // the id that it had with others
	body     *value
	link     string
	shape    shape
	blank    *value
	children []*block
	offset   *model.Point
	rows     int // that a fresh layout gives it
	at       point
}

func (b *block) countRows() int {
	for _, child := range b.children {
		b.rows += child.countRows()
	}
	b.rows = max(b.rows, 1)
	return b.rows
}

// arranger places blocks where the designer put them, or else afresh. Siblings always follow each other
// across the flow, since the editor takes their order from that.
type arranger struct {
	vertical, keepOffsets bool
	last                  float64 // the furthest place across the flow
}

// turn swaps between page and flow, in which x leads to the children and y to the next sibling.
func (a *arranger) turn(p point) point {
	if a.vertical {
		return point{p.y, p.x}
	}
	return p
}

func (a *arranger) steps() point {
	if a.vertical {
		return point{1.5 * siblingStep, levelStep}
	}
	return point{levelStep, siblingStep}
}

func (a *arranger) wanted(b *block, parent, fresh point) point {
	if b.offset == nil || !a.keepOffsets || math.IsNaN(float64(b.offset.X*0+b.offset.Y*0)) {
		return fresh
	}
	offset := a.turn(point{float64(b.offset.X) / stretch, float64(b.offset.Y)})
	return point{parent.x + offset.x, parent.y + offset.y}
}

func (a *arranger) arrange(tops []*block) {
	step := a.steps()
	for i, b := range tops {
		fresh := point{step.x, 0}
		if rows := b.countRows(); i > 0 {
			fresh.y = a.last + float64(rows+2)*step.y/2
		}
		a.place(b, a.wanted(b, point{}, fresh))
	}
}

func (a *arranger) place(b *block, at point) {
	const precision = 100
	step := a.steps()
	b.at, a.last = a.turn(point{math.Round(at.x*precision)/precision + 0, math.Round(at.y*precision)/precision + 0}), max(a.last, at.y)
	row, previous := 0, math.Inf(-1)
	for _, child := range b.children {
		next := a.wanted(child, at, point{at.x + step.x, at.y + float64(2*row+child.rows-b.rows)*step.y/2})
		if next.y < previous-step.y/4 {
			next.y = previous + step.y
		}
		next.y = max(next.y, previous+1)
		a.place(child, next)
		row, previous = row+child.rows, next.y
	}
}
