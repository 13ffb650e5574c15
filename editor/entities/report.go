package entities

import (
	"strings"

	"hebt/analysis/entity"
	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/prose"
)

type place struct {
	file string
	node model.ID
}

// finding is one thing that an entity cannot do, in words.
type finding struct {
	place
	severity             model.Severity
	title, where, reason string
	// advice is what would mend it that no button can do.
	advice string
	fixes  []model.Fix
}

// report is a verdict made ready to show. It is made off the UI thread, and then only read.
type report struct {
	tally
	entity   string
	tree     *model.Tree
	verdict  *entity.Verdict
	findings []*finding
	at       map[place]*finding
	// above has, for each node, the first of the worst findings at or beneath it in its own tree.
	above map[place]*finding
}

func newReport(p *model.Project, name string, t *model.Tree) *report {
	e := p.Entity(name)
	judge := entity.NewJudge(p, e)
	r := &report{entity: name, tree: t, verdict: judge.Verdict(t), at: map[place]*finding{}, above: map[place]*finding{}}
	for _, c := range r.verdict.Causes {
		r.note(p, findingOf(e, c))
	}
	for _, problem := range judge.Problems(t) {
		if problem.Code != entity.CodeCannot {
			r.note(p, findingOfProblem(p, problem))
		}
	}
	return r
}

func findingOf(e *model.Entity, c entity.Cause) *finding {
	f := &finding{place: place{c.File, c.Node.ID}, severity: c.Severity, title: c.Title, where: strings.Join(c.Path[:max(len(c.Path)-1, 0)], " › "),
		reason: e.Name + " cannot carry out " + c.Title + ", as " + c.Reason + ".", fixes: c.Fixes()}
	if c.Severity == model.Warning {
		f.reason += " It can do without this branch."
	}
	if !e.Editable() || c.Attribute != "" || len(f.fixes) == 0 {
		f.advice = prose.Capitalised(strings.TrimPrefix(c.Remedy(), "or ")) + "."
	}
	return f
}

func findingOfProblem(p *model.Project, problem model.Problem) *finding {
	t := p.TreeIn(problem.File)
	f := &finding{place: place{problem.File, problem.Node}, severity: problem.Severity, title: "Parameters", where: t.Name,
		reason: kit.Sentence(problem.Message)}
	if n := t.Node(problem.Node); n != nil {
		f.title = "Hint " + n.Get("name").Text
		f.fixes = []model.Fix{{Label: "Disable this hint", Apply: func(p *model.Project) *model.Project {
			return p.EditTree(f.file, func(t *model.Tree) *model.Tree { return t.Update(f.node, func(n *model.Node) { n.Disabled = true }) })
		}}}
	}
	return f
}

func (r *report) note(p *model.Project, f *finding) {
	r.add(f.severity)
	r.findings, r.at[f.place] = append(r.findings, f), f
	t := p.TreeIn(f.file)
	for id := f.node; id != ""; id = t.Find(id).Place.Parent {
		here := place{f.file, id}
		if first := r.above[here]; first != nil && (first.severity == model.Error || f.severity != model.Error) {
			break
		}
		r.above[here] = f
	}
}

// annotation marks a cause with "cannot", what it brings down with "fails", and what has another way with "doubtful".
func (r *report) annotation(file string, id model.ID) workspace.Annotation {
	here, state := place{file, id}, r.verdict.Of(file, id)
	a := workspace.Annotation{Colour: workspace.ColourError, Icon: "error"}
	cause, beneath := r.at[here], r.above[here]
	if beneath != nil && beneath.severity != model.Error {
		a.Colour, a.Icon = workspace.ColourWarning, "warning"
	}
	switch {
	case cause != nil:
		a.Remark, a.Tooltip = "cannot", strings.TrimSpace(cause.reason+"\n"+cause.advice)
		return a
	case state == entity.Failed:
		a.Remark, a.Tooltip = "fails", r.entity+" cannot run this."
	case state == entity.Doubtful:
		a = workspace.Annotation{Colour: workspace.ColourWarning, Icon: "warning", Remark: "doubtful",
			Tooltip: r.entity + " can run this, but not every branch of it."}
	default:
		return workspace.Annotation{}
	}
	if beneath != nil {
		a.Tooltip += "\n" + beneath.reason
	}
	return a
}
