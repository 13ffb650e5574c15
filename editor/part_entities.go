package editor

import (
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/documents"
	"hebt/editor/entities"
	"hebt/editor/kit"
	"hebt/model"
)

const (
	entityTab      = "Entity"
	entityTableTab = "Entity table"
)

func (e *Editor) entitiesPart() part {
	choice, page := entities.NewChoice(e.ws, e.tasks), entities.NewPage(e.ws, e.layer)
	table := entities.NewTable(choice, e.layer, e.inFront(entityTableTab))
	showTable := func() { e.frame.showBottom(entityTableTab) }
	table.OnOpened = func() { e.frame.showBottom(entityTab) }
	panel := entities.NewPanel(choice, e.layer, showTable)
	picker := entities.NewPicker(choice, e.layer, func(at fyne.Position) { e.showEntityMenu(choice, at) })
	e.palette.SetTool(picker)
	chosen := ""
	choice.Listen(func() {
		if e.palette.FitTool(); choice.Name() == "" {
			e.palette.Dim(nil)
		} else {
			e.palette.Dim(choice.Lack)
		}
		if chosen != choice.Name() {
			chosen = choice.Name()
			e.refreshCommands()
		}
	})
	hasEntities := func() bool { return len(choice.Names()) > 0 }
	return part{
		occasional: []bottomPage{{entityTab, panel}, {entityTableTab, table}},
		pages: []documents.Page{{Content: page.Browser, Shows: func(d model.Document) bool {
			_, isEntities := d.(*model.Entities)
			return isEntities
		}}},
		commands: func() command.List {
			return slices.Concat(command.List{
				{ID: "file.new-entities", Title: "New entities…", Menu: "File", Section: "open", Enabled: e.canEdit, Run: e.askForNewEntities}},
				e.entityChoices(choice), command.List{
					{ID: "view.entity-table", Title: "Every tree against every entity", Menu: "View", Section: "entity", Enabled: hasEntities, Run: showTable}})
		},
		canvasMenu: func() command.List { return e.entityFixes(choice) },
		targets: func() map[string]fyne.Position {
			targets := map[string]fyne.Position{}
			if at, ok := kit.CentreWithin(picker, e.palette); ok {
				targets["entity:pick"] = at
			}
			if page.File() != nil {
				maps.Copy(targets, page.Targets())
			}
			if e.frame.bottom.shows(entityTab) {
				maps.Copy(targets, panel.Targets())
			} else if e.frame.bottom.shows(entityTableTab) {
				maps.Copy(targets, table.Targets())
			}
			return targets
		},
	}
}

// entityChoices has a command for no entity, and one for each.
func (e *Editor) entityChoices(choice *entities.Choice) command.List {
	var list command.List
	for i, name := range slices.Concat([]string{""}, choice.Names()) {
		list = append(list, command.Command{ID: "view.entity." + strconv.Itoa(i), Title: name, Menu: "View", Section: "entity", Submenu: "Entity",
			Enabled: func() bool { return len(choice.Names()) > 0 }, Checked: func() bool { return choice.Name() == name },
			Run: func() {
				if choice.Choose(name); name != "" {
					e.frame.showBottom(entityTab)
				}
				e.ws.WantCanvas()
			}})
	}
	list[0].Title = entities.NoEntity
	return list
}

func (e *Editor) showEntityMenu(choice *entities.Choice, at fyne.Position) {
	choices := e.entityChoices(choice)
	for i := range choices {
		choices[i].Section, choices[i].Submenu = "", ""
	}
	e.showMenu(append(choices, e.commands().ByID("view.entity-table")), at)
}

// entityFixes offers the first few for the selected node. The Entity tab has them all.
func (e *Editor) entityFixes(choice *entities.Choice) (list command.List) {
	const most = 4
	fixes := choice.Fixes()
	for _, fix := range fixes[:min(len(fixes), most)] {
		list = append(list, command.Command{Title: fix.Label, Section: "entity", Submenu: "Fix for " + choice.Name(),
			Run: func() { e.ws.Edit(fix.Label, fix.Apply) }})
	}
	return list
}

func (e *Editor) askForNewEntities() {
	const about = "A file of entities lists kinds of character, each with the components that the game builds it from."
	e.askForNew("file of entities", "such as villagers", about, func(name string) model.Document { return e.ws.Project().NewEntities(name) })
}
