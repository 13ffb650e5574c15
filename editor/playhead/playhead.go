// Package playhead is the moment of a run that the editor shows. The run views read it and nothing else, so
// they serve the preview, a recording and a game alike. It knows nothing of Fyne, and belongs to the UI thread.
package playhead

import (
	"hebt/engine"
	"hebt/link/wire"
	"hebt/model"
	"hebt/preview/history"
	"hebt/preview/why"
)

// WholeTick is the Event of a position that shows all of its tick.
const WholeTick = -1

// Position is one agent at one moment of a history.
type Position struct {
	// History is nil while no run is open. A replay gives another.
	History *history.History
	Agent   int
	Tick    int64
	// Event is the last of the frame's events to have happened, while stepping node by node, or else WholeTick.
	Event int
	// Length is how many ticks the run will have, or 0 if it has no set end.
	Length  int64
	Playing bool
}

// Source is what gives the frames, as the views may steer it.
type Source interface {
	// GoTo pauses at a tick of the history.
	GoTo(tick int64)
	// ShowAgent turns to another agent.
	ShowAgent(agent int)
	// Script returns a scenario that plays the run again, with all that the designer has switched, and the file
	// that it was played from, if any. It is nil if the run cannot be played again, as a recording cannot.
	Script() (s *model.Scenario, file string)
}

// Debugger is a Source that has meddled with its run, of which the frames say nothing.
type Debugger interface {
	// Forced returns the results that it has forced in the history, now or earlier.
	Forced() []why.Forced
	// LookedAway reports whether an agent has a gap because it was not watched.
	LookedAway(agent int, gap history.Gap) bool
}

// Playhead is the position, and who is to hear of it.
type Playhead struct {
	// StopsAt, if set, is asked about each frame that plays, and may pause the run at one of its events.
	StopsAt func(tables []*engine.Table, f *engine.Frame) (event int, why string, stop bool)
	// Breakpoints, if set, gives the same places for a game, which must find them itself.
	Breakpoints func() []wire.Breakpoint

	position  Position
	frame     *engine.Frame
	source    Source
	listeners []func()
}

// Position returns what is showing.
func (p *Playhead) Position() Position { return p.position }

// Frame returns the agent's frame at the position or, if it has ended, its last. It is nil with no run.
func (p *Playhead) Frame() *engine.Frame { return p.frame }

// Source returns what gives the frames. It is nil with no run.
func (p *Playhead) Source() Source { return p.source }

// Listen calls back whenever the position has moved or its history has grown.
func (p *Playhead) Listen(call func()) { p.listeners = append(p.listeners, call) }

// Move is for a source to show a position, or to show no run with the zero Position.
func (p *Playhead) Move(source Source, to Position) {
	p.source, p.position, p.frame = nil, to, nil
	if to.History != nil {
		p.source, p.frame = source, to.History.At(to.Agent, to.Tick)
	}
	for _, call := range p.listeners {
		call()
	}
}
