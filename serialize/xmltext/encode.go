package xmltext

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
)

// deepestIndent keeps the size of a deep tree's file in step with its nodes.
const deepestIndent = 40

// Encode writes a file in UTF-8, with a declaration and two spaces of indentation. Parse reads back every Text and
// Value as it was; a control character becomes &#x1;, which .NET and tinyxml2 read but XML 1.0 forbids.
// What XML has no escape for is changed: in a name, a character that IsName refuses becomes _x0020_, as in .NET,
// and in a comment -- becomes "- -".
func Encode(root *Element) []byte {
	w := &writer{}
	w.WriteString(`<?xml version="1.0" encoding="UTF-8"?>`)
	w.element(root, 0, true)
	w.WriteByte('\n')
	return w.Bytes()
}

type writer struct{ bytes.Buffer }

func (w *writer) newLine(depth int, indented bool) {
	if indented {
		w.WriteByte('\n')
		for range min(depth, deepestIndent) {
			w.WriteString("  ")
		}
	}
}

func (w *writer) element(e *Element, depth int, indented bool) {
	w.comments(e.Comments, depth, indented)
	w.newLine(depth, indented)
	w.WriteByte('<')
	w.name(e.Prefix, e.Name)
	for _, a := range e.Attrs {
		w.WriteByte(' ')
		w.name(a.Prefix, a.Name)
		w.WriteString(`="`)
		w.escape(a.Value, true)
		w.WriteByte('"')
	}
	if e.Text == "" && len(e.Children)+len(e.EndComments) == 0 {
		w.WriteString("/>")
		return
	}
	w.WriteByte('>')
	w.escape(e.Text, false)
	// Indentation beside text, or in place of it, would be read as text.
	indented = e.Text == "" && len(e.Children) > 0
	for _, child := range e.Children {
		w.element(child, depth+1, indented)
	}
	w.comments(e.EndComments, depth+1, indented)
	w.newLine(depth, indented)
	w.WriteString("</")
	w.name(e.Prefix, e.Name)
	w.WriteByte('>')
}

func (w *writer) name(prefix, name string) {
	if prefix != "" {
		w.name("", prefix)
		w.WriteByte(':')
	}
	if name == "" {
		w.WriteByte('_')
	}
	// Colons stay unless they would be read as the end of a prefix.
	mistaken, _ := splitName(name)
	keepsColons := prefix == "" && mistaken == ""
	for i, r := range name {
		if suitsName(r, i == 0) || r == ':' && keepsColons {
			w.WriteRune(r)
		} else {
			_, _ = fmt.Fprintf(w, "_x%04X_", r)
		}
	}
}

func (w *writer) escape(text string, inAttribute bool) {
	for _, r := range text {
		switch {
		case r == '&':
			w.WriteString("&amp;")
		case r == '<':
			w.WriteString("&lt;")
		case r == '>':
			w.WriteString("&gt;")
		case r == '"' && inAttribute:
			w.WriteString("&quot;")
		case isControl(r) && (inAttribute || r != '\n' && r != '\t'):
			_, _ = fmt.Fprintf(w, "&#x%X;", r)
		default:
			w.WriteRune(r)
		}
	}
}

func isControl(r rune) bool { return unicode.IsControl(r) || r == 0xfffe || r == 0xffff }

func (w *writer) comments(comments []string, depth int, indented bool) {
	for _, comment := range comments {
		w.newLine(depth, indented)
		w.WriteString("<!--")
		var last rune
		for i, r := range comment {
			if isControl(r) && r != '\n' && r != '\t' {
				r = ' '
			}
			if r == '-' && last == '-' || last == '\n' && strings.HasPrefix(comment[i:], "<<<<<<<") {
				w.WriteByte(' ')
			}
			w.WriteRune(r)
			last = r
		}
		if last == '-' {
			w.WriteByte(' ')
		}
		w.WriteString("-->")
	}
}
