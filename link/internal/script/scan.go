package script

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// maxTableDepth is above that of any table that an export writes.
const maxTableDepth = 8

var (
	namePattern   = regexp.MustCompile(`^[A-Za-z_]\w*`)
	fieldPattern  = regexp.MustCompile(`^([A-Za-z_]\w*)\s*=`)
	numberPattern = regexp.MustCompile(`^-?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
	bytePattern   = regexp.MustCompile(`^\d{1,3}`)
)

// call is one command with its arguments, each of which is nil, a bool, a float64, a string or a table.
type call struct {
	name string
	args []any
}

func (c call) arg(i int) any {
	if i < len(c.args) {
		return c.args[i]
	}
	return nil
}

type table struct {
	list   []any
	fields map[string]any
}

func (t table) text(field string) string {
	text, _ := t.fields[field].(string)
	return text
}

func (t table) items(field string) []any {
	inner, _ := t.fields[field].(table)
	return inner.list
}

// scanner takes calls with literal arguments off one line.
type scanner struct{ rest string }

func (s *scanner) take(prefix string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(s.rest), prefix)
	s.rest = rest
	return found
}

func (s *scanner) match(pattern *regexp.Regexp) string {
	s.rest = strings.TrimSpace(s.rest)
	found := pattern.FindString(s.rest)
	s.rest = s.rest[len(found):]
	return found
}

func (s *scanner) atEnd() bool {
	s.take(";")
	s.rest = strings.TrimSpace(s.rest)
	return s.rest == "" || strings.HasPrefix(s.rest, "--")
}

func (s *scanner) unexpected(wanted string) error {
	return fmt.Errorf("%s must stand at %.20q; only calls with plain values are read, one a line", wanted, s.rest)
}

func (s *scanner) call() (c call, err error) {
	c.name = s.match(namePattern)
	var args table
	switch {
	case c.name == "":
		return c, s.unexpected("a call")
	case s.take("("):
		args, err = s.values(")", 0)
		c.args = args.list
	case s.take("{"):
		args, err = s.values("}", 1)
		c.args = []any{args}
	default:
		return c, s.unexpected("a bracket")
	}
	return c, err
}

func (s *scanner) values(closer string, depth int) (table, error) {
	t := table{fields: map[string]any{}}
	if depth > maxTableDepth {
		return t, errors.New("its tables are nested too deeply")
	}
	for !s.take(closer) {
		field := ""
		if depth > 0 {
			field = namePattern.FindString(s.match(fieldPattern))
		}
		v, err := s.value(depth)
		if err != nil {
			return t, err
		}
		if field != "" {
			t.fields[field] = v
		} else {
			t.list = append(t.list, v)
		}
		if !s.take(",") && !strings.HasPrefix(s.rest, closer) {
			return t, s.unexpected("a comma or " + closer)
		}
	}
	return t, nil
}

func (s *scanner) value(depth int) (any, error) {
	switch {
	case s.take("{"):
		return s.values("}", depth+1)
	case s.take(`"`):
		return s.text('"')
	case s.take("'"):
		return s.text('\'')
	case s.take("true"):
		return true, nil
	case s.take("false"):
		return false, nil
	case s.take("nil"):
		return nil, nil
	}
	if number := s.match(numberPattern); number != "" {
		return strconv.ParseFloat(number, 64)
	}
	return nil, s.unexpected("a value")
}

// text reads the rest of a quoted string, with the escapes of Lua 5.1.
func (s *scanner) text(quote byte) (string, error) {
	const escapes, escaped = `abfnrtv\"'`, "\a\b\f\n\r\t\v\\\"'"
	var text []byte
	for s.rest != "" {
		c := s.rest[0]
		s.rest = s.rest[1:]
		if c == quote {
			return string(text), nil
		}
		if c == '\\' && s.rest != "" {
			digits := bytePattern.FindString(s.rest)
			if code, err := strconv.ParseUint(digits, 10, 8); err == nil {
				c, s.rest = byte(code), s.rest[len(digits):]
			} else if i := strings.IndexByte(escapes, s.rest[0]); i >= 0 {
				c, s.rest = escaped[i], s.rest[1:]
			} else {
				return "", s.unexpected("an escape of Lua 5.1")
			}
		}
		text = append(text, c)
	}
	return "", errors.New("a text has no closing quote")
}
