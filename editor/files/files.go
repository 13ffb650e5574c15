// Package files carries out the File menu: it opens, saves and closes projects, asks before
// anything could be lost, and keeps disk work off the UI thread.
package files

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"hebt/assets"
	"hebt/editor/filepick"
	"hebt/editor/modal"
	"hebt/editor/prefs"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/preview/recording"
	"hebt/serialize"
)

// Files joins a workspace to the disk.
type Files struct {
	// Drafts tells of typing that could not be applied, and so cannot be saved.
	Drafts func() []string
	// OnChanged is called when HasLeft or the recent projects may have changed.
	OnChanged func()
	// OnRecording is called once a recording's trees are the workspace's project.
	OnRecording func(*recording.Recording)
	// OnForeign is called for a file to open that is another tool's.
	OnForeign func(path string)

	ws       *workspace.Workspace
	window   fyne.Window
	tasks    *task.Runner
	prefs    *prefs.Prefs
	projects string // the folder for new projects and for copies of the examples
	store    *serialize.Store
	before   string // the folder of the project that a recording took the place of, if any
	asking   bool   // whether to save first
	outside  outside
	keeper   keeper
}

// New returns the file commands of a window. New projects and copies of examples go in the projects folder.
func New(ws *workspace.Workspace, window fyne.Window, tasks *task.Runner, remembered *prefs.Prefs, projects string) *Files {
	f := &Files{OnChanged: func() {}, ws: ws, window: window, tasks: tasks, prefs: remembered, projects: projects,
		outside: outside{line: tasks.NewLine(), putOff: map[string]model.Document{}}, keeper: keeper{line: tasks.NewLine()}}
	ws.Listen(workspace.ProjectChanged, func(workspace.Event) { f.rescanIfSettled() })
	return f
}

// firstExample is what a new user starts in.
const firstExample = "guard"

