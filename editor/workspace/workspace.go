// Package workspace is the state that the editor's panels share: the project with its history and
// problems, the open tabs, the selection, and what a run shows. Panels know it and not each other.
// It knows nothing of Fyne, and belongs to the UI thread.
package workspace

import (
	"hebt/analysis"
	"hebt/model"
)

// Event is a set of things that have changed, or that are asked of the panels.
type Event uint

// The events.
const (
	ProjectOpened      Event = 1 << iota // another project, or none: forget all about the last
	ProjectChanged                       // by an edit, undo or redo; Problems is up to date too
	SavedChanged                         // files were written, so Modified may differ
	TabsChanged                          // one opened or closed
	ViewChanged                          // another file or condition is showing
	SelectionChanged                     // other nodes are selected
	RunChanged                           // Mark and Hint give other answers
	Revealed                             // the canvas is to bring the selection into view
	FieldWanted                          // the inspector is to focus WantedField
	CanvasWanted                         // the canvas is to take the keyboard
	Noticed                              // Notice has something new to say
	RunProblemsChanged                   // ListedProblems and ProblemsAt give other answers
	OverlaysChanged                      // Annotations gives other answers
)

// Workspace is the editor's state.
type Workspace struct {
	history  *model.History
	saved    *model.Project
	recorded *model.Project // the last that was loaded from a recording
	game     gameLayer
	checker  *analysis.Checker
	problems problemIndex
	fromRuns []model.Problem
	tabs     []View
	active   int // in tabs; -1 with none
	run      Run
	overlays []namedOverlay
	field    string
	notice   string

	listeners []listener
	flushers  []func()
	flushing  bool
	pending   Event
	emitting  bool
}

type listener struct {
	of   Event
	call func(Event)
}

// New makes a workspace with no project.
func New() *Workspace {
	w := &Workspace{}
	w.Load(nil)
	return w
}

// Load starts afresh on a project as it is on disk, or on none.
func (w *Workspace) Load(p *model.Project) {
	if p == nil {
		p = model.NewProject("")
	}
	w.history, w.saved, w.checker = model.NewHistory(p), p, analysis.NewChecker()
	w.tabs, w.active, w.run = nil, -1, nil
	w.fromRuns, w.game = nil, gameLayer{}
	w.check()
	w.emit(ProjectOpened | ProjectChanged | SavedChanged | TabsChanged | ViewChanged | SelectionChanged | RunChanged)
}

// IsOpen reports whether there is a project.
func (w *Workspace) IsOpen() bool { return w.Project().Dir != "" }

// Listen calls back after any of these events, once for all that happened together.
func (w *Workspace) Listen(of Event, call func(Event)) {
	w.listeners = append(w.listeners, listener{of, call})
}

// emit holds back the events that listeners cause until all have heard the first, so each hears them in order.
func (w *Workspace) emit(e Event) {
	w.pending |= e
	if w.emitting {
		return
	}
	w.emitting = true
	defer func() { w.emitting = false }()
	for w.pending != 0 {
		now := w.pending
		w.pending = 0
		for _, l := range w.listeners {
			if l.of&now != 0 {
				l.call(now)
			}
		}
	}
}

// OnFlush registers the means to commit a value that is still being typed.
func (w *Workspace) OnFlush(flush func()) { w.flushers = append(w.flushers, flush) }

// Flush commits what is being typed. Every edit and change of view does so first.
func (w *Workspace) Flush() {
	if w.flushing {
		return
	}
	w.flushing = true
	defer func() { w.flushing = false }()
	for _, flush := range w.flushers {
		flush()
	}
}

// WantField asks the inspector to focus the selection's control for a dotted key, such as "label",
// "condition" or "with.gait". An empty key means its main one.
func (w *Workspace) WantField(key string) {
	w.field = key
	w.emit(FieldWanted)
}

// WantedField returns the key last asked for.
func (w *Workspace) WantedField() string { return w.field }

// WantCanvas gives the keyboard back to the canvas.
func (w *Workspace) WantCanvas() { w.emit(CanvasWanted) }

// Say shows a passing line to the designer, such as why a command did nothing.
func (w *Workspace) Say(notice string) {
	w.notice = notice
	w.emit(Noticed)
}

// Notice returns what was last said.
func (w *Workspace) Notice() string { return w.notice }
