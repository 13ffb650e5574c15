package link

import (
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"hebt/link/wire"
)

const (
	// maxTasks bounds the requests that wait for Poll. Past it, readers wait and TCP holds the clients back.
	maxTasks = 256
	// maxSockets counts those that are being told goodbye too.
	maxSockets   = 8 * wire.MaxClients
	closingTime  = 250 * time.Millisecond
	closedReason = "the game has closed the link"
)

// task is work for the game's thread. A panic in it ends the connection that it came from.
type task struct {
	from *connection
	do   func()
}

// door accepts connections, and is all that their goroutines share with the game's thread.
type door struct {
	listener net.Listener
	tasks    chan task
	closing  chan struct{}

	mutex sync.Mutex
	// open has true for the connections that count as clients.
	open map[*connection]bool
}

func newDoor(listener net.Listener) *door {
	return &door{listener: listener, tasks: make(chan task, maxTasks), closing: make(chan struct{}), open: map[*connection]bool{}}
}

// admit runs converse for each connection, on the goroutine that reads it, until the door is shut.
func (d *door) admit(converse func(*connection)) {
	for {
		socket, err := d.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // Such as a lack of file descriptors, which may pass.
			time.Sleep(100 * time.Millisecond)
			continue
		}
		if c := newConnection(d, socket); d.enter(c) {
			go c.write()
			go d.serve(c, converse)
		} else {
			_ = socket.Close() // Nothing was written.
		}
	}
}

func (d *door) enter(c *connection) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.open == nil || len(d.open) >= maxSockets {
		return false
	}
	clients := 0
	for _, counts := range d.open {
		if counts {
			clients++
		}
	}
	if d.open[c] = clients < wire.MaxClients; !d.open[c] {
		c.end(fmt.Sprintf("the game has %d clients already; close one of them", wire.MaxClients))
	}
	return true
}

func (d *door) serve(c *connection, converse func(*connection)) {
	func() {
		defer c.survive()
		converse(c)
	}()
	d.change(func() { d.open[c] = false })
	c.hangUp()
	d.change(func() { delete(d.open, c) })
}

func (d *door) change(do func()) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.open != nil {
		do()
	}
}

func (d *door) shut() error {
	d.mutex.Lock()
	open := d.open
	d.open = nil
	d.mutex.Unlock()
	err := d.listener.Close()
	for c := range open {
		c.end(closedReason)
	}
	close(d.closing)
	late := time.After(closingTime)
	for c := range open {
		select {
		case <-c.written:
		case <-late:
			return err
		}
	}
	return err
}
