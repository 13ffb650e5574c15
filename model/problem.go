package model

import (
	"fmt"
	"slices"

	"hebt/nodelib"
)

// Severity says whether a problem stops an export.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is something wrong in a project, with its place.
type Problem struct {
	File     string // from the project's folder
	Pos      nodelib.Pos
	Severity Severity
	Code     string // stable, for scripts
	Message  string // what is wrong, and what to do
	Node     ID     // the node or condition part, if it is about one
	Key      string // the dotted key at fault, such as "with.gait" or "branch", if there is one
	Fix      *Fix
}

// Fix is an edit that plainly mends a problem.
type Fix struct {
	Label string
	Apply func(*Project) *Project
}

// String gives the form that compilers use, which editors and build servers can follow.
func (p Problem) String() string {
	return fmt.Sprintf("%s:%d:%d: %s: %s [%s]", p.File, max(p.Pos.Line, 1), max(p.Pos.Column, 1), p.Severity, p.Message, p.Code)
}

// HasErrors reports whether any problem is more than a warning.
func HasErrors(problems []Problem) bool {
	return slices.ContainsFunc(problems, func(p Problem) bool { return p.Severity == Error })
}
