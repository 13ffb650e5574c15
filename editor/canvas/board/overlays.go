package board

import (
	"image/color"
	"strings"

	"hebt/diagram"
	"hebt/editor/workspace"
	"hebt/model"
)

// annotate adds what the workspace's overlays say. The most urgent gives the ring its colour.
func (b *Board) annotate(a *diagram.Accents, id model.ID, c *Colours) {
	for _, note := range b.ws.Annotations(b.scope.file, id) {
		colour := c.named(note.Colour)
		if a.Ring.A == 0 {
			a.Ring = colour
		}
		if note.Icon != "" || note.Remark != "" {
			a.Remarks = append(a.Remarks, diagram.Remark{Icon: note.Icon, Words: note.Remark, Colour: colour})
		}
		a.LinkLabel = strings.TrimSpace(a.LinkLabel + " " + note.LinkLabel)
		if note.Faint {
			a.Faint = 0.55
		}
	}
}

func (c *Colours) named(name workspace.Colour) color.NRGBA {
	switch name {
	case "":
		return color.NRGBA{}
	case workspace.ColourAccent:
		return c.Accent
	case workspace.ColourHint:
		return c.Hint
	case workspace.ColourSuccess:
		return c.Success
	case workspace.ColourWarning:
		return c.Warning
	case workspace.ColourError:
		return c.Error
	}
	return c.Muted
}

// annotationWords returns the overlays' tooltips for a node, or only those that explain its link's label.
func (b *Board) annotationWords(id model.ID, ofLink bool) (lines []string) {
	for _, note := range b.ws.Annotations(b.scope.file, id) {
		switch {
		case ofLink && note.LinkLabel == "":
		case note.Tooltip != "":
			lines = append(lines, note.Tooltip)
		case note.Remark != "":
			lines = append(lines, note.Remark)
		}
	}
	return lines
}
