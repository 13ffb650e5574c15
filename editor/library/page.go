// Package library is the page on which a node library is edited: a list of its entries and keys, with a form.
package library

import (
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

const (
	aboutItem    = "about"
	builtinsItem = "builtins"
)

// Page shows whichever library is in the front tab.
type Page struct {
	*form.Browser
	ws      *workspace.Workspace
	renamer form.Renamer
	shown   *model.Library
	chosen  map[string]string // in each file that is not showing
}

// New makes a page that follows the workspace.
func New(ws *workspace.Workspace, layer *kit.Layer, renamer form.Renamer) *Page {
	p := &Page{ws: ws, renamer: renamer, chosen: map[string]string{}}
	p.Browser = form.NewBrowser(ws, layer, p.sections)
	ws.Listen(workspace.ProjectChanged|workspace.ViewChanged|workspace.CanvasWanted|workspace.FieldWanted, p.follow)
	return p
}

// Library returns the library that is showing, or nil.
func (p *Page) Library() *model.Library {
	l, _ := p.ws.Project().Document(p.ws.View().File).(*model.Library)
	return l
}

// ShowEntry opens the library that has an entry, at that entry.
func (p *Page) ShowEntry(d *nodelib.Descriptor) {
	if l, i := p.ws.Project().LibraryOf(d); l != nil {
		p.ws.Open(l.Path)
		p.Choose(entryItem(i))
		p.ws.WantCanvas()
	}
}

func (p *Page) follow(e workspace.Event) {
	was, now := p.shown, p.Library()
	if p.shown = now; was != nil {
		p.chosen[was.Path] = p.Chosen()
	}
	if e&workspace.ProjectOpened != 0 {
		was = nil
		clear(p.chosen)
	}
	switch {
	case was == nil && now == nil:
	case now == nil:
		p.Leave()
	case was == nil || was.Path != now.Path:
		p.Choose(p.chosen[now.Path])
	case e&workspace.Revealed != 0 && changedEntry(was, now) >= 0: // An undo shows what it has changed.
		p.Choose(entryItem(changedEntry(was, now)))
	case e&workspace.ProjectChanged != 0:
		p.Update()
	}
	switch {
	case now == nil:
	case e&workspace.FieldWanted != 0:
		p.ShowField(locate(now, p.ws.WantedField()))
	case e&workspace.CanvasWanted != 0:
		p.Focus()
	}
}

func changedEntry(was, now *model.Library) int {
	return slices.IndexFunc(now.Entries, func(d *nodelib.Descriptor) bool { return !slices.Contains(was.Entries, d) })
}

func entryItem(i int) string { return "entry." + strconv.Itoa(i) }
func keyItem(i int) string   { return "keys." + strconv.Itoa(i) }

// kind is a section of entries.
type kind struct {
	nodelib.Kind
	title, noun string
}

func kinds() []kind {
	return []kind{{nodelib.Action, "Actions", "action"}, {nodelib.Condition, "Conditions", "condition"},
		{nodelib.Composite, "Composites", "composite"}, {nodelib.Decorator, "Decorators", "decorator"}}
}

func kindOf(d *nodelib.Descriptor) kind {
	all := kinds()
	return all[max(slices.IndexFunc(all, func(k kind) bool { return k.Kind == d.Kind }), 0)]
}

// locate returns the item that a problem's key is about, and the key within its form.
func locate(l *model.Library, key string) (item, within string) {
	item, within = aboutItem, key
	section, rest, _ := strings.Cut(key, ".")
	switch section {
	case "builtins":
		return builtinsItem, rest
	case "keys":
		index, field, _ := strings.Cut(rest, ".")
		return "keys." + index, field
	case "components":
		for i, c := range l.Components {
			if tail, ok := strings.CutPrefix(rest+".", c.Name+"."); ok && len(tail) <= len(within)+1 {
				item, within = componentItem(i), strings.TrimSuffix(tail, ".")
			}
		}
		return item, within
	}
	// A name may have dots in it, so the longest counts; and of two alike the later is the one at fault.
	for i, d := range l.Entries {
		if tail, ok := strings.CutPrefix(rest+".", d.Name+"."); ok && len(tail) <= len(within)+1 && strings.EqualFold(section, kindOf(d).title) {
			item, within = entryItem(i), strings.TrimSuffix(tail, ".")
		}
	}
	return item, within
}

func (p *Page) sections() []form.Section {
	l := p.Library()
	if l == nil {
		return nil
	}
	problems := form.ProblemsByItem(p.ws.ProblemsAt(l.Path, ""), func(key string) (string, string) { return locate(l, key) })
	f := libraryForm{p, l}
	sections := []form.Section{{Items: []form.Item{
		{Key: aboutItem, Icon: "library", Colour: look.ColourMuted, Text: "About this library", Sheet: f.about},
		{Key: builtinsItem, Icon: "hint_tree", Colour: look.ColourMuted, Text: "Built-in nodes", Sheet: f.builtins},
	}}}
	for _, k := range kinds() {
		sections = append(sections, f.entries(k))
	}
	sections = slices.Insert(sections, 3, f.keys(), f.components())
	for s := range sections {
		for i := range sections[s].Items {
			item := &sections[s].Items[i]
			f.finish(item, problems[item.Key])
		}
		if l.XML {
			sections[s].Add = nil
		}
	}
	return sections
}
