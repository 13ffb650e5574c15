package tuning

import (
	"math"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// Measures describe one selector's weights.
type Measures struct {
	// Diversity is their entropy: 0 if one branch is always first, and ln n for n even ones.
	Diversity float64
	// Distance is from full challenge, at which the weights are in proportion to the rates of success.
	Distance float64
}

// Choices is how many even branches would be as diverse.
func (m Measures) Choices() float64 { return math.Exp(m.Diversity) }

func measure(weights, logRates []float64) (m Measures) {
	for i, w := range weights {
		if w > 0 {
			m.Diversity -= w * math.Log(w)
			m.Distance += w * (math.Log(w) - logRates[i])
		}
	}
	return Measures{max(m.Diversity, 0), max(m.Distance, 0)} // Rounding may take either below.
}

// Odds gives each branch of a tree's random selectors its chance of being tried first while no hint bears on
// it. It leaves out what is disabled, and the branches of a selector with a weight that is no use.
func Odds(t *model.Tree) map[model.ID]float64 {
	all, present := map[model.ID]float64{}, presence{}
	var visit func(*model.Node)
	visit = func(n *model.Node) {
		children := present.children(n)
		unusable := func(child *model.Node) bool { _, ok := weightOf(child); return !ok }
		if n.Type == nodelib.RandomSelector && len(children) > 0 && !slices.ContainsFunc(children, unusable) {
			for i, chance := range odds(children) {
				all[children[i].ID] = chance
			}
		}
		for _, child := range children {
			visit(child)
		}
	}
	for _, top := range append([]*model.Node{t.Root}, t.Loose...) {
		if present.has(top) {
			visit(top)
		}
	}
	return all
}

func weightOf(branch *model.Node) (weight float64, ok bool) {
	if !branch.Weight.Given() {
		return 1, true
	}
	if weight, ok = branch.Weight.AsNumber(); !ok || weight < 0 {
		return 0, false
	}
	return weight, true
}

func odds(branches []*model.Node) []float64 {
	shares := make([]float64, len(branches))
	for i, b := range branches {
		shares[i], _ = weightOf(b)
	}
	most, sum := slices.Max(shares), 0.0
	if most == 0 {
		shares[0] = 1 // as a runtime chooses
		return shares
	}
	for _, w := range shares {
		sum += w / most // The weights' own sum may overflow.
	}
	for i := range shares {
		shares[i] = shares[i] / most / sum
	}
	return shares
}

// presence remembers which nodes run: not those that are disabled, nor those left with no child by that.
type presence map[*model.Node]bool

func (p presence) has(n *model.Node) bool {
	if n == nil || n.Disabled {
		return false
	}
	if len(n.Children) == 0 {
		return true
	}
	present, known := p[n]
	if !known {
		present = slices.ContainsFunc(n.Children, p.has)
		p[n] = present
	}
	return present
}

func (p presence) children(n *model.Node) []*model.Node {
	return slices.DeleteFunc(slices.Clone(n.Children), func(child *model.Node) bool { return !p.has(child) })
}
