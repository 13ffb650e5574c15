package engine

import (
	"fmt"
	"slices"
)

// Status is the result of ticking a node, a level or an agent.
type Status uint8

// The results of a tick. Idle is the lack of one; an action must not return it.
const (
	Idle Status = iota
	Running
	Success
	Failure
	Error
)

func (Status) words() []string { return []string{"idle", "running", "success", "failure", "error"} }

// String returns the word that files use, such as "running".
func (s Status) String() string { return word(s) }

// MarshalText writes the status as its word.
func (s Status) MarshalText() ([]byte, error) { return []byte(word(s)), nil }

// UnmarshalText reads a status from its word.
func (s *Status) UnmarshalText(text []byte) error { return parseWord(s, text) }

// HintState says whether a hint favours its branches, or the opposite.
type HintState uint8

// The states of a hint.
const (
	Neutral HintState = iota
	Positive
	Negative
)

func (HintState) words() []string { return []string{"neutral", "positive", "negative"} }

// String returns the word that files use, such as "positive".
func (s HintState) String() string { return word(s) }

// MarshalText writes the state as its word.
func (s HintState) MarshalText() ([]byte, error) { return []byte(word(s)), nil }

// UnmarshalText reads a state from its word.
func (s *HintState) UnmarshalText(text []byte) error { return parseWord(s, text) }

// rank is the place of a branch's group in a selector's hinted order.
func (s HintState) rank() int {
	switch s {
	case Positive:
		return 0
	case Negative:
		return 2
	default:
		return 1
	}
}

// Source says who gave a hint.
type Source uint8

// The sources of hints, strongest first. FromLevel is a hint tree higher in the same stack.
const (
	FromDebugger Source = iota
	FromGame
	FromCommander
	FromLevel
	FromPreset
)

func (Source) words() []string { return []string{"debugger", "game", "commander", "level", "preset"} }

// String returns a word such as "game".
func (s Source) String() string { return word(s) }

// MarshalText writes the source as its word.
func (s Source) MarshalText() ([]byte, error) { return []byte(word(s)), nil }

// UnmarshalText reads a source from its word.
func (s *Source) UnmarshalText(text []byte) error { return parseWord(s, text) }

// enum is a small number that travels as a word.
type enum interface {
	~uint8
	words() []string
}

func word[E enum](e E) string {
	if words := e.words(); int(e) < len(words) {
		return words[e]
	}
	return fmt.Sprintf("invalid(%d)", uint8(e))
}

func parseWord[E enum](e *E, text []byte) error {
	words := (*e).words()
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %q", text, words)
	}
	*e = E(i)
	return nil
}
