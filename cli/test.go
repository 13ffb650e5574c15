package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hebt/analysis"
	"hebt/model"
	"hebt/preview"
	"hebt/prose"
)

func testCommand(env Env) *cobra.Command {
	var (
		withCoverage bool
		junit        string
	)
	command := &cobra.Command{
		Use:   "test [PATH]",
		Short: "Run every scenario and check its expectations",
		Long: `Runs the scenarios of a project, of a subfolder or of one file, and checks their expectations.
Given a tree, it runs the scenarios that play that tree. It also warns of hints that are blocked or flap.

The exit status is 1 if an expectation fails, or a scenario cannot run.`,
		Example: "  hebt test\n  hebt test coward.scenario.yaml\n  hebt test --coverage --junit results.xml",
		Args:    arguments("[PATH]"),
		RunE: func(c *cobra.Command, args []string) error {
			if c.Flags().Changed("junit") && junit == "" {
				return usageErrorf("--junit needs a file's name, such as results.xml")
			}
			t, err := openTarget(pathArgument(args))
			if err != nil {
				return err
			}
			if junit != "" && t.project.Document(t.store.FileOf(junit)) != nil {
				return usageErrorf("--junit would overwrite %s, which is part of the project: name another file", junit)
			}
			run := &testRun{env: env, project: t.project, faults: errorsOf(analysis.Check(t.project)), said: map[string]bool{}}
			for _, document := range t.project.Documents() {
				if isTested(t, document) {
					if err := run.test(c.Context(), document); err != nil {
						return err
					}
				}
			}
			return run.finish(t, withCoverage, junit)
		},
	}
	command.Flags().BoolVar(&withCoverage, "coverage", false, "list the nodes that never ran, and the hints that never changed a choice")
	command.Flags().StringVar(&junit, "junit", "", "write the results to `FILE` as JUnit XML, for a build server")
	return command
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

// testRun gathers the results of scenarios as it runs them.
type testRun struct {
	env      Env
	project  *model.Project
	faults   []model.Problem
	said     map[string]bool // an error in a tree is told once, however many scenarios it stops
	warnings []model.Problem
	results  []testResult
	coverage preview.Coverage
}

// testResult has a scenario's failures and warnings, or else the errors that keep it from running.
type testResult struct {
	document                      model.Document
	failures, warnings, obstacles []model.Problem
}

func (r *testRun) test(ctx context.Context, document model.Document) error {
	path := shownPath(r.project, document.File())
	result, err := r.run(ctx, document)
	switch {
	case err != nil:
		return err
	case len(result.obstacles) > 0:
		err = r.env.result("ERROR  %s: cannot run", path)
	case len(result.failures) > 0:
		err = r.env.result("FAIL   %s: %s", path, prose.Counted(len(result.failures), "failure"))
	default:
		err = r.env.result("ok     %s: %s", path, prose.Counted(len(document.(*model.Scenario).Expect), "expectation"))
	}
	told := len(r.warnings)
	r.results, r.warnings = append(r.results, result), preview.MergeWarnings(r.warnings, result.warnings)
	for _, problem := range slices.Concat(result.obstacles, result.failures, r.warnings[told:]) {
		if !r.said[problem.String()] {
			r.said[problem.String()] = true
			_ = r.env.report(r.project, []model.Problem{problem}) // The summary gives the exit status.
		}
	}
	return err
}

func (r *testRun) run(ctx context.Context, document model.Document) (testResult, error) {
	result := testResult{document: document}
	if broken, ok := document.(*model.Broken); ok {
		result.obstacles = broken.Problems
		return result, nil
	}
	if result.obstacles = analysis.Affecting(r.project, r.faults, document.File()); len(result.obstacles) > 0 {
		return result, nil
	}
	report, err := preview.Examine(ctx, r.project, document.(*model.Scenario))
	if placed, ok := errors.AsType[*preview.Error](err); ok {
		result.obstacles = []model.Problem{placed.Problem}
		return result, nil
	} else if err != nil {
		return result, err
	}
	for _, failure := range report.Failures {
		result.failures = append(result.failures, failure.Problem)
	}
	result.warnings = report.Warnings
	r.coverage.Add(report.Coverage)
	return result, nil
}

func countResults(results []testResult) junitCounts {
	counts := junitCounts{Tests: len(results)}
	for _, result := range results {
		if len(result.obstacles) > 0 {
			counts.Errors++
		} else if len(result.failures) > 0 {
			counts.Failures++
		}
	}
	return counts
}

func (r *testRun) finish(t *target, withCoverage bool, junit string) error {
	counts := countResults(r.results)
	err := r.env.result("%s", r.summary(counts))
	if err == nil && withCoverage {
		err = writeCoverage(r.env.Stdout, r.project, r.treesOf(t), &r.coverage)
	}
	if err == nil && junit != "" {
		err = writeJUnit(junit, r.project, r.results)
	}
	if err == nil && counts.Failures+counts.Errors > 0 {
		return errReported
	}
	return err
}

func (r *testRun) summary(counts junitCounts) string {
	if counts.Tests == 0 {
		return "no scenarios to run: add a *.scenario.yaml file with expectations"
	}
	summary := fmt.Sprintf("%s: %d passed", prose.Counted(counts.Tests, "scenario"), counts.Tests-counts.Failures-counts.Errors)
	if counts.Failures > 0 {
		summary += fmt.Sprintf(", %d failed", counts.Failures)
	}
	if counts.Errors > 0 {
		summary += fmt.Sprintf(", %d could not run", counts.Errors)
	}
	if len(r.warnings) > 0 {
		summary += "; " + prose.Counted(len(r.warnings), "warning")
	}
	return summary
}

// treesOf returns the trees whose coverage was asked for: a tree with its subtrees, or else those in the
// target and those that its scenarios play.
func (r *testRun) treesOf(t *target) []*model.Tree {
	if tree, ok := t.document.(*model.Tree); ok {
		return r.project.WithSubtrees(tree)
	}
	played := map[*model.Tree]bool{}
	for _, result := range r.results {
		if s, ok := result.document.(*model.Scenario); ok {
			for _, tree := range preview.Trees(r.project, s) {
				played[tree] = true
			}
		}
	}
	return slices.DeleteFunc(r.project.Trees(), func(tree *model.Tree) bool { return !played[tree] && !t.covers(tree.Path) })
}
