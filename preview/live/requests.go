package live

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"hebt/engine"
	"hebt/link/wire"
)

// The requests wait for the game's answer. A refusal is an error whose text is the game's reason.

// connection is called with the mutex held.
func (s *Session) connection() (*connection, error) {
	if s.link == nil {
		return nil, errors.New(cmp.Or(s.game.Trouble, "no game is connected: connect to one first"))
	}
	return s.link, nil
}

func (s *Session) ask(ctx context.Context, r wire.Request, accepted func()) error {
	s.mutex.Lock()
	c, err := s.connection()
	s.mutex.Unlock()
	if err != nil {
		return err
	}
	return s.askOf(ctx, c, r, accepted)
}

// askOf calls accepted, unless it is nil, with the mutex held.
func (s *Session) askOf(ctx context.Context, c *connection, r wire.Request, accepted func()) error {
	return c.conn.Ask(ctx, r, func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if s.link == c && accepted != nil {
			accepted()
			s.changed()
		}
	})
}

// Push puts one of the game's own hint trees on stacks.
func (s *Session) Push(ctx context.Context, tree string, agents ...int) error {
	return s.ask(ctx, wire.Request{Type: wire.Push, Tree: tree, Agents: agents}, nil)
}

// Pop takes the top hint tree off stacks.
func (s *Session) Pop(ctx context.Context, agents ...int) error {
	return s.ask(ctx, wire.Request{Type: wire.Pop, Agents: agents}, nil)
}

// Clear takes every hint tree off stacks.
func (s *Session) Clear(ctx context.Context, agents ...int) error {
	return s.ask(ctx, wire.Request{Type: wire.Clear, Agents: agents}, nil)
}

// SetHint gives the debugger's hint. With keep it outlasts the connection.
func (s *Session) SetHint(ctx context.Context, name string, state engine.HintState, keep bool, agents ...int) error {
	return s.ask(ctx, wire.Request{Type: wire.Hint, Name: name, State: state.String(), Keep: keep, Agents: agents}, nil)
}

// Set writes blackboards. The zero Value removes the key.
func (s *Session) Set(ctx context.Context, key string, v engine.Value, agents ...int) error {
	return s.ask(ctx, wire.Request{Type: wire.Set, Key: key, Value: v, Agents: agents}, nil)
}

// Force makes a call give Success or Failure. Idle ends that.
func (s *Session) Force(ctx context.Context, call Call, result engine.Status, agents ...int) error {
	call.Args, agents = slices.Clone(call.Args), slices.Compact(slices.Sorted(slices.Values(agents)))
	r := wire.Request{Type: wire.Force, Kind: call.Kind, Name: call.Name, Args: call.Args, Agents: agents}
	if result != engine.Idle {
		r.Result = result.String()
	}
	return s.ask(ctx, r, func() {
		forced := slices.Clip(without(s.game.Forced, func(f Forced) bool {
			return f.Call.Kind == call.Kind && f.Call.Name == call.Name && slices.Equal(f.Call.Args, call.Args) && slices.Contains(agents, f.Agent)
		}))
		for _, id := range agents {
			if result != engine.Idle && !s.link.lacks(id) {
				forced = append(forced, Forced{id, call, result})
			}
		}
		s.game.Forced = forced
	})
}

// Pause holds the game's agents.
func (s *Session) Pause(ctx context.Context) error {
	return s.ask(ctx, wire.Request{Type: wire.Pause}, nil)
}

// Resume lets them go on.
func (s *Session) Resume(ctx context.Context) error {
	return s.ask(ctx, wire.Request{Type: wire.Resume}, nil)
}

// Step runs one tick, and holds them.
func (s *Session) Step(ctx context.Context) error {
	return s.ask(ctx, wire.Request{Type: wire.Step}, nil)
}
