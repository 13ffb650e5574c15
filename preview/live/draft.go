package live

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hebt/engine"
	"hebt/link/wire"
)

// variantMark is in the name of each variant that a client has made: guard@north.
const variantMark = "@"

// draft is a game's bundle and stacks as a load is to leave them.
type draft struct {
	game       *Game
	old, trees forest
	bundle     engine.Bundle // its trees are still the old ones
	stacks     []wire.Stack
	sent       Sent

	tree     string
	brought  forest // that tree and its subtrees, as the project has them
	compiled *engine.Bundle
}

func newDraft(g *Game) *draft {
	d := &draft{game: g, old: forestOf(g.Bundle), trees: forestOf(g.Bundle), bundle: *g.Bundle}
	d.bundle.Actions, d.bundle.Conditions = slices.Clone(d.bundle.Actions), slices.Clone(d.bundle.Conditions)
	return d
}

// bring picks a tree and its subtrees out of a compiled project. The trees that it is over stay the game's.
func (d *draft) bring(compiled *engine.Bundle, tree string) error {
	all, wanted := forestOf(compiled), map[string]bool{}
	all.reach(wanted, subtreesOf, tree)
	d.tree, d.compiled, d.brought = tree, compiled, forest{}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		t := copied(all[name])
		t.Over = without(t.Over, func(below string) bool { return !d.old.has(below) && !wanted[below] })
		if over := all[name].Over; len(t.Over) == 0 && len(over) > 0 {
			return fmt.Errorf("%s is a hint tree over %s, which the game does not have: run %s in the game first, or put %s over one of the game's trees",
				name, strings.Join(over, " and "), over[0], name)
		}
		d.brought[name] = t
	}
	return nil
}

// binds reports whether the game has code for an action or a condition. One that has not told is given the benefit of the doubt.
func (g *Game) binds(name string, isCondition bool) bool {
	if g.library == nil || len(g.library.Actions)+len(g.library.Conditions) == 0 {
		return true
	}
	return signatureIndex(*signaturesOf(&engine.Bundle{Actions: g.library.Actions, Conditions: g.library.Conditions}, isCondition), name) >= 0
}

// declare adds the actions and conditions that the brought trees use. Unless it is for all, a default that has changed
// goes into their nodes, so that other trees keep the one that they have.
func (d *draft) declare(forAll bool) (err error) {
	for _, name := range slices.Sorted(maps.Keys(d.brought)) {
		walk(d.brought[name].Root, func(n *engine.Node, inCondition bool) {
			ours, games := *signaturesOf(d.compiled, inCondition), signaturesOf(&d.bundle, inCondition)
			i, at := signatureIndex(ours, n.Type), signatureIndex(*games, n.Type)
			switch {
			case i < 0:
			case at < 0 && !d.game.binds(n.Type, inCondition):
				err = fmt.Errorf("%s uses %s, which the game cannot do yet: ask its programmer to add it, or disable that node for now", name, n.Type)
			case at < 0:
				*games = append(*games, ours[i])
			case paramWords(ours[i]) != paramWords((*games)[at]):
				err = fmt.Errorf("%s uses %s%s, but the game has %s%s: make the library agree with the game's, or build the game anew",
					name, n.Type, paramWords(ours[i]), n.Type, paramWords((*games)[at]))
			case forAll:
				(*games)[at] = merged(ours[i], (*games)[at])
			default:
				spellDefaults(n, ours[i], (*games)[at])
			}
		}, false)
	}
	return err
}

func paramWords(s engine.Signature) string {
	var words []string
	for _, p := range s.Params {
		words = append(words, p.Name+" "+string(p.Type))
	}
	return "(" + strings.Join(words, ", ") + ")"
}

// merged takes the project's defaults, and keeps what the game's other trees may rely on.
func merged(ours, games engine.Signature) engine.Signature {
	games.Params = slices.Clone(games.Params)
	for i, p := range ours.Params {
		if !p.Default.IsZero() {
			games.Params[i].Default = p.Default
		}
		games.Params[i].Optional = games.Params[i].Optional || p.Optional
	}
	return games
}

