package luafile

import (
	"math"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"hebt/nodelib"
)

const maxTableDepth = 8

// statement is a call with literal arguments, or a remark.
type statement struct {
	command string
	args    []any
	pos     nodelib.Pos
	endLine int
}

// cursor looks ahead in the tokens without using them up.
type cursor struct {
	*tokens
	at int
}

func (c *cursor) next() token {
	c.at++
	return c.peek(c.at - 1)
}

func (c *cursor) take(kind int) bool {
	found := c.peek(c.at).kind == kind
	if found {
		c.at++
	}
	return found
}

// unexpected explains a token that has no place in a tree-building script.
func (t *tokens) unexpected(found token, remedy string) error {
	switch {
	case found.kind != parse.EOF:
		return refuse(found.pos, "%.40q cannot be imported, because a script is read and never run: %s", found.text, remedy)
	case t.err != nil:
		return t.err
	}
	return refuse(found.pos, "the script ends in the middle of a call: complete it")
}

// statement reads the next call or remark.
func (t *tokens) statement() (statement, error) {
	const onlyCalls = "keep only calls that build the tree, such as startSequence(), or give the library whose export string this is"
	c := &cursor{tokens: t}
	name := c.next()
	s := statement{command: name.text, pos: name.pos}
	if name.kind != parse.TIdent && name.kind != tokenRemark {
		return s, t.unexpected(name, onlyCalls)
	}
	var err error
	switch t.peek(1).kind {
	case '(':
		c.at++
		s.args, err = c.arguments()
	case '{', parse.TString:
		s.args = make([]any, 1)
		s.args[0], err = c.value(0)
	case parse.EOF:
		err = t.unexpected(t.peek(1), "")
	default:
		err = t.unexpected(name, onlyCalls)
	}
	if err == nil {
		s.endLine = t.peek(c.at - 1).pos.Line
		t.skip(c.at)
	}
	return s, err
}

const onlyLiterals = "write the value itself: a number, a text in quotes, true or false"

func (c *cursor) arguments() (args []any, err error) {
	for !c.take(')') {
		if len(args) > 0 && !c.take(',') {
			return nil, c.unexpected(c.next(), "close the call, or "+onlyLiterals)
		}
		value, err := c.value(0)
		if err != nil {
			return nil, err
		}
		args = append(args, value)
	}
	for len(args) > 0 && args[len(args)-1] == nil {
		args = args[:len(args)-1]
	}
	return args, nil
}

func (c *cursor) value(depth int) (any, error) {
	t := c.next()
	if depth > maxTableDepth {
		return nil, refuse(t.pos, "this value is nested more than %d deep: %s", maxTableDepth, onlyLiterals)
	}
	switch t.kind {
	case parse.TNil:
		return nil, nil
	case parse.TTrue, parse.TFalse:
		return t.kind == parse.TTrue, nil
	case parse.TString:
		return t.text, nil
	case parse.TNumber:
		return numberOf(t)
	case '{':
		return c.table(depth + 1)
	case '-':
		value, err := c.value(depth + 1)
		if n, isNumber := value.(float64); isNumber || err != nil {
			return -n, err
		}
	case '(':
		if value, err := c.value(depth + 1); err != nil || c.take(')') {
			return value, err
		}
		t = c.next()
	}
	return nil, c.unexpected(t, onlyLiterals)
}

func numberOf(t token) (any, error) {
	text := t.text
	if strings.ContainsAny(text, "xX") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(n, 0) {
		return nil, refuse(t.pos, "%.40q is no number that a tree can hold: correct it", t.text)
	}
	return n, nil
}

func (c *cursor) table(depth int) (any, error) {
	fields := table{}
	for !c.take('}') {
		var f field
		if name := c.peek(c.at); name.kind == parse.TIdent && c.peek(c.at+1).kind == '=' {
			f.name, c.at = name.text, c.at+2
		}
		var err error
		if f.value, err = c.value(depth); err != nil {
			return nil, err
		}
		if fields = append(fields, f); !c.take(',') && !c.take(';') && c.peek(c.at).kind != '}' {
			return nil, c.unexpected(c.next(), "close the table, or "+onlyLiterals)
		}
	}
	return fields, nil
}

// as returns a value if it has that type, and else the type's zero.
func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}

func (t table) get(name string) any {
	for _, f := range t {
		if f.name == name {
			return f.value
		}
	}
	return nil
}

func (t table) text(name string) string { return as[string](t.get(name)) }

// list returns the values of the list in a field.
func (t table) list(name string) []any { return as[table](t.get(name)).values() }

func (t table) values() (values []any) {
	for _, f := range t {
		values = append(values, f.value)
	}
	return values
}

func textsOf(values []any) (texts []string) {
	for _, v := range values {
		if text, isText := v.(string); isText {
			texts = append(texts, text)
		}
	}
	return texts
}

// argumentAt returns nil for an argument that was left out.
func argumentAt(args []any, i int) any {
	if i < len(args) {
		return args[i]
	}
	return nil
}
