package compare

import (
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/prose"
)

// Presets pairs a scenario under one preset with itself under another. They go to the agents that start on
// the bottom tree of either or, if none does, to all: commanders' presets to commanders, others to the rest.
// Those agents keep theirs throughout: where the timeline would change their stack, it chooses the preset again.
func Presets(p *model.Project, s *model.Scenario, a, b string) (Pair, error) {
	var bottoms []string
	for _, name := range []string{a, b} {
		stack := presetStack(p, name)
		if len(stack) == 0 {
			return Pair{}, unknownPreset(p, name)
		}
		bottoms = append(bottoms, stack[0])
	}
	commanding := func(bottom string) bool { return p.Tree(bottom) != nil && p.Tree(bottom).IsHint() }
	if commanding(bottoms[0]) != commanding(bottoms[1]) {
		return Pair{}, fmt.Errorf("only one of the presets %q and %q is a commander's, so no agent can take both: name two of a kind", a, b)
	}
	var able, alike []string
	for i, agent := range s.Agents {
		if stack := preview.StartingStack(p, s, i); len(stack) > 0 && commanding(stack[0]) == commanding(bottoms[0]) {
			if able = append(able, agent.Name); slices.Contains(bottoms, stack[0]) {
				alike = append(alike, agent.Name)
			}
		}
	}
	if len(alike) > 0 {
		able = alike
	}
	if len(able) == 0 {
		return Pair{}, fmt.Errorf("no agent of this scenario can take the preset %q: add one whose stack starts with %s", a, bottoms[0])
	}
	return Pair{Side{"with preset " + a, p, underPreset(s, a, able)}, Side{"with preset " + b, p, underPreset(s, b, able)}}, nil
}

func unknownPreset(p *model.Project, name string) error {
	var known []string
	for _, preset := range p.Settings().Presets {
		known = append(known, preset.Name)
	}
	switch {
	case len(known) == 0:
		return fmt.Errorf("there is no preset called %q, nor any other: add presets to %s", name, model.SettingsFile)
	case slices.Contains(known, name):
		return fmt.Errorf("the preset %q has no stack: list its trees in %s", name, model.SettingsFile)
	}
	return fmt.Errorf("there is no preset called %q%s: choose %s", name, nodelib.DidYouMean(name, known), prose.Listed(known, "or"))
}

func underPreset(given *model.Scenario, preset string, takers []string) *model.Scenario {
	s := editable(given)
	for i := range s.Agents {
		if a := &s.Agents[i]; slices.Contains(takers, a.Name) {
			a.Stack, a.Preset = nil, preset
		}
	}
	s.Timeline = nil
	for _, m := range given.Timeline {
		if m.Stack == nil && m.Preset == "" {
			s.Timeline = append(s.Timeline, m)
			continue
		}
		for _, a := range s.Agents {
			if own := m; m.Agent == "" || m.Agent == a.Name {
				if own.Agent = a.Name; slices.Contains(takers, a.Name) {
					own.Stack, own.Preset = nil, preset
				}
				s.Timeline = append(s.Timeline, own)
			}
		}
	}
	return s
}
