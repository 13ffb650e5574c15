// Package xmltext reads XML as people and tools save it, and writes XML in which any text stays text.
// It fetches and expands no entity.
package xmltext

import (
	"unicode"

	"hebt/nodelib"
)

// Element is an XML element. Its strings share the memory of the whole file's text.
type Element struct {
	Name, Prefix string
	// Attrs are in the file's order, namespace declarations included.
	Attrs    []Attr
	Children []*Element
	// Text is all the text directly inside, with its padding. Around children, mere white space is dropped.
	Text string
	// Comments stand before the element, and EndComments after its last child. The last root's EndComments
	// also have those that follow it. Each is all that stood between <!-- and -->.
	Comments, EndComments []string
	Pos                   nodelib.Pos
}

// Attr is an attribute.
type Attr struct {
	Name, Prefix, Value string
	Pos                 nodelib.Pos
}

// Attr returns the value of the attribute that has this name and no prefix.
func (e *Element) Attr(name string) (value string, found bool) {
	for _, a := range e.Attrs {
		if a.Name == name && a.Prefix == "" {
			return a.Value, true
		}
	}
	return "", false
}

// DeclaresNamespace reports whether the attribute is an xmlns or an xmlns:prefix.
func (a Attr) DeclaresNamespace() bool {
	return a.Prefix == "xmlns" || a.Prefix == "" && a.Name == "xmlns"
}

// IsName reports whether s can be the Name or Prefix of an element or attribute. Encode has to change any other.
func IsName(s string) bool {
	for i, r := range s {
		if !suitsName(r, i == 0) {
			return false
		}
	}
	return s != ""
}

func suitsName(r rune, first bool) bool {
	if r == '_' || unicode.IsLetter(r) && (r < 0x80 || r >= 0xc0) {
		return true
	}
	return !first && (r == '-' || r == '.' || unicode.IsDigit(r) || unicode.IsMark(r))
}

func qualified(prefix, name string) string {
	if prefix == "" {
		return name
	}
	return prefix + ":" + name
}
