// Package preview plays scenarios. It runs the bundle that a game would load, through the engine's
// public API, with stand-ins for the game's actions and conditions, or in the arena. A run depends
// only on its project and its scenario, so playing it again gives the same frames.
package preview

import (
	"errors"
	"slices"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
	"hebt/preview/arena"
)

// Sim is one run of a scenario. It is for one goroutine at a time.
type Sim struct {
	project  *model.Project
	scenario *model.Scenario
	script   *script // its timeline holds what is still to come
	world    *engine.World
	tables   []*engine.Table
	actors   []*actor            // as the scenario lists them, which is also by agent ID
	watcher  func(*engine.Frame) // that of the step in progress, or nil
	taps     []func(*engine.Frame)
	stopped  bool
	game     *arena.Game // nil, like its film, outside the arena
	film     *arena.Film
}

// New compiles the trees of a scenario and makes its agents. Check the project first: this reports only
// the first thing that stops the run, as an [*Error].
func New(p *model.Project, s *model.Scenario) (*Sim, error) {
	sc, err := readScript(p, s)
	if err != nil {
		return nil, err
	}
	sim, r := &Sim{project: p, scenario: s, script: sc}, &reader{project: p, file: s.Path}
	if len(s.Agents) == 0 {
		r.fail(s.Origin, "agents", "the scenario has no agents: add one, with a name and a stack")
	} else if err := sim.makeWorld(); err != nil {
		r.failToCompile(s, err)
	} else {
		sim.makeAgents(r)
	}
	if r.err != nil {
		return nil, r.err
	}
	return sim, nil
}

// failToCompile places the fault at its node, if it has one.
func (r *reader) failToCompile(s *model.Scenario, err error) {
	var fault *compile.Error
	if !errors.As(err, &fault) || r.project.TreeIn(fault.File) == nil {
		r.fail(s.Origin, "agents", "%v", err)
		return
	}
	t := r.project.TreeIn(fault.File)
	problem := model.Problem{File: t.Path, Pos: t.Origin.At(""), Severity: model.Error, Code: "cannot-run", Message: fault.Message}
	if n := t.Node(model.ID(fault.ID)); n != nil {
		problem.Node, problem.Pos = n.ID, n.Origin.At("")
	}
	r.err = &Error{problem}
}

func (s *Sim) makeWorld() error {
	bundle, err := compile.Trees(s.project, stackedTrees(s.project, s.scenario)...)
	if err != nil {
		return err
	}
	program, err := engine.Load(bundle)
	if err != nil {
		return err
	}
	s.tables = program.Tables()
	bindings := bindStandIns(program)
	if s.script.arena != nil {
		s.game, s.film = arena.New(*s.script.arena), &arena.Film{}
		bindArena(bindings, s.game)
	}
	s.world, err = engine.NewWorld(program, bindings, s.script.seed)
	return err
}

func (s *Sim) makeAgents(r *reader) {
	source := luckOf(s.script.seed)
	s.checkChanges(r, &s.script.start)
	for i, given := range s.scenario.Agents {
		own := &s.script.agents[i]
		s.checkChanges(r, own)
		agent, err := s.world.NewAgent(given.Name, StartingStack(s.project, s.scenario, i)...)
		if err != nil {
			r.fail(given.Origin, "stack", "%v", err)
			return
		}
		a := &actor{agent: agent, conditions: answers[bool]{}, actions: answers[*standIn]{}, luck: source.spawn()}
		agent.Data, s.actors = a, append(s.actors, a)
		if a.inArena = s.game != nil && hasGuard(s.project, s.scenario, i); a.inArena {
			s.game.AddGuard(agent)
			a.apply(besideArena(&s.script.library, s.game.Actions()))
		} else {
			a.apply(&s.script.library)
		}
		agent.Watch(func(f *engine.Frame) {
			if a.inArena {
				s.game.See(f)
			}
			for _, see := range s.taps {
				see(f)
			}
			if s.watcher != nil {
				s.watcher(f)
			}
		})
		a.apply(&s.script.start)
		a.apply(own)
	}
	for i, given := range s.scenario.Agents {
		for _, name := range given.Commands {
			err := errors.New("there is no such agent: name one of the scenario's agents")
			if member := agentIndex(s.scenario, name); member >= 0 {
				err = s.actors[member].agent.SetCommander(s.actors[i].agent)
			}
			if err != nil {
				r.fail(given.Origin, "commands", "cannot command %q: %v", name, err)
			}
		}
	}
	for i := range s.script.timeline {
		s.checkChanges(r, &s.script.timeline[i].changes)
	}
	s.order(&s.script.start)
	for i := range s.script.agents {
		s.order(&s.script.agents[i])
	}
}

