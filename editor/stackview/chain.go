package stackview

import (
	"fmt"
	"slices"

	"hebt/editor/playhead"
	"hebt/engine"
)

// mostMembers is how many kinds of member are drawn.
const mostMembers = 8

// stack is the levels of one agent. In a chain of command each commander has a row, and members share the last.
type stack struct {
	frame  *engine.Frame
	levels []*level // base first; nil for one that has no table
	// member says that the agent shown commands this one, and alike counts the others that it stands for.
	member bool
	alike  int
	// unshown counts the members of this one that found no room.
	unshown int

	// left is where its trees begin, and right where its room ends.
	left, right, bottom float32
}

// chain finds who commands whom at one moment.
type chain struct {
	at playhead.Position
	// commanders gives each agent's by name. If it is nil, only the hints that agents take tell.
	commanders map[string]string
}

// rows returns the commanders above an agent from the highest down, the agent, and its members if it has any.
func (c chain) rows(f *engine.Frame) [][]*stack {
	shown := &stack{frame: f}
	rows, seen := [][]*stack{{shown}}, map[int]bool{f.Agent: true}
	for above := c.commanderOf(f); above != nil && !seen[above.Agent]; above = c.commanderOf(above) {
		rows, seen[above.Agent] = slices.Insert(rows, 0, []*stack{{frame: above}}), true
	}
	var members []*stack
	kinds := map[string]*stack{}
	for _, m := range c.membersOf(f) {
		switch kind := kindOf(m); {
		case seen[m.Agent]:
		case kinds[kind] != nil:
			kinds[kind].alike++
		case len(members) == mostMembers:
			shown.unshown++
		default:
			kinds[kind] = &stack{frame: m, member: true}
			members = append(members, kinds[kind])
		}
	}
	if len(members) > 0 {
		rows = append(rows, members)
	}
	return rows
}

// kindOf is the same for members that run the same nodes under the same hints.
func kindOf(f *engine.Frame) (kind string) {
	for _, l := range f.Levels {
		kind += fmt.Sprint(l.Table, l.Status, l.Running, l.Hints)
	}
	return kind
}

func (c chain) commanderOf(f *engine.Frame) *engine.Frame {
	if id := heardFrom(f); id != engine.None {
		return c.at.History.At(id, c.at.Tick)
	}
	for _, a := range c.at.History.Agents() {
		if name, has := c.commanders[f.Name]; has && a.Name == name {
			return c.at.History.At(a.ID, c.at.Tick)
		}
	}
	return nil
}

func (c chain) membersOf(f *engine.Frame) (members []*engine.Frame) {
	listen := c.commanders == nil && len(f.Levels) > 0 && len(f.Levels[0].Sending) > 0
	for _, a := range c.at.History.Agents() {
		name, has := c.commanders[a.Name]
		if known := has && name == f.Name; known || listen {
			if m := c.at.History.At(a.ID, c.at.Tick); m != nil && (known || heardFrom(m) == f.Agent) {
				members = append(members, m)
			}
		}
	}
	return members
}

// heardFrom returns the commander from which an agent takes a hint, or None.
func heardFrom(f *engine.Frame) int {
	for _, l := range f.Levels {
		for _, h := range l.Hints {
			if h.Source == engine.FromCommander {
				return h.Agent
			}
		}
	}
	return engine.None
}

func (s *stack) level(i int) *level {
	if s == nil || i < 0 || i >= len(s.levels) {
		return nil
	}
	return s.levels[i]
}
