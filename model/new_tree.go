package model

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"hebt/nodelib"
)

// NewTree makes a tree in a file of its own, for With to add: an empty base tree or, over other trees,
// a hint tree with a parallel that is ready to take hints.
func (p *Project) NewTree(name string, over ...string) *Tree {
	t := &Tree{Path: p.FreeFile(name, TreeSuffix), Name: name, Over: over}
	if t.IsHint() {
		t.Root = &Node{ID: NewID(), Type: nodelib.Parallel}
	}
	return t
}

// CheckTreeName says why a new tree cannot have that name, if it cannot.
func (p *Project) CheckTreeName(name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("give the tree a name")
	case p.Tree(name) != nil:
		return fmt.Errorf("there is a tree called %q already: choose another name", name)
	}
	return nil
}

// FreeFile returns a file name that is made from a name and a suffix, and that no document has,
// in any letter case.
func (p *Project) FreeFile(name, suffix string) string {
	taken := map[string]bool{}
	for _, d := range p.documents {
		taken[strings.ToLower(d.File())] = true
	}
	stem := FileStem(name)
	file := stem + suffix
	for n := 2; taken[strings.ToLower(file)]; n++ {
		file = fmt.Sprintf("%s-%d%s", stem, n, suffix)
	}
	return file
}

// The endings of the names that new files are given.
const (
	TreeSuffix    = ".tree.yaml"
	LibrarySuffix = ".nodes.yaml"
)

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)

// FileStem turns any text into the start of a file name that every system accepts and that stays in its folder.
func FileStem(name string) string {
	const longest = 120 // bytes, which leaves room for a suffix
	var stem strings.Builder
	for _, r := range strings.TrimSpace(name) {
		if stem.Len() >= longest {
			break
		}
		if !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && (r != '-' || stem.Len() == 0) {
			r = '_'
		}
		stem.WriteRune(r)
	}
	if stem.Len() == 0 || windowsDevice.MatchString(stem.String()) {
		stem.WriteByte('_')
	}
	return stem.String()
}
