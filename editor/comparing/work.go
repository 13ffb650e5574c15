package comparing

import (
	"context"
	"reflect"
	"time"

	"hebt/model"
	"hebt/nodelib"
	"hebt/preview/compare"
)

// breather is the least time between two comparisons of a run that is only growing longer.
const breather = 500 * time.Millisecond

// question is all that a comparison depends on.
type question struct {
	project *model.Project
	script  *model.Scenario
	choice  choice
	agent   int
}

// like reports whether two questions differ in the run's length at most.
func (q question) like(other question) bool {
	if q.script == nil || other.script == nil {
		return false
	}
	a, b := *q.script, *other.script
	a.Ticks, b.Ticks = nodelib.Value{}, nodelib.Value{}
	return q.project == other.project && q.choice == other.choice && q.agent == other.agent && reflect.DeepEqual(a, b)
}

func (q question) same(other question) bool {
	return q.like(other) && reflect.DeepEqual(q.script.Ticks, other.script.Ticks)
}

// answer is both runs, or why they could not be played.
type answer struct {
	question
	pair   compare.Pair
	result *compare.Result
	shares [2][]compare.Share
	err    error
}

// work plays both runs, unless an earlier answer for another agent has them.
func (q question) work(ctx context.Context, earlier *answer) *answer {
	a := &answer{question: q}
	if earlier != nil && earlier.same(question{q.project, q.script, q.choice, earlier.agent}) {
		a.pair, a.result, a.err = earlier.pair, earlier.result, earlier.err
	} else if a.pair, a.err = q.choice.pair(q.project, q.script); a.err == nil {
		a.result, a.err = compare.Run(ctx, a.pair)
	}
	if a.err == nil {
		a.shares = [2][]compare.Share{compare.Shares(a.result.A, q.agent), compare.Shares(a.result.B, q.agent)}
	}
	return a
}

// ask starts on a question. It drops the work under way, unless the run has merely grown since.
func (p *Panel) ask(q question) {
	if q.same(p.asked) || q.like(p.asked) && (p.Busy() || p.resting || p.stopped) {
		return
	}
	p.drop()
	p.asked = q
	earlier := p.answer
	p.latest.Do(func(ctx context.Context) func() {
		a := q.work(ctx, earlier)
		return func() { p.take(a) }
	})
}

func (p *Panel) take(a *answer) {
	p.answer = a
	if p.resting = p.head.Position().Playing; p.resting {
		p.tasks.After(breather, func() {
			p.resting = false
			p.update()
		})
	}
	p.showAnswer()
	p.update()
}

// drop ends the work under way, whose question is then asked afresh.
func (p *Panel) drop() {
	if p.Busy() || p.stopped {
		p.asked = question{}
	}
	p.latest.Stop()
	p.stopped = false
}

// stop is the designer's Cancel: the question is not asked again until it changes.
func (p *Panel) stop() {
	asked := p.asked
	p.drop()
	p.asked, p.stopped = asked, true
	p.update()
}

func (p *Panel) retry() {
	p.drop()
	p.update()
}

// Busy reports whether a comparison is being played.
func (p *Panel) Busy() bool { return p.latest.Busy() }
