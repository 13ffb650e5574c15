// Package task runs work that may take longer than a frame off the UI thread.
package task

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/modal"
)

// patience is how long work may take before its progress shows, so that quick work does not flash a dialog.
const patience = 300 * time.Millisecond

// Runner runs one piece of work at a time, in the order asked for.
type Runner struct {
	canvas fyne.Canvas
	post   func(func())
	queue  []job // the first is under way
	idle   []func()
}

type job struct {
	title string
	work  func(context.Context) (then func())
}

// NewRunner returns a runner that shows progress on a canvas. Post runs a function on the UI thread.
func NewRunner(c fyne.Canvas, post func(func())) *Runner { return &Runner{canvas: c, post: post} }

// Run calls work on another goroutine, and the function that it returns, if any, on the UI thread.
// Cancel ends the context; work that has done something by then should still return what reports it.
func (r *Runner) Run(title string, work func(context.Context) (then func())) {
	r.queue = append(r.queue, job{title, work})
	if len(r.queue) == 1 {
		r.start(r.queue[0])
	}
}

// Busy reports whether any work is under way.
func (r *Runner) Busy() bool { return len(r.queue) > 0 }

// AfterAll calls back on the UI thread when the work under way, and any that follows it, has ended.
func (r *Runner) AfterAll(call func()) { r.idle = append(r.idle, call) }

func (r *Runner) start(j job) {
	ctx, cancel := context.WithCancel(context.Background())
	hide, finished := func() {}, false
	timer := time.AfterFunc(patience, func() {
		r.post(func() {
			if !finished {
				hide = r.showProgress(j.title, cancel)
			}
		})
	})
	go func() {
		then := j.work(ctx)
		r.post(func() {
			finished = true
			timer.Stop()
			cancel()
			hide()
			r.finish(then)
		})
	}()
}

func (r *Runner) finish(then func()) {
	if r.queue = r.queue[1:]; r.Busy() {
		r.start(r.queue[0])
	}
	if then != nil {
		then()
	}
	for !r.Busy() && len(r.idle) > 0 {
		call := r.idle[0]
		r.idle = r.idle[1:]
		call()
	}
}

func (r *Runner) showProgress(title string, cancel func()) (hide func()) {
	bar := widget.NewProgressBarInfinite()
	m := modal.Show(r.canvas, modal.Dialog{Title: title + "…", Content: bar, Buttons: []modal.Button{modal.Cancel()},
		OnCancel: func() {
			bar.Stop()
			cancel()
		}})
	return func() {
		bar.Stop()
		m.Close()
	}
}
