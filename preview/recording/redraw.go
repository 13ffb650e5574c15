package recording

import (
	"maps"
	"slices"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// place is a node of a table.
type place struct {
	table *engine.Table
	node  int32
}

func (p place) info() *engine.NodeInfo { return &p.table.Nodes[p.node] }

// children leaves out a subtree node's, which is another tree's root.
func (p place) children() (children []place) {
	for _, child := range p.info().Children {
		if p.table.Nodes[child].Via != p.node {
			children = append(children, place{p.table, child})
		}
	}
	return children
}

// written returns the children as the tree has them, without the nodes that a pattern puts in between.
func (p place) written(inPattern bool) (children []place) {
	for _, child := range p.children() {
		if inPattern && child.info().ID == "" {
			children = append(children, child.written(true)...)
		} else {
			children = append(children, child)
		}
	}
	return children
}

func (p place) tree(file string, over []string) *model.Tree {
	return &model.Tree{Path: file, Name: p.info().Tree, Over: over, Root: p.draw(map[model.ID]bool{})}
}

func (p place) draw(used map[model.ID]bool) *model.Node {
	info := p.info()
	n := &model.Node{ID: model.ID(info.ID), Type: info.Type, Label: info.Label, Branch: info.Branch}
	if n.ID == "" || used[n.ID] {
		n.ID = model.NewID()
	}
	used[n.ID] = true
	for _, name := range slices.Sorted(maps.Keys(info.With)) {
		n.With = append(n.With, nodelib.Setting{Name: name, Value: compile.Written(info.With[name])})
	}
	if info.Condition != engine.None {
		n.Condition = place{p.table, info.Condition}.draw(used)
	}
	for _, child := range p.children() {
		n.Children = append(n.Children, child.draw(used))
	}
	return n
}

// missingTypes makes a library of the game's actions and conditions that ran and that the project lacks. It may be nil.
func missingTypes(p *model.Project, tables []*engine.Table) *model.Library {
	library := &model.Library{Path: "recorded/recorded" + model.LibrarySuffix, Library: nodelib.Library{Name: "recorded"}}
	kinds := map[engine.Role]nodelib.Kind{engine.RoleAction: nodelib.Action, engine.RoleCondition: nodelib.Condition}
	made := map[[2]string]*nodelib.Descriptor{}
	for _, t := range tables {
		for _, n := range t.Nodes {
			kind, games := kinds[n.Role]
			key := [2]string{string(n.Role), n.Type}
			if !games || p.Catalog().Lookup(n.Type, kind == nodelib.Condition) != nil {
				continue
			}
			d := made[key]
			if d == nil {
				d = &nodelib.Descriptor{Name: n.Type, Kind: kind}
				made[key], library.Entries = d, append(library.Entries, d)
			}
			for _, name := range slices.Sorted(maps.Keys(n.With)) {
				if d.Param(name) == nil {
					d.Params = append(d.Params, nodelib.Param{Name: name, Type: nodelib.TypeAny, Optional: true})
				}
			}
		}
	}
	if len(library.Entries) == 0 {
		return nil
	}
	return library
}
