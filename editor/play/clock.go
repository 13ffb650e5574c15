package play

import (
	"context"
	"time"
)

// Clock gives a Player its time, and its work off the UI thread. Nothing is called back once ctx has ended.
type Clock interface {
	// Every calls tick on the UI thread, once a period. If the window is slower than that, beats counts
	// the periods that have passed, so that it shows fewer ticks and still keeps time.
	Every(ctx context.Context, period time.Duration, tick func(beats int64))
	// Aside runs work off the UI thread, and then done on it.
	Aside(ctx context.Context, work, done func())
}

// realClock reaches the UI thread through post.
type realClock struct{ post func(func()) }

func (c realClock) Every(ctx context.Context, period time.Duration, tick func(beats int64)) {
	go func() {
		ticker := time.NewTicker(period)
		defer ticker.Stop()
		began, counted := time.Now(), int64(0)
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				const longestLag = time.Second / 4
				due := max(int64(time.Since(began)/period), counted+1)
				beats := min(due-counted, max(int64(longestLag/period), 1))
				counted = due
				c.onUIThread(ctx, func() { tick(beats) })
			}
		}
	}()
}

func (c realClock) Aside(ctx context.Context, work, done func()) {
	go func() {
		work()
		c.onUIThread(ctx, done)
	}()
}

// onUIThread waits for the call, so that ticks cannot queue up behind a busy window.
func (c realClock) onUIThread(ctx context.Context, call func()) {
	called := make(chan struct{})
	c.post(func() {
		defer close(called)
		if ctx.Err() == nil {
			call()
		}
	})
	select {
	case <-called:
	case <-ctx.Done():
	}
}
