package scenario

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"hebt/analysis"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
)

const (
	// pause is how long edits must have stopped before scenarios run again.
	pause = 300 * time.Millisecond
	// longest is the most ticks, over all of its agents, of a scenario that runs unasked.
	longest = 200_000
)

// Thread leads back to the UI thread, from any goroutine.
type Thread interface {
	Post(call func())
	After(wait time.Duration, call func())
}

// Suite keeps a verdict on every scenario. Those that an edit bears on run again, one at a time and off the
// UI thread, to which its methods belong. While none is due it does nothing at all.
type Suite struct {
	ws        *workspace.Workspace
	thread    Thread
	entries   map[string]*entry // by file
	round     int               // counts the edits that bear on a scenario
	latest    *task.Latest
	asked     bool // the designer is waiting to hear how they all did
	freePlay  []model.Problem
	shading   bool
	joined    *preview.Coverage // nil unless shading
	listeners []func()
}

type entry struct {
	Result
	inputs
	coverage *preview.Coverage // of its last run, kept while the next is due so that shading does not flicker
}

// inputs is all that a run depends on.
type inputs struct {
	scenario *model.Scenario
	catalog  *nodelib.Catalog
	settings model.Document
	trees    []*model.Tree
	obstacle string // the first error in any of them
}

func (in inputs) runLike(other inputs) bool {
	return in.scenario == other.scenario && in.catalog == other.catalog && in.settings == other.settings &&
		in.obstacle == other.obstacle && slices.EqualFunc(in.trees, other.trees, (*model.Tree).RunsLike)
}

// NewSuite makes a suite that follows the workspace, and gives it the problems that runs find.
func NewSuite(ws *workspace.Workspace, thread Thread) *Suite {
	s := &Suite{ws: ws, thread: thread, latest: task.NewLatest(thread.Post)}
	ws.Listen(workspace.ProjectChanged, func(e workspace.Event) {
		if e&workspace.ProjectOpened != 0 {
			s.entries, s.freePlay, s.asked, s.shading, s.joined = nil, nil, false, false, nil
			s.newRound()
		}
		s.follow()
	})
	return s
}

// Listen calls back whenever a result has changed.
func (s *Suite) Listen(call func()) { s.listeners = append(s.listeners, call) }

// Result returns that of the scenario in a file.
func (s *Suite) Result(file string) Result {
	if e := s.entries[file]; e != nil && e.scenario == s.ws.Own().ScenarioIn(file) {
		return e.Result
	}
	return Result{}
}

// Busy reports whether any scenario is running or due.
func (s *Suite) Busy() bool { return s.due() != nil }

// RunAll runs every scenario that can run, however long, and then says how they did.
func (s *Suite) RunAll() {
	s.ws.Flush()
	for _, e := range s.entries {
		if e.obstacle == "" {
			e.Result = Result{}
		}
	}
	s.asked = true
	s.ws.Say("Running the scenarios…")
	s.newRound()
	s.publish()
	s.runNext()
}

// FailureOf returns the failure that a listed problem stands for, if it does.
func (s *Suite) FailureOf(problem model.Problem) (preview.Failure, bool) {
	for _, f := range s.Result(problem.File).Failures {
		if f.Key == problem.Key && f.Message == problem.Message {
			return f, true
		}
	}
	return preview.Failure{}, false
}

func (s *Suite) follow() {
	project, old := s.ws.Own(), s.entries
	errs := slices.DeleteFunc(slices.Clone(s.ws.Problems()), func(p model.Problem) bool { return p.Severity != model.Error })
	s.entries = map[string]*entry{}
	changed := len(old) != len(project.Scenarios())
	for _, scenario := range project.Scenarios() {
		now := inputs{scenario: scenario, catalog: project.Catalog(), settings: project.Document(model.SettingsFile), trees: preview.Trees(project, scenario)}
		if found := analysis.Affecting(project, errs, scenario.Path); len(found) > 0 {
			now.obstacle = fmt.Sprintf("It cannot run until %s is mended: %s.", found[0].File, found[0].Message)
		}
		e := old[scenario.Path]
		if e == nil || !e.runLike(now) {
			e, changed = succeed(e, now), true
		}
		e.inputs, s.entries[scenario.Path] = now, e
	}
	if !changed {
		return
	}
	round := s.newRound()
	s.publish()
	if s.asked = s.asked && s.Busy(); s.Busy() {
		s.thread.After(pause, func() {
			if round == s.round {
				s.runNext()
			}
		})
	}
}

// succeed makes the entry that takes the place of one, which may be nil, whose inputs have changed.
func succeed(old *entry, now inputs) *entry {
	switch ticks, _ := now.scenario.Ticks.AsNumber(); {
	case now.obstacle != "":
		return &entry{Result: Result{Verdict: Unable, Reason: now.obstacle}}
	case ticks*float64(len(now.scenario.Agents)) > longest:
		return &entry{Result: Result{Verdict: TooLong, Reason: "It is too long to run after every edit. Choose Preview › Scenarios › Run all scenarios."}}
	case old != nil:
		return &entry{coverage: old.coverage}
	}
	return &entry{}
}

func (s *Suite) newRound() int {
	s.latest.Stop()
	s.round++
	return s.round
}

// due prefers the scenario that is showing.
func (s *Suite) due() *entry {
	if e := s.entries[s.ws.View().File]; e != nil && e.Verdict == Running {
		return e
	}
	for _, scenario := range s.ws.Own().Scenarios() {
		if e := s.entries[scenario.Path]; e != nil && e.Verdict == Running {
			return e
		}
	}
	return nil
}

func (s *Suite) runNext() {
	e, project := s.due(), s.ws.Own()
	if e == nil {
		if s.asked {
			s.asked = false
			s.ws.Say(s.summary())
		}
		return
	}
	scenario := e.scenario
	s.latest.Do(func(ctx context.Context) func() {
		result, coverage := examine(ctx, project, scenario)
		return func() {
			e.Result, e.coverage = result, coverage
			s.publish()
			s.runNext()
		}
	})
}

// publish lists a warning once, however many runs found it.
func (s *Suite) publish() {
	var failures, others []model.Problem
	for _, scenario := range s.ws.Own().Scenarios() {
		result := s.Result(scenario.Path)
		for _, f := range result.Failures {
			failures = append(failures, f.Problem)
		}
		others = preview.MergeWarnings(others, result.problems)
	}
	s.ws.SetRunProblems(slices.Concat(failures, preview.MergeWarnings(others, s.freePlay), s.shade()))
	for _, call := range s.listeners {
		call()
	}
}

func (s *Suite) summary() string {
	counts := map[Verdict]int{}
	for _, e := range s.entries {
		counts[e.Verdict]++
	}
	var words []string
	for _, v := range []Verdict{Failing, Unable, Passing, Untested} {
		if _, _, word := v.Looks(); counts[v] > 0 {
			if v == Untested {
				word = "with " + word
			}
			words = append(words, fmt.Sprint(counts[v], " ", word))
		}
	}
	return "Scenarios: " + strings.Join(words, ", ") + "."
}
