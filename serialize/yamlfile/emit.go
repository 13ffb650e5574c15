package yamlfile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hebt/nodelib"
)

const (
	indentStep = 2
	// longestKey is in bytes. YAML wants a ? before a key of more than 1,024 characters.
	longestKey = 1000
)

// render writes the item as a whole file.
func (it *item) render() []byte {
	it.settle(false)
	var c nodelib.Comment
	if it.comment != nil {
		c = *it.comment
	}
	e := &emitter{}
	e.comments(joinLines(c.Above, c.Beside), 0)
	if it.isBlock() && it.tag == "" {
		e.parts(it, 0, false)
	} else {
		e.out = append(it.appendFlow(e.out), '\n')
	}
	e.comments(c.Below, 0)
	return append(bytes.TrimRight(e.out, "\n"), '\n')
}

// settle readies an item for writing, and reports whether it has comments. A map loses any later use of a
// key, which would make the file unreadable. Comments move to where reading would find them again.
func (it *item) settle(inList bool) bool {
	if it.kind == mapItem {
		it.dropRepeatedKeys()
	}
	if inList && it.kind == mapItem && len(it.parts) > 0 && it.parts[0].comment != nil {
		first := *it.parts[0].comment
		it.addComment(nodelib.Comment{Above: first.Above})
		it.parts[0].comment, first.Above = nil, ""
		it.parts[0].addComment(first)
	}
	inside := false
	for _, part := range it.parts {
		inside = part.settle(it.kind == listItem) || inside
	}
	it.flow = it.flow && !inside
	return inside || it.comment != nil
}

func (it *item) dropRepeatedKeys() {
	seen := map[string]bool{}
	it.parts = slices.DeleteFunc(it.parts, func(part *item) bool {
		repeated := seen[part.key]
		seen[part.key] = true
		return repeated
	})
}

func (it *item) isBlock() bool { return !it.flow && len(it.parts) > 0 }

type emitter struct{ out []byte }

func (e *emitter) indent(width int) {
	const spaces = "                                "
	for ; width > 0; width -= len(spaces) {
		e.out = append(e.out, spaces[:min(width, len(spaces))]...)
	}
}

func (e *emitter) comments(lines string, indent int) {
	if lines == "" {
		return
	}
	for line := range strings.SplitSeq(lines, "\n") {
		if line != "" {
			e.indent(indent)
			e.out = appendComment(e.out, line)
		}
		e.out = append(e.out, '\n')
	}
}

// appendComment also takes the comments of other formats, which have no number sign.
func appendComment(out []byte, line string) []byte {
	if line[0] != '#' {
		out = append(out, "# "...)
	}
	return append(out, strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' || strings.ContainsRune(lineBreaks+"\ufffe\uffff", r) {
			return ' '
		}
		return r
	}, line)...)
}

func (e *emitter) endLine(comment string) {
	if comment != "" {
		e.out = appendComment(append(e.out, ' '), comment)
	}
	e.out = append(e.out, '\n')
}

// parts writes a map or a list as a block. After a dash, the first line is begun already.
func (e *emitter) parts(it *item, indent int, afterDash bool) {
	for i, part := range it.parts {
		var c nodelib.Comment
		if part.comment != nil {
			c = *part.comment
		}
		if i > 0 || !afterDash {
			e.comments(c.Above, indent)
			e.indent(indent)
		}
		if it.kind == mapItem {
			e.entry(part, indent, c.Beside)
		} else {
			e.listItem(part, indent, c.Beside)
		}
		e.comments(c.Below, indent)
	}
}

func (e *emitter) entry(it *item, indent int, beside string) {
	var explicit bool
	if e.out, explicit = it.appendKey(e.out); explicit {
		e.endLine(beside)
		e.indent(indent)
		beside = ""
	}
	e.out = append(e.out, ':')
	e.value(it, indent, beside)
}

func (e *emitter) listItem(it *item, indent int, beside string) {
	e.out = append(e.out, '-')
	if !it.isBlock() || it.kind != mapItem || it.tag != "" {
		e.value(it, indent, beside)
		return
	}
	e.out = append(e.out, ' ')
	it.parts[0].addComment(nodelib.Comment{Beside: beside})
	e.parts(it, indent+indentStep, true)
}

// value writes what follows a colon or a dash.
func (e *emitter) value(it *item, indent int, beside string) {
	if it.tag != "" {
		e.out = append(append(e.out, ' '), it.tag...)
	}
	switch {
	case it.isBlock():
		e.endLine(beside)
		e.parts(it, indent+indentStep, false)
	case it.kind == textItem && !it.flow && suitsLiteral(it.text):
		e.literal(it.text, indent+indentStep, beside)
	default:
		e.out = it.appendUntagged(append(e.out, ' '), false)
		e.endLine(beside)
	}
}

func (e *emitter) literal(s string, indent int, beside string) {
	s, endsLine := strings.CutSuffix(s, "\n")
	if e.out = append(e.out, " |"...); !endsLine {
		e.out = append(e.out, '-')
	}
	e.endLine(beside)
	for line := range strings.SplitSeq(s, "\n") {
		if line != "" {
			e.indent(indent)
		}
		e.out = append(append(e.out, line...), '\n')
	}
}

func (it *item) appendKey(out []byte) (_ []byte, explicit bool) {
	start := len(out)
	if it.bareKey {
		out = append(out, it.key...)
	} else {
		out = appendText(out, it.key, true)
	}
	if len(out)-start > longestKey {
		return slices.Insert(out, start, '?', ' '), true
	}
	return out, false
}

// appendFlow writes the item on one line, without comments.
func (it *item) appendFlow(out []byte) []byte {
	if it.tag != "" {
		out = append(append(out, it.tag...), ' ')
	}
	return it.appendUntagged(out, true)
}

func (it *item) appendUntagged(out []byte, inFlow bool) []byte {
	brackets := "[]"
	switch it.kind {
	case verbatimItem:
		return append(out, it.text...)
	case textItem:
		return appendText(out, it.text, inFlow)
	case mapItem:
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, part := range it.parts {
		if i > 0 {
			out = append(out, ", "...)
		}
		if it.kind == mapItem {
			out, _ = part.appendKey(out)
			out = append(out, ": "...)
		}
		out = part.appendFlow(out)
	}
	return append(out, brackets[1])
}

func appendText(out []byte, s string, inFlow bool) []byte {
	if suitsPlain(s, inFlow) {
		return append(out, s...)
	}
	return strconv.AppendQuote(out, s) // Each of Go's escapes is one of YAML's.
}
