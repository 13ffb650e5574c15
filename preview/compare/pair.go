// Package compare plays one scenario in two set-ups, with the same inputs and the same seed, and tells
// where and how the agents' actions differ.
package compare

import (
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/prose"
)

// Side is one set-up of a scenario. Both sides of a pair have the same agents, in the same order.
type Side struct {
	// Title fits into a sentence: "without disguise".
	Title    string
	Project  *model.Project
	Scenario *model.Scenario
}

// Pair is what is compared.
type Pair struct{ A, B Side }

// Without pairs a scenario with itself minus a hint tree, and those over it, in every stack and preset.
// A commander with no tree left is still made, and does nothing, so that the others' random draws stay the same.
func Without(p *model.Project, s *model.Scenario, tree string) (Pair, error) {
	if err := checkStacked(p, s, tree); err != nil {
		return Pair{}, err
	}
	gone, idle := withThoseOver(p, tree), idleTree(p, tree)
	b := restacked(Side{"without " + tree, p, s}, func(stack []string) []string {
		var kept []string
		for i, name := range stack {
			if t := p.Tree(name); !gone[name] && (i == 0 || t == nil || standsOn(t, kept)) {
				kept = append(kept, name)
			}
		}
		if len(kept) == 0 {
			return []string{idle.Name}
		}
		return kept
	})
	if slices.ContainsFunc(stacksOf(b.Project, b.Scenario), func(stack []string) bool { return stack[0] == idle.Name }) {
		b.Project = b.Project.With(idle)
	}
	return Pair{Side{"with " + tree, p, s}, b}, nil
}

// withThoseOver adds the trees that would have nothing left to send to.
func withThoseOver(p *model.Project, tree string) map[string]bool {
	gone := map[string]bool{tree: true}
	for count := 0; count != len(gone); {
		count = len(gone)
		for _, t := range p.Trees() {
			if t.IsHint() && !slices.ContainsFunc(t.Over, func(below string) bool { return !gone[below] }) {
				gone[t.Name] = true
			}
		}
	}
	return gone
}

func idleTree(p *model.Project, tree string) *model.Tree {
	name := model.Unused("no orders", func(name string) bool { return p.Tree(name) != nil })
	return &model.Tree{Path: p.FreeFile(name, model.TreeSuffix), Name: name, Over: p.Tree(tree).Over,
		Root: &model.Node{ID: "idle", Type: "succeed"}}
}

func standsOn(t *model.Tree, lower []string) bool {
	return slices.ContainsFunc(t.Over, func(below string) bool { return slices.Contains(lower, below) })
}

// Replacing pairs a scenario with itself, with another hint tree in the place of one, in every stack and preset.
func Replacing(p *model.Project, s *model.Scenario, tree, other string) (Pair, error) {
	if err := checkStacked(p, s, tree); err != nil {
		return Pair{}, err
	}
	if err := checkHintTree(p, other); err != nil {
		return Pair{}, err
	}
	for _, stack := range stacksOf(p, s) {
		if why := misfit(p, stack, tree, other); why != "" {
			return Pair{}, fmt.Errorf("%q cannot take the place of %q in %s: %s", other, tree, preview.StackWords(stack), why)
		}
	}
	return Pair{Side{"with " + tree, p, s}, restacked(Side{"with " + other, p, s}, func(stack []string) []string {
		if misfit(p, stack, tree, other) != "" {
			return stack // of a preset that the scenario does not use
		}
		return replaced(stack, tree, other)
	})}, nil
}

func replaced(stack []string, tree, other string) []string {
	stack = slices.Clone(stack)
	if i := slices.Index(stack, tree); i >= 0 {
		stack[i] = other
	}
	return stack
}

// misfit says why a stack cannot take the replacement, and what to do.
func misfit(p *model.Project, stack []string, tree, other string) string {
	at := slices.Index(stack, tree)
	if at < 0 || tree == other {
		return ""
	}
	if slices.Contains(stack, other) {
		return "it is there already: choose another tree, or compare without " + tree
	}
	below := stack[:at]
	if at == 0 {
		below = p.Tree(tree).Over // A commander sends to its members' trees.
	}
	if t := p.Tree(other); !standsOn(t, below) {
		return fmt.Sprintf("it is over %s: choose a tree that is over %s", prose.Listed(t.Over, "and"), prose.Listed(below, "or"))
	}
	changed := replaced(stack, tree, other)
	for i := at + 1; i < len(changed); i++ {
		if t := p.Tree(changed[i]); t != nil && !standsOn(t, changed[:i]) {
			return fmt.Sprintf("%s is over %s, and would have nothing to send to: take it out of the stack first", t.Name, tree)
		}
	}
	return ""
}

func checkHintTree(p *model.Project, tree string) error {
	switch t := p.Tree(tree); {
	case t == nil:
		return fmt.Errorf("there is no tree called %q%s: name one of the project's hint trees", tree, nodelib.DidYouMean(tree, p.TreeNames()))
	case !t.IsHint():
		var over []string
		for _, above := range p.TreesOver(tree) {
			over = append(over, above.Name)
		}
		if len(over) > 0 {
			return fmt.Errorf("%q is a base tree: name a hint tree (did you mean %s?)", tree, prose.Listed(over, "or"))
		}
		return fmt.Errorf("%q is not a hint tree: name one that is over another tree", tree)
	}
	return nil
}

func checkStacked(p *model.Project, s *model.Scenario, tree string) error {
	if err := checkHintTree(p, tree); err != nil {
		return err
	}
	switch stacked := HintTrees(p, s); {
	case len(stacked) == 0:
		return fmt.Errorf("%q is in no stack of this scenario, which has no hint trees: add it to an agent's stack first", tree)
	case !slices.Contains(stacked, tree):
		return fmt.Errorf("%q is in no stack of this scenario (did you mean %s?): name one that is, or add it to an agent's stack", tree, prose.Listed(stacked, "or"))
	}
	return nil
}
