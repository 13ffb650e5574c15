package link

import (
	"fmt"
	"slices"
	"strings"

	"hebt/engine"
	"hebt/link/internal/script"
)

// classicMark starts the name of every tree that came by the classic messages.
const classicMark = "classic: "

func classicName(a *engine.Agent, place string) string {
	return fmt.Sprintf("%sagent %d, %s", classicMark, a.ID(), place)
}

// emptyName is that of the tree that stands for an empty stack, which the engine does not have.
func emptyName(a *engine.Agent) string { return classicName(a, "nothing") }

func (s *Server) clearBehaviours(a *engine.Agent) error {
	idle := &engine.Node{ID: "idle", Type: "forever", Children: []*engine.Node{{ID: "nothing", Type: "succeed"}}}
	return s.setBase(a, &script.Script{Tree: engine.Tree{Name: emptyName(a), Root: idle}})
}

func (s *Server) setTree(a *engine.Agent, calls string) error {
	library := s.library()
	read := func(place string) (*script.Script, error) {
		return script.Read(classicName(a, place), calls, described(library.Actions, s.trees.own.Actions()), described(library.Conditions, s.trees.own.Conditions()))
	}
	sent, err := read("base")
	if err != nil {
		return err
	}
	if len(sent.Sends) == 0 {
		return s.setBase(a, sent)
	}
	below, err := s.exposer(a, sent.Sends)
	if err != nil {
		return err
	}
	// Its name says what it is over, so one that was sent over the same level is replaced.
	if sent, err = read("over " + below); err != nil {
		return err
	}
	sent.Tree.Over = []string{below}
	stack := a.Stack()
	if !slices.Contains(stack, sent.Tree.Name) {
		stack = append(stack, sent.Tree.Name)
	}
	return s.runScript(a, sent, stack)
}

// described leaves out what is bound and has parameters that no bundle has told of.
func described(bound, own []engine.Signature) []engine.Signature {
	known := paramsByName(own)
	return slices.DeleteFunc(slices.Clone(bound), func(s engine.Signature) bool {
		_, isKnown := known[s.Name]
		return !isKnown && len(s.Params) == 0
	})
}

// exposer returns the highest level that exposes all the hints.
func (s *Server) exposer(a *engine.Agent, hints []string) (string, error) {
	p := s.world.Program()
	for _, level := range slices.Backward(a.Stack()) {
		exposed := p.Table(level).Hints
		if !slices.ContainsFunc(hints, func(hint string) bool { return !slices.Contains(exposed, hint) }) {
			return p.Original(level), nil
		}
	}
	return "", fmt.Errorf("no tree of agent %q exposes %s; send the tree below first", a.Name(), strings.Join(hints, " and "))
}

// setBase makes the tree a variant of the base that it replaces, so that the game can still push its own hint trees.
func (s *Server) setBase(a *engine.Agent, sent *script.Script) error {
	sent.Tree.VariantOf = s.world.Program().Original(a.Stack()[0])
	return s.runScript(a, sent, []string{sent.Tree.Name})
}

// runScript adds a tree to the game's bundle, and gives the agent a stack that has it.
func (s *Server) runScript(a *engine.Agent, sent *script.Script, stack []string) error {
	inUse := map[string]bool{}
	for _, other := range s.world.Agents() {
		for _, level := range other.Stack() {
			inUse[level] = true
		}
	}
	b := s.world.Program().Bundle()
	b.Trees = slices.DeleteFunc(b.Trees, func(t engine.Tree) bool {
		level := script.Owner(t.Name)
		return strings.HasPrefix(t.Name, classicMark) && (level == sent.Tree.Name || !inUse[level])
	})
	b.Trees = append(append(b.Trees, sent.Tree), sent.Subtrees...)
	b.Actions, b.Conditions = merged(b.Actions, sent.Actions), merged(b.Conditions, sent.Conditions)
	p, err := engine.Load(b)
	if err != nil {
		return err
	}
	if err := p.CheckStack(stack...); err != nil {
		return err
	}
	if err := s.swapIn(p); err != nil {
		return err
	}
	return setStack(a, stack)
}

func merged(signatures, more []engine.Signature) []engine.Signature {
	known := paramsByName(signatures)
	for _, s := range more {
		if _, has := known[s.Name]; !has {
			signatures = append(signatures, s)
		}
	}
	return signatures
}