// Start opens a path or, given none, what was open last. A new user gets a copy of an example.
func (f *Files) Start(path string) {
	defer f.findHomeless()
	switch {
	case path != "":
		f.Open(path)
	case f.prefs.Closed:
	case len(f.prefs.Recent) > 0 && exists(f.prefs.Recent[0].Dir):
		f.Open(f.prefs.Recent[0].Dir)
	default:
		f.OpenExample(firstExample)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Open opens a project's folder, a file with its project, or a recording. It offers to import any other file.
func (f *Files) Open(path string) {
	if recording.Is(path) {
		f.openRecording(path)
		return
	}
	if f.store != nil {
		if file := f.store.FileOf(path); f.ws.Own().Document(file) != nil {
			f.ws.Open(file)
			return
		} else if file == "." {
			f.Rescan()
			return
		}
	}
	if isForeign(path) {
		f.openForeign(path)
		return
	}
	f.AfterAsking("opening another project", func() { f.load(path, nil) })
}

// Drop opens what was dropped on the window: files of the open project, or else the first with its project.
func (f *Files) Drop(paths []string) {
	if f.window.Canvas().Overlays().Top() != nil {
		return
	}
	for _, path := range paths {
		known := f.store != nil && f.ws.Own().Document(f.store.FileOf(path)) != nil
		if f.Open(path); !known {
			return
		}
	}
}

func extensions() []string { return append(foreignExtensions(), ".yaml", ".yml", recording.Extension) }

// OpenExample opens the user's own copy of an example, which it makes the first time.
func (f *Files) OpenExample(name string) {
	dir := filepath.Join(f.projects, name)
	f.AfterAsking("opening the example", func() {
		f.load(dir, func() error {
			if entries, _ := os.ReadDir(dir); len(entries) > 0 {
				return nil
			}
			example, ok := assets.Example(name)
			if !ok {
				return fmt.Errorf("there is no example called %q", name)
			}
			return serialize.CreateProject(dir, example)
		})
	})
}

// ChooseAndOpen asks for a project or a file, and opens it.
func (f *Files) ChooseAndOpen() {
	filepick.Show(f.window, filepick.Options{Title: "Open a project's folder, a file in it, or a recording", Start: f.Folder(),
		Extensions: extensions()}, f.Open)
}

// Folder is where choosing a file starts.
func (f *Files) Folder() string {
	switch {
	case f.ws.IsRecording():
		return filepath.Dir(f.ws.Own().Dir)
	case f.ws.Own().Dir != "":
		return f.ws.Own().Dir
	case !exists(f.projects):
		return filepath.Dir(f.projects)
	}
	return f.projects
}

// NewProject asks for a folder, and starts an empty project in it.
func (f *Files) NewProject() {
	f.newProject(func(dir string) error { return serialize.CreateProject(dir, nil) })
}

// NewProjectOf asks for a folder, and starts a project of these documents in it.
func (f *Files) NewProjectOf(documents []model.Document) {
	f.newProject(func(dir string) error {
		contents := map[string][]byte{}
		for _, d := range documents {
			text, err := serialize.Encode(d)
			if err != nil {
				return fmt.Errorf("%s: %w", d.File(), err)
			}
			contents[d.File()] = text
		}
		if err := serialize.CreateFiles(dir, contents); err != nil {
			return err
		}
		return serialize.AddMergeAttributes(dir)
	})
}

func (f *Files) newProject(create func(dir string) error) {
	start := freeFolder(filepath.Join(f.projects, "my-project"))
	options := filepick.Options{Title: "Folder for the new project", Confirm: "Create", Mode: filepick.SaveFolder, Start: start}
	filepick.Show(f.window, options, func(dir string) {
		f.AfterAsking("starting a new project", func() {
			f.load(dir, func() error { return create(dir) })
		})
	})
}

// freeFolder numbers a path until nothing is there.
func freeFolder(path string) string {
	free := path
	for n := 2; exists(free); n++ {
		free = fmt.Sprint(path, "-", n)
	}
	return free
}

// CloseProject returns to the start page.
func (f *Files) CloseProject() {
	f.AfterAsking("closing the project", func() {
		f.Remember()
		f.use(nil)
		f.ws.Load(nil)
		f.arrive()
	})
}

// load opens a path, after any work that prepares it.
func (f *Files) load(path string, prepare func() error) { f.loadThen(path, prepare, func() {}) }

func (f *Files) loadThen(path string, prepare func() error, opened func()) {
	asked := f.ws.Own()
	f.tasks.Run("Opening "+filepath.Base(path), func(ctx context.Context) func() {
		store, err := prepareAndOpen(path, prepare)
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil:
			return func() { f.tell("The project could not be opened", err) }
		}
		adopt := func() {
			f.adopt(store, path)
			opened()
		}
		return func() {
			if f.ws.Flush(); f.ws.Own() == asked {
				adopt()
			} else { // edited while the other was being read
				f.AfterAsking("opening another project", adopt)
			}
		}
	})
}

func prepareAndOpen(path string, prepare func() error) (*serialize.Store, error) {
	if prepare != nil {
		if err := prepare(); err != nil {
			return nil, err
		}
	}
	return serialize.Open(path)
}

// adopt makes a store the open project, with its tabs as they were left.
func (f *Files) adopt(store *serialize.Store, path string) {
	f.Remember()
	project := store.Saved()
	f.use(store)
	f.ws.Load(project)
	left, _ := f.prefs.Project(project.Dir)
	for _, file := range slices.Concat(left.Tabs, []string{left.Active, store.FileOf(path)}) {
		f.ws.Open(file)
	}
	if first := mainTree(project); first != nil && len(f.ws.Tabs()) == 0 {
		f.ws.Open(first.Path)
	}
	f.arrive()
	f.ws.WantCanvas()
}

// use lets go of the open project's folder, for another or none.
func (f *Files) use(store *serialize.Store) {
	f.store, f.prefs.Closed = store, store == nil
	clear(f.outside.putOff)
	f.releaseLeft()
}

// arrive follows a change of folder. The preferences are written now, so that the next start opens the
// same project even after a crash.
func (f *Files) arrive() {
	f.Remember()
	if err := f.prefs.Save(); err != nil {
		fyne.LogError("The recent projects could not be kept", err)
	}
	f.OnChanged()
	if f.store != nil && f.keeper.slot != nil {
		f.findLeft()
		f.Rescan()
	}
}

// mainTree guesses which tree a stranger should see first: the largest base tree.
func mainTree(p *model.Project) *model.Tree {
	var main *model.Tree
	for _, t := range p.Trees() {
		if !t.IsHint() && (main == nil || t.Size() > main.Size()) {
			main = t
		}
	}
	return main
}

// Remember notes the open project and its tabs in the preferences.
func (f *Files) Remember() {
	if f.ws.Own().Dir != "" && !f.ws.IsRecording() {
		left, _ := f.prefs.Project(f.ws.Own().Dir)
		left.Tabs, left.Active = f.ws.Tabs(), f.ws.View().File
		f.prefs.Remember(left)
	}
}

func (f *Files) tell(title string, err error) {
	if !errors.Is(err, context.Canceled) {
		modal.Tell(f.window.Canvas(), title, err.Error())
	}
}
