package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hebt/analysis"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/compare"
)

const mostRuns = 100_000

func compareCommand(env Env) *cobra.Command {
	var (
		asJSON bool
		runs   int
	)
	command := &cobra.Command{
		Use:   "compare SCENARIO_FILE (--without TREE | --replace TREE=OTHER | --presets A,B)",
		Short: "Show what a hint tree or a preset changes",
		Long: `Runs a scenario in two set-ups, with the same inputs and seed. It shows the first tick at which each
agent's actions differ, and each action's share of the agent's time. A tick with several actions is
divided among them.

Presets go to the agents that start on the base tree of either, or to all if none does, for the whole
run. A commander's preset goes only to commanders.

With --runs it goes on to the next seeds, and gives each share's mean and standard deviation.
The exit status is 0 whether or not the set-ups differ.`,
		Example: `  hebt compare disguise.scenario.yaml --without disguise
  hebt compare coward.scenario.yaml --replace coward=kamikaze --json
  hebt compare ambush.scenario.yaml --presets easy,hard --runs 100`,
		Args: arguments("SCENARIO_FILE"),
		RunE: func(c *cobra.Command, args []string) error {
			ways := slices.DeleteFunc([]string{"without", "replace", "presets"}, func(flag string) bool { return !c.Flags().Changed(flag) })
			if len(ways) != 1 {
				return usageErrorf("say what to compare, with one of --without TREE, --replace TREE=OTHER and --presets A,B")
			}
			if runs < 1 || runs > mostRuns {
				return usageErrorf("--runs cannot be %d: give a number from 1 to %d", runs, mostRuns)
			}
			pair, err := openPair(env, args[0], ways[0], c.Flag(ways[0]).Value.String())
			if err != nil {
				return err
			}
			study, err := repeat(c.Context(), env, pair, runs)
			if placed, ok := errors.AsType[*preview.Error](err); ok {
				return env.report(pair.A.Project, []model.Problem{placed.Problem})
			} else if err != nil {
				return err
			}
			if asJSON {
				return writeStudyAsJSON(env.Stdout, pair, study)
			}
			return writeStudy(env.Stdout, pair, study)
		},
	}
	command.Flags().String("without", "", "leave the hint `TREE`, and those over it, out of every stack")
	command.Flags().String("replace", "", "put one hint tree in the place of another: `TREE=OTHER`")
	command.Flags().String("presets", "", "compare two presets: `A,B`")
	command.Flags().IntVar(&runs, "runs", 1, "repeat over `N` seeds, from the scenario's own")
	command.Flags().BoolVar(&asJSON, "json", false, "print the comparison as JSON")
	return command
}

// openPair reports the errors that bear on the scenario, or on what the comparison brings into it.
func openPair(env Env, path, way, value string) (pair compare.Pair, err error) {
	t, scenario, err := openScenario(env, path)
	if err != nil {
		return pair, err
	}
	faults := errorsOf(analysis.Check(t.project))
	if err := env.report(t.project, analysis.Affecting(t.project, faults, t.file)); err != nil {
		return pair, err
	}
	if pair, err = makePair(t.project, scenario, way, value); err != nil {
		for _, broken := range t.project.BrokenFiles() {
			env.say("hebt: %s cannot be read, so what it holds is unknown: see \"hebt check\"", shownPath(t.project, broken.Path))
		}
		return pair, usageError{err}
	}
	for _, side := range []compare.Side{pair.A, pair.B} {
		if err := env.report(t.project, analysis.Affecting(side.Project.With(side.Scenario), faults, t.file)); err != nil {
			return pair, err
		}
	}
	return pair, nil
}

func makePair(p *model.Project, s *model.Scenario, way, value string) (compare.Pair, error) {
	switch way {
	case "replace":
		if tree, other, ok := twoNames(value, "=", p.TreeNames()); ok {
			return compare.Replacing(p, s, tree, other)
		}
		return compare.Pair{}, fmt.Errorf("--replace cannot be %q: give two hint trees, as TREE=OTHER", value)
	case "presets":
		var known []string
		for _, preset := range p.Settings().Presets {
			known = append(known, preset.Name)
		}
		if a, b, ok := twoNames(value, ",", known); ok {
			return compare.Presets(p, s, a, b)
		}
		return compare.Pair{}, fmt.Errorf("--presets cannot be %q: give two presets, as A,B", value)
	}
	return compare.Without(p, s, value)
}

// twoNames prefers the split that gives two known names, since a name may hold the separator itself.
func twoNames(value, separator string, known []string) (first, second string, ok bool) {
	for _, name := range known {
		if rest, found := strings.CutPrefix(value, name+separator); found && slices.Contains(known, rest) {
			return name, rest, true
		}
	}
	first, second, _ = strings.Cut(value, separator)
	first, second = strings.TrimSpace(first), strings.TrimSpace(second)
	return first, second, first != "" && second != "" && !strings.Contains(second, separator)
}

// repeat shows its progress on a terminal, if the work is enough to keep someone waiting.
func repeat(ctx context.Context, env Env, pair compare.Pair, runs int) (*compare.Study, error) {
	const longWork = 50_000 // ticks of one agent
	ticks, _ := pair.A.Scenario.Ticks.AsNumber()
	if runs == 1 || ticks*float64(runs*len(pair.A.Scenario.Agents)) < longWork || !env.isTerminal() {
		return compare.Repeat(ctx, pair, runs, func(int) {})
	}
	line, shown := "", -1
	show := func(done int) {
		if percent := 100 * done / runs; percent != shown {
			line, shown = fmt.Sprintf("comparing: %d of %d runs (%d%%)", done, runs, percent), percent
			_, _ = fmt.Fprint(env.Stderr, "\r", line) // As in say.
		}
	}
	defer func() { _, _ = fmt.Fprint(env.Stderr, "\r", strings.Repeat(" ", len(line)), "\r") }()
	show(0)
	return compare.Repeat(ctx, pair, runs, show)
}

// isTerminal reports whether messages go to a screen.
func (env Env) isTerminal() bool {
	file, ok := env.Stderr.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
