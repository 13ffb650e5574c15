// Package settings is the page for hebt.yaml: the project's name, library files, export targets and presets.
package settings

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
)

// Page edits the settings of a workspace's project. A project without a hebt.yaml gets one at the first change.
type Page struct {
	*form.Browser
	ws     *workspace.Workspace
	window fyne.Window
}

// New returns the page, which follows the workspace by itself.
func New(ws *workspace.Workspace, layer *kit.Layer, window fyne.Window) *Page {
	p := &Page{ws: ws, window: window}
	p.Browser = form.NewBrowser(ws, layer, p.sections)
	showed := false
	ws.Listen(workspace.ProjectChanged|workspace.ViewChanged, func(workspace.Event) {
		if p.Showing() {
			p.Update()
		} else if showed {
			p.Leave()
		}
		showed = p.Showing()
	})
	ws.Listen(workspace.CanvasWanted, func(workspace.Event) {
		if p.Showing() {
			p.Focus()
		}
	})
	return p
}

// Shows reports whether the page is for a document.
func Shows(d model.Document) bool {
	_, ok := d.(*model.Settings)
	return ok
}

// Showing reports whether the page's tab is the one in front.
func (p *Page) Showing() bool { return Shows(p.ws.Document(p.ws.View().File)) }

// Open shows the page, and gives it the keyboard.
func (p *Page) Open() {
	p.ws.Open(model.SettingsFile)
	p.ws.WantCanvas()
}

func (p *Page) settings() *model.Settings { return p.ws.Project().Settings() }

func (p *Page) change(label string, change func(*model.Settings)) {
	p.ws.Edit(label, func(project *model.Project) *model.Project { return project.ChangeSettings(change) })
}

func (p *Page) sections() []form.Section {
	return []form.Section{{Items: []form.Item{p.general()}}, p.exports(), p.presets(), p.libraries()}
}

// subject tells the elements of a list apart. The length is part of it, as another takes the place of one that goes.
type subject struct {
	key    string
	length int
}

func keyOf(list string, i int) string { return list + "." + strconv.Itoa(i) }

// problemsUnder returns the problems of one element of the file, with keys that start within it.
func (p *Page) problemsUnder(key string) (found []model.Problem) {
	for _, problem := range p.ws.ProblemsAt(model.SettingsFile, "") {
		if rest, ok := strings.CutPrefix(problem.Key+".", key+"."); ok {
			problem.Key = strings.TrimSuffix(rest, ".")
			found = append(found, problem)
		}
	}
	return found
}

// item joins a line of the list to its form, under one title and one set of problems.
func item(it form.Item, length int, doc string, properties func() []form.Property) form.Item {
	it.Sheet = func() form.Sheet {
		sheet := form.Sheet{Subject: subject{it.Key, length}, Icon: it.Icon, Colour: it.Colour, Title: it.Text, Doc: doc, Properties: properties()}
		sheet.Explain(it.Problems)
		return sheet
	}
	return it
}
