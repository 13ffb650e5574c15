package luafile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"hebt/nodelib"
)

// A value in a script is nil, a bool, a float64, a string or one of these.
type (
	// table is a Lua table: a list, or fields in a fixed order.
	table []field
	field struct {
		name  string // a Lua identifier, or empty in a list
		value any
	}
)

// with returns the table with one more field, unless its value is nil or an empty table.
func (t table) with(name string, value any) table {
	if inner, isTable := value.(table); value == nil || isTable && len(inner) == 0 {
		return t
	}
	return append(t, field{name, value})
}

func listOf[T any](values []T) table {
	var list table
	for _, v := range values {
		list = append(list, field{value: v})
	}
	return list
}

// unlessZero returns nil for an empty text or false, so that a table leaves it out.
func unlessZero[T comparable](v T) any {
	var zero T
	if v == zero {
		return nil
	}
	return v
}

// literal spells a value, always on one line.
func literal(value any) string {
	switch v := value.(type) {
	case bool:
		return strconv.FormatBool(v)
	case float64:
		return nodelib.Number(v).Text
	case string:
		return `"` + escape(v, `"`) + `"`
	case table:
		if len(v) == 0 {
			return "{}"
		}
		fields := make([]string, len(v))
		for i, f := range v {
			if fields[i] = literal(f.value); f.name != "" {
				fields[i] = f.name + " = " + fields[i]
			}
		}
		return "{ " + strings.Join(fields, ", ") + " }"
	}
	return "nil"
}

// escape spells a text for the inside of a quoted string, in the escapes that every Lua from 5.1 has.
// Special names the punctuation that must not appear as it is.
func escape(text, special string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		isSpecial := strings.ContainsRune(special, r)
		switch {
		case r == '\n':
			b.WriteString(`\n`)
		case r == '\\' || isSpecial && (r == '"' || r == '\''):
			b.WriteString(`\` + text[:1])
		case isSpecial || r < ' ' || r == 0x7f || r == utf8.RuneError && size == 1:
			fmt.Fprintf(&b, `\%03d`, text[0])
		default:
			b.WriteString(text[:size])
		}
		text = text[size:]
	}
	return b.String()
}

// call spells a call as the original editor did. Nils at the end are left out.
func call(command string, args ...any) string {
	for len(args) > 0 && args[len(args)-1] == nil {
		args = args[:len(args)-1]
	}
	if len(args) == 0 {
		return command + "()"
	}
	spelt := make([]string, len(args))
	for i, arg := range args {
		spelt[i] = literal(arg)
	}
	return command + "( " + strings.Join(spelt, ", ") + " )"
}

func isWordByte(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

// isWord reports whether a text can be part of a Lua identifier.
func isWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || !isWordByte(byte(r)) })
}
