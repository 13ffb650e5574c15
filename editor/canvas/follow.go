package canvas

import (
	"slices"

	"hebt/editor/canvas/board"
	"hebt/engine"
	"hebt/model"
)

// FollowRun keeps the deepest running node in view, in the level that uses the tree that is showing.
// It moves only when another node runs, and never while the designer is dragging, typing or choosing.
func (c *Canvas) FollowRun(tables []*engine.Table, f *engine.Frame) {
	if f == nil {
		c.followed = nil
		return
	}
	if c.Hidden || c.ws.Tree() == nil || c.ws.View().Owner != "" || c.inUse() {
		return
	}
	for _, level := range f.Levels {
		if level.Table < 0 || level.Table >= len(tables) || !uses(tables[level.Table], c.ws.Tree().Name) {
			continue
		}
		if way := wayToDeepest(tables[level.Table], level.Running); len(way) > 0 && !slices.Equal(way, c.followed) {
			c.followed = way
			c.board.Follow(way)
			c.redraw()
		}
		return
	}
}

func (c *Canvas) inUse() bool {
	if window := c.window(); window != nil {
		if _, typing := window.Focused().(interface{ SelectedText() string }); typing || window.Overlays().Top() != nil {
			return true
		}
	}
	return c.mouse.held != 0 || c.drag.active || c.board.Busy()
}

func uses(table *engine.Table, tree string) bool {
	return table != nil && slices.ContainsFunc(table.Nodes, func(n engine.NodeInfo) bool { return n.Tree == tree })
}

// wayToDeepest takes the last of equally deep nodes, since a guard comes before what it guards.
func wayToDeepest(table *engine.Table, running []int32) (way []board.Stop) {
	depths, deepest := map[int32]int{}, int32(engine.None)
	for _, node := range running {
		if node >= 0 && int(node) < len(table.Nodes) {
			if depths[node] = depths[table.Nodes[node].Parent] + 1; depths[node] >= depths[deepest] {
				deepest = node
			}
		}
	}
	if deepest == engine.None {
		return nil
	}
	for _, node := range append(table.Chain(deepest), deepest) {
		way = append(way, board.Stop{Tree: table.Nodes[node].Tree, Node: model.ID(table.Nodes[node].ID)})
	}
	return way
}
