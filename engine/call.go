package engine

import "fmt"

// Call is what the game's code is given when it is called for a node.
// It is valid only until that code returns.
type Call struct {
	agent *Agent
	level *level
	node  *node
}

// Agent returns the agent that is running the node.
func (c *Call) Agent() *Agent { return c.agent }

// Name returns the name of the action or condition.
func (c *Call) Name() string { return c.node.def.typeName }

// Node returns the tree in which the node is written, and its id there.
func (c *Call) Node() (tree, id string) { return c.node.def.tree.name, c.node.def.id }

// Args returns the arguments in the library's order, with defaults and $ values
// filled in. In Halt they are those of the last Tick. The slice must not be
// changed or kept.
func (c *Call) Args() []Value { return c.level.argsOf(c.node) }

// Value returns the named argument. Asking for a parameter that the library does
// not declare is a mistake in the game's code, and ends the agent with Error.
func (c *Call) Value(param string) Value {
	for i := range c.node.def.params {
		if c.node.def.params[i].Name == param {
			return c.Args()[i]
		}
	}
	panic(fmt.Errorf("%s has no parameter %q", c.Name(), param))
}

// Bool returns a bool argument.
func (c *Call) Bool(param string) bool { return c.Value(param).Bool() }

// Int returns an int argument.
func (c *Call) Int(param string) int { return int(c.Value(param).Number()) }

// Float returns a float or int argument.
func (c *Call) Float(param string) float64 { return c.Value(param).Number() }

// Text returns a string or enum argument.
func (c *Call) Text(param string) string { return c.Value(param).Text() }

// Abort ends the agent with Error, and gives [Agent.Err] the reason.
// It returns Error, for an action's Tick to return.
func (c *Call) Abort(reason error) Status { return c.agent.world.runner.fail(c.node, reason) }

func (c *Call) state() any { return c.level.states[c.node.memory] }

// NodeError is why an agent ended with Error.
type NodeError struct {
	Agent string
	// Tree is the tree in which the node is written, and ID its id there.
	Tree, ID    string
	Type, Label string
	Err         error
	// Stack is the goroutine's stack if the game's code panicked.
	Stack []byte
}

// Error names the agent, the tree, the node and the reason.
func (e *NodeError) Error() string {
	return fmt.Sprintf("agent %q: tree %q, %s: %v", e.Agent, e.Tree, nodeName(e.Type, e.Label, e.ID), e.Err)
}

// Unwrap returns the reason.
func (e *NodeError) Unwrap() error { return e.Err }

func nodeName(typeName, label, id string) string {
	name := "node " + typeName
	if label != "" {
		name += fmt.Sprintf(" %q", label)
	}
	if id != "" {
		name += " (id " + id + ")"
	}
	return name
}
