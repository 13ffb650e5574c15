package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/nodelib"
	"hebt/serialize/textfile"
)

// newerDirective matches a "%YAML 1.2", which yaml.v3 refuses although it reads that version's values.
var newerDirective = regexp.MustCompile(`\A((?:#.*\n|\n)*%YAML 1\.)2`)

// parse returns a file's text and its one document, or reports why there is none.
func (r *reader) parse(data []byte) ([]byte, *yaml.Node) {
	text, err := textfile.Decode(data)
	if err == nil {
		text = textfile.ToLF(text)
		err = textfile.CheckUTF8(text)
	}
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		r.report(nodelib.Pos{Line: bad.Line, Column: bad.Column}, "file-encoding", "%s", bad.Message)
		return nil, nil
	}
	// Two tools may each have added a mark, and yaml.v3 would not count the second in its columns.
	text = bytes.TrimLeft(text, "\ufeff")
	if line := textfile.ConflictLine(text); line > 0 {
		r.report(nodelib.Pos{Line: line, Column: 1}, "merge-conflict",
			"the file holds the conflict markers of an unfinished git merge: keep one side, and remove the <<<<<<<, ======= and >>>>>>> lines")
		return nil, nil
	}
	text = newerDirective.ReplaceAll(text, []byte("${1}1"))
	documents, err := parseAll(text)
	switch {
	case err != nil:
		r.reportSyntax(text, err)
	case len(documents) == 0:
		r.report(nodelib.Pos{Line: 1, Column: 1}, "file-empty", `the file is empty: restore it, delete it, or start it with "hebt: %d"`, Version)
	case len(documents) > 1:
		r.report(positionOf(documents[1]), "yaml-documents", `a second YAML document starts here: remove the "---" above, or give it a file of its own`)
	default:
		return text, documents[0]
	}
	return nil, nil
}

// parseAll returns the documents that hold anything.
func parseAll(text []byte) (documents []*yaml.Node, err error) {
	defer func() {
		// yaml.v3 has been known to panic on malformed input.
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); len(documents) < 2; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isBlank(document.Content[0]) {
			documents = append(documents, document.Content[0])
		}
	}
	return documents, nil
}

var syntaxError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

func (r *reader) reportSyntax(text []byte, err error) {
	parts := syntaxError.FindStringSubmatch(err.Error())
	lines := bytes.SplitAfter(text, []byte("\n"))
	reported, _ := strconv.Atoi(parts[1]) // Some errors name no line.
	number, cause := faultyLine(text, lines, reported, err), parts[2]
	line := lines[number-1]
	indent := line[:len(line)-len(bytes.TrimLeft(line, " \t-"))]
	switch tab := bytes.IndexByte(indent, '\t'); {
	case strings.Contains(cause, "exceeded max depth"):
		r.reportTooDeep(nodelib.Pos{Line: number, Column: 1})
	case tab >= 0:
		r.report(nodelib.Pos{Line: number, Column: tab + 1}, "yaml-tab", "this line is indented with a tab, which YAML does not allow: use spaces")
	default:
		column := len(line) - len(bytes.TrimLeft(line, " ")) + 1
		r.report(nodelib.Pos{Line: number, Column: column}, "yaml-syntax", "this is not valid YAML (%s): %s", cause, remedy(cause))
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

func remedy(cause string) string {
	for _, known := range [...]struct{ cause, remedy string }{
		{"',' or '}'", "close the { and put commas between its entries"},
		{"',' or ']'", "close the [ and put commas between its entries"},
		{"end of stream", "close the quotation marks"},
		{"mapping values", `line it up with the keys beside it, and put text that holds ": " in quotation marks`},
		{"expected ':'", `write "key: value", with a space after the colon`},
		{"expected key", "line it up with the keys beside it, and check its quotation marks and brackets"},
		{"'-' indicator", "line it up with the list items beside it"},
		{"escape", `write \\ for a backslash, or use single quotation marks`},
		{"hexdecimal", `write \\ for a backslash, or use single quotation marks`},
		{"unknown anchor", "define the anchor above with &, or put text that starts with * in quotation marks"},
		{"control characters", "remove the invisible character, or restore the file if it is damaged"},
		{"cannot start any token", "put text that starts with a symbol in quotation marks"},
	} {
		if strings.Contains(cause, known.cause) {
			return known.remedy
		}
	}
	return "check the indentation and brackets here, and put text with symbols in quotation marks"
}
