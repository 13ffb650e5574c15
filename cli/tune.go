package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"hebt/analysis/tuning"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/rates"
	"hebt/preview/recording"
)

// tuneCall holds the flags of hebt tune.
type tuneCall struct {
	challenge     float64
	method, from  string
	runs          int
	write, asJSON bool
}

func tuneCommand(env Env) *cobra.Command {
	var call tuneCall
	command := &cobra.Command{
		Use:        "tune TREE_FILE --challenge A",
		SuggestFor: []string{"weights", "balance"},
		Short:      "Find the weights of random selectors, between variety and challenge",
		Long: `Shows old and new weights for the random selectors of a tree, with their diversity and their
distance from full challenge. A challenge of 0 gives the most variety, and 1 favours each branch
as much as it succeeds.

A branch's rate of success is its "success" key, or is measured with --from. The choices in a
subtree count, but its own weights change only when its own file is tuned.

In the JSON a branch goes by its name. One with no name, or with that of an earlier branch, goes
by its node's id.`,
		Example: `  hebt tune attack.tree.yaml --challenge 0.5
  hebt tune attack.tree.yaml --challenge 0.8 --from sparring.scenario.yaml --write
  hebt tune attack.tree.yaml --challenge 0.25 --method local --json`,
		Args: arguments("TREE_FILE"),
		RunE: func(c *cobra.Command, args []string) error {
			switch given := c.Flags().Changed; {
			case !given("challenge"):
				return usageErrorf("--challenge is missing: give a number from 0 (most variety) to 1 (full challenge)")
			case !(call.challenge >= 0 && call.challenge <= 1):
				return usageErrorf("--challenge cannot be %v: give a number from 0 (most variety) to 1 (full challenge)", call.challenge)
			case !slices.Contains(tuning.Methods(), tuning.Method(call.method)):
				return usageErrorf("--method cannot be %q: give global, merged or local", call.method)
			case given("from") && call.from == "":
				return usageErrorf("--from is empty: give a scenario or a recording")
			case given("runs") && (call.from == "" || recording.Is(call.from)):
				return usageErrorf("--runs is for measuring a scenario: add --from SCENARIO_FILE, or leave it out")
			case call.runs < 1 || call.runs > mostRuns:
				return usageErrorf("--runs cannot be %d: give a number from 1 to %d", call.runs, mostRuns)
			}
			return call.run(c.Context(), env, args[0])
		},
	}
	flags := command.Flags()
	flags.Float64Var(&call.challenge, "challenge", 0, "`A`, from 0 (most variety) to 1 (full challenge)")
	flags.StringVar(&call.method, "method", string(tuning.Global), "`M` says which choices beneath a branch count: global (all), merged (nested selectors') or local (none)")
	flags.StringVar(&call.from, "from", "", "measure the rates of success from `FILE`, a scenario or a recording")
	flags.IntVar(&call.runs, "runs", rates.UsualRuns, "run the scenario with `N` seeds, from its own")
	flags.BoolVar(&call.write, "write", false, "save the new weights in the tree's file")
	flags.BoolVar(&call.asJSON, "json", false, "print the new weights as JSON")
	return command
}

func (call tuneCall) run(ctx context.Context, env Env, path string) error {
	t, err := openTarget(path)
	if err != nil {
		return err
	}
	tree, err := documentOf[*model.Tree](env, t, "a tree file")
	if err != nil {
		return err
	}
	options := tuning.Options{Challenge: call.challenge, Method: tuning.Method(call.method)}
	result := tuning.Tune(t.project, tree, options)
	if len(result.Selectors) == 0 {
		return fmt.Errorf("%s has no random_selector that runs, so there is nothing to tune: add one, or give the file of the subtree that has it", path)
	}
	heading := fmt.Sprintf("%s: challenge %v, method %s", tree.Name, call.challenge, call.method)
	if call.from != "" {
		measured, err := call.measure(ctx, env, t, tree)
		if placed, ok := errors.AsType[*preview.Error](err); ok {
			return env.report(t.project, []model.Problem{placed.Problem})
		} else if err != nil {
			return err
		}
		options.Measured = measured.Tries
		result = tuning.Tune(t.project, tree, options)
		heading += fmt.Sprintf(", rates measured from %s (%s)", call.from, measured.Extent)
	}
	if slices.ContainsFunc(result.Problems, func(p model.Problem) bool { return p.Code == "tree-unknown" }) {
		for _, broken := range t.project.BrokenFiles() {
			result.Problems = append(result.Problems, broken.Problems...)
		}
	}
	if err := env.report(t.project, result.Problems); err != nil {
		return err
	}
	if call.write {
		if err := t.store.Save(t.project.EditTree(tree.Path, result.Apply)); err != nil {
			return err
		}
	}
	if call.asJSON {
		return writeWeightsAsJSON(env, result)
	}
	closing := "Nothing is saved: add --write to keep the new weights."
	if call.write {
		closing = "The new weights are in " + path + "."
	}
	return env.result("%s\n\n%s%s", heading, tuningTables(t.project.Catalog(), result), closing)
}

func (call tuneCall) measure(ctx context.Context, env Env, t *target, tree *model.Tree) (rates.Measurement, error) {
	if _, err := os.Stat(call.from); err != nil {
		return rates.Measurement{}, cannotOpen(call.from, err)
	}
	if recording.Is(call.from) {
		return rates.FromRecording(ctx, t.project, tree, call.from)
	}
	source := &target{project: t.project, path: call.from, document: t.project.Document(t.store.FileOf(call.from))}
	scenario, err := documentOf[*model.Scenario](env, source, "a recording, or a scenario of the tree's project")
	if err != nil {
		return rates.Measurement{}, err
	}
	return rates.FromScenario(ctx, t.project, tree, scenario, call.runs)
}
