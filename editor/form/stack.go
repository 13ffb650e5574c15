package form

import (
	"slices"
	"strconv"
	"strings"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
)

// Stack has a field for each level of a stack, and an empty one to add the next. Each offers the trees that
// may stand there. Commanded are the trees of the agents that its owner commands, if any.
func Stack(p *model.Project, stack, commanded []string, store func(stack []string)) []Property {
	var properties []Property
	for level := range len(stack) + 1 {
		offered := p.MayFollow(stack[:level])
		if level == 0 {
			if len(commanded) > 0 {
				offered = append(p.MayFollow(commanded), offered...)
			}
			for _, name := range p.TreeNames() { // A commander may get its tree before its members.
				if p.IsCommander(p.Tree(name)) && !slices.Contains(offered, name) {
					offered = append(offered, name)
				}
			}
		}
		field := Property{Key: "stack." + strconv.Itoa(level), Label: "Hint tree", Mode: kit.ChoiceField, Suggest: Among(offered),
			Commit: func(name string) { store(WithName(stack, level, name)) }}
		switch {
		case level < len(stack):
			field.Text, field.Removal, field.RemovalIcon = stack[level], "Take it off the stack", "close"
		case len(offered) == 0 && level > 0:
			continue
		default:
			field.Placeholder = "add one"
		}
		if level == 0 {
			if field.Label = "Base tree"; p.IsCommander(p.Tree(field.Text)) {
				field.Label = "Commander"
			}
		}
		properties = append(properties, field)
	}
	return properties
}

// WithName returns a list with one name set, or added at the end, or for no name removed.
func WithName(names []string, index int, name string) []string {
	before, after := names[:min(index, len(names))], names[min(index+1, len(names)):]
	if strings.TrimSpace(name) == "" {
		return slices.Concat(before, after)
	}
	return slices.Concat(before, []string{name}, after)
}

// Exposed returns the hints that some trees expose, sorted.
func Exposed(p *model.Project, trees []string) []string {
	var names []string
	for _, name := range trees {
		if t := p.Tree(name); t != nil {
			names = append(names, p.Exposed(t)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Hints has, under a heading, a field for each hint that the trees expose and for any other that is given.
func Hints(p *model.Project, trees []string, given []nodelib.Setting, store func(name string, state nodelib.Value)) []Property {
	names := Exposed(p, trees)
	for _, hint := range given {
		names = append(names, hint.Name)
	}
	slices.Sort(names)
	properties := []Property{{Key: "hints", Label: "Hints"}}
	if len(names) == 0 {
		properties[0].Help = "These trees expose no hints. Name a branch of a selector, and it appears here."
	}
	for _, name := range slices.Compact(names) {
		field := Property{Key: "hints." + name, Label: name, Mode: kit.ChoiceField, Text: model.SettingOf(given, name).Text,
			Placeholder: "not given", Colour: look.ColourHint, Suggest: Among(nodelib.States()),
			Commit: func(text string) {
				var state nodelib.Value
				if text = strings.TrimSpace(text); text != "" {
					state = nodelib.Text(text)
				}
				store(name, state)
			}}
		if field.Text != "" {
			field.Removal, field.RemovalIcon = "Do not give this hint", "close"
		}
		properties = append(properties, field)
	}
	return properties
}
