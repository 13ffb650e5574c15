package scenario

import (
	"context"
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
)

// Verdict is how a scenario fares, or one of its expectations.
type Verdict uint8

// The verdicts.
const (
	Running  Verdict = iota // or waiting its turn
	Passing                 // every expectation is met
	Failing                 // one is not
	Unable                  // it has errors, or what it uses has
	Untested                // it runs, but expects nothing
	TooLong                 // to be run unasked
)

// Looks gives the verdict's icon, its colour and its word.
func (v Verdict) Looks() (icon string, colour fyne.ThemeColorName, word string) {
	switch v {
	case Passing:
		return "success", look.ColourSuccess, "passing"
	case Failing:
		return "failure", look.ColourFailure, "failing"
	case Unable:
		return "error", look.ColourError, "cannot run"
	case Untested:
		return "scenario", look.ColourMuted, "no tests"
	case TooLong:
		return "pause", look.ColourMuted, "not run"
	}
	return "running", look.ColourMuted, "running"
}

// Result is what is known of a scenario as it now stands.
type Result struct {
	Verdict Verdict
	// Reason says why it was not run, if it was not.
	Reason string
	// Failures have the Key of their expectation, such as "expect.2".
	Failures []preview.Failure

	problems []model.Problem // besides the failures
}

// Of returns the verdict on the expectation at an index.
func (r Result) Of(expectation int) Verdict {
	key := keyOf("expect", expectation)
	if r.Verdict == Failing && !slices.ContainsFunc(r.Failures, func(f preview.Failure) bool { return f.Key == key }) {
		return Passing
	}
	return r.Verdict
}

func examine(ctx context.Context, p *model.Project, s *model.Scenario) (Result, *preview.Coverage) {
	// A failure knows its expectation by its line, which one made in the editor lacks. So they are numbered.
	numbered := *s
	numbered.Expect = slices.Clone(s.Expect)
	for i := range numbered.Expect {
		numbered.Expect[i].Origin = &nodelib.Origin{Pos: nodelib.Pos{Line: i + 1}}
	}
	report, err := preview.Examine(ctx, p, &numbered)
	if fault := (*preview.Error)(nil); errors.As(err, &fault) {
		fault.Pos = nodelib.Pos{}
		return Result{Verdict: Unable, Reason: "It cannot run: " + fault.Message + ".", problems: []model.Problem{fault.Problem}}, nil
	} else if err != nil {
		return Result{Verdict: Unable, Reason: "It cannot run: " + err.Error() + "."}, nil
	}
	result := Result{Verdict: Passing, Failures: report.Failures, problems: report.Warnings}
	for i := range result.Failures {
		f := &result.Failures[i]
		index := f.Pos.Line - 1
		result.Verdict, f.Key, f.Pos = Failing, keyOf("expect", index), s.Expect[index].Origin.At("")
	}
	if len(s.Expect) == 0 {
		result.Verdict = Untested
	}
	return result, report.Coverage
}
