package yamlfile

import (
	"bytes"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"hebt/nodelib"
)

var (
	syntaxError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)
	oddSpace    = regexp.MustCompile(`^[ -]*(\w+:)?[\x{a0}\x{2000}-\x{200a}\x{202f}\x{3000}]`)
)

func (r *reader) reportSyntax(text []byte, err error) {
	parts := syntaxError.FindStringSubmatch(err.Error())
	lines := slices.Collect(bytes.Lines(text))
	reported, _ := strconv.Atoi(parts[1]) // Some errors name no line.
	number, cause := faultyLine(text, lines, reported, err), parts[2]
	line := lines[number-1]
	indent := line[:len(line)-len(bytes.TrimLeft(line, " \t-"))]
	// A line whose space after the colon is not one reads as text, and the next line takes the blame.
	odd := slices.IndexFunc(lines[max(number-2, 0):number], oddSpace.Match)
	switch tab := bytes.IndexByte(indent, '\t'); {
	case strings.Contains(cause, "exceeded max depth"):
		r.reportTooDeep(nodelib.Pos{Line: number, Column: 1})
	case tab >= 0:
		r.report(nodelib.Pos{Line: number, Column: tab + 1}, "yaml-tab", "this line is indented with a tab, which YAML does not allow: use spaces")
	case odd >= 0:
		r.report(nodelib.Pos{Line: max(number-2, 0) + odd + 1, Column: 1}, "yaml-syntax",
			"this line has a non-breaking or wide space where YAML needs an ordinary one: type its spaces again")
	case bytes.HasPrefix(line, []byte("```")):
		r.report(nodelib.Pos{Line: number, Column: 1}, "yaml-syntax", "this line is a Markdown code fence, not YAML: remove it")
	default:
		column := len(line) - len(bytes.TrimLeft(line, " ")) + 1
		r.report(nodelib.Pos{Line: number, Column: column}, "yaml-syntax", "%s", inPlainWords(cause))
	}
}

// faultyLine finds the first line with which the file fails as it does. yaml.v3 names the line on which
// the enclosing block starts, which may be far above.
func faultyLine(text []byte, lines [][]byte, reported int, failure error) int {
	const worthSearching = 1 << 20 // bytes
	first := min(max(reported, 1), len(lines))
	if len(text) > worthSearching {
		return first
	}
	// The line in the message can move with the end of the text, so causes are compared.
	cause := func(err error) string { return syntaxError.FindStringSubmatch(err.Error())[2] }
	return first + sort.Search(len(lines)-first, func(i int) bool {
		_, err := parseAll(bytes.Join(lines[:first+i], nil))
		return err != nil && cause(err) == cause(failure)
	})
}

// inPlainWords turns the parser's account of a fault into what is wrong and what to do.
func inPlainWords(cause string) string {
	const backslash = `a backslash in double quotation marks starts a special character: write \\ for a backslash, or use single quotation marks`
	for _, known := range [...]struct{ cause, words string }{
		{"',' or '}'", "a } or a comma is missing: close the { and put commas between its entries"},
		{"',' or ']'", "a ] or a comma is missing: close the [ and put commas between its entries"},
		{"end of stream", "some text in quotation marks never ends: close the quotation marks"},
		{"document indicator", "some text in quotation marks never ends: close the quotation marks"},
		{"mapping values", `a colon is out of place: line it up with the keys beside it, and put text that holds ": " in quotation marks`},
		{"expected ':'", `a colon is missing: write "key: value", with a space after the colon`},
		{"expected key", "this line does not fit those above it: line it up with the keys beside it, and check its quotation marks and brackets"},
		{"'-' indicator", "this line does not fit the list above it: line it up with the list items beside it"},
		{"sequence entries are not allowed", "a list starts in the middle of this line: begin a new line before the dash, or put the text in quotation marks"},
		{"node content", "a value is missing, or a comma or bracket is out of place: add the value, or close the bracket"},
		{"document start", "this line stands outside the rest of the file: line it up with the keys beside it"},
		{"escape", backslash},
		{"hexdecimal", backslash},
		{"unknown anchor", "a * refers to something that is not there: define the anchor above with &, or put text that starts with * in quotation marks"},
		{"control characters", "this line has a character that is not text: remove the invisible character, or restore the file if it is damaged"},
		{"cannot start any token", "a value starts with a symbol that has a meaning of its own: put text that starts with a symbol in quotation marks"},
	} {
		if strings.Contains(cause, known.cause) {
			return known.words
		}
	}
	return "this is not valid YAML (" + cause + "): check the indentation and brackets here, and put text with symbols in quotation marks"
}
