package analysis

import (
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// run is one check of one snapshot.
type run struct {
	project  *model.Project
	types    *types
	trees    []*model.Tree
	broken   []*model.Broken
	facts    map[*model.Tree]*facts
	problems []model.Problem
	roles    map[string]role
	over     map[string][]*model.Tree // the hint trees directly over each tree

	// fragments are the trees without over that hint trees run as subtrees, and that no tree is over.
	// They may send hints, and are judged where they are used.
	fragments map[*model.Tree]bool
	// senderIn finds a node for hint trees only in a fragment or a hint tree, or in its subtrees.
	senderIn  func(*model.Tree) misfit
	exposures map[string]*exposure
	everyHint *exposure
	treeNames *suggester
}

func newRun(p *model.Project, types *types) *run {
	trees := p.Trees()
	r := &run{project: p, types: types, trees: trees, broken: p.BrokenFiles(), facts: make(map[*model.Tree]*facts, len(trees)),
		fragments: map[*model.Tree]bool{}, exposures: map[string]*exposure{}, over: make(map[string][]*model.Tree, len(trees)/2)}
	r.roles = r.stackRoles()
	for _, t := range trees {
		for _, name := range t.Over {
			r.over[name] = append(r.over[name], t)
		}
	}
	return r
}

func (r *run) at(file string, origin *nodelib.Origin, path string) site {
	return site{problems: &r.problems, file: file, origin: origin, path: path}
}

func (r *run) atTree(t *model.Tree) site { return r.at(t.Path, t.Origin, "") }

func (r *run) atNode(t *model.Tree, n noted) site {
	return site{problems: &r.problems, file: t.Path, origin: n.Origin, node: n.ID, inert: n.inert}
}

// unknownTree reports a name that no tree has, and returns the name that was probably meant. It is
// silent about a tree whose file is there but cannot be read, since that has a problem of its own.
func (r *run) unknownTree(at site, key, name string) (problem *model.Problem, meant string) {
	if len(unreadTreesNamed(r.broken, name)) > 0 {
		return nil, ""
	}
	if r.treeNames == nil {
		r.treeNames = newRunSuggester(r.project.TreeNames())
	}
	remedy := "choose one of the project's trees, or add it"
	if i := slices.IndexFunc(r.broken, isUnreadTree); i >= 0 {
		remedy = fmt.Sprintf("choose one of the project's trees, or mend %s if it is in there", r.broken[i].Path)
	}
	meant = r.treeNames.nearest(name)
	return at.fail(key, treeUnknown, "there is no tree called %q%s: %s", name, prose.Meant(meant), remedy), meant
}
