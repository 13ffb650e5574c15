package analysis

import (
	"fmt"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// site is an element of a document that problems are reported on.
type site struct {
	problems *[]model.Problem
	file     string
	origin   *nodelib.Origin
	path     string // of the element in its document or node, with a final dot
	node     model.ID
	inert    bool // it never runs, so nothing in it is an error
}

// within returns the site of an element inside this one. One with no origin of its own is placed at its key.
func (s site) within(key string, origin *nodelib.Origin) site {
	if origin == nil {
		origin = &nodelib.Origin{Pos: s.origin.At(key)}
	}
	s.origin, s.path = origin, s.path+key+"."
	return s
}

// fail reports an error at a key, or at the whole element for no key. The problem that it returns can be
// given a fix until the next is reported.
func (s site) fail(key, code, format string, args ...any) *model.Problem {
	p := s.warn(key, code, format, args...)
	if !s.inert {
		p.Severity = model.Error
	}
	return p
}

// warn is fail for a warning.
func (s site) warn(key, code, format string, args ...any) *model.Problem {
	*s.problems = append(*s.problems, model.Problem{File: s.file, Pos: s.origin.At(key), Severity: model.Warning, Code: code,
		Message: fmt.Sprintf(format, args...), Node: s.node, Key: strings.TrimSuffix(s.path+key, ".")})
	return &(*s.problems)[len(*s.problems)-1]
}

// value reports a given value that does not fit, and returns one that does as Param.Literal converts it.
func (s site) value(key, code, what string, p nodelib.Param, v nodelib.Value) any {
	if !v.Given() {
		return nil
	}
	literal, err := p.Literal(v)
	if err != nil {
		s.fail(key, code, "%s %v", what, err)
	}
	return literal
}

// unknownFields warns of the keys that were kept without being understood. Known lists, with spaces
// between them, those that the element can have.
func (s site) unknownFields(known string) {
	for _, field := range s.origin.UnknownKeys() {
		s.unknownField(field, known)
	}
}

func (s site) unknownField(field nodelib.UnknownKey, known string) *model.Problem {
	s.origin = &nodelib.Origin{Pos: field.Pos} // This spares a search through all the element's keys.
	return s.warn(field.Key, fieldUnknown, "%q is not understood here%s: correct or remove it, as it has no effect",
		field.Key, prose.Meant(meantField(field, known)))
}

func meantField(field nodelib.UnknownKey, known string) string {
	meant, _ := nodelib.Nearest(field.Key[strings.LastIndexByte(field.Key, '.')+1:], strings.Fields(known))
	return meant
}

// place words a position for a message that is shown at another.
func place(file string, origin *nodelib.Origin) string {
	if line := origin.At("").Line; line > 0 {
		return fmt.Sprintf("%s, line %d", file, line)
	}
	return file
}

// list words some names, of which it shows the first few.
func list(names []string, conjunction string) string {
	const most = 8
	quoted := prose.Quoted(names[:min(len(names), most)])
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("%d more", len(names)-most))
	}
	return prose.Listed(quoted, conjunction)
}

func indexed(key string, i int) string { return fmt.Sprintf("%s.%d", key, i) }
