package editor

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/finder"
	"hebt/editor/workspace"
	"hebt/model"
)

const (
	usagesTab   = "Usages"
	renameTitle = "Rename across the project…"
	usagesTitle = "Find usages"
)

func (e *Editor) renamePart() part {
	e.renamer.OnShowUsages = func() { e.frame.showBottom(usagesTab) }
	e.renamer.Usages.InView = e.inFront(usagesTab)
	e.canvas.OnRenameBranch = e.renamer.RenameBranch
	e.hints.OnMenu = func(hint model.Symbol, at fyne.Position) { e.showMenu(e.exceptEdits(e.symbolMenu(hint)), at) }
	e.explorer.OnNew, e.explorer.OnSettings = e.showNewMenu, e.runs("file.settings")
	e.warnOfSilencedHints()
	return part{
		commands:     e.symbolCommands,
		canvasMenu:   e.symbolCommands,
		documentMenu: func(d model.Document) command.List { return e.exceptEdits(e.documentCommands(d)) },
		occasional:   []bottomPage{{usagesTab, e.renamer.Usages}},
		targets:      e.targetsOfTab(usagesTab, e.renamer.Usages.Targets),
	}
}

func (e *Editor) symbolCommands() command.List {
	enabled := func() bool {
		library, _ := e.ws.Project().Document(e.ws.View().File).(*model.Library)
		return e.hasTree() || library != nil && len(library.Entries)+len(library.Keys) > 0
	}
	return command.List{
		{ID: "edit.rename-symbol", Title: renameTitle, Menu: "Edit", Section: "find", Key: command.Ctrl(fyne.KeyR).Shift(), Enabled: func() bool { return e.canEdit() && enabled() },
			Run: func() { e.withSymbol("Rename", e.renamer.Ask) }},
		{ID: "edit.usages", Title: usagesTitle, Menu: "Edit", Section: "find", Key: command.Ctrl(fyne.KeyU).Shift(), Enabled: enabled,
			Run: func() { e.withSymbol("Find usages of", e.renamer.ShowUsages) }},
	}
}

// withSymbol acts on what the selection names or, failing that, on what the document declares.
// It asks which if there are several.
func (e *Editor) withSymbol(title string, act func(model.Symbol)) {
	e.ws.Flush()
	project := e.ws.Project()
	var symbols []model.Symbol
	if n := e.ws.Selected().Node; n != nil {
		symbols = project.SymbolsAt(e.ws.Tree(), n.ID)
	}
	if len(symbols) == 1 {
		act(symbols[0])
		return
	}
	if len(symbols) == 0 {
		symbols = project.SymbolsIn(project.Document(e.ws.View().File))
	}
	e.pickSymbol(title, symbols, act)
}

func (e *Editor) pickSymbol(title string, symbols []model.Symbol, act func(model.Symbol)) {
	e.pick(title, "Which one?", finder.Symbols(symbols, act))
}

func (e *Editor) symbolMenu(s model.Symbol) command.List {
	return command.List{
		{Title: renameTitle, Run: func() { e.renamer.Ask(s) }},
		{Title: usagesTitle, Run: func() { e.renamer.ShowUsages(s) }},
	}
}

func (e *Editor) warnOfSilencedHints() {
	last := e.ws.Project()
	e.ws.Listen(workspace.ProjectChanged, func(event workspace.Event) {
		before := last
		if last = e.ws.Project(); event&workspace.ProjectOpened != 0 {
			return
		}
		var lines []string
		for _, hint := range model.SilencedHints(before, last) {
			lines = append(lines, fmt.Sprintf("Nothing receives %s any more, but it is still sent by %s.", hint.Name, strings.Join(hint.Senders, ", ")))
		}
		if len(lines) > 1 {
			lines = []string{lines[0], fmt.Sprintf("See Problems for %d more.", len(lines)-1)}
		}
		if len(lines) > 0 {
			e.ws.Say(strings.Join(lines, " "))
		}
	})
}
