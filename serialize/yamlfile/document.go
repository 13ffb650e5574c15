// Package yamlfile reads and writes trees, node libraries, scenarios and settings as YAML.
//
// yaml.v3 parses. Comments are found and files are written here, since yaml.v3 drops or moves some comments
// and cannot promise one line for one parameter. A reader returns a document or problems, never both.
package yamlfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"hebt/model"
	"hebt/nodelib"
)

// Version is the format version that is written, and the newest that is read.
const Version = 1

const versionKey = "hebt"

// reader holds what is shared while one file is read.
type reader struct {
	file     string
	problems []model.Problem
	// comments are those that no element has taken yet, by the key or list item that they stand at.
	comments map[*yaml.Node]*nodelib.Comment
}

// enoughProblems keeps a mistake in an anchor that is used a million times from filling the screen.
const enoughProblems = 100

func (r *reader) report(at nodelib.Pos, code, format string, args ...any) {
	if len(r.problems) >= enoughProblems {
		return
	}
	p := model.Problem{File: r.file, Pos: at, Severity: model.Error, Code: code, Message: fmt.Sprintf(format, args...)}
	if !slices.Contains(r.problems, p) {
		r.problems = append(r.problems, p)
	}
}

func positionOf(n *yaml.Node) nodelib.Pos { return nodelib.Pos{Line: n.Line, Column: n.Column} }

func comparePositions(a, b nodelib.Pos) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) }

// readDocument parses a file, checks its version and hands its top level to read.
func readDocument[T any](file string, data []byte, read func(top field) *T) (*T, []model.Problem) {
	r := &reader{file: file}
	top, ok := r.open(data)
	if !ok || !r.checkVersion(top.node) {
		return nil, r.problems
	}
	document := read(top)
	if len(r.problems) > 0 {
		slices.SortStableFunc(r.problems, func(a, b model.Problem) int { return comparePositions(a.Pos, b.Pos) })
		return nil, r.problems
	}
	// Those left stood at something that is not kept, such as the layout of a node that is gone.
	left := slices.SortedFunc(maps.Keys(r.comments), func(a, b *yaml.Node) int {
		return comparePositions(positionOf(a), positionOf(b))
	})
	for _, n := range left {
		top.takeComment(n, mergeKey)
	}
	return document, nil
}

// open parses a file and returns its top level.
func (r *reader) open(data []byte) (field, bool) {
	text, root := r.parse(data)
	if root == nil || !r.withinLimits(root) {
		return field{}, false
	}
	r.comments = placeComments(text, root)
	return field{reader: r, node: root, at: root}.element(), true
}

func (r *reader) checkVersion(root *yaml.Node) bool {
	for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
		if root.Content[i].Value != versionKey {
			continue
		}
		given := resolved(root.Content[i+1])
		switch version, err := strconv.ParseFloat(given.Value, 64); {
		case err == nil && version == Version:
			return true
		case err == nil && version > Version:
			r.report(positionOf(given), "version-newer",
				"the file is in format version %s, which is newer than the version %d that this HeBT reads: update HeBT to open it",
				given.Value, Version)
		default:
			r.report(positionOf(given), "version-invalid", `%q is not a format version: write "hebt: %d"`, given.Value, Version)
		}
		return false
	}
	r.report(positionOf(root), "version-missing", `the file does not give its format version: make "hebt: %d" its first line`, Version)
	return false
}

// newDocument starts the top level of a file.
func newDocument() *item { return mapping().put(versionKey, verbatim(strconv.Itoa(Version))) }
