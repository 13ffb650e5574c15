package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"hebt/link/client"
	"hebt/link/wire"
	"hebt/nodelib"
	"hebt/preview/live"
)

// linkCall is what the link's commands share: the flags that say which game, and which of its agents.
type linkCall struct {
	Env
	address, token string
	agents         []string
}

func linkCommand(env Env) *cobra.Command {
	call := &linkCall{Env: env}
	command := &cobra.Command{
		Use:   "link COMMAND",
		Short: "Look into a running game, and change what its agents run",
		Long: `Talks to a game that has its link on. An agent is given by its name or its number, as "hebt link agents" lists them.
What these commands change stays when they have ended.`,
		Example: "  hebt link agents\n  hebt link push coward.tree.yaml --agent north\n  hebt link hint COVER positive\n  hebt link record -o run.hebtrec --seconds 10",
		RunE: func(c *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageErrorf("COMMAND is missing: give agents, push, pop, clear, hint or record")
			}
			return usageErrorf("unknown command %q%s", args[0], suggestCommand(c, args[0]))
		},
	}
	command.PersistentFlags().StringVar(&call.address, "address", "", fmt.Sprintf("where the game listens: `HOST:PORT`, HOST or PORT (default 127.0.0.1:%d)", wire.Port))
	command.PersistentFlags().StringVar(&call.token, "token", "", "the game's `TOKEN`, if it has one (default $HEBT_TOKEN)")
	command.AddCommand(call.agentsCommand(), call.pushCommand(), call.popCommand(), call.clearCommand(), call.hintCommand(), call.recordCommand())
	return command
}

func (l *linkCall) takesAgents(command *cobra.Command) *cobra.Command {
	command.Flags().StringArrayVar(&l.agents, "agent", nil, "only for the `AGENT` of that name or number; may be repeated")
	return command
}

// with connects for the length of some work, and passes it the agents of --agent.
func (l *linkCall) with(ctx context.Context, work func(s *live.Session, chosen []int) error) error {
	if _, err := client.Address(l.address); err != nil {
		return usageError{err}
	}
	s, err := live.Dial(ctx, live.Options{Address: l.address, Token: cmp.Or(l.token, os.Getenv("HEBT_TOKEN"))})
	if denial, denied := errors.AsType[*client.Denial](err); denied && denial.NeedsToken {
		return fmt.Errorf("%w, in --token or HEBT_TOKEN", err)
	} else if err != nil {
		return err
	}
	defer s.Close()
	var chosen []int
	g := s.Game()
	for _, typed := range l.agents {
		id, err := findAgent(g, typed)
		if err != nil {
			return err
		}
		chosen = append(chosen, id)
	}
	return work(s, slices.Compact(slices.Sorted(slices.Values(chosen))))
}

// findAgent takes a number before a name, so that every agent can be told from the others.
func findAgent(g *live.Game, typed string) (int, error) {
	var names []string
	var named []int
	for _, a := range g.Agents {
		if strconv.Itoa(a.ID) == typed {
			return a.ID, nil
		} else if names = append(names, a.Name); a.Name == typed {
			named = append(named, a.ID)
		}
	}
	switch len(named) {
	case 0:
		return 0, fmt.Errorf(`the game has no agent %q%s: "hebt link agents" lists them`, typed, nodelib.DidYouMean(typed, names))
	case 1:
		return named[0], nil
	}
	return 0, fmt.Errorf("the game has %d agents called %q: give a number, such as %d or %d", len(named), typed, named[0], named[1])
}

// orAll returns the chosen agents or, without any, all that fit.
func orAll(chosen []int, g *live.Game, fits func(wire.Agent) bool) []int {
	if len(chosen) == 0 {
		for _, a := range g.Agents {
			if fits == nil || fits(a) {
				chosen = append(chosen, a.ID)
			}
		}
	}
	return chosen
}

// agentWords names a few agents, and counts the rest.
func agentWords(g *live.Game, ids []int) string {
	const few = 8
	var names []string
	for _, a := range g.Agents {
		if len(names) < few && slices.Contains(ids, a.ID) {
			names = append(names, printable(cmp.Or(a.Name, strconv.Itoa(a.ID))))
		}
	}
	if more := len(ids) - len(names); more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), more)
	}
	return strings.Join(names, ", ")
}

// printable keeps a game's text on its line, and from steering the terminal.
func printable(text string) string {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return strconv.Quote(text)
	}
	return text
}

func (l *linkCall) print(format string, args ...any) error {
	_, err := fmt.Fprintf(l.Stdout, format+"\n", args...)
	return err
}
