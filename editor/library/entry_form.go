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
	"hebt/prose"
)

// entryForm makes the item and the sheet of one entry.
type entryForm struct {
	libraryForm
	index int
	entry *nodelib.Descriptor
}

func (f libraryForm) entries(k kind) form.Section {
	section := form.Section{Title: k.title, Noun: k.noun, Add: func(name string) string {
		d := model.NewEntry(k.Kind, cmp.Or(name, "New"+prose.Capitalised(k.noun)))
		if err := f.project().CheckEntryName(d.Name, d.Kind); err != nil && name != "" {
			f.page.ws.Say(kit.Sentence(err.Error()))
			return ""
		}
		// Entries tend to be made a group at a time.
		for i, chosen := range f.library.Entries {
			if entryItem(i) == f.page.Chosen() && chosen.Kind == k.Kind {
				d.Group = chosen.Group
			}
		}
		return f.add(d)
	}}
	for i, d := range f.library.Entries {
		if d.Kind == k.Kind {
			e := entryForm{f, i, d}
			section.Items = append(section.Items, form.Item{Key: entryItem(i), Icon: d.Icon(), Colour: look.Family(d.Family()),
				Text: cmp.Or(d.Name, "No name"), Detail: d.Group, Sheet: e.sheet, Duplicate: e.duplicate, Delete: e.remove})
		}
	}
	return section
}

// add gives the entry a name that is free, and returns its item.
func (f libraryForm) add(d *nodelib.Descriptor) string {
	d.Name = model.Unused(d.Name, func(name string) bool { return f.project().CheckEntryName(name, d.Kind) != nil })
	f.edit("Add "+kindOf(d).noun+" "+d.Name, func(l *model.Library) { l.AddEntry(d) })
	_, i := f.project().LibraryOf(d)
	return entryItem(i)
}

// duplicate leaves behind what must not be shared: the id, and the label that tells it apart in the palette.
func (f entryForm) duplicate() string {
	d := *f.entry
	d.ItemID, d.Label, d.Origin = "", "", nil
	return f.add(&d)
}

func (f entryForm) remove() {
	remove := func() {
		f.libraryForm.edit("Delete "+f.entry.Name, func(l *model.Library) {
			l.Entries = slices.DeleteFunc(slices.Clone(l.Entries), func(d *nodelib.Descriptor) bool { return d == f.entry })
		})
	}
	if f.isTheOne() {
		f.page.renamer.ConfirmDelete(SymbolOf(f.entry), remove)
	} else {
		remove()
	}
}

// SymbolOf returns the name by which trees refer to an entry.
func SymbolOf(d *nodelib.Descriptor) model.Symbol {
	if d.Kind.InCondition() {
		return model.Symbol{Kind: model.ConditionSymbol, Name: d.Name}
	}
	return model.Symbol{Kind: model.NodeSymbol, Name: d.Name}
}

// isTheOne reports whether nodes of this name are of this entry, and not of an earlier one or a built-in.
func (f entryForm) isTheOne() bool {
	return f.entry.Name != "" && f.project().Catalog().Lookup(f.entry.Name, f.entry.Kind.InCondition()) == f.entry
}

func (f entryForm) edit(label string, change func(*nodelib.Descriptor)) {
	f.libraryForm.edit(label, func(l *model.Library) { l.EditEntry(f.index, change) })
}

func (f entryForm) field(key, label, text, placeholder string, set func(d *nodelib.Descriptor, text string)) form.Property {
	return form.Property{Key: key, Label: label, Text: text, Placeholder: placeholder, Commit: func(text string) {
		f.edit("Change "+f.entry.Name, func(d *nodelib.Descriptor) { set(d, strings.TrimSpace(text)) })
	}}
}

func (f entryForm) sheet() form.Sheet {
	doc := map[nodelib.Kind]string{nodelib.Action: "An action that the game performs.", nodelib.Condition: "A condition that the game answers."}
	return form.Sheet{Title: cmp.Or(f.entry.Title(), "No name"),
		Doc:        cmp.Or(doc[f.entry.Kind], "A "+kindOf(f.entry).noun+" that only the game's own runtime provides."),
		Properties: slices.Concat(f.basics(), f.parameters(), f.preview(), f.lua())}
}

func (f entryForm) basics() []form.Property {
	d := f.entry
	name := f.field("name", "Name", d.Name, "as the game's code knows it", func(d *nodelib.Descriptor, text string) { d.Name = text })
	if f.isTheOne() {
		name.Commit = func(text string) { f.page.renamer.Rename(SymbolOf(d), strings.TrimSpace(text)) }
	}
	label := f.field("label", "Label", d.Label, d.Name, func(d *nodelib.Descriptor, text string) { d.Label = text })
	group := f.field("group", "Group", d.Group, "such as Combat/Ranged", func(d *nodelib.Descriptor, text string) { d.Group = text })
	group.Suggest = form.Whole(func(typed string) []string { return model.Matching(f.groups(), typed) })
	doc := f.field("doc", "About", d.Doc, "What it does", func(d *nodelib.Descriptor, text string) { d.Doc = text })
	doc.Mode = kit.ProseField
	levels := f.field("all_levels", "In hint trees", strconv.FormatBool(d.Levels != nodelib.BaseOnly), "", func(d *nodelib.Descriptor, text string) {
		if d.Levels = nodelib.BaseOnly; text == "true" {
			d.Levels = nodelib.AllLevels
		}
	})
	levels.IsSwitch = true
	return []form.Property{f.usages(SymbolOf(d)), name, label, group, doc, levels}
}

func (f entryForm) groups() []string {
	var groups []string
	for _, d := range f.project().Catalog().All() {
		if !d.Builtin && d.Group != "" {
			groups = append(groups, d.Group)
		}
	}
	slices.Sort(groups)
	return slices.Compact(groups)
}

func (f entryForm) parameters() []form.Property {
	params := form.Declarations{Form: f.page.Form, Symbol: model.Symbol{Kind: model.NodeParamSymbol, Of: f.entry.Name}, Params: f.entry.Params,
		Store: func(label string, params []nodelib.Param) {
			f.edit(label, func(d *nodelib.Descriptor) { d.Params = params })
		},
		Rearrange: func(label string, order []int) {
			f.edit(label, func(d *nodelib.Descriptor) { model.RearrangeParams(d, order) })
		}}
	if f.entry.Kind.InCondition() {
		params.Symbol.Kind = model.ConditionParamSymbol
	}
	if f.isTheOne() {
		params.Renamer = f.page.renamer
	}
	return params.Properties("None. A parameter is a value that each node gives, such as a speed.")
}

func (f entryForm) lua() []form.Property {
	all := []form.Property{{Key: "lua", Label: "In a Lua export", Help: "Leave these empty for the usual calls. {0} is the first parameter, {1} the second."},
		f.field("lua.start", "Start", f.entry.Lua.Start, "the usual call", func(d *nodelib.Descriptor, text string) { d.Lua.Start = text }),
		f.field("lua.end", "End", f.entry.Lua.End, "the usual call", func(d *nodelib.Descriptor, text string) { d.Lua.End = text })}
	all[1].Mode, all[2].Mode = kit.ProseField, kit.ProseField
	return all
}
