package editor

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
)

// noticeTime is how long what the workspace last said stays on show.
const noticeTime = 6 * time.Second

// withNotices floats what the workspace says over the foot of some content. The mouse goes through it.
func withNotices(ws *workspace.Workspace, post func(func()), content fyne.CanvasObject) fyne.CanvasObject {
	const sides, ends = 12, 7
	words, border, ground := kit.NewParagraph(""), kit.NewGround(), kit.NewGround()
	border.Set(look.ColourAccent, 160)
	ground.Set(look.ColourRaised, 255)
	notice := container.NewWithoutLayout(border, ground, words)
	notice.Hide()
	place := func(size fyne.Size) {
		content.Resize(size)
		width := min(kit.NewText(words.Text, kit.Whole()).MinSize().Width+4, max(size.Width-4*sides, 100))
		height := kit.PutParagraph(words, sides, ends, width) + 2*ends
		width += 2 * sides
		kit.Put(border, 0, 0, width, height)
		kit.Put(ground, 1, 1, width-2, height-2)
		kit.Put(notice, (size.Width-width)/2, size.Height-height-sides, width, height)
	}
	whole := container.New(kit.Arrangement{Min: content.MinSize, Place: place}, content, notice)
	show := func(text string) {
		words.SetText(text)
		place(whole.Size())
		kit.ShowIf(notice, text != "")
		notice.Refresh()
	}
	said := 0
	ws.Listen(workspace.Noticed, func(workspace.Event) {
		said++
		this := said
		show(ws.Notice())
		time.AfterFunc(noticeTime, func() {
			post(func() {
				if this == said {
					show("")
				}
			})
		})
	})
	return whole
}
