package link

import (
	"errors"
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/link/wire"
)

// breakpoints has the index of a client's first breakpoint for each thing that can happen.
type breakpoints struct {
	nodes map[nodeEvent]int
	hints map[string]int
}

type nodeEvent struct{ tree, node, on string }

// levelHint is a hint that a level took. It has the original's name, so a variant in its place changes nothing.
type levelHint struct {
	tree, name string
	state      engine.HintState
}

func (b *breakpoints) replace(list []wire.Breakpoint) error {
	if len(list) > wire.MaxBreakpoints {
		return fmt.Errorf("at most %d breakpoints can be set; remove some", wire.MaxBreakpoints)
	}
	next := breakpoints{nodes: map[nodeEvent]int{}, hints: map[string]int{}}
	for i, point := range slices.Backward(list) {
		if point.Hint != "" {
			next.hints[point.Hint] = i
			continue
		}
		if point.Tree == "" || point.Node == "" {
			return errors.New("a breakpoint needs a tree and a node, or a hint")
		}
		for _, on := range point.On {
			if !slices.Contains([]string{"start", "halt", "success", "failure"}, on) {
				return fmt.Errorf("a breakpoint cannot be on %.40q; use start, halt, success or failure", on)
			}
			next.nodes[nodeEvent{point.Tree, point.Node, on}] = i
		}
	}
	*b = next
	return nil
}

func (s *Server) testBreakpoints(c *client, t *tap, f *engine.Frame) {
	if c.hit != nil {
		return
	}
	index, event := s.hitNode(c.breakpoints.nodes, f)
	if index == engine.None && t.seen {
		index = t.hitHint(c.breakpoints.hints, f)
	}
	if index != engine.None {
		c.holds, c.hit = true, &wire.Hit{Agent: f.Agent, Tick: f.Tick, Breakpoint: index, Event: event}
	}
}

func (s *Server) hitNode(points map[nodeEvent]int, f *engine.Frame) (index, event int) {
	if len(points) == 0 {
		return engine.None, engine.None
	}
	tables := s.trees.tables()
	for i, e := range f.Events {
		for _, on := range momentsOf(e) {
			if on == "" {
				continue
			}
			node := &tables[e.Table].Nodes[e.Node]
			for _, tree := range [...]string{node.Tree, s.trees.program.Original(node.Tree)} {
				if index, ok := points[nodeEvent{tree, node.ID, on}]; ok {
					return index, i
				}
			}
		}
	}
	return engine.None, engine.None
}

// momentsOf has a part of a condition start and end in its one event, as the preview's breakpoints do.
func momentsOf(e engine.Event) (moments [2]string) {
	if e.Kind == engine.EventStart || e.Kind == engine.EventCondition {
		moments[0] = "start"
	}
	if e.Kind == engine.EventHalt {
		moments[1] = "halt"
	} else if (e.Kind == engine.EventResult || e.Kind == engine.EventCondition) && (e.Status == engine.Success || e.Status == engine.Failure) {
		moments[1] = e.Status.String()
	}
	return moments
}

func (t *tap) hitHint(points map[string]int, f *engine.Frame) int {
	first := engine.None
	for name, index := range points {
		for i := range f.Levels {
			if l := &f.Levels[i]; l.Ticked && l.Hint(name) != t.tookBefore(l, name) && (first == engine.None || index < first) {
				first = index
			}
		}
	}
	return first
}

func (t *tap) tookBefore(l *engine.LevelFrame, name string) engine.HintState {
	for _, h := range t.taken {
		if h.name == name && h.tree == t.original(l) {
			return h.state
		}
	}
	return engine.Neutral
}

func (t *tap) rememberHints(f *engine.Frame) {
	t.taken, t.seen = t.taken[:0], true
	for i := range f.Levels {
		for _, h := range f.Levels[i].Hints {
			t.taken = append(t.taken, levelHint{t.original(&f.Levels[i]), h.Name, h.State})
		}
	}
}

func (t *tap) original(l *engine.LevelFrame) string {
	return t.agent.World().Program().Original(l.Tree)
}