func (s *Sim) checkChanges(r *reader, c *changes) {
	r.checkOrders(s.scenario, c)
	program := s.world.Program()
	if c.preset != "" && !slices.ContainsFunc(program.Presets(), func(p engine.Preset) bool { return p.Name == c.preset }) {
		r.fail(c.origin, "preset", "there is no preset %q that can run: add it to %s", c.preset, model.SettingsFile)
	}
	if err := program.CheckStack(c.stack...); err != nil && len(c.stack) > 0 {
		r.fail(c.origin, "stack", "%v", err)
	}
}

// apply needs no errors: checkChanges has checked the stacks, and a hint that no tree here exposes does nothing.
func (a *actor) apply(c *changes) {
	a.learn(c)
	for _, h := range c.hints {
		_ = a.agent.SetHint(engine.FromGame, h.name, h.state)
	}
	if c.preset != "" {
		_ = a.agent.SetPreset(c.preset)
	}
	if len(c.stack) > 0 {
		_ = a.agent.SetStack(c.stack...)
	} else if c.stack != nil {
		_ = a.agent.Clear()
	}
}

// Schedule adds an entry to the end of the scenario's timeline, for this run. One whose tick has
// passed is applied before the next.
func (s *Sim) Schedule(entry model.Moment) error {
	r := &reader{project: s.project, file: s.scenario.Path}
	m := r.moment(s.scenario, entry)
	if s.checkChanges(r, &m.changes); r.err != nil {
		return r.err
	}
	at := len(s.script.timeline)
	for at > 0 && s.script.timeline[at-1].tick > m.tick {
		at--
	}
	s.script.timeline = slices.Insert(s.script.timeline, at, m)
	return nil
}

// Tap has see called with every frame from now on, whoever steps the run.
func (s *Sim) Tap(see func(*engine.Frame)) { s.taps = append(s.taps, see) }

// Stop makes the run done before its time.
func (s *Sim) Stop() { s.stopped = true }

// Step runs one tick. It calls watch, unless nil, with the frame of each agent that had not ended, in ticking order.
// The frame is reused once watch returns.
func (s *Sim) Step(watch func(*engine.Frame)) {
	s.watcher = watch
	for _, a := range s.actors {
		a.tick = s.Ticks()
	}
	for ; len(s.script.timeline) > 0 && s.script.timeline[0].tick <= s.Ticks(); s.script.timeline = s.script.timeline[1:] {
		m := &s.script.timeline[0]
		s.order(&m.changes)
		for _, a := range s.actors {
			if m.agent == "" || m.agent == a.agent.Name() {
				a.apply(&m.changes)
			}
		}
	}
	if s.game == nil {
		s.world.Tick(s.script.dt)
		return
	}
	s.game.Step(s.script.dt)
	s.world.Tick(s.script.dt)
	s.film.Add(s.game.Snapshot())
}

// Ticks returns how many ticks have run, which is the number of the next.
func (s *Sim) Ticks() int64 { return s.world.Ticks() }

// Length returns the scenario's number of ticks. It is 0 in free play.
func (s *Sim) Length() int64 { return s.script.ticks }

// DT returns the seconds in a tick.
func (s *Sim) DT() float64 { return s.script.dt }

// Done reports whether the run was stopped, or the scenario has run its length or, if it has none, every agent has ended.
func (s *Sim) Done() bool {
	if s.stopped {
		return true
	}
	if s.Length() > 0 {
		return s.Ticks() >= s.Length()
	}
	return !slices.ContainsFunc(s.actors, func(a *actor) bool { return a.agent.Status() == engine.Running })
}

// Tables returns the tables by which the run's frames name their nodes.
func (s *Sim) Tables() []*engine.Table { return s.tables }

// Arena returns the film of a run in the arena, which any goroutine may read. It is nil for other runs.
func (s *Sim) Arena() *arena.Film { return s.film }
