package behavior3

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"hebt/nodelib"
)

// Marks are the properties in which an export says what behavior3 has no key for.
const (
	markType       = "_hebt"       // the built-in that a node stands for
	markBare       = "_bare"       // that built-in has no condition among its children
	markReferences = "_references" // $name in this node's texts is a reference
	markBranch     = "_branch"
	markWeight     = "_weight"
	markSuccess    = "_success"
	markOver       = "_over"
	markPace       = "_pace"
	markParams     = "_params"
	markAllLevels  = "_all_levels"
	markPreviewAs  = "_preview_as"
	markName       = "_name" // of an entry that had to be renamed
)

const formatVersion = "0.3.0"

// native is one of behavior3's own node types.
type native struct {
	name, title string
	kind        nodelib.Kind
	builtin     string // ours, if one behaves the same
	property    string // its one property, if it has one
	param       string // what the built-in calls that
}

type natives []native

func nativeTypes() natives {
	return natives{
		{"Sequence", "Sequence", nodelib.Composite, "reactive_sequence", "", ""},
		{"Priority", "Priority", nodelib.Composite, "reactive_selector", "", ""},
		{"MemSequence", "MemSequence", nodelib.Composite, nodelib.Sequence, "", ""},
		{"MemPriority", "MemPriority", nodelib.Composite, nodelib.Selector, "", ""},
		{"RepeatUntilFailure", "Repeat Until Failure", nodelib.Decorator, "loop", "maxLoop", "times"},
		{"RepeatUntilSuccess", "Repeat Until Success", nodelib.Decorator, "until_success", "maxLoop", "attempts"},
		{"Repeater", "Repeat <maxLoop>x", nodelib.Decorator, "forever", "maxLoop", ""},
		{"MaxTime", "Max <maxTime>ms", nodelib.Decorator, "timeout", "maxTime", "seconds"},
		{"Inverter", "Inverter", nodelib.Decorator, "invert", "", ""},
		{"Limiter", "Limit <maxLoop> Activations", nodelib.Decorator, "", "maxLoop", ""},
		{"Wait", "Wait <milliseconds>ms", nodelib.Action, "wait", "milliseconds", "seconds"},
		{"Succeeder", "Succeeder", nodelib.Action, "succeed", "", ""},
		{"Failer", "Failer", nodelib.Action, "fail", "", ""},
		{"Runner", "Runner", nodelib.Action, "", "", ""},
		{"Error", "Error", nodelib.Action, "", "", ""},
	}
}

func (all natives) named(name string) *native {
	for i := range all {
		if all[i].name == name {
			return &all[i]
		}
	}
	return nil
}

func (all natives) like(builtin string) *native {
	for i := range all {
		if all[i].builtin == builtin && builtin != "" {
			return &all[i]
		}
	}
	return nil
}

// logicTypes pairs the types that make up a condition with behavior3's.
func logicTypes() [3]struct{ ours, theirs string } {
	return [...]struct{ ours, theirs string }{{nodelib.And, "Sequence"}, {nodelib.Or, "Priority"}, {nodelib.Not, "Inverter"}}
}

// ours converts the type's property, which may be absent. It fails where the built-in would behave otherwise.
func (t *native) ours(property *value) (n float64, ok bool) {
	switch {
	case property == nil && t.property == "maxLoop":
		n = -1
	case property != nil:
		// JavaScript compares "3" as 3.
		if n, ok = nodelib.Guess(property.id()).AsNumber(); !ok {
			return 0, false
		}
	}
	switch {
	case t.property != "maxLoop":
		return tidy(n / 1000), n > 0 || n == 0 && t.name == "Wait"
	case n < 0:
		return 0, true
	}
	return n, t.param != "" && n > 0 && n == math.Trunc(n) && n <= 1<<53
}

// theirs is the inverse of ours.
func (t *native) theirs(n float64) *value {
	switch {
	case t.property != "maxLoop":
		return numberOf(tidy(n * 1000))
	case n == 0:
		return numberOf(-1)
	}
	return numberOf(n)
}

