package model

import (
	"slices"

	"hebt/nodelib"
)

// hintScope works out which trees mean the same hint by one name. Two do if one runs the other or stands over
// it and both name it, or if a scenario or a preset gives it to both with one word.
type hintScope struct {
	project *Project
	names   map[string]bool   // the trees that name it, themselves or in a subtree
	leader  map[string]string // towards the one tree that stands for each group
}

func newHintScope(p *Project, hint string) *hintScope {
	h := &hintScope{project: p, names: map[string]bool{}, leader: map[string]string{}}
	trees := p.Trees()
	own := map[*Tree]bool{}
	for _, t := range trees {
		own[t] = namesHint(t, hint)
	}
	for _, t := range trees {
		for _, part := range p.WithSubtrees(t) {
			if own[part] {
				h.names[t.Name] = true
				h.join(t.Name, part.Name)
			}
		}
	}
	for _, t := range trees {
		if !h.names[t.Name] {
			continue
		}
		below := h.naming(p.allBelow(t))
		if len(below) == 0 && slices.Contains(p.Sent(t), hint) {
			below = t.Over // It is sent in vain, and is still theirs.
		}
		h.join(append([]string{t.Name}, below...)...)
	}
	for _, preset := range p.Settings().Presets {
		if SettingOf(preset.Hints, hint).Given() {
			h.join(h.naming(preset.Stack)...)
		}
	}
	for _, s := range p.Scenarios() {
		h.joinScenario(s, hint)
	}
	return h
}

// namesHint leaves out what a commander addresses to one tree, which is that tree's hint.
func namesHint(t *Tree, hint string) bool {
	for n := range t.All() {
		if n.Branch == hint || (n.Type == nodelib.Hint || n.SendsHint() && n.Get("to").Text == "") && n.Get("name").Text == hint {
			return true
		}
	}
	return false
}

// allBelow returns the trees that t is over, however far down.
func (p *Project) allBelow(t *Tree) []string {
	below := slices.Clone(t.Over)
	for i := 0; i < len(below); i++ {
		if next := p.Tree(below[i]); next != nil {
			for _, name := range next.Over {
				if !slices.Contains(below, name) {
					below = append(below, name)
				}
			}
		}
	}
	return below
}

func (h *hintScope) joinScenario(s *Scenario, hint string) {
	joinIf := func(named bool, agent string) {
		if named {
			h.join(h.naming(h.project.treesRunBy(s, agent))...)
		}
	}
	joinIf(SettingOf(s.Start.Hints, hint).Given(), "")
	for _, m := range s.Timeline {
		joinIf(SettingOf(m.Hints, hint).Given(), m.Agent)
	}
	for _, e := range s.Expect {
		joinIf(e.Hint == hint, e.Agent)
	}
	for _, a := range s.Agents {
		joinIf(SettingOf(a.Hints, hint).Given(), a.Name)
		for _, member := range a.Commands {
			if commanders := h.naming(h.project.treesRunBy(s, a.Name)); len(commanders) > 0 {
				h.join(append(commanders, h.naming(h.project.treesRunBy(s, member))...)...)
			}
		}
	}
}

// treesRunBy returns the trees of every stack that an agent has in a scenario or, for no name, that any has.
func (p *Project) treesRunBy(s *Scenario, agent string) []string {
	var trees []string
	add := func(c Changes, whose string) {
		if agent != "" && whose != "" && whose != agent {
			return
		}
		trees = append(trees, c.Stack...)
		for _, preset := range p.Settings().Presets {
			if preset.Name == c.Preset {
				trees = append(trees, preset.Stack...)
			}
		}
	}
	add(s.Start, "")
	for _, a := range s.Agents {
		add(a.Changes, a.Name)
	}
	for _, m := range s.Timeline {
		add(m.Changes, m.Agent)
	}
	return trees
}

// naming returns those of the trees that name the hint.
func (h *hintScope) naming(trees []string) []string {
	return slices.DeleteFunc(slices.Clone(trees), func(name string) bool { return !h.names[name] })
}

func (h *hintScope) group(tree string) string {
	for h.leader[tree] != "" {
		tree = h.leader[tree]
	}
	return tree
}

func (h *hintScope) join(trees ...string) {
	for _, tree := range trees {
		if a, b := h.group(trees[0]), h.group(tree); a != b {
			h.leader[b] = a
		}
	}
}

// reaches reports whether the name, given to these trees, means the hint of the tree of.
func (h *hintScope) reaches(of string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return h.group(tree) == h.group(of) })
}
