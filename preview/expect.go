package preview

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// Failure is an expectation that one agent did not meet.
type Failure struct {
	// Problem says what was expected and what happened, at the expectation's place.
	model.Problem
	Agent string
	// Tick is where to look: the first tick that broke the expectation, or else the last that could have met it.
	Tick int64
}

// judge follows one agent through one expectation's span.
type judge interface {
	// see is given each tick of the span. The frame is the agent's latest, so an earlier one if it has ended.
	// It returns what happened if that breaks the expectation.
	see(tick int64, f *engine.Frame) string
	// verdict does the same once the span is over.
	verdict() string
}

type trial struct {
	judge
	expected string
	agent    int
	from, to int64
	origin   *nodelib.Origin
	happened string
	tick     int64
}

// Test runs a scenario, and returns the expectations that fail, in the file's order.
func Test(p *model.Project, s *model.Scenario) ([]Failure, error) {
	sim, err := New(p, s)
	if err != nil {
		return nil, err
	}
	return tryExpectations(context.Background(), sim, func(*engine.Frame) {})
}

// tryExpectations plays a new simulation to its end, showing every frame to watch too.
func tryExpectations(ctx context.Context, sim *Sim, watch func(*engine.Frame)) ([]Failure, error) {
	s := sim.scenario
	r := &reader{project: sim.project, file: s.Path}
	r.refuseStrayExpectations(s)
	var trials []*trial
	for _, e := range s.Expect {
		trials = append(trials, r.trials(sim, e)...)
	}
	if r.err != nil {
		return nil, r.err
	}
	byAgent, ended := make([][]*trial, len(s.Agents)), make([]*engine.Frame, len(s.Agents))
	for _, t := range trials {
		byAgent[t.agent] = append(byAgent[t.agent], t)
	}
	for !sim.Done() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		tick := sim.Ticks()
		sim.Step(func(f *engine.Frame) {
			watch(f)
			if ended[f.Agent] = nil; f.Status != engine.Running {
				ended[f.Agent] = f.Clone()
			}
			show(byAgent[f.Agent], tick, f)
		})
		for agent, last := range ended {
			if last != nil && last.Tick < tick {
				show(byAgent[agent], tick, last)
			}
		}
	}
	return failuresOf(s, trials), nil
}

// refuseStrayExpectations keeps a test from passing because its expectations stand under a key that nothing reads.
func (r *reader) refuseStrayExpectations(s *model.Scenario) {
	testKeys, origins := []string{"expect", "expectations", "never", "runs"}, []*nodelib.Origin{s.Origin}
	for _, a := range s.Agents {
		origins = append(origins, a.Origin)
	}
	for _, m := range s.Timeline {
		origins = append(origins, m.Origin)
	}
	for _, origin := range origins {
		for _, field := range origin.UnknownKeys() {
			if _, near := nodelib.Nearest(field.Key, testKeys); (near || slices.Contains(testKeys, field.Key)) && r.err == nil {
				r.err = &Error{model.Problem{File: s.Path, Pos: field.Pos, Severity: model.Error, Code: "expectation-invalid",
					Message: fmt.Sprintf(`%q is not understood here, so it would test nothing: list expectations under "expect", at the top level`, field.Key)}}
			}
		}
	}
}

func show(trials []*trial, tick int64, f *engine.Frame) {
	for _, t := range trials {
		if t.happened == "" && t.from <= tick && tick <= t.to {
			t.tick, t.happened = tick, t.see(tick, f)
		}
	}
}

func failuresOf(s *model.Scenario, trials []*trial) (failures []Failure) {
	for _, t := range trials {
		if t.happened == "" {
			t.happened = t.verdict()
		}
		if name := s.Agents[t.agent].Name; t.happened != "" {
			failures = append(failures, Failure{Agent: name, Tick: t.tick, Problem: model.Problem{
				File: s.Path, Pos: t.origin.At(""), Severity: model.Error, Code: "expectation-failed",
				Message: fmt.Sprintf("expected %s %s, but %s", name, t.expected, t.happened),
			}})
		}
	}
	return failures
}

// trials makes a trial for each agent that an expectation is about.
func (r *reader) trials(sim *Sim, e model.Expectation) (trials []*trial) {
	last := sim.Length() - 1
	from, to := r.count(e.Origin, "from", e.From, 0, 0), r.count(e.Origin, "to", e.To, 0, last)
	if e.Tick.Given() {
		from = r.count(e.Origin, "tick", e.Tick, 0, 0)
		to = from
	}
	if from > to || to > last {
		r.fail(e.Origin, "", "the expectation's span is not within the run: give ticks from 0 to %d, the earlier first", last)
	}
	only := r.agent(sim.scenario, e.Origin, "agent", e.Agent)
	for i, agent := range sim.scenario.Agents {
		if only == "" || only == agent.Name {
			t := &trial{agent: i, from: from, to: to, origin: e.Origin}
			t.judge, t.expected = r.judge(sim.tables, e, from, to)
			trials = append(trials, t)
		}
	}
	return trials
}

