package model

import (
	"fmt"
	"slices"
)

// MayFollow returns the trees that can come next in a stack, sorted. For an empty one they are the base
// trees, with those that are only used as subtrees last.
func (p *Project) MayFollow(stack []string) []string {
	used := map[string]bool{}
	for _, t := range p.Trees() {
		for _, name := range t.Subtrees() {
			used[name] = true
		}
	}
	var names, subtrees []string
	for _, name := range p.TreeNames() {
		t := p.Tree(name)
		isOver := slices.ContainsFunc(t.Over, func(below string) bool { return slices.Contains(stack, below) })
		switch fits := isOver && !slices.Contains(stack, name) || len(stack) == 0 && !t.IsHint(); {
		case fits && used[name]:
			subtrees = append(subtrees, name)
		case fits:
			names = append(names, name)
		}
	}
	return append(names, subtrees...)
}

// FreePresetName returns the name or, if a preset has it, the name with a number.
func (s *Settings) FreePresetName(name string) string {
	free := name
	for n := 2; slices.ContainsFunc(s.Presets, func(p Preset) bool { return p.Name == free }); n++ {
		free = fmt.Sprintf("%s %d", name, n)
	}
	return free
}

// RenamePreset renames a preset, in the scenarios that use it too.
func (p *Project) RenamePreset(from, to string) *Project {
	for _, old := range p.Scenarios() {
		s, used := *old, false
		s.Agents, s.Timeline = slices.Clone(s.Agents), slices.Clone(s.Timeline)
		rename := func(c *Changes) {
			if c.Preset == from && from != "" {
				c.Preset, used = to, true
			}
		}
		rename(&s.Start)
		for i := range s.Agents {
			rename(&s.Agents[i].Changes)
		}
		for i := range s.Timeline {
			rename(&s.Timeline[i].Changes)
		}
		if used {
			p = p.With(&s)
		}
	}
	return p.ChangeSettings(func(s *Settings) {
		if i := slices.IndexFunc(s.Presets, func(p Preset) bool { return p.Name == from }); i >= 0 {
			s.Presets[i].Name = to
		}
	})
}
