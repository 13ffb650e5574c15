package editor

import (
	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/model"
)

// part is what one feature adds to the window. Every field is optional.
type part struct {
	// commands is asked afresh whenever the menus are brought up to date.
	commands func() command.List
	pages    []documents.Page
	// bottom are tabs of the bottom panel, and occasional those that appear there once they are asked for.
	bottom, occasional []bottomPage
	// tabClosed hears that the designer has closed an occasional tab, of any part.
	tabClosed func(title string)
	// banner stands under the documents, while it is visible. Call fitBanners when that or its height changes.
	banner fyne.CanvasObject
	// documentMenu adds to the menu of a right-click in the Project panel, and canvasMenu to that on the canvas.
	documentMenu func(model.Document) command.List
	canvasMenu   func() command.List
	// problemChosen hears of a click in the Problems panel.
	problemChosen func(model.Problem)
	// targets says where its controls are, of those on show; see Screen.
	targets func() map[string]fyne.Position
}

// bottomPage is a tab of the bottom panel.
type bottomPage struct {
	title   string
	content fyne.CanvasObject
}

// newParts makes the features, in the order of their menu items and pages.
func (e *Editor) newParts() []part {
	return []part{e.filePart(), e.importPart(), e.exportPart(), e.editPart(), e.treePart(), e.tuningPart(), e.libraryPart(), e.entitiesPart(), e.viewPart(),
		e.whyPart(), e.previewPart(), e.comparePart(), e.arenaPart(), e.stackPart(), e.scenarioPart(), e.recordingPart(),
		e.gamePart(), e.problemsPart(), e.changesPart(), e.renamePart(), e.findPart(), e.helpPart()}
}

// commands is the one list of all that the editor can be asked to do, as things stand now.
func (e *Editor) commands() command.List {
	return e.gather(func(p part) command.List { return ask(p.commands) })
}

func (e *Editor) gather(from func(part) command.List) command.List {
	var all command.List
	for _, p := range e.parts {
		all = append(all, from(p)...)
	}
	return all
}

// ask calls a function that may be missing.
func ask[T any](f func() T) (answer T) {
	if f != nil {
		answer = f()
	}
	return answer
}

// runs returns the means to run a command as it will be when asked for.
func (e *Editor) runs(id string) func() { return func() { e.commands().ByID(id).Try() } }

func (e *Editor) hasTab() bool  { return e.ws.View().File != "" }
func (e *Editor) hasTree() bool { return e.ws.Tree() != nil }
