package export

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hebt/model"
	"hebt/serialize/behavior3"
	"hebt/serialize/btcpp"
	"hebt/serialize/xmlfile"
)

// prepareExchange is prepare for a format of another editor's. Such a file holds a tree that does not pass
// its checks as well as ours does, so only the format's writer and files that cannot be read stop it.
func (j *job) prepareExchange(ctx context.Context, format model.ExportFormat, r Request, tree *model.Tree) ([]file, error) {
	p := j.project
	var obstacles []model.Problem
	for _, problem := range j.problemsOf(tree) {
		_, unread := p.Document(problem.File).(*model.Broken)
		// These formats know a tree by its name alone.
		misnamed := format.Name != "xml" && p.TreeIn(problem.File) != nil && problem.Key == "tree" && problem.Node == ""
		switch {
		case problem.Severity != model.Error:
		case unread || misnamed || problem.Code == "library-missing":
			obstacles = append(obstacles, problem)
		default:
			problem.Severity = model.Warning
			j.note(problem)
		}
	}
	if len(obstacles) > 0 {
		return nil, &Refused{obstacles}
	}
	folder := format.MakesFolderAt(r.Tree, r.Out)
	files := []file{{path: r.Out, tree: tree}}
	switch trees := p.Trees(); {
	case len(trees) == 0 && len(p.Libraries()) == 0:
		return nil, errNoTrees
	case format.Name == "xml" && folder:
		return j.xmlFolder(ctx, r.Out)
	case format.Name == "xml" && tree == nil && len(trees) != 1:
		return nil, fmt.Errorf("an xml file holds one tree, and the project has %d: name a folder, or export one tree's file", len(trees))
	case format.Name == "xml" && tree == nil:
		files[0].tree = trees[0]
	case folder && len(trees) == 0:
		files[0].path = filepath.Join(r.Out, "nodes"+format.Extension)
	case folder:
		files = filesIn(r.Out, trees, format.Extension)
	}
	for i, f := range files {
		content, problems := j.encodeExchange(format, f)
		for _, problem := range problems {
			if problem.Severity != model.Error {
				j.note(problem)
			} else if !slices.Contains(obstacles, problem) {
				obstacles = append(obstacles, problem)
			}
		}
		if files[i].content = content; ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	if len(obstacles) > 0 {
		return nil, &Refused{obstacles}
	}
	return files, nil
}

var errNoTrees = errors.New("the project has no trees to export: add one")

// encodeExchange writes a file's tree with its subtrees or, for none, the whole project.
func (j *job) encodeExchange(format model.ExportFormat, f file) ([]byte, []model.Problem) {
	p, t := j.project, f.tree
	if format.Name == "xml" {
		return xmlfile.EncodeTree(p, t), subtreesLeftOut(p, t)
	}
	write := btcpp.Write
	if format.Name == "behavior3" && strings.EqualFold(filepath.Ext(f.path), ".b3") {
		write = behavior3.WriteSaved
	} else if format.Name == "behavior3" {
		write = behavior3.Write
	}
	if t == nil {
		return write(p, mainFirst(p))
	}
	return write(p, withEverySubtree(p, t))
}

// withEverySubtree includes the trees that only loose or disabled nodes run, since those are written too.
func withEverySubtree(p *model.Project, t *model.Tree) []*model.Tree {
	trees, seen := []*model.Tree{t}, map[*model.Tree]bool{t: true, nil: true}
	for i := 0; i < len(trees); i++ {
		for n := range trees[i].All() {
			if name := n.SubtreeName(); name != "" && !seen[p.Tree(name)] {
				trees, seen[p.Tree(name)] = append(trees, p.Tree(name)), true
			}
		}
	}
	return trees
}

// mainFirst returns a project's trees, led by the largest base tree that no other runs.
func mainFirst(p *model.Project) []*model.Tree {
	trees, run := p.Trees(), map[string]bool{}
	for _, t := range trees {
		for _, name := range t.Subtrees() {
			run[name] = true
		}
	}
	main := -1
	for i, t := range trees {
		if !t.IsHint() && !run[t.Name] && (main < 0 || t.Size() > trees[main].Size()) {
			main = i
		}
	}
	if main < 0 {
		return trees
	}
	return slices.Concat(trees[main:main+1], trees[:main], trees[main+1:])
}