func (r *reader) judge(tables []*engine.Table, e model.Expectation, from, to int64) (j judge, expected string) {
	span := fmt.Sprintf("from tick %d to %d", from, to)
	if from == to {
		span = fmt.Sprintf("at tick %d", from)
	}
	action := r.project.Catalog().Node
	switch given := slices.DeleteFunc([]string{e.Runs, e.Never, e.Hint, e.Status}, func(s string) bool { return s == "" }); {
	case len(given) != 1:
		r.fail(e.Origin, "", "the expectation does not say one thing: give it one of runs, never, hint and status")
		return nil, ""
	case e.Runs != "":
		call := r.call(e.Origin, "runs", action, e.Runs)
		return &runsJudge{tables: tables, call: call}, fmt.Sprintf("to run %s %s", call, span)
	case e.Never != "":
		call := r.call(e.Origin, "never", action, e.Never)
		return neverJudge{tables, call}, fmt.Sprintf("not to run %s %s", call, span)
	case e.Hint != "":
		return hintJudge{e.Hint, r.state(e.Origin, "is", e.Is)}, fmt.Sprintf("to have %s %s %s", e.Hint, e.Is, span)
	}
	return statusJudge{tables, r.result(e.Origin, "status", e.Status), to}, fmt.Sprintf("to have the status %s at tick %d", e.Status, to)
}

// ticked returns the actions that the agent ticked in that tick. A halt is no tick.
func ticked(tables []*engine.Table, tick int64, f *engine.Frame) (calls []Call) {
	for _, e := range f.Events {
		if e.Kind == engine.EventAction && f.Tick == tick {
			calls = append(calls, CallOf(tables, f, e))
		}
	}
	return calls
}

func endedWords(tables []*engine.Table, f *engine.Frame) string {
	return fmt.Sprintf("at tick %d it %s", f.Tick, Ending(tables, f))
}

type runsJudge struct {
	tables []*engine.Table
	call   Call
	ran    bool
	others []string
	ended  string
}

func (j *runsJudge) see(tick int64, f *engine.Frame) string {
	const mostNamed = 8
	for _, call := range ticked(j.tables, tick, f) {
		j.ran = j.ran || j.call.fits(call)
		if len(j.others) <= mostNamed && !slices.Contains(j.others, call.String()) {
			if j.others = append(j.others, call.String()); len(j.others) > mostNamed {
				j.others[mostNamed] = "and more"
			}
		}
	}
	if j.ended = ""; f.Status != engine.Running {
		j.ended = "; " + endedWords(j.tables, f)
	}
	return ""
}

func (j *runsJudge) verdict() string {
	switch {
	case j.ran:
		return ""
	case len(j.others) == 0:
		return "it ran no action" + j.ended
	}
	return "it ran " + strings.Join(j.others, ", ") + j.ended
}

type neverJudge struct {
	tables []*engine.Table
	call   Call
}

func (j neverJudge) see(tick int64, f *engine.Frame) string {
	for _, call := range ticked(j.tables, tick, f) {
		if j.call.fits(call) {
			return fmt.Sprintf("it ran %s at tick %d", call, tick)
		}
	}
	return ""
}

func (neverJudge) verdict() string { return "" }

type hintJudge hint

// see counts every hint as neutral for a base tree that is not ticked, as a trace does.
func (j hintJudge) see(tick int64, f *engine.Frame) string {
	base := f.Levels[0]
	if f.Tick != tick || !base.Ticked {
		if j.state == engine.Neutral {
			return ""
		}
		return fmt.Sprintf("%s had ended by tick %d, and took no hints", base.Tree, tick)
	}
	if base.Hint(j.name) == j.state {
		return ""
	}
	for _, h := range base.Hints {
		if h.Name == j.name {
			return fmt.Sprintf("it was %s at tick %d, from %s", h.State, tick, Sender(h))
		}
	}
	return fmt.Sprintf("it was neutral at tick %d", tick)
}

func (hintJudge) verdict() string { return "" }

type statusJudge struct {
	tables []*engine.Table
	status engine.Status
	at     int64
}

func (j statusJudge) see(tick int64, f *engine.Frame) string {
	switch {
	case tick != j.at || f.Status == j.status:
		return ""
	case f.Status == engine.Running:
		return "it was still running"
	}
	return endedWords(j.tables, f)
}

func (statusJudge) verdict() string { return "" }
