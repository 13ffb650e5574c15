package canvas

import (
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/canvas/board"
	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/modal"
	"hebt/model"
)

func (c *Canvas) clipboardCommands() command.List {
	b := c.board
	clipboard := func() fyne.Clipboard { return fyne.CurrentApp().Clipboard() }
	return c.section("Edit", "clipboard",
		command.Command{ID: "edit.cut", Title: "Cut", Key: command.Ctrl(fyne.KeyX), Enabled: c.hasSelection, Run: func() { clipboard().SetContent(b.Cut()) }},
		command.Command{ID: "edit.copy", Title: "Copy", Key: command.Ctrl(fyne.KeyC), Enabled: c.hasSelection, Run: func() { clipboard().SetContent(b.Copy()) }},
		command.Command{ID: "edit.paste", Title: "Paste", Key: command.Ctrl(fyne.KeyV), Run: func() { b.Paste(clipboard().Content()) }},
		command.Command{ID: "edit.duplicate", Title: "Duplicate", Key: command.Ctrl(fyne.KeyD), Enabled: c.hasSelection, Run: b.Duplicate})
}

func (c *Canvas) restructureCommands() command.List {
	b := c.board
	canChoose := func() bool { return c.hasSelection() && c.OnChoose != nil }
	return c.section("Tree", "restructure",
		command.Command{ID: "tree.wrap", Title: "Wrap in…", Key: command.Plain(fyne.KeyW), Enabled: canChoose,
			Run: func() { c.choose("Wrap in", board.CanWrapIn, b.Wrap) }},
		command.Command{ID: "tree.unwrap", Title: "Unwrap", Key: command.Plain(fyne.KeyU), Enabled: c.anySelected(board.IsParent), Run: b.Unwrap},
		command.Command{ID: "tree.change-type", Title: "Change type…", Key: command.Plain(fyne.KeyT), Enabled: canChoose,
			Run: func() { c.choose("Change to", b.CanBecome, b.ChangeType) }},
		command.Command{ID: "tree.disable", Title: "Disabled", Key: command.Plain(fyne.KeyD), Enabled: c.hasSelection, Checked: b.Disabled, Run: b.Disable},
		command.Command{ID: "tree.extract", Title: "Extract subtree…", Key: command.Plain(fyne.KeyE), Run: c.askToExtract,
			Enabled: func() bool { return c.hasSelection() && c.ws.View().Owner == "" }},
		command.Command{ID: "tree.inline", Title: "Inline subtree", Key: command.Plain(fyne.KeyI), Enabled: c.anySelected(board.RunsSubtree),
			Run: func() { c.refused(b.Inline()) }})
}

func (c *Canvas) anySelected(test func(*model.Node) bool) func() bool {
	return func() bool { return c.board.AnySelected(test) }
}

func (c *Canvas) choose(title string, keep func(model.Offer) bool, use func(model.Offer)) {
	c.OnChoose(title, keep, func(o model.Offer) {
		if c.ws.Flush(); c.hasSelection() {
			use(o)
			c.redraw()
		}
	})
}

// refused says what is wrong, if anything is.
func (c *Canvas) refused(err error) bool {
	if err != nil {
		c.ws.Say(kit.Sentence(err.Error()))
	}
	return err != nil
}

func (c *Canvas) askToExtract() {
	if c.refused(c.board.CheckExtract()) {
		return
	}
	box, _ := c.board.Current()
	name, wrong := modal.NewEntry(box.Node.Label), kit.NewParagraph("", kit.Coloured(look.ColourError))
	if name.PlaceHolder = "such as take_cover"; name.Text == "" {
		name.SetText(strings.ToLower(box.Node.Branch))
	}
	var dialog *modal.Modal
	valid := func() bool {
		err := c.ws.Project().CheckTreeName(strings.TrimSpace(name.Text))
		if err != nil {
			wrong.SetText(kit.Sentence(err.Error()))
			dialog.Fit()
		}
		return err == nil
	}
	extract := func() {
		if c.hasSelection() {
			c.refused(c.board.Extract(strings.TrimSpace(name.Text)))
		}
		c.ws.WantCanvas()
	}
	dialog = modal.Show(c.window(), modal.Dialog{Title: "Extract subtree", Focus: name, OnCancel: c.ws.WantCanvas,
		Message: "The selection moves to a tree of its own, which runs in its place and can be used elsewhere too.",
		Content: modal.Form([]modal.Row{{Label: "Name", Control: name}}, wrong),
		Buttons: []modal.Button{modal.Cancel(), {Label: "Extract", Valid: valid, Do: extract}}})
	name.OnChanged = func(string) { wrong.SetText("") }
	name.SelectAll()
}
