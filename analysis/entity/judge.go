package entity

import (
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

const ignoreFailure = "ignore_failure"

// mostUses bounds the ways in which one subtree is judged. Each parameter that meets a limit can double them.
const mostUses = 256

// Judge judges the trees of one snapshot for one entity. It walks a subtree once for each way in which its
// parameters meet the entity's limits, however often it is run. It is for one goroutine at a time.
type Judge struct {
	*abilities
	project *model.Project
	uses    map[*model.Tree]map[string]*use
	limited map[*model.Tree]map[string]bool
	walking map[*model.Tree]bool
}

// NewJudge makes a judge for one of a project's entities.
func NewJudge(p *model.Project, e *model.Entity) *Judge {
	return &Judge{abilities: newAbilities(p, e), project: p, uses: map[*model.Tree]map[string]*use{},
		limited: map[*model.Tree]map[string]bool{}, walking: map[*model.Tree]bool{}}
}

// Named returns a project's entity of that name, or an error that says what there is to choose from.
func Named(p *model.Project, name string) (*model.Entity, error) {
	if e := p.Entity(name); e != nil {
		return e, nil
	}
	names := p.EntityNames()
	if len(names) == 0 {
		return nil, fmt.Errorf("there is no entity called %q, nor any other: add a *%s, or the game's blueprints.xml", name, model.EntitiesSuffix)
	}
	return nil, fmt.Errorf(`there is no entity called %q%s: choose one of those that "hebt entities" shows`, name, nodelib.DidYouMean(name, names))
}

// Cannot says why the entity can never carry out a node of a type, whatever its values, or returns nil.
func (j *Judge) Cannot(d *nodelib.Descriptor) *Lack {
	if d == nil {
		return nil
	}
	return j.lack(d.Name, func(*nodelib.Param) nodelib.Value { return atRunTime() })
}

// use is a tree as it runs with some values for its parameters.
type use struct {
	tree   *model.Tree
	values map[string]nodelib.Value
	state  State
	states map[model.ID]State // of the nodes that are not fine
	marks  []mark
	cuts   []model.ID // the failed branches that the entity can do without
	// unjudged says that values were taken as unknown, because of mostUses.
	unjudged bool
}

// mark is a node that the entity cannot carry out, or one that runs a subtree.
type mark struct {
	node  *model.Node
	title string
	lack  *Lack
	sub   *use
	cut   model.ID // the nearest of the use's cuts that holds it, if any does
}

// useOf returns nil for a tree that runs itself, which the checks report.
func (j *Judge) useOf(t *model.Tree, valueOf func(*nodelib.Param) nodelib.Value) *use {
	if j.walking[t] {
		return nil
	}
	u := &use{tree: t, values: map[string]nodelib.Value{}, states: map[model.ID]State{}}
	var key strings.Builder
	for i, param := range t.Params {
		if u.values[param.Name] = atRunTime(); j.limitedParams(t)[param.Name] {
			u.values[param.Name] = valueOf(&t.Params[i])
			key.WriteString(j.outcomes(u.values[param.Name]))
		}
	}
	name := key.String()
	if j.uses[t][name] == nil && len(j.uses[t]) >= mostUses {
		name, u.unjudged = "unjudged", true
		for param := range u.values {
			u.values[param] = atRunTime()
		}
	}
	if known := j.uses[t][name]; known != nil {
		return known
	}
	j.walking[t] = true
	u.state, _ = j.walk(u, t.Root, false)
	delete(j.walking, t)
	if j.uses[t] == nil {
		j.uses[t] = map[string]*use{}
	}
	j.uses[t][name] = u
	return u
}

// outcomes is the same for two values that no limit tells apart.
func (j *Judge) outcomes(v nodelib.Value) string {
	if !v.Given() {
		return "-"
	}
	outcomes := make([]byte, len(j.allLimits))
	for i, l := range j.allLimits {
		if outcomes[i] = 'n'; j.meets(l, v) {
			outcomes[i] = 'y'
		}
	}
	return string(outcomes)
}

// limitedParams returns the parameters of a tree whose values can reach a limit.
func (j *Judge) limitedParams(t *model.Tree) map[string]bool {
	if known, ok := j.limited[t]; ok || t == nil || len(t.Params) == 0 || len(j.allLimits) == 0 {
		return known
	}
	limited := map[string]bool{}
	j.limited[t] = limited
	for n := range t.All() {
		for _, s := range n.With {
			if name, ok := s.Value.Reference(); ok {
				limited[name] = limited[name] || j.limitedParams(j.subtreeOf(n))[s.Name] ||
					slices.ContainsFunc(j.limits[n.Type], func(l ownedLimit) bool { return l.Param == s.Name })
			}
		}
	}
	return limited
}

func (j *Judge) subtreeOf(n *model.Node) *model.Tree {
	if name := n.SubtreeName(); name != "" {
		return j.project.Tree(name)
	}
	return nil
}

// valueOf returns what a node's parameter will be: a literal, a reference to the blackboard, or nothing.
func (u *use) valueOf(n *model.Node, param *nodelib.Param) nodelib.Value {
	v := n.Get(param.Name)
	if name, ok := param.Reference(v); ok {
		if passed, isParam := u.values[name]; isParam {
			v = passed
		}
	}
	if !v.Given() {
		return param.Default
	}
	return v
}

// walk also reports whether the node is present: not disabled, nor left without a child by those that are.
func (j *Judge) walk(u *use, n *model.Node, inCondition bool) (state State, present bool) {
	if n == nil || n.Disabled {
		return Fine, false
	}
	d := j.project.Catalog().Lookup(n.Type, inCondition)
	before := len(u.marks)
	state, present = j.walkChildren(u, n, d, inCondition)
	if !present {
		return Fine, false
	}
	afterChildren := len(u.marks)
	valueOf := func(param *nodelib.Param) nodelib.Value { return u.valueOf(n, param) }
	if d != nil {
		if lack := j.lack(n.Type, valueOf); lack != nil {
			state, u.marks = Failed, append(u.marks, mark{node: n, title: d.Title(), lack: lack})
		}
	}
	if t := j.subtreeOf(n); t != nil && !inCondition {
		if sub := j.useOf(t, valueOf); sub != nil {
			state, u.marks = max(state, sub.state), append(u.marks, mark{node: n, sub: sub})
		}
	}
	condition, _ := j.walk(u, n.Condition, true)
	if own := u.marks[afterChildren:]; len(own) > 0 {
		u.marks = append(u.marks[:before], slices.Concat(own, u.marks[before:afterChildren])...)
	}
	if state = max(state, condition); state != Fine {
		u.states[n.ID] = state
	}
	return state, true
}

func (j *Judge) walkChildren(u *use, n *model.Node, d *nodelib.Descriptor, inCondition bool) (worst State, present bool) {
	type branch struct {
		id       model.ID
		from, to int // in the marks
	}
	var failed []branch
	free := false
	for _, child := range n.Children {
		from := len(u.marks)
		state, there := j.walk(u, child, inCondition)
		worst, present, free = max(worst, state), present || there, free || there && state != Failed
		if state == Failed {
			failed = append(failed, branch{child.ID, from, len(u.marks)})
		}
	}
	if len(failed) > 0 && (free && d.Selects() || ignoresFailure(d)) {
		worst = Doubtful
		for _, b := range failed {
			u.cuts = append(u.cuts, b.id)
			for i := b.from; i < b.to; i++ {
				if u.marks[i].cut == "" {
					u.marks[i].cut = b.id
				}
			}
		}
	}
	return worst, present || len(n.Children) == 0
}

func ignoresFailure(d *nodelib.Descriptor) bool {
	return d != nil && (d.Name == ignoreFailure || d.Preview.As == ignoreFailure)
}

// rootUse judges a tree that the game starts, and whose parameters only the game knows.
func (j *Judge) rootUse(t *model.Tree) *use {
	return j.useOf(t, func(*nodelib.Param) nodelib.Value { return atRunTime() })
}
