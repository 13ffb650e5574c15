package preview

import (
	"cmp"
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// Toggle is something that trees test and a designer can switch: a call of a library condition, or a flag.
type Toggle struct {
	// Name is the call as a scenario spells it, or the flag's key.
	Name string
	Flag bool
}

// String gives the toggle as a condition's words do: HealthBelow(33), flag ALARM.
func (t Toggle) String() string {
	if t.Flag {
		return "flag " + t.Name
	}
	return t.Name
}

// Changes returns what a scenario says to switch it.
func (t Toggle) Changes(on bool) model.Changes {
	setting := []nodelib.Setting{{Name: t.Name, Value: nodelib.Bool(on)}}
	if t.Flag {
		return model.Changes{Blackboard: setting}
	}
	return model.Changes{Conditions: setting}
}

// Toggles returns every distinct toggle in the trees that a scenario may run: conditions in the order of
// their libraries, and then flags. A call stops before its first argument that the blackboard gives.
func Toggles(p *model.Project, s *model.Scenario) []Toggle {
	f := toggleFinder{project: p, order: map[Toggle]int{}, visited: map[string]bool{}}
	for _, name := range stackedTrees(p, s) {
		f.tree(p.Tree(name), &model.Node{}, nil)
	}
	slices.SortStableFunc(f.found, func(a, b Toggle) int { return cmp.Compare(f.order[a], f.order[b]) })
	return f.found
}

type toggleFinder struct {
	project *model.Project
	found   []Toggle
	order   map[Toggle]int
	visited map[string]bool // trees, each with its arguments
}

// scope holds a tree's parameters. One that only the run can tell is absent.
type scope map[string]nodelib.Value

func (s scope) argument(n *model.Node, param *nodelib.Param) nodelib.Value {
	v := n.Get(param.Name)
	if name, ok := param.Reference(v); ok {
		return s[name]
	}
	if !v.Given() {
		return param.Default
	}
	return v
}

func (f *toggleFinder) tree(t *model.Tree, use *model.Node, outer scope) {
	if t == nil {
		return
	}
	inner := scope{}
	for i := range t.Params {
		inner[t.Params[i].Name] = outer.argument(use, &t.Params[i])
	}
	if key := fmt.Sprintf("%q %v", t.Name, inner); !f.visited[key] {
		f.visited[key] = true
		f.node(t.Root, inner)
	}
}

func (f *toggleFinder) node(n *model.Node, params scope) {
	if n == nil || n.Disabled {
		return
	}
	for part := range n.Condition.All() {
		f.part(part, params)
	}
	if name := n.SubtreeName(); name != "" {
		f.tree(f.project.Tree(name), n, params)
	}
	for _, child := range n.Children {
		f.node(child, params)
	}
}

func (f *toggleFinder) part(n *model.Node, params scope) {
	catalog := f.project.Catalog()
	switch d := catalog.Condition(n.Type); {
	case n.Type == nodelib.Flag && n.Get("key").Text != "":
		f.add(Toggle{Name: n.Get("key").Text, Flag: true}, nil)
	case d != nil && !d.Builtin:
		call := Call{Name: d.Name}
		for i := range d.Params {
			value, _ := literal(&d.Params[i], params.argument(n, &d.Params[i])) // No value ends the call.
			call.Args = append(call.Args, value)
		}
		f.add(Toggle{Name: call.String()}, d)
	}
}

func (f *toggleFinder) add(t Toggle, d *nodelib.Descriptor) {
	if _, known := f.order[t]; known {
		return
	}
	all := f.project.Catalog().All()
	if f.found, f.order[t] = append(f.found, t), len(all); d != nil {
		f.order[t] = slices.Index(all, d)
	}
}

// IsOn reports how a toggle stands for the scenario's agent of that index.
func (s *Sim) IsOn(agent int, t Toggle) bool {
	a := s.actors[agent]
	if t.Flag {
		return a.agent.Get(t.Name).Bool()
	}
	return holds(s.project, a.conditions, t)
}

// AtStart tells how toggles stand for the scenario's agent of that index at tick 0. It compiles nothing,
// and so works on trees that cannot run yet.
func AtStart(p *model.Project, s *model.Scenario, agent int) func(Toggle) bool {
	sc, _ := readScript(p, s) // What could be read still counts.
	layers := []changes{sc.library, sc.start}
	if agent < len(sc.agents) {
		layers = append(layers, sc.agents[agent])
		for _, m := range sc.timeline {
			if m.tick == 0 && (m.agent == "" || m.agent == s.Agents[agent].Name) {
				layers = append(layers, m.changes)
			}
		}
	}
	conditions, board := answers[bool]{}, map[string]engine.Value{}
	for _, c := range layers {
		conditions.set(c.conditions...)
		for _, e := range c.blackboard {
			board[e.Key] = e.Value
		}
	}
	return func(t Toggle) bool {
		if t.Flag {
			return board[t.Name].Bool()
		}
		return holds(p, conditions, t)
	}
}

func holds(p *model.Project, conditions answers[bool], t Toggle) bool {
	call, _ := readCall(p.Catalog().Condition, t.Name) // An unknown call has no answer, and is false.
	value, _ := conditions.get(call)
	return value
}
