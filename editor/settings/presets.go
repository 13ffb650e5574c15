package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/editor/form"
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
				return append([]form.Property{name}, p.stackAndHints(i)...)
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

func (p *Page) stackAndHints(i int) []form.Property {
	project, preset := p.ws.Project(), p.settings().Presets[i]
	stack := form.Stack(project, preset.Stack, nil, func(stack []string) {
		p.change("Change stack", func(s *model.Settings) { s.Presets[i].Stack = stack })
	})
	hints := form.Hints(project, preset.Stack, preset.Hints, func(name string, state nodelib.Value) {
		p.change("Set hint "+name, func(s *model.Settings) { s.Presets[i].Hints = model.WithSetting(s.Presets[i].Hints, name, state) })
	})
	return slices.Concat([]form.Property{{Key: "stack", Label: "Stack"}}, stack, hints)
}
