package play

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
)

// Clock gives a Player its time, and its work off the UI thread. Nothing is called back once ctx has ended.
type Clock interface {
	// Every calls tick on the UI thread, once a period.
	Every(ctx context.Context, period time.Duration, tick func())
	// Aside runs work off the UI thread, and then done on it.
	Aside(ctx context.Context, work, done func())
}

type realClock struct{}

func (realClock) Every(ctx context.Context, period time.Duration, tick func()) {
	go func() {
		ticker := time.NewTicker(period)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				onUIThread(ctx, tick)
			}
		}
	}()
}

func (realClock) Aside(ctx context.Context, work, done func()) {
	go func() {
		work()
		onUIThread(ctx, done)
	}()
}

// onUIThread waits for the call, so that ticks cannot queue up behind a busy window.
func onUIThread(ctx context.Context, call func()) {
	called := make(chan struct{})
	fyne.Do(func() {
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
