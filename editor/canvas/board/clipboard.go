package board

import (
	"strings"

	"hebt/model"
	"hebt/serialize/yamlfile"
)

// Copy returns the selected nodes, with all beneath them, as text.
func (b *Board) Copy() string { return string(yamlfile.EncodeNodes(b.selectedNodes())) }

// Cut is Copy, and removes the nodes.
func (b *Board) Cut() string {
	text := b.Copy()
	b.remove("Cut ")
	return text
}

// Paste adds, at the selection, the nodes that a text holds, or the condition that it says in words.
func (b *Board) Paste(text string) {
	nodes, err := yamlfile.DecodeNodes([]byte(text))
	if err != nil {
		condition := b.knownCondition(text)
		if condition == nil {
			b.ws.Say("Nothing was pasted, since " + strings.TrimSuffix(err.Error(), ".") + ".")
			return
		}
		nodes = []*model.Node{condition}
	}
	d, ids := b.layout.Paste(duplicates(nodes), b.currentID(), false)
	if !b.applyAndSelect(d, ids) {
		return
	}
	b.reveal()
	var unnamed []string
	for i, id := range ids {
		if len(ids) == len(nodes) && nodes[i].Branch != b.layout.Tree.Node(id).Branch && id != d.Still {
			unnamed = append(unnamed, nodes[i].Branch)
		}
	}
	b.say(remark("Pasted without its branch name: %s.", unnamed)...)
}

// knownCondition reads words as a condition, unless they name something that the project does not have:
// nearly any text would pass for that.
func (b *Board) knownCondition(words string) *model.Node {
	catalog := b.ws.Project().Catalog()
	condition, err := model.ParseCondition(catalog, words)
	if err != nil {
		return nil
	}
	for part := range condition.All() {
		if catalog.Condition(part.Type) == nil {
			return nil
		}
	}
	return condition
}

// Duplicate puts copies of the selected nodes after the last of them.
func (b *Board) Duplicate() {
	ids := b.topmost()
	d, copies := b.layout.Paste(duplicates(b.selectedNodes()), ids[len(ids)-1], true)
	if d.Label = "Duplicate " + b.layout.Naming(ids); b.applyAndSelect(d, copies) {
		b.reveal()
	}
}

func (b *Board) selectedNodes() (nodes []*model.Node) {
	for _, id := range b.topmost() {
		nodes = append(nodes, b.layout.Tree.Node(id))
	}
	return nodes
}

func duplicates(nodes []*model.Node) []*model.Node {
	copies := make([]*model.Node, len(nodes))
	for i, n := range nodes {
		copies[i] = n.Duplicate()
	}
	return copies
}
