package entities

import (
	"context"

	"hebt/editor/task"
	"hebt/model"
)

// quickNodes is how many nodes can be judged well within a frame.
const quickNodes = 1000

// latest does work of which only the newest result matters.
type latest struct {
	line   *task.Line
	cancel context.CancelFunc
}

// do gives up any earlier work. What has few nodes is done at once, so that its marks never lag.
func (l *latest) do(nodes int, work func(context.Context) (then func())) {
	l.stop()
	ctx, cancel := context.WithCancel(context.Background())
	if l.cancel = cancel; nodes <= quickNodes {
		work(ctx)()
		return
	}
	l.line.Do(func() func() {
		if ctx.Err() != nil {
			return nil
		}
		then := work(ctx)
		return func() {
			if ctx.Err() == nil {
				then()
			}
		}
	})
}

func (l *latest) stop() {
	if l.cancel != nil {
		l.cancel()
	}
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
