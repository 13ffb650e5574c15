package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
)

// libraryForm makes the items and sheets of one state of a library.
type libraryForm struct {
	page    *Page
	library *model.Library
}

func (f libraryForm) project() *model.Project { return f.page.ws.Project() }

func (f libraryForm) edit(label string, change func(*model.Library)) {
	f.page.ws.Edit(label, func(p *model.Project) *model.Project { return p.EditLibrary(f.library.Path, change) })
}

// finish gives an item what all have: its problems, and the lock of a library in XML.
func (f libraryForm) finish(item *form.Item, problems []model.Problem) {
	if *item = item.Finished(f.library.Path, problems); !f.library.XML {
		return
	}
	unlocked := item.Sheet
	item.Duplicate, item.Delete = nil, nil
	item.Sheet = func() form.Sheet {
		s := unlocked()
		f.lock(&s)
		return s
	}
}

func (f libraryForm) lock(s *form.Sheet) {
	for i := range s.Properties {
		p := &s.Properties[i]
		p.ReadOnly, p.Removal = true, ""
		p.Actions = slices.DeleteFunc(p.Actions, func(a form.Action) bool { return a.Key != usagesAction })
	}
	s.Properties = slices.Insert(s.Properties, 0, form.Property{Key: "xml", Label: "Read-only",
		Help: "This library is in XML, which this editor reads but does not write. Converting keeps its entries, ids and Lua, " +
			"but not its XML comments. Saving then replaces " + f.library.Path + " with the new file.",
		Actions: []form.Action{{Key: "convert", Icon: "edit", Label: "Convert to YAML", Do: f.page.Convert}}})
}

// Convert turns the library that is showing from XML into YAML, as one undo step.
func (p *Page) Convert() {
	from, chosen := p.ws.View().File, p.Chosen()
	converted, to := p.ws.Project().ConvertLibrary(from)
	p.chosen[to] = chosen
	p.ws.EditMoving("Convert to YAML", from, to, func(*model.Project) *model.Project { return converted })
	p.ws.WantCanvas()
}

func (f libraryForm) about() form.Sheet {
	return form.Sheet{Title: cmp.Or(f.library.Name, "Library"),
		Doc: "What the game can do and be asked, kept in " + f.library.Path + ". To add to it, type a name in the search and press Enter.",
		Properties: []form.Property{
			{Key: "library", Label: "Name", Text: f.library.Name, Commit: func(text string) {
				f.edit("Rename library", func(l *model.Library) { l.Name = cmp.Or(strings.TrimSpace(text), l.Name) })
			}},
			{Key: "doc", Label: "About", Mode: kit.ProseField, Text: f.library.Doc, Placeholder: "What it is for", Commit: func(text string) {
				f.edit("Describe library", func(l *model.Library) { l.Doc = strings.TrimSpace(text) })
			}},
		}}
}

func (f libraryForm) builtins() form.Sheet {
	s := form.Sheet{Title: "Built-in nodes", Doc: "Switch one off to hide it from hint trees. Base trees can always use it."}
	for _, d := range nodelib.Builtins() {
		if d.Levels != nodelib.AllLevels {
			continue
		}
		s.Properties = append(s.Properties, form.Property{Key: d.Name, Label: d.Title(), IsSwitch: true, Text: strconv.FormatBool(!f.library.Hides(d.Name)),
			Commit: func(text string) {
				f.edit("Change where "+d.Title()+" may be used", func(l *model.Library) { l.SetHidden(d.Name, text != "true") })
			}})
	}
	return s
}

const usagesAction = "usages"

// usages heads the form of something that trees can refer to.
func (f libraryForm) usages(s model.Symbol) form.Property {
	return form.Property{Key: "heading", Label: "In the editor", Actions: []form.Action{
		{Key: usagesAction, Icon: "search", Label: "Find usages", Do: func() { f.page.renamer.ShowUsages(s) }}}}
}

func (f libraryForm) keys() form.Section {
	keys := form.Declarations{Form: f.page.Form, Renamer: f.page.renamer, Symbol: model.Symbol{Kind: model.KeySymbol}, Params: f.library.Keys,
		Store: func(label string, keys []nodelib.Param) { f.edit(label, func(l *model.Library) { l.Keys = keys }) }}
	add := func(key nodelib.Param) string {
		key.Name = model.Unused(key.Name, func(name string) bool { return nodelib.FindParam(keys.Params, name) != nil })
		keys.Store("Add key "+key.Name, slices.Concat(keys.Params, []nodelib.Param{key}))
		return keyItem(len(keys.Params))
	}
	section := form.Section{Title: "Blackboard keys", Noun: "key", Add: func(name string) string {
		return add(nodelib.Param{Name: cmp.Or(name, "new_key"), Type: nodelib.TypeAny})
	}}
	for i, key := range keys.Params {
		section.Items = append(section.Items, form.Item{Key: keyItem(i), Icon: "key", Colour: look.ColourData, Text: cmp.Or(key.Name, "No name"),
			Sheet: func() form.Sheet {
				return form.Sheet{Title: cmp.Or(key.Name, "No name"), Doc: "A key of the blackboard. Once any are declared, trees are warned of all others.",
					Properties: slices.Concat([]form.Property{f.usages(keys.Symbol.Named(key.Name))}, keys.Of(i, ""))}
			},
			Duplicate: func() string { return add(key) },
			Delete:    func() { keys.Remove(i) }})
	}
	return section
}
