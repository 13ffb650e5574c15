package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hebt/analysis/entity"
	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
)

// componentForm makes the sheet of one component.
type componentForm struct {
	libraryForm
	index     int
	component nodelib.Component
}

func componentItem(i int) string { return "component." + strconv.Itoa(i) }

func (f libraryForm) components() form.Section {
	add := func(c nodelib.Component) string {
		c.Name = model.Unused(c.Name, f.hasComponent)
		f.edit("Add component "+c.Name, func(l *model.Library) { l.Components = slices.Concat(l.Components, []nodelib.Component{c}) })
		return componentItem(len(f.library.Components))
	}
	section := form.Section{Title: "Components", Noun: "component", Add: func(name string) string {
		if f.refusesComponent(name) {
			return ""
		}
		return add(nodelib.Component{Name: cmp.Or(name, "NewComponent")})
	}}
	for i, c := range f.library.Components {
		section.Items = append(section.Items, form.Item{Key: componentItem(i), Icon: "settings", Colour: look.ColourSubtree,
			Text: cmp.Or(c.Name, "No name"), Sheet: componentForm{f, i, c}.sheet,
			Duplicate: func() string { return add(c) },
			Delete: func() {
				f.edit("Delete component "+c.Name, func(l *model.Library) { l.Components = slices.Delete(slices.Clone(l.Components), i, i+1) })
			}})
	}
	return section
}

func (f libraryForm) hasComponent(name string) bool {
	return slices.Contains(f.project().ComponentNames(), name)
}

func (f libraryForm) refusesComponent(name string) bool {
	taken := f.hasComponent(name)
	if taken {
		f.page.ws.Say("There is a component called " + name + " already. Choose another name.")
	}
	return taken
}

func (f componentForm) edit(change func(*nodelib.Component)) {
	f.libraryForm.edit("Change component "+f.component.Name, func(l *model.Library) {
		l.Components = slices.Clone(l.Components)
		change(&l.Components[f.index])
	})
}

func (f componentForm) sheet() form.Sheet {
	c := f.component
	performs := form.Names{Form: f.page.Form, Key: "performs", Label: "Performs", Removal: "It no longer performs this", Given: c.Performs,
		Offered: f.performable(), Help: "Actions and conditions. One that no component performs needs none.",
		Store: func(names []string) { f.edit(func(c *nodelib.Component) { c.Performs = names }) }}
	needs := form.Names{Form: f.page.Form, Key: "needs", Label: "Needs", Removal: "It no longer needs this", Given: c.Needs,
		Offered: slices.DeleteFunc(f.project().ComponentNames(), func(name string) bool { return name == c.Name }),
		Help:    "Components without which it does nothing.",
		Store:   func(names []string) { f.edit(func(c *nodelib.Component) { c.Needs = names }) }}
	name := form.Property{Key: "name", Label: "Name", Text: c.Name, Placeholder: "as the game's code knows it", Commit: f.rename}
	return form.Sheet{Title: cmp.Or(c.Name, "No name"), Doc: "A part of a game's entity, and what it lets that entity do.",
		Properties: slices.Concat([]form.Property{name}, performs.Properties(), needs.Properties(), f.limits())}
}

func (f componentForm) rename(text string) {
	from, to := f.component.Name, strings.TrimSpace(text)
	if to == "" || to == from || f.refusesComponent(to) {
		return
	}
	var left []string
	f.page.ws.Edit("Rename component "+from, func(p *model.Project) *model.Project {
		p, left = p.RenameComponent(f.library.Path, f.index, to)
		return p
	})
	if len(left) > 0 {
		f.page.ws.Say(from + " is still named in " + strings.Join(left, " and ") + ", which this editor does not write. Rename it there too.")
	}
}

func (f componentForm) performable() []string {
	var names []string
	for _, d := range f.project().Catalog().All() {
		if !d.Builtin && (d.Kind == nodelib.Action || d.Kind == nodelib.Condition) {
			names = append(names, d.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (f componentForm) limits() []form.Property {
	all := []form.Property{{Key: "limits", Label: "Limits", Actions: []form.Action{{Key: "add-limit", Icon: "plus", Label: "Add", Do: f.addLimit}}}}
	if len(f.component.Limits) == 0 {
		all[0].Help = "None. A limit ties a parameter to an attribute of the entity, such as weight <= strength."
	}
	for i := range f.component.Limits {
		all = append(all, f.limit(i)...)
	}
	return all
}

// addLimit starts from the first parameter that could have one.
func (f componentForm) addLimit() {
	limit := nodelib.Limit{Op: "<="}
	for _, action := range f.component.Performs {
		if params := f.paramsOf(action); len(params) > 0 && limit.Action == "" {
			limit.Action, limit.Param = action, params[0]
		}
	}
	f.edit(func(c *nodelib.Component) { c.Limits = slices.Concat(c.Limits, []nodelib.Limit{limit}) })
	f.page.Form.Focus(form.Keyed("limits." + strconv.Itoa(len(f.component.Limits)) + ".action"))
}

func (f componentForm) paramsOf(action string) (names []string) {
	if d := entity.Performed(f.project().Catalog(), action); d != nil {
		for _, p := range d.Params {
			names = append(names, p.Name)
		}
	}
	return names
}

func (f componentForm) limit(i int) []form.Property {
	limit, key := f.component.Limits[i], "limits."+strconv.Itoa(i)
	field := func(name, label string, offered []string, of func(*nodelib.Limit) *string) form.Property {
		return form.Property{Key: key + "." + name, Label: label, Mode: kit.ChoiceField, Text: *of(&limit), Suggest: form.Among(offered),
			Commit: func(text string) {
				f.edit(func(c *nodelib.Component) {
					c.Limits = slices.Clone(c.Limits)
					*of(&c.Limits[i]) = strings.TrimSpace(text)
				})
			}}
	}
	remove := func() {
		f.edit(func(c *nodelib.Component) { c.Limits = slices.Delete(slices.Clone(c.Limits), i, i+1) })
	}
	attribute := field("attribute", "Attribute", f.project().AttributeNames(), func(l *nodelib.Limit) *string { return &l.Attribute })
	attribute.Placeholder = "of the entity, such as strength"
	return []form.Property{
		{Key: key, Label: "Limit " + strconv.Itoa(i+1), Actions: []form.Action{{Key: "remove." + key, Icon: "trash", Tooltip: "Remove this limit", Do: remove}}},
		field("action", "Action", f.component.Performs, func(l *nodelib.Limit) *string { return &l.Action }),
		field("param", "Parameter", f.paramsOf(limit.Action), func(l *nodelib.Limit) *string { return &l.Param }),
		field("op", "Must be", entity.Ops(), func(l *nodelib.Limit) *string { return &l.Op }),
		attribute}
}
