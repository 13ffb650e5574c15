// Package play is the editor's preview: the transport, and the controls with which the designer stands in for
// the game. It also shows a connected game; see debug.go. A run is a scenario and the inputs given during it, so it can always be played again. The player
// moves the playhead, and what the views show comes from the frames alone.
package play

import (
	"context"
	"maps"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/playhead"
	"hebt/editor/timeline"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/link/wire"
	"hebt/model"
	"hebt/preview"
)

// Player plays the project of a workspace. It belongs to the UI thread.
type Player struct {
	// OnStateChanged is called when the commands' titles or their being enabled have changed.
	OnStateChanged func()
	// OnWantProblems is called when the designer asks to see the project's problems.
	OnWantProblems func()

	ws    *workspace.Workspace
	clock Clock
	head  *playhead.Playhead

	plan   *plan            // of the open run, or else of the one that Play would start
	chosen bool             // the designer picked the plan's subject, so it outlasts Stop
	agent  int              // the one shown
	forAll bool             // inputs are for every agent
	setups map[string]setup // by scenario; free play's has no name
	speed  float64

	open, playing bool
	ticks         int64  // up to the playhead, its own included
	event         int    // of the playhead
	reach         int64  // how many ticks the run has had, which a replay gives it again
	stoppedFor    string // the breakpoint at the playhead
	run           *run   // nil unless open; also while it first loads, and while its trees have errors
	standing      *preview.Standing
	audiences     map[*model.Tree]audience
	stopLoading   context.CancelFunc
	stopTicking   context.CancelFunc
	announced     state

	game     *debugger // nil unless a game is shown
	rate     float64   // of its updates, a second
	requests requests

	transport  *transport
	options    *options
	conditions *conditions
	timeline   *previewTab
	blackboard *blackboard
	standIns   *standIns
	gamePanels *gamePanels
	faces      faces
}

// New makes a player that ticks in real time.
func New(ws *workspace.Workspace, layer *kit.Layer, head *playhead.Playhead, post func(func())) *Player {
	return NewWithClock(ws, layer, head, realClock{post})
}

// NewWithClock makes a player that takes its time from a clock.
func NewWithClock(ws *workspace.Workspace, layer *kit.Layer, head *playhead.Playhead, clock Clock) *Player {
	p := &Player{ws: ws, head: head, clock: clock, event: playhead.WholeTick, speed: 1, plan: &plan{}, setups: map[string]setup{}}
	p.rate, p.requests.clock, p.faces, p.gamePanels = wire.DefaultRate, clock, newFaces(), newGamePanels(p, layer)
	p.transport, p.options, p.conditions = newTransport(p, layer), newOptions(p, layer), newConditions(p, layer)
	p.timeline, p.blackboard, p.standIns = newPreviewTab(p, layer), newBlackboard(p, layer), newStandIns(p)
	ws.Listen(workspace.ProjectOpened|workspace.ProjectChanged|workspace.ViewChanged, p.follow)
	p.follow(workspace.ViewChanged)
	return p
}

// Transport returns the controls for the toolbar. Their width never changes.
func (p *Player) Transport() fyne.CanvasObject { return p.transport.content }

// Options returns the row of the speed, the seed and Save as scenario.
func (p *Player) Options() fyne.CanvasObject { return p.faces.options }

// Conditions returns the panel of switches and sliders, with its heading.
func (p *Player) Conditions() fyne.CanvasObject { return p.faces.conditions }

// Timeline returns the panel that shows the run over time, or why there is none.
func (p *Player) Timeline() fyne.CanvasObject { return p.timeline.content }

// TimelineView returns the chart in that panel.
func (p *Player) TimelineView() *timeline.View { return p.timeline.view }

// Blackboard returns the panel of the shown agent's keys.
func (p *Player) Blackboard() fyne.CanvasObject { return p.blackboard.content }

// StandIns returns the panel that says how each action is played.
func (p *Player) StandIns() fyne.CanvasObject { return p.faces.standIns }

