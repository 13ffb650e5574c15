package link

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"hebt/engine"
	"hebt/link/wire"
)

// treesLoad is what a waiting trees notice counts as. Its size is not known until it is encoded.
const treesLoad = maxOtherLoad / 64

// trees is the bundle as the clients know it.
type trees struct {
	program *engine.Program
	// own is the last program that the game loaded itself. Its code was written for those parameters.
	own      *engine.Program
	revision int64
	// line and tables are worked out once, by the first to need them.
	line   func() []byte
	tables func() []*engine.Table
}

// noticeSwap tells the clients if the game has swapped its bundle.
func (s *Server) noticeSwap() {
	if p := s.world.Program(); p != s.trees.program {
		s.trees.own = p
		s.adopt(p)
	}
}

func (s *Server) adopt(p *engine.Program) {
	revision := s.trees.revision + 1
	s.trees.program, s.trees.revision = p, revision
	s.trees.line = sync.OnceValue(func() []byte { return treesLine(p, revision) })
	s.trees.tables = sync.OnceValue(p.Tables)
	for _, c := range s.clients {
		s.tellTrees(c)
	}
}

func treesLine(p *engine.Program, revision int64) []byte {
	line, err := json.Marshal(struct {
		Type     string         `json:"type"`
		Revision int64          `json:"revision"`
		Bundle   *engine.Bundle `json:"bundle"`
	}{wire.Trees, revision, p.Bundle()})
	if err != nil {
		panic(err) // A loaded bundle holds nothing that JSON lacks.
	}
	return append(line, '\n')
}

func (s *Server) tellTrees(c *client) {
	c.sendFrames()
	c.sendParcel(parcel{text: s.trees.line, load: treesLoad})
}

func (s *Server) library() *wire.Notice {
	actions, conditions := s.world.Bindings().Names()
	own, running := s.trees.own, s.trees.program
	return &wire.Notice{
		Type: wire.Library, Files: s.options.Libraries,
		Actions:    describe(actions, append(running.Actions(), own.Actions()...)),
		Conditions: describe(conditions, append(running.Conditions(), own.Conditions()...)),
	}
}

// describe gives each name the parameters of the last signature that has it.
func describe(names []string, known []engine.Signature) []engine.Signature {
	params := paramsByName(known)
	signatures := make([]engine.Signature, len(names))
	for i, name := range names {
		signatures[i] = engine.Signature{Name: name, Params: params[name]}
	}
	return signatures
}

func paramsByName(signatures []engine.Signature) map[string][]engine.Param {
	params := map[string][]engine.Param{}
	for _, s := range signatures {
		params[s.Name] = s.Params
	}
	return params
}

func (s *Server) load(r *request) error {
	if r.Revision != s.trees.revision {
		return fmt.Errorf("the game's trees have changed meanwhile, and are at revision %d, not %d; send yours again", s.trees.revision, r.Revision)
	}
	if r.fault != nil {
		return r.fault
	}
	agents := make([][]*engine.Agent, len(r.Stacks))
	for i, stack := range r.Stacks {
		var err error
		if agents[i], err = s.findAgents(stack.Agents); err != nil {
			return err
		}
		if err := r.program.CheckStack(stack.Stack...); err != nil {
			return err
		}
	}
	if err := s.swapIn(r.program); err != nil {
		return err
	}
	var faults []error
	for i, stack := range r.Stacks {
		for _, a := range agents[i] {
			faults = append(faults, setStack(a, stack.Stack))
		}
	}
	return errors.Join(faults...)
}

// swapIn has the world run a client's program with the game's bindings, or changes nothing.
func (s *Server) swapIn(p *engine.Program) error {
	if err := errors.Join(
		checkParams(wire.Action, p.Actions(), s.trees.own.Actions()),
		checkParams(wire.Condition, p.Conditions(), s.trees.own.Conditions()),
	); err != nil {
		return err
	}
	if err := s.world.Swap(p, s.world.Bindings()); err != nil {
		return err
	}
	if s.world.Program() == p { // A halted action may have swapped in yet another.
		s.adopt(p)
	}
	s.noticeSwap()
	return nil
}

func checkParams(kind string, offered, own []engine.Signature) error {
	fits := func(p, known engine.Param) bool {
		isNew := func(value string) bool { return !slices.Contains(known.Values, value) }
		return p.Name == known.Name && p.Type == known.Type && !slices.ContainsFunc(p.Values, isNew)
	}
	params := paramsByName(own)
	for _, s := range offered {
		if known, ok := params[s.Name]; ok && !slices.EqualFunc(s.Params, known, fits) {
			return fmt.Errorf("the %s %s has other parameters or values than the game was built with; use the game's node library, or build the game again", kind, s.Name)
		}
	}
	return nil
}
