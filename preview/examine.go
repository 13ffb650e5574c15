package preview

import (
	"context"
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/preview/history"
)

// Report is what one run of a scenario shows.
type Report struct {
	Failures []Failure
	// Warnings are those that only a run can give, each at its node.
	Warnings []model.Problem
	Coverage *Coverage
}

// Examine runs a scenario to its end, keeping no frames. If it cannot run, the error is an [*Error].
func Examine(ctx context.Context, p *model.Project, s *model.Scenario) (*Report, error) {
	sim, err := New(p, s)
	if err != nil {
		return nil, err
	}
	examiner, cover := NewExaminer(sim.Tables()), newCoverer(sim.Tables())
	failures, err := tryExpectations(ctx, sim, func(f *engine.Frame) {
		examiner.See(f)
		cover.see(f)
	})
	if err != nil {
		return nil, err
	}
	return &Report{failures, inScenario(s, examiner.Warnings(p)), cover.coverage}, nil
}

// EarlyWarnings returns the warnings from at most that many ticks of a scenario. One that cannot run has none,
// but gives its error if that is one that only the arena can find.
func EarlyWarnings(p *model.Project, s *model.Scenario, ticks int64) []model.Problem {
	sim, err := New(p, s)
	if fault, ok := err.(*Error); ok && fault.Code == arenaInvalid {
		return []model.Problem{fault.Problem}
	}
	if err != nil {
		return nil
	}
	warnings := sim.Examine()
	for !sim.Done() && sim.Ticks() < ticks {
		sim.Step(nil)
	}
	return warnings()
}

// Examine follows the run from now on. The function that it returns gives the warnings so far.
func (s *Sim) Examine() (warnings func() []model.Problem) {
	examiner := NewExaminer(s.tables)
	s.Tap(examiner.See)
	return func() []model.Problem { return inScenario(s.scenario, examiner.Warnings(s.project)) }
}

// RunWarnings returns the warnings from the frames of a history, at those of their nodes that the project has.
func RunWarnings(p *model.Project, h *history.History) []model.Problem {
	examiner := NewExaminer(h.Tables())
	for _, agent := range h.Agents() {
		for f := range h.Frames(agent.ID, h.Oldest(), h.Latest()) {
			examiner.See(f)
		}
	}
	return examiner.Warnings(p)
}

func inScenario(s *model.Scenario, warnings []model.Problem) []model.Problem {
	for i := range warnings {
		if s.Path != "" {
			warnings[i].Message = fmt.Sprintf("in %s, %s", s.Path, warnings[i].Message)
		}
	}
	return warnings
}

// Examiner finds the faults that only a run can show: hint-blocked and hint-flaps.
type Examiner struct {
	blocks blockWatch
	flaps  flapWatch
}

// NewExaminer returns one for frames that name their nodes by these tables.
func NewExaminer(tables []*engine.Table) *Examiner {
	return &Examiner{newBlockWatch(tables), newFlapWatch(tables)}
}

// See takes a frame, and does not keep it. An agent's frames come in the order of their ticks.
func (x *Examiner) See(f *engine.Frame) {
	x.blocks.see(f)
	x.flaps.see(f)
}

// Warnings returns those that the frames so far give.
func (x *Examiner) Warnings(p *model.Project) []model.Problem {
	return MergeWarnings(nil, slices.Concat(x.blocks.warnings(p), x.flaps.warnings(p)))
}

// MergeWarnings adds the warnings of a run, but for those that their nodes have already.
func MergeWarnings(known, more []model.Problem) []model.Problem {
	for _, w := range more {
		if !slices.ContainsFunc(known, func(k model.Problem) bool { return k.Code == w.Code && k.File == w.File && k.Node == w.Node }) {
			known = append(known, w)
		}
	}
	return known
}

// site is a node of a table.
type site struct {
	table int
	node  int32
}

// infoAt is nil if there is no such node, as in a frame that makes no sense.
func infoAt(tables []*engine.Table, table int, node int32) *engine.NodeInfo {
	if table < 0 || table >= len(tables) || tables[table] == nil || node < 0 || int(node) >= len(tables[table].Nodes) {
		return nil
	}
	return &tables[table].Nodes[node]
}

// subjectOf returns an event's node and its level. Both are nil if the frame's stack has no such node.
func subjectOf(tables []*engine.Table, f *engine.Frame, e engine.Event) (*engine.NodeInfo, *engine.LevelFrame) {
	info := infoAt(tables, int(e.Table), e.Node)
	if info == nil || int(e.Level) >= len(f.Levels) || f.Levels[e.Level].Table != int(e.Table) {
		return nil, nil
	}
	return info, &f.Levels[e.Level]
}

// writtenAs finds a table's node in the project. Both results are nil if it is not there.
func writtenAs(p *model.Project, info *engine.NodeInfo) (*model.Tree, *model.Node) {
	if info == nil || p.Tree(info.Tree) == nil {
		return nil, nil
	}
	t := p.Tree(info.Tree)
	if n := t.Node(model.ID(info.ID)); n != nil {
		return t, n
	}
	return nil, nil
}

func warningAt(t *model.Tree, n *model.Node, code, format string, args ...any) model.Problem {
	return model.Problem{File: t.Path, Pos: n.Origin.At(""), Severity: model.Warning, Code: code, Node: n.ID, Message: fmt.Sprintf(format, args...)}
}

func isSelector(info *engine.NodeInfo) bool {
	return info != nil && (&model.Node{Type: info.Type}).IsSelector()
}
