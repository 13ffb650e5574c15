// Package btcpp reads and writes the XML of BehaviorTree.CPP 2, 3 and 4, and Groot2's projects.
//
// A node becomes a built-in only if it behaves the same, and else an entry of a library. How the file spelt
// it is kept under foreign, so that an export gives back what was imported.
package btcpp

import (
	"context"
	"fmt"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
	"hebt/serialize/xmltext"
)

const (
	codeInferred    = "import-inferred"
	codeRenamed     = "import-renamed"
	codeApproximate = "import-approximate"
	codeUnresolved  = "import-unresolved"
	codeKept        = "import-kept"
	codeDropped     = "import-dropped"
)

// Recognises reports whether a file looks like one of BehaviorTree.CPP or Groot.
func Recognises(data []byte) bool { return xmltext.RootName(data) == "root" }

// place is where something stands in the source.
type place struct {
	file string
	pos  nodelib.Pos
}

// report collects problems, each message once.
type report struct {
	problems []model.Problem
	said     map[string]bool
}

func (r *report) add(p model.Problem) {
	if r.said == nil {
		r.said = map[string]bool{}
	}
	if !r.said[p.Message] {
		r.said[p.Message] = true
		r.problems = append(r.problems, p)
	}
}

type reader struct {
	ctx    context.Context
	source exchange.Source
	notes  report
	errors report
	memos  memos
	custom map[string]*nodelib.Descriptor

	forModel bool // its trees are not wanted

	files  map[string]bool // true while it is being read
	root   memo            // of the first file, with what is kept of all
	mains  []string        // that the files name
	models []modelElement

	trees     []*sourceTree
	treesByID map[string]*sourceTree
	types     types
	uses      []*use
	nodes     int
}

func (r *reader) note(at place, code, format string, args ...any) {
	r.notes.add(model.Problem{File: at.file, Pos: at.pos, Severity: model.Warning, Code: code, Message: fmt.Sprintf(format, args...)})
}

func (r *reader) fail(at place, code, format string, args ...any) {
	r.errors.add(model.Problem{File: at.file, Pos: at.pos, Severity: model.Error, Code: code, Message: fmt.Sprintf(format, args...)})
}

// stopped reports whether there is no use in going on.
func (r *reader) stopped() bool {
	if r.ctx.Err() != nil {
		r.fail(place{file: r.source.Path}, "import-cancelled", "the import was cancelled")
	}
	return len(r.errors.problems) > 0
}

// Read is an exchange.Reader.
func Read(ctx context.Context, source exchange.Source) (*exchange.Imported, []model.Problem) {
	return read(ctx, source, false)
}

// ReadModel is Read for a file that only describes the types of other files' trees. An export of those
// trees lists just the types that they use.
func ReadModel(ctx context.Context, source exchange.Source) (*exchange.Imported, []model.Problem) {
	return read(ctx, source, true)
}

func read(ctx context.Context, source exchange.Source, forModel bool) (*exchange.Imported, []model.Problem) {
	r := &reader{ctx: ctx, forModel: forModel, source: source, memos: memos{}, custom: customTypes(), files: map[string]bool{}, treesByID: map[string]*sourceTree{}}
	for _, step := range []func(){
		func() { r.load(source.Path, source.Data, 0) },
		r.nameTrees, r.readModels, r.findCalls, r.checkSize, r.convertTrees, r.settleParams, r.fillValues,
	} {
		if step(); r.stopped() {
			return nil, r.errors.problems
		}
	}
	if len(r.trees) == 0 && len(r.types.entries) == 0 && len(r.models) == 0 {
		r.fail(place{file: source.Path}, "import-empty", "neither the file nor what it includes has a <BehaviorTree> or a node in a <TreeNodesModel>: import the file that has the trees")
		return nil, append(r.errors.problems, r.notes.problems...)
	}
	imported := &exchange.Imported{Format: fmt.Sprintf("BehaviorTree.CPP %d", r.root.dialect), Trees: r.finishTrees()}
	if entries := r.finishEntries(); len(entries) > 0 {
		imported.Library = &model.Library{Library: nodelib.Library{Name: exchange.NameOf(source.Path), Entries: entries}}
	}
	imported.Notes = r.notes.problems
	return imported, nil
}
