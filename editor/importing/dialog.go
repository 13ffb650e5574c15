package importing

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"hebt/editor/filepick"
	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/editor/report"
	"hebt/importer"
	"hebt/model"
)

// dialog asks where a file is to go, and reads it again after each choice.
type dialog struct {
	*Importer
	file      string
	libraries []string
	outcome   outcome

	modal               *modal.Modal // nil until the first reading has ended
	into, over          *modal.Choice
	dir                 *modal.Entry
	format, libraryList *kit.Text
	forget              *modal.Push
	dirRow, overRow     fyne.CanvasObject
	report              *report.View
	content             fyne.CanvasObject
}

func newDialog(im *Importer, file string) *dialog {
	stem, _, _ := strings.Cut(filepath.Base(file), ".")
	d := &dialog{Importer: im, file: file, dir: modal.NewEntry(im.files.FreeProjectFolder(model.FileStem(stem))),
		format: kit.NewText(""), libraryList: kit.NewText("", kit.Muted()), over: modal.NewChoice(nil, -1),
		report: report.New(min(max(im.window.Canvas().Size().Height-440, 120), 360))}
	places := []string{"A new project"}
	if im.hasProject() {
		places = append(places, "The open project, "+filepath.Base(im.ws.Own().Dir))
	}
	d.into = modal.NewChoice(places, len(places)-1)
	d.over.PlaceHolder = "Choose the tree that it sends its hints to"
	d.into.OnChanged = func(string) {
		d.over.Options, d.over.Selected = nil, ""
		d.update()
	}
	d.over.OnChanged = func(string) { d.update() }
	d.forget = modal.NewPush("Remove", func() {
		d.libraries = nil
		d.update()
	})
	d.dirRow = row("Folder", d.dir, modal.NewPush("Browse…", d.browse))
	d.overRow = row("Over", d.over)
	d.content = kit.Column(8, row("Format", d.format), row("Into", d.into), d.dirRow, d.overRow,
		row("Libraries", d.libraryList, d.forget, modal.NewPush("Add…", d.addLibrary)), d.report.Content)
	return d
}

// row puts its label at the left, which leaves the dialog's height to the report.
func row(label string, control fyne.CanvasObject, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	name := container.New(layout.NewGridWrapLayout(fyne.NewSize(70, 30)), kit.NewText(label, kit.Muted()))
	if len(buttons) == 0 {
		return container.NewBorder(nil, nil, name, nil, control)
	}
	return container.NewBorder(nil, nil, name, kit.Line(6, buttons...), control)
}

// start tries the open project first, and offers it only if the file belongs there.
func (d *dialog) start() {
	d.read(func() {
		if d.into.SelectedIndex() == 0 || d.outcome.belongs {
			d.show()
			return
		}
		d.into.Selected = d.into.Options[0]
		d.read(d.show)
	})
}

func (d *dialog) show() {
	d.describe()
	d.modal = modal.Show(d.window.Canvas(), modal.Dialog{Title: "Import " + filepath.Base(d.file), Width: 680, Content: d.content,
		Buttons: []modal.Button{modal.Cancel(), {Label: "Import", Valid: d.ready, Do: d.confirm}}})
	d.modal.Fit()
}

// request treats the open project's own folder as that project, whose unsaved work must not be passed by.
func (d *dialog) request() importer.Request {
	r := importer.Request{File: d.file, Dir: d.files.ProjectFolder(d.dir.Text), Libraries: d.libraries, Over: d.over.Selected}
	if own := d.ws.Own(); d.hasProject() && (d.into.SelectedIndex() > 0 || r.Dir == own.Dir) {
		r.Dir, r.Project = own.Dir, own
	}
	return r
}

// read plans the import off the UI thread. If that is cancelled, it does not call back.
func (d *dialog) read(then func()) {
	request := d.request()
	d.tasks.Run("Reading "+filepath.Base(d.file), func(ctx context.Context) func() {
		plan, err := importer.Read(ctx, request)
		if ctx.Err() != nil {
			return nil
		}
		o := outcomeOf(request, plan, err)
		return func() {
			d.outcome = o
			if refused, ok := errors.AsType[*importer.Refused](err); ok && refused.CouldBeOver != nil {
				d.over.Options = refused.CouldBeOver
			}
			then()
		}
	})
}

func (d *dialog) update() { d.read(d.refit) }

func (d *dialog) refit() {
	d.describe()
	if !d.modal.Closed() {
		d.modal.Fit()
	}
}

func (d *dialog) describe() {
	d.format.SetText(d.outcome.format)
	kit.ShowIf(d.dirRow, d.into.SelectedIndex() == 0)
	kit.ShowIf(d.overRow, len(d.over.Options) > 0)
	kit.ShowIf(d.forget, len(d.libraries) > 0)
	words := "Optional: files that describe its node types"
	if len(d.libraries) > 0 {
		var names []string
		for _, library := range d.libraries {
			names = append(names, filepath.Base(library))
		}
		words = strings.Join(names, ", ")
	}
	d.libraryList.SetText(words)
	d.report.Set(d.outcome.heading, d.outcome.lead, d.outcome.notes)
	d.content.Refresh()
}

func (d *dialog) browse() {
	filepick.Show(d.window, filepick.Options{Title: "Folder for the new project", Confirm: "Choose", Mode: filepick.SaveFolder,
		Start: d.files.ProjectFolder(d.dir.Text)}, func(dir string) {
		d.dir.SetText(dir)
		d.update()
	})
}

func (d *dialog) addLibrary() {
	filepick.Show(d.window, filepick.Options{Title: "A node library, or a BehaviorTree.CPP model", Confirm: "Add", Start: filepath.Dir(d.file)},
		func(path string) {
			if !slices.Contains(d.libraries, path) {
				d.libraries = append(slices.Clip(d.libraries), path)
			}
			d.update()
		})
}

// ready holds the dialog open unless the plan on show is that of the choices as they stand. Else it reads again,
// and goes on by itself unless the designer has yet to see a report: a file that failed may have been mended.
func (d *dialog) ready() bool {
	switch {
	case d.into.SelectedIndex() == 0 && strings.TrimSpace(d.dir.Text) == "":
		d.window.Canvas().Focus(d.dir)
	case d.tasks.Busy():
	case d.outcome.answers(d.request()):
		return true
	default:
		failed := d.outcome.plan == nil
		d.read(func() {
			if d.refit(); !failed && !d.modal.Closed() && d.outcome.answers(d.request()) {
				d.modal.Close()
				d.confirm()
			}
		})
	}
	return false
}

func (d *dialog) confirm() { d.carryOut(d.outcome.request, d.outcome.plan, d.show) }
