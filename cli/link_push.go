package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hebt/analysis"
	"hebt/engine"
	"hebt/link/wire"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview/live"
)

func (l *linkCall) pushCommand() *cobra.Command {
	return l.takesAgents(&cobra.Command{
		Use:   "push TREE_FILE|TREE_NAME",
		Short: "Run a tree in the game",
		Long: `Given a file, sends that tree with its subtrees. The agents that run it change to the new version. If none does,
a hint tree goes on top of every stack that can take it. With --agent, the others keep what they have, and a base tree
takes the place of a stack that lacks it.

Given a name, puts that one of the game's own hint trees on top of every stack that can take it.`,
		Example: "  hebt link push coward.tree.yaml\n  hebt link push coward --agent north --agent 3",
		Args:    arguments("TREE_FILE|TREE_NAME"),
		RunE: func(c *cobra.Command, args []string) error {
			info, err := os.Stat(args[0])
			if err == nil && !info.IsDir() || strings.ContainsAny(args[0], `/\`) || slices.Contains([]string{".yaml", ".yml", ".xml"}, filepath.Ext(args[0])) {
				return l.pushFile(c.Context(), args[0])
			}
			return l.pushName(c.Context(), args[0])
		},
	})
}

func (l *linkCall) pushFile(ctx context.Context, path string) error {
	t, err := openTarget(path)
	if err != nil {
		return err
	}
	tree, err := documentOf[*model.Tree](l.Env, t, "a tree file")
	if err != nil {
		return err
	}
	if err := l.report(t.project, analysis.Affecting(t.project, analysis.Check(t.project), t.file)); err != nil {
		return err
	}
	return l.with(ctx, func(s *live.Session, chosen []int) error {
		g := s.Game()
		sent, err := s.Run(ctx, t.project, tree.Name, chosen...)
		switch all := slices.Concat(sent.Changed, sent.Pushed); {
		case err != nil:
			return err
		case len(all) == 0:
			return l.print("The game has %s now, but no agent runs it. Give it to one with --agent.", tree.Name)
		default:
			return l.print("%s runs on %s.", tree.Name, agentWords(g, all))
		}
	})
}

func (l *linkCall) pushName(ctx context.Context, name string) error {
	return l.with(ctx, func(s *live.Session, chosen []int) error {
		g := s.Game()
		var names []string
		for _, t := range g.Bundle.Trees {
			names = append(names, t.Name)
		}
		switch i := slices.Index(names, name); {
		case i < 0:
			return fmt.Errorf("the game has no tree %q%s: give one of its hint trees, or a tree's file", name, nodelib.DidYouMean(name, names))
		case len(g.Bundle.Trees[i].Over) == 0:
			return fmt.Errorf("%s is a base tree, which goes on top of nothing: give a hint tree, or its file to send a new version", name)
		case len(chosen) == 0:
			chosen = g.Takers(nil, name)
		}
		if len(chosen) == 0 {
			return fmt.Errorf(`no agent can take %s, as each has it already or lacks the tree below it: "hebt link agents" shows their stacks`, name)
		}
		if err := s.Push(ctx, name, chosen...); err != nil {
			return err
		}
		return l.print("%s runs on %s.", name, agentWords(g, chosen))
	})
}

func (l *linkCall) popCommand() *cobra.Command {
	return l.unstackCommand("pop", "Take the top hint tree off each stack that has one", "the top hint tree", (*live.Session).Pop)
}

func (l *linkCall) clearCommand() *cobra.Command {
	return l.unstackCommand("clear", "Take every hint tree off the stacks", "every hint tree", (*live.Session).Clear)
}

func (l *linkCall) unstackCommand(name, short, what string, ask func(*live.Session, context.Context, ...int) error) *cobra.Command {
	return l.takesAgents(&cobra.Command{
		Use:     name,
		Short:   short,
		Example: fmt.Sprintf("  hebt link %s\n  hebt link %[1]s --agent north", name),
		Args:    arguments(),
		RunE: func(c *cobra.Command, _ []string) error {
			return l.with(c.Context(), func(s *live.Session, chosen []int) error {
				g := s.Game()
				if chosen = orAll(chosen, g, func(a wire.Agent) bool { return len(a.Stack) > 1 }); len(chosen) == 0 {
					return l.print("No agent has a hint tree.")
				}
				if err := ask(s, c.Context(), chosen...); err != nil {
					return err
				}
				return l.print("Took %s off %s.", what, agentWords(g, chosen))
			})
		},
	})
}

func (l *linkCall) hintCommand() *cobra.Command {
	return l.takesAgents(&cobra.Command{
		Use:     "hint NAME STATE",
		Short:   "Give agents a hint: positive, negative or neutral",
		Long:    "Gives the debugger's hint, which outranks all others. It stays until it is set to neutral.",
		Example: "  hebt link hint COVER positive --agent north\n  hebt link hint COVER neutral",
		Args:    arguments("NAME", "STATE"),
		RunE: func(c *cobra.Command, args []string) error {
			var state engine.HintState
			if state.UnmarshalText([]byte(args[1])) != nil {
				return usageErrorf("STATE cannot be %q%s: give positive, negative or neutral", args[1], nodelib.DidYouMean(args[1], nodelib.States()))
			}
			return l.with(c.Context(), func(s *live.Session, chosen []int) error {
				g := s.Game()
				program, err := engine.Load(g.Bundle)
				if err != nil {
					return err
				}
				if known := program.Hints(); state != engine.Neutral && !slices.Contains(known, args[0]) {
					return fmt.Errorf(`none of the game's trees has the hint %q%s: "hebt hints" lists a tree's`, args[0], nodelib.DidYouMean(args[0], known))
				}
				if chosen = orAll(chosen, g, nil); len(chosen) == 0 {
					return errNoAgents
				}
				if err := s.SetHint(c.Context(), args[0], state, true, chosen...); err != nil {
					return err
				}
				return l.print("%s is %s for %s.", args[0], state, agentWords(g, chosen))
			})
		},
	})
}
