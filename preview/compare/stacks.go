package compare

import (
	"slices"

	"hebt/model"
)

// HintTrees names the hint trees in a scenario's stacks and presets: those that can be left out or replaced.
func HintTrees(p *model.Project, s *model.Scenario) (names []string) {
	for _, name := range slices.Concat(stacksOf(p, s)...) {
		if t := p.Tree(name); t != nil && t.IsHint() && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// editable copies a scenario deeply enough for the fields of its changes to be set.
func editable(s *model.Scenario) *model.Scenario {
	c := *s
	c.Agents, c.Timeline = slices.Clone(s.Agents), slices.Clone(s.Timeline)
	return &c
}

func changesOf(s *model.Scenario) []*model.Changes {
	all := []*model.Changes{&s.Start}
	for i := range s.Agents {
		all = append(all, &s.Agents[i].Changes)
	}
	for i := range s.Timeline {
		all = append(all, &s.Timeline[i].Changes)
	}
	return all
}

// stacksOf returns every stack that a scenario gives, itself or by a preset. None is empty.
func stacksOf(p *model.Project, s *model.Scenario) (stacks [][]string) {
	for _, c := range changesOf(s) {
		stacks = append(stacks, c.Stack, presetStack(p, c.Preset))
	}
	return slices.DeleteFunc(stacks, func(stack []string) bool { return len(stack) == 0 })
}

func presetStack(p *model.Project, name string) []string {
	for _, preset := range p.Settings().Presets {
		if preset.Name == name && name != "" {
			return preset.Stack
		}
	}
	return nil
}

// restacked returns a side with every stack changed, in its scenario and in its project's presets.
func restacked(side Side, change func([]string) []string) Side {
	side.Scenario = editable(side.Scenario)
	for _, c := range changesOf(side.Scenario) {
		if len(c.Stack) > 0 {
			c.Stack = change(c.Stack)
		}
	}
	side.Project = side.Project.ChangeSettings(func(settings *model.Settings) {
		for i, preset := range settings.Presets {
			if len(preset.Stack) > 0 {
				settings.Presets[i].Stack = change(preset.Stack)
			}
		}
	})
	return side
}
