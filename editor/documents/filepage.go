package documents

import (
	"fmt"
	"net/url"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// NewFilePage returns the page for a file that is mended in a text editor: it lists the file's problems,
// and offers to open it and to read it again.
func NewFilePage(ws *workspace.Workspace, reload func()) Page {
	lines := kit.Column(10)
	openOutside := widget.NewButtonWithIcon("Open in a text editor", look.Icon("edit", look.ColourText), func() {
		path := filepath.Join(ws.Project().Dir, filepath.FromSlash(ws.View().File))
		if err := fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}); err != nil {
			ws.Say("No program is set to open " + path + ".")
		} else {
			ws.Say("Opening " + ws.View().File + " in another program.")
		}
	})
	readAgain := widget.NewButtonWithIcon("Read it again", look.Icon("restart", look.ColourText), func() {
		ws.Say("This page shows " + ws.View().File + " as it is on disk now.")
		reload()
	})
	content := container.NewVScroll(kit.Centred(560, kit.Column(18, lines, kit.Line(8, openOutside, readAgain))))
	shows := func(d model.Document) bool {
		_, isTree := d.(*model.Tree)
		return d != nil && !isTree
	}
	ws.Listen(workspace.ViewChanged|workspace.ProjectChanged, func(workspace.Event) {
		if d := ws.Project().Document(ws.View().File); shows(d) {
			lines.Objects = describeFile(d, ws.ProblemsAt(d.File(), ""))
			content.Refresh()
		}
	})
	return Page{Shows: shows, Content: content}
}

func describeFile(d model.Document, problems []model.Problem) []fyne.CanvasObject {
	title, about := d.File(), "This file is written in a text editor."
	if _, broken := d.(*model.Broken); broken {
		title, about = d.File()+" cannot be read", "The rest of the project works without it, and the editor leaves it alone. It is read again as soon as you mend it."
	}
	lines := []fyne.CanvasObject{kit.NewParagraph(title, kit.Bold(), kit.Sized(18)), kit.NewParagraph(about, kit.Muted())}
	for _, p := range problems {
		lines = append(lines, kit.NewParagraph(fmt.Sprintf("Line %d, %s: %s", max(p.Pos.Line, 1), p.Severity, p.Message)))
	}
	return lines
}

// NewEmptyPage returns the page that shows while no tab is open.
func NewEmptyPage(newTree func()) Page {
	button := widget.NewButtonWithIcon("New tree…", look.Icon("plus", look.ColourText), newTree)
	words := kit.NewParagraph("Choose a tree in the Project panel, or start a new one.", kit.Muted(), kit.Aligned(fyne.TextAlignCenter))
	return Page{Shows: func(d model.Document) bool { return d == nil },
		Content: kit.Centred(420, kit.Column(14, words, container.NewCenter(button)))}
}
