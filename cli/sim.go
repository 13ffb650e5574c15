package cli

import (
	"bufio"
	"context"
	"errors"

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
			if recordIn != "" {
				if err := record(c.Context(), recordIn, project, scenario); err != nil {
					return err
				}
			}
			write, out := preview.WriteStory, bufio.NewWriter(env.Stdout)
			if asJSON {
				write = preview.WriteTrace
			}
			if err := write(out, sim); err != nil {
				return err
			}
			if err := out.Flush(); err != nil {
				return err
			}
			return env.report(project, preview.EarlyWarnings(project, scenario, sim.Length()))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each agent and tick")
	command.Flags().StringVar(&recordIn, "record", "", "also keep the run in `FILE`, which \"hebt FILE\" opens in the editor")
	return command
}

// startScenario opens a scenario file, reports the problems that bear on it, and makes its run unless one is an error.
func startScenario(env Env, path string) (*model.Project, *model.Scenario, *preview.Sim, error) {
	t, err := openTarget(path)
	if err != nil {
		return nil, nil, nil, err
	}
	scenario, err := documentOf[*model.Scenario](env, t, "a scenario file")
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

// record plays a run of its own, which is the same as the one that is shown.
func record(ctx context.Context, path string, p *model.Project, s *model.Scenario) error {
	sim, err := preview.New(p, s)
	if err != nil {
		return err
	}
	return recording.Save(ctx, path, recording.Run{Title: s.Title, Tables: sim.Tables(), Project: p}, func(yield func(*engine.Frame) bool) {
		for more := true; more && !sim.Done(); {
			sim.Step(func(f *engine.Frame) { more = more && yield(f) })
		}
	})
}
