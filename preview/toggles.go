package preview

import (
	"cmp"
	"fmt"
	"slices"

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
	f := findControls(p, s)
	slices.SortStableFunc(f.found, func(a, b Toggle) int { return cmp.Compare(f.order[a], f.order[b]) })
	return f.found
}

func findControls(p *model.Project, s *model.Scenario) *toggleFinder {
	f := &toggleFinder{project: p, order: map[Toggle]int{}, visited: map[string]bool{}, compared: map[string][]float64{}}
	for _, name := range stackedTrees(p, s) {
		f.tree(p.Tree(name), &model.Node{}, nil)
	}
	return f
}

type toggleFinder struct {
	project  *model.Project
	found    []Toggle
	order    map[Toggle]int
	compared map[string][]float64 // by key, the numbers that it is compared with
	visited  map[string]bool      // trees, each with its arguments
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
	case n.Type == nodelib.Compare && d != nil:
		f.comparison(n, params.argument(n, nodelib.FindParam(d.Params, "value")))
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
