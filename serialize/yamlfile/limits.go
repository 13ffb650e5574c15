package yamlfile

import (
	"bytes"

	"gopkg.in/yaml.v3"

	"hebt/nodelib"
)

const (
	maxNesting = 500 // levels of nodes
	maxNodes   = 1_000_000
	// A level of nodes is a list and a map; the rest leaves room for what the deepest node holds.
	maxDepth = 2*maxNesting + 100
	// What aliases may add to a file.
	maxAliasedValues = 6 * maxNodes
	maxAliasedBytes  = 64 << 20
)

// plainlyTooLarge goes by the signs that start nodes and values. It spares yaml.v3, which needs some 200 bytes
// for each value, a file that would take gigabytes to refuse.
func plainlyTooLarge(text []byte) bool {
	const maxValues = 12 * maxNodes
	if len(text) < len("type:")*maxNodes {
		return false
	}
	nodes, values := 0, 0
	for line := range bytes.Lines(text) {
		if bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte("#")) {
			continue
		}
		count := func(sign string) int { return bytes.Count(line, []byte(sign)) }
		nodes += count(" type: ") + count("{type: ") + count(",type: ") + count(`"type":`)
		values += count(",") + count("[") + count("- ") + count("-\n") + count(":")
	}
	return nodes > maxNodes || values > maxValues
}

// extent is the size of a value once its aliases are expanded.
type extent struct{ values, nodes, bytes, depth int }

// gauge measures a document without expanding it, so that a small file cannot take long to refuse.
type gauge struct {
	*reader
	anchors map[*yaml.Node]extent
	aliased extent
}

func newGauge(r *reader) *gauge { return &gauge{reader: r, anchors: map[*yaml.Node]extent{}} }

func (r *reader) withinLimits(root *yaml.Node) bool {
	_, ok := newGauge(r).measure(root, 0)
	return ok
}

func (g *gauge) measure(n *yaml.Node, depth int) (extent, bool) {
	size := extent{values: 1, bytes: len(n.Value)}
	if n.Kind == yaml.AliasNode {
		var complete bool
		if size, complete = g.anchors[n.Alias]; !complete {
			g.report(positionOf(n), "yaml-alias-cycle", "the alias *%s stands inside its own anchor, so it would never end: remove it", n.Value)
			return size, false
		}
		g.aliased.values, g.aliased.bytes = g.aliased.values+size.values, g.aliased.bytes+size.bytes
	}
	if depth+size.depth > maxDepth {
		g.reportTooDeep(positionOf(n))
		return size, false
	}
	for i, child := range n.Content {
		part, ok := g.measure(child, depth+1)
		if !ok {
			return size, false
		}
		if n.Kind == yaml.MappingNode && i%2 == 0 && resolved(child).Value == "type" {
			size.nodes++
		}
		size = extent{size.values + part.values, size.nodes + part.nodes, size.bytes + part.bytes, max(size.depth, part.depth+1)}
	}
	if size.nodes > maxNodes || g.aliased.values > maxAliasedValues || g.aliased.bytes > maxAliasedBytes {
		g.report(positionOf(n), "limit-size",
			"with its aliases expanded the file is too large (the limit is 1,000,000 nodes or 64 MB): repeat less, or split it up")
		return size, false
	}
	if n.Anchor != "" {
		g.anchors[n] = size
	}
	return size, true
}

func (r *reader) reportTooDeep(at nodelib.Pos) {
	r.report(at, "limit-depth", "this is nested more than %d levels deep, which is the limit: make it flatter", maxNesting)
}
