package tuning

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"hebt/model"
	"hebt/nodelib"
)

// pass works out M, the weighted count of the paths beneath a node. It keeps logarithms, since the count
// doubles with each selector in a sequence, and takes each selector and each subtree once. NaN stands for
// what a reported error makes unknown, and spreads to all that depends on it.
type pass struct {
	project  *model.Project
	options  Options
	presence presence
	choices  map[place]*choice
	subtrees map[*model.Tree]float64
	entered  map[*model.Tree]bool
	problems []model.Problem
}

// mostLogM keeps even the logarithm finite, which doubles with each subtree that runs the next one twice.
const mostLogM = 1e300

// place tells apart the uses of a node that a tree shares with its copy.
type place struct {
	tree *model.Tree
	node *model.Node
}

// choice is what the pass knows of a random selector.
type choice struct {
	branches []Branch
	logRates []float64 // of the rates, scaled to sum to 1
	weights  []float64
	logM     float64
}

func (p *pass) choice(t *model.Tree, n *model.Node) *choice {
	if known := p.choices[place{t, n}]; known != nil {
		return known
	}
	c := &choice{}
	for _, child := range p.presence.children(n) {
		c.branches = append(c.branches, p.rated(t, child))
	}
	c.logRates = p.logRates(t, n, c.branches)
	var logTerms []float64 // of each branch's part of M
	for i, b := range c.branches {
		term := p.options.Challenge * c.logRates[i]
		if p.options.Method != Local {
			term += p.logM(t, b.Node)
		}
		logTerms = append(logTerms, term)
	}
	c.logM, c.weights = logSum(logTerms), shares(logTerms)
	p.choices[place{t, n}] = c
	return c
}

func (p *pass) logM(t *model.Tree, n *model.Node) (sum float64) {
	switch d := p.project.Catalog().Node(n.Type); {
	case n.Type == nodelib.Subtree:
		return p.logMOfSubtree(t, n)
	case len(n.Children) == 0:
	case n.Type == nodelib.RandomSelector:
		return p.choice(t, n).logM
	case n.Type == nodelib.Sequence && p.options.Method != Merged, d != nil && d.Kind == nodelib.Decorator:
		for _, child := range p.presence.children(n) {
			sum = min(sum+p.logM(t, child), mostLogM)
		}
	}
	return sum
}

func (p *pass) logMOfSubtree(t *model.Tree, n *model.Node) float64 {
	name := n.SubtreeName()
	sub := p.project.Tree(name)
	if known, ok := p.subtrees[sub]; ok {
		return known
	}
	switch {
	case sub == nil:
		p.report(t, n, "with.tree", model.Problem{Code: "tree-unknown", Severity: model.Error},
			"there is no tree called %q%s, so its choices cannot be counted: correct the name, or add that tree",
			name, nodelib.DidYouMean(name, p.project.TreeNames()))
		return math.NaN()
	case p.entered[sub]:
		p.report(t, n, "with.tree", model.Problem{Code: "subtree-cycle", Severity: model.Error},
			"%q runs itself through this subtree, so its choices have no end: remove this node, or choose another tree", name)
		return math.NaN()
	}
	p.entered[sub] = true
	logM := 0.0
	if p.presence.has(sub.Root) {
		logM = p.logM(sub, sub.Root)
	}
	p.subtrees[sub] = logM
	return logM
}

// logSum is the logarithm of the sum of the numbers that have these logarithms.
func logSum(logs []float64) float64 {
	most, sum := slices.Max(logs), 0.0
	for _, l := range logs {
		sum += math.Exp(l - most)
	}
	return most + math.Log(sum)
}

// shares scales the numbers that have these logarithms to sum to 1. It divides last, since a vast
// logarithm would swallow that of the sum.
func shares(logs []float64) []float64 {
	most, sum, all := slices.Max(logs), 0.0, make([]float64, len(logs))
	for i, l := range logs {
		all[i] = math.Exp(l - most)
		sum += all[i]
	}
	for i := range all {
		all[i] /= sum
	}
	return all
}

// report places a problem, which comes with its severity and code, at a key of a node.
func (p *pass) report(t *model.Tree, n *model.Node, key string, problem model.Problem, format string, args ...any) {
	problem.File, problem.Pos, problem.Node, problem.Key = t.Path, n.Origin.At(key), n.ID, key
	problem.Message = fmt.Sprintf(format, args...)
	p.problems = append(p.problems, problem)
}

func (p *pass) nameOf(branch *model.Node) string {
	return "the branch " + strconv.Quote(Title(p.project.Catalog(), branch))
}
