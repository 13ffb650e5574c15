package stackview

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"hebt/diagram"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// level is one level of the stack, as it is drawn. Its model nodes have their index in the table for an id, so
// each use of a subtree has marks of its own.
type level struct {
	*engine.LevelFrame
	stack *stack
	index int // in its stack
	table *engine.Table
	root  int32 // the first node that is drawn
	marks map[int32]workspace.Mark
	open  map[int32]bool // the nodes whose children show; nil for all
	// kept are the nodes that no abridging may hide: the ends of arrows, and those opened by hand.
	kept   map[int32]bool
	layout *diagram.Layout
	// shift moves the layout to its place in the picture, and top is where the level's band begins there.
	shift diagram.Point
	top   float32
	words string
}

func idOf(node int32) model.ID { return model.ID(strconv.Itoa(int(node))) }

// info returns what the table says of a model node.
func (l *level) info(id model.ID) engine.NodeInfo { return l.table.Nodes[indexOf(id)] }

func indexOf(id model.ID) int32 {
	i, _ := strconv.Atoi(string(id))
	return int32(i)
}

func (l *level) has(node int32) bool { return node >= 0 && int(node) < len(l.table.Nodes) }

// above returns a node's parent, or None if the table gives none that can be right.
func (l *level) above(node int32) int32 {
	if l.has(node) && l.table.Nodes[node].Parent < node {
		return l.table.Nodes[node].Parent
	}
	return engine.None
}

// owner returns the node on which a part of a condition is written, and any other node itself.
func (l *level) owner(node int32) int32 {
	for l.has(node) && (l.table.Nodes[node].Role == engine.RoleTest || l.table.Nodes[node].Role == engine.RoleCondition) {
		node = l.above(node)
	}
	return node
}

// uncover opens all that is above a node.
func (l *level) uncover(node int32) {
	for node = l.above(l.owner(node)); l.open != nil && l.has(node) && !l.open[node]; node = l.above(node) {
		l.open[node] = true
	}
}

// makeBrief leaves of a member's tree only its first choice, so that several fit in view. Hints open more.
func (l *level) makeBrief() {
	for {
		info := &l.table.Nodes[l.root]
		if len(info.Children) != 1 || l.has(info.Condition) || info.Children[0] <= l.root || !l.has(info.Children[0]) || l.table.Nodes[info.Children[0]].Branch != "" {
			break
		}
		l.root = info.Children[0]
	}
	l.open = map[int32]bool{l.root: true}
}

// keep shows a node for certain.
func (l *level) keep(node int32) {
	l.uncover(node)
	l.kept[l.owner(node)] = true
}

// passesTo returns the one open child of a node that only leads further down, or else None.
func (l *level) passesTo(node int32) int32 {
	next := int32(engine.None)
	if node == l.root || !l.open[node] || l.kept[node] || l.table.Nodes[node].Branch != "" {
		return engine.None
	}
	for _, child := range l.table.Nodes[node].Children {
		if !l.has(child) || child <= node || l.kept[child] || l.table.Nodes[child].Branch != "" || l.open[child] && next != engine.None {
			return engine.None
		}
		if l.open[child] {
			next = child
		}
	}
	return next
}

// abridged returns how many nodes of a long way down are drawn as this one, if any are, and where the way leads.
func (l *level) abridged(node int32) (count int, to int32) {
	const fewest = 3
	for to = node; l.passesTo(to) != engine.None; to = l.passesTo(to) {
		count++
	}
	if count < fewest {
		return 0, node
	}
	return count, to
}

// box returns a node's box in the picture.
func (l *level) box(node int32) (diagram.Box, bool) {
	b, ok := l.layout.Box(idOf(node))
	return b.Shifted(l.shift), ok
}

// bounds leaves out the start marker, which is not drawn.
func (l *level) bounds() diagram.Rect {
	r := l.layout.Bounds
	r.Min.X = 0
	return r.Shift(l.shift)
}

