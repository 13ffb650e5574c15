package model

import (
	"iter"
	"strings"

	"hebt/nodelib"
)

// Findable is something that a search of the project can lead to.
type Findable struct {
	File  string
	Node  ID                  // if it is a node of a tree
	Entry Symbol              // if it is an entry or a key of a library
	Type  *nodelib.Descriptor // of a node or an entry, if it is known
	Title string              // one line
	Words string              // what else it can be found by
}

// Findables yields the trees with their nodes, the libraries' entries and keys, and the scenarios.
// A condition is found on the node that has it.
func (p *Project) Findables() iter.Seq[Findable] {
	return func(yield func(Findable) bool) {
		for _, t := range p.Trees() {
			if !yield(Findable{File: t.Path, Title: t.Name, Words: t.Doc}) || !p.findNodes(t, append([]*Node{t.Root}, t.Loose...), yield) {
				return
			}
		}
		for _, l := range p.Libraries() {
			if !findEntries(l, yield) {
				return
			}
		}
		for _, s := range p.Scenarios() {
			if !yield(Findable{File: s.Path, Title: oneLine(s.Title), Words: s.Path + "\n" + s.Doc}) {
				return
			}
		}
	}
}

func (p *Project) findNodes(t *Tree, nodes []*Node, yield func(Findable) bool) bool {
	for _, n := range nodes {
		if n == nil {
			continue
		}
		caption := CaptionOf(p.Catalog(), n, false)
		title := caption.Title + " " + caption.Detail
		if n.Branch != "" {
			title = n.Branch + ": " + title
		}
		if n.Note != "" {
			title += " – " + n.Note
		}
		words := n.Type + "\n" + namedValues(n.With, "") + "\n" + ConditionWords(p.Catalog(), n.Condition)
		for _, part := range n.Loose {
			words += "\n" + ConditionWords(p.Catalog(), part)
		}
		if !yield(Findable{File: t.Path, Node: n.ID, Type: p.Catalog().Node(n.Type), Title: oneLine(title), Words: words}) || !p.findNodes(t, n.Children, yield) {
			return false
		}
	}
	return true
}

func findEntries(l *Library, yield func(Findable) bool) bool {
	for _, d := range l.Entries {
		words := []string{d.Name, d.Group, d.Doc}
		for _, param := range d.Params {
			words = append(words, param.Name)
		}
		if !yield(Findable{File: l.Path, Entry: symbolOf(d), Type: d, Title: oneLine(d.Title()), Words: strings.Join(words, "\n")}) {
			return false
		}
	}
	for _, key := range l.Keys {
		if !yield(Findable{File: l.Path, Entry: Symbol{Kind: KeySymbol, Name: key.Name}, Title: key.Name, Words: key.Doc}) {
			return false
		}
	}
	return true
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Uncover returns the tree with whatever hides a node unfolded.
func (t *Tree) Uncover(id ID) *Tree {
	for at := t.Find(id).Place; at.Slot == AsChild && at.Parent != ""; at = t.Find(at.Parent).Place {
		t = t.Update(at.Parent, func(n *Node) { n.Collapsed = false })
	}
	return t
}
