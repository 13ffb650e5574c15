package play

import (
	"context"
	"slices"

	"hebt/editor/playhead"
	"hebt/link/wire"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/preview/live"
)

// debugger makes a game the player's source. To the rest of the player it is a recording that grows.
type debugger struct {
	player  *Player
	session *live.Session
	game    *live.Game
	shown   history.Agent

	following bool  // the playhead goes with the game
	enterFrom int64 // from this tick on, the next that is held is shown node by node
	hit       *wire.Hit
	sent      map[change]*sentValue
	journal   journal
	refusal   string // of the last request
}

// Debug shows agents of a connected game in every run view, the first of them in front.
func (p *Player) Debug(s *live.Session, agents []int) {
	if len(agents) == 0 {
		p.StopDebugging()
		return
	}
	if p.ws.Flush(); p.game == nil || p.game.session != s {
		p.close()
		p.plan, p.chosen, p.forAll = &plan{subject: subject{recording: "the game"}}, false, false
		p.open, p.run = true, &run{history: history.New(nil, 0)}
		p.game = &debugger{player: p, session: s, game: s.Game(), enterFrom: never, hit: s.Game().Hit, sent: map[change]*sentValue{}}
	}
	d := p.game
	d.game, d.following = s.Game(), true
	p.turnTo(agents[0])
	d.watch(slices.Clone(agents))
	p.BreakpointsChanged()
	if t := p.ws.Tree(); t == nil || !p.runs(p.agent, t) {
		p.openBaseTree()
	}
	p.GameChanged()
}

// StopDebugging leaves the game to itself, and goes back to the preview.
func (p *Player) StopDebugging() {
	if p.game != nil {
		p.stop()
	}
}

// IsDebugging reports whether the run views show a game.
func (p *Player) IsDebugging() bool { return p.game != nil }

// GameChanged is to be called after each change of the session.
func (p *Player) GameChanged() {
	if p.game != nil {
		p.game.catchUp()
		p.show()
	}
}

// BreakpointsChanged hands the playhead's breakpoints to the game that is being debugged, if any.
func (p *Player) BreakpointsChanged() {
	if d := p.game; d != nil && d.connected() && p.head.Breakpoints != nil {
		points := p.head.Breakpoints()
		d.ask("The breakpoints were not set", func(ctx context.Context) error { return d.session.SetBreakpoints(ctx, points) })
	}
}

func (d *debugger) watch(agents []int) {
	rate := d.player.rate
	d.ask("The game cannot be watched", func(ctx context.Context) error { return d.session.Watch(ctx, rate, agents...) })
}

// leave undoes all that debugging did to the game, as the end of the connection would.
func (d *debugger) leave() {
	d.releaseAll()
	d.player.requests.add(func(ctx context.Context) error {
		// A game that cannot be told has lost the connection, and undoes these itself.
		_ = d.session.SetBreakpoints(ctx, nil)
		_ = d.session.Watch(ctx, 0)
		if d.session.Game().Paused {
			_ = d.session.Resume(ctx)
		}
		return nil
	}, func(error) {})
}

func (d *debugger) connected() bool { return d.game.Phase == live.Connected }

func (d *debugger) latest() int64 { return d.player.run.history.Latest() }

// atPresent reports whether the playhead shows the game as it is now.
func (d *debugger) atPresent() bool {
	return d.following || d.game.Paused && d.player.ticks > d.latest()
}

func (d *debugger) catchUp() {
	p, before := d.player, d.game
	if d.shown.ID != p.agent || d.shown.Name == "" {
		d.shown = history.Agent{ID: p.agent, Name: d.nameOf(p.agent)}
	}
	d.game = d.session.Game()
	if d.game.Connections != before.Connections {
		clear(d.sent)
		d.hit = nil
	}
	if d.connected() && (before.Phase != live.Connected || d.game.Connections != before.Connections) {
		p.BreakpointsChanged() // They may have changed meanwhile.
	}
	d.keepToName()
	if h := d.session.History(); h != nil && h != p.run.history {
		p.run, d.following, d.enterFrom = &run{history: h}, true, never
	}
	d.journal.catchUp(p.run.history, d.game, d.game.Connections != before.Connections)
	if !d.game.Paused && before.Paused && p.stoppedFor != "" {
		d.following = true // Another client has let the agents go.
	}
	switch {
	case d.following:
		p.moveTo(d.latest())
	case p.ticks <= p.run.history.Oldest():
		p.moveTo(0)
	}
	if hit := d.game.Hit; hit != nil && (d.hit == nil || *hit != *d.hit) {
		d.hit = hit
		d.showHit()
	} else if d.game.Paused && d.latest() >= d.enterFrom {
		d.enterFrom, d.following = never, false
		p.moveTo(d.latest())
		p.nextNode()
	}
	p.playing = d.following && d.connected() && !d.game.Paused
}

// keepToName goes on showing an agent to which a restart of the game has given another id.
func (d *debugger) keepToName() {
	if d.shown.Name == "" || d.nameOf(d.shown.ID) == d.shown.Name {
		return
	}
	if i := slices.IndexFunc(d.game.Watched, func(id int) bool { return d.nameOf(id) == d.shown.Name }); i >= 0 {
		d.shown.ID = d.game.Watched[i]
		d.player.turnTo(d.shown.ID)
	}
}

// showHit goes to the agent, the event and the node of the breakpoint that holds the game.
func (d *debugger) showHit() {
	p, h, hit := d.player, d.player.run.history, d.hit
	p.agent, d.following, d.enterFrom = hit.Agent, false, never
	p.moveTo(hit.Tick)
	p.stoppedFor = "its tick was not received"
	f := h.At(hit.Agent, hit.Tick)
	if f == nil || f.Tick != hit.Tick {
		return
	}
	p.stoppedFor = "it has been changed since"
	event := hit.Event
	if p.head.StopsAt != nil {
		if found, why, stop := p.head.StopsAt(h.Tables(), f); stop {
			p.stoppedFor = why
			if event < 0 {
				event = found
			}
		}
	}
	if event < 0 || event >= len(f.Events) {
		p.event = playhead.WholeTick
		return
	}
	p.event = event
	node := preview.NodeOf(h.Tables(), f.Events[event])
	if t := p.ws.Project().Tree(node.Tree); hit.Event >= 0 && t != nil && t.Node(model.ID(node.ID)) != nil {
		p.ws.Uncover(t.Path, model.ID(node.ID))
	}
}

// agent returns the game's agent of that id, or nil if it has left.
func (d *debugger) agent(id int) *wire.Agent {
	if i, found := slices.BinarySearchFunc(d.game.Agents, id, func(a wire.Agent, id int) int { return a.ID - id }); found {
		return &d.game.Agents[i]
	}
	return nil
}

func (d *debugger) nameOf(id int) string {
	if a := d.agent(id); a != nil {
		return a.Name
	}
	return ""
}

// cast returns the agents that have frames, and those that are about to.
func (d *debugger) cast() []history.Agent {
	agents := d.player.run.history.Agents()
	for _, id := range append(slices.Clone(d.game.Watched), d.player.agent) {
		if d.agent(id) != nil && !slices.ContainsFunc(agents, func(a history.Agent) bool { return a.ID == id }) {
			agents = append(agents, history.Agent{ID: id, Name: d.nameOf(id)})
		}
	}
	return agents
}

// stackOf returns an agent's present stack, by the names of the project's trees.
func (d *debugger) stackOf(id int) (stack []string) {
	if a := d.agent(id); a != nil {
		for _, tree := range a.Stack {
			stack = append(stack, d.game.Original(tree))
		}
	}
	return stack
}
