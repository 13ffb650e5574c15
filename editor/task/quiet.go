package task

import "time"

// Line does housekeeping that the designer need not wait for, in the order asked for and with no
// progress shown. Its methods belong to the UI thread.
type Line struct {
	post func(func())
	last chan struct{} // closes when the latest work has ended
}

// NewLine returns a line of its own.
func (r *Runner) NewLine() *Line { return &Line{post: r.post} }

// Do calls work on another goroutine, and the function that it returns, if any, on the UI thread.
func (l *Line) Do(work func() (then func())) {
	before, done := l.last, make(chan struct{})
	l.last = done
	go func() {
		if before != nil {
			<-before
		}
		then := work()
		close(done)
		if then != nil {
			l.post(then)
		}
	}()
}

// Wait blocks until the work asked for has ended. It is for when the program is about to end.
func (l *Line) Wait() {
	if l.last != nil {
		<-l.last
	}
}

// Post calls back on the UI thread. Any goroutine may use it.
func (r *Runner) Post(call func()) { r.post(call) }

// After calls back on the UI thread after a while.
func (r *Runner) After(wait time.Duration, call func()) {
	time.AfterFunc(wait, func() { r.post(call) })
}

// WhenFree calls back, at once if it can, when no work is under way and no dialog or menu is open.
func (r *Runner) WhenFree(call func()) {
	const lookAgain = 200 * time.Millisecond // Fyne does not tell when an overlay closes.
	if r.Busy() || r.canvas.Overlays().Top() != nil {
		r.After(lookAgain, func() { r.WhenFree(call) })
	} else {
		call()
	}
}
