// Package breakpoints keeps the places at which the designer wants a run to pause, and finds them in frames.
// They are no part of the project's files.
package breakpoints

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/editor/playhead"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
)

// When is a set of moments in a node's life.
type When uint8

// The moments. A part of a condition starts whenever it is tested, and succeeds when it is true.
const (
	Start When = 1 << iota
	Success
	Failure
	Halt
)

// moment is one When, with its words.
type moment struct {
	when            When
	name, does, did string
}

func moments() []moment {
	return []moment{{Start, "start", "starts", "started"}, {Success, "success", "succeeds", "succeeded"},
		{Failure, "failure", "fails", "failed"}, {Halt, "halt", "is halted", "was halted"}}
}

// Set is all the breakpoints. One in a subtree holds for every use of it.
type Set struct {
	nodes     map[node]When
	hints     map[string]bool
	onChanged func()
}

type node struct {
	tree string
	id   model.ID
}

// New returns an empty set that calls back after each change.
func New(onChanged func()) *Set {
	return &Set{nodes: map[node]When{}, hints: map[string]bool{}, onChanged: onChanged}
}

// Put says when a run is to pause at a node, which may be never.
func (s *Set) Put(tree string, id model.ID, when When) {
	if s.nodes[node{tree, id}] = when; when == 0 {
		delete(s.nodes, node{tree, id})
	}
	s.onChanged()
}

func (s *Set) at(tree string, id model.ID) When { return s.nodes[node{tree, id}] }

func (s *Set) switchHint(name string) {
	if s.hints[name] = !s.hints[name]; !s.hints[name] {
		delete(s.hints, name)
	}
	s.onChanged()
}

func (s *Set) any() bool { return len(s.nodes)+len(s.hints) > 0 }

// Clear takes them all away.
func (s *Set) Clear() { s.Restore(nil, nil) }

// Words says when a run pauses at a node, or nothing if it does not.
func (s *Set) Words(tree string, id model.ID) string {
	when := s.at(tree, id)
	if when == 0 {
		return ""
	}
	var all []string
	for _, m := range moments() {
		if when&m.when != 0 {
			all = append(all, m.does)
		}
	}
	return "Breakpoint: a run pauses when this " + strings.Join(all, " or ") + "."
}

// StopsAt finds the first breakpoint in a frame, as playhead.Playhead asks.
func (s *Set) StopsAt(tables []*engine.Table, f *engine.Frame) (event int, why string, stop bool) {
	if !s.any() {
		return 0, "", false
	}
	for i, e := range f.Events {
		if e.Kind == engine.EventRestart && int(e.Level) < len(f.Levels) {
			why = s.hintChange(&f.Levels[e.Level])
		} else {
			why = s.nodeEvent(preview.NodeOf(tables, e), e)
		}
		if why != "" {
			return i, why, true
		}
	}
	for i := range f.Levels { // A level that was not running has nothing to restart.
		if why = s.hintChange(&f.Levels[i]); why != "" {
			return playhead.WholeTick, why, true
		}
	}
	return 0, "", false
}

// hintChange passes over a held level, whose changes are still waiting.
func (s *Set) hintChange(level *engine.LevelFrame) string {
	i := slices.IndexFunc(level.Changes, func(c engine.HintChange) bool { return s.hints[c.Name] })
	if i < 0 || level.Held {
		return ""
	}
	return fmt.Sprintf("%s became %s in %s", level.Changes[i].Name, level.Changes[i].State, level.Tree)
}

func (s *Set) nodeEvent(n engine.NodeInfo, e engine.Event) string {
	hit := s.at(n.Tree, model.ID(n.ID)) & momentsOf(e)
	if hit == 0 {
		return ""
	}
	name := cmp.Or(n.Label, n.Branch, strings.ReplaceAll(n.Type, "_", " "))
	if e.Kind == engine.EventCondition {
		return fmt.Sprintf("%s was %t in %s", name, e.Status == engine.Success, n.Tree)
	}
	all := moments()
	return fmt.Sprintf("%s %s in %s", name, all[slices.IndexFunc(all, func(m moment) bool { return hit&m.when != 0 })].did, n.Tree)
}

func momentsOf(e engine.Event) (when When) {
	switch e.Kind {
	case engine.EventStart:
		return Start
	case engine.EventHalt:
		return Halt
	case engine.EventCondition:
		when = Start
	case engine.EventResult:
	default:
		return 0
	}
	switch e.Status {
	case engine.Success:
		when |= Success
	case engine.Failure:
		when |= Failure
	}
	return when
}
