package entity

import (
	"cmp"
	"slices"

	"hebt/model"
)

// State says how an entity fares with a node or a tree.
type State uint8

// The states, from best to worst.
const (
	Fine     State = iota
	Doubtful       // something beneath it fails, but the entity has another way
	Failed         // the entity cannot carry it out; its Cause says whether that reaches the root
)

func (s State) String() string { return [...]string{"fine", "doubtful", "failed"}[s] }

// Verdict is how an entity fares with some trees and the subtrees that they run.
type Verdict struct {
	Entity *model.Entity
	State  State   // of the worst root
	Causes []Cause // each once, in the order in which the trees run them
	// Unjudged lists the subtrees that are given too many different values for all to be tested against limits.
	Unjudged []*model.Tree

	states   map[place]State
	branches map[string]bool // the names of the failed ones
}

type place struct {
	file string
	id   model.ID
}

// Of returns the state of a node or a condition part. In a subtree, it is that of its worst use.
func (v *Verdict) Of(file string, id model.ID) State { return v.states[place{file, id}] }

// Count returns how many of the causes are errors, and how many warnings.
func (v *Verdict) Count() (errors, warnings int) {
	for _, c := range v.Causes {
		if c.Severity == model.Error {
			errors++
		}
	}
	return errors, len(v.Causes) - errors
}

// Verdict judges trees that the game starts. A subtree is judged through those that run it.
func (j *Judge) Verdict(roots ...*model.Tree) *Verdict {
	g := gathering{Judge: j, seen: map[visit]bool{}, causes: map[place]int{},
		verdict: &Verdict{Entity: j.entity, states: map[place]State{}, branches: map[string]bool{}}}
	for _, t := range roots {
		u := j.rootUse(t)
		g.verdict.State = max(g.verdict.State, u.state)
		g.gather(u, nil, place{})
	}
	return g.verdict
}

// gathering collects the causes in uses, each of which it visits at most twice.
type gathering struct {
	*Judge
	verdict *Verdict
	seen    map[visit]bool
	causes  map[place]int
}

type visit struct {
	use    *use
	spared bool
}

// call is a subtree node, with the calls that lead to it.
type call struct {
	tree  *model.Tree
	node  *model.Node
	outer *call
}

// gather is given the branch, if there is one, at which a failure of the whole use becomes a warning.
func (g *gathering) gather(u *use, via *call, outerCut place) {
	if g.seen[visit{u, outerCut != place{}}] {
		return
	}
	g.seen[visit{u, outerCut != place{}}] = true
	v, t := g.verdict, u.tree
	if u.unjudged && !slices.Contains(v.Unjudged, t) {
		v.Unjudged = append(v.Unjudged, t)
	}
	for id, state := range u.states {
		v.states[place{t.Path, id}] = max(state, v.Of(t.Path, id))
		if at := t.Find(id); state == Failed && at.Node.Branch != "" && t.Node(at.Place.Parent).Selects(g.project.Catalog()) {
			v.branches[at.Node.Branch] = true
		}
	}
	for _, m := range u.marks {
		cut := outerCut
		if m.cut != "" {
			cut = place{t.Path, m.cut}
		}
		if m.sub != nil {
			g.gather(m.sub, &call{t, m.node, via}, cut)
		} else {
			g.note(t, m, via, cut)
		}
	}
}

func (g *gathering) note(t *model.Tree, m mark, via *call, cut place) {
	v, at := g.verdict, place{t.Path, m.node.ID}
	i, known := g.causes[at]
	if known && (cut != place{} || v.Causes[i].Severity == model.Error) {
		return
	}
	c := Cause{Lack: *m.lack, File: t.Path, Node: m.node, Title: m.title, Severity: model.Warning,
		Path: g.path(&call{t, m.node, via}), entity: g.entity, branch: cut}
	if cut == (place{}) {
		c.Severity, c.branch = model.Error, g.branchOf(t, m.node.ID)
	}
	c.branchTitle = g.titleOf(g.project.TreeIn(c.branch.file), c.branch.id, t)
	if known {
		v.Causes[i] = c
	} else {
		g.causes[at], v.Causes = len(v.Causes), append(v.Causes, c)
	}
}

// branchOf returns the nearest branch of a selector that holds a node, or else the node or its condition's owner.
// It returns none for the last that is enabled: without that, the entity would pass by doing nothing.
func (j *Judge) branchOf(t *model.Tree, id model.ID) place {
	id = cmp.Or(t.Find(id).Owner, id)
	for at := id; at != ""; at = t.Find(at).Place.Parent {
		if t.Node(t.Find(at).Place.Parent).Selects(j.project.Catalog()) {
			id = at
			break
		}
	}
	for at := id; at != ""; at = t.Find(at).Place.Parent {
		parent := t.Node(t.Find(at).Place.Parent)
		if parent != nil && slices.ContainsFunc(parent.Children, func(n *model.Node) bool { return n.ID != at && !n.Disabled }) {
			return place{t.Path, id}
		} else if parent.Selects(j.project.Catalog()) {
			break
		}
	}
	return place{}
}

// titleOf names a node of t or, for a tree that is not in the project, of other.
func (j *Judge) titleOf(t *model.Tree, id model.ID, other *model.Tree) string {
	if t == nil || t.Node(id) == nil {
		t = other
	}
	at := t.Find(id)
	if at.Node == nil {
		return ""
	}
	title := at.Node.Type
	if d := j.project.Catalog().Lookup(title, at.InCondition()); d != nil {
		title = d.Title()
	}
	return cmp.Or(at.Node.Branch, at.Node.Label, title)
}

// path names the trees and nodes from the root to a call's node. It leaves out the middle of a long one.
func (j *Judge) path(last *call) []string {
	const longest = 16
	var steps []string
	c := last
	for ; c != nil && len(steps) < longest; c = c.outer {
		for id := c.node.ID; id != ""; id = c.tree.Find(id).Place.Parent {
			if n := c.tree.Node(id); id != c.node.ID || c == last || n.Branch != "" {
				steps = append(steps, j.titleOf(c.tree, id, c.tree))
			}
		}
		steps = append(steps, c.tree.Name)
	}
	if c != nil || len(steps) > longest {
		for last.outer != nil {
			last = last.outer
		}
		steps = append(steps[:longest-2], "…", last.tree.Name)
	}
	slices.Reverse(steps)
	return steps
}

// TopLevel returns the trees that no other runs as a subtree.
func TopLevel(p *model.Project) []*model.Tree { return Outermost(p, p.Trees()) }

// Outermost returns those of some trees that no other of them runs, however indirectly.
func Outermost(p *model.Project, trees []*model.Tree) []*model.Tree {
	run := map[*model.Tree]bool{nil: true}
	queue := slices.Clone(trees)
	for i := 0; i < len(queue); i++ {
		for _, name := range queue[i].Subtrees() {
			if sub := p.Tree(name); !run[sub] {
				queue, run[sub] = append(queue, sub), true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(trees), func(t *model.Tree) bool { return run[t] })
}
