package comparing

import (
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/preview"
	"hebt/preview/compare"
	"hebt/preview/history"
)

func (a *answer) agentName() string {
	if agents := a.script.Agents; a.agent >= 0 && a.agent < len(agents) {
		return agents[a.agent].Name
	}
	return "this agent"
}

func (a *answer) verdict() string {
	tick, words := compare.Parting(a.result, a.agent)
	switch {
	case tick >= 0:
		return fmt.Sprintf("The runs part at tick %d: %s.", tick, words)
	case a.result.FirstDifference >= 0:
		return fmt.Sprintf("%s does the same in both runs, but %s does not, from tick %d.", a.agentName(), a.result.Agent, a.result.FirstDifference)
	}
	return fmt.Sprintf("Up to tick %d, every agent does the same %s as %s.", a.latest(), a.pair.A.Title, a.pair.B.Title)
}

func (a *answer) latest() int64 { return max(a.result.A.Latest(), a.result.B.Latest()) }

// otherwise says what the agent would be doing at a tick of the second run and, if that is not the open run, of the first.
func (a *answer) otherwise(tick int64) string {
	if tick > a.latest() || tick < max(a.result.A.Oldest(), a.result.B.Oldest()) {
		return ""
	}
	first, second := doing(a.result.A, a.agent, tick), doing(a.result.B, a.agent, tick)
	switch {
	case first == second:
		return fmt.Sprintf("At tick %d, %s would %s either way.", tick, a.agentName(), first)
	case a.choice.presetA != "":
		return fmt.Sprintf("At tick %d, %s would %s %s, and %s %s.", tick, a.agentName(), first, a.pair.A.Title, second, a.pair.B.Title)
	}
	return fmt.Sprintf("At tick %d %s, %s would %s.", tick, a.pair.B.Title, a.agentName(), second)
}

// doing completes "it would…".
func doing(h *history.History, agent int, tick int64) string {
	f := h.At(agent, tick)
	if f == nil || f.Tick < tick {
		return "have ended"
	}
	var calls []string
	words, joint := "", "be running "
	for _, e := range f.Events {
		if e.Kind != engine.EventAction {
			continue
		}
		if call := preview.CallOf(h.Tables(), f, e).String(); !slices.Contains(calls, call) {
			calls, words = append(calls, call), words+joint+call
			if joint = " then "; e.Status == engine.Running {
				joint = " and "
			}
		}
	}
	if len(calls) == 0 {
		return "be running no action"
	}
	return words
}
