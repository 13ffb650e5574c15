package play

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/preview/history"
)

const (
	// smallRun is how many nodes can be compiled within a frame.
	smallRun = 2000
)

// run is a simulation with the frames that it has given.
type run struct {
	sim     *preview.Sim
	history *history.History
	agents  int
}

func newRun(ctx context.Context, pl *plan, inputs []input, ticks int64, progress *atomic.Int64) (*run, error) {
	sim, err := preview.New(pl.project, pl.script)
	if err != nil {
		return nil, err
	}
	r := &run{sim: sim, history: history.New(sim.Tables(), history.Bound), agents: len(pl.script.Agents)}
	r.schedule(inputs...)
	r.playTo(ctx, ticks, progress)
	return r, nil
}

// schedule passes over an input whose condition or agent an edit has taken away. Undo brings it back.
func (r *run) schedule(inputs ...input) {
	for _, in := range inputs {
		_ = r.sim.Schedule(model.Moment{Tick: nodelib.Number(float64(in.tick)), Agent: in.agent, Changes: in.toggle.Changes(in.on)})
	}
}

func (r *run) playTo(ctx context.Context, ticks int64, progress *atomic.Int64) {
	for r.sim.Ticks() < ticks && !r.sim.Done() && ctx.Err() == nil {
		r.sim.Step(func(f *engine.Frame) { r.history.Add(f) })
		if progress != nil {
			progress.Add(1)
		}
	}
}

// tick returns the last tick that has run.
func (r *run) tick() int64 { return r.sim.Ticks() - 1 }

// load compiles the plan and plays the inputs up to the present tick, in place of any load before it.
// The former run shows meanwhile. With errors in the plan, the run waits at its tick for them to be mended.
func (p *Player) load() {
	cancel(&p.stopLoading)
	cancel(&p.stopTicking)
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
	pl, inputs, ticks := p.plan, slices.Clone(p.inputs[p.plan.scenario]), p.ticks
	work := func() { loaded, err = newRun(ctx, pl, inputs, ticks, &progress) }
	if ticks == 1 && pl.size() < smallRun {
		work()
		p.loaded(loaded, err, len(inputs))
		return
	}
	p.clock.Every(ctx, time.Second/4, func() { p.timeline.showProgress(progress.Load(), ticks) })
	p.clock.Aside(ctx, work, func() {
		p.loaded(loaded, err, len(inputs))
		p.show()
	})
}

// loaded catches up with the switches thrown and the steps asked for meanwhile.
func (p *Player) loaded(r *run, err error, scheduled int) {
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
	r.schedule(p.inputs[p.plan.scenario][scheduled:]...)
	p.advance(0)
	p.setPlaying(p.playing)
}
