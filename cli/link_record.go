package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"hebt/engine"
	"hebt/link/wire"
	"hebt/preview/live"
	"hebt/preview/recording"
)

var errNoAgents = errors.New("the game has no agents: try again when it has made some")

func (l *linkCall) recordCommand() *cobra.Command {
	var path string
	var seconds float64
	var ticks int64
	command := l.takesAgents(&cobra.Command{
		Use:   "record -o FILE",
		Short: "Record what agents do, for the editor to open",
		Long: fmt.Sprintf(`Records up to %d agents until the time or the ticks are up, Ctrl+C is pressed, they have all ended, or the game
is lost. The file is whole in each case. "hebt FILE" opens it.`, wire.MaxWatched),
		Example: "  hebt link record -o run.hebtrec --seconds 10\n  hebt link record -o north.hebtrec --agent north",
		Args:    arguments(),
		RunE: func(c *cobra.Command, _ []string) error {
			const longest = 1e9 // seconds, which a Duration can hold
			switch given := c.Flags().Changed; {
			case path == "":
				return usageErrorf("-o is missing: give the name of a file, such as run%s", recording.Extension)
			case given("seconds") && given("ticks"):
				return usageErrorf("give --seconds or --ticks, not both")
			case given("seconds") && !(seconds > 0):
				return usageErrorf("--seconds cannot be %v: give a number above 0", seconds)
			case given("ticks") && ticks < 1:
				return usageErrorf("--ticks cannot be %d: give 1 or more", ticks)
			}
			return l.with(c.Context(), func(s *live.Session, chosen []int) error {
				return l.record(c.Context(), s, chosen, path, time.Duration(min(cmp.Or(seconds, longest), longest)*float64(time.Second)), ticks)
			})
		},
	})
	command.Flags().StringVarP(&path, "out", "o", "", "the `FILE` to write")
	command.Flags().Float64Var(&seconds, "seconds", 0, "stop after `S` seconds")
	command.Flags().Int64Var(&ticks, "ticks", 0, "stop after `N` of the game's ticks")
	return command
}

func (l *linkCall) record(ctx context.Context, s *live.Session, chosen []int, path string, length time.Duration, ticks int64) error {
	g := s.Game()
	if chosen = orAll(chosen, g, nil); len(chosen) == 0 {
		return errNoAgents
	} else if len(chosen) > wire.MaxWatched {
		return fmt.Errorf("%d agents are more than the %d that can be recorded at once: choose some with --agent", len(chosen), wire.MaxWatched)
	}
	interrupted, restore := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer restore()
	r, err := s.Record(path, g.Name, nil)
	if err != nil {
		return err
	}
	r.Limit(ticks)
	if err := s.Watch(ctx, wire.DefaultRate, chosen...); err != nil {
		_ = r.Stop(ctx) // It has nothing to write.
		return err
	}
	l.say("Recording %s. Ctrl+C ends it.", agentWords(g, chosen))
	if g.Paused {
		l.say("The game is paused, so nothing comes until it goes on.")
	}
	until, cancel := context.WithTimeout(interrupted, length)
	defer cancel()
	for until.Err() == nil && !r.Full() && watchedRun(s.Game()) {
		time.Sleep(20 * time.Millisecond)
	}
	trouble := s.Game().Trouble
	if err := r.Stop(ctx); err != nil && trouble != "" {
		return errors.Join(errors.New(trouble), err)
	} else if err != nil {
		return err
	}
	if err := l.print("Wrote %d frames to %s.", r.Frames(), path); err != nil || trouble == "" {
		return err
	}
	return fmt.Errorf("the recording ends early, as %s", trouble)
}

// watchedRun reports whether more frames are to come.
func watchedRun(g *live.Game) bool {
	return slices.ContainsFunc(g.Agents, func(a wire.Agent) bool {
		return (a.Status == engine.Running || a.Status == engine.Idle) && slices.Contains(g.Watched, a.ID)
	})
}
