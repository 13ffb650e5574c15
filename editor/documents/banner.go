package documents

import (
	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/workspace"
)

// RecordingBanner says, above the documents, that they are a recording's.
type RecordingBanner struct {
	close *kit.IconButton
	strip *kit.Banner
}

// NewRecordingBanner returns a banner that shows while the workspace holds a recording.
func NewRecordingBanner(ws *workspace.Workspace, layer *kit.Layer, onClose func()) *RecordingBanner {
	b := &RecordingBanner{close: kit.NewTextButton(layer, "close", "Close recording", "Go back to what was open before", onClose)}
	b.strip = kit.NewBanner("Recording", b.close)
	ws.Listen(workspace.ProjectOpened, func(workspace.Event) { b.strip.Content.Hidden = !ws.IsRecording() })
	return b
}

// Page returns the banner for an Area.
func (b *RecordingBanner) Page() Page { return Page{Banner: b.strip.Content} }

// SetText says what the recording holds.
func (b *RecordingBanner) SetText(text string) { b.strip.Words.SetText(text) }

// Targets says where its button is, if it is on show.
func (b *RecordingBanner) Targets() map[string]fyne.Position {
	if b.strip.Content.Hidden {
		return nil
	}
	return map[string]fyne.Position{"recording:close": kit.Centre(b.close)}
}
