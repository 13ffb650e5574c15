package entities

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/model"
	"hebt/nodelib"
)

// entityForm makes the sheet of one entity.
type entityForm struct {
	page   *Page
	file   *model.Entities
	index  int
	entity model.Entity
}

func (f entityForm) edit(label string, change func(*model.Entity)) {
	f.page.ws.Edit(label, func(p *model.Project) *model.Project {
		return p.EditEntities(f.file.Path, func(d *model.Entities) { change(&d.List[f.index]) })
	})
}

func (f entityForm) remove() {
	ws := f.page.ws
	removed := ws.Edit("Delete entity "+f.entity.Name, func(p *model.Project) *model.Project {
		return p.EditEntities(f.file.Path, func(d *model.Entities) { d.List = slices.Delete(d.List, f.index, f.index+1) })
	})
	var trees []string
	for _, t := range ws.Project().Trees() {
		if slices.Contains(t.For, f.entity.Name) {
			trees = append(trees, t.Name)
		}
	}
	if removed && len(trees) > 0 && !f.page.isTaken(f.entity.Name) {
		ws.Say("Deleted " + f.entity.Name + ", which is still named under For in " + strings.Join(trees, ", ") + ". Undo brings it back.")
	}
}

func (f entityForm) sheet() form.Sheet {
	s := form.Sheet{Title: cmp.Or(f.entity.Name, "No name"), Doc: "A kind of character. Its components say what it can do.",
		Properties: slices.Concat([]form.Property{{Key: "name", Label: "Name", Text: f.entity.Name, Commit: f.rename}}, f.components(), f.attributes())}
	if f.file.XML() {
		s.Doc = readOnly(f.file)
		s.Properties = slices.DeleteFunc(s.Properties, func(p form.Property) bool { return p.Placeholder == addOne })
		for i := range s.Properties {
			s.Properties[i].ReadOnly, s.Properties[i].Removal = true, ""
		}
	}
	return s
}

const addOne = "add one"

func (f entityForm) rename(text string) {
	if to := strings.TrimSpace(text); to != "" && to != f.entity.Name && !f.page.refuses(to) {
		f.page.ws.Edit("Rename entity "+f.entity.Name, func(p *model.Project) *model.Project { return p.RenameEntity(f.file.Path, f.index, to) })
	}
}

func (f entityForm) components() []form.Property {
	if f.file.Archetypes() {
		return nil
	}
	return form.Names{Form: f.page.Form, Key: "components", Label: "Components", Removal: "Take this component away",
		Given: f.entity.Components, Offered: f.page.ws.Project().ComponentNames(), Help: "A library says what each component performs.",
		Store: func(names []string) {
			f.edit("Change the components of "+f.entity.Name, func(e *model.Entity) { e.Components = names })
		}}.Properties()
}

// attributes shows those of the archetype with an entity in XML, since the game puts the two together.
func (f entityForm) attributes() []form.Property {
	given := f.entity.Attributes
	if whole := f.page.ws.Project().Entity(f.entity.Name); f.file.XML() && whole != nil && whole.File == f.file.Path {
		given = whole.Attributes
	}
	all := []form.Property{{Key: "attributes", Label: "Attributes", Help: "What the limits of components test. For a list, put commas between its items."}}
	for i, a := range given {
		key := "attributes." + strconv.Itoa(i)
		all = append(all,
			form.Property{Key: key + ".name", Label: "Attribute", Text: a.Name, Removal: "Remove this attribute", RemovalIcon: "close",
				Commit: func(text string) { f.nameAttribute(i, strings.TrimSpace(text)) }},
			form.Property{Key: key + ".value", Label: "is", Text: a.Value.Typed(), Commit: func(text string) {
				f.changeAttributes(func(all []nodelib.Setting) []nodelib.Setting {
					all[i].Value = attributeValue(text)
					return all
				})
			}})
	}
	unset := slices.DeleteFunc(f.page.ws.Project().AttributeNames(), f.hasAttribute)
	return append(all, form.Property{Key: "attributes." + strconv.Itoa(len(given)) + ".name", Label: "Attribute", Mode: kit.ChoiceField,
		Placeholder: addOne, Suggest: form.Among(unset), Commit: func(text string) { f.nameAttribute(len(given), strings.TrimSpace(text)) }})
}

// attributeValue keeps [a, b], as a list in a file shows, a list.
func attributeValue(typed string) nodelib.Value {
	typed = strings.TrimSpace(typed)
	var items []string
	if strings.HasPrefix(typed, "[") && yaml.Unmarshal([]byte(typed), &items) == nil {
		return nodelib.Value{Kind: nodelib.Structure, Text: typed}
	}
	return cmp.Or(form.TypedValue(typed), nodelib.Text(""))
}

func (f entityForm) hasAttribute(name string) bool {
	return slices.ContainsFunc(f.entity.Attributes, func(a nodelib.Setting) bool { return a.Name == name })
}

func (f entityForm) changeAttributes(change func([]nodelib.Setting) []nodelib.Setting) {
	if all := change(slices.Clone(f.entity.Attributes)); !slices.Equal(all, f.entity.Attributes) {
		f.edit("Change the attributes of "+f.entity.Name, func(e *model.Entity) { e.Attributes = all })
	}
}

// nameAttribute adds one at the end of the list, renames one, or with no name removes it.
func (f entityForm) nameAttribute(i int, name string) {
	isNew := i == len(f.entity.Attributes)
	if name != "" && f.hasAttribute(name) && (isNew || f.entity.Attributes[i].Name != name) {
		f.page.ws.Say(f.entity.Name + " has an attribute called " + name + " already.")
		return
	}
	f.changeAttributes(func(all []nodelib.Setting) []nodelib.Setting {
		switch {
		case name == "":
			return slices.Delete(all, i, min(i+1, len(all)))
		case isNew:
			return append(all, nodelib.Setting{Name: name, Value: nodelib.Number(0)})
		}
		all[i].Name = name
		return all
	})
	if isNew && name != "" {
		f.page.Form.GoOnTo("attributes." + strconv.Itoa(i) + ".value")
	}
}
