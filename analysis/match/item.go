package match

import (
	"hash/fnv"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// item is a node with what matching needs to know of it.
type item struct {
	node        *model.Node
	parent      *item
	beneath     []*item // its condition and loose parts, then its children
	scope       int     // how many of those are not children
	index       int     // in its parent's beneath
	depth       int
	inCondition bool
	written     bool // its id was not derived from its place

	// Hashes: of what sort of node it is, of its own fields, and of those with all beneath it.
	kind, content, whole uint64

	mate     *item
	sure     bool  // ids chose the mate
	namesake *item // has the same id, written on one side only, as after a first save
}

// key gives equal numbers to items that may be one node, and 0 to an item that it knows nothing of.
type key func(*item) uint64

func whole(it *item) uint64 { return it.whole }

func name(it *item) uint64 {
	if it.node.Branch == "" && it.node.Label == "" {
		return 0
	}
	return mix(it.kind, hash(it.node.Branch, it.node.Label))
}

func savedID(it *item) uint64 {
	if it.namesake == nil {
		return 0
	}
	return mix(it.kind, hash(string(it.node.ID)))
}

func leafContent(it *item) uint64 {
	if len(it.node.Children) > 0 {
		return 0
	}
	return it.content
}

func leafKind(it *item) uint64 {
	if len(it.node.Children) > 0 {
		return 0
	}
	return it.kind
}

func kind(it *item) uint64 { return it.kind }

// flatten lists an item for the tree itself, then one for each node, parents first.
func flatten(t *model.Tree) []*item {
	items := make([]*item, 0, t.Size()+1)
	var add func(it *item) *item
	add = func(it *item) *item {
		items = append(items, it)
		n := it.node
		it.describe()
		hold := func(held *model.Node, slot model.Slot) {
			inCondition := it.inCondition || slot != model.AsChild && it.parent != nil
			x := add(&item{node: held, parent: it, index: len(it.beneath), depth: it.depth + 1, inCondition: inCondition})
			it.beneath, it.whole = append(it.beneath, x), mix(mix(it.whole, uint64(slot)), x.whole)
		}
		if n.Condition != nil {
			hold(n.Condition, model.AsRoot)
		}
		for _, loose := range n.Loose {
			hold(loose, model.AsLoose)
		}
		it.scope = len(it.beneath)
		for _, child := range n.Children {
			hold(child, model.AsChild)
		}
		return it
	}
	add(&item{node: &model.Node{Condition: t.Root, Loose: t.Loose}})
	return items
}

func (it *item) describe() {
	n := it.node
	it.written = n.ClashingID == "" &&
		(n.Origin == nil || slices.ContainsFunc(n.Origin.Keys, func(k nodelib.KeyPos) bool { return k.Key == "id" }))
	it.kind = hash(strings.ToLower(n.Type))
	if it.inCondition {
		it.kind++
	}
	var values uint64 // Sums, since the order of parameters means nothing.
	for _, s := range n.With {
		value := hash(s.Name, spelling(s.Value))
		if values += value; s.Name == "name" || s.Name == "tree" || s.Name == "key" { // These say which node it is.
			it.kind += value
		}
	}
	if n.Disabled {
		values++
	}
	it.content = mix(mix(it.kind, values), hash(n.Branch, n.Label, n.Note, spelling(n.Weight), spelling(n.Success), n.Foreign))
	it.whole = it.content
}

// spelling is the same for 1 and 1.0.
func spelling(v nodelib.Value) string {
	if n, ok := v.AsNumber(); ok {
		return nodelib.Number(n).Text
	}
	return v.Text
}

func hash(parts ...string) uint64 {
	h := fnv.New64a()
	for _, part := range parts {
		_, _ = h.Write(append([]byte(part), 0)) // It cannot fail.
	}
	return h.Sum64()
}

func mix(a, b uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	a = (a^a>>31)*odd + b
	return (a ^ a>>29) * odd
}
