// Package exchange is what the readers and writers of other tools' formats share: what a reader is given,
// and what it makes of it.
package exchange

import (
	"context"

	"hebt/model"
)

// Source is a file to import.
type Source struct {
	// Path names the file in messages, and is where its includes start.
	Path string
	// Data is the file as it lies on the disk, in any encoding.
	Data []byte
	// Read returns another file that this one includes. It refuses what is no plain file or is too large.
	Read func(path string) ([]byte, error)
	// Known has the libraries and trees that the import joins: the folder's own, and libraries given for it.
	// It may be empty, and is never nil.
	Known *model.Project
	// Over is the tree that a hint tree is over, if the user has said.
	Over string
}

// Imported is what a reader makes. The documents have no paths yet.
type Imported struct {
	// Format names the dialect for people, such as "BehaviorTree.CPP 4".
	Format string
	// Trees has the main one first.
	Trees []*model.Tree
	// Library has the node types that Known lacks. It is nil if there are none.
	Library *model.Library
	// Notes say what was inferred, renamed, approximated or not found, at their places in the source.
	Notes []model.Problem
}

// Reader reads one format. If it returns nil, the errors say why.
type Reader func(context.Context, Source) (*Imported, []model.Problem)

// Writer writes trees, the main one first, with all that they use, as one file. The problems say what the format
// cannot hold, and what the game must implement; if one is an error there is no file.
type Writer func(p *model.Project, trees []*model.Tree) ([]byte, []model.Problem)
