package behavior3

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hebt/nodelib"
)

type kind uint8

const (
	null kind = iota
	boolean
	number
	text
	list
	object
)

// value is JSON with its order, its places and the spelling of its numbers. A nil value is an absent one.
type value struct {
	kind  kind
	text  string   // of a boolean, number or text
	key   string   // under which an object holds it
	parts []*value // of a list or object
	pos   nodelib.Pos
}

func textOf(s string) *value { return &value{kind: text, text: s} }

func numberOf(n float64) *value { return &value{kind: number, text: nodelib.Number(n).Text} }

func yes() *value { return &value{kind: boolean, text: "true"} }

func newObject() *value { return &value{kind: object} }

func listOf(texts []string) *value {
	l := &value{kind: list}
	for _, s := range texts {
		l.parts = append(l.parts, textOf(s))
	}
	return l
}

func (v *value) is(k kind) bool { return v != nil && v.kind == k }

// members returns the parts of an object, and nothing for any other value.
func (v *value) members() []*value {
	if !v.is(object) {
		return nil
	}
	return v.parts
}

// items returns the parts of a list, and nothing for any other value.
func (v *value) items() []*value {
	if !v.is(list) {
		return nil
	}
	return v.parts
}

func (v *value) get(key string) *value {
	for _, m := range v.members() {
		if m.key == key {
			return m
		}
	}
	return nil
}

// str returns a text, and nothing for any other value.
func (v *value) str() string {
	if !v.is(text) {
		return ""
	}
	return v.text
}

// id is str, but also takes a number, as JavaScript does for a key.
func (v *value) id() string {
	if v.is(number) {
		return v.text
	}
	return v.str()
}

func (v *value) texts() []string {
	var texts []string
	for _, item := range v.items() {
		texts = append(texts, item.str())
	}
	return texts
}

func (v *value) float() (float64, bool) {
	if !v.is(number) {
		return 0, false
	}
	return nodelib.Value{Kind: nodelib.NumberValue, Text: v.text}.AsNumber()
}

// add appends a member whose key the object lacks, unless it is absent.
func (v *value) add(key string, member *value) *value {
	if member != nil {
		keyed := *member
		keyed.key = key
		v.parts = append(v.parts, &keyed)
	}
	return v
}

// set replaces a member where it stands, or adds it.
func (v *value) set(key string, member *value) {
	if old := v.get(key); old != nil {
		*old = *member
		old.key = key
	} else {
		v.add(key, member)
	}
}

func (v *value) remove(key string) {
	v.parts = slices.DeleteFunc(v.parts, func(m *value) bool { return m.key == key })
}

// compact spells the value on one line.
func (v *value) compact() string { return string(v.spell(nil, -1)) }

// spell appends the value, indented to that depth, or on one line for a negative one.
func (v *value) spell(out []byte, depth int) []byte {
	switch v.kind {
	case null:
		return append(out, "null"...)
	case boolean, number:
		return append(out, v.text...)
	case text:
		return quote(out, v.text)
	}
	brackets, inner := "[]", depth+1
	if v.kind == object {
		brackets = "{}"
	}
	const deepestIndent = 16
	if depth < 0 || depth > deepestIndent {
		depth, inner = -1, -1
	}
	out = append(out, brackets[0])
	for i, part := range v.parts {
		if i > 0 {
			out = append(out, ',')
		}
		if out = newLine(out, inner); v.kind == object {
			out = append(quote(out, part.key), ": "...)
		}
		out = part.spell(out, inner)
	}
	if len(v.parts) > 0 {
		out = newLine(out, depth)
	}
	return append(out, brackets[1])
}

func newLine(out []byte, depth int) []byte {
	if depth < 0 {
		return out
	}
	return append(append(out, '\n'), strings.Repeat("  ", depth)...)
}

// quote escapes what YAML would not take either, so that the result is a text in both.
func quote(out []byte, s string) []byte {
	out = append(out, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case unicode.IsControl(r) || strings.ContainsRune("\u2028\u2029\ufeff\ufffe\uffff", r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = append(out, string(r)...)
		}
	}
	return append(out, '"')
}
