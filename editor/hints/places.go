package hints

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// place is a node that has to do with a hint.
type place struct {
	file string
	id   model.ID
}

// places lists what clicks on an entry of t's panel go through: the nodes that send the hint or,
// where t does not send it, those that expose it.
func (e entry) places(p *model.Project, t *model.Tree) []place {
	switch e.role {
	case exposed:
		return exposers(p, p.WithSubtrees(t), e.text)
	case unsent:
		if below := p.Tree(e.below); below != nil {
			return exposers(p, p.WithSubtrees(below), e.text)
		}
		return nil
	}
	return find(p.WithSubtrees(t), func(_ *model.Tree, n *model.Node) bool {
		to := n.Get("to").Text
		return n.SendsHint() && n.Get("name").Text == e.text && (to == "" || to == e.below)
	})
}

// exposers returns the branches of that name, and then the conditions that ask for it.
func exposers(p *model.Project, trees []*model.Tree, hint string) []place {
	branches := find(trees, func(t *model.Tree, n *model.Node) bool {
		if n.Branch != hint {
			return false
		}
		parent := t.Node(t.Find(n.ID).Place.Parent)
		return parent.Selects(p.Catalog())
	})
	return append(branches, find(trees, func(t *model.Tree, n *model.Node) bool {
		return n.Type == nodelib.Hint && n.Get("name").Text == hint && t.Find(n.ID).InCondition()
	})...)
}

func find(trees []*model.Tree, wanted func(*model.Tree, *model.Node) bool) []place {
	var places []place
	for i, t := range trees {
		if slices.Index(trees, t) < i {
			continue
		}
		for n := range t.Root.All() {
			if wanted(t, n) && !t.IsLoose(n.ID) {
				places = append(places, place{t.Path, n.ID})
			}
		}
	}
	return places
}
