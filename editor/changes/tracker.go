// Package changes is source control in the editor: what has changed since the last commit, and the
// conflicts that a merge has left.
package changes

import (
	"context"
	"time"

	"hebt/editor/task"
	"hebt/editor/workspace"
)

// lookAgain is how soon a commit made outside is noticed. Asking git also works where watching its files
// would not: in a linked work tree, and before there is a repository.
const lookAgain = 1500 * time.Millisecond

// tracker keeps a comparison of the project with its last commit, off the UI thread, while it is on.
type tracker struct {
	ws       *workspace.Workspace
	tasks    *task.Runner
	onResult func()

	run *tracking // nil while it is off
}

// tracking lasts from switching on to switching off.
type tracking struct {
	ctx         context.Context
	cancel      context.CancelFunc
	line        *task.Line
	busy, again bool
	result      result
}

// result is one comparison. The zero result is none yet.
type result struct {
	commit *commit
	report *report
	err    error
}

func (t *tracker) setOn(on bool) {
	if t.run != nil {
		t.run.cancel()
	}
	if t.run = nil; on {
		t.run = &tracking{line: t.tasks.NewLine()}
		t.run.ctx, t.run.cancel = context.WithCancel(context.Background())
		t.poll(t.run)
	}
	t.onResult()
}

func (t *tracker) poll(run *tracking) {
	if run == t.run {
		t.refresh()
		t.tasks.After(lookAgain, func() { t.poll(run) })
	}
}

// refresh compares again. Edits that come while it is at work are taken together afterwards.
func (t *tracker) refresh() {
	run := t.run
	if run == nil {
		return
	}
	if run.again = run.busy; run.busy {
		return
	}
	run.busy = true
	last, now := run.result, t.ws.Own()
	run.line.Do(func() func() {
		var next result
		hash, err := lastCommit(run.ctx, now.Dir)
		switch {
		case err != nil:
			next.err = err
		case last.commit != nil && last.commit.hash == hash && last.report.now.Dir == now.Dir:
			next = last
		default:
			next.commit, next.err = readCommit(run.ctx, now, hash)
		}
		if next.err == nil && (next.report == nil || next.report.now != now) {
			next.report = compare(next.commit.beside(now), now)
		}
		return func() { t.finish(run, next) }
	})
}

func (t *tracker) finish(run *tracking, next result) {
	if run != t.run {
		return
	}
	last := run.result
	run.result, run.busy = next, false
	if next.report != last.report || next.err != nil && (last.err == nil || last.err.Error() != next.err.Error()) {
		t.onResult()
	}
	if run.again {
		t.refresh()
	}
}
