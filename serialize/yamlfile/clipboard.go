package yamlfile

import (
	"errors"
	"fmt"

	"gopkg.in/yaml.v3"

	"hebt/model"
	"hebt/nodelib"
)

// EncodeNodes writes nodes, with all beneath them and their layout, for the clipboard.
func EncodeNodes(nodes []*model.Node) []byte {
	t := withIDsAsRead(&model.Tree{Loose: nodes})
	return newDocument().put("nodes", list(t.Loose, nodeItem)).put("layout", layoutItem(t)).render()
}

// DecodeNodes reads what EncodeNodes wrote, or a node or a list of nodes copied from a tree's file.
// The nodes keep their ids: Duplicate them before they join a tree.
func DecodeNodes(data []byte) ([]*model.Node, error) {
	r := &reader{}
	t := &model.Tree{}
	var drawn layout
	if top, ok := r.open(data); ok {
		t.Loose, drawn = readCopied(top)
	}
	if len(r.problems) > 0 {
		first := r.problems[0]
		return nil, fmt.Errorf("the text does not hold nodes: line %d: %s", first.Pos.Line, first.Message)
	}
	if len(t.Loose) == 0 {
		return nil, errors.New("the text does not hold nodes: copy some from a tree first")
	}
	assignIDs(t)
	drawn.apply(t)
	for n := range t.All() {
		n.Origin.Pos, n.Origin.Keys = nodelib.Pos{}, nil // They were places in the text, not in any file.
		for i := range n.Origin.Unknown {
			n.Origin.Unknown[i].Pos = nodelib.Pos{}
		}
	}
	return t.Loose, nil
}

func readCopied(top field) (nodes []*model.Node, drawn layout) {
	r := &nodeReader{}
	top.name = "nodes"
	switch n := top.node; {
	case n.Kind == yaml.SequenceNode && len(n.Content) > 0 && hasKey(n.Content[0], "type"):
		nodes = elements(top, r.read)
		nodes[0].Origin.Comments = append(top.origin.Comments, nodes[0].Origin.Comments...)
	case hasKey(n, "type"):
		nodes = []*model.Node{r.read(top)}
	case hasKey(n, versionKey) && top.checkVersion(n):
		for f := range top.entries("") {
			switch f.name {
			case "nodes":
				nodes = elements(f, r.read)
			case "layout":
				drawn = readLayout(f)
			}
		}
	}
	return nodes, drawn
}

func hasKey(n *yaml.Node, name string) bool {
	return n.Kind == yaml.MappingNode && newKeySet(n.Content).first(name) != nil
}
