// Package exporting carries out the Export commands.
package exporting

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/filepick"
	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/export"
	"hebt/model"
)

// Exporter exports the project of a workspace.
type Exporter struct {
	// OnWantProblems is called when the designer asks to see what stopped an export.
	OnWantProblems func()

	ws       *workspace.Workspace
	window   fyne.Window
	tasks    *task.Runner
	exported map[exportChoice]string // where each kind of export last went
}

// New returns the export commands of a window.
func New(ws *workspace.Workspace, window fyne.Window, tasks *task.Runner) *Exporter {
	x := &Exporter{ws: ws, window: window, tasks: tasks, exported: map[exportChoice]string{}}
	ws.Listen(workspace.ProjectOpened, func(workspace.Event) { clear(x.exported) })
	return x
}

// exportChoice is a format, and a tree's name or nothing for the whole project.
type exportChoice struct{ format, tree string }

// exportForm is the dialog that asks what to export and where.
type exportForm struct {
	*Exporter
	formats      []export.Format
	format, what *modal.Choice
	out          *modal.Entry
	about        *kit.Paragraph
}

// Export asks for a format and a place, and writes the project or the showing tree there, saved or not.
func (f *Exporter) Export() {
	f.ws.Flush()
	form := &exportForm{Exporter: f, formats: export.Formats(), out: modal.NewEntry(""), about: kit.NewParagraph("", kit.Muted())}
	var titles []string
	for _, format := range form.formats {
		titles = append(titles, format.Title)
	}
	scopes := []string{"The whole project"}
	if t := f.ws.Tree(); t != nil {
		scopes = append(scopes, "Only "+t.Name)
	}
	form.format, form.what = modal.NewChoice(titles, 0), modal.NewChoice(scopes, 0)
	form.format.OnChanged = func(string) { form.suggest() }
	form.what.OnChanged = form.format.OnChanged
	form.suggest()
	place := container.NewBorder(nil, nil, nil, widget.NewButton("Browse…", form.browse), form.out)
	modal.Show(f.window.Canvas(), modal.Dialog{Title: "Export for your game", Width: 500, Focus: form.format,
		Content: modal.Form([]modal.Row{{Label: "Format", Control: form.format}, {Label: "What", Control: form.what}, {Label: "To", Control: place}}, form.about),
		Buttons: []modal.Button{modal.Cancel(),
			{Label: "Export", Valid: func() bool { return strings.TrimSpace(form.out.Text) != "" }, Do: form.confirm}}})
}

func (x *exportForm) choice() exportChoice {
	c := exportChoice{format: x.formats[x.format.SelectedIndex()].Name}
	if x.what.SelectedIndex() > 0 {
		c.tree = x.ws.Tree().Name
	}
	return c
}

func (x *exportForm) isFolder() bool {
	return x.choice().tree == "" && !x.formats[x.format.SelectedIndex()].OneFile
}

// suggestion is where this export last went, or else a place in the project's export folder.
func (x *exportForm) suggestion() string {
	c, format := x.choice(), x.formats[x.format.SelectedIndex()]
	switch {
	case x.exported[c] != "":
		return x.exported[c]
	case x.isFolder():
		return filepath.Join("export", format.Name)
	case c.tree != "":
		return filepath.Join("export", model.FileStem(c.tree)+format.Extension)
	}
	return filepath.Join("export", model.FileStem(filepath.Base(x.ws.Project().Dir))+format.Extension)
}

func (x *exportForm) suggest() {
	x.out.SetText(x.suggestion())
	what := "One file"
	if x.isFolder() {
		what = "A folder, with a file for each tree"
	}
	x.about.SetText(what + ". A short path starts at the project's folder.")
}

func (x *exportForm) path() string {
	path := strings.TrimSpace(x.out.Text)
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(x.ws.Project().Dir, path)
}

func (x *exportForm) browse() {
	options := filepick.Options{Title: "Export to", Confirm: "Choose", Mode: filepick.SaveFile, Start: x.path(),
		Extensions: []string{x.formats[x.format.SelectedIndex()].Extension}}
	if x.isFolder() {
		options.Mode, options.Extensions = filepick.SaveFolder, nil
	}
	filepick.Show(x.window, options, func(path string) {
		x.exported[x.choice()] = path // the chooser has asked about replacing it
		x.out.SetText(path)
	})
}

// confirm asks before replacing anything but an earlier export.
func (x *exportForm) confirm() {
	if _, missing := os.Stat(x.path()); x.out.Text == x.suggestion() || missing != nil {
		x.write()
		return
	}
	message := x.path() + " exists already."
	if x.isFolder() {
		message += " Files in it that are named like your trees will be replaced."
	}
	modal.Show(x.window.Canvas(), modal.Dialog{Title: "Replace it?", Message: message,
		Buttons: []modal.Button{modal.Cancel(), {Label: "Replace", Do: x.write}}})
}

func (x *exportForm) write() {
	c, project, typed := x.choice(), x.ws.Project(), x.out.Text
	request := export.Request{Format: c.format, Tree: c.tree, Out: x.path()}
	x.tasks.Run("Exporting", func(ctx context.Context) func() {
		_, err := export.Write(ctx, project, request)
		return func() {
			var refused *export.Refused
			switch {
			case errors.As(err, &refused):
				x.explainRefusal(refused.Problems)
			case errors.Is(err, context.Canceled):
			case err != nil:
				modal.Tell(x.window.Canvas(), "The export failed", err.Error())
			default:
				x.exported[c] = typed
				x.ws.Say("Exported to " + typed + ".")
			}
		}
	})
}

func (f *Exporter) explainRefusal(problems []model.Problem) {
	const mostShown = 3
	var lines []string
	for _, p := range problems {
		if p.Severity == model.Error {
			lines = append(lines, p.File+": "+p.Message)
		}
	}
	if more := len(lines) - mostShown; more > 0 {
		lines = append(lines[:mostShown], fmt.Sprintf("And %d more.", more))
	}
	modal.Show(f.window.Canvas(), modal.Dialog{Title: "Nothing was exported: mend the errors first", Width: 520,
		Message: strings.Join(lines, "\n\n"),
		Buttons: []modal.Button{{Label: "Close"}, {Label: "Show the problems", Do: f.OnWantProblems}}})
}
