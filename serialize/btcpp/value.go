package btcpp

import (
	"regexp"
	"slices"
	"strings"

	"hebt/nodelib"
)

// notation is how one element writes the values of its ports.
type notation struct {
	dialect dialect
	bare    bool // a key stands without braces, and there are no literals
}

var (
	plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$`)
	commaNumber = regexp.MustCompile(`^-?\d+,\d+$`)
)

func literalText(text string) nodelib.Value {
	if strings.HasPrefix(text, "$") {
		text = "$" + text
	}
	return nodelib.Text(text)
}

func isTruth(text string) bool {
	return slices.Contains([]string{"true", "false", "True", "False", "TRUE", "FALSE"}, text)
}

// key returns the blackboard key that a port's text points to.
func (n notation) key(port, text string) (string, bool) {
	key := strings.TrimSpace(text)
	if n.dialect < v4 && strings.HasPrefix(key, "${") {
		key = key[1:]
	}
	if len(key) > 2 && key[0] == '{' && key[len(key)-1] == '}' {
		key = key[1 : len(key)-1]
	} else if !n.bare {
		return "", false
	}
	if key == "=" {
		return port, true
	}
	if n.dialect == v4 {
		key = strings.TrimPrefix(key, "@")
	}
	return key, key != "" && key[0] != '$' && !strings.Contains(key, `":`) // The last is JSON.
}

// decode reads a port's text as a value for a parameter.
func (n notation) decode(port, text string, p *nodelib.Param) nodelib.Value {
	if p.Names != nodelib.NamesNothing {
		return nodelib.Text(text)
	}
	if key, ok := n.key(port, text); ok {
		return nodelib.Text("$" + key)
	}
	trimmed := strings.TrimSpace(text)
	if p.Type == nodelib.TypeFloat && commaNumber.MatchString(trimmed) {
		trimmed = strings.Replace(trimmed, ",", ".", 1)
	}
	number := nodelib.Value{Kind: nodelib.NumberValue, Text: trimmed}
	switch {
	case p.Type == nodelib.TypeString || p.Type == nodelib.TypeEnum:
	case trimmed == "true" || trimmed == "false", p.Type == nodelib.TypeBool && isTruth(trimmed):
		return nodelib.Bool(strings.EqualFold(trimmed, "true"))
	case p.Type == nodelib.TypeBool && (trimmed == "0" || trimmed == "1"):
		return nodelib.Bool(trimmed == "1")
	case plainNumber.MatchString(trimmed):
		if _, ok := number.AsNumber(); ok {
			return number
		}
	}
	return literalText(text)
}

// encode is the inverse of decode, for all but text that looks like something else.
func (n notation) encode(v nodelib.Value, p *nodelib.Param) string {
	if key, ok := p.Reference(v); ok {
		switch {
		case n.bare:
			return key
		case n.dialect == v2:
			return "${" + key + "}"
		}
		return "{" + key + "}"
	}
	literal, _ := p.Literal(v) // What does not fit is written as it is.
	switch literal := literal.(type) {
	case string:
		return literal
	case bool:
		return nodelib.Bool(literal).Text
	case float64:
		if !plainNumber.MatchString(v.Text) {
			return nodelib.Number(literal).Text
		}
	}
	return v.Unescaped()
}

// means reports whether a port's text is read as this value.
func (n notation) means(port, text string, v nodelib.Value, p *nodelib.Param) bool {
	read := n.decode(port, text, p)
	_, readsKey := p.Reference(read)
	if _, isKey := p.Reference(v); isKey || readsKey || read == v {
		return read == v
	}
	a, errA := p.Literal(read)
	b, errB := p.Literal(v)
	return errA == nil && errB == nil && a == b
}

func fits(v nodelib.Value, p *nodelib.Param) bool {
	if _, isKey := p.Reference(v); isKey {
		return true
	}
	_, err := p.Literal(v)
	return err == nil
}

func anyParam(name string) nodelib.Param {
	return nodelib.Param{Name: name, Type: nodelib.TypeAny, Optional: true}
}
