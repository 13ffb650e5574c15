package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"hebt/analysis"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/recording"
)

func simCommand(env Env) *cobra.Command {
	var asJSON bool
	var recordIn string
	command := &cobra.Command{
		Use:   "sim SCENARIO_FILE",
		Short: "Run a scenario and show what happened",
		Long: `Runs a scenario and shows, for each agent, what it did in each tick. Ticks that are alike share a line.

  Reload…   is still running       ▲ ▼ ○   a hint changed
  Reload ✓  has succeeded          >       a change from outside the agent
                                   =       the agent, or one of its trees, has ended

Errors in the scenario or in what it runs stop it; warnings do not. To check its expectations, use "hebt test".`,
		Example: "  hebt sim coward.scenario.yaml\n  hebt sim coward.scenario.yaml --json\n  hebt sim coward.scenario.yaml --record coward.hebtrec",
		Args:    arguments("SCENARIO_FILE"),
		RunE: func(c *cobra.Command, args []string) error {
			if recordIn == "" && c.Flags().Changed("record") {
				return usageErrorf("--record needs the name of a file, such as run%s", recording.Extension)
			}
			project, scenario, sim, err := startScenario(env, args[0])
			if err != nil {
				return err
			}
			write, out, warnings := preview.WriteStory, bufio.NewWriter(env.Stdout), sim.Examine()
			if asJSON {
				write = preview.WriteTrace
			}
			if recordIn != "" {
				run := recording.Run{Title: scenario.Title, Tables: sim.Tables(), Project: project}
				write = recorded(c.Context(), recordIn, run, write)
			}
			if err := write(out, sim); err != nil {
				return err
			}
			if err := out.Flush(); err != nil {
				return err
			}
			return env.report(project, warnings())
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each agent and tick")
	command.Flags().StringVar(&recordIn, "record", "", "also keep the run in `FILE`, which \"hebt FILE\" opens in the editor")
	return command
}

// startScenario opens a scenario file, reports the problems that bear on it, and makes its run unless one is an error.
func startScenario(env Env, path string) (*model.Project, *model.Scenario, *preview.Sim, error) {
	t, scenario, err := openScenario(env, path)
	if err != nil {
		return nil, nil, nil, err
	}
	if err := env.report(t.project, analysis.Affecting(t.project, analysis.Check(t.project), t.file)); err != nil {
		return nil, nil, nil, err
	}
	sim, err := preview.New(t.project, scenario)
	if placed, ok := errors.AsType[*preview.Error](err); ok {
		err = env.report(t.project, []model.Problem{placed.Problem})
	}
	return t.project, scenario, sim, err
}

func openScenario(env Env, path string) (*target, *model.Scenario, error) {
	t, err := openTarget(path)
	if err != nil {
		return nil, nil, err
	}
	scenario, err := documentOf[*model.Scenario](env, t, "a scenario file")
	return t, scenario, err
}

// runWriter plays a run to its end, and writes what happened.
type runWriter = func(io.Writer, *preview.Sim) error

// recorded has write keep its run in a file too. Nothing is shown of a run that could not be kept.
func recorded(ctx context.Context, path string, run recording.Run, write runWriter) runWriter {
	return func(w io.Writer, sim *preview.Sim) error {
		var shown bytes.Buffer
		var writing error
		saving := recording.Save(ctx, path, run, func(yield func(*engine.Frame) bool) {
			more := true
			sim.Tap(func(f *engine.Frame) {
				if more = more && yield(f); !more {
					sim.Stop()
				}
			})
			writing = write(&shown, sim)
		})
		if err := errors.Join(saving, writing); err != nil {
			return err
		}
		_, err := shown.WriteTo(w)
		return err
	}
}
