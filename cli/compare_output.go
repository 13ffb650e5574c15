package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"hebt/preview/compare"
	"hebt/prose"
)

func writeStudy(w io.Writer, pair compare.Pair, study *compare.Study) error {
	var text strings.Builder
	if title := pair.A.Scenario.Title; title != "" {
		text.WriteString(title + "\n")
	}
	first, runs := study.Runs[0], len(study.Runs)
	seeds := fmt.Sprintf("seed %d", first.Seed)
	if runs > 1 {
		seeds = fmt.Sprintf("seeds %d to %d (mean ± standard deviation)", first.Seed, study.Runs[runs-1].Seed)
	}
	fmt.Fprintf(&text, "%s, and %s: %s, %s\n\n%s\n", pair.A.Title, pair.B.Title, prose.Counted(study.Ticks, "tick"), seeds, verdictOf(study))
	for _, agent := range study.Agents {
		fmt.Fprintf(&text, "\n%s: %s\n", agent.Name, partingOf(agent, study))
		if agent.Differing > 0 || runs > 1 {
			writeShares(&text, pair, agent.Actions, runs)
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func verdictOf(study *compare.Study) string {
	var ticks []int64
	for _, run := range study.Runs {
		if run.FirstDifference >= 0 {
			ticks = append(ticks, run.FirstDifference)
		}
	}
	switch {
	case len(ticks) == 0:
		return "No difference: every agent's actions are the same in every tick."
	case len(study.Runs) == 1:
		return fmt.Sprintf("The first difference is at tick %d, for %s.", ticks[0], study.Runs[0].Agent)
	}
	when := fmt.Sprintf("at tick %d", ticks[0])
	if least, most := slices.Min(ticks), slices.Max(ticks); least != most {
		when = fmt.Sprintf("between ticks %d and %d", least, most)
	}
	return fmt.Sprintf("%d of %d runs differ, first %s.", len(ticks), len(study.Runs), when)
}

func partingOf(agent compare.AgentStudy, study *compare.Study) string {
	switch {
	case agent.Differing == 0:
		return "no difference"
	case len(study.Runs) == 1:
		return fmt.Sprintf("at tick %d, %s", agent.Tick, agent.Words)
	}
	words := fmt.Sprintf("differs in %d of %d runs", agent.Differing, len(study.Runs))
	if agent.Tick >= 0 {
		words += fmt.Sprintf("\n  with seed %d, at tick %d, %s", study.Runs[0].Seed, agent.Tick, agent.Words)
	}
	return words
}

func writeShares(text *strings.Builder, pair compare.Pair, actions []compare.ActionStudy, runs int) {
	if len(actions) == 0 {
		return
	}
	rows := [][3]string{{"share of the time", pair.A.Title, pair.B.Title}}
	for _, a := range actions {
		rows = append(rows, [3]string{a.Action, shareWords(a.A, runs), shareWords(a.B, runs)})
	}
	var widths [2]int
	for _, row := range rows {
		widths = [2]int{max(widths[0], utf8.RuneCountInString(row[0])), max(widths[1], utf8.RuneCountInString(row[1]))}
	}
	for _, row := range rows {
		text.WriteString(strings.TrimRight(fmt.Sprintf("  %-*s   %-*s   %s", widths[0], row[0], widths[1], row[1], row[2]), " ") + "\n")
	}
}

// shareWords gives a share as a number and a bar. An action that never ran has a dash, so that it differs from a rare one.
func shareWords(s compare.Spread, runs int) string {
	const barLength = 20
	if s.Most == 0 {
		return "   -"
	}
	words := fmt.Sprintf("%3.0f%%", 100*s.Mean)
	if s.Mean < 0.005 {
		words = " <1%"
	}
	if runs > 1 {
		words += fmt.Sprintf(" ± %4.1f", 100*s.Deviation)
	}
	return words + " " + strings.Repeat("█", int(math.Round(s.Mean*barLength)))
}

type studyJSON struct {
	FirstDifference *int64      `json:"first_difference"`
	Agent           string      `json:"agent,omitempty"`
	A               string      `json:"a"`
	B               string      `json:"b"`
	Ticks           int64       `json:"ticks"`
	Agents          []agentJSON `json:"agents"`
	Runs            []runJSON   `json:"runs"`
}

type runJSON struct {
	Seed            int64  `json:"seed"`
	FirstDifference *int64 `json:"first_difference"`
}

type agentJSON struct {
	Name            string      `json:"name"`
	FirstDifference *int64      `json:"first_difference"`
	Difference      string      `json:"difference,omitempty"`
	Shares          []shareJSON `json:"shares"`
}

type shareJSON struct {
	Action string     `json:"action"`
	A      spreadJSON `json:"a"`
	B      spreadJSON `json:"b"`
}

type spreadJSON struct {
	Share  float64 `json:"share"`
	Spread float64 `json:"spread"`
	Least  float64 `json:"min"`
	Most   float64 `json:"max"`
}

func writeStudyAsJSON(w io.Writer, pair compare.Pair, study *compare.Study) error {
	first := study.Runs[0]
	out := studyJSON{FirstDifference: tickOrNull(first.FirstDifference), Agent: first.Agent, A: pair.A.Title, B: pair.B.Title, Ticks: study.Ticks}
	for _, agent := range study.Agents {
		shares := []shareJSON{}
		for _, a := range agent.Actions {
			shares = append(shares, shareJSON{a.Action, rounded(a.A), rounded(a.B)})
		}
		out.Agents = append(out.Agents, agentJSON{agent.Name, tickOrNull(agent.Tick), agent.Words, shares})
	}
	for _, run := range study.Runs {
		out.Runs = append(out.Runs, runJSON{run.Seed, tickOrNull(run.FirstDifference)})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}

func tickOrNull(tick int64) *int64 {
	if tick < 0 {
		return nil
	}
	return &tick
}

func rounded(s compare.Spread) spreadJSON {
	round := func(x float64) float64 { return math.Round(x*1e6) / 1e6 }
	return spreadJSON{round(s.Mean), round(s.Deviation), round(s.Least), round(s.Most)}
}
