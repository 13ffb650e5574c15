package model

import (
	"strings"

	"hebt/nodelib"
)

// node makes a node whose id is its type, or what follows a # in it.
func node(name string, children ...*Node) *Node {
	nodeType, id, found := strings.Cut(name, "#")
	if !found {
		id = nodeType
	}
	return &Node{ID: ID(id), Type: nodeType, Children: children}
}

func with(n *Node, pairs ...string) *Node {
	for i := 0; i < len(pairs); i += 2 {
		n.Set(pairs[i], nodelib.Guess(pairs[i+1]))
	}
	return n
}

func branch(name string, n *Node) *Node {
	n.Branch = name
	return n
}

func when(n, condition *Node) *Node {
	n.Condition = condition
	return n
}

// shape writes a tree by ids: children in (), a condition in [], and loose nodes after a +.
func shape(t *Tree) string { return scopeShape(t.Root, t.Loose) }

func scopeShape(root *Node, loose []*Node) string {
	s := nodeShape(root)
	for _, n := range loose {
		s += " +" + nodeShape(n)
	}
	return strings.TrimSpace(s)
}

func nodeShape(n *Node) string {
	if n == nil {
		return ""
	}
	s := string(n.ID)
	if n.Condition != nil || len(n.Loose) > 0 {
		s += "[" + scopeShape(n.Condition, n.Loose) + "]"
	}
	if len(n.Children) > 0 {
		var children []string
		for _, child := range n.Children {
			children = append(children, nodeShape(child))
		}
		s += "(" + strings.Join(children, " ") + ")"
	}
	return s
}

func testLibrary() *Library {
	return &Library{Path: "game.nodes.yaml", Library: nodelib.Library{Name: "game", Entries: []*nodelib.Descriptor{
		{Name: "Walk", Kind: nodelib.Action, Levels: nodelib.BaseOnly, Params: []nodelib.Param{
			{Name: "gait", Type: nodelib.TypeEnum, Values: []string{"walk", "run"}, Default: nodelib.Text("run")},
			{Name: "speed", Type: nodelib.TypeFloat, Optional: true}}},
		{Name: "Log", Kind: nodelib.Action},
		{Name: "Hurt", Kind: nodelib.Condition},
		{Name: "Near", Kind: nodelib.Condition, Params: []nodelib.Param{
			{Name: "what", Type: nodelib.TypeString, Optional: true}, {Name: "metres", Type: nodelib.TypeFloat, Optional: true}}},
	}}}
}
