package inspector

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
)

const parameterPrefix = "with."

func (f nodeForm) parameter(param *nodelib.Param) property {
	v := f.node.Get(param.Name)
	p := f.value(parameterPrefix+param.Name, param, v, func(n *model.Node, v nodelib.Value) { n.Set(param.Name, v) })
	p.bindable = param.Names == nodelib.NamesNothing
	p.suggest = whole(func(typed string) []string { return f.ws.Project().CompleteValue(f.tree, f.node, param, typed) })
	switch {
	case param.Type == nodelib.TypeBool:
		p.isSwitch = true
		if on, ok := cmp.Or(v, param.Default).AsBool(); ok {
			p.text = strconv.FormatBool(on)
		}
	case param.Type == nodelib.TypeEnum, param.Names == nodelib.NamesTree, param.Names == nodelib.NamesHint && f.node.SendsHint():
		p.mode = kit.ChoiceField
	}
	if param.Names == nodelib.NamesHint {
		p.label, p.colour, p.help = "Hint", look.ColourHint, ""
	}
	if name, bound := param.Reference(v); bound {
		p.colour, p.help = look.ColourData, "Read from "+name+" on the blackboard."
		if nodelib.FindParam(f.tree.Params, name) != nil {
			p.help = "Given by this tree's parameter " + name + "."
		}
	}
	return p
}

// value makes the property of anything that a Param describes.
func (f nodeForm) value(key string, param *nodelib.Param, v nodelib.Value, set func(*model.Node, nodelib.Value)) property {
	p := property{key: key, label: spaced(param.Name), text: param.Format(v), help: helpFor(param, v)}
	p.commit = func(text string) {
		f.edit("Set "+param.Name, func(n *model.Node) { set(n, param.Parse(text)) })
	}
	switch {
	case param.Default.Given():
		p.placeholder = param.Format(param.Default)
		p.removal, p.removalIcon = "Back to the default, "+p.placeholder, "undo"
	case param.Optional:
		p.placeholder, p.removal, p.removalIcon = "optional", "Leave it out", "undo"
	default:
		p.placeholder = "required"
	}
	if _, bound := param.Reference(v); !v.Given() {
		p.removal = ""
	} else if !bound {
		_, p.misfit = param.Literal(v)
	}
	return p
}

// leftover is a value that the node's type does not describe.
func (f nodeForm) leftover(name string, d *nodelib.Descriptor) property {
	param := &nodelib.Param{Name: name, Type: nodelib.TypeAny}
	p := f.value(parameterPrefix+name, param, f.node.Get(name), func(n *model.Node, v nodelib.Value) { n.Set(name, v) })
	p.label, p.placeholder, p.help, p.removal, p.removalIcon = name, "", "Kept as it was.", "Remove this value", "trash"
	p.misfit = nil
	if d != nil {
		p.help = "Kept, but not used."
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
		sentences = append(sentences, capitalised(param.Expects())+".")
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

// spaced turns a parameter's name into a label: max_range into Max range.
func spaced(name string) string { return capitalised(strings.ReplaceAll(name, "_", " ")) }

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
