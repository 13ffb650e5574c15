package preview

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"hebt/engine"
	"hebt/model"
	"hebt/prose"
)

// passage is one or more ticks in which an agent did the same.
type passage struct {
	from, to int64
	lines    []string
}

func (p passage) ticks() string {
	if p.from == p.to {
		return strconv.FormatInt(p.from, 10)
	}
	return fmt.Sprintf("%d-%d", p.from, p.to)
}

// story is what one agent did.
type story struct {
	first, stack string
	hints        [][]engine.Hint // by level, as last told
	passages     []passage
}

// WriteStory runs a scenario to its end, and writes for people what each agent did.
func WriteStory(w io.Writer, s *Sim) error {
	stories := make([]story, len(s.actors))
	for !s.Done() {
		due := s.script.timeline
		s.Step(func(f *engine.Frame) {
			stories[f.Agent].tell(s.tables, f, due[:len(due)-len(s.script.timeline)])
		})
	}
	var text strings.Builder
	if s.scenario.Title != "" {
		text.WriteString(s.scenario.Title + "\n")
	}
	fmt.Fprintf(&text, "%s of %s s, seed %d\n", prose.Counted(s.Ticks(), "tick"), engine.Number(s.DT()), s.script.seed)
	for _, note := range s.Approximations() {
		text.WriteString(note + "\n")
	}
	width := 2*len(strconv.FormatInt(s.Ticks()-1, 10)) + 1
	for i, agent := range s.scenario.Agents {
		fmt.Fprintf(&text, "\n%s: %s", agent.Name, stories[i].first)
		if len(agent.Commands) > 0 {
			text.WriteString(", commanding " + strings.Join(agent.Commands, ", "))
		}
		text.WriteString("\n")
		for _, p := range stories[i].passages {
			ticks := p.ticks()
			for _, line := range p.lines {
				fmt.Fprintf(&text, "  %*s  %s\n", width, ticks, line)
				ticks = ""
			}
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// StackWords writes a stack as people read it: guard + coward.
func StackWords(stack []string) string { return strings.Join(stack, " + ") }

// StackOf returns the names of the trees in a frame, base first.
func StackOf(f *engine.Frame) []string {
	stack := make([]string, len(f.Levels))
	for i := range f.Levels {
		stack[i] = f.Levels[i].Tree
	}
	return stack
}

func (s *story) tell(tables []*engine.Table, f *engine.Frame, applied []moment) {
	lines := inputLines(f, applied)
	stack := StackWords(StackOf(f))
	if s.first == "" {
		s.first = stack
	} else if stack != s.stack {
		lines = append(lines, "> the stack is now "+stack)
	}
	s.stack = stack
	lines = append(append(lines, s.hintLines(f)...), actionLine(tables, f))
	for _, ending := range LevelEndings(f) {
		lines = append(lines, "= "+ending)
	}
	if ending := Ending(tables, f); ending != "" {
		lines = append(lines, "= "+ending)
	}
	if last := len(s.passages) - 1; last >= 0 && s.passages[last].to == f.Tick-1 && slices.Equal(s.passages[last].lines, lines) {
		s.passages[last].to = f.Tick
		return
	}
	s.passages = append(s.passages, passage{f.Tick, f.Tick, lines})
}

// inputLines tells what reached the agent from outside.
func inputLines(f *engine.Frame, applied []moment) []string {
	var inputs []string
	for _, m := range applied {
		if m.agent == "" || m.agent == f.Name {
			for _, c := range m.conditions {
				inputs = append(inputs, fmt.Sprintf("%s is %t", c.call, c.value))
			}
		}
	}
	for _, e := range f.Events {
		if e.Kind == engine.EventBlackboard && e.Cause != engine.CauseNone {
			key, _, now := f.Change(e)
			if now.IsZero() {
				inputs = append(inputs, key+" is removed")
			} else {
				inputs = append(inputs, key+" is "+Spell(now))
			}
		}
	}
	if len(inputs) == 0 {
		return nil
	}
	return []string{"> " + strings.Join(inputs, ", ")}
}

// hintLines compares with what was last told, since a level that starts afresh reports no change.
func (s *story) hintLines(f *engine.Frame) (lines []string) {
	s.hints = append(s.hints, make([][]engine.Hint, len(f.Levels))...)[:len(f.Levels)]
	for i, level := range slices.Backward(f.Levels) {
		if !level.Ticked {
			continue
		}
		told, in := engine.LevelFrame{Hints: s.hints[i]}, ""
		if i > 0 {
			in = " in " + level.Tree
		}
		for _, h := range told.Hints {
			if level.Hint(h.Name) == engine.Neutral {
				lines = append(lines, fmt.Sprintf("%s %s neutral%s", model.StateSign(""), h.Name, in))
			}
		}
		for _, h := range level.Hints {
			if state := h.State.String(); told.Hint(h.Name) != h.State {
				lines = append(lines, fmt.Sprintf("%s %s %s%s, from %s", model.StateSign(state), h.Name, state, in, Sender(h)))
			}
		}
		s.hints[i] = slices.Clone(level.Hints)
	}
	return lines
}

func actionLine(tables []*engine.Table, f *engine.Frame) string {
	var words []string
	for _, e := range f.Events {
		switch e.Kind {
		case engine.EventAction:
			words = append(words, CallOf(tables, f, e).String()+resultWord(e.Status))
		case engine.EventActionHalt:
			words = append(words, fmt.Sprintf("%s HALTED (%s)", CallOf(tables, f, e), HaltReason(tables, e)))
		}
	}
	if len(words) == 0 {
		return "no action"
	}
	return strings.Join(words, ", ")
}

func resultWord(s engine.Status) string {
	switch s {
	case engine.Running:
		return "…"
	case engine.Success:
		return " ✓"
	case engine.Failure:
		return " failed"
	}
	return " gave an error"
}
