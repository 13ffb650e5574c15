// Package picture draws a tree as an SVG or a PNG, as the canvas shows it, without a display.
package picture

import (
	"image/color"
	"math"
	"strings"

	"hebt/assets"
	"hebt/diagram"
	"hebt/model"
)

const (
	margin        = 24
	headingSize   = 16
	headingHeight = 34
)

// Options say how a tree is drawn.
type Options struct {
	Dark bool
	// Problems are marked on the nodes that they are about. Those of other files are passed over.
	Problems []model.Problem
}

// Picture is a tree that has been laid out. It is for one goroutine at a time.
type Picture struct {
	fonts   *Fonts
	colours assets.Colours
	layout  *diagram.Layout
	worst   map[model.ID]model.Severity
	size    diagram.Point
}

// New lays out one of a project's trees.
func New(fonts *Fonts, project *model.Project, t *model.Tree, options Options) *Picture {
	p := &Picture{fonts: fonts, colours: assets.Light(), worst: map[model.ID]model.Severity{},
		layout: diagram.WholeLayout(fonts.measure, project.Catalog(), t)}
	if options.Dark {
		p.colours = assets.Dark()
	}
	for _, problem := range options.Problems {
		if problem.File != t.Path || problem.Node == "" {
			continue
		}
		id := problem.Node
		if at := t.Find(id); at.InCondition() {
			id = at.Owner
		}
		if p.worst[id] != model.Error {
			p.worst[id] = problem.Severity
		}
	}
	tree := p.layout.Bounds.Size()
	width := max(tree.X, fonts.measure(p.heading(), headingSize, true))
	p.size = diagram.Point{X: ceil(width + 2*margin), Y: ceil(tree.Y + headingHeight + 2*margin)}
	return p
}

func ceil(x float32) float32 { return float32(math.Ceil(float64(x))) }

func (p *Picture) heading() string {
	words := p.layout.Tree.Name
	if t := p.layout.Tree; t.IsHint() {
		words += " · hint tree over " + strings.Join(t.Over, ", ")
	}
	return strings.Join(strings.Fields(words), " ")
}

// paint draws all but the ground, at 100%.
func (p *Picture) paint(surface diagram.Surface) {
	c := p.colours
	painter := diagram.Painter{Surface: surface, Measure: p.fonts.measure, Detail: diagram.Full,
		Camera: diagram.Camera{Origin: diagram.Point{X: margin, Y: margin + headingHeight}.Sub(p.layout.Bounds.Min), Zoom: 1},
		Colours: diagram.Colours{Canvas: c.Canvas, Node: c.Node, NodeBorder: c.NodeBorder, Link: c.Link, Text: c.Text, Muted: c.Muted,
			Accent: c.Accent, Hint: c.Hint, HintFill: c.HintFill, OnHint: c.OnHint, Families: c.Families()}}
	boxes := p.layout.Visible(nil, p.layout.Bounds.Grow(margin))
	accents := make([]diagram.Accents, len(boxes))
	for i, box := range boxes {
		switch p.worst[box.Node.ID] {
		case model.Error:
			accents[i].Problem = diagram.Badge{Icon: "error", Colour: c.Error}
		case model.Warning:
			accents[i].Problem = diagram.Badge{Icon: "warning", Colour: c.Warning}
		}
	}
	surface.Text(p.heading(), diagram.Point{X: margin, Y: margin + headingSize/4}, headingSize, true, c.Text)
	painter.Boxes(boxes, accents)
	painter.Start(p.layout, color.NRGBA{})
}
