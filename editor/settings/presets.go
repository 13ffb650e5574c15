package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
)

func (p *Page) presets() form.Section {
	add := func(label string, preset model.Preset) string {
		preset.Name, preset.Origin = p.settings().FreePresetName(preset.Name), nil
		p.change(label, func(s *model.Settings) { s.Presets = append(s.Presets, preset) })
		return keyOf("presets", len(p.settings().Presets)-1)
	}
	section := form.Section{Title: "Presets", Noun: "preset", Add: func(name string) string {
		bases := p.ws.Project().MayFollow(nil)
		return add("Add preset", model.Preset{Name: cmp.Or(name, "preset"), Stack: bases[:min(len(bases), 1)]})
	}}
	for i, preset := range p.settings().Presets {
		section.Items = append(section.Items, item(form.Item{Key: keyOf("presets", i), Icon: "hint_tree", Colour: look.ColourHint,
			Text: preset.Name, Detail: strings.Join(preset.Stack, " + "), Problems: p.problemsUnder("presets." + preset.Name),
			Duplicate: func() string { return add("Duplicate preset", p.settings().Presets[i]) },
			Delete: func() {
				p.change("Delete preset", func(s *model.Settings) { s.Presets = slices.Delete(s.Presets, i, i+1) })
			}},
			len(p.settings().Presets), "A stack of trees with hints, such as a difficulty level, that scenarios and the game ask for by name.",
			func() []form.Property {
				name := form.Property{Key: "name", Label: "Name", Text: preset.Name, Commit: func(text string) { p.renamePreset(i, strings.TrimSpace(text)) }}
				return slices.Concat([]form.Property{name}, p.stackProperties(i), p.hintProperties(i))
			}))
	}
	return section
}

// renamePreset never lets two share a name, which hebt.yaml could not hold.
func (p *Page) renamePreset(i int, name string) {
	old := p.settings().Presets[i].Name
	if name == old || name == "" {
		return
	}
	free := p.settings().FreePresetName(name)
	p.ws.Edit("Rename preset", func(project *model.Project) *model.Project { return project.RenamePreset(old, free) })
	if free != name {
		p.ws.Say(fmt.Sprintf("There is a preset called %s already, so this one is %s.", name, free))
	}
}

// stackProperties has a field for each level, and an empty one to add the next.
func (p *Page) stackProperties(i int) []form.Property {
	project, stack := p.ws.Project(), p.settings().Presets[i].Stack
	properties := []form.Property{{Key: "stack", Label: "Stack"}}
	for level := range len(stack) + 1 {
		offered := project.MayFollow(stack[:level])
		field := form.Property{Key: keyOf("stack", level), Label: "Hint tree", Mode: kit.ChoiceField, Suggest: form.Among(offered),
			Commit: func(name string) {
				p.change("Change stack", func(s *model.Settings) { s.Presets[i].Stack = withLevel(s.Presets[i].Stack, level, name) })
			}}
		switch {
		case level < len(stack):
			field.Text, field.Removal, field.RemovalIcon = stack[level], "Take it off the stack", "close"
		case len(offered) == 0 && level > 0:
			continue
		default:
			field.Placeholder = "add one"
		}
		if level == 0 {
			field.Label = "Base tree"
		}
		properties = append(properties, field)
	}
	return properties
}

// withLevel returns a stack with one level set, or added at the top, or for no name removed.
func withLevel(stack []string, level int, name string) []string {
	below, above := stack[:min(level, len(stack))], stack[min(level+1, len(stack)):]
	if strings.TrimSpace(name) == "" {
		return slices.Concat(below, above)
	}
	return slices.Concat(below, []string{name}, above)
}

// hintProperties has a field for each hint that the stack exposes, and for any other that the preset gives.
func (p *Page) hintProperties(i int) []form.Property {
	project, preset := p.ws.Project(), p.settings().Presets[i]
	var names []string
	for _, name := range preset.Stack {
		if t := project.Tree(name); t != nil {
			names = append(names, project.Exposed(t)...)
		}
	}
	for _, hint := range preset.Hints {
		names = append(names, hint.Name)
	}
	slices.Sort(names)
	properties := []form.Property{{Key: "hints", Label: "Hints"}}
	if len(names) == 0 {
		properties[0].Help = "These trees expose no hints. Name a branch of a selector, and it appears here."
	}
	for _, name := range slices.Compact(names) {
		field := form.Property{Key: "hints." + name, Label: name, Mode: kit.ChoiceField, Text: model.SettingOf(preset.Hints, name).Text,
			Placeholder: "not given", Colour: look.ColourHint, Suggest: form.Among(nodelib.States()),
			Commit: func(text string) {
				var state nodelib.Value
				if text = strings.TrimSpace(text); text != "" {
					state = nodelib.Text(text)
				}
				p.change("Set hint "+name, func(s *model.Settings) { s.Presets[i].Hints = model.WithSetting(s.Presets[i].Hints, name, state) })
			}}
		if field.Text != "" {
			field.Removal, field.RemovalIcon = "Do not give this hint", "close"
		}
		properties = append(properties, field)
	}
	return properties
}
