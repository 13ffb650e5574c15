package engine

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
)

// Kind is the type of a Value.
type Kind uint8

// The kinds of value. KindNone is a missing one.
const (
	KindNone Kind = iota
	KindBool
	KindNumber
	KindText
)

// Value is a parameter's or a blackboard key's value: a boolean, a number or a
// text. The zero Value is a missing one. Values can be compared with ==.
type Value struct {
	text   string
	number float64
	kind   Kind
}

// Bool returns b as a Value.
func Bool(b bool) Value {
	if b {
		return Value{kind: KindBool, number: 1}
	}
	return Value{kind: KindBool}
}

// Number returns n as a Value.
func Number(n float64) Value { return Value{kind: KindNumber, number: n} }

// Text returns s as a Value.
func Text(s string) Value { return Value{kind: KindText, text: s} }

// ValueOf converts nil, a Value, or any Go boolean, number or string.
// It reports false for anything else.
func ValueOf(x any) (Value, bool) {
	if v, ok := x.(Value); ok || x == nil {
		return v, true
	}
	switch v := reflect.ValueOf(x); {
	case v.Kind() == reflect.Bool:
		return Bool(v.Bool()), true
	case v.Kind() == reflect.String:
		return Text(v.String()), true
	case v.CanInt():
		return Number(float64(v.Int())), true
	case v.CanUint():
		return Number(float64(v.Uint())), true
	case v.CanFloat():
		return Number(v.Float()), true
	}
	return Value{}, false
}

// Kind returns the value's type.
func (v Value) Kind() Kind { return v.kind }

// IsZero reports whether the value is missing.
func (v Value) IsZero() bool { return v.kind == KindNone }

// Bool reports whether the value is the boolean true.
func (v Value) Bool() bool { return v.kind == KindBool && v.number != 0 }

// Number returns the number, or 0 for another kind.
func (v Value) Number() float64 {
	if v.kind != KindNumber {
		return 0
	}
	return v.number
}

// Text returns the text, or "" for another kind.
func (v Value) Text() string { return v.text }

// Any returns the value as nil, a bool, a float64 or a string.
func (v Value) Any() any {
	switch v.kind {
	case KindBool:
		return v.Bool()
	case KindNumber:
		return v.number
	case KindText:
		return v.text
	default:
		return nil
	}
}

// String returns the value as a person would write it: true, 33 or walk. A missing one is "".
func (v Value) String() string {
	switch v.kind {
	case KindBool:
		return strconv.FormatBool(v.Bool())
	case KindNumber:
		if size := math.Abs(v.number); size >= 1e21 || size != 0 && size < 1e-6 {
			return strconv.FormatFloat(v.number, 'g', -1, 64)
		}
		return strconv.FormatFloat(v.number, 'f', -1, 64)
	default:
		return v.text
	}
}

func (v Value) finite() bool { return !math.IsNaN(v.number) && !math.IsInf(v.number, 0) }

// nonFinite is the JSON form of the numbers that JSON lacks, which a blackboard may come to hold.
type nonFinite struct {
	Number string `json:"number"`
}

// MarshalJSON writes null, a boolean, a number or a string.
// An infinite number or NaN is written as {"number": "+Inf"} and the like.
func (v Value) MarshalJSON() ([]byte, error) {
	if !v.finite() {
		return json.Marshal(nonFinite{v.String()})
	}
	return json.Marshal(v.Any())
}

// UnmarshalJSON reads what MarshalJSON writes.
func (v *Value) UnmarshalJSON(data []byte) error {
	var x any
	if err := json.Unmarshal(data, &x); err != nil {
		return err
	}
	value, ok := ValueOf(x)
	if !ok {
		var special nonFinite
		if json.Unmarshal(data, &special) == nil {
			n, err := strconv.ParseFloat(special.Number, 64)
			value, ok = Number(n), err == nil
		}
	}
	if !ok {
		return fmt.Errorf("%.40s is not a boolean, a number or a text", data)
	}
	*v = value
	return nil
}
