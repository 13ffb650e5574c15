package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// typeWords is what a designer calls a type. One that is not valid keeps its spelling.
func typeWords(t nodelib.ParamType) string {
	return cmp.Or(map[nodelib.ParamType]string{nodelib.TypeBool: "On or off", nodelib.TypeInt: "Whole number", nodelib.TypeFloat: "Number",
		nodelib.TypeString: "Text", nodelib.TypeEnum: "Choice", nodelib.TypeAny: "Anything"}[t], string(t))
}

// matchingTypes also knows each type by its name in files.
func matchingTypes(typed string) []string {
	var all, spelt []string
	for _, t := range nodelib.ParamTypes() {
		if all = append(all, typeWords(t)); typed != "" && strings.HasPrefix(string(t), typed) {
			spelt = append(spelt, typeWords(t))
		}
	}
	found := model.Matching(all, typed)
	return append(found, slices.DeleteFunc(spelt, func(words string) bool { return slices.Contains(found, words) })...)
}

func typeOf(typed string) nodelib.ParamType {
	typed = strings.TrimSpace(typed)
	for _, t := range nodelib.ParamTypes() {
		if strings.EqualFold(typed, typeWords(t)) || strings.EqualFold(typed, string(t)) {
			return t
		}
	}
	return nodelib.ParamType(typed)
}

func isNumeric(t nodelib.ParamType) bool { return t == nodelib.TypeInt || t == nodelib.TypeFloat }

// retype drops what a valid new type has no use for, and reads the default as that type.
func retype(p *nodelib.Param, to nodelib.ParamType) {
	if p.Type == to {
		return
	}
	if p.Type = to; !slices.Contains(nodelib.ParamTypes(), to) {
		return
	}
	if to != nodelib.TypeEnum {
		p.Values = nil
	}
	if !isNumeric(to) {
		p.Min, p.Max = nodelib.Value{}, nodelib.Value{}
	}
	if p.Default.Text != "" && to != nodelib.TypeAny {
		p.Default = p.Parse(p.Default.Text)
	}
}

// joinChoices quotes the choices that a comma alone would not keep whole.
func joinChoices(choices []string) string {
	words := slices.Clone(choices)
	for i, choice := range words {
		if choice == "" || choice != strings.TrimSpace(choice) || strings.ContainsAny(choice, ",\"\n") {
			words[i] = strconv.Quote(choice)
		}
	}
	return strings.Join(words, ", ")
}

func splitChoices(text string) []string {
	var choices []string
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		if quoted, err := strconv.QuotedPrefix(text); err == nil && text[0] == '"' {
			choice, _ := strconv.Unquote(quoted)
			choices, text = append(choices, choice), text[len(quoted):]
			continue
		}
		var choice string
		if choice, text, _ = strings.Cut(text, ","); choice != "" {
			choices = append(choices, strings.TrimSpace(choice))
		}
	}
	return choices
}
