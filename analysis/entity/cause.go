package entity

import (
	"fmt"
	"strings"

	"hebt/model"
)

// The codes of the problems that verdicts give.
const (
	CodeCannot   = "entity-cannot"
	CodeHint     = "entity-hint"
	CodeUnjudged = "entity-unjudged"
)

// Cause is a node, or a part of a condition, that an entity cannot carry out.
type Cause struct {
	Lack
	File     string
	Node     *model.Node
	Title    string         // of its type
	Severity model.Severity // an error if the failure reaches a root
	Path     []string       // the trees and nodes from the root to it

	entity      *model.Entity
	branch      place // the one to disable, unless that would leave nothing to run
	branchTitle string
}

// Remedy says what would mend it and, for the game's own XML, in which file.
func (c Cause) Remedy() string {
	const most = 3
	var ways, sets []string
	for _, set := range c.Mends[:min(len(c.Mends), most)] {
		sets = append(sets, quoted(set))
	}
	if len(sets) > 0 {
		ways = append(ways, fmt.Sprintf("add %s to %s in %s", strings.Join(sets, ", or "), c.entity.Name, c.entity.File))
	}
	if c.Attribute != "" {
		place := "the game's archetypes"
		if c.entity.Editable() {
			place = c.entity.File
		}
		way := fmt.Sprintf("set the %q of %s to suit in %s", c.Attribute, c.entity.Name, place)
		if model.SettingOf(c.entity.Attributes, c.Attribute).Given() {
			way = "change the value, or " + way
		}
		ways = append(ways, way)
	}
	if c.branch == (place{}) {
		return strings.Join(append(ways, "or give "+c.entity.Name+" another tree"), ", ")
	}
	return strings.Join(append(ways, "or disable the branch"), ", ")
}

// Fixes returns the edits that mend it: adding each of Mends if the entity is editable and, last, disabling the branch.
// There may be none.
func (c Cause) Fixes() (fixes []model.Fix) {
	name, branch := c.entity.Name, c.branch
	if c.entity.Editable() {
		for _, set := range c.Mends {
			fixes = append(fixes, model.Fix{Label: fmt.Sprintf("Add %s to %s", quoted(set), name),
				Apply: func(p *model.Project) *model.Project { return p.AddComponents(name, set...) }})
		}
	}
	if branch == (place{}) {
		return fixes
	}
	return append(fixes, model.Fix{Label: fmt.Sprintf("Disable %q for every entity", c.branchTitle), Apply: func(p *model.Project) *model.Project {
		return p.EditTree(branch.file, func(t *model.Tree) *model.Tree {
			return t.Update(branch.id, func(n *model.Node) { n.Disabled = true })
		})
	}})
}

// Problem words the cause for the checks, with the first of its Fixes.
func (c Cause) Problem() model.Problem {
	outcome := ""
	if c.Severity == model.Warning {
		outcome = ", and has to do without that branch"
	}
	var fix *model.Fix
	if fixes := c.Fixes(); len(fixes) > 0 {
		fix = &fixes[0]
	}
	return model.Problem{File: c.File, Pos: c.Node.Origin.At("type"), Severity: c.Severity, Code: CodeCannot, Node: c.Node.ID, Fix: fix,
		Message: fmt.Sprintf("%s cannot carry out %q (%s)%s, as %s: %s", c.entity.Name, c.Title, strings.Join(c.Path, " > "), outcome, c.Reason, c.Remedy())}
}

// Problems returns a problem for each cause, and for each subtree that was not judged in full.
func (v *Verdict) Problems() (problems []model.Problem) {
	for _, c := range v.Causes {
		problems = append(problems, c.Problem())
	}
	for _, t := range v.Unjudged {
		problems = append(problems, model.Problem{File: t.Path, Pos: t.Origin.At("params"), Severity: model.Warning, Code: CodeUnjudged, Key: "params",
			Message: fmt.Sprintf("the values given to %q meet the limits of %s in more than %d ways, and the rest were not tested: split it into trees with fewer parameters",
				t.Name, v.Entity.Name, mostUses)})
	}
	return problems
}
