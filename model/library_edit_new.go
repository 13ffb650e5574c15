package model

import (
	"slices"
	"strconv"
	"strings"

	"hebt/nodelib"
	"hebt/prose"
)

// NewEntry makes a library entry from what a designer typed. Several words become its label, and are run
// together for its name: "range attack" is RangeAttack.
func NewEntry(kind nodelib.Kind, typed string) *nodelib.Descriptor {
	words := strings.Fields(typed)
	if len(words) < 2 {
		return entryNamed(kind, strings.TrimSpace(typed))
	}
	d := entryNamed(kind, "")
	d.Label = prose.Capitalised(strings.Join(words, " "))
	for _, word := range words {
		d.Name += prose.Capitalised(word)
	}
	return d
}

func entryNamed(kind nodelib.Kind, name string) *nodelib.Descriptor {
	d := &nodelib.Descriptor{Name: name, Kind: kind}
	if kind == nodelib.Action {
		d.Levels = nodelib.BaseOnly
	}
	return d
}

// Unused returns stem, or else stem with the first number from 2 that is not taken.
func Unused(stem string, taken func(string) bool) string {
	name := stem
	for n := 2; taken(name); n++ {
		name = stem + strconv.Itoa(n)
	}
	return name
}

// NewOffers returns the entries that could be made from a search in a tree or in one of its conditions.
// Their types are in no library until they are declared.
func (p *Project) NewOffers(t *Tree, inCondition bool, typed string) []Offer {
	var offers []Offer
	offer := func(kind nodelib.Kind, noun string) {
		if d := NewEntry(kind, typed); p.CheckEntryName(d.Name, kind) == nil {
			offers = append(offers, Offer{Title: "New " + noun + " ‘" + d.Name + "’", Type: d,
				Doc: "Adds this " + noun + " to the project's library, and places it here."})
		}
	}
	if !inCondition && !t.IsHint() {
		offer(nodelib.Action, "action")
	}
	offer(nodelib.Condition, "condition")
	return offers
}

// InferEntry describes a type that no library has, from all the project's nodes of that type.
// It returns nil if there can be no such entry.
func (p *Project) InferEntry(nodeType string, inCondition bool) *nodelib.Descriptor {
	kind := nodelib.Action
	if inCondition {
		kind = nodelib.Condition
	}
	if p.CheckEntryName(nodeType, kind) != nil {
		return nil
	}
	var nodes []*Node
	var children int
	var inHintTree bool
	for _, t := range p.Trees() {
		for n := range t.All() {
			if n.Type == nodeType && t.Find(n.ID).InCondition() == inCondition {
				nodes, children, inHintTree = append(nodes, n), max(children, len(n.Children)), inHintTree || t.IsHint()
			}
		}
	}
	switch {
	case inCondition:
	case children == 1:
		kind = nodelib.Decorator
	case children > 1:
		kind = nodelib.Composite
	}
	d := entryNamed(kind, nodeType)
	if inHintTree {
		d.Levels = nodelib.AllLevels
	}
	for _, n := range nodes {
		for _, s := range n.With {
			if d.Param(s.Name) == nil {
				d.Params = append(d.Params, inferParam(s.Name, nodes))
			}
		}
	}
	return d
}

func inferParam(name string, nodes []*Node) nodelib.Param {
	types := map[nodelib.ValueKind]nodelib.ParamType{nodelib.BoolValue: nodelib.TypeBool, nodelib.NumberValue: nodelib.TypeFloat,
		nodelib.TextValue: nodelib.TypeString}
	param := nodelib.Param{Name: name, Type: nodelib.TypeAny}
	var seen []nodelib.ParamType
	for _, n := range nodes {
		v := n.Get(name)
		if _, refers := v.Reference(); !v.Given() {
			param.Optional = true
		} else if !refers {
			seen = append(seen, types[v.Kind])
		}
	}
	if seen = slices.Compact(seen); len(seen) == 1 && seen[0] != "" {
		param.Type = seen[0]
	}
	return param
}

// CompleteKey offers the blackboard's keys, declared or only used.
func (p *Project) CompleteKey(typed string) []string { return Matching(p.keysInUse(), typed) }
