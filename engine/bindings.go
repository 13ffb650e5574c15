package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Action is the game's code for a library action. Only Tick is required.
//
// Start is called when the node starts, just before its first Tick. The action
// has ended when Tick returns anything but Running; if it is stopped before
// that, Halt is called, exactly once. A panic in any of them ends that agent
// with Error.
type Action struct {
	Start func(*Call)
	Tick  func(*Call) Status
	Halt  func(*Call)

	newState func() any
}

// Stateful is an action that keeps an S of its own for each agent and node
// while it runs. The S is zero when Start is called. Only Tick is required.
type Stateful[S any] struct {
	Start func(*Call, *S)
	Tick  func(*Call, *S) Status
	Halt  func(*Call, *S)
}

// Action returns the action to bind. Its states are allocated with an agent's stack, never in a tick.
func (s Stateful[S]) Action() Action {
	if s.Tick == nil {
		return Action{}
	}
	action := Action{newState: func() any { return new(S) }}
	action.Start = func(c *Call) {
		state := c.state().(*S)
		var zero S
		*state = zero
		if s.Start != nil {
			s.Start(c, state)
		}
	}
	action.Tick = func(c *Call) Status { return s.Tick(c, c.state().(*S)) }
	if s.Halt != nil {
		action.Halt = func(c *Call) { s.Halt(c, c.state().(*S)) }
	}
	return action
}

// Bindings maps the names of library actions and conditions to the game's code.
// The zero value is ready to use. It may hold names that a program does not use,
// and binding a name again replaces it for the worlds made afterwards.
type Bindings struct {
	actions    map[string]Action
	conditions map[string]func(*Call) bool
}

// Action binds an action.
func (b *Bindings) Action(name string, action Action) {
	if b.actions == nil {
		b.actions = map[string]Action{}
	}
	b.actions[name] = action
}

// ActionFunc binds an action that needs neither Start nor Halt.
func (b *Bindings) ActionFunc(name string, tick func(*Call) Status) {
	b.Action(name, Action{Tick: tick})
}

// Condition binds a condition. A panic in it ends that agent with Error.
func (b *Bindings) Condition(name string, test func(*Call) bool) {
	if b.conditions == nil {
		b.conditions = map[string]func(*Call) bool{}
	}
	b.conditions[name] = test
}

// Names returns all that is bound, sorted.
//
// For tools.
func (b *Bindings) Names() (actions, conditions []string) {
	actions = slices.DeleteFunc(slices.Sorted(maps.Keys(b.actions)), func(name string) bool { return b.actions[name].Tick == nil })
	conditions = slices.DeleteFunc(slices.Sorted(maps.Keys(b.conditions)), func(name string) bool { return b.conditions[name] == nil })
	return actions, conditions
}

func (b *Bindings) clone() *Bindings {
	return &Bindings{actions: maps.Clone(b.actions), conditions: maps.Clone(b.conditions)}
}

// UnboundError lists all that a program needs and the game has not bound.
type UnboundError struct {
	Actions    []string
	Conditions []string
}

// Error names every missing action and condition.
func (e *UnboundError) Error() string {
	var parts []string
	if len(e.Actions) > 0 {
		parts = append(parts, "actions "+strings.Join(e.Actions, ", "))
	}
	if len(e.Conditions) > 0 {
		parts = append(parts, "conditions "+strings.Join(e.Conditions, ", "))
	}
	return fmt.Sprintf("the trees use %s, which the game has not bound", strings.Join(parts, " and "))
}

// lookUp returns the game's code in the order of the program's signatures.
func (b *Bindings) lookUp(p *Program) (actions []Action, conditions []func(*Call) bool, err error) {
	var unbound UnboundError
	for _, s := range p.actions {
		actions = append(actions, b.actions[s.Name])
		if b.actions[s.Name].Tick == nil {
			unbound.Actions = append(unbound.Actions, s.Name)
		}
	}
	for _, s := range p.conditions {
		conditions = append(conditions, b.conditions[s.Name])
		if b.conditions[s.Name] == nil {
			unbound.Conditions = append(unbound.Conditions, s.Name)
		}
	}
	if unbound.Actions != nil || unbound.Conditions != nil {
		return nil, nil, &unbound
	}
	return actions, conditions, nil
}
