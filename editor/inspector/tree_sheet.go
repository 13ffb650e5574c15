package inspector

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
)

// treeForm makes the properties of a tree itself.
type treeForm struct {
	*Inspector
	tree *model.Tree
}

func (in *Inspector) treeSheet(t *model.Tree) form.Sheet {
	f := treeForm{in, t}
	s := form.Sheet{Subject: subject{file: t.Path}, Icon: "tree", Colour: look.ColourAccent, Title: t.Name,
		Doc: "A base tree."}
	if t.IsHint() {
		s.Icon, s.Colour, s.Doc = "hint_tree", look.ColourHint, "A hint tree."
	}
	if in.ws.Project().IsCommander(t) {
		s.Doc = "A commander: it sends hints to the agents that it commands."
	}
	if in.renamer != nil {
		s.Properties = append(s.Properties, f.name())
	}
	s.Properties = append(s.Properties, f.doc(), f.pace(), f.topDown())
	for i := range len(t.Over) + 1 {
		s.Properties = append(s.Properties, f.over(i))
	}
	s.Properties = append(s.Properties, f.meantFor()...)
	s.Properties = append(s.Properties, f.parameters()...)
	s.Properties = append(s.Properties, imported(t.Foreign)...)
	s.Explain(in.ws.ProblemsAt(t.Path, ""))
	return s
}

// edit passes a copy of the tree to change, which reports whether it changed anything.
func (f treeForm) edit(label string, change func(*model.Tree) bool) {
	f.ws.Edit(label, func(p *model.Project) *model.Project {
		return p.EditTree(f.tree.Path, func(t *model.Tree) *model.Tree {
			if c := t.Copy(); change(c) {
				return c
			}
			return t
		})
	})
}

func assign[T comparable](field *T, value T) (changed bool) {
	changed, *field = *field != value, value
	return changed
}

func (f treeForm) name() form.Property {
	return form.Property{Key: "tree", Label: "Name", Text: f.tree.Name, Commit: func(text string) {
		name, project := strings.TrimSpace(text), f.ws.Project()
		// A tree without a name of its own cannot be referred to, so only it changes.
		if f.tree.Name != "" && project.Tree(f.tree.Name) == f.tree {
			f.renamer.Rename(model.Symbol{Kind: model.TreeSymbol, Name: f.tree.Name}, name)
		} else if err := project.CheckTreeName(name); err != nil {
			f.ws.Say(kit.Sentence(err.Error()))
		} else {
			f.edit("Rename tree", func(t *model.Tree) bool { return assign(&t.Name, name) })
		}
	}}
}

func (f treeForm) parameters() []form.Property {
	params := form.Declarations{Form: f.form, Symbol: model.Symbol{Kind: model.TreeParamSymbol, Of: f.tree.Name}, Params: f.tree.Params,
		Store: func(label string, params []nodelib.Param) {
			f.edit(label, func(t *model.Tree) bool {
				changed := !reflect.DeepEqual(t.Params, params)
				t.Params = params
				return changed
			})
		}}
	if f.renamer != nil && f.ws.Project().Tree(f.tree.Name) == f.tree {
		params.Renamer = f.renamer
	}
	return params.Properties("Values that a Subtree node gives this tree. Its nodes read them as $name.")
}

func (f treeForm) doc() form.Property {
	return form.Property{Key: "doc", Label: "About", Mode: kit.ProseField, Wide: true, Text: f.tree.Doc, Placeholder: "What it is for",
		Commit: func(text string) {
			f.edit("Describe tree", func(t *model.Tree) bool { return assign(&t.Doc, strings.TrimSpace(text)) })
		}}
}

func (f treeForm) pace() form.Property {
	p := form.Property{Key: "pace", Label: "Pace", Mode: kit.ChoiceField, Text: f.tree.Pace, Placeholder: model.Eager,
		Help:    "Sequences and selectors go on to their next child in the same tick.",
		Suggest: form.Among([]string{model.Eager, model.Stepwise}),
		Commit: func(text string) {
			f.edit("Set pace", func(t *model.Tree) bool { return assign(&t.Pace, strings.TrimSpace(text)) })
		}}
	if p.Text == model.Stepwise {
		p.Help = "Sequences and selectors go on to their next child in the next tick."
	}
	if p.Text != "" {
		p.Removal, p.RemovalIcon = "Back to the default, "+model.Eager, "undo"
	}
	return p
}

func (f treeForm) topDown() form.Property {
	return form.Property{Key: "top_down", Label: "Top-down", IsSwitch: true, Text: strconv.FormatBool(f.tree.TopDown),
		Commit: func(string) {
			f.ws.Edit("Change direction", func(p *model.Project) *model.Project { return p.EditTree(f.tree.Path, (*model.Tree).Turn) })
		}}
}

// over is one of the trees below, or at the end of their list a place for another.
func (f treeForm) over(i int) form.Property {
	p := form.Property{Key: "over", Label: "Over", Mode: kit.ChoiceField, Placeholder: "no tree", Commit: func(text string) {
		f.edit("Set the tree below", func(t *model.Tree) bool {
			over := slices.Concat(t.Over, []string{""})
			over[min(i, len(over)-1)] = strings.TrimSpace(text)
			over = slices.DeleteFunc(over, func(name string) bool { return name == "" })
			changed := !slices.Equal(over, t.Over)
			t.Over = slices.Concat(over)
			return changed
		})
	}}
	p.Suggest = form.Whole(func(typed string) []string {
		return model.Matching(slices.DeleteFunc(f.ws.Project().TreeNames(), func(name string) bool {
			at := slices.Index(f.tree.Over, name)
			return name == f.tree.Name || at >= 0 && at != i
		}), typed)
	})
	if i > 0 {
		p.Key, p.Label = "over."+strconv.Itoa(i), "Also over"
	}
	switch {
	case i < len(f.tree.Over):
		if p.Text = f.tree.Over[i]; len(f.tree.Over) == 1 {
			p.Help = "It sends its hints to this tree."
		}
		p.Removal, p.RemovalIcon = "No longer over this tree", "close"
	case i == 0:
		p.Help = "Choose one to make this a hint tree."
	default:
		p.Placeholder, p.Help = "add a tree", "A commander can be over several trees."
	}
	return p
}
