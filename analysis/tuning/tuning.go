// Package tuning finds the weights of random selectors that trade variety against challenge.
// docs/tuning.md gives the formulas.
package tuning

import (
	"math"

	"hebt/model"
	"hebt/nodelib"
)

// Method says how much the choices beneath a branch count towards its weight.
type Method string

// The methods.
const (
	Global Method = "global" // all of them count
	Merged Method = "merged" // those of directly nested selectors count
	Local  Method = "local"  // none count
)

// Methods lists the methods, the usual one first.
func Methods() []Method { return []Method{Global, Merged, Local} }

// Options say how to tune.
type Options struct {
	// Challenge runs from 0, for the most variety, to 1, for full challenge.
	Challenge float64
	Method    Method
	// Measured has the tries of each branch whose rate is not to be its success key.
	Measured Measured
}

// Result is a tree's tuning.
type Result struct {
	// Selectors are the tree's own random selectors that can run, parents first.
	Selectors []Selector
	// Problems may also lie in subtrees. With an error among them, some selectors are not Tuned.
	Problems []model.Problem
}

// Selector is the tuning of one random selector.
type Selector struct {
	Node *model.Node
	// Within is the nearest named branch that holds it, or empty.
	Within   string
	Branches []Branch
	// Tuned is false if a rate that it depends on is unusable. Its new weights and its measures then mean nothing.
	Tuned    bool
	Old, New Measures
}

// Branch is the tuning of one child of a random selector.
type Branch struct {
	Node *model.Node
	// Rate is its rate of success before scaling, or NaN if it has no usable one.
	Rate     float64
	Measured bool
	Tries    Tries
	// Old and New are its weights, scaled so that a selector's sum to 1.
	Old, New float64
}

// Tune works out new weights for the random selectors of a tree. Those in its subtrees count towards the
// branches above them, but are tuned with their own tree, since other trees may share it.
func Tune(p *model.Project, t *model.Tree, o Options) Result {
	pass := &pass{project: p, options: o, presence: presence{}, choices: map[place]*choice{},
		subtrees: map[*model.Tree]float64{}, entered: map[*model.Tree]bool{t: true}}
	var selectors []Selector
	var visit func(n *model.Node, within string)
	visit = func(n *model.Node, within string) {
		if n.Branch != "" {
			within = n.Branch
		}
		if n.Type == nodelib.RandomSelector && len(n.Children) > 0 {
			selectors = append(selectors, pass.selector(t, n, within))
		}
		for _, child := range pass.presence.children(n) {
			visit(child, within)
		}
	}
	if pass.presence.has(t.Root) {
		visit(t.Root, "")
	}
	return Result{selectors, pass.problems}
}

func (p *pass) selector(t *model.Tree, n *model.Node, within string) Selector {
	c := p.choice(t, n)
	s := Selector{Node: n, Within: within, Branches: c.branches, Tuned: !math.IsNaN(c.logM)}
	before, after := odds(p.presence.children(n)), make([]float64, len(s.Branches))
	for i := range s.Branches {
		b := &s.Branches[i]
		if _, ok := weightOf(b.Node); !ok {
			p.report(t, b.Node, "weight", model.Problem{Code: "weight-invalid", Severity: model.Warning},
				"the weight of %s is %s, which is no number of 0 or more, so it is shown as 0: apply the new weights to replace it",
				p.nameOf(b.Node), b.Node.Weight.Typed())
		}
		if s.Tuned {
			after[i] = max(c.weights[i], leastComputed)
		}
		b.Old, b.New = before[i], after[i]
	}
	if s.Tuned {
		s.Old, s.New = measure(before, c.logRates), measure(after, c.logRates)
	}
	return s
}

const (
	// leastComputed stands for a weight too small for a float, since 0 would mean never.
	leastComputed = 1e-300
	// Numbers are written to six decimals.
	writtenScale = 1e6
)

// Written is a weight or a rate as it is saved: to six decimals, and never 0.
func Written(share float64) nodelib.Value {
	return nodelib.Number(max(math.Round(share*writtenScale), 1) / writtenScale)
}

// Apply returns the tree with the new weights of the selectors that are Tuned. It is t itself if it has them already.
func (r Result) Apply(t *model.Tree) *model.Tree {
	return r.update(t, func(n *model.Node, b Branch) { n.Weight = Written(b.New) })
}

// KeepRates returns the tree with the measured rate of each branch that was tried as its success key.
func (r Result) KeepRates(t *model.Tree) *model.Tree {
	return r.update(t, func(n *model.Node, b Branch) {
		if b.Measured && b.Tries.Ended > 0 {
			n.Success = Written(b.Rate)
		}
	})
}

func (r Result) update(t *model.Tree, change func(*model.Node, Branch)) *model.Tree {
	branches := map[model.ID]Branch{}
	for _, s := range r.Selectors {
		for _, b := range s.Branches {
			if s.Tuned {
				branches[b.Node.ID] = b
			}
		}
	}
	return t.Map(func(n *model.Node) {
		if b, ok := branches[n.ID]; ok {
			change(n, b)
		}
	})
}

// Title is what a designer knows a branch by: its name, or else what its node says.
func Title(catalog *nodelib.Catalog, branch *model.Node) string {
	if branch.Branch != "" {
		return branch.Branch
	}
	return model.CaptionOf(catalog, branch, false).Title
}

// Title tells the selector from the tree's others.
func (s Selector) Title(catalog *nodelib.Catalog) string {
	title := model.CaptionOf(catalog, s.Node, false).Title
	if s.Within != "" {
		title += " in " + s.Within
	}
	return title
}
