package play

import (
	"slices"

	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
)

// fadeTicks is how long a result shows on its node.
const fadeTicks = 6

// marks is the workspace.Run of an agent at the last of its frames.
type marks struct {
	tables []*engine.Table
	now    *engine.Frame
	nodes  map[nodeKey]workspace.Mark
}

// nodeKey names a node where it is written. All the uses of a subtree share their marks, and running wins.
type nodeKey struct {
	tree string
	id   model.ID
}

func newMarks(tables []*engine.Table, frames []*engine.Frame) *marks {
	m := &marks{tables: tables, now: &engine.Frame{}, nodes: map[nodeKey]workspace.Mark{}}
	if len(frames) > 0 {
		m.now = frames[len(frames)-1]
	}
	for _, f := range frames[max(len(frames)-fadeTicks, 0):] {
		if age := m.now.Tick - f.Tick; age < fadeTicks {
			m.markEndings(f, float32(age)/fadeTicks)
		}
	}
	for i := range m.now.Levels {
		m.markLevel(&m.now.Levels[i])
	}
	return m
}

func (m *marks) change(n engine.NodeInfo, change func(*workspace.Mark)) {
	key := nodeKey{n.Tree, model.ID(n.ID)}
	mark := m.nodes[key]
	change(&mark)
	m.nodes[key] = mark
}

func (m *marks) markEndings(f *engine.Frame, fade float32) {
	for _, e := range f.Events {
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

func (m *marks) markLevel(level *engine.LevelFrame) {
	table := m.tables[level.Table]
	for _, node := range level.Running {
		m.change(table.Nodes[node], func(mark *workspace.Mark) { mark.Activity, mark.Fade = workspace.Running, 0 })
	}
	if len(level.Hints) > 0 {
		m.markHintedOrders(table, level)
	}
	for _, sent := range level.Sending {
		m.change(table.Nodes[sent.Node], func(mark *workspace.Mark) { mark.Hint = sent.State.String() })
	}
}

func (m *marks) markHintedOrders(table *engine.Table, level *engine.LevelFrame) {
	hinted := func(child int32) bool { return level.Hint(table.Nodes[child].Branch) != engine.Neutral }
	for selector := range table.Nodes {
		if !slices.ContainsFunc(table.Nodes[selector].Children, hinted) {
			continue
		}
		for place, child := range table.Order(int32(selector), level) {
			m.change(table.Nodes[child], func(mark *workspace.Mark) {
				if mark.Rank = place + 1; hinted(child) {
					mark.Hint = level.Hint(table.Nodes[child].Branch).String()
				}
			})
		}
	}
}

// Mark implements workspace.Run.
func (m *marks) Mark(tree string, id model.ID) workspace.Mark { return m.nodes[nodeKey{tree, id}] }

// Hint implements workspace.Run. A subtree takes the hints of the level that uses it.
func (m *marks) Hint(tree, name string) (state, from string) {
	for _, level := range m.now.Levels {
		for _, h := range level.Hints {
			if h.Name == name && slices.ContainsFunc(m.tables[level.Table].Nodes, func(n engine.NodeInfo) bool { return n.Tree == tree }) {
				return h.State.String(), preview.Sender(h)
			}
		}
	}
	return "", ""
}
