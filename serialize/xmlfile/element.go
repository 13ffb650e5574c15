// Package xmlfile reads the XML files of the original HeBT editor.
package xmlfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/textfile"
)

// maxDepth bounds the nesting of elements. It leaves room for 500 levels of nodes, each two elements deep.
const maxDepth = 1100

// element is an XML element without namespaces. Its attributes are its first children, so that a
// reader takes a value in either form.
type element struct {
	name     string
	text     string // without the padding around it
	pos      nodelib.Pos
	children []*element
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
	for _, name := range names {
		if strings.EqualFold(e.name, name) {
			return true
		}
	}
	return false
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

// parse returns a file's root element. No entity is fetched or expanded.
func parse(data []byte) (*element, *model.Problem) {
	text, problem := decode(data)
	if problem != nil {
		return nil, problem
	}
	if line := textfile.ConflictLine(text); line > 0 {
		return nil, fault(nodelib.Pos{Line: line, Column: 1}, "merge-conflict",
			"the file has an unresolved merge conflict: keep one of the two versions and remove the markers")
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	places := cursor{text: text, pos: nodelib.Pos{Line: 1, Column: 1}}
	document := &element{}
	open, texts := []*element{document}, [][]byte{nil}
	for {
		pos := places.advance(int(decoder.InputOffset()))
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, syntaxFault(err, places.advance(int(decoder.InputOffset())), open[len(open)-1])
		}
		top := len(open) - 1
		switch token := token.(type) {
		case xml.StartElement:
			if top == 0 && len(document.children) > 0 {
				return nil, fault(pos, "xml-syntax", "<%s> stands after the end of <%s>: move it inside, or to a file of its own",
					token.Name.Local, document.children[0].name)
			}
			if top >= maxDepth {
				return nil, fault(pos, "limit-depth", "elements are nested more than %d deep: flatten the file", maxDepth)
			}
			e := newElement(token, pos)
			open[top].children = append(open[top].children, e)
			open, texts = append(open, e), append(texts, nil)
		case xml.EndElement:
			open[top].text = string(bytes.TrimSpace(texts[top]))
			open, texts = open[:top], texts[:top]
		case xml.CharData:
			if top == 0 && len(bytes.TrimSpace(token)) > 0 {
				return nil, fault(pos, "xml-syntax", "there is text outside every element: remove it, or check that this is an XML file")
			}
			texts[top] = append(texts[top], token...)
		}
	}
	if len(document.children) == 0 {
		return nil, fault(nodelib.Pos{Line: 1, Column: 1}, "file-empty", "the file is empty: restore it, or delete it")
	}
	return document.children[0], nil
}

func newElement(start xml.StartElement, pos nodelib.Pos) *element {
	e := &element{name: start.Name.Local, pos: pos}
	for _, a := range start.Attr {
		if a.Name.Space == "xmlns" || a.Name.Local == "xmlns" {
			continue
		}
		name := a.Name.Local
		// xsi:type names the element's class, and must not be taken for a Type of its own.
		if a.Name.Space == "xsi" || strings.HasSuffix(a.Name.Space, "/XMLSchema-instance") {
			name = "xsi:" + name
		}
		e.children = append(e.children, &element{name: name, text: strings.TrimSpace(a.Value), pos: pos})
	}
	return e
}

func syntaxFault(err error, pos nodelib.Pos, inside *element) *model.Problem {
	cause := strings.TrimPrefix(err.Error(), "xml: ")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
	}
	switch {
	case strings.HasPrefix(cause, "unexpected EOF") && inside.name != "":
		return fault(pos, "xml-syntax", "the file ends before <%s> of line %d is closed: restore the missing part", inside.name, inside.pos.Line)
	case strings.HasPrefix(cause, "invalid character entity"):
		return fault(pos, "xml-syntax", "this is not valid XML (%s): write the character itself, and & as &amp;", cause)
	}
	return fault(pos, "xml-syntax", "this is not valid XML (%s): mend it in a text editor", cause)
}

// cursor turns growing byte offsets into lines and columns of characters.
type cursor struct {
	text   []byte
	offset int
	pos    nodelib.Pos
}

func (c *cursor) advance(offset int) nodelib.Pos {
	passed := c.text[c.offset:offset]
	if last := bytes.LastIndexByte(passed, '\n'); last >= 0 {
		c.pos = nodelib.Pos{Line: c.pos.Line + bytes.Count(passed, []byte("\n")), Column: 1}
		passed = passed[last+1:]
	}
	c.pos.Column += utf8.RuneCount(passed)
	c.offset = offset
	return c.pos
}
