package link

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"hebt/link/wire"
)

// partingTime is how long a connection that has ended may take over its last lines.
const partingTime = time.Second

// connection is a socket with a goroutine that reads it and one that writes it. The reader
// has readLine, peek, post and await. Any goroutine may call the rest, and none of those waits.
type connection struct {
	door   *door
	socket net.Conn
	input  *bufio.Reader
	// silence is how long the reader waits for a byte; 0 is for ever.
	silence time.Duration
	// cutOff, unless zero, is when it stops waiting however many bytes come.
	cutOff time.Time

	mutex   sync.Mutex
	queue   []parcel
	ended   bool
	plain   bool // the client does not read JSON, and gets no bye
	wake    chan struct{}
	written chan struct{} // closed when the writer is done

	// What waits to be written, in bytes of memory, roughly.
	frameLoad, otherLoad atomic.Int64
	// allowance is added to maxOtherLoad, for a world whose roster alone is large.
	allowance atomic.Int64
}

func newConnection(d *door, socket net.Conn) *connection {
	c := &connection{door: d, socket: socket, silence: wire.MaxSilence, wake: make(chan struct{}, 1), written: make(chan struct{})}
	c.input = bufio.NewReader(patientReader{c})
	return c
}

type patientReader struct{ *connection }

func (r patientReader) Read(p []byte) (int, error) {
	deadline := r.cutOff
	if deadline.IsZero() && r.silence > 0 {
		deadline = time.Now().Add(r.silence)
	}
	r.mutex.Lock() // or this could undo the deadline by which end wakes the reader
	err := net.ErrClosed
	if !r.ended {
		err = r.socket.SetReadDeadline(deadline)
	}
	r.mutex.Unlock()
	if err != nil {
		return 0, err
	}
	return r.socket.Read(p)
}

// peek returns the first byte of the next line that is not empty. Like readLine, it reports false if the connection has ended.
func (c *connection) peek() (byte, bool) {
	for {
		b, err := c.input.ReadByte()
		if err != nil {
			c.readFailed(err)
			return 0, false
		}
		if b != '\n' && b != '\r' && b != ' ' && b != '\t' {
			return b, c.input.UnreadByte() == nil
		}
	}
}

// readLine returns the next whole line that is not empty, without its end. One of more than limit bytes ends the connection.
func (c *connection) readLine(limit int) ([]byte, bool) {
	var line []byte
	for !c.hasEnded() {
		if _, err := c.input.Peek(1); err != nil {
			c.readFailed(err)
			break
		}
		part, _ := c.input.Peek(c.input.Buffered()) // What is buffered can be had.
		part, _, whole := bytes.Cut(part, []byte("\n"))
		line = append(line, part...)
		_, _ = c.input.Discard(len(part))
		text := bytes.TrimSuffix(line, []byte("\r"))
		if len(text) > limit {
			c.end(fmt.Sprintf("a line is too long; the game reads up to %d bytes", limit))
		} else if whole {
			_, _ = c.input.Discard(1)
			if len(bytes.TrimSpace(text)) > 0 {
				return text, true
			}
			line = nil
		}
	}
	return nil, false
}

// readFailed leaves a client that has only finished writing able to read its replies.
func (c *connection) readFailed(err error) {
	if errors.Is(err, os.ErrDeadlineExceeded) {
		c.end("the client has been silent for too long; send a ping every second")
	}
}

// post has the game's thread call do, between ticks and in order. It waits while too many
// tasks do, and reports false if the link has closed.
func (c *connection) post(do func()) bool {
	select {
	case c.door.tasks <- task{c, do}:
		return true
	case <-c.door.closing:
		return false
	}
}

// await is like post, and also waits until do has been called. It is for tasks that hold much memory.
func (c *connection) await(do func()) bool {
	done := make(chan struct{})
	c.post(func() {
		defer close(done)
		do()
	})
	select {
	case <-done:
		return true
	case <-c.door.closing:
		return false
	}
}

// speakPlainly marks a client that does not read JSON.
func (c *connection) speakPlainly() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.plain = true
}

// end stops the reading and takes no more lines. Those that wait are followed by a bye, if there is a reason.
func (c *connection) end(reason string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.ended {
		return
	}
	c.ended = true
	if reason != "" && !c.plain {
		c.queue = append(c.queue, parcel{notice: &wire.Notice{Type: wire.Bye, Reason: reason}})
	}
	// These fail only on a socket that is closed, where nothing waits.
	_ = c.socket.SetReadDeadline(time.Now())
	_ = c.socket.SetWriteDeadline(time.Now().Add(partingTime))
	c.wakeWriter()
}

func (c *connection) hasEnded() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.ended
}

// survive is deferred around all work for one connection.
func (c *connection) survive() {
	if fault := recover(); fault != nil {
		c.end(faultReason(fault))
	}
}

func faultReason(fault any) string { return fmt.Sprintf("the game's link has failed: %v", fault) }

// hangUp reads on for a moment, as closing a socket with unread bytes would destroy the bye on its way.
// The client has been told all that it can be, so errors change nothing.
func (c *connection) hangUp() {
	c.end("")
	<-c.written
	_ = c.socket.SetReadDeadline(time.Now().Add(partingTime))
	_, _ = io.Copy(io.Discard, c.socket)
	_ = c.socket.Close()
}
