package editor

import (
	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/library"
	"hebt/model"
	"hebt/nodelib"
)

func (e *Editor) libraryPart() part {
	page := library.New(e.ws, e.layer, e.renamer)
	e.inspector.UseRenamer(e.renamer)
	e.palette.OnMenu = func(o model.Offer, at fyne.Position) { e.showOfferMenu(page, o.Type, at) }
	forNode := command.List{
		{ID: "tree.edit-in-library", Title: "Edit in library", Menu: "Tree", Section: "library", Key: command.Plain(fyne.KeyF4),
			Enabled: func() bool { return e.selectedEntry() != nil }, Run: func() { page.ShowEntry(e.selectedEntry()) }},
		{ID: "tree.add-to-library", Title: "Add to library", Menu: "Tree", Section: "library",
			Enabled: func() bool { return e.canEdit() && e.inspector.CanAddToLibrary() }, Run: e.inspector.AddToLibrary},
	}
	forFile := command.List{
		{ID: "file.new-library", Title: "New library…", Menu: "File", Section: "open", Enabled: e.canEdit, Run: e.askForNewLibrary},
		{ID: "file.convert-library", Title: "Convert library to YAML", Menu: "File", Section: "write",
			Enabled: func() bool { return e.canEdit() && page.Library() != nil && page.Library().XML }, Run: page.Convert},
		{ID: "view.library", Title: "Library", Menu: "View", Section: "panels", Key: command.Ctrl(fyne.KeyL).Shift(), Enabled: e.ws.IsOpen, Run: e.showNextLibrary},
	}
	return part{
		commands: func() command.List { return append(append(command.List{}, forFile...), forNode...) },
		canvasMenu: func() command.List {
			if e.inspector.CanAddToLibrary() {
				return forNode[1:]
			}
			return forNode[:1]
		},
		pages: []documents.Page{{Content: page.Browser, Shows: func(d model.Document) bool {
			_, isLibrary := d.(*model.Library)
			return isLibrary
		}}},
		targets: func() map[string]fyne.Position {
			if page.Library() == nil {
				return nil
			}
			return page.Targets()
		},
	}
}

// selectedEntry returns the library entry of the selected node or else of the first part of its condition
// that has one, or nil.
func (e *Editor) selectedEntry() *nodelib.Descriptor {
	at, catalog := e.ws.Selected(), e.ws.Project().Catalog()
	if at.Node == nil {
		return nil
	}
	if d := catalog.Lookup(at.Node.Type, at.InCondition()); d != nil && !d.Builtin {
		return d
	}
	for part := range at.Node.Condition.All() {
		if d := catalog.Condition(part.Type); d != nil && !d.Builtin {
			return d
		}
	}
	return nil
}

func (e *Editor) showOfferMenu(page *library.Page, d *nodelib.Descriptor, at fyne.Position) {
	if l, _ := e.ws.Project().LibraryOf(d); l != nil {
		edit := command.List{{Title: "Edit in library", Run: func() { page.ShowEntry(d) }}}
		e.showMenu(append(edit, e.symbolMenu(library.SymbolOf(d))...), at)
	}
}

// showNextLibrary goes round the project's libraries, or offers to make the first.
func (e *Editor) showNextLibrary() {
	all := e.ws.Project().Libraries()
	if len(all) == 0 {
		e.askForNewLibrary()
		return
	}
	next := 0
	for i, l := range all {
		if l.Path == e.ws.View().File {
			next = (i + 1) % len(all)
		}
	}
	e.ws.Open(all[next].Path)
	e.ws.WantCanvas()
}

func (e *Editor) askForNewLibrary() {
	const about = "A library lists what the game can do and be asked: its actions, conditions and blackboard keys."
	e.askForNew("library", "such as guard, or vehicles", about, func(name string) model.Document { return e.ws.Project().NewLibrary(name) })
}
