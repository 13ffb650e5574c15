package documents

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
)

// RecordingBanner says, above the documents, that they are a recording's.
type RecordingBanner struct {
	close   *kit.IconButton
	words   *kit.Text
	content *fyne.Container
}

// NewRecordingBanner returns a banner that shows while the workspace holds a recording.
func NewRecordingBanner(ws *workspace.Workspace, layer *kit.Layer, onClose func()) *RecordingBanner {
	b := &RecordingBanner{words: kit.NewText(""), close: kit.NewTextButton(layer, "close", "Close recording", "Go back to what was open before", onClose)}
	title := kit.NewText("Recording", kit.Bold(), kit.Whole(), kit.Coloured(look.ColourWarning))
	b.content = kit.Padded(10, 3, container.NewBorder(nil, nil, title, container.NewCenter(b.close), kit.Padded(6, 4, b.words)))
	b.content.Hide()
	ws.Listen(workspace.ProjectOpened, func(workspace.Event) { b.content.Hidden = !ws.IsRecording() })
	return b
}

// Page returns the banner for an Area.
func (b *RecordingBanner) Page() Page { return Page{Banner: b.content} }

// SetText says what the recording holds.
func (b *RecordingBanner) SetText(text string) { b.words.SetText(text) }

// Targets says where its button is, if it is on show.
func (b *RecordingBanner) Targets() map[string]fyne.Position {
	if b.content.Hidden {
		return nil
	}
	corner, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(b.close), b.close.Size()
	return map[string]fyne.Position{"recording:close": corner.AddXY(size.Width/2, size.Height/2)}
}
