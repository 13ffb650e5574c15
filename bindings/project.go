package bindings

import (
	"cmp"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// contract is all that a project asks of a game and offers to it, in an order that its files do not decide.
type contract struct {
	entries []*nodelib.Descriptor // the actions, then the conditions
	groups  []nameGroup
}

// nameGroup is the names of one kind that a game passes to the runtime.
type nameGroup struct {
	kind  string // starts an identifier
	what  string
	names []string
}

func contractOf(p *model.Project) contract {
	var c contract
	for _, d := range p.Catalog().All() {
		if !d.Builtin && (d.Kind == nodelib.Action || d.Kind == nodelib.Condition) {
			c.entries = append(c.entries, d)
		}
	}
	slices.SortFunc(c.entries, func(a, b *nodelib.Descriptor) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
	var hints, presets []string
	for _, t := range p.Trees() {
		hints = append(hints, p.Exposed(t)...)
	}
	for _, preset := range p.Settings().Presets {
		presets = append(presets, preset.Name)
	}
	c.groups = []nameGroup{
		{"Hint", "hints that the trees expose", distinct(hints)},
		{"Tree", "trees", distinct(p.TreeNames())},
		{"Preset", "presets", distinct(presets)},
		{"Key", "blackboard keys", distinct(p.BlackboardKeys())},
	}
	return c
}

func distinct(names []string) []string {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(names))), func(name string) bool { return name == "" })
}

// choices returns an enum's values, each once, in the library's order.
func choices(p *nodelib.Param) []string {
	var values []string
	for i, value := range p.Values {
		if slices.Index(p.Values, value) == i {
			values = append(values, value)
		}
	}
	return values
}

func mayBeMissing(p *nodelib.Param) bool { return p.Optional && !p.Default.Given() }

func isAction(d *nodelib.Descriptor) bool { return d.Kind == nodelib.Action }

func kindOf(d *nodelib.Descriptor) string {
	if isAction(d) {
		return "action"
	}
	return "condition"
}
