package scenario

import (
	"hebt/editor/playhead"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
)

// freePlay looks for the warnings of a run that no scenario would find, since it has no file.
type freePlay struct {
	suite   *Suite
	head    *playhead.Playhead
	history *history.History
	seen    int64 // the last tick that has been looked at
	busy    bool
}

// Follow adds the warnings of free play: when it pauses, and now and then while it plays.
func (s *Suite) Follow(head *playhead.Playhead) {
	head.Listen((&freePlay{suite: s, head: head}).look)
}

func (f *freePlay) look() {
	const leastNewTicks = 30
	at := f.head.Position()
	if at.History != f.history {
		f.history, f.seen = at.History, -1
		f.show(nil)
	}
	if at.History == nil || f.busy {
		return
	}
	// Each look reads all of the history, so they come further apart as it grows.
	latest := at.History.Latest()
	if latest <= f.seen || at.Playing && latest < f.seen+max(leastNewTicks, f.seen/4) {
		return
	}
	f.seen = latest
	if script, file := f.head.Source().Script(); script == nil || file != "" {
		return
	}
	f.busy = true
	project := f.suite.ws.Project()
	go func() {
		warnings := preview.RunWarnings(project, at.History)
		f.suite.thread.Post(func() {
			if f.busy = false; f.history == at.History {
				f.show(warnings)
			}
			f.look()
		})
	}()
}

func (f *freePlay) show(warnings []model.Problem) {
	if len(warnings)+len(f.suite.freePlay) > 0 {
		f.suite.freePlay = warnings
		f.suite.publish()
	}
}
