package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// declaration tells apart the parameters of a tree, even two that have one name by mistake.
type declaration struct {
	name string
	nth  int
}

func declarationsOf(t *model.Tree) (order []declaration, params map[declaration]*nodelib.Param) {
	params = map[declaration]*nodelib.Param{}
	for i, p := range t.Params {
		d := declaration{name: p.Name}
		for params[d] != nil {
			d.nth++
		}
		order, params[d] = append(order, d), &t.Params[i]
	}
	return order, params
}

func (m *merger) mergeParams() (merged []nodelib.Param) {
	baseOrder, base := declarationsOf(m.base)
	ourOrder, ours := declarationsOf(m.sides[model.Ours])
	theirOrder, theirs := declarationsOf(m.sides[model.Theirs])
	for _, d := range mergeOrder(baseOrder, ourOrder, theirOrder)[model.Ours] {
		forOurs, clashes := m.mergeParam(base[d], ours[d], theirs[d])
		var forTheirs *nodelib.Param
		if clashes {
			forTheirs, _ = m.mergeParam(base[d], theirs[d], ours[d])
			m.found = append(m.found, model.Conflict{About: fmt.Sprintf("both sides changed the tree's parameter %q", d.name),
				Ours: declaring(d.name, forOurs), Theirs: declaring(d.name, forTheirs)})
		}
		if p := cmp.Or(forOurs, forTheirs); p != nil {
			merged = append(merged, *p)
		}
	}
	return merged
}

// mergeParam merges a parameter, which any version may lack, with every clash going to the winner.
func (m *merger) mergeParam(base, winner, loser *nodelib.Param) (merged *nodelib.Param, clashes bool) {
	if winner == nil || loser == nil {
		left := cmp.Or(winner, loser)
		switch {
		case base == nil:
			return left, false
		case m.sameFields(paramFields(base), paramFields(left)) && !gainedComments(base.Origin, left.Origin):
			return nil, false
		}
		return winner, true
	}
	base = cmp.Or(base, &nodelib.Param{})
	p := &nodelib.Param{Name: winner.Name, Values: mergeNames(base.Values, winner.Values, loser.Values),
		Origin: mergeComments(base.Origin, winner.Origin, loser.Origin)}
	clashing := m.mergeFields(paramFields(base), paramFields(winner), paramFields(loser), func(key string, v nodelib.Value) {
		switch key {
		case "type":
			p.Type = nodelib.ParamType(v.Text)
		case "doc":
			p.Doc = v.Text
		case "optional":
			p.Optional = v.Given()
		case "default":
			p.Default = v
		case "initial":
			p.Initial = v
		case "min":
			p.Min = v
		case "max":
			p.Max = v
		default:
			p.Origin = model.WithUnknownField(p.Origin, key, v)
		}
	})
	return p, slices.ContainsFunc(clashing, func(key string) bool { return key != "values" })
}

func paramFields(p *nodelib.Param) []nodelib.Setting {
	fields := []nodelib.Setting{{Name: "type", Value: nodelib.Text(string(p.Type))}, {Name: "values", Value: nodelib.Text(strings.Join(p.Values, ", "))},
		{Name: "default", Value: p.Default}, {Name: "initial", Value: p.Initial}, {Name: "min", Value: p.Min}, {Name: "max", Value: p.Max},
		{Name: "doc", Value: nodelib.Text(p.Doc)}}
	if p.Optional {
		fields = append(fields, nodelib.Setting{Name: "optional", Value: nodelib.Bool(true)})
	}
	fields = slices.DeleteFunc(fields, func(s nodelib.Setting) bool {
		return !s.Value.Given() || s.Value.Text == "" && s.Name != "default" && s.Name != "initial"
	})
	return append(fields, model.UnknownFields(p.Origin)...)
}

func declaring(name string, p *nodelib.Param) model.Choice {
	choice := model.Choice{Words: "removed it", Steps: []model.Amendment{{Kind: model.AmendDeclare, Key: name, Param: p}}}
	if p != nil {
		var parts []string
		for _, s := range paramFields(p) {
			parts = append(parts, s.Name+" "+s.Value.Typed())
		}
		choice.Words = "gave it " + strings.Join(parts, ", ")
	}
	return choice
}
