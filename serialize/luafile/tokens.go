package luafile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/parse"

	"hebt/nodelib"
)

const (
	maxTokensInCall = 200_000
	// tokenRemark is the type of the name that starts a remark. No token of Lua has it.
	tokenRemark = -2
)

var (
	remarkLine   = regexp.MustCompile(`^[ \t]*--@ (tree|action|condition|composite|decorator|node|close|subtree|ids) ?\{`)
	stringEscape = regexp.MustCompile(`(?s)\\(\d{3}|.)`)
)

// refusal is why a script cannot be imported, at its place.
type refusal struct {
	pos           nodelib.Pos
	code, message string
}

func (r *refusal) Error() string { return r.message }

func refuse(pos nodelib.Pos, format string, args ...any) error {
	return &refusal{pos, "import-lua", fmt.Sprintf(format, args...)}
}

type token struct {
	kind int // as gopher-lua numbers them
	text string
	pos  nodelib.Pos
}

// tokens reads a script with gopher-lua's scanner. Its grammar is not used: that would hold the whole script
// at once, nested without bound, and it forgets columns.
type tokens struct {
	text    []byte
	starts  []int32 // of each line
	scanner *parse.Scanner
	lexer   parse.Lexer
	ahead   []token
	// err is why the tokens end early.
	err error
}

// newTokens takes a text whose lines end with a line feed alone.
func newTokens(text []byte) *tokens {
	t, unmarked, at := &tokens{text: text}, bytes.Clone(text), 0
	for line := range bytes.Lines(text) {
		t.starts = append(t.starts, int32(at))
		if remarkLine.Match(line) {
			copy(unmarked[at+bytes.IndexByte(line, '-'):], "   ")
		} else if at == 0 && bytes.HasPrefix(line, []byte("#!")) {
			copy(unmarked, "--")
		}
		at += len(line)
	}
	t.scanner = parse.NewScanner(bytes.NewReader(unmarked), "")
	return t
}

// offset returns where a byte's place is in the text.
func (t *tokens) offset(line, column int) int {
	if line < 1 || line > len(t.starts) {
		return len(t.text)
	}
	return min(int(t.starts[line-1])+max(column-1, 0), len(t.text))
}

// inCharacters corrects a column, which the scanner counts in bytes.
func (t *tokens) inCharacters(pos nodelib.Pos) nodelib.Pos {
	pos.Column = utf8.RuneCount(t.text[t.offset(pos.Line, 1):t.offset(pos.Line, pos.Column)]) + 1
	return pos
}

// peek returns the token that many after the next. Past the end, or a fault, it is EOF.
func (t *tokens) peek(i int) token {
	for len(t.ahead) <= i {
		if n := len(t.ahead); n > 0 && t.ahead[n-1].kind == parse.EOF {
			return t.ahead[n-1]
		}
		next, err := t.scan()
		if err == nil && len(t.ahead) >= maxTokensInCall {
			err = refuse(t.ahead[0].pos, "this call has more than %d words and signs: give it fewer values", maxTokensInCall)
		}
		if err != nil {
			t.err, next.kind = err, parse.EOF
		}
		t.ahead = append(t.ahead, next)
	}
	return t.ahead[i]
}

func (t *tokens) skip(count int) { t.ahead = t.ahead[:copy(t.ahead, t.ahead[count:])] }

func (t *tokens) scan() (token, error) {
	scanned, err := t.scanner.Scan(&t.lexer)
	next := token{scanned.Type, scanned.Str, nodelib.Pos{Line: scanned.Pos.Line, Column: scanned.Pos.Column}}
	if next.pos.Line < 1 {
		next.pos = nodelib.Pos{Line: max(len(t.starts), 1), Column: 1}
	}
	if fault := (*parse.Error)(nil); errors.As(err, &fault) {
		return next, refuse(next.pos, "this is not Lua (%s): correct it", strings.ToLower(fault.Message))
	}
	from := t.offset(next.pos.Line, next.pos.Column)
	switch next.kind {
	case parse.TIdent:
		if bytes.HasSuffix(t.text[:from], []byte(remarkMark)) {
			next.kind = tokenRemark // Any other such name would be in a comment.
		}
	case parse.TString:
		return next, checkString(&next, t.text[from:t.offset(t.scanner.Pos.Line, t.scanner.Pos.Column+1)])
	}
	return next, nil
}

// checkString refuses what the scanner would misread.
func checkString(t *token, spelt []byte) error {
	if spelt[0] == '[' {
		bracket := bytes.IndexByte(spelt[1:], '[') + 2 // Taken afresh, since a line in it may have lost a remark's mark.
		t.text = strings.TrimPrefix(string(spelt[bracket:len(spelt)-bracket]), "\n")
	} else if bytes.IndexByte(spelt, '\\') >= 0 {
		for rest := spelt; ; {
			at := stringEscape.FindIndex(rest)
			if at == nil {
				break
			}
			if code := string(rest[at[0]+1 : at[1]]); len(code) == 3 && code[0] <= '9' && code > "255" || code == "x" || code == "u" || code == "z" {
				return refuse(t.pos, `versions of Lua differ on \%s in this text: write the character itself, or \\ for a backslash`, code)
			}
			rest = rest[at[1]:]
		}
	}
	if !utf8.ValidString(t.text) {
		return refuse(t.pos, "this text is not UTF-8: save the script as UTF-8")
	}
	return nil
}

// skipLines passes over the lines that follow a remark's, and returns them.
func (t *tokens) skipLines(after, count int) string {
	for next := t.peek(0); next.kind != parse.EOF && next.kind != tokenRemark && next.pos.Line <= after+count; next = t.peek(0) {
		t.skip(1)
	}
	return string(t.text[t.offset(after+1, 1):t.offset(after+count+1, 1)])
}
