package play

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"hebt/editor/playhead"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
)

// What can be done within a frame: compiling so many nodes, and playing so many ticks of one agent.
const quickNodes, quickTicks = 2000, 1000

// run is a history with the simulation that adds to it. A recording has none.
type run struct {
	sim     *preview.Sim
	history *history.History
	dt      float64
	notes   []string
}

func newRun(ctx context.Context, pl *plan, ticks int64, progress *atomic.Int64) (*run, error) {
	sim, err := preview.New(pl.project, pl.script)
	if err != nil {
		return nil, err
	}
	r := &run{sim, history.New(sim.Tables(), history.Bound), sim.DT(), sim.BriefApproximations()}
	for r.ticks() < ticks && !r.done() && ctx.Err() == nil {
		sim.Step(r.history.Add)
		progress.Add(1)
	}
	return r, nil
}

// recordedRun takes the length of a tick from the first agent that has two frames.
func recordedRun(h *history.History) *run {
	r := &run{history: h, dt: 0.1}
	for _, agent := range h.Agents() {
		last := h.At(agent.ID, h.Latest())
		if last == nil {
			continue
		}
		if before := h.At(agent.ID, last.Tick-1); before != nil && before.Time < last.Time && before.Tick < last.Tick {
			r.dt = float64(last.Time-before.Time) / 1e6 / float64(last.Tick-before.Tick)
			break
		}
	}
	return r
}

// ticks returns how many have run.
func (r *run) ticks() int64 {
	if r.sim == nil {
		return r.history.Latest() + 1
	}
	return r.sim.Ticks()
}

func (r *run) done() bool { return r.sim == nil || r.sim.Done() }

func (r *run) length() int64 {
	if r.sim == nil {
		return r.ticks()
	}
	return r.sim.Length()
}

func (p *Player) isQuick() bool {
	return p.plan.size() < quickNodes && max(p.ticks, p.reach)*int64(len(p.plan.agents())) < quickTicks
}

// load compiles the plan and plays it as far as the run had gone, in place of any load before it.
// The former run shows meanwhile. With errors in the plan, the run waits at its tick for them to be mended.
func (p *Player) load(atOnce bool) {
	cancel(&p.stopLoading)
	cancel(&p.stopTicking)
	p.event, p.stoppedFor = playhead.WholeTick, ""
	if len(p.plan.errors) > 0 {
		p.run = nil
		return
	}
	var (
		loaded   *run
		err      error
		progress atomic.Int64
	)
	ctx, stop := context.WithCancel(context.Background())
	p.stopLoading = stop
	pl, ticks := p.plan, max(p.ticks, p.reach)
	work := func() { loaded, err = newRun(ctx, pl, ticks, &progress) }
	if atOnce {
		work()
		p.loaded(loaded, err)
		return
	}
	p.clock.Every(ctx, time.Second/4, func(int64) { p.timeline.showProgress(progress.Load(), ticks) })
	p.clock.Aside(ctx, work, func() {
		p.loaded(loaded, err)
		p.show()
	})
}

// loaded catches up with the steps asked for meanwhile.
func (p *Player) loaded(r *run, err error) {
	cancel(&p.stopLoading)
	if p.run = r; err != nil {
		problem := model.Problem{Severity: model.Error, Message: err.Error()}
		if placed := (*preview.Error)(nil); errors.As(err, &placed) {
			problem = placed.Problem
		}
		p.plan.errors = []model.Problem{problem}
		p.sayErrors()
		return
	}
	for r.ticks() < p.ticks && !r.done() {
		r.sim.Step(r.history.Add)
	}
	p.moveTo(p.ticks - 1)
	if p.playing && r.ticks() == 1 {
		p.breaks()
	}
	p.setPlaying(p.playing)
}