// tidy drops the last digits, which hold the error of a change of unit.
func tidy(n float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64) // Past the range it is infinite.
	return rounded
}

func categoryOf(k nodelib.Kind) string {
	switch k {
	case nodelib.Composite:
		return "composite"
	case nodelib.Decorator:
		return "decorator"
	case nodelib.Condition:
		return "condition"
	}
	return "action"
}

func kindOf(category string) (nodelib.Kind, bool) {
	for _, k := range [...]nodelib.Kind{nodelib.Action, nodelib.Condition, nodelib.Composite, nodelib.Decorator} {
		if strings.EqualFold(strings.TrimSpace(category), categoryOf(k)) {
			return k, true
		}
	}
	return nodelib.Action, false
}

// settingOf converts a property. It is absent for what no parameter can hold: a list, an object, null.
func settingOf(property *value, references bool) nodelib.Value {
	_, finite := property.float()
	switch {
	case property == nil || strings.TrimSpace(property.key) == "":
	case finite:
		return nodelib.Value{Kind: nodelib.NumberValue, Text: property.text}
	case property.is(boolean):
		return nodelib.Bool(property.text == "true")
	case property.is(text) && !references && strings.HasPrefix(property.text, "$"):
		return nodelib.Text("$" + property.text)
	case property.is(text):
		return nodelib.Text(property.text)
	}
	return nodelib.Value{}
}

// propertyOf is the inverse of settingOf. The parameter, which may be nil, says what a spelling such as 007 means.
func propertyOf(v nodelib.Value, p *nodelib.Param, references bool) *value {
	if p == nil {
		p = &nodelib.Param{Type: nodelib.TypeAny}
	}
	literal, err := p.Literal(v)
	if _, isReference := v.Reference(); err != nil || isReference && p.Names == nodelib.NamesNothing {
		literal = v.Plain()
	} else if s, ok := literal.(string); ok && references && p.Names == nodelib.NamesNothing && strings.HasPrefix(s, "$") {
		literal = "$" + s
	}
	switch literal := literal.(type) {
	case bool:
		return &value{kind: boolean, text: strconv.FormatBool(literal)}
	case float64:
		if spelt := embedded(v.Text); spelt.is(number) {
			return spelt
		}
		return numberOf(literal)
	case string:
		return textOf(literal)
	}
	return nil
}

var uuidShape = regexp.MustCompile(`^[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$`)

// names hands out names that differ from each other.
type names map[string]int

func (taken names) claim(wanted, separator string) string {
	name := wanted
	for taken[name] > 0 {
		taken[wanted]++
		name = wanted + separator + strconv.Itoa(taken[wanted])
	}
	taken[name] = 1
	return name
}

// The blanks are the objects that Write makes where the model says nothing.

func blankNode(title string) *value {
	return newObject().add("title", textOf(title)).add("description", textOf("")).add("properties", newObject())
}

func stamped(scope string) *value {
	return newObject().add("version", textOf(formatVersion)).add("scope", textOf(scope))
}

func blankEntry(name string, k nodelib.Kind) *value {
	blank := stamped("node").add("name", textOf(name)).add("category", textOf(categoryOf(k)))
	blank.parts = append(blank.parts, blankNode(name).parts...)
	return blank
}

func blankTree(id, title string) *value {
	display := newObject().add("camera_x", numberOf(160)).add("camera_y", numberOf(360)).add("camera_z", numberOf(1)).
		add("x", numberOf(0)).add("y", numberOf(0))
	return stamped("tree").add("id", textOf(id)).add("title", textOf(title)).add("description", textOf("")).add("root", &value{}).
		add("properties", newObject()).add("nodes", newObject()).add("display", display)
}

func blankProject(selected string) *value {
	return stamped("project").add("selectedTree", textOf(selected)).add("trees", listOf(nil)).add("custom_nodes", listOf(nil))
}

func blankSaved(name string) *value {
	return newObject().add("name", textOf(name)).add("description", textOf("")).add("data", newObject())
}
