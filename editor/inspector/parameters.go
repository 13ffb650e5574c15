package inspector

import (
	"cmp"
	"strconv"
	"strings"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

const parameterPrefix = "with."

func (f nodeForm) parameter(param *nodelib.Param) form.Property {
	v := f.node.Get(param.Name)
	p := f.value(parameterPrefix+param.Name, param, v, func(n *model.Node, v nodelib.Value) { n.Set(param.Name, v) })
	p.Bindable = param.Names == nodelib.NamesNothing
	p.Suggest = form.Whole(func(typed string) []string { return f.ws.Project().CompleteValue(f.tree, f.node, param, typed) })
	switch {
	case param.Type == nodelib.TypeBool:
		p.IsSwitch = true
		if on, ok := cmp.Or(v, param.Default).AsBool(); ok {
			p.Text = strconv.FormatBool(on)
		}
	case param.Type == nodelib.TypeEnum, param.Names == nodelib.NamesTree, param.Names == nodelib.NamesHint && f.node.SendsHint():
		p.Mode = kit.ChoiceField
	}
	if param.Names == nodelib.NamesHint {
		p.Label, p.Colour, p.Help = "Hint", look.ColourHint, ""
	}
	if name, bound := param.Reference(v); bound {
		p.Colour, p.Help = look.ColourData, "Read from "+name+" on the blackboard."
		if nodelib.FindParam(f.tree.Params, name) != nil {
			p.Help = "Given by this tree's parameter " + name + "."
		}
	}
	return p
}

// value makes the property of anything that a Param describes.
func (f nodeForm) value(key string, param *nodelib.Param, v nodelib.Value, set func(*model.Node, nodelib.Value)) form.Property {
	p := form.Property{Key: key, Label: spaced(param.Name), Text: param.Format(v), Help: helpFor(param, v)}
	p.Commit = func(text string) {
		f.edit("Set "+param.Name, func(n *model.Node) { set(n, param.Parse(text)) })
	}
	switch {
	case param.Default.Given():
		p.Placeholder = param.Format(param.Default)
		p.Removal, p.RemovalIcon = "Back to the default, "+p.Placeholder, "undo"
	case param.Optional:
		p.Placeholder, p.Removal, p.RemovalIcon = "optional", "Leave it out", "undo"
	default:
		p.Placeholder = "required"
	}
	if _, bound := param.Reference(v); !v.Given() {
		p.Removal = ""
	} else if !bound {
		_, p.Misfit = param.Literal(v)
	}
	return p
}

// leftover is a value that the node's type does not describe.
func (f nodeForm) leftover(name string, d *nodelib.Descriptor) form.Property {
	param := &nodelib.Param{Name: name, Type: nodelib.TypeAny}
	p := f.value(parameterPrefix+name, param, f.node.Get(name), func(n *model.Node, v nodelib.Value) { n.Set(name, v) })
	p.Label, p.Placeholder, p.Help, p.Removal, p.RemovalIcon = name, "", "Kept as it was.", "Remove this value", "trash"
	p.Misfit = nil
	if d != nil {
		p.Help = "Kept, but not used."
	}
	return p
}

// helpFor gives a parameter's description, its range, and its default while the control shows another value.
func helpFor(param *nodelib.Param, v nodelib.Value) string {
	var sentences []string
	if doc := strings.TrimSpace(param.Doc); doc != "" {
		sentences = append(sentences, doc)
	}
	switch low, high := param.Min, param.Max; {
	case len(sentences) == 0 && param.Type != nodelib.TypeBool:
		sentences = append(sentences, kit.Sentence(param.Expects()))
	case low.Given() && high.Given():
		sentences = append(sentences, "From "+low.Text+" to "+high.Text+".")
	case low.Given():
		sentences = append(sentences, "At least "+low.Text+".")
	case high.Given():
		sentences = append(sentences, "At most "+high.Text+".")
	}
	if param.Default.Given() && v.Given() && v != param.Default {
		fallback := param.Format(param.Default)
		if on, ok := param.Default.AsBool(); ok && param.Type == nodelib.TypeBool {
			fallback = map[bool]string{true: "on", false: "off"}[on]
		}
		sentences = append(sentences, "Default: "+cmp.Or(fallback, "empty")+".")
	}
	return strings.Join(sentences, " ")
}

// spaced turns a parameter's name into a Label: max_range into Max range.
func spaced(name string) string { return prose.Capitalised(strings.ReplaceAll(name, "_", " ")) }
