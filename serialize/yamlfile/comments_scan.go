package yamlfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// lineBreaks are the characters at which yaml.v3 counts a new line.
const lineBreaks = "\n\u0085\u2028\u2029"

// sourceComment is a comment as it stands in a file.
type sourceComment struct {
	text     string // from its #; ends in a line feed if an empty line follows
	line     int
	column   int  // of the first thing on its line
	trailing bool // something stands before it on its line
}

// commentScanner finds comments: every # that is not within one of the scalars that the parser found.
type commentScanner struct {
	rest         []byte
	line, column int
	indent       int // the column of the first thing on this line, or 0 before it
	found        []sourceComment
}

func scanComments(text []byte, root *yaml.Node) []sourceComment {
	s := &commentScanner{rest: text, line: 1, column: 1}
	s.passScalars(root)
	for len(s.rest) > 0 {
		s.passOutside()
	}
	return s.found
}

func (s *commentScanner) peek() rune {
	r, _ := utf8.DecodeRune(s.rest)
	return r
}

func (s *commentScanner) next() rune {
	r, size := utf8.DecodeRune(s.rest)
	s.rest = s.rest[size:]
	switch {
	case r == '\n' || r >= utf8.RuneSelf && strings.ContainsRune(lineBreaks, r):
		s.line, s.column, s.indent = s.line+1, 0, 0
	case s.indent == 0 && r != ' ' && r != '\t':
		s.indent = s.column
	}
	s.column++
	return r
}

// splitLine returns the text up to the next line break, and that after it.
func splitLine(text []byte) (line, after []byte) {
	i := bytes.IndexAny(text, lineBreaks)
	if i < 0 {
		return text, nil
	}
	_, size := utf8.DecodeRune(text[i:])
	return text[:i], text[i+size:]
}

func (s *commentScanner) passLine() {
	for line := s.line; len(s.rest) > 0 && s.line == line; {
		s.next()
	}
}

// passOutside passes one character, or a whole comment, where no scalar is open.
func (s *commentScanner) passOutside() {
	if s.rest[0] != '#' {
		s.next()
		return
	}
	text, after := splitLine(s.rest)
	c := sourceComment{text: string(bytes.TrimRight(text, " \t")), line: s.line, column: s.indent, trailing: s.indent > 0}
	if !c.trailing {
		c.column = s.column
		if following, _ := splitLine(after); len(after) > 0 && len(bytes.TrimSpace(following)) == 0 {
			c.text += "\n"
		}
	}
	s.found = append(s.found, c)
	s.passLine()
}

func (s *commentScanner) passScalars(n *yaml.Node) {
	for _, child := range n.Content {
		s.passScalars(child)
	}
	if n.Kind != yaml.ScalarNode || !strings.Contains(n.Value, "#") {
		return
	}
	for len(s.rest) > 0 && (s.line < n.Line || s.line == n.Line && s.column < n.Column) {
		s.passOutside()
	}
	s.passProperties()
	switch {
	case n.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0:
		s.passQuoted()
		return
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		for header := s.line; len(s.rest) > 0 && s.line == header; {
			s.passOutside()
		}
	}
	// Without escapes, the scalar's text has as many number signs as its value.
	for left := strings.Count(n.Value, "#"); left > 0 && len(s.rest) > 0; {
		if s.next() == '#' {
			left--
		}
	}
}

// passProperties passes the anchor and the tag before a scalar.
func (s *commentScanner) passProperties() {
	const space = " \t" + lineBreaks
	for len(s.rest) > 0 {
		switch r := s.peek(); {
		case r == '&' || r == '!':
			for len(s.rest) > 0 && !strings.ContainsRune(space, s.peek()) {
				s.next()
			}
		case r == '#' || strings.ContainsRune(space, r):
			s.passOutside()
		default:
			return
		}
	}
}

func (s *commentScanner) passQuoted() {
	for quote := s.next(); len(s.rest) > 0; {
		switch r := s.next(); {
		case quote == '"' && r == '\\', quote == '\'' && r == quote && s.peek() == quote:
			s.next()
		case r == quote:
			return
		}
	}
}