func spellDefaults(n *engine.Node, ours, games engine.Signature) {
	for i, p := range ours.Params {
		if _, given := n.With[p.Name]; !given && !p.Default.IsZero() && p.Default != games.Params[i].Default {
			if n.With == nil {
				n.With = map[string]engine.Value{}
			}
			n.With[p.Name] = escaped(p.Default)
		}
	}
}

// escaped spells a literal as a file does, where $ starts a reference.
func escaped(v engine.Value) engine.Value {
	if strings.HasPrefix(v.Text(), "$") {
		return engine.Text("$" + v.Text())
	}
	return v
}

// inPlace gives the tree, and each variant of it, the brought content.
func (d *draft) inPlace() error {
	if err := d.declare(true); err != nil {
		return err
	}
	maps.Copy(d.trees, d.brought)
	for name, t := range d.old {
		if t.VariantOf == d.tree {
			variant := d.brought[d.tree]
			variant.Name, variant.VariantOf = name, d.tree
			d.trees[name] = variant
		}
	}
	same := sameJSON(d.bundle, d.game.Bundle)
	if !same || !maps.EqualFunc(d.trees, d.old, alike) {
		d.sent.Changed = d.game.Running(d.tree)
	}
	return nil
}

func (d *draft) forAll() error {
	if err := d.inPlace(); err != nil {
		return err
	}
	d.sent.Changed = d.game.Running(d.tree)
	plain := d.collapse()
	for _, a := range d.game.Agents {
		if len(d.sent.Changed) == 0 && d.trees.takes(a.Stack, d.tree, d.trees[d.tree].Over) {
			d.setStack(a, append(slices.Clip(a.Stack), d.tree))
			d.sent.Pushed = append(d.sent.Pushed, a.ID)
		} else {
			d.setStack(a, mapped(a.Stack, plain))
		}
	}
	return nil
}

// collapse returns what stands for each tree once the variants that no longer differ from their trees are given up.
func (d *draft) collapse() func(string) string {
	known, affected := map[string]string{}, d.old.runs(d.tree)
	var plain func(string) string
	plain = func(name string) string {
		if known[name] == "" {
			known[name] = name
			if t := d.trees[name]; t.VariantOf != "" && affected(name) {
				if d.trees[name] = relinked(t, plain); alike(d.trees[name], d.trees[t.VariantOf]) {
					known[name] = t.VariantOf
				}
			}
		}
		return known[name]
	}
	return plain
}

func mapped(names []string, other func(string) string) (others []string) {
	for _, name := range names {
		others = append(others, other(name))
	}
	return others
}

func (d *draft) setStack(a wire.Agent, stack []string) {
	if slices.Equal(a.Stack, stack) {
		return
	}
	i := slices.IndexFunc(d.stacks, func(s wire.Stack) bool { return slices.Equal(s.Stack, stack) })
	if i < 0 {
		i, d.stacks = len(d.stacks), append(d.stacks, wire.Stack{Stack: stack})
	}
	d.stacks[i].Agents = append(d.stacks[i].Agents, a.ID)
}

// finish returns the bundle without the variants that nobody uses, and whether the game needs to hear of it.
func (d *draft) finish() (*engine.Bundle, bool) {
	used := map[string]bool{}
	for name, t := range d.trees {
		if t.VariantOf == "" || !strings.Contains(name, variantMark) {
			d.trees.reach(used, mentions, name)
		}
	}
	for _, a := range d.game.Agents {
		d.trees.reach(used, mentions, a.Stack...)
	}
	for _, s := range d.stacks {
		d.trees.reach(used, mentions, s.Stack...)
	}
	for _, p := range d.bundle.Presets {
		d.trees.reach(used, mentions, p.Stack...)
	}
	maps.DeleteFunc(d.trees, func(name string, _ engine.Tree) bool { return !used[name] })
	changed := len(d.stacks) > 0 || !sameJSON(d.bundle, d.game.Bundle) || !maps.EqualFunc(d.trees, d.old, alike)
	b := d.bundle
	b.Trees = slices.SortedFunc(maps.Values(d.trees), func(a, b engine.Tree) int { return strings.Compare(a.Name, b.Name) })
	for _, signatures := range [][]engine.Signature{b.Actions, b.Conditions} {
		slices.SortFunc(signatures, func(a, b engine.Signature) int { return strings.Compare(a.Name, b.Name) })
	}
	return &b, changed
}
