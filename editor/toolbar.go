package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/look"
)

// toolbar is the bar under the menus: the commonest commands, the preview's controls, and those for a game.
type toolbar struct {
	content fyne.CanvasObject
	buttons map[string]*kit.IconButton // by command
	game    fyne.CanvasObject
	// recording shows only while a game is being recorded.
	recording   *kit.IconButton
	isRecording func() bool
}

func newToolbar(e *Editor) *toolbar {
	t := &toolbar{buttons: map[string]*kit.IconButton{}}
	button := func(id, icon, text string) fyne.CanvasObject {
		t.buttons[id] = kit.NewTextButton(e.layer, icon, text, "", e.runs(id))
		return t.buttons[id]
	}
	divider := func() fyne.CanvasObject { return kit.Padded(4, 6, widget.NewSeparator()) }
	commands := kit.Line(0,
		button("file.new-tree", "", "New"), button("file.open", "", "Open"), button("file.save", "", "Save"), divider(),
		button("edit.undo", "undo", ""), button("edit.redo", "redo", ""), divider(),
		button("file.export", "", "Export"))
	t.recording = kit.NewTextButton(e.layer, "stop", "Recording", "Stop recording, and write the file", e.runs("game.record"))
	t.recording.Colour, t.isRecording = look.ColourError, e.game.IsRecording
	t.recording.Hide()
	t.game = kit.Line(0, t.recording, e.game.Button(), button("game.run", "", "Run in game"), button("game.debug", "", "Debug"))
	t.content = kit.Padded(6, 4, container.New(toolbarLayout{}, commands, e.player.Transport(), t.game))
	return t
}

func (t *toolbar) refresh(commands command.List) {
	for id, button := range t.buttons {
		c := commands.ByID(id)
		button.SetTooltip(c.Tooltip())
		if button.Disabled() == c.CanRun() {
			button.SetEnabled(c.CanRun())
		}
		if c.Checked != nil {
			button.SetActive(c.Checked())
		}
	}
	kit.ShowIf(t.recording, t.isRecording())
	if t.game.MinSize().Width != t.game.Size().Width { // The connection's word has changed, or a recording began or ended.
		t.content.Refresh()
	}
}

// Targets gives the absolute centre of each button, as "tool:COMMAND".
func (t *toolbar) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	for id, b := range t.buttons {
		targets["tool:"+id] = kit.Centre(b)
	}
	if t.recording.Visible() {
		targets["tool:game.record"] = kit.Centre(t.recording)
	}
	return targets
}

// toolbarLayout keeps the second of three objects in the middle of the window, given room.
type toolbarLayout struct{}

func (toolbarLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	leftWidth, middleWidth, rightWidth := objects[0].MinSize().Width, objects[1].MinSize().Width, objects[2].MinSize().Width
	x := max(min((size.Width-middleWidth)/2, size.Width-rightWidth-kit.Margin-middleWidth), leftWidth+kit.Margin)
	for i, span := range [][2]float32{{0, leftWidth}, {x, middleWidth}, {max(size.Width-rightWidth, x+middleWidth), rightWidth}} {
		objects[i].Move(fyne.NewPos(span[0], 0))
		objects[i].Resize(fyne.NewSize(span[1], size.Height))
	}
}

func (toolbarLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	left, middle := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(left.Width+kit.Margin+middle.Width, max(left.Height, middle.Height))
}
