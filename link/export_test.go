package link

import (
	"net"

	"hebt/engine"
)

// ListenWith is Listen with another way to get a socket.
func ListenWith(world *engine.World, options Options, bind func(network, address string) (net.Listener, error)) (*Server, error) {
	return listen(world, options, bind)
}

// PanicForFirstClient has the next Poll meet a fault.
func (s *Server) PanicForFirstClient() { s.clients[0].post(func() { panic("on purpose") }) }

// Flush hands the first client's frames to its writer, and reports whether all have been written.
func (s *Server) Flush() bool {
	if len(s.clients) == 0 {
		return true
	}
	s.clients[0].sendFrames()
	return s.clients[0].frameLoad.Load() == 0
}

// Clients counts those that have said hello.
func (s *Server) Clients() int { return len(s.clients) }
