package analysis

import (
	"fmt"
	"maps"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// hintUses is what one tree does with hints, without its subtrees and its disabled nodes.
type hintUses struct {
	// matters holds the states that a condition can tell, or that move a branch whatever else is sent.
	matters map[string]states
	// outermost holds, for a name on the first or last branches of selectors, those selectors.
	outermost map[string][]*model.Node
	sends     map[string]states
	sendings  []sending
	alone     [1]*hintUses // itself, as a list that need not be made on every check
	// irregular says that some name, even a disabled one, is not its own folded spelling.
	irregular bool
}

type sending struct {
	node  *model.Node
	state states
	channel
}

func (r *run) hintUses(t *model.Tree) *hintUses {
	f := r.facts[t]
	if f.hints != nil {
		return f.hints
	}
	u := &hintUses{matters: make(map[string]states, len(f.exposes.names)), outermost: map[string][]*model.Node{}, sends: map[string]states{},
		irregular: slices.ContainsFunc(f.exposes.names, isIrregular)}
	for _, n := range f.receivers {
		if n.Type != nodelib.Hint {
			u.noteSelector(n)
		} else if state := stateOf(n); state == neutral {
			u.matters[hintOf(n)] = anyState
		} else {
			u.matters[hintOf(n)] |= state
		}
	}
	for _, n := range f.senders {
		u.irregular = u.irregular || isIrregular(hintOf(n.Node))
		if s := (sending{n.Node, stateOf(n.Node), channelOf(n.Node)}); n.SendsHint() && !n.inert && s.hint != "" {
			u.sends[s.hint] |= s.state
			u.sendings = append(u.sendings, s)
		}
	}
	f.hints, u.alone[0] = u, u
	return u
}

func (u *hintUses) noteSelector(selector *model.Node) {
	branches := slices.DeleteFunc(slices.Clone(selector.Children), (*model.Node).IsAbsent)
	for i, n := range branches {
		if n.Branch == "" {
			continue
		}
		var moves states
		if i > 0 && branches[i-1].Branch != n.Branch {
			moves |= positive
		}
		if i+1 < len(branches) && branches[i+1].Branch != n.Branch {
			moves |= negative
		}
		if moves != 0 && selector.Type == nodelib.RandomSelector {
			moves = positive | negative
		}
		if u.matters[n.Branch] |= moves; i == 0 || i == len(branches)-1 {
			u.outermost[n.Branch] = append(u.outermost[n.Branch], selector)
		}
	}
}

// withParts returns some trees and all that they run, each once.
func (r *run) withParts(trees ...*model.Tree) []*model.Tree {
	var all []*model.Tree
	seen := map[*model.Tree]bool{nil: true}
	add := func(_ int, t *model.Tree) {
		if !seen[t] {
			all, seen[t] = append(all, t), true
		}
	}
	for _, t := range trees {
		add(0, t)
	}
	for i := 0; i < len(all); i++ {
		r.running(all[i], add)
	}
	return all
}

// audience is the trees that a hint may reach, and those that send to them, subtrees included.
type audience struct {
	receivers, senders []*hintUses
}

func (r *run) usesOf(trees ...*model.Tree) (uses []*hintUses) {
	if len(trees) == 1 && len(r.facts[trees[0]].subtrees) == 0 {
		return r.hintUses(trees[0]).alone[:]
	}
	for _, t := range r.withParts(trees...) {
		uses = append(uses, r.hintUses(t))
	}
	return uses
}

func (r *run) audienceOf(host *model.Tree, targets []string) audience {
	receivers, senders := make([]*model.Tree, 0, 4), make([]*model.Tree, 0, 4)
	for _, name := range targets {
		if t := r.project.Tree(name); t != nil {
			receivers, senders = append(receivers, t), append(senders, r.over[name]...)
		}
	}
	// A commander's hint goes to the highest level of a member that exposes it.
	if len(host.Over) > 1 || r.roles[host.Name] == commander {
		receivers = append(receivers, senders...)
	}
	return audience{r.usesOf(receivers...), r.usesOf(senders...)}
}

// effects is the verdict on a hint tree's senders, with all that it was drawn from.
type effects struct {
	audience
	own     []*hintUses
	outside map[string]states
	idle    map[*model.Node]string // with the cause and the remedy
}

func (r *run) effectsOf(host *model.Tree, outside map[string]states) *effects {
	everyone, own, f := r.audienceOf(host, host.Over), r.usesOf(host), r.facts[host]
	if e := f.effects; e != nil && slices.Equal(e.receivers, everyone.receivers) && slices.Equal(e.senders, everyone.senders) &&
		slices.Equal(e.own, own) && maps.Equal(e.outside, outside) {
		return e
	}
	f.effects = &effects{everyone, own, outside, map[*model.Node]string{}}
	for _, part := range own {
		for _, s := range part.sendings {
			a := everyone
			if slices.Contains(host.Over, s.to) {
				a = r.audienceOf(host, []string{s.to})
			}
			if why := a.whyIdle(s, own, outside); why != "" {
				f.effects.idle[s.node] = why
			}
		}
	}
	return f.effects
}

// checkEffects warns of senders that change nothing. One in a subtree must be idle in every hint tree that runs it.
func (r *run) checkEffects() {
	outside := r.outsideHints()
	hosts, idle := map[*hintUses]int{}, map[*model.Node][]string{}
	for _, host := range r.trees {
		if !host.IsHint() {
			continue
		}
		e := r.effectsOf(host, outside)
		for _, part := range e.own {
			hosts[part]++
		}
		for n, why := range e.idle {
			below := r.exposedBy(host.Over...)
			if to := channelOf(n).to; to != "" {
				below = r.exposedBy(to)
			}
			// Otherwise there is an error to mend first.
			if !below.partial && below.has[hintOf(n)] {
				idle[n] = append(idle[n], why)
			}
		}
	}
	for i := 0; i < len(r.trees) && len(idle) > 0; i++ {
		t := r.trees[i]
		for _, n := range r.facts[t].senders {
			if why := idle[n.Node]; len(why) > 0 && len(why) == hosts[r.hintUses(t)] {
				r.atNode(t, n).warn("with.state", hintNoEffect, "sending %q as %s changes nothing, because %s", hintOf(n.Node), n.HintState(), why[0])
			}
		}
	}
}

func statesSent(senders []*hintUses, hint string) (sent states) {
	for _, u := range senders {
		sent |= u.sends[hint]
	}
	return sent
}

// whyIdle returns the cause and the remedy, or nothing if the sender may have an effect.
func (a audience) whyIdle(s sending, own []*hintUses, outside map[string]states) string {
	for _, u := range a.receivers {
		if u.matters[s.hint]&s.state != 0 {
			return ""
		}
	}
	sent := func(hint string) states { return statesSent(a.senders, hint) | outside[hint] }
	switch {
	case s.state == anyState:
		return ""
	case s.state == neutral && statesSent(own, s.hint) == neutral:
		return "this tree sends it in no other state, and neutral does not override other trees: choose positive or negative, or remove the node"
	case s.state == neutral || sent(s.hint)&^(s.state|neutral) != 0:
		return "" // It may override the other state.
	}
	named := false
	for _, u := range a.receivers {
		for _, selector := range u.outermost[s.hint] {
			named = true
			if slices.ContainsFunc(selector.Children, func(n *model.Node) bool {
				return n.Branch != s.hint && n.Branch != "" && !n.Disabled && sent(n.Branch)&s.state != 0
			}) {
				return "" // It keeps its place against that branch.
			}
		}
	}
	if !named {
		return "no enabled branch has that name and no condition looks for that state: send the state that is looked for, or enable the branch"
	}
	end := "first"
	if s.state == negative {
		end = "last"
	}
	return fmt.Sprintf("that branch is tried %s already and no condition looks for that state: "+
		"hint another branch, or add the hint to the branch's condition", end)
}

// outsideHints returns the states that presets and scenarios give.
func (r *run) outsideHints() map[string]states {
	given := map[string]states{}
	for _, hints := range outsideHintLists(r.project) {
		for _, hint := range hints {
			given[hint.Name] |= stateNamed(hint.Value.Text)
		}
	}
	return given
}

func outsideHintLists(p *model.Project) (lists [][]nodelib.Setting) {
	for _, preset := range p.Settings().Presets {
		lists = append(lists, preset.Hints)
	}
	for _, s := range p.Scenarios() {
		for _, c := range changesOf(s) {
			lists = append(lists, c.Hints)
		}
	}
	return lists
}
