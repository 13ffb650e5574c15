package link

import (
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"hebt/engine"
	"hebt/link/wire"
)

// request is a client's message, with all the work done that needs no world.
type request struct {
	wire.Request
	// program is that of a load, unless fault says why there is none.
	program *engine.Program
	fault   error
}

// converse is a connection's reader. When it returns, the connection ends.
func (s *Server) converse(c *connection) {
	c.cutOff = time.Now().Add(wire.MaxSilence)
	switch first, ok := c.peek(); {
	case !ok:
	case first != '{' && s.options.Token == "":
		c.cutOff = time.Time{}
		s.converseInText(c)
	case s.shakeHands(c):
		c.cutOff = time.Time{}
		s.converseInJSON(&client{connection: c})
	}
}

func (s *Server) shakeHands(c *connection) bool {
	line, ok := c.readLine(wire.MaxHelloLine)
	if !ok {
		return false
	}
	switch hello, err := parseRequest(line); {
	case err != nil:
		c.end(err.Error())
	case hello.Type != wire.Hello:
		c.end("the first message must be a hello")
	case hello.Protocol < 1:
		c.end(fmt.Sprintf("the hello names no protocol that the game speaks; it speaks %d", wire.Protocol))
	case s.options.Token != "" && subtle.ConstantTimeCompare([]byte(hello.Token), []byte(s.options.Token)) != 1:
		c.end("the token is wrong or missing; give the one that the game listens with")
	default:
		return true
	}
	return false
}

func (s *Server) converseInJSON(c *client) {
	defer c.await(func() { s.dismiss(c) })
	for ok := c.post(func() { s.welcome(c) }); ok; {
		line, whole := c.readLine(wire.MaxRequestLine)
		if !whole {
			return
		}
		r, err := parseRequest(line)
		if err != nil {
			c.post(func() { c.end(err.Error()) }) // after the replies to what came before
			return
		}
		if r.Type == wire.Load {
			r.program, r.fault = engine.Parse(r.Bundle)
			r.Bundle = nil
		}
		switch answer := func() { s.answer(c, r) }; {
		case r.Type == wire.Ping && r.ID <= 0:
		case r.Type == wire.Load || len(line) > wire.MaxHelloLine:
			ok = c.await(answer)
		default:
			ok = c.post(answer)
		}
	}
}

func parseRequest(line []byte) (*request, error) {
	r := &request{}
	if err := json.Unmarshal(line, &r.Request); err != nil {
		return nil, fmt.Errorf("a line is no message of the link: %.200s", err.Error())
	}
	if r.Type == "" {
		return nil, errors.New("a message has no type")
	}
	return r, nil
}
