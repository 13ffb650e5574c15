package canvas

import (
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/model"
)

// naming is a branch's name being typed over its tag. It has no field at other times.
type naming struct {
	field *nameField
	file  string
	id    model.ID
}

func (c *Canvas) nameBranch(id model.ID) {
	if c.Hidden {
		c.ws.WantField("branch")
		return
	}
	field := &nameField{onBlur: c.finishNaming}
	field.InitValueField(c.layer, field)
	field.PlaceHolder = "Branch name"
	field.SetValue(c.ws.Tree().Node(id).Branch)
	field.Suggest = func(typed string) (int, []string) { return 0, c.ws.Project().CompleteBranch(c.ws.Tree(), typed) }
	field.Corner = func() fyne.Position { return c.origin().Add(field.Position()) }
	field.OnDone, field.OnCancel = c.finishNaming, c.stopNaming
	c.naming = naming{field, c.ws.View().File, id}
	c.layer.HideTooltip()
	c.redraw()
	c.focus(field)
}

// nameField is a field that ends the naming when it loses the keyboard, changed or not.
type nameField struct {
	kit.FormField
	onBlur   func()
	blurring bool // Fyne is giving the keyboard to something else
}

func (f *nameField) FocusLost() {
	f.blurring = true
	f.FormField.FocusLost()
	f.onBlur()
}

// finishNaming commits the name that is being typed, if one is.
func (c *Canvas) finishNaming() {
	if n := c.naming; n.field != nil {
		c.stopNaming()
		if !c.renamedElsewhere(n.file, n.id, strings.TrimSpace(n.field.Text)) {
			c.board.SetBranch(n.file, n.id, n.field.Text)
		}
	}
}

func (c *Canvas) renamedElsewhere(file string, id model.ID, to string) bool {
	t := c.ws.Project().TreeIn(file)
	if c.OnRenameBranch == nil || t == nil || t.Node(id) == nil {
		return false
	}
	from := t.Node(id).Branch
	return from != "" && to != "" && from != to && c.OnRenameBranch(file, id, from, to)
}

func (c *Canvas) stopNaming() {
	field := c.naming.field
	if field == nil {
		return
	}
	c.naming = naming{}
	field.CloseSuggestions()
	if window := c.window(); window != nil && window.Focused() == field && !field.blurring {
		window.Focus(c)
	}
	c.redraw()
}

// placeNameField keeps the field over its tag, ending where the tag's node begins.
func (c *Canvas) placeNameField() {
	const width = 116
	box, ok := c.board.Layout().Box(c.naming.id)
	if !ok {
		return
	}
	camera, height := c.board.Camera(), c.naming.field.MinSize().Height
	x, y := camera.ToView(box.Rect.Min).X-width-4, camera.ToView(box.Tag.Centre()).Y-height/2
	if box.Link.TopDown {
		x = camera.ToView(box.Tag.Centre()).X - width/2
	}
	c.naming.field.Resize(fyne.NewSize(width, height))
	c.naming.field.Move(fyne.NewPos(max(min(x, c.Size().Width-width), 0), y))
}
