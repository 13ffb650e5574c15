package xmltext

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/textfile"
)

// These bound time and memory. They leave room for 500 levels and 1,000,000 nodes, which each format counts itself.
const (
	maxDepth = 2100
	maxParts = 6_000_000 // An element counts twice, an attribute or a comment once.
)

// Options say how to read a file.
type Options struct {
	// Lenient takes what tinyxml2 takes: a bare & anywhere, a < in an attribute, and several roots.
	// Line ends and tabs in attributes are kept, where XML makes spaces of them.
	Lenient bool
}

// Parse returns a file's first root element, or a problem that has a place but no file yet.
func Parse(data []byte, opts Options) (*Element, *model.Problem) {
	roots, problem := ParseAll(data, opts)
	if problem != nil {
		return nil, problem
	}
	return roots[0], nil
}

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*?\sencoding\s*=\s*["']([^"']*)["']`)

// ParseAll is Parse for a reader that wants every root of a lenient file. There is at least one.
func ParseAll(data []byte, opts Options) ([]*Element, *model.Problem) {
	var encoding string
	if declared := declaredEncoding.FindSubmatch(data[:min(len(data), 1024)]); declared != nil {
		encoding = string(declared[1])
	}
	text, problem := textfile.ReadDeclared(data, encoding)
	if problem != nil {
		return nil, problem
	}
	p := &parser{scanner: newScanner(string(text), opts), open: []frame{{element: &Element{}}}}
	for p.problem == nil && p.at < len(p.text) {
		p.next()
	}
	if inside := p.top().element; len(p.open) > 1 {
		p.fail(p.at, "the file ends before <%s> of line %d is closed: restore the missing part", inside.Name, inside.Pos.Line)
	} else if len(p.children) == 0 {
		p.refuse(0, "file-empty", "the file is empty: restore it, or delete it")
	}
	if p.problem != nil {
		return nil, p.problem
	}
	last := p.children[len(p.children)-1]
	last.EndComments = append(last.EndComments, p.comments...)
	return p.children, nil
}

// RootName returns the name of a file's first element without its prefix, or nothing if it does not start as XML.
// It looks only at the start, and passes over faults that Parse can explain.
func RootName(data []byte) string {
	for size := 4 << 10; ; size *= 16 {
		s := newScanner(string(textfile.Head(data, size)), Options{})
		name := s.firstName()
		if s.at < len(s.text) || size >= min(len(data), textfile.MaxSize) {
			_, name = splitName(name)
			return name
		}
	}
}

// frame is an element that is not closed yet, and where its share of the parser's stacks starts.
type frame struct {
	element         *Element
	children, chars int
}

// parser gathers the content of open elements on stacks, so that each gets slices of just the right size.
type parser struct {
	*scanner
	open     []frame
	children []*Element
	chars    []byte
	attrs    []Attr
	comments []string
	parts    int
}

func (p *parser) top() frame { return p.open[len(p.open)-1] }

func (p *parser) next() {
	start := p.at
	switch {
	case p.text[start] != '<':
		p.addText(start, p.unescape(p.upTo('<'), start, false))
	case p.take("</"):
		p.endTag(start)
	case p.take("<!--"):
		p.count(start, 1)
		p.comments = append(p.comments, p.through("-->", start, "comment"))
	case p.take("<![CDATA["):
		p.addText(start, p.through("]]>", start, "CDATA section"))
	case p.skipDeclaration():
	default:
		p.startTag()
	}
}

func (p *parser) addText(start int, text string) {
	if len(p.open) > 1 {
		p.chars = append(p.chars, text...)
	} else if rest := strings.TrimLeft(text, space+"\x00\x1a"); rest != "" { // Some tools end a file with NUL or Ctrl+Z.
		p.fail(start+len(text)-len(rest), "there is text outside every element: remove it, or check that this is an XML file")
	}
}

func (p *parser) count(at, parts int) {
	if p.parts += parts; p.parts > maxParts {
		p.refuse(at, "limit-size", "the file has too many elements and attributes (the limit is 1,000,000 nodes): split it up")
	}
}

func (p *parser) startTag() {
	start := p.at
	p.at++
	name := p.name()
	switch {
	case name == "":
		p.fail(start, "this < starts no element: write it as &lt; if it is text")
	case len(p.open) == 1 && len(p.children) > 0 && !p.Lenient:
		p.fail(start, "<%s> stands after the end of <%s>: move it inside, or to a file of its own", name, p.children[0].Name)
	case len(p.open) > maxDepth:
		p.refuse(start, "limit-depth", "this is nested more than 500 levels deep, which is the limit: make it flatter")
	}
	p.count(start, 2)
	e := &Element{Pos: p.place(start), Comments: p.comments}
	e.Prefix, e.Name = splitName(name)
	p.children, p.comments, p.attrs = append(p.children, e), nil, p.attrs[:0]
	for p.skipSpace(); p.problem == nil && !p.take("/>"); p.skipSpace() {
		if p.take(">") {
			p.open = append(p.open, frame{e, len(p.children), len(p.chars)})
			break
		}
		p.attribute(e)
	}
	if len(p.attrs) > 0 && p.problem == nil {
		e.Attrs = slices.Clone(p.attrs)
		p.refuseRepeats(e)
	}
}

func (p *parser) attribute(of *Element) {
	start := p.at
	name := p.name()
	p.skipSpace()
	assigned := p.take("=")
	p.skipSpace()
	switch {
	case p.at == len(p.text):
		p.fail(p.at, "the file ends before <%s> of line %d is closed: restore the missing part", of.Name, of.Pos.Line)
	case name == "":
		p.fail(start, "the tag <%s> of line %d cannot go on like this: look for a missing > or a stray quote", of.Name, of.Pos.Line)
	case !assigned || !p.take(`"`) && !p.take("'"):
		p.fail(start, `the attribute %s has no value in straight quotes: write %[1]s="…"`, name)
	default:
		from := p.at
		value := p.through(p.text[from-1:from], start, "attribute")
		a := Attr{Pos: p.place(start), Value: p.unescape(value, from, true)}
		a.Prefix, a.Name = splitName(name)
		p.count(start, 1)
		p.attrs = append(p.attrs, a)
	}
}

