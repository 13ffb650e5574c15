package form

import (
	"slices"
	"strconv"
	"strings"

	"hebt/editor/kit"
	"hebt/model"
	"hebt/nodelib"
)

// Renamer carries a change of name, or a deletion, to the rest of the project.
type Renamer interface {
	Rename(s model.Symbol, to string)
	ConfirmDelete(s model.Symbol, then func())
	ShowUsages(s model.Symbol)
}

// Declarations makes the properties that describe parameters: of a library's entry, of a tree, or the
// blackboard's keys. Their keys are those of their problems, such as "params.0.default".
type Declarations struct {
	Form    *Form
	Renamer Renamer
	// Symbol is that of any of them, without its Name.
	Symbol model.Symbol
	Params []nodelib.Param
	// Store makes an undo step that puts others in their place.
	Store func(label string, params []nodelib.Param)
	// Rearrange, if set, takes over from Store where only their order changes; see model.Rearranged.
	Rearrange func(label string, order []int)
}

// Properties returns them all under a heading, each with buttons to move and remove it.
func (d Declarations) Properties(help string) []Property {
	heading := Property{Key: "params", Label: "Parameters", Actions: []Action{{Key: "add-param", Icon: "plus", Label: "Add", Do: d.add}}}
	if len(d.Params) == 0 {
		heading.Help = help
	}
	all := []Property{heading}
	for i, param := range d.Params {
		key := "params." + strconv.Itoa(i)
		heading := Property{Key: key, Label: strconv.Itoa(i+1) + ". " + param.Name}
		if i > 0 {
			heading.Actions = append(heading.Actions, Action{Key: "up." + key, Icon: "up", Tooltip: "Move up", Do: func() { d.swap(i, i-1, "up.") }})
		}
		if i < len(d.Params)-1 {
			heading.Actions = append(heading.Actions, Action{Key: "down." + key, Icon: "down", Tooltip: "Move down", Do: func() { d.swap(i, i+1, "down.") }})
		}
		heading.Actions = append(heading.Actions, Action{Key: "remove." + key, Icon: "trash", Tooltip: "Remove this parameter", Do: func() { d.Remove(i) }})
		all = append(append(all, heading), d.Of(i, key+".")...)
	}
	return all
}

func (d Declarations) add() {
	name := model.Unused("value", func(name string) bool { return nodelib.FindParam(d.Params, name) != nil })
	// It is optional at first, so that it puts no node in the wrong before it has been described.
	d.Store("Add parameter", slices.Concat(d.Params, []nodelib.Param{{Name: name, Type: nodelib.TypeFloat, Optional: true}}))
	d.Form.Focus(Keyed("params." + strconv.Itoa(len(d.Params)) + ".name"))
}

func (d Declarations) order() []int {
	order := make([]int, len(d.Params))
	for i := range order {
		order[i] = i
	}
	return order
}

func (d Declarations) rearrange(label string, order []int) {
	if d.Rearrange != nil {
		d.Rearrange(label, order)
	} else {
		d.Store(label, model.Rearranged(d.Params, order))
	}
}

// swap keeps the keyboard, if the form has it, on the parameter that moved.
func (d Declarations) swap(from, to int, button string) {
	order, hadFocus := d.order(), d.Form.HasFocus()
	order[from], order[to] = to, from
	d.rearrange("Move parameter "+d.Params[from].Name, order)
	if key := "params." + strconv.Itoa(to); hadFocus && !d.Form.FocusAction(button+key) {
		d.Form.Focus(Keyed(key))
	}
}

// isTheOne reports whether a name in the project would mean this declaration, and not an earlier one.
func (d Declarations) isTheOne(i int) bool {
	return d.Renamer != nil && d.Params[i].Name != "" && nodelib.FindParam(d.Params, d.Params[i].Name) == &d.Params[i]
}

// Remove takes one away, after saying where it is used.
func (d Declarations) Remove(i int) {
	symbol := d.Symbol.Named(d.Params[i].Name)
	remove := func() { d.rearrange("Remove "+symbol.Kind.Noun()+" "+symbol.Name, slices.Delete(d.order(), i, i+1)) }
	if d.isTheOne(i) {
		d.Renamer.ConfirmDelete(symbol, remove)
	} else {
		remove()
	}
}

// Of returns the properties of one, with a prefix to their keys.
func (d Declarations) Of(i int, prefix string) []Property {
	param := d.Params[i]
	field := func(key, label, text string, set func(p *nodelib.Param, text string)) Property {
		return Property{Key: prefix + key, Label: label, Text: text, Commit: func(text string) {
			params := slices.Clone(d.Params)
			set(&params[i], text)
			d.Store("Change "+d.Symbol.Kind.Noun()+" "+param.Name, params)
		}}
	}
	name := field("name", "Name", param.Name, func(p *nodelib.Param, text string) { p.Name = strings.TrimSpace(text) })
	if d.isTheOne(i) {
		name.Commit = func(text string) { d.Renamer.Rename(d.Symbol.Named(param.Name), strings.TrimSpace(text)) }
	}
	kind := field("type", "Type", typeWords(param.Type), func(p *nodelib.Param, text string) { retype(p, typeOf(text)) })
	kind.Mode, kind.Suggest = kit.ChoiceField, Whole(matchingTypes)
	all := []Property{name, kind}

	if param.Type == nodelib.TypeEnum || len(param.Values) > 0 {
		choices := field("values", "Choices", joinChoices(param.Values), func(p *nodelib.Param, text string) { p.Values = splitChoices(text) })
		choices.Placeholder = "such as walk, run"
		all = append(all, choices)
	}
	if isNumeric(param.Type) || param.Min.Given() || param.Max.Given() {
		number := nodelib.Param{Type: nodelib.TypeFloat}
		low := field("min", "At least", param.Min.Text, func(p *nodelib.Param, text string) { p.Min = number.Parse(text) })
		high := field("max", "At most", param.Max.Text, func(p *nodelib.Param, text string) { p.Max = number.Parse(text) })
		low.Placeholder, high.Placeholder = "no limit", "no limit"
		all = append(all, low, high)
	}
	fallback := field("default", "Default", param.Format(param.Default), func(p *nodelib.Param, text string) {
		if p.Default = p.Parse(text); p.Default.Given() {
			p.Optional = false // A default says the same, and more.
		}
	})
	fallback.Placeholder, fallback.Suggest = "none", Among(param.Values)
	if param.Type == nodelib.TypeBool {
		fallback.Suggest = Among([]string{"true", "false"})
	}
	if param.Type == nodelib.TypeBool || param.Type == nodelib.TypeEnum {
		fallback.Mode = kit.ChoiceField
	}
	all = append(all, fallback)
	if d.Symbol.Kind != model.KeySymbol {
		optional := field("optional", "Optional", strconv.FormatBool(param.Optional), func(p *nodelib.Param, text string) { p.Optional = text == "true" })
		if optional.IsSwitch = true; param.Required() {
			optional.Help = "Every node must give it a value."
		}
		all = append(all, optional)
	}
	doc := field("doc", "About", param.Doc, func(p *nodelib.Param, text string) { p.Doc = strings.TrimSpace(text) })
	doc.Mode = kit.ProseField
	return append(all, doc)
}
