package nodelib

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// ValueKind says how a value was written.
type ValueKind uint8

// The kinds of value. The zero Value is Absent.
const (
	Absent ValueKind = iota
	BoolValue
	NumberValue
	TextValue
	// Structure is a list, a map or a null where a plain value belongs. It is kept as YAML, so that
	// saving loses nothing, and no parameter accepts it.
	Structure
)

// Value is a parameter's value as its author spelt it, so that 007 can still become the text "007".
type Value struct {
	Kind ValueKind
	Text string
}

// Bool makes a boolean value.
func Bool(b bool) Value { return Value{BoolValue, strconv.FormatBool(b)} }

// Number makes a number in its shortest spelling.
func Number(n float64) Value {
	if size := math.Abs(n); size >= 1e15 || size != 0 && size < 1e-9 {
		return Value{NumberValue, strconv.FormatFloat(n, 'e', -1, 64)}
	}
	return Value{NumberValue, strconv.FormatFloat(n, 'f', -1, 64)}
}

// Text makes a text value. One that starts with a single dollar sign is a reference.
func Text(s string) Value { return Value{TextValue, s} }

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// Guess reads typed text where any kind is allowed: true, false, a number, or else text.
// Double quotes force text.
func Guess(typed string) Value {
	switch {
	case typed == "true" || typed == "false":
		return Value{BoolValue, typed}
	case decimal.MatchString(typed):
		return Value{NumberValue, typed}
	}
	if strings.HasPrefix(typed, `"`) {
		if text, err := strconv.Unquote(typed); err == nil {
			return Text(text)
		}
	}
	return Text(typed)
}

// Typed is the inverse of Guess: text that would be read as another kind comes back in quotes.
func (v Value) Typed() string {
	if v.Kind == TextValue && (Guess(v.Text) != v || v.Text != strings.TrimSpace(v.Text) || v.Text == "") {
		return strconv.Quote(v.Text)
	}
	return v.Text
}

// Given reports whether there is a value.
func (v Value) Given() bool { return v.Kind != Absent }

// AsBool reads a boolean, also in the spellings yes, no, on and off.
func (v Value) AsBool() (value, ok bool) {
	if v.Kind != BoolValue && v.Kind != TextValue {
		return false, false
	}
	switch strings.ToLower(v.Text) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

// AsNumber reads a finite decimal number. Leading zeros never mean octal.
func (v Value) AsNumber() (float64, bool) {
	if v.Kind != NumberValue || strings.ContainsAny(v.Text, "xX") {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.ReplaceAll(v.Text, "_", ""), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

// Reference returns the name in a $name value.
func (v Value) Reference() (name string, ok bool) {
	if v.Kind != TextValue || len(v.Text) < 2 || v.Text[0] != '$' || v.Text[1] == '$' {
		return "", false
	}
	return v.Text[1:], true
}

// Unescaped returns the text that a value stands for: a leading $$ is one dollar sign.
func (v Value) Unescaped() string {
	if strings.HasPrefix(v.Text, "$$") {
		return v.Text[1:]
	}
	return v.Text
}

// Plain returns the value as a bool, a float64 or a string, with no regard to dollar signs,
// or nil if it is none of these.
func (v Value) Plain() any {
	switch v.Kind {
	case BoolValue:
		b, _ := v.AsBool()
		return b
	case NumberValue:
		if n, ok := v.AsNumber(); ok {
			return n
		}
	case TextValue:
		return v.Text
	}
	return nil
}
