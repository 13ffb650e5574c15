// Package live follows a running game through the link: what it runs, what its agents do, and what
// the designer asks of it. The editor and the commands both use it.
package live

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"hebt/link/client"
	"hebt/link/wire"
	"hebt/preview/history"
)

// The waits between tries double from the first to the longest.
const (
	firstWait   = 100 * time.Millisecond
	longestWait = time.Second
)

// Options say where the game is, and who is to hear of it.
type Options struct {
	// Address is HOST, HOST:PORT or PORT. Empty means this machine's usual port.
	Address, Token string
	// OnChange is called off the caller's goroutine when Game or History has changed, and before each ping. It is not
	// called again, and the game gets no sign of life, until it has returned; so an editor that freezes in it is dropped.
	OnChange func()
}

// Session is a client's standing with one address. It is safe for concurrent use.
type Session struct {
	options Options
	life    context.Context
	end     context.CancelFunc
	dirty   chan struct{}
	telling sync.Mutex // held during OnChange
	// A load and a watch are each worked out from how things stand, so they take turns.
	loading, watching turn

	mutex       sync.Mutex
	game        Game
	snapshot    *Game       // nil if game has changed since
	link        *connection // nil unless connected
	feed        *feed
	recorders   []*Recorder
	wanted      []history.Agent
	breakpoints []wire.Breakpoint
	wasDown     bool // nothing listened at the address since the last connection
}

func newSession(o Options) (*Session, error) {
	s := &Session{options: o, dirty: make(chan struct{}, 1), loading: make(turn, 1), watching: make(turn, 1)}
	s.life, s.end = context.WithCancel(context.Background())
	address, err := client.Address(o.Address)
	s.options.Address = cmp.Or(address, o.Address)
	s.game.Address = s.options.Address
	go s.announce()
	return s, err
}

// Open connects in the background, and again whenever the game is lost, until Close. After a loss it
// watches the agents of the same names again, with the same breakpoints.
func Open(o Options) *Session {
	s, err := newSession(o)
	if err != nil {
		s.lose(&client.Denial{Message: err.Error()}, Connecting)
		return s
	}
	go func() {
		for wait := firstWait; s.lose(s.connect(func() { wait = firstWait }), Connecting); wait = min(2*wait, longestWait) {
			select {
			case <-time.After(wait):
			case <-s.life.Done():
				return
			}
		}
	}()
	return s
}

// Dial connects once, and returns when the game has told all. It does not reconnect: after a loss it is Closed.
func Dial(ctx context.Context, o Options) (*Session, error) {
	s, err := newSession(o)
	if err == nil {
		outcome := make(chan error, 2)
		go func() {
			err := s.connect(func() { outcome <- nil })
			s.lose(err, Closed)
			s.end()
			outcome <- err
		}()
		select {
		case err = <-outcome:
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close ends the session. The game then undoes what was forced.
func (s *Session) Close() {
	s.mutex.Lock()
	if s.link != nil {
		s.link.conn.Close()
	}
	s.disconnect(Closed)
	s.mutex.Unlock()
	s.end()
}

// lose notes why there is no connection, and reports whether to try again.
func (s *Session) lose(why error, then Phase) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.game.Phase == Closed {
		return false
	}
	denial, denied := errors.AsType[*client.Denial](why)
	if denied {
		then, s.game.NeedsToken = Refused, denial.NeedsToken
	}
	s.wasDown = s.wasDown || errors.Is(why, client.ErrNoGame)
	if s.game.Phase != then || s.game.Trouble != why.Error() {
		s.game.Trouble = why.Error()
		s.disconnect(then)
	}
	return !denied
}

func (s *Session) disconnect(phase Phase) {
	g := &s.game
	s.link, g.Phase = nil, phase
	g.Agents, g.Paused, g.Hit, g.Watched, g.Forced = nil, false, nil, nil, nil
	if s.feed != nil {
		s.feed.watch(nil)
	}
	s.changed()
}

// Game returns the game as it is now known. A snapshot never changes, and what has not changed keeps its pointers.
func (s *Session) Game() *Game {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.current()
}

func (s *Session) current() *Game {
	if c := s.link; c != nil && c.unlisted {
		c.unlisted = false
		s.game.Agents = slices.SortedFunc(maps.Values(c.agents), func(a, b wire.Agent) int { return cmp.Compare(a.ID, b.ID) })
	}
	if s.snapshot == nil {
		s.snapshot = new(s.game)
	}
	return s.snapshot
}

// History returns the frames of the watched agents, or nil before the first watch. Its tables grow as trees
// are loaded, and name a variant by the tree that it is of. A game that has started anew gets a new history.
func (s *Session) History() *history.History {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.feed == nil {
		return nil
	}
	return s.feed.history
}

// changed is called with the mutex held.
func (s *Session) changed() {
	s.snapshot = nil
	nudge(s.dirty)
}

func nudge(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

func (s *Session) announce() {
	for s.life.Err() == nil {
		select {
		case <-s.dirty:
			s.tell()
		case <-s.life.Done():
		}
	}
	if len(s.dirty) > 0 {
		s.tell()
	}
}

func (s *Session) tell() {
	s.telling.Lock()
	defer s.telling.Unlock()
	if s.options.OnChange != nil {
		s.options.OnChange()
	}
}

// turn is a lock whose wait can be cancelled.
type turn chan struct{}

func (t turn) take(ctx context.Context, work func() error) error {
	select {
	case t <- struct{}{}:
		defer func() { <-t }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}
