package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hebt/analysis"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/compare"
)

// What a change does to a scenario, as the JSON spells it.
const (
	runsTheSame     = "same"
	runsDifferently = "different"
	noLongerRuns    = "broken"
	runsAgain       = "mended"
	neverRuns       = "cannot-run"
)

// rerun is how a scenario that both versions have plays in the new one.
type rerun struct {
	File    string `json:"file"`
	Outcome string `json:"outcome"`
	Tick    *int64 `json:"first_difference"`
	Agent   string `json:"agent,omitempty"`
	Words   string `json:"words"`
	// Failures are the expectations that the new version misses, if the old one met all.
	Failures []string `json:"failures,omitempty"`
}

// rerunScenarios never returns nil without an error.
func rerunScenarios(ctx context.Context, before, after *model.Project) ([]rerun, error) {
	runs := []rerun{}
	faultsBefore, faultsAfter := errorsOf(analysis.Check(before)), errorsOf(analysis.Check(after))
	for _, s := range after.Scenarios() {
		old := earlierScenario(before, after, s)
		if old == nil {
			continue
		}
		run := rerun{File: s.Path}
		was, is := whyNotPlayable(before, old, faultsBefore), whyNotPlayable(after, s, faultsAfter)
		switch {
		case was != "" && is != "":
			run.Outcome, run.Words = neverRuns, "runs in neither version: "+is
		case is != "":
			run.Outcome, run.Words = noLongerRuns, "no longer runs: "+is
		case was != "":
			run.Outcome, run.Words = runsAgain, "runs now, and could not before"
		default:
			if err := run.play(ctx, compare.Side{Project: after, Scenario: s}, compare.Side{Title: "before", Project: before, Scenario: old}); err != nil {
				return nil, err
			}
		}
		runs = append(runs, run)
	}
	return runs, nil
}

// earlierScenario follows a scenario by its file or, if that is new, by its title.
func earlierScenario(before, after *model.Project, s *model.Scenario) *model.Scenario {
	if old := before.ScenarioIn(s.Path); old != nil {
		return old
	}
	all := before.Scenarios()
	if i := slices.IndexFunc(all, func(old *model.Scenario) bool {
		return s.Title != "" && old.Title == s.Title && after.Document(old.Path) == nil
	}); i >= 0 {
		return all[i]
	}
	return nil
}

// whyNotPlayable says why a scenario cannot run, or nothing if it can.
func whyNotPlayable(p *model.Project, s *model.Scenario, faults []model.Problem) string {
	if found := analysis.Affecting(p, faults, s.Path); len(found) > 0 {
		return found[0].File + " has an error"
	}
	_, err := preview.New(p, s)
	if placed, ok := errors.AsType[*preview.Error](err); ok {
		return placed.Message
	} else if err != nil {
		return err.Error()
	}
	return ""
}

func (r *rerun) play(ctx context.Context, now, before compare.Side) error {
	parted, err := compare.Versions(ctx, now, before)
	if err != nil {
		return err
	}
	r.Outcome, r.Words = runsTheSame, "runs the same"
	if parted != nil {
		r.Outcome, r.Tick, r.Agent = runsDifferently, &parted.Tick, parted.Agent
		r.Words = fmt.Sprintf("runs differently from tick %d, for %s: %s", parted.Tick, parted.Agent, parted.Words)
	}
	if len(now.Scenario.Expect) == 0 {
		return nil
	}
	failures, err := preview.Test(now.Project, now.Scenario)
	if err != nil || len(failures) == 0 {
		return err
	}
	earlier, err := preview.Test(before.Project, before.Scenario)
	if err == nil && len(earlier) == 0 {
		for _, failure := range failures {
			r.Failures = append(r.Failures, failure.Message)
		}
	}
	return err
}

func writeReruns(text *strings.Builder, runs []rerun) {
	text.WriteString("\nScenarios\n")
	same := 0
	for _, run := range runs {
		if run.Outcome == runsTheSame && run.Failures == nil {
			same++
			continue
		}
		fmt.Fprintf(text, "  %s %s\n", run.File, run.Words)
		for _, failure := range run.Failures {
			fmt.Fprintf(text, "    now fails: %s\n", failure)
		}
	}
	switch {
	case len(runs) == 0:
		text.WriteString("  there is none that both versions have\n")
	case same == 1:
		text.WriteString("  1 scenario runs the same\n")
	case same > 1:
		fmt.Fprintf(text, "  %d scenarios run the same\n", same)
	}
}
