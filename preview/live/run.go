package live

import (
	"context"
	"encoding/json"
	"errors"

	"hebt/link/client"
	"hebt/link/wire"
	"hebt/model"
)

// Sent tells what a Run did.
type Sent struct {
	// Changed are the agents that ran the tree and now run the new one. Pushed are those that got it on top,
	// or in place of their stack.
	Changed, Pushed []int
}

// Run sends a tree of the project with its subtrees. Given no agents, it is for all that run it, and if none does, a
// hint tree is pushed on all Takers. Given agents, it is for those alone: others keep the tree that they have.
// An agent that does not run it gets a hint tree on top, and a base tree in place of its stack.
func (s *Session) Run(ctx context.Context, p *model.Project, tree string, agents ...int) (Sent, error) {
	return s.send(ctx, p, tree, func(d *draft) error {
		if len(agents) > 0 {
			return d.forSome(agents)
		}
		return d.forAll()
	})
}

// Update sends a tree for those that run it, and changes no stack. It does nothing if the game lacks it or has the same.
func (s *Session) Update(ctx context.Context, p *model.Project, tree string) (Sent, error) {
	if g := s.Game(); g.Bundle != nil && !forestOf(g.Bundle).has(tree) {
		return Sent{}, nil
	}
	return s.send(ctx, p, tree, (*draft).inPlace)
}

func (s *Session) send(ctx context.Context, p *model.Project, tree string, plan func(*draft) error) (Sent, error) {
	if p == nil {
		return Sent{}, errors.New("there is no project to send a tree from: open one")
	}
	var kept []*model.Tree
	if t := p.Tree(tree); t != nil {
		kept = p.WithSubtrees(t)
	}
	compiled, err := compileApart(p, tree, kept...)
	if err != nil {
		return Sent{}, err
	}
	var sent Sent
	err = s.loading.take(ctx, func() error {
		sent, err = s.load(ctx, func(d *draft) error {
			if err := d.bring(compiled, tree); err != nil {
				return err
			}
			return plan(d)
		})
		if err == nil {
			// A load must suit the stacks as they were, so the variants that it left unused go in a second.
			// If that fails they only wait for the next.
			_, _ = s.load(ctx, func(*draft) error { return nil })
		}
		return err
	})
	return sent, err
}

// load has the game run a changed bundle. It plans once more if the game's trees changed meanwhile.
func (s *Session) load(ctx context.Context, plan func(*draft) error) (Sent, error) {
	for retried := false; ; retried = true {
		s.mutex.Lock()
		c, err := s.connection()
		g := s.current()
		s.mutex.Unlock()
		if err != nil {
			return Sent{}, err
		}
		d := newDraft(g)
		if err := plan(d); err != nil {
			return Sent{}, err
		}
		bundle, changed := d.finish()
		if !changed {
			return d.sent, nil
		}
		data, err := json.Marshal(bundle)
		if err == nil {
			err = c.conn.Ask(ctx, wire.Request{Type: wire.Load, Revision: g.revision, Bundle: data, Stacks: d.stacks}, nil)
		}
		if err == nil {
			return d.sent, nil
		}
		if _, refused := errors.AsType[client.Refusal](err); !refused || retried || s.Game().revision == g.revision {
			return Sent{}, err
		}
	}
}
