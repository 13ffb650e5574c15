package link

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"

	"hebt/engine"
	"hebt/link/wire"
)

const (
	maxFrameLoad = 4 << 20
	// maxOtherLoad bounds what cannot be let go. A client that lets more pile up is dropped.
	maxOtherLoad = 16 << 20
	// lineLoad is the least that a waiting line counts as.
	lineLoad = 512
)

// parcel is one line that waits to be written. It has a frame, a notice or a text, none of which changes any more.
type parcel struct {
	frame  *engine.Frame
	notice *wire.Notice
	text   func() []byte
	load   int64
}

// send queues a notice, which the writer encodes.
func (c *connection) send(n *wire.Notice) {
	c.sendParcel(parcel{notice: n, load: int64(lineLoad + len(n.Error) + agentLoad*len(n.Changed) + 8*len(n.Gone))})
}

// sendLine queues a raw line, and adds its end.
func (c *connection) sendLine(line string) {
	c.sendParcel(parcel{text: func() []byte { return []byte(line + "\n") }, load: int64(lineLoad + len(line))})
}

func (c *connection) sendParcel(p parcel) {
	if c.otherLoad.Add(p.load)-p.load > maxOtherLoad+c.allowance.Load() {
		c.end("the client does not read what the game sends")
	}
	c.enqueue(p)
}

func (c *connection) enqueue(parcels ...parcel) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !c.ended {
		c.queue = append(c.queue, parcels...)
		c.wakeWriter()
	}
}

// behind reports whether news that can be gathered up should wait.
func (c *connection) behind() bool { return c.otherLoad.Load() > maxOtherLoad/16 }

func (c *connection) wakeWriter() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// write is the writer's goroutine. Once the socket fails it only empties the queue: the
// reader finds out for itself, after the requests that the client had sent.
func (c *connection) write() {
	defer close(c.written)
	defer c.survive()
	output := bufio.NewWriterSize(c.socket, 32<<10)
	var line bytes.Buffer
	var parcels []parcel
	for ended, failed := false, false; !ended; {
		<-c.wake
		c.mutex.Lock()
		parcels, c.queue, ended = c.queue, parcels[:0], c.ended
		c.mutex.Unlock()
		for i, p := range parcels {
			failed = failed || p.writeTo(output, &line) != nil
			if parcels[i] = (parcel{}); p.frame != nil {
				c.frameLoad.Add(-p.load)
			} else {
				c.otherLoad.Add(-p.load)
			}
		}
		failed = output.Flush() != nil || failed
	}
	if socket, ok := c.socket.(interface{ CloseWrite() error }); ok {
		_ = socket.CloseWrite() // Close follows.
	}
}

func (p parcel) writeTo(output io.Writer, line *bytes.Buffer) error {
	if p.frame == nil && p.notice == nil {
		_, err := output.Write(p.text())
		return err
	}
	notice := p.notice
	if p.frame != nil {
		notice = &wire.Notice{Type: wire.Frame, Frame: p.frame}
	}
	line.Reset()
	encoder := json.NewEncoder(line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(notice); err != nil {
		return err
	}
	if f := p.frame; f != nil && line.Len() > wire.MaxFrameLine {
		return parcel{notice: &wire.Notice{Type: wire.Gap, Agent: f.Agent, From: f.Tick, To: f.Tick}}.writeTo(output, line)
	}
	_, err := line.WriteTo(output)
	return err
}
