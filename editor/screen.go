package editor

import (
	"maps"

	"fyne.io/fyne/v2"

	"hebt/editor/game"
	"hebt/editor/play"
	"hebt/editor/workspace"
	"hebt/model"
)

// Screen is what the window shows, for tests that use it with a mouse and a keyboard.
type Screen struct {
	// Targets has the absolute position of each thing that can be pointed at, such as "node:ID" or "offer:Loop".
	Targets    map[string]fyne.Position
	View       workspace.View
	Nodes      []ScreenNode // of the showing tree, parents first
	Undo, Redo string
	Unsaved    int
	Problems   []string // their codes
	Dialog     bool
	Typing     bool // a text field has the keyboard
	Busy       bool
	Preview    play.Status
	Game       game.Status
	Notice     string // what was last said
}

// ScreenNode is a node as the canvas shows it.
type ScreenNode struct {
	ID, Parent model.ID
	model.Caption
	Branch             string
	Loose, InCondition bool
	Mark               workspace.Mark
}

// Screen describes the window as it is now.
func (e *Editor) Screen() Screen {
	_, typing := e.window.Canvas().Focused().(interface{ SelectedText() string })
	s := Screen{Targets: e.targets(), View: e.ws.View(), Undo: e.ws.UndoLabel(), Redo: e.ws.RedoLabel(), Unsaved: len(e.ws.Unsaved()),
		Dialog: e.window.Canvas().Overlays().Top() != nil, Typing: typing, Busy: e.tasks.Busy(), Preview: e.player.Status(),
		Game: e.game.Status(), Notice: e.ws.Notice()}
	for _, p := range e.ws.Problems() {
		s.Problems = append(s.Problems, p.Code)
	}
	if t := e.ws.Tree(); t != nil {
		for n := range t.All() {
			s.Nodes = append(s.Nodes, e.screenNode(t, t.Find(n.ID)))
		}
	}
	return s
}

func (e *Editor) screenNode(t *model.Tree, at model.Located) ScreenNode {
	n := ScreenNode{ID: at.Node.ID, Parent: at.Place.Parent, Branch: at.Node.Branch, Loose: t.IsLoose(at.Node.ID), InCondition: at.InCondition(),
		Caption: model.CaptionOf(e.ws.Project().Catalog(), at.Node, at.InCondition())}
	if run := e.ws.Run(); run != nil {
		n.Mark = run.Mark(t.Name, n.ID)
	}
	return n
}

func (e *Editor) targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	if !e.ws.IsOpen() {
		return targets
	}
	for _, of := range []func() map[string]fyne.Position{e.toolbar.Targets, e.explorer.Targets, e.palette.Targets, e.inspector.Targets, e.hints.Targets} {
		maps.Copy(targets, of())
	}
	for _, p := range e.parts {
		maps.Copy(targets, ask(p.targets))
	}
	return targets
}
