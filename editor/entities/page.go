package entities

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
)

const aboutItem = "about"

// Page shows whichever file of entities is in the front tab.
type Page struct {
	*form.Browser
	ws    *workspace.Workspace
	shown string
}

// NewPage makes a page that follows the workspace.
func NewPage(ws *workspace.Workspace, layer *kit.Layer) *Page {
	p := &Page{ws: ws}
	p.Browser = form.NewBrowser(ws, layer, p.sections)
	ws.Listen(workspace.ProjectChanged|workspace.ViewChanged|workspace.CanvasWanted|workspace.FieldWanted, p.follow)
	return p
}

// File returns the entities that are showing, or nil.
func (p *Page) File() *model.Entities {
	d, _ := p.ws.Project().Document(p.ws.View().File).(*model.Entities)
	return d
}

func (p *Page) follow(e workspace.Event) {
	was, d := p.shown, p.File()
	if d == nil {
		if p.shown = ""; was != "" {
			p.Leave()
		}
		return
	}
	if p.shown = d.Path; was != d.Path || e&workspace.ProjectOpened != 0 {
		p.Choose(entityItem(0))
	} else if e&workspace.ProjectChanged != 0 {
		p.Update()
	}
	if e&workspace.FieldWanted != 0 {
		p.ShowField(locate(d, p.ws.WantedField()))
	} else if e&workspace.CanvasWanted != 0 {
		p.Focus()
	}
}

func entityItem(i int) string { return "entity." + strconv.Itoa(i) }

// locate returns the item that a problem's key is about, and the key within its form.
func locate(d *model.Entities, key string) (item, within string) {
	rest, _ := strings.CutPrefix(key, "entities.")
	index, within, _ := strings.Cut(rest, ".")
	if i, err := strconv.Atoi(index); err == nil && i >= 0 && i < len(d.List) {
		if name, ok := strings.CutPrefix(within, "attributes."); ok {
			at := slices.IndexFunc(d.List[i].Attributes, func(a nodelib.Setting) bool { return a.Name == name })
			within = "attributes." + strconv.Itoa(at) + ".name"
		}
		return entityItem(i), within
	}
	return aboutItem, key
}

func (p *Page) sections() []form.Section {
	d := p.File()
	if d == nil {
		return nil
	}
	problems := form.ProblemsByItem(p.ws.ProblemsAt(d.Path, ""), func(key string) (string, string) { return locate(d, key) })
	finished := func(item form.Item, sheet func() form.Sheet) form.Item {
		item.Sheet = sheet
		return item.Finished(d.Path, problems[item.Key])
	}
	list := form.Section{Title: "Entities", Noun: "entity"}
	if !d.XML() {
		list.Add = func(name string) string {
			if p.refuses(name) {
				return ""
			}
			return p.add(d, model.Entity{Name: cmp.Or(name, "NewEntity")})
		}
	}
	for i, e := range d.List {
		f := entityForm{p, d, i, e}
		item := form.Item{Key: entityItem(i), Icon: "agent", Colour: look.ColourAccent, Text: cmp.Or(e.Name, "No name")}
		if !d.XML() {
			item.Duplicate, item.Delete = func() string { return p.add(d, e) }, f.remove
		}
		list.Items = append(list.Items, finished(item, f.sheet))
	}
	about := finished(form.Item{Key: aboutItem, Icon: "file", Colour: look.ColourMuted, Text: "About this file"}, func() form.Sheet { return aboutSheet(d) })
	return []form.Section{{Items: []form.Item{about}}, list}
}

func aboutSheet(d *model.Entities) form.Sheet {
	s := form.Sheet{Title: d.Path, Doc: "The kinds of character that the game builds from components. To add one, type its name in the search and press Enter."}
	if d.XML() {
		s.Doc = readOnly(d)
	}
	return s
}

func readOnly(d *model.Entities) string {
	return "Read-only: " + d.Path + " is the game's own file, which this editor reads but does not write."
}

func (p *Page) isTaken(name string) bool { return p.ws.Project().Entity(name) != nil }

func (p *Page) refuses(name string) bool {
	other := p.ws.Project().Entity(name)
	if other != nil {
		p.ws.Say("There is an entity called " + name + " already, in " + other.File + ". Choose another name.")
	}
	return other != nil
}

func (p *Page) add(d *model.Entities, e model.Entity) string {
	e.Name, e.Origin = model.Unused(e.Name, p.isTaken), nil
	p.ws.Edit("Add entity "+e.Name, func(project *model.Project) *model.Project {
		return project.EditEntities(d.Path, func(d *model.Entities) { d.List = slices.Concat(d.List, []model.Entity{e}) })
	})
	return entityItem(len(d.List))
}