// tree builds the model of the table. A node that is listed twice, or out of order, is left out.
func (l *level) tree() *model.Tree {
	made := make([]bool, len(l.table.Nodes))
	var build func(int32) *model.Node
	build = func(node int32) *model.Node {
		if !l.has(node) || made[node] {
			return nil
		}
		made[node] = true
		if count, to := l.abridged(node); count > 0 && !made[to] {
			return &model.Node{ID: idOf(node), Type: "in between", Label: strconv.Itoa(count) + " nodes", Children: []*model.Node{build(to)}}
		}
		info := &l.table.Nodes[node]
		n := &model.Node{ID: idOf(node), Type: cmp.Or(info.Approximates, info.Type), Label: info.Label, Branch: info.Branch, Collapsed: l.open != nil && !l.open[node]}
		for _, name := range slices.Sorted(maps.Keys(info.With)) {
			if info.Approximates == "" { // else they are the parameters of the built-in that plays it
				n.With = append(n.With, nodelib.Setting{Name: name, Value: settingOf(info.With[name])})
			}
		}
		n.Condition = build(info.Condition)
		for _, child := range info.Children {
			if c := build(child); c != nil {
				n.Children = append(n.Children, c)
			}
		}
		return n
	}
	return &model.Tree{Name: l.table.Tree, Root: build(l.root)}
}

func settingOf(v engine.Value) nodelib.Value {
	switch plain := v.Any().(type) {
	case bool:
		return nodelib.Bool(plain)
	case float64:
		return nodelib.Number(plain)
	case string:
		return nodelib.Text(plain)
	}
	return nodelib.Value{}
}

func (l *level) markOf(id model.ID) workspace.Mark { return l.marks[indexOf(id)] }

func (l *level) setActivity(node int32, activity workspace.Activity) {
	mark := l.marks[node]
	mark.Activity = activity
	l.marks[node] = mark
}

// markActivity shows what happened in the frame up to an event. before is the frame ahead of it, if any.
func (l *level) markActivity(index int, f, before *engine.Frame, upTo int) {
	events, running := f.Events, l.Running
	if upTo != playhead.WholeTick {
		events, running = events[:min(max(upTo+1, 0), len(events))], nil
		if before != nil && index < len(before.Levels) && before.Levels[index].Table == l.Table {
			for _, node := range before.Levels[index].Running {
				l.setActivity(node, workspace.Running)
			}
		}
	}
	for i, e := range events {
		if activity, ok := activityOf(e); ok && int(e.Level) == index && int(e.Table) == l.Table {
			if l.setActivity(e.Node, activity); i == upTo {
				l.uncover(e.Node)
			}
		}
	}
	for _, node := range running {
		l.setActivity(node, workspace.Running)
	}
	for node, mark := range l.marks {
		if mark.Activity == workspace.Running || mark.Activity == workspace.Errored {
			l.uncover(node)
		}
	}
}

func activityOf(e engine.Event) (workspace.Activity, bool) {
	switch {
	case e.Kind == engine.EventStart:
		return workspace.Running, true
	case e.Kind == engine.EventHalt:
		return workspace.Halted, true
	case e.Kind != engine.EventResult && e.Kind != engine.EventCondition:
		return workspace.Idle, false
	case e.Status == engine.Success:
		return workspace.Succeeded, true
	case e.Status == engine.Failure:
		return workspace.Failed, true
	case e.Status == engine.Error:
		return workspace.Errored, true
	}
	return workspace.Running, true
}

// markOrder numbers a selector's branches in hinted order.
func (l *level) markOrder(selector int32) {
	for place, child := range l.table.Order(selector, l.LevelFrame) {
		mark := l.marks[child]
		mark.Rank = place + 1
		if state := l.Hint(l.table.Nodes[child].Branch); state != engine.Neutral {
			mark.Hint = state.String()
		}
		l.marks[child] = mark
	}
}
