package model

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

// Offer is an entry of the palette: a node type, perhaps with values filled in.
type Offer struct {
	Title, Group, Doc string
	Type              *nodelib.Descriptor
	With              []nodelib.Setting
}

// New makes the node that the offer stands for.
func (o Offer) New() *Node {
	n := NewNode(o.Type)
	for _, s := range o.With {
		n.Set(s.Name, s.Value)
	}
	return n
}

// The groups of the palette that are made from the project's trees.
const (
	HintsGroup    = "Hints"
	SubtreesGroup = "Subtrees"
)

// Offers returns what can be added to a tree, or to one of its conditions, in palette order.
// A tree's offers include library conditions, which go on a node that takes one, or else in a check.
func (p *Project) Offers(t *Tree, inCondition bool) []Offer {
	if inCondition {
		offers := p.typeOffers(t, func(d *nodelib.Descriptor) bool { return d.Kind == nodelib.Logic })
		offers = append(offers, p.typeOffers(t, isGameCondition)...)
		offers = append(offers, p.typeOffers(t, func(d *nodelib.Descriptor) bool { return d.Builtin && d.Kind == nodelib.Condition })...)
		for _, hint := range p.Exposed(t) {
			offers = append(offers, p.hintOffer(nodelib.Hint, hint, HintsGroup, "True while this tree receives "+hint+"."))
		}
		return offers
	}
	offers := p.sendOffers(t)
	offers = append(offers, p.typeOffers(t, func(d *nodelib.Descriptor) bool { return !d.Kind.InCondition() && d.Name != nodelib.Subtree })...)
	for _, o := range p.typeOffers(t, isGameCondition) {
		o.Group = "Conditions"
		offers = append(offers, o)
	}
	return append(offers, p.subtreeOffers(t)...)
}

func isGameCondition(d *nodelib.Descriptor) bool { return !d.Builtin && d.Kind == nodelib.Condition }

func (p *Project) typeOffers(t *Tree, wanted func(*nodelib.Descriptor) bool) []Offer {
	var offers []Offer
	for _, d := range p.Catalog().All() {
		if wanted(d) && d.AllowedIn(t.IsHint()) {
			offers = append(offers, Offer{Title: d.Title(), Group: groupOf(d), Doc: d.Doc, Type: d})
		}
	}
	return offers
}

func groupOf(d *nodelib.Descriptor) string {
	if d.Group != "" {
		return d.Group
	}
	return map[nodelib.Kind]string{nodelib.Action: "Actions", nodelib.Condition: "Game conditions",
		nodelib.Composite: "Composites", nodelib.Decorator: "Decorators"}[d.Kind]
}

func (p *Project) hintOffer(nodeType, hint, group, doc string) Offer {
	return Offer{Title: hint, Group: group, Doc: doc, Type: p.Catalog().Builtin(nodeType),
		With: []nodelib.Setting{{Name: "name", Value: nodelib.Text(hint)}}}
}

// sendOffers has a hold_hint for each hint below. A commander's are grouped by tree, and go to that tree;
// those that several of its trees expose can also go to all.
func (p *Project) sendOffers(t *Tree) []Offer {
	var offers, shared []Offer
	exposers := map[string]int{}
	for _, name := range t.Over {
		below := p.Tree(name)
		if below == nil {
			continue
		}
		for _, hint := range p.Exposed(below) {
			o := p.hintOffer(nodelib.HoldHint, hint, HintsGroup, "Makes "+name+" prefer "+hint+". Give it a condition to say when.")
			if len(t.Over) > 1 {
				o.Group += "/" + strings.ReplaceAll(name, "/", "∕")
				o.With = append(o.With, nodelib.Setting{Name: "to", Value: nodelib.Text(name)})
			}
			offers = append(offers, o)
			if exposers[hint]++; exposers[hint] == 2 {
				shared = append(shared, p.hintOffer(nodelib.HoldHint, hint, HintsGroup+"/To all",
					"Makes every tree that has "+hint+" prefer it. Give it a condition to say when."))
			}
		}
	}
	return append(shared, offers...)
}

// subtreeOffers leaves out the trees that would make a cycle, and those whose nodes cannot run at t's level.
func (p *Project) subtreeOffers(t *Tree) []Offer {
	var offers []Offer
	for _, name := range p.TreeNames() {
		sub := p.Tree(name)
		parts := p.WithSubtrees(sub)
		fits := !sub.IsHint()
		if t.IsHint() {
			fits = (fits || slices.Equal(sub.Over, t.Over)) && !slices.ContainsFunc(parts, p.hasBaseOnlyNode)
		}
		if fits && !slices.Contains(parts, t) && !slices.Contains(t.Over, name) {
			offers = append(offers, Offer{Title: name, Group: SubtreesGroup, Doc: sub.Doc, Type: p.Catalog().Builtin(nodelib.Subtree),
				With: []nodelib.Setting{{Name: "tree", Value: nodelib.Text(name)}}})
		}
	}
	return offers
}

func (p *Project) hasBaseOnlyNode(t *Tree) bool {
	for n := range t.Root.All() {
		if d := p.Catalog().Node(n.Type); d != nil && d.Levels == nodelib.BaseOnly {
			return true
		}
	}
	return false
}
