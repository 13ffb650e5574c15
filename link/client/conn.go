package client

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"hebt/link/wire"
)

const pingEvery = time.Second

// Conn is one connection to a game. It is safe for concurrent use.
type Conn struct {
	// Name and Runtime are the game's.
	Name, Runtime string

	address string
	socket  net.Conn
	in      *bufio.Reader
	out     chan []byte
	start   time.Time
	heard   atomic.Int64 // the time from start to the game's last word
	lastID  atomic.Int64

	ending sync.Once
	done   chan struct{}
	ended  error

	mutex   sync.Mutex
	waiting map[int64]waiter
}

type waiter struct {
	reply    chan error
	accepted func()
}

// Refusal is a game's reason for not carrying out a request.
type Refusal string

// Error returns the reason.
func (r Refusal) Error() string { return string(r) }

// Listen passes the game's notices to handle until the connection ends, and returns why it did. An error of
// handle ends it too. Before each ping it calls beat, on another goroutine: while that blocks, no ping is sent.
func (c *Conn) Listen(handle func(*wire.Notice) error, beat func()) error {
	go c.write()
	go c.ping(beat)
	for {
		n, err := c.next(wire.MaxNoticeLine)
		switch {
		case err != nil:
		case n.Type == wire.Reply:
			c.replied(n)
		case n.Type == wire.Bye:
			err = fmt.Errorf("the game at %s ended the connection: %.300s", c.address, n.Reason)
		default:
			err = handle(n)
		}
		if err != nil {
			c.End(c.explain(err))
			return c.ended
		}
	}
}

// Close ends the connection.
func (c *Conn) Close() { c.End(fmt.Errorf("the connection to the game at %s is closed", c.address)) }

// End closes the connection with the error that Listen and waiting requests return, unless it has ended.
func (c *Conn) End(why error) {
	c.ending.Do(func() {
		c.ended = why
		close(c.done)
		_ = c.socket.Close() // Nothing more is wanted of it.
	})
}

func (c *Conn) hear() { c.heard.Store(int64(time.Since(c.start))) }

// Silence returns how long the game has said nothing. One that polls its link answers a ping every second.
func (c *Conn) Silence() time.Duration { return time.Since(c.start) - time.Duration(c.heard.Load()) }

func encode(r wire.Request) ([]byte, error) {
	line, err := json.Marshal(r)
	return append(line, '\n'), err
}

// write leaves a failure for the reader to find, which may still have the game's reason to read.
func (c *Conn) write() {
	for {
		select {
		case line := <-c.out:
			_, _ = c.socket.Write(line)
		case <-c.done:
			return
		}
	}
}

func (c *Conn) ping(beat func()) {
	ticker := time.NewTicker(pingEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
		case <-c.done:
			return
		}
		beat()
		select {
		case c.out <- fmt.Appendf(nil, `{"type":%q,"id":%d}`+"\n", wire.Ping, c.lastID.Add(1)):
		default: // Something else is being written, which is as good a sign of life.
		}
	}
}

// Ask sends a request and waits for its reply. If the game carries it out, accepted, unless nil, is called on
// Listen's goroutine in its place among the notices, even if the caller has stopped waiting.
func (c *Conn) Ask(ctx context.Context, r wire.Request, accepted func()) error {
	r.ID = c.lastID.Add(1)
	line, err := encode(r)
	if err != nil {
		return err
	} else if len(line) > wire.MaxRequestLine {
		return fmt.Errorf("that is more than the %d MB that a game takes at once: send less", wire.MaxRequestLine>>20)
	} else if ctx.Err() != nil {
		return ctx.Err()
	}
	w := waiter{make(chan error, 1), accepted}
	c.mutex.Lock()
	c.waiting[r.ID] = w
	c.mutex.Unlock()
	out, late := c.out, time.NewTimer(Patience)
	defer late.Stop()
	for err == nil {
		select {
		case out <- line:
			out = nil
		case err := <-w.reply:
			return err
		case <-ctx.Done():
			err = ctx.Err()
		case <-late.C:
			err = fmt.Errorf("the game at %s does not answer: let it run, and it may still do what was asked", c.address)
		case <-c.done:
			if len(w.reply) > 0 {
				return <-w.reply
			}
			err = c.ended
		}
	}
	if out != nil {
		c.take(r.ID)
	}
	return err
}

func (c *Conn) take(id int64) (waiter, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	w, found := c.waiting[id]
	delete(c.waiting, id)
	return w, found
}

func (c *Conn) replied(n *wire.Notice) {
	w, found := c.take(n.ID)
	switch {
	case !found:
	case n.Error != "":
		w.reply <- Refusal(fmt.Sprintf("%.2000s", n.Error))
	default:
		if w.accepted != nil {
			w.accepted()
		}
		w.reply <- nil
	}
}