func (p *Player) position() playhead.Position {
	if p.run == nil {
		return playhead.Position{}
	}
	at := playhead.Position{History: p.run.history, Agent: p.agent, Tick: min(p.ticks, p.run.ticks()) - 1, Event: p.event, Playing: p.playing}
	if p.game == nil {
		at.Length = p.run.length()
	}
	return at
}

// frameOf returns an agent's frame at the playhead, or nil.
func (p *Player) frameOf(agent int) *engine.Frame {
	if p.run == nil {
		return nil
	}
	return p.run.history.At(agent, p.position().Tick)
}

// show brings every view up to date.
func (p *Player) show() {
	now, at := p.state(), p.position()
	p.standing, p.audiences = p.standingOf(p.agent), map[*model.Tree]audience{}
	if p.run != nil {
		p.ws.SetRun(newMarks(at, p.memberFrames))
	} else if p.ws.Run() != nil {
		p.ws.SetRun(nil)
	}
	p.head.Move(p, at)
	p.transport.show(now)
	p.timeline.show()
	p.blackboard.show()
	if g := p.gamePanels; p.game != nil {
		g.show(p.game)
		p.faces.turnTo(g.options, g.conditions.content, g.actions.content)
	} else {
		p.options.show(now)
		p.conditions.show()
		p.standIns.show()
		p.faces.turnTo(p.options.content, p.conditions.content, p.standIns.content)
	}
	if now != p.announced {
		if p.announced = now; p.OnStateChanged != nil {
			p.OnStateChanged()
		}
	}
}

// Status is what the player is showing.
type Status struct {
	Playing bool
	// Game is "live", "held", "past", "silent" or "lost" while a game is debugged.
	Game string
	// Tick is the one shown, or -1 if there is no run to show.
	Tick int64
	// The rest is of the shown agent. Result is "running" until it has ended.
	Agent  string
	Stack  []string
	Result string
	// Actions lists its actions' ticks and halts up to that tick, such as "RangeAttack:halted".
	Actions []string
}

// Status returns what the player is showing.
func (p *Player) Status() Status {
	status := Status{Playing: p.playing, Game: string(p.state().game.footing), Tick: -1}
	if at, f := p.head.Position(), p.head.Frame(); f != nil {
		status.Tick, status.Agent, status.Stack, status.Result = at.Tick, f.Name, preview.StackOf(f), f.Status.String()
		for f := range at.History.Frames(at.Agent, 0, at.Tick) {
			status.Actions = append(status.Actions, preview.Actions(at.History.Tables(), f)...)
		}
	}
	return status
}

// Targets returns where in the window to click: "play", "step", "step-node", "back", "restart", "stop", "seed",
// "save-scenario", the menus "subject", "stack", "speed" and "whose", each "slider:KEY", and for each switch
// "toggle:" and its label, such as "toggle:HealthBelow(33)" or "toggle:flag ALARM". It has the timeline's too.
// A game has "rate", "live" and "release", and such as "force:Alive:false", "force:Reload:success" and "force:Alive:game".
func (p *Player) Targets() map[string]fyne.Position {
	t, o := p.transport, p.options
	targets := map[string]fyne.Position{
		"play": kit.Centre(t.play), "step": kit.Centre(t.step), "step-node": kit.Centre(t.node), "back": kit.Centre(t.back),
		"restart": kit.Centre(t.restart), "stop": kit.Centre(t.stop), "subject": kit.Centre(t.subject), "stack": kit.Centre(t.stack),
		"speed": kit.Centre(o.speed), "seed": kit.Centre(o.seed), "save-scenario": kit.Centre(o.save), "whose": kit.Centre(p.conditions.whose),
	}
	if p.game != nil {
		p.gamePanels.addTargets(targets)
	} else {
		p.conditions.addTargets(targets)
	}
	if p.run != nil {
		maps.Copy(targets, p.timeline.view.Targets())
	}
	return targets
}
