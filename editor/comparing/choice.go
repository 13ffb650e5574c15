package comparing

import (
	"slices"

	"fyne.io/fyne/v2"

	"hebt/engine"
	"hebt/model"
	"hebt/preview/compare"
)

// choice is what a run is compared with: itself without a tree, with another in its place, or under two presets.
type choice struct {
	tree, other      string
	presetA, presetB string
}

func (c choice) title() string {
	switch {
	case c.presetA != "":
		return c.presetA + " and " + c.presetB
	case c.other != "":
		return c.other + " for " + c.tree
	case c.tree != "":
		return "Without " + c.tree
	}
	return "Choose"
}

func (c choice) pair(p *model.Project, s *model.Scenario) (compare.Pair, error) {
	switch {
	case c.presetA != "":
		return compare.Presets(p, s, c.presetA, c.presetB)
	case c.other != "":
		return compare.Replacing(p, s, c.tree, c.other)
	}
	return compare.Without(p, s, c.tree)
}

func (c choice) fits(p *model.Project, s *model.Scenario) bool {
	_, err := c.pair(p, s)
	return err == nil
}

// usualChoice leaves out the top hint tree of the agent that is showing or, if it has none, the run's first.
func usualChoice(p *model.Project, s *model.Scenario, f *engine.Frame) choice {
	trees := compare.HintTrees(p, s)
	if f != nil && len(f.Levels) > 0 && slices.Contains(trees, f.Levels[len(f.Levels)-1].Tree) {
		return choice{tree: f.Levels[len(f.Levels)-1].Tree}
	}
	if len(trees) > 0 {
		return choice{tree: trees[0]}
	}
	return choice{}
}

// choiceMenu lists only what can be played.
func choiceMenu(p *model.Project, s *model.Scenario, now choice, choose func(choice)) (items []*fyne.MenuItem) {
	add := func(to []*fyne.MenuItem, label string, c choice) []*fyne.MenuItem {
		if !c.fits(p, s) {
			return to
		}
		return append(to, &fyne.MenuItem{Label: label, Checked: c == now, Action: func() { choose(c) }})
	}
	nest := func(to []*fyne.MenuItem, label string, inner []*fyne.MenuItem) []*fyne.MenuItem {
		if len(inner) == 0 {
			return to
		}
		return append(to, &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", inner...)})
	}
	for _, tree := range compare.HintTrees(p, s) {
		var others []*fyne.MenuItem
		for _, other := range p.TreeNames() {
			if other != tree {
				others = add(others, other, choice{tree: tree, other: other})
			}
		}
		items = nest(add(items, "Without "+tree, choice{tree: tree}), "In place of "+tree, others)
	}
	var firsts []*fyne.MenuItem
	for _, a := range p.Settings().Presets {
		var seconds []*fyne.MenuItem
		for _, b := range p.Settings().Presets {
			if a.Name != b.Name {
				seconds = add(seconds, b.Name, choice{presetA: a.Name, presetB: b.Name})
			}
		}
		firsts = nest(firsts, a.Name+" and", seconds)
	}
	return nest(items, "Two presets", firsts)
}
