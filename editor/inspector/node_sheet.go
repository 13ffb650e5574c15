package inspector

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hebt/analysis/tuning"
	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
)

// nodeForm makes the properties of one node, or of one part of a condition.
type nodeForm struct {
	*Inspector
	tree *model.Tree
	node *model.Node
	also []model.ID // the rest of a selection, which every edit changes too
}

func (in *Inspector) nodeSheet(t *model.Tree, at model.Located) form.Sheet {
	n, project := at.Node, in.ws.Project()
	f, d := nodeForm{Inspector: in, tree: t, node: n}, project.Catalog().Lookup(n.Type, at.InCondition())
	s := form.Sheet{Subject: subject{t.Path, n.ID}, Icon: d.Icon(), Colour: look.Family(d.Family())}
	s.Title, s.Doc = f.heading(d)
	if d != nil && d.Builtin && in.OpenReference != nil {
		s.OpenManual = func() { in.OpenReference(d.Name) }
	}

	parent := &model.Node{}
	if at.Place.Slot == model.AsChild {
		parent = t.Node(at.Place.Parent)
	}
	add := func(wanted bool, p form.Property) {
		if wanted {
			s.Properties = append(s.Properties, p)
		}
	}
	add(parent.Selects(project.Catalog()) || n.Branch != "", f.branch())
	params := in.params(n, at.InCondition())
	for i := range params {
		add(f.offers(params, i), f.parameter(&params[i]))
	}
	add(n.Condition != nil || d != nil && d.Condition != nodelib.NoCondition, in.condition(f, d))
	problems := slices.Clone(in.ws.ProblemsAt(t.Path, n.ID))
	s.Properties = append(s.Properties, in.offersToDeclare(at, problems)...)
	for _, setting := range n.With {
		add(nodelib.FindParam(params, setting.Name) == nil, f.leftover(setting.Name, d))
	}
	add(parent.Type == nodelib.RandomSelector || n.Weight.Given(), f.weight())
	add(parent.Type == nodelib.RandomSelector || n.Success.Given(), f.success())
	add(!at.InCondition() || n.Label != "", f.label())
	add(!at.InCondition() || n.Note != "", f.note())
	add(!at.InCondition() || n.Disabled, f.disabled())
	if in.More != nil {
		s.Properties = append(s.Properties, in.More(t.Name, n.ID)...)
	}
	s.Properties = append(s.Properties, imported(n.Foreign)...)
	for i := range problems {
		if problems[i].Node != n.ID { // It is about a part of the node's condition.
			problems[i].Key = conditionKey
		}
	}
	s.Explain(problems)
	return s
}

func (f nodeForm) heading(d *nodelib.Descriptor) (title, doc string) {
	switch sub := f.ws.Project().Tree(f.node.SubtreeName()); {
	case d == nil:
		return cmp.Or(f.node.Type, "No type"), "No library describes this node. Its values and children are kept."
	case f.node.SubtreeName() != "" && sub != nil:
		return d.Title(), cmp.Or(sub.Doc, d.Doc)
	}
	return d.Title(), d.Doc
}

// edit changes this node, whichever is showing by then.
func (f nodeForm) edit(label string, change func(*model.Node)) {
	f.ws.Edit(label, func(p *model.Project) *model.Project {
		return p.EditTree(f.tree.Path, func(t *model.Tree) *model.Tree {
			if len(f.also) == 0 {
				return t.Update(f.node.ID, change)
			}
			chosen := map[model.ID]bool{f.node.ID: true}
			for _, id := range f.also {
				chosen[id] = true
			}
			return t.Map(func(n *model.Node) {
				if chosen[n.ID] {
					change(n)
				}
			})
		})
	})
}

func (f nodeForm) branch() form.Property {
	p := form.Property{Key: "branch", Label: "Branch", Text: f.node.Branch, Placeholder: "unnamed", Colour: look.ColourHint,
		Suggest: form.Whole(func(typed string) []string { return f.ws.Project().CompleteBranch(f.tree, typed) }),
		Commit: func(text string) {
			from, to := f.node.Branch, strings.TrimSpace(text)
			if f.renamer == nil || from == "" || to == "" || from == to || !f.renamer.RenameBranch(f.tree.Path, f.node.ID, from, to) {
				f.edit("Name branch", func(n *model.Node) { n.Branch = to })
			}
		}}
	if p.Text == "" {
		p.Help = "Name it, and a hint tree can move it. Named or not, a positive branch goes ahead of it."
	}
	return p
}

func (f nodeForm) weight() form.Property {
	param := &nodelib.Param{Name: "weight", Type: nodelib.TypeFloat, Min: nodelib.Number(0), Default: nodelib.Number(1),
		Doc: "Higher is picked more often."}
	return f.value("weight", param, f.node.Weight, func(n *model.Node, v nodelib.Value) { n.Weight = v })
}

func (f nodeForm) success() form.Property {
	param := &nodelib.Param{Name: "success", Type: nodelib.TypeFloat, Min: nodelib.Number(0), Max: nodelib.Number(1), Optional: true,
		Doc: "How often you expect this branch to succeed. It does not change a run."}
	return f.value("success", param, f.node.Success, func(n *model.Node, v nodelib.Value) {
		if rate, err := tuning.ParseRate(v.Text); err == nil { // It may be spelt as in the Tuning panel.
			v = rate
		}
		n.Success = v
	})
}

func (f nodeForm) label() form.Property {
	p := form.Property{Key: "label", Label: "Label", Text: f.node.Label, Commit: func(text string) {
		f.edit("Set label", func(n *model.Node) { n.Label = strings.TrimSpace(text) })
	}}
	const sentence = 32 // Other tools' users write whole ones here.
	if len(p.Text) > sentence {
		p.Mode, p.Wide = kit.ProseField, true
	}
	return p
}

func (f nodeForm) note() form.Property {
	return form.Property{Key: "note", Label: "Note", Mode: kit.ProseField, Text: f.node.Note, Commit: func(text string) {
		f.edit("Set note", func(n *model.Node) { n.Note = strings.TrimSpace(text) })
	}}
}

func (f nodeForm) disabled() form.Property {
	p := form.Property{Key: "disabled", Label: "Disabled", IsSwitch: true, Text: strconv.FormatBool(f.node.Disabled),
		Commit: func(text string) {
			off, label := text == "true", "Enable node"
			if off {
				label = "Disable node"
			}
			f.edit(label, func(n *model.Node) { n.Disabled = off })
		}}
	if f.node.Disabled {
		p.Help = "The tree runs as if it were not there."
	}
	return p
}
