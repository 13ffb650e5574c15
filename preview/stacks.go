package preview

import (
	"slices"

	"hebt/model"
)

// Trees returns every tree that a scenario may run, subtrees included, each once.
func Trees(p *model.Project, s *model.Scenario) []*model.Tree {
	var trees []*model.Tree
	for _, name := range stackedTrees(p, s) {
		if t := p.Tree(name); t != nil {
			for _, part := range p.WithSubtrees(t) {
				if !slices.Contains(trees, part) {
					trees = append(trees, part)
				}
			}
		}
	}
	return trees
}

// stackedTrees names the trees in any of a scenario's stacks and presets.
func stackedTrees(p *model.Project, s *model.Scenario) []string {
	var names []string
	add := func(c model.Changes) {
		stack := c.Stack
		if preset := findPreset(p, c.Preset); preset != nil {
			stack = slices.Concat(stack, preset.Stack)
		}
		for _, name := range stack {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	add(s.Start)
	for _, a := range s.Agents {
		add(a.Changes)
	}
	for _, m := range s.Timeline {
		add(m.Changes)
	}
	return names
}

// StartingStack returns the trees with which the scenario's agent of that index is made, base first.
func StartingStack(p *model.Project, s *model.Scenario, agent int) []string {
	for _, c := range []model.Changes{s.Agents[agent].Changes, s.Start} {
		if len(c.Stack) > 0 {
			return c.Stack
		}
		if preset := findPreset(p, c.Preset); preset != nil {
			return preset.Stack
		}
	}
	return nil
}

func findPreset(p *model.Project, name string) *model.Preset {
	presets := p.Settings().Presets
	if i := slices.IndexFunc(presets, func(preset model.Preset) bool { return preset.Name == name }); i >= 0 && name != "" {
		return &presets[i]
	}
	return nil
}
