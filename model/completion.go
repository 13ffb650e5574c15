package model

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

// CompleteValue offers whole values for a parameter of a node of t, or of a part of one of its conditions.
func (p *Project) CompleteValue(t *Tree, n *Node, param *nodelib.Param, typed string) []string {
	return Matching(p.valuesFor(t, n, param, typed), typed)
}

// CompleteBranch offers names for a branch: the hints that the tree exposes already, and those that are
// sent to it.
func (p *Project) CompleteBranch(t *Tree, typed string) []string {
	return Matching(p.ownHints(t), typed)
}

// Matching returns the names that hold what was typed, in any letter case: an exact one first, then those
// that start with it.
func Matching(names []string, typed string) []string {
	wanted := folded(typed)
	var exact, starting, holding []string
	for _, name := range names {
		switch at := strings.Index(folded(name), wanted); {
		case name == typed:
			exact = append(exact, name)
		case at == 0:
			starting = append(starting, name)
		case at > 0:
			holding = append(holding, name)
		}
	}
	return slices.Concat(exact, starting, holding)
}

func (p *Project) valuesFor(t *Tree, n *Node, param *nodelib.Param, typed string) []string {
	switch {
	case param.Names == nodelib.NamesHint && n.SendsHint():
		if to := p.Tree(n.Get("to").Text); to != nil {
			return p.Exposed(to)
		}
		return p.Sendable(t)
	case param.Names == nodelib.NamesHint:
		return p.ownHints(t)
	case param.Names == nodelib.NamesTree && n.SendsHint():
		return t.Over
	case param.Names == nodelib.NamesTree:
		var names []string
		for _, o := range p.subtreeOffers(t) {
			names = append(names, o.Title)
		}
		return names
	case param.Names == nodelib.NamesKey:
		return p.keysInUse()
	case strings.HasPrefix(typed, "$"):
		return p.references(t)
	case param.Type == nodelib.TypeBool, param.Type == nodelib.TypeAny:
		return []string{"true", "false"}
	}
	return param.Values
}

func (p *Project) ownHints(t *Tree) []string {
	var all nameSet
	for _, name := range slices.Concat(p.Exposed(t), sortedKeys(p.Senders(t))) {
		all.add(name)
	}
	return all.list
}

// references returns each $name that can stand for a value in t: its parameters, then the blackboard's keys.
func (p *Project) references(t *Tree) []string {
	var all nameSet
	for _, param := range t.Params {
		all.add("$" + param.Name)
	}
	for _, key := range p.keysInUse() {
		all.add("$" + key)
	}
	return all.list
}

// keysInUse returns the blackboard's declared keys and then, sorted, the others that trees and scenarios use.
func (p *Project) keysInUse() []string {
	used := map[string]bool{}
	for _, t := range p.Trees() {
		p.noteKeys(t, used)
	}
	for _, s := range p.Scenarios() {
		settings := slices.Clone(s.Start.Blackboard)
		for _, agent := range s.Agents {
			settings = append(settings, agent.Blackboard...)
		}
		for _, moment := range s.Timeline {
			settings = append(settings, moment.Blackboard...)
		}
		for _, setting := range settings {
			used[setting.Name] = true
		}
	}
	var all nameSet
	for _, key := range p.Catalog().Keys() {
		all.add(key.Name)
	}
	for _, key := range sortedKeys(used) {
		all.add(key)
	}
	return all.list
}

func (p *Project) noteKeys(t *Tree, used map[string]bool) {
	for n := range t.All() {
		for _, s := range n.With {
			var names nodelib.Names
			if d := p.Catalog().Builtin(n.Type); d != nil && d.Param(s.Name) != nil {
				names = d.Param(s.Name).Names
			}
			switch name, refers := s.Value.Reference(); {
			case names == nodelib.NamesKey:
				used[s.Value.Text] = true
			case names == nodelib.NamesNothing && refers && nodelib.FindParam(t.Params, name) == nil:
				used[name] = true
			}
		}
	}
}
