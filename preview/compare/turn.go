package compare

import (
	"slices"

	"hebt/engine"
	"hebt/preview"
	"hebt/prose"
)

// turn is what an agent's actions did in one tick. The zero turn is that of an agent that has ended.
type turn struct {
	ticked bool
	deeds  []deed
}

// deed is a tick or a halt of an action.
type deed struct {
	action  string
	status  engine.Status // Idle for a halt
	started bool
}

// tracedLike reports whether a trace would list the two deeds alike.
func (d deed) tracedLike(other deed) bool {
	return d.action == other.action && d.status == other.status
}

func turnOf(tables []*engine.Table, f *engine.Frame) turn {
	t := turn{ticked: true}
	var start engine.Event
	begun := false
	for _, e := range f.Events {
		switch e.Kind {
		case engine.EventStart:
			start, begun = e, true
		case engine.EventAction:
			t.deeds = append(t.deeds, deed{preview.NodeOf(tables, e).Type, e.Status, begun && start.Table == e.Table && start.Node == e.Node})
		case engine.EventActionHalt:
			t.deeds = append(t.deeds, deed{action: preview.NodeOf(tables, e).Type})
		}
	}
	return t
}

// contrast tells two turns as briefly as still shows that they differ.
func contrast(a, b turn, titleB string) string {
	first, second := a.words(true), b.words(true)
	if first == second {
		first, second = a.words(false), b.words(false)
	}
	return first + "; " + titleB + ", " + second
}

// words, if brief, stops at the first action that starts.
func (t turn) words(brief bool) string {
	switch {
	case !t.ticked:
		return "it has ended"
	case len(t.deeds) == 0:
		return "no action runs"
	}
	deeds := t.deeds
	if i := slices.IndexFunc(deeds, deed.setsOff); brief && i >= 0 {
		deeds = slices.Clone(deeds[:i+1])
		deeds[i].status = engine.Running
	}
	var clauses []string
	for _, d := range deeds {
		clauses = append(clauses, d.action+" "+d.verb())
	}
	return prose.Listed(clauses, "and")
}

func (d deed) setsOff() bool {
	return d.started && (d.status == engine.Running || d.status == engine.Success)
}

func (d deed) verb() string {
	switch {
	case d.status == engine.Idle:
		return "is halted"
	case d.status == engine.Success:
		return "succeeds"
	case d.status == engine.Failure:
		return "fails"
	case d.status != engine.Running:
		return "gives an error"
	case d.started:
		return "starts"
	}
	return "goes on"
}
