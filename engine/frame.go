package engine

import "slices"

// None stands where a node, a level or an agent would be named, and there is none.
const None = -1

// Frame is what one agent did in one tick. Nodes are named by their index in a
// [Table]; frames and tables are all that a view needs, and both travel as JSON.
type Frame struct {
	// Tick counts the world's ticks from 0, and Time is its clock in microseconds.
	Tick int64 `json:"tick"`
	Time int64 `json:"time"`
	// Agent is the agent's ID, and Name its name.
	Agent int    `json:"agent"`
	Name  string `json:"name"`
	// Status is the agent's after this tick.
	Status Status `json:"status"`
	// Removed marks the extra, last frame of an agent that was taken out of its world.
	Removed bool `json:"removed,omitempty"`
	// Preset is the preset that was chosen last, if any.
	Preset string `json:"preset,omitempty"`
	// Levels is the stack, base first.
	Levels []LevelFrame `json:"levels"`
	// Outside lists the hints of the debugger, the game and the preset, whether or not a level took them.
	Outside []Hint `json:"outside,omitempty"`
	// Blackboard is the whole blackboard after this tick, sorted by key.
	Blackboard []Entry `json:"blackboard,omitempty"`
	// Events is all that happened since the agent's previous frame, in order.
	Events []Event `json:"events,omitempty"`
	// Earlier is how many of the Events came before this tick, such as the halts of a change of stack.
	Earlier int `json:"earlier,omitempty"`
	// Values holds the details of the events. Read it with Args, Order, Sent, Change and Message.
	Values []Value `json:"values,omitempty"`
}

// LevelFrame is one level of the stack in one tick.
type LevelFrame struct {
	// Tree is the tree's name, and Table the Index of its table.
	Tree  string `json:"tree"`
	Table int    `json:"table"`
	// Ticked is false if the level had ended, or an error above it came first.
	Ticked bool `json:"ticked,omitempty"`
	// Status is Running until the level has ended.
	Status Status `json:"status"`
	// Hints are those that it took in this tick and that are not neutral, sorted by name.
	Hints []Hint `json:"hints,omitempty"`
	// Restarted says that its hints changed, as Changes tells.
	Restarted bool `json:"restarted,omitempty"`
	// Held says that a running uninterruptible node made it keep its hints.
	// Changes then tells which it would have taken.
	Held    bool         `json:"held,omitempty"`
	Changes []HintChange `json:"changes,omitempty"`
	// Sending is what it is sending below after this tick, and is not neutral.
	Sending []Hint `json:"sending,omitempty"`
	// Running lists every node that is running after this tick, ticked or not, in ascending order.
	Running []int32 `json:"running,omitempty"`
}

// Hint is a hint's state and who gave it.
type Hint struct {
	Name   string    `json:"name"`
	State  HintState `json:"state"`
	Source Source    `json:"source"`
	// Tree and Node name the send_hint or hold_hint, for FromLevel and FromCommander. Else Node is None.
	Tree string `json:"tree,omitempty"`
	Node int32  `json:"node"`
	// Level is the sender's place in its own agent's stack, or None.
	Level int `json:"level"`
	// Agent is the commander's ID for FromCommander, else None.
	Agent int `json:"agent"`
	// To is the tree that a hint in Sending is meant for, if it names one.
	To string `json:"to,omitempty"`
}

// HintChange is a hint that differs from the level's previous tick.
type HintChange struct {
	// Hint is the new state. If that is neutral, the sender is the one whose hint is gone.
	Hint
	Was HintState `json:"was"`
}

// Entry is a key of the blackboard with its value.
type Entry struct {
	Key   string `json:"key"`
	Value Value  `json:"value"`
}

// Clone returns a copy that shares nothing with f.
func (f *Frame) Clone() *Frame {
	c := *f
	c.Levels = cloneSlice(f.Levels)
	for i := range c.Levels {
		l := &c.Levels[i]
		l.Hints, l.Changes = cloneSlice(l.Hints), cloneSlice(l.Changes)
		l.Sending, l.Running = cloneSlice(l.Sending), cloneSlice(l.Running)
	}
	c.Outside, c.Blackboard = cloneSlice(f.Outside), cloneSlice(f.Blackboard)
	c.Events, c.Values = cloneSlice(f.Events), cloneSlice(f.Values)
	return &c
}

// cloneSlice gives nil for an empty slice, so that equal frames are deeply equal.
func cloneSlice[T any](s []T) []T {
	if len(s) == 0 {
		return nil
	}
	return slices.Clone(s)
}

// Hint returns the state in which the level took the named hint.
func (l *LevelFrame) Hint(name string) HintState {
	for i := range l.Hints {
		if l.Hints[i].Name == name {
			return l.Hints[i].State
		}
	}
	return Neutral
}

// IsRunning reports whether the node is running after this tick.
func (l *LevelFrame) IsRunning(node int32) bool {
	_, found := slices.BinarySearch(l.Running, node)
	return found
}
