package yamlfile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/model"
	"hebt/nodelib"
)

// cheapValues is how many values aliases may add to a project before reading it takes a noticeable time.
const cheapValues = 300_000

// survey is what a file would hold once its aliases are expanded.
type survey struct {
	file, tree string
	root       *yaml.Node
	size       extent
	aliased    extent
}

// Multiplying returns a problem for each file that is not worth reading: it is within the limits by itself, but its
// aliases add much to a project that is past them, counting the other files and every use of a subtree.
// Nothing is expanded to find that out.
func Multiplying(files map[string][]byte) []model.Problem {
	surveys := surveyAll(files, func(data []byte) bool { return bytes.ContainsRune(data, '&') && bytes.ContainsRune(data, '*') })
	var aliased extent
	for _, s := range surveys {
		aliased.values, aliased.bytes = aliased.values+s.aliased.values, aliased.bytes+s.aliased.bytes
	}
	if aliased.values <= cheapValues && aliased.bytes <= maxAliasedBytes {
		return nil
	}
	surveys = surveyAll(files, func([]byte) bool { return true })
	if aliased.values <= maxAliasedValues && aliased.bytes <= maxAliasedBytes && fitTogether(surveys) {
		return nil
	}
	slices.SortFunc(surveys, func(a, b survey) int {
		return cmp.Or(b.aliased.values-a.aliased.values, b.aliased.bytes-a.aliased.bytes, strings.Compare(a.file, b.file))
	})
	var problems []model.Problem
	for _, s := range surveys {
		if s.aliased.values == 0 || aliased.values <= cheapValues && aliased.bytes <= maxAliasedBytes {
			break
		}
		aliased.values, aliased.bytes = aliased.values-s.aliased.values, aliased.bytes-s.aliased.bytes
		problems = append(problems, model.Problem{File: s.file, Pos: positionOf(s.root), Severity: model.Error, Code: "limit-size",
			Message: "with this file's aliases expanded, and subtrees in place, the project is too large " +
				"(the limit is 1,000,000 nodes or 64 MB): repeat less"})
	}
	return problems
}

// surveyAll leaves out the files that reading will refuse anyway.
func surveyAll(files map[string][]byte, wanted func(data []byte) bool) (surveys []survey) {
	for file, data := range files {
		if !wanted(data) {
			continue
		}
		g := newGauge(&reader{})
		if _, root := g.parse(data); root != nil {
			if size, ok := g.measure(root, 0); ok {
				surveys = append(surveys, survey{file, valueOf(root, "tree").Value, root, size, g.aliased})
			}
		}
	}
	slices.SortFunc(surveys, func(a, b survey) int { return strings.Compare(a.file, b.file) })
	return surveys
}

// valueOf returns a map's value for a key, its own or a merged one. It is an empty node if there is none.
func valueOf(m *yaml.Node, key string) *yaml.Node {
	if m.Kind == yaml.MappingNode {
		for pair := range slices.Chunk((field{reader: &reader{}, origin: &nodelib.Origin{}}).pairs(m), 2) {
			if resolved(pair[0]).Value == key {
				return resolved(pair[1])
			}
		}
	}
	return &yaml.Node{}
}

// fitTogether reports whether the trees are within the limit of nodes, all together and each with its subtrees in place.
func fitTogether(surveys []survey) bool {
	c, total := nodeCounter{trees: map[string]*yaml.Node{}, counts: map[*yaml.Node]int{}}, 0
	for _, s := range surveys {
		if s.tree != "" {
			c.trees[s.tree], total = valueOf(s.root, "root"), total+s.size.nodes
		}
	}
	return total <= maxNodes && !slices.ContainsFunc(surveys, func(s survey) bool { return c.count(valueOf(s.root, "root")) > maxNodes })
}

// nodeCounter visits each value once, however often aliases and subtrees repeat it.
type nodeCounter struct {
	trees  map[string]*yaml.Node
	counts map[*yaml.Node]int
}

func (c nodeCounter) count(n *yaml.Node) int {
	if n = resolved(n); len(n.Content) == 0 {
		return 0
	}
	count, known := c.counts[n]
	if known {
		return count
	}
	c.counts[n] = 0 // A tree that uses itself is for the checks to explain.
	parts := n.Content
	if n.Kind == yaml.MappingNode {
		count, parts = 1, []*yaml.Node{valueOf(n, "condition"), valueOf(n, "children")}
		if used := c.trees[valueOf(valueOf(n, "with"), "tree").Value]; used != nil && strings.EqualFold(valueOf(n, "type").Value, nodelib.Subtree) {
			parts = append(parts, used)
		}
	}
	for _, part := range parts {
		count = min(count+c.count(part), maxNodes+1)
	}
	c.counts[n] = count
	return count
}
