package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// RestoreClock takes what [World.SaveClock] wrote. The world must have no agents yet.
// Restored agents go on alike without it; it is for Now, Ticks and the draws of agents made later.
func (w *World) RestoreClock(data []byte) error {
	if w.busy || slices.ContainsFunc(w.agents, func(a *Agent) bool { return !a.removed }) {
		return errors.New("the world already has agents; restore its clock first, and then them")
	}
	var s savedClock
	if err := unseal(data, clockFormat, &s); err != nil {
		return err
	}
	if s.Ticks < 0 || s.Now < 0 || s.Now > longestTime || s.NextID < 0 || !s.Generator.sound() {
		return damagedState("a number in it is out of range")
	}
	w.ticks, w.now, w.nextRNG, w.nextID = s.Ticks, s.Now, s.Generator, s.NextID
	w.agents, w.stale = nil, true
	return nil
}

// RestoreAgent makes an agent from what [Agent.Save] wrote, in this or any other world. It goes on
// where it was, whatever the clock says here: running actions get their state back and no second
// Start. It keeps its ID unless another agent has that. Give it its Data and its commander
// again before the next tick.
//
// A state that is refused changes nothing. The error then wraps [ErrDamagedState] or [ErrOtherVersion].
func (w *World) RestoreAgent(data []byte) (*Agent, error) {
	var s savedAgent
	if err := unseal(data, agentFormat, &s); err != nil {
		return nil, err
	}
	if !s.sound() {
		return nil, damagedState("agent %q cannot have been in that state", s.Name)
	}
	var stack []string
	for _, l := range s.Levels {
		if t := w.program.byName[l.Tree]; t == nil || t.fingerprint() != l.Fingerprint {
			return nil, fmt.Errorf("agent %q: %w of tree %q; load the bundle that it was saved with, or make a new agent", s.Name, ErrOtherVersion, l.Tree)
		}
		stack = append(stack, l.Tree)
	}
	trees, err := w.program.stack(stack)
	if err != nil {
		return nil, damagedState("agent %q: %v", s.Name, err)
	}
	levels := make([]level, len(trees))
	for i, t := range trees {
		levels[i] = w.newLevel(t, i)
		if err := w.restoreLevel(&levels[i], &s.Levels[i]); err != nil {
			return nil, fmt.Errorf("agent %q: %w", s.Name, err)
		}
	}
	nextRNG := w.nextRNG
	a, err := w.NewAgent(s.Name, stack...)
	if err != nil {
		return nil, fmt.Errorf("agent %q: %w: %w", s.Name, ErrOtherVersion, err)
	}
	w.nextRNG = nextRNG
	w.renumberLast(s.ID)
	copy(a.levels, levels)
	s.fill(a)
	return a, nil
}

func (s *savedAgent) sound() bool {
	if s.ID < 0 || s.ID == math.MaxInt32 || !s.Generator.sound() || len(s.Levels) == 0 {
		return false
	}
	running := false
	for _, l := range s.Levels {
		if running = running || l.Status == Running; l.Status == Idle {
			return false
		}
	}
	for _, h := range s.Outside {
		if h.Source == FromCommander || h.Source == FromLevel {
			return false
		}
	}
	return s.Status != Idle && running == (s.Status == Running) && (s.Status != Error || s.Error != nil)
}

// fill gives an agent all but its levels.
func (s *savedAgent) fill(a *Agent) {
	a.status, a.rng = s.Status, s.Generator
	if e := s.Error; e != nil {
		a.err = &NodeError{Agent: s.Name, Tree: e.Tree, ID: e.ID, Type: e.Type, Label: e.Label, Err: errors.New(e.Message)}
	}
	if s.Preset != "" {
		a.preset = &Preset{Name: s.Preset}
	}
	for _, h := range s.Outside {
		if i, exposed := a.world.program.hints.numbers[h.Name]; exposed {
			*a.outside[i].of(h.Source) = h.State
		}
	}
	for _, e := range s.Blackboard {
		a.Set(e.Key, e.Value)
	}
	a.reconsiderHints()
}

// renumberLast gives the newest agent that id if it is free, and keeps the agents in order of id.
func (w *World) renumberLast(id int32) {
	a, others := w.agents[len(w.agents)-1], w.agents[:len(w.agents)-1]
	i, found := slices.BinarySearchFunc(others, id, func(other *Agent, id int32) int { return cmp.Compare(other.id, id) })
	switch {
	case !found:
		w.agents = slices.Insert(others, i, a)
	case others[i].removed:
		others[i], w.agents = a, others
	default:
		return
	}
	w.nextID, a.id = max(a.id, id+1), id
}
