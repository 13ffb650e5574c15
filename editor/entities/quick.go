package entities

import (
	"context"

	"hebt/editor/task"
	"hebt/model"
)

// quickNodes is how many nodes can be judged well within a frame.
const quickNodes = 1000

// workOut does work of few nodes at once, so that its marks never lag, and any other off the UI thread.
func workOut(latest *task.Latest, nodes int, work func(context.Context) (then func())) {
	if nodes > quickNodes {
		latest.Do(work)
		return
	}
	latest.Stop()
	work(context.Background())()
}

// sizeOf counts nodes, and stops once they are too many to be quick.
func sizeOf(trees []*model.Tree) (nodes int) {
	for _, t := range trees {
		for range t.All() {
			if nodes++; nodes > quickNodes {
				return nodes
			}
		}
	}
	return nodes
}
