// Package wire holds the messages and the limits of the link between a game and its clients.
// docs/link-protocol.md specifies them.
//
// The protocol stays as it is, but these names may change with any version. A game needs only package link.
//
// For tools.
package wire

import (
	"encoding/json"
	"time"

	"hebt/engine"
)

// Protocol is the newest version that this package speaks.
const Protocol = 1

// Port is where a game listens unless it says otherwise.
const Port = 16777

// The limits of a connection.
const (
	MaxHelloLine   = 4 << 10
	MaxRequestLine = 16 << 20
	MaxNoticeLine  = 64 << 20
	MaxFrameLine   = 16 << 20 // a longer frame is told as a gap
	MaxClients     = 8
	MaxWatched     = 64
	MaxBreakpoints = 1000
	MaxForced      = 1000
	MaxSilence     = 5 * time.Second
	DefaultRate    = 10
	MaxRate        = 60
)

// The types of request. Hello goes both ways.
const (
	Hello       = "hello"
	Ping        = "ping"
	Load        = "load"
	Push        = "push"
	Pop         = "pop"
	Clear       = "clear"
	Hint        = "hint"
	Set         = "set"
	Force       = "force"
	Watch       = "watch"
	Breakpoints = "breakpoints"
	Pause       = "pause"
	Resume      = "resume"
	Step        = "step"
)

// The types of notice.
const (
	Library = "library"
	Trees   = "trees"
	Agents  = "agents"
	State   = "state"
	Frame   = "frame"
	Gap     = "gap"
	Reply   = "reply"
	Bye     = "bye"
)

// The kinds of call that can be forced.
const (
	Action    = "action"
	Condition = "condition"
)

// Request is a message from a client. Its Type says which other fields count.
type Request struct {
	Type string `json:"type"`
	// ID, if above 0, asks for a reply.
	ID     int64 `json:"id,omitempty"`
	Agents []int `json:"agents,omitempty"`
	// Name is the client's, a hint's, or that of a forced action or condition.
	Name     string `json:"name,omitempty"`
	Protocol int    `json:"protocol,omitempty"`
	Token    string `json:"token,omitempty"`

	Revision int64           `json:"revision,omitempty"`
	Bundle   json.RawMessage `json:"bundle,omitempty"`
	Stacks   []Stack         `json:"stacks,omitempty"`
	Tree     string          `json:"tree,omitempty"`

	// State and Result are words, so that an unknown one is refused and does not end the connection.
	State  string         `json:"state,omitempty"`
	Keep   bool           `json:"keep,omitempty"`
	Key    string         `json:"key,omitempty"`
	Value  engine.Value   `json:"value,omitzero"`
	Kind   string         `json:"kind,omitempty"`
	Args   []engine.Value `json:"args,omitempty"`
	Result string         `json:"result,omitempty"`

	Rate        float64      `json:"rate,omitempty"`
	Breakpoints []Breakpoint `json:"breakpoints,omitempty"`
}

// Stack gives agents their trees, base first.
type Stack struct {
	Agents []int    `json:"agents"`
	Stack  []string `json:"stack"`
}

// Breakpoint holds the agents on some events of a node, or on a change of a hint.
type Breakpoint struct {
	Tree string `json:"tree,omitempty"`
	Node string `json:"node,omitempty"`
	// On has any of start, success, failure and halt.
	On   []string `json:"on,omitempty"`
	Hint string   `json:"hint,omitempty"`
}

// Notice is a message from a game. Its Type says which other fields count.
type Notice struct {
	Type     string `json:"type"`
	Protocol int    `json:"protocol,omitempty"`
	Name     string `json:"name,omitempty"`
	Runtime  string `json:"runtime,omitempty"`

	Actions    []engine.Signature `json:"actions,omitempty"`
	Conditions []engine.Signature `json:"conditions,omitempty"`
	Files      map[string]string  `json:"files,omitempty"`

	Revision int64           `json:"revision,omitempty"`
	Bundle   json.RawMessage `json:"bundle,omitempty"`

	Changed []Agent `json:"changed,omitempty"`
	Gone    []int   `json:"gone,omitempty"`

	Tick   int64 `json:"tick,omitempty"`
	Paused bool  `json:"paused,omitempty"`
	Hit    *Hit  `json:"hit,omitempty"`

	Frame *engine.Frame `json:"frame,omitempty"`
	Agent int           `json:"agent,omitempty"`
	From  int64         `json:"from,omitempty"`
	To    int64         `json:"to,omitempty"`

	ID     int64  `json:"id,omitempty"`
	Error  string `json:"error,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// Agent is one of a game's characters.
type Agent struct {
	ID     int           `json:"id"`
	Name   string        `json:"name"`
	Stack  []string      `json:"stack"`
	Status engine.Status `json:"status"`
	Error  string        `json:"error,omitempty"`
}

// Hit tells which of a client's breakpoints has paused the game.
type Hit struct {
	Agent      int   `json:"agent"`
	Tick       int64 `json:"tick"`
	Breakpoint int   `json:"breakpoint"`
	// Event is an index in that frame's events, or -1 for a hint.
	Event int `json:"event"`
}
