// Package play is the editor's preview: the transport, the condition switches, the timeline and the
// blackboard. A run is a scenario and the switches thrown during it, so it can always be played again;
// what the views show comes from its frames alone.
package play

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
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

	plan   *plan // of the open run, or else of the one that Play would start
	chosen bool  // the designer picked the plan's subject, so it outlasts Stop
	agent  int   // the one shown, in the plan's scenario
	inputs map[string][]input

	open, playing bool
	ticks         int64 // that the open run has done, or will have once it has loaded
	event         int   // of the last of them, or playhead.WholeTick
	run           *run  // nil unless open; also while it first loads, and while its trees have errors
	stopLoading   context.CancelFunc
	stopTicking   context.CancelFunc
	announced     state

	transport  *transport
	conditions *conditions
	timeline   *timeline
	blackboard *blackboard
}

// New makes a player that ticks in real time.
func New(ws *workspace.Workspace, layer *kit.Layer, head *playhead.Playhead) *Player {
	return NewWithClock(ws, layer, head, realClock{})
}

// NewWithClock makes a player that takes its time from a clock.
func NewWithClock(ws *workspace.Workspace, layer *kit.Layer, head *playhead.Playhead, clock Clock) *Player {
	p := &Player{ws: ws, head: head, event: playhead.WholeTick, clock: clock, plan: &plan{}, inputs: map[string][]input{}}
	p.transport, p.conditions = newTransport(p, layer), newConditions(p)
	p.timeline, p.blackboard = newTimeline(p, layer), newBlackboard()
	ws.Listen(workspace.ProjectOpened|workspace.ProjectChanged|workspace.ViewChanged, p.follow)
	p.follow(workspace.ViewChanged)
	return p
}

// Transport returns the controls for the toolbar. Their width never changes.
func (p *Player) Transport() fyne.CanvasObject { return p.transport.content }

// Conditions returns the panel of switches, with its heading.
func (p *Player) Conditions() fyne.CanvasObject { return p.conditions.content }

// Timeline returns the panel that shows the run over time.
func (p *Player) Timeline() fyne.CanvasObject { return p.timeline.content }

// Blackboard returns the panel that lists the shown agent's keys.
func (p *Player) Blackboard() fyne.CanvasObject { return p.blackboard.content }

// The ids of the commands.
const (
	playID    = "preview.play"
	stepID    = "preview.step"
	restartID = "preview.restart"
	stopID    = "preview.stop"
)

// state is all that the commands show.
type state struct{ canPlay, pauses, canStep, canStop bool }

func (p *Player) state() state {
	next := p.next()
	same := p.open && next == p.plan.subject
	canPlay := next != subject{}
	return state{canPlay: canPlay, pauses: same && p.playing, canStep: canPlay && (!same || !p.finished()), canStop: p.open}
}

// Commands returns the Preview menu.
func (p *Player) Commands() command.List {
	canPlay := func() bool { return p.state().canPlay }
	list := command.List{
		{ID: playID, Title: "Play / Pause", Key: command.Plain(fyne.KeyF5), Enabled: canPlay, Run: p.playOrPause},
		{ID: stepID, Title: "Step one tick", Key: command.Plain(fyne.KeyF6), Enabled: func() bool { return p.state().canStep }, Run: p.step},
		{ID: restartID, Title: "Restart", Key: command.Ctrl(fyne.KeyR), Enabled: canPlay, Run: p.restart},
		{ID: stopID, Title: "Stop", Key: command.Ctrl(fyne.KeyF5), Enabled: func() bool { return p.open }, Run: p.stop},
	}
	for i := range list {
		list[i].Menu, list[i].Section = "Preview", "transport"
	}
	return list
}

// show brings every view up to date.
func (p *Player) show() {
	now := p.state()
	p.publish()
	p.transport.show(now)
	p.conditions.show()
	p.timeline.show()
	p.blackboard.show(p.head.Frame())
	if p.run != nil {
		p.ws.SetRun(newMarks(p.head.Position()))
	} else if p.ws.Run() != nil {
		p.ws.SetRun(nil)
	}
	if now != p.announced {
		if p.announced = now; p.OnStateChanged != nil {
			p.OnStateChanged()
		}
	}
}

func (p *Player) publish() {
	if p.run == nil {
		p.head.Move(nil, playhead.Position{})
		return
	}
	p.head.Move(p, playhead.Position{History: p.run.history, Agent: p.agent, Tick: p.ticks - 1, Event: p.event,
		Length: p.run.sim.Length(), Playing: p.playing})
}

// Seek implements playhead.Source.
func (p *Player) Seek(tick int64) {
	if p.run != nil {
		p.ticks = min(max(tick, p.run.history.Oldest()), p.run.history.Latest()) + 1
		p.setPlaying(false)
		p.show()
	}
}

// Script implements playhead.Source.
func (p *Player) Script() (*model.Scenario, string) {
	if p.run == nil {
		return nil, ""
	}
	s := *p.plan.script
	s.Timeline = slices.Clone(s.Timeline)
	for _, in := range p.inputs[p.plan.scenario] {
		s.Timeline = append(s.Timeline, model.Moment{Tick: nodelib.Number(float64(in.tick)), Agent: in.agent, Changes: in.toggle.Changes(in.on)})
	}
	if !s.Ticks.Given() {
		s.Ticks = nodelib.Number(float64(p.run.sim.Ticks()))
	}
	return &s, p.plan.scenario
}

// frames returns the shown agent's frames.
func (p *Player) frames() (frames []*engine.Frame) {
	if p.run != nil {
		for f := range p.run.history.Frames(p.agent, 0, p.ticks-1) {
			frames = append(frames, f.Clone())
		}
	}
	return frames
}

func (p *Player) frame() *engine.Frame { return p.head.Frame() }

// Status is what the player is showing.
type Status struct {
	Playing bool
	// Tick is the last that has run, or -1 if there is no run to show.
	Tick int64
	// The rest is of the shown agent. Result is "running" until it has ended.
	Agent  string
	Stack  []string
	Result string
	// Actions lists its actions' ticks and halts as far back as the history goes, such as "RangeAttack:halted".
	Actions []string
}

// Status returns what the player is showing.
func (p *Player) Status() Status {
	status := Status{Playing: p.playing, Tick: -1}
	if f := p.frame(); f != nil {
		status.Tick, status.Agent, status.Stack, status.Result = p.ticks-1, f.Name, preview.StackOf(f), f.Status.String()
	}
	for _, f := range p.frames() {
		status.Actions = append(status.Actions, preview.Actions(p.run.sim.Tables(), f)...)
	}
	return status
}

// Targets returns where in the window to click: "play", "step", "restart", "stop", the menus "subject" and
// "stack", and for each switch "toggle:" and its label, such as "toggle:HealthBelow(33)" or "toggle:flag ALARM".
func (p *Player) Targets() map[string]fyne.Position {
	t := p.transport
	targets := map[string]fyne.Position{
		"play": centre(t.play), "step": centre(t.step), "restart": centre(t.restart), "stop": centre(t.stop),
		"subject": centre(t.subject), "stack": centre(t.stack),
	}
	for _, s := range p.conditions.switches {
		targets["toggle:"+s.toggle.String()] = centre(s)
	}
	return targets
}

func corner(o fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(o)
}

func centre(o fyne.CanvasObject) fyne.Position {
	return corner(o).AddXY(o.Size().Width/2, o.Size().Height/2)
}
