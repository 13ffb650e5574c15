// Package link lets the HeBT editor, or a script, watch and change the agents of a running game.
//
//	server, err := link.Listen(world, link.Options{Name: "My game"})
//	defer server.Close()
//	for running {
//		if server.Poll() {
//			world.Tick(dt)
//		}
//	}
//
// The world is touched only within Poll, Close and its own ticks, and none of them waits for a client.
package link

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"slices"
	"time"

	"hebt/engine"
	"hebt/link/wire"
)

// Options say where a game listens, and what it tells its clients.
type Options struct {
	// Name is the game's, for the editor to show.
	Name string
	// Address is a host and a port. "" is 127.0.0.1:16777, and port 0 picks a free one.
	Address string
	// Token, unless empty, is asked of every client. Any address but loopback needs one.
	Token string
	// Libraries maps names such as guard.nodes.yaml to the text of the game's node libraries.
	Libraries map[string]string
}

// Server is the game's end of the link. It belongs to the goroutine that ticks its world, which can
// have one at a time. A nil Server does nothing, so a game without a link needs no other loop.
type Server struct {
	door    *door
	options Options

	// The rest is for the game's thread alone.
	world   *engine.World
	closed  bool
	clients []*client
	trees   trees
	roster  roster
	taps    map[*engine.Agent]*tap
	hints   map[agentHint]*givenHint
	hold    hold
}

// client is a connection that has said hello, as the game's thread knows it.
type client struct {
	*connection

	told      map[int]toldAgent
	untold    map[int]struct{} // ids that may differ from told
	rosterDue time.Time

	feed        feed
	forced      map[string]int // how many agents each call is forced for
	breakpoints breakpoints
	holds       bool
	hit         *wire.Hit // not sent yet
}

// Listen starts the link of a world. Nothing is carried out until [Server.Poll] is called.
func Listen(world *engine.World, options Options) (*Server, error) {
	return listen(world, options, net.Listen)
}

func listen(world *engine.World, options Options, bind func(network, address string) (net.Listener, error)) (*Server, error) {
	if world == nil {
		return nil, errors.New("the link has no world; make one first")
	}
	address, err := permittedAddress(options)
	if err != nil {
		return nil, err
	}
	listener, err := bind("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("the link cannot listen: %w; if another game has that port, close it or choose another", err)
	}
	options.Libraries = maps.Clone(options.Libraries)
	s := &Server{
		door: newDoor(listener), options: options, world: world,
		taps: map[*engine.Agent]*tap{}, hints: map[agentHint]*givenHint{},
	}
	s.adopt(world.Program())
	s.trees.own = world.Program()
	go s.door.admit(s.converse)
	return s, nil
}

// permittedAddress looks no name up, since a name may come to mean any address.
func permittedAddress(options Options) (string, error) {
	if options.Address == "" {
		return fmt.Sprintf("127.0.0.1:%d", wire.Port), nil
	}
	host, port, err := net.SplitHostPort(options.Address)
	switch {
	case err != nil:
		return "", fmt.Errorf("the link cannot listen on %q; give a host and a port, such as 127.0.0.1:%d", options.Address, wire.Port)
	case host == "localhost":
		return net.JoinHostPort("127.0.0.1", port), nil
	case options.Token == "" && !net.ParseIP(host).IsLoopback():
		return "", fmt.Errorf("other machines could reach the link on %q; give it a token, or listen on 127.0.0.1", options.Address)
	}
	return options.Address, nil
}

// Addr returns the host and the port that the link listens on, or "" for a nil Server.
func (s *Server) Addr() string {
	if s == nil {
		return ""
	}
	return s.door.listener.Addr().String()
}

// Poll carries out the clients' requests and sends what is due. Call it before each tick, and go
// on calling it while it reports false: the agents are then held, and the world must not be ticked.
func (s *Server) Poll() bool {
	if s == nil || s.closed {
		return true
	}
	if len(s.clients) == 0 && len(s.door.tasks) == 0 {
		s.noticeSwap()
		return true
	}
	s.poll()
	return !s.held() || s.hold.steps > 0
}

func (s *Server) poll() {
	defer s.survive()
	s.noticeSwap()
	s.finishTick()
	// What arrives meanwhile waits for the next call, so that no client can keep the game here.
	began := time.Now()
	for left := len(s.door.tasks); left > 0 && !s.closed; left-- {
		s.carryOut(<-s.door.tasks)
		if time.Since(began) > longestPoll {
			break
		}
	}
	for _, c := range s.clients {
		if !began.Before(c.rosterDue) && !c.behind() {
			c.rosterDue = began.Add(rosterPeriod)
			s.tellAgents(c)
		}
		c.sendFramesIfDue(began)
	}
}

// longestPoll is the time after which Poll starts no further request.
const longestPoll = 4 * time.Millisecond

func (s *Server) carryOut(t task) {
	defer t.from.survive()
	t.do()
}

// survive is deferred where the game calls the link. A fault there costs the clients their connections.
func (s *Server) survive() {
	if fault := recover(); fault != nil {
		for _, c := range s.clients {
			c.end(faultReason(fault))
			c.holds = false
		}
	}
}

// Close ends every connection, undoes what the clients forced, and frees the port.
// It gives the last messages a quarter of a second to leave.
func (s *Server) Close() error {
	if s == nil || s.closed {
		return nil
	}
	s.closed = true
	for _, c := range slices.Clone(s.clients) {
		s.carryOut(task{c.connection, func() {
			c.sendFrames()
			c.end(closedReason)
			s.dismiss(c)
		}})
	}
	return s.door.shut()
}

// welcome tells a new client all that there is.
func (s *Server) welcome(c *client) {
	if len(s.clients) == 0 {
		s.roster.open(s.world)
	}
	s.clients = append(s.clients, c)
	c.told, c.untold, c.forced = map[int]toldAgent{}, map[int]struct{}{}, map[string]int{}
	for id := range s.roster.agents {
		c.untold[id] = struct{}{}
	}
	c.send(&wire.Notice{Type: wire.Hello, Protocol: wire.Protocol, Name: s.options.Name, Runtime: "go"})
	c.send(s.library())
	s.tellTrees(c)
	s.tellState(c)
}

// dismiss undoes all of a client's that must not outlast it.
func (s *Server) dismiss(c *client) {
	if !slices.Contains(s.clients, c) {
		return
	}
	s.clients = slices.DeleteFunc(s.clients, func(other *client) bool { return other == c })
	for _, t := range s.taps {
		t.release(c)
		s.install(t)
	}
	s.takeHintsBack(c)
	if c.holds && !s.held() {
		s.resume()
	}
	if len(s.clients) == 0 {
		s.roster.close(s.world)
	}
}
