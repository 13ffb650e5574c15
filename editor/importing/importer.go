// Package importing carries out the Import command: it shows what another tool's file would become, and then makes it.
package importing

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/filepick"
	"hebt/editor/files"
	"hebt/editor/modal"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/importer"
	"hebt/model"
	"hebt/prose"
)

// Importer imports into the project of a workspace, or into a new one that it then opens.
type Importer struct {
	ws     *workspace.Workspace
	window fyne.Window
	tasks  *task.Runner
	files  *files.Files
	folder string // of the last file that was offered
}

// New returns the import command of a window.
func New(ws *workspace.Workspace, window fyne.Window, tasks *task.Runner, f *files.Files) *Importer {
	return &Importer{ws: ws, window: window, tasks: tasks, files: f}
}

// Choose asks for a file of any name, since its content tells its format, and offers to import it.
func (im *Importer) Choose() {
	if im.folder == "" {
		im.folder = im.files.Folder()
	}
	filepick.Show(im.window, filepick.Options{Title: "Import a BehaviorTree.CPP, behavior3, HeBT XML or Lua file", Confirm: "Next",
		Start: im.folder}, im.Offer)
}

// Offer reads a file and shows what importing it would make.
func (im *Importer) Offer(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	im.ws.Flush()
	im.folder = filepath.Dir(path)
	d := newDialog(im, path)
	d.start()
}

func (im *Importer) hasProject() bool { return im.ws.Own().Dir != "" && !im.ws.IsRecording() }

// carryOut asks before it replaces anything. Going back calls back.
func (im *Importer) carryOut(request importer.Request, plan *importer.Plan, back func()) {
	do := func() { im.intoFolder(plan) }
	remedy := "What is there now will be lost. To keep it, go back and choose another folder."
	if request.Project != nil {
		do = func() { im.intoProject(filepath.Base(request.File), plan) }
		remedy = "Undo brings back what is there now. To keep both, go back and import into a new project."
	}
	if len(plan.Replaces) == 0 {
		do()
		return
	}
	modal.Show(im.window.Canvas(), modal.Dialog{Title: "Replace " + prose.Counted(len(plan.Replaces), "file") + "?", Width: 520, OnCancel: back,
		Message: "The import would write over " + someOf(plan.Replaces, 8) + " in " + plan.Dir + ".\n\n" + remedy,
		Buttons: []modal.Button{{Label: "Replace", Do: do}, {Label: "Go back"}}})
}

func (im *Importer) intoProject(name string, plan *importer.Plan) {
	changed := im.ws.Edit("Import "+name, func(p *model.Project) *model.Project { return p.With(plan.Documents...) })
	if len(plan.Documents) > 0 {
		im.ws.Open(plan.Documents[0].File())
		im.ws.WantCanvas()
	}
	if changed {
		im.ws.Say("Imported " + name + ". Save writes the files; Undo takes it all back.")
	}
}

func (im *Importer) intoFolder(plan *importer.Plan) {
	main := plan.Dir
	if len(plan.Documents) > 0 {
		main = filepath.Join(plan.Dir, filepath.FromSlash(plan.Documents[0].File()))
	}
	im.files.WriteAndOpen(main, func(ctx context.Context) error { return plan.Write(ctx, len(plan.Replaces) > 0) }, func() {
		im.ws.Say("Imported into " + plan.Dir + ".")
	})
}

func someOf(names []string, most int) string {
	if more := len(names) - most; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), more)
	}
	return strings.Join(names, ", ")
}
