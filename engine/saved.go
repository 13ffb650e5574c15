package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
)

// This file is the form of saved states. They name keys, hints and trees, whose numbers differ
// between programs, and give every time as an age in microseconds, since clocks differ too.

const (
	agentFormat  = "hebt-agent"
	clockFormat  = "hebt-clock"
	savedVersion = 1
)

var (
	// ErrDamagedState is wrapped by the error for a saved state that is cut short, altered or no state at all.
	ErrDamagedState = errors.New("the saved state is damaged")
	// ErrOtherVersion is wrapped by the error for a sound state that was saved with
	// other trees or by a newer runtime. A game would make a new agent in its place.
	ErrOtherVersion = errors.New("the state was saved with another version")
)

type envelope struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	Sum     uint32          `json:"sum"`
	State   json.RawMessage `json:"state"`
}

type savedClock struct {
	Ticks     int64     `json:"ticks"`
	Now       int64     `json:"now"`
	Generator generator `json:"generator"`
	NextID    int32     `json:"next_id"`
}

type savedAgent struct {
	ID         int32        `json:"id"`
	Name       string       `json:"name"`
	Status     Status       `json:"status"`
	Error      *savedError  `json:"error,omitempty"`
	Generator  generator    `json:"generator"`
	Preset     string       `json:"preset,omitempty"`
	Outside    []savedHint  `json:"outside,omitempty"`
	Blackboard []Entry      `json:"blackboard,omitempty"`
	Levels     []savedLevel `json:"levels"`
}

type savedError struct {
	Tree    string `json:"tree"`
	ID      string `json:"id"`
	Type    string `json:"type"`
	Label   string `json:"label"`
	Message string `json:"message"`
}

type savedHint struct {
	Name   string    `json:"name"`
	State  HintState `json:"state"`
	Source Source    `json:"source"`
	// Tree and Node are the sender, for FromLevel and FromCommander.
	Tree string `json:"tree,omitempty"`
	Node int32  `json:"node,omitempty"`
}

type savedLevel struct {
	Tree        string      `json:"tree"`
	Fingerprint string      `json:"fingerprint"`
	Status      Status      `json:"status"`
	Taken       []savedHint `json:"taken,omitempty"`
	// Sent has the recorded states by send_hint node, and Ages the memories of cooldown, throttle and once nodes.
	Sent map[int32]HintState `json:"sent,omitempty"`
	Ages map[int32]int64     `json:"ages,omitempty"`
	// Running is in the table's order.
	Running []savedNode `json:"running,omitempty"`
}

type savedNode struct {
	Node  int32   `json:"node"`
	Words []int64 `json:"words,omitempty"`
	// Held is a hold_hint's. Args and State are an action's.
	Held  *HintState      `json:"held,omitempty"`
	Args  []Value         `json:"args,omitempty"`
	State json.RawMessage `json:"state,omitempty"`
}

func seal(format string, state any) ([]byte, error) {
	body, err := json.Marshal(state)
	if err != nil {
		return nil, err
	}
	return json.Marshal(envelope{format, savedVersion, crc32.ChecksumIEEE(body), body})
}

func unseal(data []byte, format string, state any) error {
	var e envelope
	err := json.Unmarshal(data, &e)
	switch {
	case e.Format == format && e.Version > savedVersion:
		return fmt.Errorf("%w of the runtime, in format %d; update the runtime", ErrOtherVersion, e.Version)
	case err != nil:
		return damagedState("%v", err)
	case e.Format != format || e.Version < 1:
		return damagedState("it is not a %s state", format)
	}
	// A game may have indented the state as a part of its own JSON file.
	var body bytes.Buffer
	if json.Compact(&body, e.State) != nil || crc32.ChecksumIEEE(body.Bytes()) != e.Sum {
		return damagedState("its checksum is wrong")
	}
	if err := json.Unmarshal(body.Bytes(), state); err != nil {
		return damagedState("%v", err)
	}
	return nil
}

func damagedState(format string, args ...any) error {
	return fmt.Errorf("%w: %s; use an earlier save", ErrDamagedState, fmt.Sprintf(format, args...))
}

func (g generator) sound() bool { return g > 0 && g < modulus }

// ages reports whether the node's memory is a time.
func (n *node) ages() bool { return n.op == opCooldown || n.op == opThrottle || n.op == opOnce }

// turnStart changes the start time in a copy of a running node's words into an age, or the reverse.
func turnStart(n *node, words []int64, now int64) {
	switch n.op {
	case opWait:
		words[0] = min(now-words[0], longestTime)
	case opTimedLoop, opTimeout:
		words[0] = min(now-words[0]>>1, longestTime)<<1 | words[0]&childRunning
	}
}
