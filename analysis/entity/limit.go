package entity

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/model"
	"hebt/nodelib"
)

// Ops lists the relations that a limit can ask for.
func Ops() []string { return []string{"==", "!=", "<", "<=", ">", ">=", "in"} }

// atRunTime stands for any value that only the running game knows.
func atRunTime() nodelib.Value { return nodelib.Text("$unknown") }

func (a *abilities) meets(l ownedLimit, v nodelib.Value) bool {
	attribute := model.SettingOf(a.entity.Attributes, l.Attribute)
	if !attribute.Given() {
		return false
	}
	if _, unknown := l.param.Reference(v); unknown || !v.Given() {
		return true
	}
	literal, err := l.param.Literal(v)
	if err != nil {
		return true // The checks report it, and one problem is enough.
	}
	switch l.Op {
	case "==":
		return equal(literal, attribute)
	case "!=":
		return !equal(literal, attribute)
	case "in":
		return slices.ContainsFunc(itemsOf(attribute), func(item nodelib.Value) bool { return equal(literal, item) })
	}
	left, isNumber := literal.(float64)
	right, ok := numberOf(attribute)
	return isNumber && ok && (left < right && l.Op[0] == '<' || left > right && l.Op[0] == '>' || left == right && len(l.Op) == 2)
}

// equal reads an attribute as the kind of value that it is compared with, since in XML every one is text.
func equal(literal any, attribute nodelib.Value) bool {
	switch left := literal.(type) {
	case float64:
		right, ok := numberOf(attribute)
		return ok && left == right
	case bool:
		right, ok := attribute.AsBool()
		return ok && left == right
	}
	return attribute.Kind != nodelib.Structure && literal == attribute.Text
}

// numberOf also takes 1,5, as tools write it in many countries.
func numberOf(v nodelib.Value) (float64, bool) {
	if v.Kind == nodelib.TextValue {
		v = nodelib.Guess(strings.Replace(v.Text, ",", ".", 1))
	}
	return v.AsNumber()
}

func itemsOf(attribute nodelib.Value) (items []nodelib.Value) {
	texts := strings.Split(attribute.Text, ",")
	if attribute.Kind != nodelib.Structure {
		for i := range texts {
			texts[i] = strings.TrimSpace(texts[i])
		}
	} else if texts = nil; yaml.Unmarshal([]byte(attribute.Text), &texts) != nil {
		return nil
	}
	for _, text := range texts {
		items = append(items, nodelib.Text(text))
	}
	return items
}

// explain words a limit that is not met.
func (a *abilities) explain(l ownedLimit, v nodelib.Value) string {
	attribute := model.SettingOf(a.entity.Attributes, l.Attribute)
	if !attribute.Given() {
		var known []string
		for _, s := range a.entity.Attributes {
			known = append(known, s.Name)
		}
		return fmt.Sprintf("it has no attribute %q%s, by which the component %q limits %q",
			l.Attribute, nodelib.DidYouMean(l.Attribute, known), l.owner.Name, l.Param)
	}
	relation := map[string]string{"==": "equal to", "!=": "other than", "<": "less than", "<=": "at most",
		">": "more than", ">=": "at least", "in": "one of"}[l.Op]
	words := fmt.Sprintf("%q is %s, and the component %q needs it to be %s its %q, which is %s",
		l.Param, v.Text, l.owner.Name, relation, l.Attribute, attribute.Text)
	if _, ok := numberOf(attribute); !ok && strings.ContainsAny(l.Op, "<>") {
		words += " and not a number"
	}
	return words
}