func (p *parser) refuseRepeats(e *Element) {
	seen := map[[2]string]bool{}
	for _, a := range e.Attrs {
		key := [2]string{a.Prefix, a.Name}
		if seen[key] {
			p.problem = fault(a.Pos, "xml-syntax", "<%s> has the attribute %s twice: remove one", e.Name, qualified(a.Prefix, a.Name))
			return
		}
		seen[key] = true
	}
}

func (p *parser) endTag(start int) {
	written, top := p.name(), p.top()
	e := top.element
	p.skipSpace()
	switch prefix, name := splitName(written); {
	case len(p.open) == 1:
		p.fail(start, "</%s> closes nothing: remove it", written)
	case p.at == len(p.text): // ParseAll says that the file is cut short.
	case !p.take(">"):
		p.fail(start, "this end tag is not complete: write </%s>", qualified(e.Prefix, e.Name))
	case prefix != e.Prefix || name != e.Name:
		p.fail(start, "<%s> of line %d is closed by </%s>: write </%[1]s> here, or end that tag with />",
			qualified(e.Prefix, e.Name), e.Pos.Line, written)
	default:
		if len(p.children) > top.children {
			e.Children = slices.Clone(p.children[top.children:])
		}
		if chars := p.chars[top.chars:]; e.Children == nil || slices.ContainsFunc(chars, func(b byte) bool { return !isSpace(b) }) {
			e.Text = string(chars)
		}
		e.EndComments, p.comments = p.comments, nil
		p.open, p.children, p.chars = p.open[:len(p.open)-1], p.children[:top.children], p.chars[:top.chars]
	}
}

// splitName takes a namespace prefix off a name. A C++ name such as nav::Move has none.
func splitName(written string) (prefix, name string) {
	if prefix, name, _ = strings.Cut(written, ":"); name == "" || !IsName(prefix) || !IsName(name) {
		return "", written
	}
	return prefix, name
}

func fault(pos nodelib.Pos, code, format string, args ...any) *model.Problem {
	return &model.Problem{Pos: pos, Severity: model.Error, Code: code, Message: fmt.Sprintf(format, args...)}
}
