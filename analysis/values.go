package analysis

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// values checks the parameters that one node gives.
type values struct {
	at    site
	tree  *model.Tree
	types *types
	node  noted
}

func (v values) title() string { return titleOf(v.node.Node, v.node.kind) }

func (v values) check(params []nodelib.Param) {
	var misspelt []string
	for _, given := range v.node.With {
		if p := nodelib.FindParam(params, given.Name); p != nil {
			v.checkValue(p, given.Value)
		} else {
			misspelt = append(misspelt, v.unknown(given.Name, params))
		}
	}
	if v.node.loose {
		return
	}
	for i := range params {
		if p := &params[i]; p.Required() && p.Name != "" && !v.node.Get(p.Name).Given() && !slices.Contains(misspelt, p.Name) {
			v.at.fail("with."+p.Name, paramMissing, "%q needs a value for %q: give %s", v.title(), p.Name, p.Expects())
		}
	}
}

// unknown reports a parameter that the node does not have, and returns the one that was probably meant.
func (v values) unknown(name string, params []nodelib.Param) string {
	var all, free []string
	for _, p := range params {
		if all = append(all, p.Name); !v.node.Get(p.Name).Given() {
			free = append(free, p.Name)
		}
	}
	remedy := "remove it"
	if len(all) > 0 {
		remedy = "use " + list(all, "or") + ", or remove it"
	}
	meant, found := nodelib.Nearest(name, free)
	p := v.at.fail("with."+name, paramUnknown, "%q has no parameter %q%s: %s", v.title(), name, prose.Meant(meant), remedy)
	if found {
		fixByRenaming(p, name, meant)
	} else {
		fixByRemoving(p, name)
	}
	return meant
}

func (v values) checkValue(p *nodelib.Param, value nodelib.Value) {
	if name, ok := p.Reference(value); ok {
		v.checkReference(p, name)
		return
	}
	if _, err := p.Literal(value); err != nil {
		if isSound(p) {
			problem := v.at.fail("with."+p.Name, paramInvalid, "%q of %q %v", p.Name, v.title(), err)
			meant, _ := nodelib.Nearest(value.Text, p.Values)
			fixValue(problem, p.Name, meant)
		}
		return
	}
	if p.Names == nodelib.NamesKey {
		problem, meant := v.types.checkKey(v.at, "with."+p.Name, value.Text)
		fixValue(problem, p.Name, meant)
		v.checkUseOfKey(v.types.keys[value.Text])
	}
}

// checkUseOfKey warns of a built-in that treats a declared key as another type.
func (v values) checkUseOfKey(key *nodelib.Param) {
	if key == nil || !isSound(key) {
		return
	}
	var wanted nodelib.Param
	switch v.node.Type {
	case nodelib.Flag, "broadcast":
		wanted.Type = nodelib.TypeBool
	case "add":
		wanted.Type = nodelib.TypeFloat
	default:
		value := v.node.Get("value")
		if _, isReference := value.Reference(); isReference || value.Plain() == nil {
			return
		}
		holds := *key
		if v.node.Type == nodelib.Compare && holds.Type == nodelib.TypeInt {
			holds.Type = nodelib.TypeFloat
		}
		if _, err := holds.Literal(value); err != nil {
			v.at.warn("with.value", typeMismatch, "the blackboard key %q %v", key.Name, err)
		}
		return
	}
	if !canFill(key, &wanted) {
		v.at.warn("with.key", typeMismatch, "%q needs a key that holds %s, but %q holds %s: choose another key",
			v.title(), wanted.Expects(), key.Name, key.Expects())
	}
}

// checkReference checks a $name, which is the tree's parameter if it has one of that name, and else a blackboard key.
func (v values) checkReference(p *nodelib.Param, name string) {
	source := nodelib.FindParam(v.tree.Params, name)
	if source == nil {
		source = v.types.keys[name]
	}
	switch {
	case source != nil && !canFill(source, p):
		v.at.warn("with."+p.Name, typeMismatch, "%q of %q takes %s, but $%s holds %s: choose another",
			p.Name, v.title(), p.Expects(), name, source.Expects())
	case source == nil && v.types.undeclared(name):
		meant, found := nodelib.Nearest(name, paramNames(v.tree.Params))
		if !found {
			meant = v.types.keyNames.nearest(name)
		}
		if meant != "" {
			meant = "$" + meant
		}
		fixValue(v.at.warn("with."+p.Name, keyUnknown, "%q is neither a parameter of this tree nor a declared blackboard key%s: correct it, or declare it",
			"$"+name, prose.Meant(meant)), p.Name, meant)
	}
}

// checkKey warns of a blackboard key that is not declared, and returns the one that was probably meant.
func (t *types) checkKey(at site, key, name string) (problem *model.Problem, meant string) {
	if !t.undeclared(name) {
		return nil, ""
	}
	meant = t.keyNames.nearest(name)
	return at.warn(key, keyUnknown, "no library declares the blackboard key %q%s: correct it, or add it to a library's keys", name, prose.Meant(meant)), meant
}

// canFill reports whether any value of one declaration can be of the kind that another takes.
func canFill(source, target *nodelib.Param) bool {
	kind := func(p *nodelib.Param) nodelib.ValueKind {
		switch p.Type {
		case nodelib.TypeBool:
			return nodelib.BoolValue
		case nodelib.TypeInt, nodelib.TypeFloat:
			return nodelib.NumberValue
		case nodelib.TypeString, nodelib.TypeEnum:
			return nodelib.TextValue
		}
		return nodelib.Absent
	}
	return kind(source) == kind(target) || kind(source) == nodelib.Absent || kind(target) == nodelib.Absent
}

func paramNames(params []nodelib.Param) []string {
	names := make([]string, len(params))
	for i, p := range params {
		names[i] = p.Name
	}
	return names
}

// The values that files hold outside any parameter are checked as if they were one.

func oneOf(choices ...string) nodelib.Param {
	return nodelib.Param{Type: nodelib.TypeEnum, Values: choices}
}

func atLeast(t nodelib.ParamType, least string) nodelib.Param {
	return nodelib.Param{Type: t, Min: nodelib.Value{Kind: nodelib.NumberValue, Text: least}}
}

func fraction() nodelib.Param {
	p := atLeast(nodelib.TypeFloat, "0")
	p.Max = nodelib.Value{Kind: nodelib.NumberValue, Text: "1"}
	return p
}

func result() nodelib.Param { return oneOf("success", "failure", "error", "running") }
