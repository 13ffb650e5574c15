package preview

import (
	"slices"

	"hebt/engine"
	"hebt/model"
)

const (
	flapGap      = 2 // the most ticks from one restart of a streak to the next
	flapRestarts = 4 // how many of them must cut work short
)

// flapWatch finds the hints that restart a level tick after tick.
type flapWatch struct {
	tables  []*engine.Table
	work    map[levelOf]levelWork
	streaks map[hintOf]*streak
	found   []*streak
}

type levelOf struct{ agent, table int }

type hintOf struct {
	levelOf
	name string
}

// levelWork has the ticks after those in which a level last finished any action, and one that took several ticks.
type levelWork struct{ afterAny, afterLong int64 }

type streak struct {
	table          int
	agent          string
	sender         engine.Hint
	from, to       int64
	restarts, cuts int
}

func newFlapWatch(tables []*engine.Table) flapWatch {
	return flapWatch{tables: tables, work: map[levelOf]levelWork{}, streaks: map[hintOf]*streak{}}
}

func (w *flapWatch) see(f *engine.Frame) {
	for i := range f.Levels {
		if level := &f.Levels[i]; level.Restarted && infoAt(w.tables, level.Table, 0) != nil {
			w.restarted(f, level)
		}
	}
	started := site{table: engine.None}
	for _, e := range f.Events {
		switch at := (site{int(e.Table), e.Node}); {
		case e.Kind == engine.EventStart:
			started = at
		case e.Kind == engine.EventAction && e.Status != engine.Running:
			work := w.work[levelOf{f.Agent, at.table}]
			if work.afterAny = f.Tick + 1; started != at {
				work.afterLong = f.Tick + 1
			}
			w.work[levelOf{f.Agent, at.table}] = work
		}
	}
}

func (w *flapWatch) restarted(f *engine.Frame, level *engine.LevelFrame) {
	of := levelOf{f.Agent, level.Table}
	work := w.work[of]
	cuts := work.afterAny < f.Tick || slices.ContainsFunc(f.Events, func(e engine.Event) bool {
		return e.Kind == engine.EventActionHalt && e.Cause == engine.CauseRestart && int(e.Table) == level.Table
	})
	for _, change := range level.Changes {
		s := w.streaks[hintOf{of, change.Name}]
		if s == nil || f.Tick-s.to > flapGap || work.afterLong > s.to {
			s = &streak{table: level.Table, agent: f.Name, sender: change.Hint, from: f.Tick}
			w.streaks[hintOf{of, change.Name}] = s
		}
		if s.to, s.restarts = f.Tick, s.restarts+1; !cuts {
			continue
		}
		isLike := func(other *streak) bool { return other.table == s.table && other.sender.Name == s.sender.Name }
		if s.cuts++; s.cuts == flapRestarts && !slices.ContainsFunc(w.found, isLike) {
			w.found = append(w.found, s)
		}
	}
}

// warnings stand at the node that sends the hint or, for one from outside, at the root of the tree that restarts.
func (w *flapWatch) warnings(p *model.Project) (warnings []model.Problem) {
	for _, s := range w.found {
		from := slices.IndexFunc(w.tables, func(t *engine.Table) bool { return t != nil && t.Tree == s.sender.Tree })
		tree, node := writtenAs(p, infoAt(w.tables, from, s.sender.Node))
		if node == nil {
			tree, node = writtenAs(p, infoAt(w.tables, s.table, 0))
		}
		if node != nil {
			warnings = append(warnings, warningAt(tree, node, "hint-flaps",
				"%s keeps changing the hint %q, so the tree %s of %s restarts %d times from tick %d to %d, and never finishes what it starts: keep the hint steady for longer, or put what must finish under an uninterruptible",
				Sender(s.sender), s.sender.Name, w.tables[s.table].Tree, s.agent, s.restarts, s.from, s.to))
		}
	}
	return warnings
}
