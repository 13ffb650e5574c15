package engine

import (
	"errors"
	"fmt"
	"slices"
)

// change is a change of stack, or with no trees a removal.
type change struct {
	agent  *Agent
	trees  []*tree
	preset *Preset
}

// Stack returns the names of the agent's trees, base first.
func (a *Agent) Stack() []string {
	names := make([]string, len(a.levels))
	for i := range a.levels {
		names[i] = a.levels[i].tree.name
	}
	return names
}

// SetStack replaces the agent's stack, base first. Levels are kept from the
// bottom up for as long as they are the same tree and have not ended. The others
// are halted at once, and the new ones start at the next tick, also if the agent had ended.
//
// Like every change of stack, during a tick it is checked at once and takes effect after that tick.
func (a *Agent) SetStack(stack ...string) error {
	return a.changeStack(stack, nil)
}

// Push puts a hint tree on top of the stack.
func (a *Agent) Push(tree string) error {
	return a.changeStack(append(a.plannedStack(), tree), nil)
}

// Pop takes the top hint tree off the stack. The bottom level cannot be popped.
func (a *Agent) Pop() error {
	stack := a.plannedStack()
	if len(stack) < 2 {
		return fmt.Errorf("agent %q has no hint tree to pop", a.name)
	}
	return a.changeStack(stack[:len(stack)-1], nil)
}

// Replace puts another tree in the place of one in the stack, or of its variant.
func (a *Agent) Replace(tree, with string) error {
	stack := a.plannedStack()
	i := slices.IndexFunc(stack, func(name string) bool { return name == tree || a.world.program.Original(name) == tree })
	if i < 0 {
		return fmt.Errorf("tree %q is not in the stack of agent %q", tree, a.name)
	}
	stack[i] = with
	return a.changeStack(stack, nil)
}

// Clear takes every level but the bottom one off the stack.
func (a *Agent) Clear() error {
	return a.changeStack(a.plannedStack()[:1], nil)
}

// SetPreset replaces the agent's stack and its preset hints with those of a preset.
func (a *Agent) SetPreset(name string) error {
	i := slices.IndexFunc(a.world.program.presets, func(p *Preset) bool { return p.Name == name })
	if i < 0 {
		return fmt.Errorf("the bundle has no preset %q", name)
	}
	p := a.world.program.presets[i]
	return a.changeStack(p.Stack, p)
}

// Preset returns the name of the preset that was chosen last, or "".
func (a *Agent) Preset() string {
	if a.preset == nil {
		return ""
	}
	return a.preset.Name
}

// plannedStack is the stack as it will be after the pending changes.
func (a *Agent) plannedStack() []string {
	for _, c := range slices.Backward(a.world.pending) {
		if c.agent == a && c.trees != nil {
			names := make([]string, len(c.trees))
			for i, t := range c.trees {
				names[i] = t.name
			}
			return names
		}
	}
	return a.Stack()
}

func (a *Agent) changeStack(stack []string, p *Preset) error {
	if a.removed {
		return ErrRemoved
	}
	trees, err := a.world.stack(stack)
	if err != nil {
		return err
	}
	a.world.request(change{agent: a, trees: trees, preset: p})
	return nil
}

func (w *World) request(c change) {
	w.pending = append(w.pending, c)
	if !w.busy {
		w.busy = true
		defer w.rest()
		w.applyPending()
	}
}

// applyPending also applies what the halted actions ask for meanwhile.
func (w *World) applyPending() {
	for len(w.pending) > 0 {
		switch c := w.pending[0]; {
		case c.agent.removed:
		case c.trees == nil:
			c.agent.leave()
		default:
			c.apply()
		}
		w.pending[0] = change{}
		w.pending = w.pending[1:]
	}
	if w.next != nil {
		w.applySwap()
	}
}

func (c change) apply() {
	a, keep := c.agent, 0
	for keep < min(len(a.levels), len(c.trees)) && a.levels[keep].tree == c.trees[keep] && a.levels[keep].status == Running {
		keep++
	}
	if a.status != Running {
		a.err = nil
	}
	r := &a.world.runner
	r.enter(a)
	r.haltLevels(keep, CauseStack)
	a.levels = slices.Delete(a.levels, keep, len(a.levels))
	a.restack(c.trees)
	if c.preset != nil {
		a.preset = c.preset
		for i, name := range a.world.program.hints.names {
			a.outside[i].preset = c.preset.Hints[name]
		}
	}
}

// restack adds the levels that the agent lacks to run those trees.
func (a *Agent) restack(trees []*tree) {
	a.levels = slices.Grow(a.levels, len(trees)-len(a.levels))
	for _, t := range trees[len(a.levels):] {
		a.levels = append(a.levels, a.world.newLevel(t, len(a.levels)))
	}
	a.status = Running
	a.reconsiderHints()
	a.announce()
}

// CheckStack says why those trees, base first, cannot be an agent's stack, or returns nil.
func (p *Program) CheckStack(stack ...string) error {
	_, err := p.stack(stack)
	return err
}

func (p *Program) stack(names []string) ([]*tree, error) {
	if len(names) == 0 {
		return nil, errors.New("the stack is empty; name a base tree")
	}
	if len(names) > MaxLevels {
		return nil, fmt.Errorf("the stack has %d trees; at most %d are allowed", len(names), MaxLevels)
	}
	trees := make([]*tree, 0, len(names))
	for i, name := range names {
		t := p.byName[name]
		switch {
		case t == nil:
			return nil, fmt.Errorf("the bundle has no tree %q", name)
		case slices.ContainsFunc(trees, func(below *tree) bool { return below.original == t.original }):
			return nil, fmt.Errorf("tree %q is in the stack twice; leave one out", t.original.name)
		case i > 0 && len(t.over) == 0:
			return nil, fmt.Errorf("tree %q is a base tree; it can only be at the bottom of a stack", name)
		case i > 0 && !slices.ContainsFunc(trees, t.isOver):
			return nil, fmt.Errorf("tree %q is over %q; put that lower in the stack", name, t.over[0].name)
		}
		trees = append(trees, t)
	}
	return trees, nil
}
