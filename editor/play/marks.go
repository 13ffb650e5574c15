package play

import (
	"slices"
	"sync"

	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
)

// fadeTicks is how long a result shows on its node.
const fadeTicks = 6

// marks is the workspace.Run of an agent at the playhead.
type marks struct {
	tables []*engine.Table
	agents []history.Agent
	now    *engine.Frame
	nodes  map[nodeKey]workspace.Mark
	// members gives the frames of those that the agent commands. Few views ask for them.
	members func() []*engine.Frame
}

// nodeKey names a node where it is written. All the uses of a subtree share their marks, and running wins.
type nodeKey struct {
	tree string
	id   model.ID
}

func newMarks(at playhead.Position, members func() []*engine.Frame) *marks {
	m := &marks{tables: at.History.Tables(), agents: at.History.Agents(), now: at.History.At(at.Agent, at.Tick), nodes: map[nodeKey]workspace.Mark{}}
	if m.members = sync.OnceValue(members); m.now == nil {
		m.now = &engine.Frame{}
		return m
	}
	if at.Event >= 0 && at.Event < len(m.now.Events) {
		m.markPartOfTick(at.History.At(at.Agent, m.now.Tick-1), m.now.Events[:at.Event+1])
	} else {
		for f := range at.History.Frames(at.Agent, max(m.now.Tick-fadeTicks+1, 0), m.now.Tick-1) {
			m.markEndings(f.Events, float32(m.now.Tick-f.Tick)/fadeTicks)
		}
		m.markEndings(m.now.Events, 0)
		m.markRunning(m.now)
	}
	for i := range m.now.Levels {
		m.markHints(&m.now.Levels[i], at.Event)
	}
	return m
}

// markPartOfTick starts from what was running after the tick before. Older results would pass for this tick's.
func (m *marks) markPartOfTick(before *engine.Frame, events []engine.Event) {
	if before != nil {
		m.markRunning(before)
	}
	for i, e := range events {
		if e.Kind == engine.EventStart || e.Kind == engine.EventResult && e.Status == engine.Running {
			m.change(preview.NodeOf(m.tables, e), setRunning)
		}
		m.markEndings(events[i:i+1], 0)
	}
}

func setRunning(mark *workspace.Mark) { mark.Activity, mark.Fade = workspace.Running, 0 }

func (m *marks) markRunning(f *engine.Frame) {
	for _, level := range f.Levels {
		for _, node := range level.Running {
			m.change(nodeIn(m.table(level.Table), node), setRunning)
		}
	}
}

// table and nodeIn give empty ones for numbers that make no sense, as those of a damaged recording may.
func (m *marks) table(index int) *engine.Table {
	if index < 0 || index >= len(m.tables) {
		return &engine.Table{}
	}
	return m.tables[index]
}

func nodeIn(t *engine.Table, node int32) engine.NodeInfo {
	if node < 0 || int(node) >= len(t.Nodes) {
		return engine.NodeInfo{}
	}
	return t.Nodes[node]
}

func (m *marks) change(n engine.NodeInfo, change func(*workspace.Mark)) {
	key := nodeKey{n.Tree, model.ID(n.ID)}
	mark := m.nodes[key]
	change(&mark)
	m.nodes[key] = mark
}

func (m *marks) markEndings(events []engine.Event, fade float32) {
	for _, e := range events {
		if activity := endingOf(e); activity != workspace.Idle {
			m.change(preview.NodeOf(m.tables, e), func(mark *workspace.Mark) { mark.Activity, mark.Fade = activity, fade })
		}
	}
}

func endingOf(e engine.Event) workspace.Activity {
	switch {
	case e.Kind == engine.EventHalt:
		return workspace.Halted
	case e.Kind != engine.EventResult && e.Kind != engine.EventCondition:
		return workspace.Idle
	case e.Status == engine.Success:
		return workspace.Succeeded
	case e.Status == engine.Failure:
		return workspace.Failed
	case e.Status == engine.Error:
		return workspace.Errored
	}
	return workspace.Idle
}

// markHints leaves out what a level sends only later in the tick than an event.
func (m *marks) markHints(level *engine.LevelFrame, event int) {
	table := m.table(level.Table)
	if len(level.Hints) > 0 {
		m.markHintedOrders(table, level)
	}
	for _, sent := range level.Sending {
		sends := func(e engine.Event) bool {
			return e.Kind == engine.EventSend && e.Node == sent.Node && int(e.Table) == level.Table
		}
		if event == playhead.WholeTick || slices.IndexFunc(m.now.Events, sends) <= event {
			m.change(nodeIn(table, sent.Node), func(mark *workspace.Mark) { mark.Hint = sent.State.String() })
		}
	}
}

func (m *marks) markHintedOrders(table *engine.Table, level *engine.LevelFrame) {
	if len(level.Hints) == 0 {
		return
	}
	table = preview.AsWritten(table)
	hinted := func(child int32) bool { return level.Hint(nodeIn(table, child).Branch) != engine.Neutral }
	for selector := range table.Nodes {
		if !slices.ContainsFunc(table.Nodes[selector].Children, hinted) {
			continue
		}
		for place, child := range table.Order(int32(selector), level) {
			m.change(nodeIn(table, child), func(mark *workspace.Mark) {
				if mark.Rank = place + 1; hinted(child) {
					mark.Hint = level.Hint(nodeIn(table, child).Branch).String()
				}
			})
		}
	}
}

// Mark implements workspace.Run.
func (m *marks) Mark(tree string, id model.ID) workspace.Mark { return m.nodes[nodeKey{tree, id}] }

// Hint implements workspace.Run. A subtree takes the hints of the level that uses it. For a tree that the agent
// does not run, it answers for the first of its members that takes the hint there.
func (m *marks) Hint(tree, name string) (state, from string) {
	runsTree := func(level engine.LevelFrame) bool {
		return slices.ContainsFunc(m.table(level.Table).Nodes, func(n engine.NodeInfo) bool { return n.Tree == tree })
	}
	frames := []*engine.Frame{m.now}
	if !slices.ContainsFunc(m.now.Levels, runsTree) {
		frames = m.members()
	}
	for _, f := range frames {
		for _, level := range f.Levels {
			for _, h := range level.Hints {
				if h.Name == name && runsTree(level) {
					return h.State.String(), m.sender(h)
				}
			}
		}
	}
	return "", ""
}

// sender names a commander by its agent, since several may run one tree.
func (m *marks) sender(h engine.Hint) string {
	if i := slices.IndexFunc(m.agents, func(a history.Agent) bool { return a.ID == h.Agent }); i >= 0 && h.Source == engine.FromCommander {
		return m.agents[i].Name
	}
	return preview.Sender(h)
}
