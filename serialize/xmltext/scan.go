package xmltext

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"hebt/model"
	"hebt/nodelib"
)

const space = " \t\n\r"

// scanner steps through a file's text, and keeps the first problem.
type scanner struct {
	Options
	text    string
	at      int
	problem *model.Problem
	// ownEntities says that the file declares entities, so that an unknown &name; is not just text.
	ownEntities bool
	// placed is the offset that pos belongs to.
	placed int
	pos    nodelib.Pos
}

func newScanner(text string, opts Options) *scanner {
	return &scanner{Options: opts, text: text, pos: nodelib.Pos{Line: 1, Column: 1}}
}

// place turns an offset into a line and a column of characters. It is quick while offsets grow.
func (s *scanner) place(offset int) nodelib.Pos {
	if offset < s.placed {
		s.placed, s.pos = 0, nodelib.Pos{Line: 1, Column: 1}
	}
	passed := s.text[s.placed:offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		s.pos = nodelib.Pos{Line: s.pos.Line + strings.Count(passed, "\n"), Column: 1}
		passed = passed[last+1:]
	}
	s.pos.Column += utf8.RuneCountInString(passed)
	s.placed = offset
	return s.pos
}

func (s *scanner) refuse(at int, code, format string, args ...any) {
	if s.problem == nil {
		s.problem = fault(s.place(at), code, format, args...)
	}
}

func (s *scanner) fail(at int, format string, args ...any) {
	s.refuse(at, "xml-syntax", format, args...)
}

func (s *scanner) take(prefix string) bool {
	found := strings.HasPrefix(s.text[s.at:], prefix)
	if found {
		s.at += len(prefix)
	}
	return found
}

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\t' || b == '\r' }

func (s *scanner) skipSpace() {
	for s.at < len(s.text) && isSpace(s.text[s.at]) {
		s.at++
	}
}

// upTo returns the text before the next stop, or all the rest.
func (s *scanner) upTo(stop byte) string {
	rest := s.text[s.at:]
	if i := strings.IndexByte(rest, stop); i >= 0 {
		rest = rest[:i]
	}
	s.at += len(rest)
	return rest
}

// through returns the text before end, and steps over end.
func (s *scanner) through(end string, start int, what string) string {
	inside, after, found := strings.Cut(s.text[s.at:], end)
	if s.at = len(s.text) - len(after); !found {
		s.fail(start, "this %s is never closed: end it with %s", what, end)
	}
	return inside
}

// name returns the name that comes next, with its prefix, or nothing.
func (s *scanner) name() string {
	start := s.at
	for s.at < len(s.text) {
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		if r != ':' && !suitsName(r, s.at == start) {
			break
		}
		s.at += size
	}
	return s.text[start:s.at]
}

// skipDeclaration steps over a <?…?> or a <!DOCTYPE …>, if one comes next.
func (s *scanner) skipDeclaration() bool {
	start := s.at
	if s.take("<?") {
		s.through("?>", start, "declaration")
		return true
	}
	if !s.take("<!DOCTYPE") && !s.take("<!doctype") {
		return false
	}
	for open := 1; open > 0; {
		switch {
		case s.at == len(s.text):
			s.fail(start, "this DOCTYPE is never closed: remove it")
			return true
		case s.take("<!--"):
			s.through("-->", start, "comment")
		case s.take(`"`), s.take("'"):
			s.through(s.text[s.at-1:s.at], start, "DOCTYPE's quote")
		case s.take("<"):
			open++
			s.ownEntities = s.take("!ENTITY") || s.ownEntities
		case s.take(">"):
			open--
		default:
			s.at++
		}
	}
	return true
}

// firstName returns the name in the first tag, if only what may precede a root precedes it.
func (s *scanner) firstName() string {
	for {
		s.skipSpace()
		switch {
		case s.take("<<<<<<<"), s.take("======="), s.take(">>>>>>>"), s.take("|||||||"):
			s.upTo('\n')
		case s.take("<!--"):
			s.through("-->", 0, "comment")
		case s.skipDeclaration():
		case s.take("<"):
			return s.name()
		default:
			return ""
		}
	}
}

// unescape returns what the text or attribute value at the offset start stands for.
func (s *scanner) unescape(written string, start int, inAttribute bool) string {
	if inAttribute && !s.Lenient && strings.ContainsAny(written, "<\n\t") {
		if i := strings.IndexByte(written, '<'); i >= 0 {
			s.fail(start+i, "an attribute cannot hold a <: write it as &lt;, or add the quote that is missing before it")
		}
		written = strings.ReplaceAll(strings.ReplaceAll(written, "\n", " "), "\t", " ")
	}
	if !strings.Contains(written, "&") {
		return written
	}
	var text strings.Builder
	text.Grow(len(written))
	for rest, more := written, true; s.problem == nil; {
		var plain string
		plain, rest, more = strings.Cut(rest, "&")
		if text.WriteString(plain); !more {
			break
		}
		const longestName = 64
		name, _, closed := strings.Cut(rest[:min(len(rest), longestName)], ";")
		at := start + len(written) - len(rest) - 1
		switch r, known := entity(name); {
		case closed && known:
			text.WriteRune(r)
			rest = rest[len(name)+1:]
		case s.Lenient && (!closed || !s.ownEntities || !IsName(name)):
			text.WriteByte('&')
		case closed && IsName(name):
			s.fail(at, "the entity &%s; is not expanded: write the text itself, and & as &amp;", name)
		default:
			s.fail(at, "this & starts no character entity: write the character itself, and & as &amp;")
		}
	}
	return text.String()
}

// entity returns the character that &name; stands for. Control characters pass, as they do in .NET and tinyxml2.
func entity(name string) (rune, bool) {
	switch name {
	case "amp":
		return '&', true
	case "lt":
		return '<', true
	case "gt":
		return '>', true
	case "quot":
		return '"', true
	case "apos":
		return '\'', true
	}
	digits, numeric := strings.CutPrefix(name, "#")
	if !numeric {
		return 0, false
	}
	base := 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hex, 16
	}
	code, err := strconv.ParseUint(digits, base, 31)
	return rune(code), err == nil && utf8.ValidRune(rune(code))
}
