package luafile

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/serialize/exchange"
)

// CouldBeOver lists the known trees that expose all the hints which a script's first tree sends.
// It is empty if that is no hint tree, or cannot be read.
func CouldBeOver(source exchange.Source) []string {
	_, behaviours, err := parseSource(context.Background(), source)
	if err != nil || !behaviours[0].hinting {
		return nil
	}
	return exposing(source.Known, behaviours[0].sends, cmp.Or(behaviours[0].head.text("name"), exchange.NameOf(source.Path)))
}

func containsAll(names, wanted []string) bool {
	has := make(map[string]bool, len(names))
	for _, name := range names {
		has[name] = true
	}
	return !slices.ContainsFunc(wanted, func(name string) bool { return !has[name] })
}

// exposing lists the trees that expose all these hints. One that another of them runs as a subtree does not count.
func exposing(p *model.Project, hints []string, except string) (names []string) {
	run := map[string]bool{}
	for _, t := range p.Trees() {
		if t.Name != except && containsAll(p.Exposed(t), hints) {
			names = append(names, t.Name)
			for _, sub := range t.Subtrees() {
				run[sub] = true
			}
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(names, func(name string) bool { return run[name] })
}

// pushed is a tree that a script has put on the stack.
type pushed struct {
	name    string
	exposes []string
}

// over returns the trees that a behaviour is over, given what the user said and the script's earlier trees.
func (b *builder) over(of *behaviour, name, said string, stack []pushed) ([]string, error) {
	remarked := textsOf(of.head.list("over"))
	hints := slices.Compact(slices.Sorted(slices.Values(of.sends)))
	switch {
	case remarked == nil && !of.hinting:
		return nil, nil
	case said != "" && len(stack) == 0:
		return []string{said}, nil
	case remarked != nil:
		return remarked, nil
	case len(stack) > 0:
		// A stack is never this high, and a script of many behaviours must not take quadratic time.
		const reach = 64
		for _, below := range slices.Backward(stack[max(len(stack)-reach, 0):]) {
			if containsAll(below.exposes, hints) {
				return []string{below.name}, nil
			}
		}
		return []string{stack[len(stack)-1].name}, nil
	}
	candidates := exposing(b.project, hints, name)
	if len(candidates) == 1 {
		b.note(of.pos, "%q is taken to be over %q, the one tree that exposes its hints", name, candidates[0])
		return candidates, nil
	}
	why := "no tree here exposes all its hints (%s): import its base tree first, or name that with --over TREE"
	if len(candidates) > 0 {
		why, hints = "it could be over any of %s: name one with --over TREE", candidates
	}
	message := fmt.Sprintf("%q is a hint tree, and "+why, name, strings.Join(hints, ", "))
	return nil, &refusal{of.pos, "import-over-needed", message}
}

// exposedBy adds the hints that an item exposes.
func exposedBy(it *item, hints []string) []string {
	if it == nil {
		return hints
	}
	if it.branch != "" {
		hints = append(hints, it.branch)
	}
	if takesState(it.entry) && it.entry.Kind.InCondition() {
		hints = append(hints, as[string](it.args[0]))
	}
	hints = exposedBy(it.condition, hints)
	for _, child := range it.children {
		hints = exposedBy(child, hints)
	}
	return hints
}
