package board

import (
	"image/color"
	"strings"

	"hebt/diagram"
	"hebt/editor/workspace"
	"hebt/model"
)

// Colours are those of the picture, and of what the editor adds to it.
type Colours struct {
	diagram.Colours
	Running, Success, Failure, Halted, Warning, Error color.NRGBA
}

// accents works out what the selection, the pointer, the problems and the run add to a node.
func (b *Board) accents(box *diagram.Box, c *Colours) diagram.Accents {
	var a diagram.Accents
	id := box.Node.ID
	if problems := b.ws.ProblemsAt(b.scope.file, id); model.HasErrors(problems) {
		a.Problem = diagram.Badge{Icon: "error", Colour: c.Error}
	} else if len(problems) > 0 {
		a.Problem = diagram.Badge{Icon: "warning", Colour: c.Warning}
	}
	if b.hover.ID == id {
		switch b.hover.Part {
		case diagram.OnNode:
			if a.Problem.Icon == "" && !b.selected[id] {
				a.Border = c.Link
			}
		case diagram.OnPort:
			a.Port = c.Accent
		case diagram.OnTag:
			a.TagHovered = true
		case diagram.OnLink:
			a.Link = c.Muted
		}
	}
	if run := b.ws.Run(); run != nil {
		c.AddRun(&a, box, b.ws.Project().Catalog(), func(id model.ID) workspace.Mark { return run.Mark(b.layout.Tree.Name, id) })
	}
	b.annotate(&a, id, c)
	if b.neverRan(id) {
		a.Faint, a.Remarks = 0.55, append(a.Remarks, diagram.Remark{Words: "never ran"})
	}
	if b.breakpoint(id) != "" {
		a.Stop = c.Error
	}
	if b.selected[id] && b.linkSelected() || b.aimedLink() == id {
		a.Link = c.Accent
	} else if b.selected[id] {
		if a.Border.A == 0 {
			a.Border = a.Ring // An overlay's colour stays in sight.
		}
		a.Ring = c.Accent
	}
	return a
}

func (b *Board) neverRan(id model.ID) bool {
	return b.Shaded != nil && b.Shaded(b.layout.Tree.Name, id)
}

func (b *Board) breakpoint(id model.ID) string {
	if b.Breakpoint == nil {
		return ""
	}
	return b.Breakpoint(b.layout.Tree.Name, id)
}

// Tooltip returns what there is to say about the thing under the pointer, and where that thing is.
func (b *Board) Tooltip() (string, diagram.Rect) {
	if b.layout == nil || b.Busy() {
		return "", diagram.Rect{}
	}
	box, _ := b.layout.Box(b.hover.ID)
	switch b.hover.Part {
	case diagram.OnStart:
		return "It all starts here. Drag from here to a node to make that the root.", b.camera.RectToView(b.layout.Start)
	case diagram.OnPort:
		return "Drag to a node to make it a child.", b.camera.RectToView(diagram.Around(box.Port(), 8))
	case diagram.OnTag:
		if box.Node.Branch == "" {
			return "Double-click to name this branch. A named branch can be hinted.", b.camera.RectToView(box.Tag)
		}
		return "The hint " + box.Node.Branch + " moves this branch. Double-click to rename it.", b.camera.RectToView(box.Tag)
	case diagram.OnLink:
		return strings.Join(b.annotationWords(b.hover.ID, true), "\n"), b.camera.RectToView(diagram.Around(box.Link.Bend, 10))
	case diagram.OnNode:
		return b.describe(&box), b.camera.RectToView(box.Rect)
	}
	return "", diagram.Rect{}
}

// manyValues no longer read well in one line.
const manyValues = 4

// valueLines gives each of a node's values a line, with its name.
func valueLines(n *model.Node) string {
	const mostLines = 16
	var lines []string
	if n.Label != "" {
		lines = append(lines, n.Type)
	}
	for _, s := range n.With[:min(len(n.With), mostLines)] {
		lines = append(lines, s.Name+": "+s.Value.Text)
	}
	if len(n.With) > mostLines {
		lines = append(lines, "The inspector has the rest.")
	}
	return strings.Join(lines, "\n")
}

func (b *Board) describe(box *diagram.Box) string {
	const mostProblems = 5
	var lines []string
	if box.Cut || b.camera.Zoom < fullZoom {
		whole := model.CaptionOf(b.ws.Project().Catalog(), box.Node, b.scope.owner != "")
		if len(box.Node.With) >= manyValues && box.Node.Condition == nil {
			whole.Detail = valueLines(box.Node)
		}
		lines = append(lines, strings.TrimSpace(whole.Title+"\n"+whole.Detail))
	}
	if box.Node.Note != "" {
		lines = append(lines, box.Node.Note)
	}
	if run := b.ws.Run(); run != nil {
		lines = append(lines, RunWords(box, b.ws.Project().Catalog(), func(id model.ID) workspace.Mark { return run.Mark(b.layout.Tree.Name, id) })...)
	}
	lines = append(lines, b.annotationWords(box.Node.ID, false)...)
	if words := b.breakpoint(box.Node.ID); words != "" {
		lines = append(lines, words)
	}
	if b.neverRan(box.Node.ID) {
		lines = append(lines, "It never ran in the scenarios.")
	}
	problems := b.ws.ProblemsAt(b.scope.file, box.Node.ID)
	for _, p := range problems[:min(len(problems), mostProblems)] {
		kind := "Warning: "
		if p.Severity == model.Error {
			kind = "Error: "
		}
		lines = append(lines, kind+p.Message)
	}
	if len(problems) > mostProblems {
		lines = append(lines, "There are more in Problems.")
	}
	return strings.Join(lines, "\n")
}
