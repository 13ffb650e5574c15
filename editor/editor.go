// Package editor is the desktop application. It sets the panels around one workspace and gives them
// their commands; each panel is a package beneath it.
package editor

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hebt/editor/canvas"
	"hebt/editor/explorer"
	"hebt/editor/files"
	"hebt/editor/game"
	"hebt/editor/hints"
	"hebt/editor/inspector"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/manual"
	"hebt/editor/menubar"
	"hebt/editor/palette"
	"hebt/editor/play"
	"hebt/editor/playhead"
	"hebt/editor/prefs"
	"hebt/editor/rename"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/model"
)

// Name is what the product is called.
const Name = "HeBT Editor"

// Options tells an editor where its user's things are.
type Options struct {
	ConfigDir   string // for the preferences
	ProjectsDir string // for new projects and copies of the examples
	// Post runs a function on the UI thread.
	Post func(func())
	// StartDemo, if set, starts the demo game in place of `hebt demo`.
	StartDemo game.DemoStarter
}

// Editor is the application in one window.
type Editor struct {
	window  fyne.Window
	options Options
	ws      *workspace.Workspace
	prefs   *prefs.Prefs
	tasks   *task.Runner
	files   *files.Files
	layer   *kit.Layer

	canvas    *canvas.Canvas
	explorer  *explorer.Panel
	palette   *palette.Palette
	inspector *inspector.Inspector
	hints     *hints.Panel
	player    *play.Player
	head      *playhead.Playhead
	why       fyne.CanvasObject // stands beside the timeline
	renamer   *rename.Tool
	game      *game.Connection
	manual    *manual.Viewer

	parts   []part
	frame   *frame
	toolbar *toolbar
	menus   *menubar.Bar
}

// New fills a window with the editor, showing the start page.
func New(window fyne.Window, options Options) *Editor {
	e := &Editor{window: window, options: options, ws: workspace.New(), prefs: prefs.Load(options.ConfigDir), layer: kit.NewLayer()}
	e.applyTheme()
	e.tasks = task.NewRunner(window.Canvas(), options.Post)
	e.files = files.New(e.ws, window, e.tasks, e.prefs, options.ProjectsDir)

	e.canvas = canvas.New(e.ws, e.layer)
	e.explorer = explorer.New(e.ws, e.layer)
	e.palette = palette.New(e.ws, e.layer)
	e.inspector = inspector.New(e.ws, e.layer)
	e.hints = hints.New(e.ws, e.layer)
	e.head = &playhead.Playhead{}
	e.player = play.New(e.ws, e.layer, e.head, options.Post)
	e.renamer = rename.New(e.ws, window.Canvas(), e.layer)

	e.parts = e.newParts()
	e.frame = newFrame(e)
	e.toolbar = newToolbar(e)
	e.menus = menubar.New(window, []string{"File", "Edit", "View", "Tree", "Preview", "Game", "Help"}, e.commands)
	e.connect()

	window.SetPadded(false)
	window.Resize(e.startSize())
	e.showProjectOrStart()
	e.refreshCommands()
	return e
}

// Start opens a project or a file or, given no path, what the user had open last.
func (e *Editor) Start(path string) { e.files.Start(path) }

// connect joins the panels, which do not know each other.
func (e *Editor) connect() {
	e.explorer.OnNewTree = func() { e.askForNewTree("") }
	e.explorer.OnChosen, e.explorer.OnMenu = e.choose, e.showDocumentMenu

	e.ws.Listen(workspace.ProjectOpened, func(workspace.Event) { e.showProjectOrStart() })
	e.ws.Listen(workspace.ProjectChanged|workspace.SavedChanged|workspace.TabsChanged|workspace.SelectionChanged,
		func(workspace.Event) { e.refreshCommands() })
}

func (e *Editor) choose(d model.Document) {
	if _, isScenario := d.(*model.Scenario); isScenario {
		e.player.UseScenario(d.File())
		e.frame.showBottom(previewTab)
	} else {
		e.ws.Open(d.File())
	}
	e.ws.WantCanvas()
}

// refreshCommands brings all that shows a command's state up to date.
func (e *Editor) refreshCommands() {
	e.menus.Refresh()
	e.toolbar.refresh(e.commands())
	title := Name
	if e.ws.IsOpen() {
		title = filepath.Base(e.ws.Project().Dir) + " – " + title
	}
	if len(e.ws.Unsaved()) > 0 {
		title = "* " + title
	}
	if title != e.window.Title() {
		e.window.SetTitle(title)
	}
}

func (e *Editor) applyTheme() {
	variant := theme.VariantDark
	if e.prefs.Light {
		variant = theme.VariantLight
	}
	fyne.CurrentApp().Settings().SetTheme(look.NewTheme(variant))
}

func (e *Editor) startSize() fyne.Size {
	if e.prefs.Width < 640 || e.prefs.Height < 400 {
		return fyne.NewSize(1280, 720)
	}
	return fyne.NewSize(e.prefs.Width, e.prefs.Height)
}
