// Package diff tells what changed between two versions of a tree or a project, in a designer's words.
// Layout, ids, comments, the format of a file and a default that is spelt out are no change.
package diff

import "hebt/model"

// Kind says what sort of change it is. Scripts rely on its spelling.
type Kind string

// The kinds of change. Added, Removed and Reordered are of a node or, with no ids, of a whole file or a part of one.
const (
	Added       Kind = "added"
	Removed     Kind = "removed"
	Moved       Kind = "moved"     // to another parent, or on or off the root
	Reordered   Kind = "reordered" // among its siblings
	Retyped     Kind = "type"
	Parameter   Kind = "parameter"
	Condition   Kind = "condition"
	Changed     Kind = "changed" // any other value, of a node or of a document
	Renamed     Kind = "renamed" // a tree
	HintExposed Kind = "hint-exposed"
	HintGone    Kind = "hint-gone"
	Breaks      Kind = "breaks" // no edit, but an error that the edits bring about
)

// Change is one difference.
type Change struct {
	Kind Kind
	// File is where it is in the new version or, for a document that is gone, where that was.
	File string
	// Tree is the name of the tree in that file, if it holds one.
	Tree string
	// Old and New are the node's ids, each empty in a version that lacks it. A change to a condition is its
	// owner's. Of an added or a removed group of nodes only the top one is listed.
	Old, New model.ID
	// Parent is, for a removed node, the new id of the nearest node above it that is still there.
	Parent model.ID
	// Line is where the node stands in the new file, or 0.
	Line int
	// Words say it without naming the file: changed seconds of "Wait" in branch PATROL from 1 to 2.
	Words string
}
