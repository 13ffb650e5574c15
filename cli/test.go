package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hebt/analysis"
	"hebt/model"
	"hebt/preview"
)

func testCommand(env Env) *cobra.Command {
	return &cobra.Command{
		Use:   "test [PATH]",
		Short: "Run every scenario and check its expectations",
		Long: `Runs the scenarios of a project, of a subfolder or of one file, and checks their expectations.
Given a tree, it runs the scenarios that play that tree.

The exit status is 1 if an expectation fails, or a scenario cannot run.`,
		Example: "  hebt test\n  hebt test coward.scenario.yaml",
		Args:    arguments("[PATH]"),
		RunE: func(_ *cobra.Command, args []string) error {
			t, err := openTarget(pathArgument(args))
			if err != nil {
				return err
			}
			run := &testRun{env: env, project: t.project, problems: analysis.Check(t.project), said: map[string]bool{}}
			for _, document := range t.project.Documents() {
				if isTested(t, document) {
					if err := run.test(document); err != nil {
						return err
					}
				}
			}
			return run.summarise()
		},
	}
}

// isTested takes in a broken file that may be a scenario, or that was asked for, so that it cannot pass unseen.
func isTested(t *target, document model.Document) bool {
	switch d := document.(type) {
	case *model.Broken:
		return d == t.document || t.covers(d.Path) && strings.Contains(strings.ToLower(d.Path), ".scenario.")
	case *model.Scenario:
		switch asked := t.document.(type) {
		case *model.Tree:
			return slices.Contains(preview.Trees(t.project, d), asked)
		case *model.Library, *model.Settings:
			return true
		}
		return t.covers(d.Path)
	}
	return false
}

// testRun tallies scenarios as it runs them.
type testRun struct {
	env                    Env
	project                *model.Project
	problems               []model.Problem
	said                   map[string]bool // an error in a tree is told once, however many scenarios it stops
	passed, failed, unable int
}

func (r *testRun) test(document model.Document) error {
	path := shownPath(r.project, document.File())
	failures, obstacles, err := r.run(document)
	switch {
	case err != nil:
		return err
	case len(obstacles) > 0:
		r.unable++
		err = r.env.result("ERROR  %s: cannot run", path)
	case len(failures) > 0:
		r.failed++
		err = r.env.result("FAIL   %s: %s", path, preview.Counted(len(failures), "failure"))
	default:
		r.passed++
		err = r.env.result("ok     %s: %s", path, preview.Counted(len(document.(*model.Scenario).Expect), "expectation"))
	}
	for _, problem := range slices.Concat(obstacles, failures) {
		if !r.said[problem.String()] {
			r.said[problem.String()] = true
			_ = r.env.report(r.project, []model.Problem{problem}) // The summary gives the exit status.
		}
	}
	return err
}

// run returns the expectations that fail, or else the errors that keep a scenario from running.
func (r *testRun) run(document model.Document) (failures, obstacles []model.Problem, err error) {
	if broken, ok := document.(*model.Broken); ok {
		return nil, broken.Problems, nil
	}
	for _, problem := range analysis.Affecting(r.project, r.problems, document.File()) {
		if problem.Severity == model.Error {
			obstacles = append(obstacles, problem)
		}
	}
	if len(obstacles) > 0 {
		return nil, obstacles, nil
	}
	unmet, err := preview.Test(r.project, document.(*model.Scenario))
	if placed, ok := errors.AsType[*preview.Error](err); ok {
		return nil, []model.Problem{placed.Problem}, nil
	}
	for _, failure := range unmet {
		failures = append(failures, failure.Problem)
	}
	return failures, nil, err
}

func (r *testRun) summarise() error {
	total := r.passed + r.failed + r.unable
	if total == 0 {
		return r.env.result("no scenarios to run: add a *.scenario.yaml file with expectations")
	}
	summary := fmt.Sprintf("%s: %d passed", preview.Counted(total, "scenario"), r.passed)
	if r.failed > 0 {
		summary += fmt.Sprintf(", %d failed", r.failed)
	}
	if r.unable > 0 {
		summary += fmt.Sprintf(", %d could not run", r.unable)
	}
	if err := r.env.result("%s", summary); err != nil || r.passed == total {
		return err
	}
	return errReported
}
