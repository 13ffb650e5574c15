// Package importer makes project files of other tools' trees. It knows a format by its content.
package importer

import (
	"context"
	"fmt"
	"slices"

	"hebt/model"
	"hebt/serialize/exchange"
)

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
	// Dir is the absolute path of the project's folder: the request's, unless that is a subfolder with files
	// of a project above it.
	Dir string
	// Format names the dialect for people.
	Format string
	// Documents are the trees, the main one first, and then the libraries, with their paths in Dir.
	Documents []model.Document
	// Replaces lists those paths that hold something else now. A file that is there already as it would be written is not among them.
	Replaces []string
	// Notes say what was inferred, renamed, approximated or not found. They are warnings, and their files are
	// absolute or start at the current folder.
	Notes []model.Problem
	// Belongs says that the trees have to do with those of the project, or use its types, and none of those clashes.
	Belongs bool

	files []file // those that differ from what is there
}

// Refused is the error for a file that cannot be imported.
type Refused struct {
	Problems []model.Problem
	// CouldBeOver, if not nil, says that the file is a hint tree and Request.Over must name one of these.
	CouldBeOver []string
}

func (r *Refused) Error() string { return r.Problems[0].Message }

func refusal(file, code, format string, args ...any) *Refused {
	return &Refused{Problems: []model.Problem{{File: file, Severity: model.Error, Code: code, Message: fmt.Sprintf(format, args...)}}}
}

// Recognises reports whether a file's content is of a format that can be imported.
func Recognises(path string) bool {
	data, err := readPlainFile(path)
	return err == nil && readerOf(data) != nil
}

// Read plans an import. It writes nothing.
func Read(ctx context.Context, r Request) (*Plan, error) {
	data, err := readSource(r.File)
	if err != nil {
		return nil, err
	}
	read := readerOf(data)
	if read == nil {
		return nil, unrecognised(r.File, data)
	}
	to, err := destinationOf(r)
	if err != nil {
		return nil, err
	}
	given, err := readLibraries(ctx, r.Libraries, to.project)
	if err != nil {
		return nil, err
	}
	source := exchange.Source{Path: r.File, Data: data, Read: readPlainFile, Known: given.known, Over: r.Over}
	imported, problems := read(ctx, source)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case imported == nil:
		return nil, refusalOfReader(source, problems)
	}
	if err := settleOver(source, imported); err != nil {
		return nil, err
	}
	fitCallers(to.project, imported)
	if imported.Library != nil {
		imported.Library = lacking(given.known, imported.Library)
	}
	if len(imported.Trees) == 0 && imported.Library == nil && len(given.known.Libraries()) == 0 {
		return nil, refusal(r.File, "import-empty", "the file has no trees and no node types, so there is nothing to import: choose another file")
	}
	clashing := clashes(ctx, read, source, to.project, imported)
	plan := &Plan{Dir: to.project.Dir, Format: imported.Format, Belongs: len(clashing) == 0 && related(to.project, imported.Trees)}
	if err := plan.add(ctx, to, r.File, imported, given.neededBy(imported.Trees)); err != nil {
		return nil, err
	}
	faults, err := plan.check(to.project, r.File)
	if err != nil {
		return nil, err
	}
	plan.Notes = append(grouped(slices.Concat(clashing, imported.Notes, problems)), faults...)
	return plan, ctx.Err()
}
