package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/analysis"
	"hebt/model"
)

// breakage lists the errors that are new, and the presets and scenarios that depend on a file which has one.
func breakage(before, after *model.Project, history map[string]*treeDiff) (changes []Change) {
	fresh := newFaults(before, after, history)
	if len(fresh) == 0 {
		return nil
	}
	said := map[string]bool{}
	for _, fault := range fresh {
		c := Change{Kind: Breaks, File: fault.File, New: fault.Node, Line: fault.Pos.Line}
		what := "the settings"
		switch d := after.Document(fault.File).(type) {
		case *model.Tree:
			c.Tree, what = d.Name, treeWords(d)
		case *model.Settings:
			for _, preset := range d.Presets {
				if strings.HasPrefix(fault.Key+".", "presets."+preset.Name+".") {
					what = "the preset " + plain(preset.Name)
				}
			}
		case nil:
		default:
			what = documentWords(d)
		}
		c.Words, said[what] = fmt.Sprintf("breaks %s: %s", what, fault.Message), true
		changes = append(changes, c)
	}
	errors := slices.DeleteFunc(fresh, func(p model.Problem) bool { return p.Severity != model.Error })
	depends := func(what, file string, on ...string) {
		if causes := analysis.Affecting(after, errors, on...); len(causes) > 0 && !said[what] {
			changes = append(changes, Change{Kind: Breaks, File: file, Words: fmt.Sprintf("breaks %s, which needs %s", what, plain(causes[0].File))})
		}
	}
	for _, preset := range after.Settings().Presets {
		var files []string
		for _, name := range preset.Stack {
			if t := after.Tree(name); t != nil {
				files = append(files, t.Path)
			}
		}
		depends("the preset "+plain(preset.Name), model.SettingsFile, files...)
	}
	for _, s := range after.Scenarios() {
		depends(documentWords(s), s.Path, s.Path)
	}
	return changes
}

// fault identifies a problem across versions. Its line and its message would not: both shift with other edits.
type fault struct {
	file, code, key string
	node            model.ID
}

func faultsOf(p *model.Project) []model.Problem {
	return slices.DeleteFunc(analysis.Check(p), func(problem model.Problem) bool {
		_, unread := p.Document(problem.File).(*model.Broken)
		return unread || problem.Severity != model.Error && problem.Code != "hint-unknown"
	})
}

func newFaults(before, after *model.Project, history map[string]*treeDiff) []model.Problem {
	faults := faultsOf(after)
	if len(faults) == 0 {
		return nil
	}
	byOldFile := map[string]*treeDiff{}
	for _, d := range history {
		if d.before.tree != nil && d.after.tree != nil {
			byOldFile[d.before.tree.Path] = d
		}
	}
	known := map[fault]int{}
	for _, p := range faultsOf(before) {
		if d := byOldFile[p.File]; d != nil {
			p.File, p.Node = d.after.tree.Path, cmp.Or(d.newID[p.Node], p.Node)
		}
		known[fault{p.File, p.Code, p.Key, p.Node}]++
	}
	return slices.DeleteFunc(faults, func(p model.Problem) bool {
		f := fault{p.File, p.Code, p.Key, p.Node}
		known[f]--
		return known[f] >= 0
	})
}
