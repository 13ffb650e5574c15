package task

import "context"

// Latest does work of which only the newest result matters, with no progress shown. Its methods belong to
// the UI thread.
type Latest struct {
	line   Line
	cancel context.CancelFunc // of the work whose result is awaited
}

// NewLatest returns one with nothing to do. Post runs a function on the UI thread.
func NewLatest(post func(func())) *Latest { return &Latest{line: Line{post: post}} }

// Do gives up any earlier work, and calls this on another goroutine once that has ended. The function that
// it returns is called on the UI thread, unless it too has been given up by then.
func (l *Latest) Do(work func(context.Context) (then func())) {
	l.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	l.cancel = cancel
	l.line.Do(func() func() {
		if ctx.Err() != nil {
			return nil
		}
		then := work(ctx)
		if ctx.Err() != nil {
			return nil
		}
		return func() {
			if ctx.Err() == nil {
				l.Stop()
				then()
			}
		}
	})
}

// Stop gives up the work under way, if there is any.
func (l *Latest) Stop() {
	if l.Busy() {
		l.cancel()
		l.cancel = nil
	}
}

// Busy reports whether a result is awaited.
func (l *Latest) Busy() bool { return l.cancel != nil }
