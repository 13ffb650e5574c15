// Package importer makes project files of other tools' trees. It knows a format by its content.
package importer

import (
	"context"
	"errors"

	"hebt/model"
)

// CONTRACT: the bodies below are placeholders until the package's owner writes them.

// Request says what to import, and where to.
type Request struct {
	File string
	// Dir is a project's folder, which need not exist.
	Dir string
	// Project is what is in Dir, if the caller has it open with changes of its own. Else Dir is read.
	Project *model.Project
	// Libraries are files that describe the node types: ours, the original editor's, or BehaviorTree.CPP models.
	Libraries []string
	// Over is the tree that a hint tree is over. If it is empty, the one tree that exposes its hints is taken.
	Over string
}

// Plan is an import that has been read, and not yet written.
type Plan struct {
	Dir string
	// Format names the dialect for people.
	Format string
	// Documents are the trees, the main one first, and then the libraries, with their paths in Dir.
	Documents []model.Document
	// Replaces lists those paths that hold something else now. A file that is there already as it would be written is not among them.
	Replaces []string
	// Notes say what was inferred, renamed, approximated or not found.
	Notes []model.Problem
}

// Refused is the error for a file that cannot be imported.
type Refused struct {
	Problems []model.Problem
	// CouldBeOver, if not nil, says that the file is a hint tree and Request.Over must name one of these.
	CouldBeOver []string
}

func (r *Refused) Error() string { return r.Problems[0].Message }

// Recognises reports whether a file's content is of a format that can be imported.
func Recognises(path string) bool { return false }

// Read plans an import. It writes nothing.
func Read(context.Context, Request) (*Plan, error) { return nil, errors.New("not written yet") }

// Write writes the documents, all or none. Unless told to replace, it refuses a plan that would.
func (p *Plan) Write(ctx context.Context, replace bool) error { return errors.New("not written yet") }
