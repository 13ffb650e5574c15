package engine

import (
	"maps"
	"slices"
	"sync"
)

// Program is a loaded bundle, ready to run. It never changes, and any number of worlds may share it.
type Program struct {
	trees      []*tree
	byName     map[string]*tree
	actions    []Signature
	conditions []Signature
	presets    []*Preset
	hints      numbering // those that any tree exposes
	keys       numbering // the blackboard keys that any tree names
}

// Trees returns the names of the trees, in the bundle's order.
func (p *Program) Trees() []string {
	names := make([]string, len(p.trees))
	for i, t := range p.trees {
		names[i] = t.name
	}
	return names
}

// Actions returns the actions that the game must bind.
func (p *Program) Actions() []Signature { return cloneSignatures(p.actions) }

// Conditions returns the conditions that the game must bind.
func (p *Program) Conditions() []Signature { return cloneSignatures(p.conditions) }

// Presets returns the presets, in the bundle's order.
func (p *Program) Presets() []Preset {
	var presets []Preset
	for _, own := range p.presets {
		presets = append(presets, *clonePreset(*own))
	}
	return presets
}

// Hints returns the names that any tree exposes, sorted.
func (p *Program) Hints() []string { return slices.Sorted(slices.Values(p.hints.names)) }

// Table returns the table of the named tree, or nil.
func (p *Program) Table(tree string) *Table {
	if t := p.byName[tree]; t != nil {
		return t.describe()
	}
	return nil
}

// Tables returns the table of every tree, each at its Index.
func (p *Program) Tables() []*Table {
	tables := make([]*Table, len(p.trees))
	for i, t := range p.trees {
		tables[i] = t.describe()
	}
	return tables
}

func cloneSignatures(signatures []Signature) []Signature {
	signatures = slices.Clone(signatures)
	for i := range signatures {
		signatures[i].Params = cloneParams(signatures[i].Params)
	}
	return signatures
}

func cloneParams(params []Param) []Param {
	params = slices.Clone(params)
	for i := range params {
		params[i].Values = slices.Clone(params[i].Values)
	}
	return params
}

func clonePreset(p Preset) *Preset {
	return &Preset{Name: p.Name, Stack: slices.Clone(p.Stack), Hints: maps.Clone(p.Hints)}
}

// numbering gives names small numbers, so that a tick indexes arrays and looks nothing up.
type numbering struct {
	names   []string
	numbers map[string]int32
}

func (n *numbering) number(name string) int32 {
	i, ok := n.numbers[name]
	if !ok {
		if n.numbers == nil {
			n.numbers = map[string]int32{}
		}
		i = int32(len(n.names))
		n.numbers[name] = i
		n.names = append(n.names, name)
	}
	return i
}

// tree is a tree as written (root), and as it runs when it is a level (nodes).
type tree struct {
	name     string
	index    uint16
	original *tree // the tree that it is a variant of, or else itself
	over     []*tree
	stepwise bool
	params   []Param
	listed   []string // the bundle's Tree.Hints
	root     *def

	nodes   []node
	exposed []exposedHint    // sorted by name
	exposes map[string]int32 // a name's index in exposed
	outlets []outlet
	sends   map[address]int32 // an index in outlets
	// What a level needs: words, argument values, and the action of each state.
	words, args int32
	states      []int32
	// The root's routes: for any hints, and for none.
	route, neutralRoute entries

	described sync.Once
	table     *Table
	hashed    sync.Once
	hash      string
}

type exposedHint struct {
	name   string
	number int32
}

// address is what states are kept by: a hint's name, and the tree that it is sent to, if any.
type address struct {
	name string
	to   *tree
}

// outlet is a hint that a tree sends. Outlet i's recorded state is in a level's word i.
type outlet struct {
	address
	holders []*node // the hold_hint nodes, in stored order
}

// node is one use of a written node in one tree.
//
// A level does not store which nodes are running: each running node's words say
// which of its children are. So children that never run together share their
// words, a level is as small as its widest active path, and a halt walks only that path.
type node struct {
	op      op
	dynamic bool  // it has $ values, which every tick resolves into the level's args
	hinted  bool  // it is a selector with a named branch
	index   int32 // in the tree's nodes and its Table
	slot    int32 // the first of the words that it owns while it runs
	memory  int32 // the word that outlasts its runs; for an action, its index in the level's states
	target  int32 // the action, condition, blackboard key, exposed hint or outlet that it names
	branch  int32 // the exposed hint that moves it, or None
	argsAt  int32 // where a dynamic node's arguments are in the level's args

	children  []*node
	condition *node
	values    []Value    // the arguments, unless dynamic
	arguments []argument // if dynamic
	def       *def
	route     *entries // if routes leave its parent to tick
}
