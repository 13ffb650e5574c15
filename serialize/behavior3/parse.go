package behavior3

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"hebt/nodelib"
	"hebt/serialize/textfile"
)

const (
	maxBytes = 64 << 20
	maxDepth = 500
	maxNodes = 1_000_000
	// maxValues bounds memory for files of tiny values. A real file has ten bytes or more to a value.
	maxValues = 8_000_000
)

// refusal is why a file cannot be read.
type refusal struct {
	pos           nodelib.Pos
	code, message string
}

func refuse(pos nodelib.Pos, code, format string, args ...any) *refusal {
	return &refusal{pos, code, fmt.Sprintf(format, args...)}
}

// parser reads JSON with comments and trailing commas. Unlike encoding/json it keeps places and order, and
// sees duplicate keys.
type parser struct {
	ctx    context.Context
	source string
	at     int
	values int
	// known is the place of the offset counted.
	known   nodelib.Pos
	counted int
}

func parseFile(ctx context.Context, data []byte) (*value, *refusal) {
	if len(data) > maxBytes {
		return nil, refuse(nodelib.Pos{}, codeTooLarge, "the file is larger than 64 MB: split the project")
	}
	data, err := textfile.Decode(data)
	if err == nil {
		data = textfile.ToLF(data)
		err = textfile.CheckUTF8(data)
	}
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		return nil, refuse(nodelib.Pos{Line: bad.Line, Column: bad.Column}, codeEncoding, "%s", bad.Message)
	}
	if line := textfile.ConflictLine(data); line > 0 {
		return nil, refuse(nodelib.Pos{Line: line, Column: 1}, codeConflict, "a merge conflict starts here: keep one side, and remove the markers")
	}
	return parse(ctx, string(data))
}

func parse(ctx context.Context, source string) (*value, *refusal) {
	p := parser{ctx: ctx, source: source, known: nodelib.Pos{Line: 1, Column: 1}}
	v, bad := p.value(0)
	if bad == nil && p.next() != end {
		return nil, p.expected("the end of the file")
	}
	return v, bad
}

// embedded reads JSON that is kept as a text. It is nil if that is none.
func embedded(source string) *value {
	if source == "" {
		return nil
	}
	v, _ := parse(context.Background(), source)
	return v
}

func (p *parser) pos() nodelib.Pos {
	for _, r := range p.source[p.counted:p.at] {
		if p.known.Column++; r == '\n' {
			p.known = nodelib.Pos{Line: p.known.Line + 1, Column: 1}
		}
	}
	p.counted = p.at
	return p.known
}

const end = -1

// next passes space and comments, and returns the byte after them.
func (p *parser) next() int {
	for p.at < len(p.source) {
		switch rest := p.source[p.at:]; {
		case rest[0] == ' ' || rest[0] == '\n' || rest[0] == '\t':
			p.at++
		case strings.HasPrefix(rest, "//"):
			line, _, _ := strings.Cut(rest, "\n")
			p.at += len(line)
		case strings.HasPrefix(rest, "/*") && strings.Contains(rest[2:], "*/"):
			p.at += strings.Index(rest[2:], "*/") + 4
		default:
			return int(rest[0])
		}
	}
	return end
}

func (p *parser) expected(what string) *refusal {
	rest := p.source[p.at:]
	switch {
	case rest == "":
		return refuse(p.pos(), codeSyntax, "the file ends where %s should be: it may be cut short, so save it again", what)
	case strings.HasPrefix(rest, "/*"):
		return refuse(p.pos(), codeSyntax, "this comment never ends: close it with */")
	}
	r, _ := utf8.DecodeRuneInString(rest)
	return refuse(p.pos(), codeSyntax, "%q stands where %s should be: correct the JSON here", string(r), what)
}

func (p *parser) value(depth int) (*value, *refusal) {
	first := p.next()
	v := &value{pos: p.pos()}
	if p.values++; p.values > maxValues {
		return nil, refuse(v.pos, codeTooLarge, "the file has more than 8,000,000 JSON values: split the project")
	}
	if p.values%4096 == 0 && p.ctx.Err() != nil {
		return nil, cancelled()
	}
	var bad *refusal
	switch first {
	case '{':
		v.kind, bad = object, p.parts(v, '}', depth)
	case '[':
		v.kind, bad = list, p.parts(v, ']', depth)
	case '"':
		v.kind = text
		v.text, bad = p.text()
	default:
		bad = p.word(v)
	}
	if bad != nil {
		return nil, bad
	}
	return v, nil
}

func (p *parser) word(v *value) *refusal {
	word := p.source[p.at:]
	if i := strings.IndexAny(word, " \t\n,]}/\"{[:"); i >= 0 {
		word = word[:i]
	}
	switch lower := strings.ToLower(word); {
	case word == "":
		return p.expected("a value")
	case lower == "null":
	case lower == "true" || lower == "false":
		v.kind, v.text = boolean, lower
	case json.Valid([]byte(word)):
		v.kind, v.text = number, word
	default:
		return refuse(v.pos, codeSyntax, "%.40q is no JSON value: write a number, true, false, null or a text in double quotes", word)
	}
	p.at += len(word)
	return nil
}

func (p *parser) text() (string, *refusal) {
	escaped := false
	for i := p.at + 1; i < len(p.source) && p.source[i] != '\n'; i++ {
		switch p.source[i] {
		case '\\':
			escaped = true
			i++
		case '"':
			s := p.source[p.at+1 : i]
			if escaped {
				var unescaped string
				if json.Unmarshal([]byte(p.source[p.at:i+1]), &unescaped) != nil {
					return "", refuse(p.pos(), codeSyntax, `this text has an escape or a control character that JSON lacks: write a backslash as \\ and a tab as \t`)
				}
				s = unescaped
			}
			p.at = i + 1
			return s, nil
		}
	}
	return "", refuse(p.pos(), codeSyntax, `this text does not end on its line: close it with ", and write a line break as \n`)
}

func (p *parser) parts(v *value, closer, depth int) *refusal {
	if depth >= maxDepth {
		return refuse(v.pos, codeTooDeep, "the JSON is nested more than %d levels deep here: flatten it", maxDepth)
	}
	p.at++
	lines := map[string]int{}
	for p.next() != closer {
		key, bad := "", (*refusal)(nil)
		if closer == '}' {
			if key, bad = p.key(lines); bad != nil {
				return bad
			}
		}
		part, bad := p.value(depth + 1)
		if bad != nil {
			return bad
		}
		part.key, v.parts = key, append(v.parts, part)
		if next := p.next(); next == ',' {
			p.at++
		} else if next != closer {
			return p.expected(fmt.Sprintf("a comma or %c", closer))
		}
	}
	p.at++
	return nil
}

func (p *parser) key(lines map[string]int) (string, *refusal) {
	if p.next() != '"' {
		return "", p.expected("a key in double quotes")
	}
	pos := p.pos()
	key, bad := p.text()
	switch {
	case bad != nil:
		return "", bad
	case lines[key] > 0:
		return "", refuse(pos, codeDuplicateKey, "the key %.80q is given twice, first on line %d: remove one", key, lines[key])
	case p.next() != ':':
		return "", p.expected("a colon")
	}
	lines[key] = pos.Line
	p.at++
	return key, nil
}
