package diff

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"hebt/model"
	"hebt/nodelib"
)

// outline compares documents that are plain data, field by field. It goes by reflection so that a field
// which a later version adds to a library or a scenario cannot pass for no change.
type outline struct{ changes []Change }

func outlineChanges(owner string, before, after any) []Change {
	var o outline
	o.fields(owner, reflect.Indirect(reflect.ValueOf(before)), reflect.Indirect(reflect.ValueOf(after)))
	return o.changes
}

func (o *outline) say(kind Kind, words string) {
	o.changes = append(o.changes, Change{Kind: kind, Words: words})
}

func of(part, owner string) string {
	if owner == "" {
		return part
	}
	return part + " of " + owner
}

// meaningful leaves out the fields that say where and in which format a document is kept.
func meaningful(f reflect.StructField) bool {
	return f.IsExported() && f.Name != "Path" && f.Name != "XML"
}

func (o *outline) fields(owner string, a, b reflect.Value) {
	for i := range a.NumField() {
		if f := a.Type().Field(i); f.Anonymous && f.Type.Kind() == reflect.Struct {
			o.fields(owner, a.Field(i), b.Field(i))
		} else if meaningful(f) {
			o.field(f.Name, owner, a.Field(i), b.Field(i))
		}
	}
}

func (o *outline) field(name, owner string, a, b reflect.Value) {
	was, is := spell(name, a), spell(name, b)
	if was == is {
		return
	}
	if origin, ok := a.Interface().(*nodelib.Origin); ok {
		o.named("unknown key", owner, reflect.ValueOf(unknownKeys(origin)), reflect.ValueOf(unknownKeys(b.Interface().(*nodelib.Origin))))
		return
	}
	switch x, y := reflect.Indirect(a), reflect.Indirect(b); {
	case x.IsValid() && y.IsValid() && isRecord(a.Type()):
		o.fields(of(spaced(name), owner), x, y)
	case a.Kind() == reflect.Slice && isRecord(a.Type().Elem()):
		said := len(o.changes)
		if o.named(singular(name), owner, a, b); len(o.changes) == said && ordered(name) {
			o.say(Reordered, "reordered "+of("the "+spaced(name), owner))
		}
	case name == "Foreign":
		o.say(Changed, "changed "+of("the data from another editor", owner))
	default:
		o.say(Changed, changeWords(spaced(name), owner, was, is))
	}
}

// ordered reports whether the order of a list of records has a meaning.
func ordered(field string) bool { return field == "Params" || field == "Agents" || field == "Timeline" }

func isRecord(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Kind() == reflect.Struct && t != reflect.TypeFor[nodelib.Value]()
}

// named compares two lists of records, pairing them by name or, if they have none, by all that they hold.
func (o *outline) named(noun, owner string, a, b reflect.Value) {
	waiting := map[string][]int{}
	for i := range a.Len() {
		key, _ := identify(noun, a.Index(i))
		waiting[key] = append(waiting[key], i)
	}
	kept := make([]bool, a.Len())
	for j := range b.Len() {
		y := reflect.Indirect(b.Index(j))
		key, words := identify(noun, y)
		if len(waiting[key]) == 0 {
			o.say(Added, "added "+of(words+withValue(y), owner))
			continue
		}
		i := waiting[key][0]
		kept[i], waiting[key] = true, waiting[key][1:]
		if x := reflect.Indirect(a.Index(i)); y.Type() == reflect.TypeFor[nodelib.Setting]() {
			if was, is := spell("", x.FieldByName("Value")), spell("", y.FieldByName("Value")); was != is {
				o.say(Changed, changeWords(words, owner, was, is))
			}
		} else {
			o.fields(of(words, owner), x, y)
		}
	}
	for i := range kept {
		if _, words := identify(noun, a.Index(i)); !kept[i] {
			o.say(Removed, "removed "+of(words, owner))
		}
	}
}

func withValue(record reflect.Value) string {
	if s, ok := record.Interface().(nodelib.Setting); ok {
		return " (" + valueWords(s.Value) + ")"
	}
	return ""
}

// identify returns what tells a record from the others in its list, and what to call it.
func identify(noun string, record reflect.Value) (key, words string) {
	record = reflect.Indirect(record)
	switch r := record.Interface().(type) {
	case nodelib.Descriptor:
		noun = map[nodelib.Kind]string{nodelib.Action: "action", nodelib.Condition: "condition", nodelib.Decorator: "decorator", nodelib.Composite: "composite"}[r.Kind]
		words = strings.TrimSpace(noun + " " + plain(r.Name))
		return words, words
	case model.Expectation:
		return spell("", record), "the expectation " + plain(r.Words())
	case model.Moment:
		words = "tick " + valueWords(r.Tick)
		if r.Agent != "" {
			words += " for " + plain(r.Agent)
		}
		return words, words + " in the timeline"
	}
	for _, field := range []string{"Name", "Call"} {
		if name := record.FieldByName(field); name.Kind() == reflect.String {
			return name.String(), noun + " " + plain(name.String())
		}
	}
	return spell("", record), noun + " " + spell("", record)
}

func unknownKeys(o *nodelib.Origin) (keys []nodelib.Setting) {
	for _, u := range o.UnknownKeys() {
		keys = append(keys, nodelib.Setting{Name: u.Key, Value: nodelib.Text(strings.TrimSpace(u.YAML))})
	}
	return keys
}

// spell writes a value on one line, alike for all that mean the same. It is empty for one that is not given.
func spell(field string, v reflect.Value) string {
	switch x := v.Interface().(type) {
	case nodelib.Value:
		if n, ok := x.AsNumber(); ok {
			return nodelib.Number(n).Text
		}
		return valueWords(x)
	case *nodelib.Origin:
		return spell("", reflect.ValueOf(unknownKeys(x)))
	case nodelib.Levels:
		return map[nodelib.Levels]string{nodelib.BaseOnly: "base trees only", nodelib.HintOnly: "hint trees only"}[x]
	}
	var parts []string
	switch {
	case v.IsZero():
		return ""
	case v.Kind() == reflect.Pointer:
		return spell(field, v.Elem())
	case v.Kind() == reflect.String:
		return plain(v.String())
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if f := v.Type().Field(i); meaningful(f) {
				if part := spell(f.Name, v.Field(i)); part != "" {
					parts = append(parts, spaced(f.Name)+" "+part)
				}
			}
		}
		if parts == nil {
			return ""
		}
		return "(" + strings.Join(parts, ", ") + ")"
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, spell("", v.Index(i)))
		}
		if isRecord(v.Type().Elem()) && !ordered(field) {
			slices.Sort(parts)
		}
		// An empty stack clears the stack, which leaving it out does not; the same holds for the player's orders.
		if parts == nil && field != "Stack" && field != "Player" {
			return ""
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return fmt.Sprint(v.Interface())
}

// spaced turns the name of a field into words: ThenConditions is "then conditions".
func spaced(field string) string {
	var words strings.Builder
	previous := 'A'
	for _, r := range field {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			words.WriteByte(' ')
		}
		previous = r
		words.WriteRune(unicode.ToLower(r))
	}
	return words.String()
}

func singular(field string) string {
	switch field {
	case "Params":
		return "parameter"
	case "List": // of model.Entities
		return "entity"
	case "Blackboard":
		return "blackboard key"
	case "Arena":
		return "arena setting"
	}
	return strings.TrimSuffix(spaced(field), "s")
}
