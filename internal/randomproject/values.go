package randomproject

import (
	"math"
	"strings"
)

// names returns different names. They differ in case, in how they are composed, in their order as UTF-8
// and as UTF-16, and in how JSON escapes them; some mean something in Lua or C#.
func (m *maker) names(count int) []string {
	all := []string{
		"Idle", "idle", "ıdle", "İDLE", "Straße", "STRASSE", "caf\u00e9", "cafe\u0301", "巡回", "Укрытие", "دورية", "🙂", "👩‍🚀 go", "\uff21", "\ufffd",
		`say "hi"`, "it's", `back\slash`, "<a>&b", "tab\there", "two\nlines", "cr\rlf", "bell\a\f\b", "nul\x00l", "esc\x1b\x7f", "line\u2028\u2029end", "next\u0085line",
		"a:b", "a/b", "a b", "a_b", "Z", "%s %d", "{0}", "]]", "__index", "n", "nil", "end", "1", "10", "2", "1.0", "true", "null",
	}
	m.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:count]
}

// types are those of parameters, and then the narrower ones that built-ins take.
func types() []string {
	return []string{"bool", "int", "float", "string", "enum", "any", "seconds", "count", "odds", "state", "op", "audience"}
}

func enumValues() []string { return []string{"walk", "Walk", "İ", "7"} }

// literal returns a value of a type.
func (m *maker) literal(kind string) any {
	switch kind {
	case "bool":
		return m.oneIn(2)
	case "int":
		return pick[any](m, 0, 1, 2, -1, 33, 1<<31, -(1 << 32), 1<<53-1)
	case "float":
		return pick[any](m, 0, 1, 2, -1, 0.1, 0.2, 0.30000000000000004, -2.5, 1.0/3, 1e-7, 1e15, 1e21, 123456789.12345679,
			1<<53, 5e-324, 2.2250738585072014e-308, math.MaxFloat64, -math.MaxFloat64, math.Copysign(0, -1))
	case "string":
		return pick(m, m.names(1)[0], "walk", "33", "")
	case "enum":
		return pick(m, enumValues()...)
	case "seconds":
		if m.oneIn(5) {
			return pick[any](m, 0, 4e-7, 5e-7, 1.5e-6, 2.5e-6, 0.1000005, 0.0999995, 5000, 1e10, 1e15, 1e300)
		}
		return pick[any](m, 0.05, 0.1, 0.2, 0.3, 0.30000000000000004, 1.0/3, 1.0/30, 0.5, 1)
	case "count":
		return pick[any](m, 0, 0, 1, 1, 2, 2, 3, 4, 1<<32+1, 1<<53-1)
	case "odds":
		return pick[any](m, 0, 0.1, 1.0/3, 0.5, 0.5, 0.9, 1)
	case "state":
		return pick(m, "positive", "positive", "negative", "neutral")
	case "op":
		return pick(m, "==", "!=", "<", "<=", ">", ">=")
	case "audience":
		return pick(m, "all", "commander", "squad")
	}
	return m.literal(pick(m, "bool", "int", "float", "string"))
}

// key returns a blackboard key that mostly holds that type.
func (m *maker) key(kind string) string {
	if m.oneIn(10) {
		kind = pick(m, types()...)
	}
	return pick(m, m.keys[kind]...)
}

// value returns what a node may be given: a literal, or a $ reference to a key or to one of its tree's parameters.
func (m *maker) value(t *tree, kind string) any {
	for _, p := range t.params {
		if (p.kind == kind || kind == "any" || p.kind == "any" && m.oneIn(6)) && m.oneIn(2) {
			return "$" + p.name
		}
	}
	switch {
	case m.oneIn(80):
		return "$never set"
	case m.oneIn(5):
		return "$" + m.key(kind)
	case (kind == "string" || kind == "any") && m.oneIn(8):
		return pick(m, "$", "$$", "$$5", "$$$")
	}
	return m.literal(kind)
}

// argument spells a value as it stands between a call's brackets.
func (m *maker) argument(kind string) string {
	switch kind {
	case "bool":
		return pick(m, "true", "false")
	case "int":
		return pick(m, "0", "1", "2", "33")
	case "float":
		return pick(m, "0", "1.0", "0.1", "1e21", "-2.5")
	case "enum":
		return pick(m, enumValues()...)
	case "string":
		return pick(m, "walk", `"33"`, `""`)
	}
	return m.argument(pick(m, "bool", "int", "string"))
}

// call names an action or a condition as a scenario does, perhaps with its first arguments.
func (m *maker) call(e entry) string {
	var arguments []string
	for _, p := range e.params[:m.IntN(len(e.params)+1)] {
		arguments = append(arguments, m.argument(p.kind))
	}
	if len(arguments) == 0 {
		return e.name
	}
	return e.name + "(" + strings.Join(arguments, ", ") + ")"
}
