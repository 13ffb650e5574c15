package btcpp

import (
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// restore makes the built-in that an export of ours spelt out, and returns the elements of its children.
// What has been rebuilt since, so that it no longer fits its mark, is left to be read as it stands.
func (r *reader) restore(u *use) (children []*element, ok bool) {
	e, n := u.element, u.node
	mark := u.memo.attrs.get(markType)
	switch d := r.custom[e.Name]; {
	case d != nil:
		return r.restoreCustom(u, d)
	case mark == "":
		return nil, false
	case r.isLogic(e):
		n.Type, n.Condition = nodelib.Check, r.condition(u.tree, e)
	case mark == nodelib.Parallel && e.Name == "Parallel" && restoreParallel(u):
		children = e.Children
	case !standsFor(e, mark):
		return nil, false
	case mark == "forever" && e.Children[0].Name == "ForceSuccess" && len(e.Children[0].Attrs) == 0:
		n.Type, children = mark, e.Children[0].Children
	case mark != "forever" && r.isCondition(e.Children[0]):
		n.Type, n.Condition, children = mark, r.condition(u.tree, e.Children[0]), e.Children[1:]
	default:
		return nil, false
	}
	u.memo.attrs.remove(markType)
	u.ports = nil
	return children, true
}

// expansion gives the node that stands for one of ours, around its condition and its child.
func expansion(ours string) (id string, ports attributes, children int) {
	switch ours {
	case "forever", nodelib.Assert:
		return "KeepRunningUntilFailure", nil, 1
	case "wait_until":
		return "RetryUntilSuccessful", pairs("num_attempts", "-1"), 1
	case "if":
		return "ReactiveSequence", nil, 2
	}
	return "", nil, 0
}

func portsOf(e *element) attributes {
	return slices.DeleteFunc(slices.Clone(e.Attrs), func(a attribute) bool { return !isPort(a.Name) })
}

func standsFor(e *element, ours string) bool {
	id, ports, children := expansion(ours)
	return e.Name == id && len(e.Children) == children && ports.equal(portsOf(e))
}

func restoreParallel(u *use) bool {
	successes, failures := parallelPorts(v4)
	var with []nodelib.Setting
	for _, pair := range [][2]string{{successes, "successes"}, {failures, "failures"}} {
		v := u.notation.decode(pair[0], u.ports.get(pair[0]), &nodelib.Param{})
		if count, ok := wholeNumber(v.Text); ok && (count > 0 || count == -1) {
			v = nodelib.Number(float64(max(count, 0)))
		} else if _, isKey := v.Reference(); !isKey {
			return false
		}
		if v != nodelib.Number(1) {
			with = append(with, nodelib.Setting{Name: pair[1], Value: v})
		}
	}
	if len(u.ports) != 2 {
		return false
	}
	u.node.Type, u.node.With = nodelib.Parallel, with
	return true
}

func (r *reader) restoreCustom(u *use, d *nodelib.Descriptor) (children []*element, ok bool) {
	e := u.element
	children = e.Children
	switch {
	case d.Kind.InCondition():
		if len(children) > 0 {
			return nil, false
		}
		u.node.Type, u.node.Condition = nodelib.Check, r.newNode(d.Name)
		u.holder = u.node.Condition
	case d.Condition == nodelib.RequiredCondition || e.Name != customTag(d.Name):
		if len(children) == 0 || !r.isCondition(children[0]) {
			return nil, false
		}
		u.node.Type, u.node.Condition, children = d.Name, r.condition(u.tree, children[0]), children[1:]
	default:
		u.node.Type = d.Name
	}
	u.params, u.of = &d.Params, d.Name
	return children, true
}

// logicTag gives the node that stands for and, or or not.
func logicTag(ours string) string {
	switch ours {
	case nodelib.And:
		return "Sequence"
	case nodelib.Or:
		return "Fallback"
	case nodelib.Not:
		return "Inverter"
	}
	return ""
}

func (r *reader) isLogic(e *element) bool {
	return e.Name == logicTag(attributesOf(e).get(markType)) && len(e.Children) > 0 && len(portsOf(e)) == 0 &&
		!slices.ContainsFunc(e.Children, func(part *element) bool { return !r.isCondition(part) })
}

// isCondition reports whether an element can be part of a condition, which has no place for a name or a script.
func (r *reader) isCondition(e *element) bool {
	if len(e.Children) > 0 {
		return len(e.Attrs) == 1 && r.isLogic(e)
	}
	found := r.conditionType(e)
	if found == nil {
		return false
	}
	ports := portNames(found.Params)
	return !slices.ContainsFunc(e.Attrs, func(a attribute) bool {
		return a.Name != markText && (!isPort(a.Name) || found.known && !slices.Contains(ports, a.Name))
	})
}

func (r *reader) conditionType(e *element) *entry {
	if d := r.custom[e.Name]; d != nil && d.Kind == nodelib.Condition {
		return &entry{Descriptor: d, known: true}
	}
	if found := r.types.leafEntry(e.Name); found != nil && found.Kind == nodelib.Condition {
		return found
	}
	return nil
}

func (r *reader) condition(t *sourceTree, e *element) *model.Node {
	a := attributesOf(e)
	if len(e.Children) > 0 {
		n := r.newNode(a.get(markType))
		for _, part := range e.Children {
			n.Children = append(n.Children, r.condition(t, part))
		}
		return n
	}
	found := r.conditionType(e)
	u := &use{tree: t, element: e, holder: r.newNode(found.Name), ports: portsOf(e), texts: strings.Fields(a.get(markText)), notation: notation{dialect: t.dialect}}
	u.takeParams(found)
	r.uses = append(r.uses, u)
	return u.holder
}
