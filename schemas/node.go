package schemas

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hebt/nodelib"
)

// node describes a node of a tree, or a part of a condition, with a rule for each type.
func (v vocabulary) node(inCondition bool) schema {
	var offered, rules []schema
	var spellings []string
	for _, name := range v.Names(inCondition) {
		d := v.Lookup(name, inCondition)
		offered = append(offered, schema{"enum": spelt(name)}.about(d.Doc))
		isType := schema{"enum": spelt(name)}
		if d.Builtin {
			spellings = append(spellings, anyCase(name))
		}
		rules = append(rules, schema{
			"if":   schema{"type": "object", "properties": keys{"type": isType}, "required": []string{"type"}},
			"then": v.rule(d),
		})
	}
	other := text("")
	if v.ofProject {
		other = schema{"type": "string", "pattern": "^(" + strings.Join(spellings, "|") + ")$",
			"patternErrorMessage": `No library has this type. If it is new, run "hebt schema" again.`}
	}
	self := "node"
	if inCondition {
		self = "condition"
	}
	return object("", nodeKeys(schema{"anyOf": append(offered, other)}, self, "condition"), "type").with("allOf", rules)
}

// anyCase is a pattern for the other spellings of a built-in's name, such as ReactiveSequence.
func anyCase(name string) string {
	var pattern strings.Builder
	for _, letter := range name {
		if letter == '_' {
			pattern.WriteString("_?")
		} else {
			fmt.Fprintf(&pattern, "[%c%c]", letter, unicode.ToUpper(letter))
		}
	}
	return pattern.String()
}

// spelt returns the texts, each with the number or truth value that YAML makes of it without quotation marks.
func spelt(texts ...string) (values []any) {
	add := func(value any) {
		if !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	for _, s := range texts {
		add(s)
		if plain := nodelib.Guess(s); plain.Kind != nodelib.TextValue && plain.Plain() != nil {
			add(plain.Plain())
		} else if strings.EqualFold(s, "null") {
			add(nil)
		}
	}
	return values
}

// rule is what a type asks of a node. What a disabled node lacks is no mistake.
func (v vocabulary) rule(d *nodelib.Descriptor) schema {
	params := keys{}
	var requiredParams, required []string
	for i := range d.Params {
		p := &d.Params[i]
		params[p.Name] = v.value(p)
		if p.Required() && !slices.Contains(requiredParams, p.Name) {
			requiredParams = append(requiredParams, p.Name)
		}
	}
	// A subtree node also takes the parameters of its tree.
	properties := keys{"with": {"properties": params, "additionalProperties": d.Builtin && d.Name == nodelib.Subtree}}
	least, most := d.Children()
	if most != nodelib.Many {
		properties["children"] = schema{"maxItems": most}
	}
	needs := keys{}
	need := func(key string, s schema) { required, needs[key] = append(required, key), s }
	if len(requiredParams) > 0 {
		need("with", schema{"type": "object", "required": requiredParams})
	}
	if least > 0 {
		need("children", schema{"type": "array", "minItems": least})
	}
	switch d.Condition {
	case nodelib.RequiredCondition:
		need("condition", schema{"type": "object"})
	case nodelib.NoCondition:
		properties["condition"] = schema{"type": "null", "errorMessage": d.Title() + " takes no condition."}
	}
	rule := schema{"properties": properties}
	if len(required) == 0 {
		return rule
	}
	return rule.with("if", schema{"required": []string{"disabled"}}).with("else", schema{"required": required, "properties": needs})
}

// value describes what a node may give for a parameter.
func (v vocabulary) value(p *nodelib.Param) schema {
	var s schema
	switch {
	case p.Names == nodelib.NamesTree:
		s = v.treeName("")
	case p.Type == nodelib.TypeBool:
		s = orReference(onOff(""))
	case p.Type == nodelib.TypeInt:
		s = orReference(inRange(schema{"type": "integer"}, p))
	case p.Type == nodelib.TypeFloat:
		s = orReference(inRange(schema{"type": "number"}, p))
	case p.Type == nodelib.TypeEnum && len(p.Values) > 0:
		s = orReference(schema{"enum": spelt(p.Values...)})
	default:
		s = text("")
	}
	if fallback := p.Default.Plain(); fallback != nil {
		s = s.with("default", fallback)
	}
	return s.about(strings.TrimSpace(p.Doc + " Takes " + p.Expects() + "."))
}

func inRange(s schema, p *nodelib.Param) schema {
	if least, ok := p.Min.AsNumber(); ok {
		s = s.with("minimum", least)
	}
	if most, ok := p.Max.AsNumber(); ok {
		s = s.with("maximum", most)
	}
	return s
}

// orReference also allows a $name.
func orReference(s schema) schema {
	doc, _ := s["description"].(string)
	return schema{"anyOf": []schema{s, {"type": "string", "pattern": `^\$.`}}}.about(doc)
}
