// Package client is the client's end of one connection to a game. docs/link-protocol.md specifies it.
//
// For tools.
package client

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"time"

	"hebt/link/wire"
)

// Patience is how long a client waits for a game that says nothing.
const Patience = 15 * time.Second

const longestHello = 64 << 10

// Options say where the game is, and who calls.
type Options struct {
	// Address is HOST:PORT, as [Address] returns it.
	Address, Token, Name string
}

// Denial says that a game will not have this client, and that asking again would not help.
type Denial struct {
	Message    string
	NeedsToken bool
}

// Error gives the cause and the remedy.
func (d *Denial) Error() string { return d.Message }

// ErrNoGame is wrapped by Dial's error when nothing listens at the address.
var ErrNoGame = errors.New("no game answers")

// Dial connects and shakes hands. The caller then calls Listen. An error names the cause and the remedy.
func Dial(ctx context.Context, o Options) (*Conn, error) {
	hello, err := encode(wire.Request{Type: wire.Hello, Protocol: wire.Protocol, Name: o.Name, Token: o.Token})
	if err != nil || len(hello) > wire.MaxHelloLine {
		return nil, &Denial{"the token is too long: give the one that the game was started with", true}
	}
	socket, err := (&net.Dialer{Timeout: Patience}).DialContext(ctx, "tcp", o.Address)
	if ctx.Err() != nil && err != nil {
		return nil, ctx.Err()
	} else if _, unknown := errors.AsType[*net.DNSError](err); unknown {
		return nil, fmt.Errorf("cannot find the machine of %s: check its name", o.Address)
	} else if err != nil {
		return nil, fmt.Errorf("%w at %s: start the game with its link on, or check the address", ErrNoGame, o.Address)
	}
	c := &Conn{
		address: o.Address, socket: socket, in: bufio.NewReaderSize(socket, 64<<10), start: time.Now(),
		out: make(chan []byte), done: make(chan struct{}), waiting: map[int64]waiter{},
	}
	defer context.AfterFunc(ctx, c.Close)()
	if err := c.greet(hello, o.Token); err != nil {
		c.Close()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, err
	}
	return c, nil
}

func (c *Conn) greet(hello []byte, token string) error {
	// A socket that fails these also fails the read, and a game that turns a client away may have said why.
	_ = c.socket.SetDeadline(time.Now().Add(Patience))
	_, _ = c.socket.Write(hello)
	n, err := c.next(longestHello)
	_, nonsense := errors.AsType[Nonsense](err)
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return fmt.Errorf("the game at %s does not answer: let it run, and check that it polls its link in every frame", c.address)
	case nonsense || err == nil && n.Type != wire.Hello && n.Type != wire.Bye:
		return fmt.Errorf("what answers at %s is not a game's link: check the address and the port", c.address)
	case err != nil:
		return c.explain(err)
	case n.Type == wire.Bye:
		return c.turnedAway(n.Reason, token)
	case n.Protocol < 1 || n.Protocol > wire.Protocol:
		return &Denial{Message: fmt.Sprintf("the game at %s speaks version %d of the link, and this program version %d: update the older one", c.address, n.Protocol, wire.Protocol)}
	}
	c.Name, c.Runtime = fmt.Sprintf("%.100s", n.Name), fmt.Sprintf("%.100s", n.Runtime)
	return c.socket.SetDeadline(time.Time{})
}

func (c *Conn) turnedAway(reason, token string) error {
	switch lower := strings.ToLower(reason); {
	case strings.Contains(lower, "token") && token == "":
		return &Denial{fmt.Sprintf("the game at %s asks for a token: give the one that it was started with", c.address), true}
	case strings.Contains(lower, "token"):
		return &Denial{fmt.Sprintf("the game at %s does not take this token: give the one that it was started with", c.address), true}
	case strings.Contains(lower, "protocol"):
		return &Denial{Message: fmt.Sprintf("the game at %s refuses this version of the link (%.300s): update the older program", c.address, reason)}
	}
	return fmt.Errorf("the game at %s turned this client away (%.300s): close another client, or try again", c.address, reason)
}

// explain words why a connection has ended.
func (c *Conn) explain(err error) error {
	_, broken := errors.AsType[*net.OpError](err)
	if _, nonsense := errors.AsType[Nonsense](err); nonsense {
		return fmt.Errorf("the game at %s sent something that makes no sense (%w): update its runtime, or tell its programmer", c.address, err)
	} else if broken || errors.Is(err, io.EOF) {
		return fmt.Errorf("the connection to the game at %s was lost: check that the game still runs", c.address)
	}
	return err
}
