package nodelib

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// ParamType is the type of a parameter, as files spell it.
type ParamType string

// The parameter types.
const (
	TypeBool   ParamType = "bool"
	TypeInt    ParamType = "int"
	TypeFloat  ParamType = "float"
	TypeString ParamType = "string"
	TypeEnum   ParamType = "enum"
	TypeAny    ParamType = "any"
)

// ParamTypes lists the valid types.
func ParamTypes() []ParamType {
	return []ParamType{TypeBool, TypeInt, TypeFloat, TypeString, TypeEnum, TypeAny}
}

// Names says what a built-in's parameter names. Such a value is always literal: $ means nothing in it.
type Names uint8

// What a parameter can name.
const (
	NamesNothing Names = iota
	NamesHint
	NamesTree
	NamesKey
)

// Param describes a parameter of a node or of a tree, or a blackboard key.
type Param struct {
	Name     string
	Type     ParamType
	Default  Value
	Values   []string // of an enum
	Min, Max Value
	Optional bool
	Doc      string
	Names    Names
	// Initial is what a new node starts with, for a parameter that has no default.
	Initial Value
	Origin  *Origin
}

// Required reports whether a node must give this parameter.
func (p *Param) Required() bool { return !p.Default.Given() && !p.Optional }

// Reference returns the name that v refers to, if v is a $name and this parameter allows one.
func (p *Param) Reference(v Value) (name string, ok bool) {
	if p.Names != NamesNothing {
		return "", false
	}
	return v.Reference()
}

// Literal converts a value that is no reference to a bool, a float64 or a string, as the parameter's
// type asks. The error says what is wrong and what would fit, to follow the parameter's name.
func (p *Param) Literal(v Value) (any, error) {
	if isNull := v.Kind == Structure && strings.EqualFold(v.Text, "null"); isNull && p.Type == TypeEnum && slices.Contains(p.Values, v.Text) {
		return v.Text, nil
	} else if isNull && p.Type == TypeString {
		return nil, fmt.Errorf("is %s, which YAML reads as no value: put it in quotation marks if the word is meant, or leave it out", v.Text)
	}
	if !v.Given() || v.Kind == Structure {
		return nil, fmt.Errorf("needs a single value: give %s", p.Expects())
	}
	if p.Names != NamesNothing {
		if strings.TrimSpace(v.Text) == "" {
			return nil, errors.New("is empty: give a name")
		}
		return v.Text, nil
	}
	if value := p.convert(v); value != nil {
		return value, nil
	}
	hint := ""
	if p.Type == TypeEnum {
		hint = DidYouMean(v.Text, p.Values)
	} else if unquoted := Guess(v.Text); unquoted.Kind == NumberValue && p.convert(unquoted) != nil {
		hint = ", without quotation marks"
	}
	return nil, fmt.Errorf("cannot be %q: give %s%s", v.Text, p.Expects(), hint)
}

// convert returns nil for a value that does not fit.
func (p *Param) convert(v Value) any {
	switch p.Type {
	case TypeBool:
		if b, ok := v.AsBool(); ok {
			return b
		}
	case TypeInt, TypeFloat:
		if n, ok := v.AsNumber(); ok && p.inRange(n) && (p.Type == TypeFloat || isWhole(n)) {
			return n
		}
	case TypeEnum:
		if slices.Contains(p.Values, v.Unescaped()) {
			return v.Unescaped()
		}
	case TypeString:
		return v.Unescaped()
	default:
		if v.Kind == TextValue {
			return v.Unescaped()
		}
		return v.Plain()
	}
	return nil
}

// isWhole also bounds n to what every runtime's doubles hold exactly.
func isWhole(n float64) bool { return n == math.Trunc(n) && math.Abs(n) <= 1<<53 }

func (p *Param) inRange(n float64) bool {
	low, hasLow := p.Min.AsNumber()
	high, hasHigh := p.Max.AsNumber()
	return (!hasLow || n >= low) && (!hasHigh || n <= high)
}

// Expects says in words what the parameter takes: "a number from 0 to 1".
func (p *Param) Expects() string {
	switch p.Type {
	case TypeBool:
		return "true or false"
	case TypeInt:
		return "a whole number" + p.rangeWords()
	case TypeFloat:
		return "a number" + p.rangeWords()
	case TypeEnum:
		return "one of " + strings.Join(p.Values, ", ")
	case TypeString:
		if p.Names != NamesNothing {
			return "a name"
		}
		return "a text"
	}
	return "a number, a text, true or false"
}

func (p *Param) rangeWords() string {
	switch {
	case p.Min.Given() && p.Max.Given():
		return " from " + p.Min.Text + " to " + p.Max.Text
	case p.Min.Given():
		return " of " + p.Min.Text + " or more"
	case p.Max.Given():
		return " of " + p.Max.Text + " or less"
	}
	return ""
}

// Parse turns what a designer typed into a value for this parameter; nothing typed is no value.
// Text that does not fit is kept as it is, for Literal to explain.
func (p *Param) Parse(typed string) Value {
	trimmed := strings.TrimSpace(typed)
	switch {
	case trimmed == "":
		return Value{}
	case p.Names != NamesNothing || p.Type == TypeEnum:
		return Text(trimmed)
	case p.Type == TypeString:
		return Text(typed)
	}
	return Guess(trimmed)
}

// Format is the inverse of Parse.
func (p *Param) Format(v Value) string {
	if p.Type == TypeString || p.Type == TypeEnum {
		return v.Text
	}
	return v.Typed()
}

// FindParam returns the parameter of that name, or nil.
func FindParam(params []Param, name string) *Param {
	for i := range params {
		if params[i].Name == name {
			return &params[i]
		}
	}
	return nil
}
