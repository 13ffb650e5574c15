package inspector

import (
	"slices"
	"strconv"

	"hebt/editor/form"
	"hebt/model"
	"hebt/nodelib"
)

// shared returns the properties that several nodes have in common. A value on which they differ shows as none.
func (in *Inspector) shared(t *model.Tree, ids []model.ID, inCondition bool) []form.Property {
	first := t.Node(ids[0])
	f := nodeForm{Inspector: in, tree: t, node: first, also: ids[1:]}
	differs := func(of func(*model.Node) string) bool {
		return slices.ContainsFunc(f.also, func(id model.ID) bool { return of(t.Node(id)) != of(first) })
	}
	var all []form.Property
	add := func(p form.Property, value func(*model.Node) string) {
		if differs(value) {
			p.Text, p.Placeholder, p.Help, p.Colour = "", "various", "They differ. A change here goes to them all.", ""
		}
		all = append(all, p)
	}
	if !differs(func(n *model.Node) string { return n.Type + "\n" + n.SubtreeName() }) {
		params := in.params(first, inCondition)
		for i := range params {
			if param := &params[i]; f.offers(params, i) {
				add(f.parameter(param), func(n *model.Node) string { return n.Get(param.Name).Typed() })
			}
		}
	}
	if !inCondition {
		add(f.disabled(), func(n *model.Node) string { return strconv.FormatBool(n.Disabled) })
	}
	return all
}

func (in *Inspector) params(n *model.Node, inCondition bool) []nodelib.Param {
	if !inCondition {
		return in.ws.Project().Params(n)
	}
	if d := in.ws.Project().Catalog().Condition(n.Type); d != nil {
		return d.Params
	}
	return nil
}

// offers reports whether a parameter gets a control. Only a commander has trees to choose between, and a
// subtree's parameter cannot take the name of its own.
func (f nodeForm) offers(params []nodelib.Param, i int) bool {
	needless := f.node.SendsHint() && params[i].Name == "to" && len(f.tree.Over) < 2 && !f.node.Get("to").Given()
	return !needless && nodelib.FindParam(params, params[i].Name) == &params[i]
}
