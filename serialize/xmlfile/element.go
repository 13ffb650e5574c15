// Package xmlfile reads and writes the XML of the original HeBT editor, extended to hold all that a tree can.
package xmlfile

import (
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/xmltext"
)

const (
	xsiNamespace = "http://www.w3.org/2001/XMLSchema-instance"
	xsdNamespace = "http://www.w3.org/2001/XMLSchema"
)

// element is an XML element without namespaces. Its attributes are its first children, so that a
// reader takes a value in either form.
type element struct {
	name     string
	prefix   string
	text     string // without the padding around it
	pos      nodelib.Pos
	children []*element
	source   *xmltext.Element // nil for an attribute
}

// child returns the first child with one of the names, in any letter case, or nil. A nil element has none.
func (e *element) child(names ...string) *element {
	for _, c := range e.all() {
		if c.is(names...) {
			return c
		}
	}
	return nil
}

func (e *element) all() []*element {
	if e == nil {
		return nil
	}
	return e.children
}

func (e *element) is(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(e.name, name) })
}

// value returns the element's text, which is empty for a nil element.
func (e *element) value() string {
	if e == nil {
		return ""
	}
	return e.text
}

// fault is an error in a file that is not named yet.
func fault(pos nodelib.Pos, code, format string, args ...any) *model.Problem {
	return &model.Problem{Pos: pos, Severity: model.Error, Code: code, Message: fmt.Sprintf(format, args...)}
}

// namespaces are those that a file declares, by prefix.
type namespaces map[string]string

// parse returns a file's root element.
func parse(data []byte) (*element, namespaces, *model.Problem) {
	root, problem := xmltext.Parse(data, xmltext.Options{})
	if problem != nil {
		return nil, nil, problem
	}
	declared := namespaces{}
	return declared.element(root), declared, nil
}

func (declared namespaces) element(source *xmltext.Element) *element {
	e := &element{name: source.Name, text: strings.TrimSpace(source.Text), pos: source.Pos, source: source}
	e.children = make([]*element, 0, len(source.Attrs)+len(source.Children))
	for _, a := range source.Attrs {
		if a.Prefix == "xmlns" {
			declared[a.Name] = a.Value
		}
	}
	for _, a := range source.Attrs {
		if a.DeclaresNamespace() {
			continue
		}
		// xsi:type names the element's class, and must not be taken for a Type of its own.
		if a.Prefix == "xsi" || declared[a.Prefix] == xsiNamespace {
			a.Name = "xsi:" + a.Name
		}
		e.children = append(e.children, &element{name: a.Name, prefix: a.Prefix, text: strings.TrimSpace(a.Value), pos: a.Pos})
	}
	for _, child := range source.Children {
		e.children = append(e.children, declared.element(child))
	}
	return e
}

// builder is an element on its way into a file. A nil one is left out.
type builder xmltext.Element

func tag(name string, children ...*builder) *builder { return (&builder{Name: name}).add(children...) }

func (b *builder) add(children ...*builder) *builder {
	for _, child := range children {
		if child != nil {
			b.Children = append(b.Children, (*xmltext.Element)(child))
		}
	}
	return b
}

func (b *builder) set(prefix, name, value string) *builder {
	if !slices.ContainsFunc(b.Attrs, func(a xmltext.Attr) bool { return a.Prefix == prefix && a.Name == name }) {
		b.Attrs = append(b.Attrs, xmltext.Attr{Prefix: prefix, Name: name, Value: value})
	}
	return b
}

func (b *builder) orNothing() *builder {
	if len(b.Children) == 0 {
		return nil
	}
	return b
}

func list[T any](name string, values []T, write func(T) *builder) *builder {
	b := tag(name)
	for _, v := range values {
		b.add(write(v))
	}
	return b.orNothing()
}
