package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	"gopkg.in/yaml.v3"

	"hebt/nodelib"
	"hebt/serialize/textfile"
)

// newerDirective matches a "%YAML 1.2", which yaml.v3 refuses although it reads that version's values.
var newerDirective = regexp.MustCompile(`\A((?:#.*\n|\n)*%YAML 1\.)2`)

// parse returns a file's text and its one document, or reports why there is none.
func (r *reader) parse(data []byte) ([]byte, *yaml.Node) {
	text, problem := textfile.Read(data)
	if problem != nil {
		r.report(problem.Pos, problem.Code, "%s", problem.Message)
		return nil, nil
	}
	if plainlyTooLarge(text) {
		r.report(nodelib.Pos{Line: 1, Column: 1}, "limit-size",
			"the file holds too much (the limit is 1,000,000 nodes, or 12,000,000 values of any kind): split it up")
		return nil, nil
	}
	if bytes.Contains(text, []byte("%YAML")) {
		text = newerDirective.ReplaceAll(text, []byte("${1}1"))
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n') // Or else a | block at the end would lose its last line end.
	}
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
