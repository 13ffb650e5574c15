package luafile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	placeholder = regexp.MustCompile(`^\{(\d+)(:[^{}]*)?\}`)
	longBracket = regexp.MustCompile(`^(--)?\[(=*)\[`)
)

// filler fills in a library's export string. It follows enough of Lua's syntax to know whether a placeholder
// stands in code, in a string or in a comment, so that no value can break out of its place.
type filler struct {
	out     []byte
	rest    string
	closer  string // what ends the string or comment that is open
	comment bool
	opened  int // the length of out when a quoted string was opened
}

// fill puts the arguments in place of {0}, {1} and so on. As in .NET, {{ is one brace; }} is too if there is a {{.
func fill(template string, args []any) (string, error) {
	f, doubled := filler{rest: template}, strings.Contains(template, "{{")
	for f.rest != "" {
		if doubled && (strings.HasPrefix(f.rest, "{{") || strings.HasPrefix(f.rest, "}}")) {
			f.out, f.rest = append(f.out, f.rest[0]), f.rest[2:]
			continue
		}
		match := placeholder.FindStringSubmatch(f.rest)
		if match == nil {
			f.copyToken()
			continue
		}
		i, err := strconv.Atoi(match[1])
		if err != nil || i >= len(args) {
			return "", fmt.Errorf("%s in its library's export string %q stands for no parameter: correct it; the first is {0}", match[0], template)
		}
		if f.rest = f.rest[len(match[0]):]; !f.put(args[i]) {
			return "", fmt.Errorf("%s cannot stand where its library's export string %q has %s: change the value, or make the placeholder an argument of its own",
				literal(args[i]), template, match[0])
		}
	}
	if f.closer != "" && f.closer != "\n" {
		return "", fmt.Errorf("its library's export string %q lacks a closing %s: add it", template, f.closer)
	}
	return string(f.out), nil
}

func (f *filler) inQuotes() bool { return f.closer == `"` || f.closer == `'` }

func (f *filler) copyToken() {
	size := 1
	switch {
	case f.inQuotes() && f.rest[0] == '\\':
		size = min(2, len(f.rest))
	case f.closer != "":
		if strings.HasPrefix(f.rest, f.closer) {
			size, f.closer, f.comment = len(f.closer), "", false
		}
	case f.rest[0] == '"' || f.rest[0] == '\'':
		f.closer, f.opened = f.rest[:1], len(f.out)
	default:
		f.comment = strings.HasPrefix(f.rest, "--")
		if long := longBracket.FindStringSubmatch(f.rest); long != nil {
			size, f.closer = len(long[0]), "]"+long[2]+"]"
		} else if f.comment {
			f.closer = "\n"
		}
	}
	f.out, f.rest = append(f.out, f.rest[:size]...), f.rest[size:]
}

// put reports whether the value can stand here.
func (f *filler) put(value any) bool {
	text, isText := value.(string)
	if !isText {
		text = literal(value)
	}
	_, isTable := value.(table)
	var before byte
	if len(f.out) > 0 {
		before = f.out[len(f.out)-1]
	}
	switch {
	case f.comment:
		text = escape(text, "[]")
	case f.inQuotes() && (isTable || value == nil):
		// What is no text can take the place of a whole string, but not of a part.
		if len(f.out) != f.opened+1 || !strings.HasPrefix(f.rest, f.closer) {
			return false
		}
		f.out, f.rest, f.closer = f.out[:f.opened], f.rest[1:], ""
	case f.inQuotes():
		text = escape(text, f.closer)
	case f.closer != "":
		if isTable || strings.ContainsAny(text, "]\n\r") {
			return false
		}
	case isWordByte(before) || f.rest != "" && isWordByte(f.rest[0]):
		if !isWord(text) {
			return false
		}
	case before == '-':
		text = "(" + literal(value) + ")" // two minus signs would start a comment
	default:
		text = literal(value)
	}
	f.out = append(f.out, text...)
	return true
}
