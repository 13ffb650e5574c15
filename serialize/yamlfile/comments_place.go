package yamlfile

import (
	"bytes"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/nodelib"
)

// spot is a key or a list item: something that a comment can belong to.
type spot struct {
	node         *yaml.Node
	line, column int
	parent       int // an index, or -1 at the top level
	inFlow       bool
}

func collectSpots(spots []spot, n *yaml.Node, parent int, inFlow bool) []spot {
	inFlow = inFlow || n.Style&yaml.FlowStyle != 0
	for i, child := range n.Content {
		switch {
		case n.Kind == yaml.MappingNode && i%2 == 1:
		case inFlow:
			spots = append(spots, spot{child, child.Line, child.Column, parent, true})
		case n.Kind == yaml.SequenceNode:
			spots = append(spots, spot{child, child.Line, min(n.Column, child.Column-len("- ")), parent, false})
		default: // A key may follow a "? ".
			spots = append(spots, spot{child, child.Line, min(n.Column, child.Column), parent, false})
		}
		spots = collectSpots(spots, child, len(spots)-1, inFlow)
	}
	return spots
}

// placeComments gives each comment to a key, a list item or, at the top and the end of the file, the root.
// A comment belongs beside what starts on its line; or else above what follows, unless it is indented
// further than that, which puts it below what came before.
func placeComments(text []byte, root *yaml.Node) map[*yaml.Node]*nodelib.Comment {
	if bytes.IndexByte(text, '#') < 0 {
		return nil
	}
	type lines struct{ above, beside, below []string }
	gathered := map[*yaml.Node]*lines{}
	at := func(n *yaml.Node) *lines {
		if gathered[n] == nil {
			gathered[n] = &lines{}
		}
		return gathered[n]
	}
	spots, next := collectSpots(nil, root, -1, false), 0
	for _, c := range scanComments(text, root) {
		var beside *yaml.Node
		for ; next < len(spots) && spots[next].line <= c.line; next++ {
			if s := spots[next]; s.line == c.line && (beside == nil || !s.inFlow) {
				beside = s.node
			}
		}
		following := spot{node: root, column: 1}
		if next < len(spots) {
			following = spots[next]
		}
		enclosing := next - 1
		for enclosing >= 0 && spots[enclosing].column > c.column {
			enclosing = spots[enclosing].parent
		}
		opensBlock := following.parent == next-1 && following.node != root
		switch {
		case beside != nil:
			at(beside).beside = append(at(beside).beside, c.text)
		case next == 0:
			at(root).above = append(at(root).above, c.text)
		case enclosing >= 0 && spots[enclosing].column > following.column && !opensBlock &&
			(following.node == root && at(root).below == nil || following.node != root && at(following.node).above == nil):
			l := at(spots[enclosing].node)
			l.below = append(l.below, c.text)
		case following.node == root:
			at(root).below = append(at(root).below, c.text)
		default:
			at(following.node).above = append(at(following.node).above, c.text)
		}
	}
	comments := make(map[*yaml.Node]*nodelib.Comment, len(gathered))
	for n, l := range gathered {
		c := nodelib.Comment{Above: strings.Join(l.above, "\n"), Beside: strings.Join(l.beside, " "), Below: strings.Join(l.below, "\n")}
		if c != (nodelib.Comment{}) {
			comments[n] = &c
		}
	}
	return comments
}
