package live

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"hebt/engine"
	"hebt/link/wire"
	"hebt/model"
	"hebt/preview/history"
	"hebt/preview/recording"
)

// Recorder keeps every watched frame from its start, however long it runs. It covers one run of the game:
// if that starts anew, it takes no more.
type Recorder struct {
	session     *Session
	path, title string
	like        *model.Project
	spool       *recording.Spool
	stopping    sync.Mutex

	// The session's mutex guards these.
	history     *history.History
	game        Game // at the latest frame
	frames      int64
	first, last int64
	limit       int64
	full        bool
}

// Record starts a recording that Stop will write to a file. The project, which may be nil, gives the trees their layout.
func (s *Session) Record(path, title string, p *model.Project) (*Recorder, error) {
	spool, err := recording.NewSpool(path, p)
	if err != nil {
		return nil, err
	}
	r := &Recorder{session: s, path: path, title: title, like: p, spool: spool}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.recorders = append(s.recorders, r)
	return r, nil
}

func (r *Recorder) add(h *history.History, f *engine.Frame) {
	if r.frames == 0 {
		r.history, r.first = h, f.Tick
	}
	if h != r.history || r.limit > 0 && f.Tick-r.first >= r.limit {
		r.full = true
		return
	}
	_ = r.spool.Add(f) // The error stays, for Stop to return.
	r.game, r.frames, r.first, r.last = r.session.game, r.frames+1, min(r.first, f.Tick), max(r.last, f.Tick)
}

// Limit has it take no more than that many ticks, from its first frame.
func (r *Recorder) Limit(ticks int64) {
	r.session.mutex.Lock()
	defer r.session.mutex.Unlock()
	r.limit = ticks
}

// Full reports whether it takes no more frames, as the game has passed its limit or has started anew.
func (r *Recorder) Full() bool {
	r.session.mutex.Lock()
	defer r.session.mutex.Unlock()
	return r.full || r.frames > 0 && r.session.feed.history != r.history
}

// Frames returns how many it has so far.
func (r *Recorder) Frames() int64 {
	r.session.mutex.Lock()
	defer r.session.mutex.Unlock()
	return r.frames
}

// Stop writes the file, whole or not at all, also if the game has been lost. After a failure it may be called again.
func (r *Recorder) Stop(ctx context.Context) error {
	r.stopping.Lock()
	defer r.stopping.Unlock()
	s := r.session
	s.flush(ctx)
	s.mutex.Lock()
	s.recorders = slices.DeleteFunc(s.recorders, func(other *Recorder) bool { return other == r })
	s.mutex.Unlock()
	if r.frames == 0 {
		r.spool.Discard()
		return fmt.Errorf("%s was not written, as no frame came: watch an agent that runs, in a game that is not paused", r.path)
	}
	return r.spool.Save(recording.Run{
		Title: r.title, Tables: r.history.Tables(), Project: r.game.Project(r.like), Gaps: recording.GapsOf(r.history, r.first, r.last),
	})
}

// flush fetches the frames that wait in the game, which come before any reply. It does not wait long for them.
func (s *Session) flush(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, silentAfter)
	defer cancel()
	_ = s.ask(ctx, wire.Request{Type: wire.Ping}, nil) // What has come is worth keeping anyway.
}
