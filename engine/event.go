package engine

// Event is one thing that happened to an agent. It is small, comparable and
// holds no pointer; its details are in its frame's Values.
type Event struct {
	Kind EventKind `json:"kind"`
	// Level is the place in the stack, and Table the Index of that level's table.
	// One of a frame's Earlier events may name a level that has left the stack.
	Level uint8  `json:"level,omitempty"`
	Table uint16 `json:"table,omitempty"`
	// Node is an index in that table. It is None for a change to the blackboard from outside.
	Node   int32  `json:"node"`
	Status Status `json:"status,omitempty"`
	Cause  Cause  `json:"cause,omitempty"`
	// By is a node or an agent, as Cause says, or None.
	By int32 `json:"by"`
	// At and Count place the details in the frame's Values.
	At    int32 `json:"at,omitempty"`
	Count int32 `json:"count,omitempty"`
}

// EventKind says what an Event tells.
type EventKind uint8

// The kinds of event.
const (
	// EventStart: an idle node is about to be ticked.
	EventStart EventKind = iota
	// EventResult: a node's tick gave Status. Every tick of every node has one, after its children's.
	EventResult
	// EventHalt: a running node was halted, for Cause. Its children's halts follow.
	EventHalt
	// EventCondition: a part of a condition was true (Success), false (Failure) or gave Error.
	// For a library condition [Frame.Args] has the arguments, and for a compare the two values compared.
	EventCondition
	// EventOrder: a selector of any kind has started; see [Frame.Order].
	EventOrder
	// EventAction: a library action was ticked and gave Status; see [Frame.Args].
	EventAction
	// EventActionHalt: a library action was told of its halt, for Cause; see [Frame.Args].
	EventActionHalt
	// EventSend: a send_hint was ticked, or a hold_hint began to hold a state; see [Frame.Sent].
	EventSend
	// EventRelease: a hold_hint stopped holding a state; see [Frame.Sent].
	EventRelease
	// EventBlackboard: a key's value changed; see [Frame.Change].
	EventBlackboard
	// EventRestart: the level restarts as its hints changed. Node is its root, whose halt follows.
	EventRestart
	// EventError: the node gave an error; see [Frame.Message].
	EventError
)

func (EventKind) words() []string {
	return []string{
		"start", "result", "halt", "condition", "order", "action", "action_halt",
		"send", "release", "blackboard", "restart", "error",
	}
}

// String returns a word such as "halt".
func (k EventKind) String() string { return word(k) }

// MarshalText writes the kind as its word.
func (k EventKind) MarshalText() ([]byte, error) { return []byte(word(k)), nil }

// UnmarshalText reads a kind from its word.
func (k *EventKind) UnmarshalText(text []byte) error { return parseWord(k, text) }

// Cause says why a node was halted, or who else changed the blackboard.
type Cause uint8

// The causes of events.
const (
	// CauseNone: the event is the node's own doing.
	CauseNone Cause = iota
	// CauseNode: the ancestor By ended, or is reactive and chose another child.
	CauseNode
	// CauseRestart: the level's hints changed.
	CauseRestart
	// CauseStack: the level left the stack.
	CauseStack
	// CauseError: the agent ends with an error.
	CauseError
	// CauseRemoved: the agent left its world.
	CauseRemoved
	// CauseBroadcast: the agent whose ID is By wrote the blackboard.
	CauseBroadcast
	// CauseGame: the game wrote the blackboard, other than from one of this agent's nodes.
	CauseGame
)

func (Cause) words() []string {
	return []string{"none", "node", "restart", "stack", "error", "removed", "broadcast", "game"}
}

// String returns a word such as "restart".
func (c Cause) String() string { return word(c) }

// MarshalText writes the cause as its word.
func (c Cause) MarshalText() ([]byte, error) { return []byte(word(c)), nil }

// UnmarshalText reads a cause from its word.
func (c *Cause) UnmarshalText(text []byte) error { return parseWord(c, text) }

// Args returns the actual arguments of an action or a library condition, in the
// library's order. Like the other readers of details, it is safe on a frame
// that came from elsewhere and makes no sense.
func (f *Frame) Args(e Event) []Value {
	from, to := int64(e.At), int64(e.At)+int64(e.Count)
	if from < 0 || to <= from || to > int64(len(f.Values)) {
		return nil
	}
	return f.Values[from:to:to]
}

func (f *Frame) detail(e Event, i int) Value {
	if values := f.Args(e); i < len(values) {
		return values[i]
	}
	return Value{}
}

// Order returns the children of an EventOrder's selector in their hinted order.
// [Table.Order] gives the same in any later tick.
func (f *Frame) Order(e Event) []int32 {
	var order []int32
	for _, v := range f.Args(e) {
		order = append(order, int32(v.Number()))
	}
	return order
}

// Sent returns the hint of an EventSend or an EventRelease, and the tree that it is meant for, if any.
func (f *Frame) Sent(e Event) (name string, state HintState, to string) {
	if state.UnmarshalText([]byte(f.detail(e, 1).Text())) != nil {
		state = Neutral
	}
	return f.detail(e, 0).Text(), state, f.detail(e, 2).Text()
}

// Change returns the key of an EventBlackboard, with its former and its new value.
func (f *Frame) Change(e Event) (key string, was, now Value) {
	return f.detail(e, 0).Text(), f.detail(e, 1), f.detail(e, 2)
}

// Message returns what went wrong in an EventError.
func (f *Frame) Message(e Event) string { return f.detail(e, 0).Text() }
