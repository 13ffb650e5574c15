package engine

import (
	"maps"
	"slices"
)

// Bundle returns the bundle that the program was loaded from. It shares nothing with the program.
//
// For tools.
func (p *Program) Bundle() *Bundle {
	b := &Bundle{Format: BundleFormat, Version: BundleVersion, Actions: p.Actions(), Conditions: p.Conditions(), Presets: p.Presets()}
	b.Trees = make([]Tree, len(p.trees))
	for i, t := range p.trees {
		source := &b.Trees[i]
		*source = Tree{Name: t.name, Stepwise: t.stepwise, Params: cloneParams(t.params), Hints: slices.Clone(t.listed), Root: t.root.written()}
		if t.original != t {
			source.VariantOf = t.original.name
		}
		for _, below := range t.over {
			source.Over = append(source.Over, below.name)
		}
	}
	return b
}

func (d *def) written() *Node {
	n := &Node{ID: d.id, Type: d.typeName, Approximates: d.approximates, Label: d.label, Branch: d.writtenBranch, With: maps.Clone(d.with)}
	if d.weighted {
		weight := d.weight
		n.Weight = &weight
	}
	if d.test != nil {
		n.Condition = d.test.written()
	}
	for _, kid := range d.kids {
		n.Children = append(n.Children, kid.written())
	}
	return n
}
