// Package cli holds the commands of the hebt program, a file each.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"hebt/nodelib"
	"hebt/preview/arena/demo"
)

// The exit statuses.
const (
	exitFine      = 0
	exitFailed    = 1 // the input has errors, or an expectation failed
	exitWrongCall = 2
)

// Env is what the commands use of the world, besides files.
type Env struct {
	Stdout, Stderr io.Writer
	// Version is what --version prints.
	Version string
	// OpenEditor shows the editor until it is closed. The path is empty if none was given.
	OpenEditor func(path string) error
	// OpenDemo starts the demo, if it can have a window, and shows it until that is closed or ctx ends.
	OpenDemo func(ctx context.Context, start func() (*demo.Game, error)) error
}

func commands(env Env) []*cobra.Command {
	return []*cobra.Command{
		newCommand(env),
		checkCommand(env),
		fmtCommand(env),
		mergeCommand(env),
		hintsCommand(env),
		entitiesCommand(env),
		simCommand(env),
		whyCommand(env),
		testCommand(env),
		compareCommand(env),
		diffCommand(env),
		tuneCommand(env),
		importCommand(env),
		exportCommand(env),
		sdkCommand(env),
		schemaCommand(env),
		linkCommand(env),
		demoCommand(env),
		completionCommand(env),
	}
}

// Run carries out a command line, given without the program's name, and returns the exit status.
func Run(args []string, env Env) (status int) {
	defer func() {
		if failure := recover(); failure != nil {
			env.say("hebt: internal error: %v: please report it, with the files that you used and these lines\n\nhebt %s\n%s",
				failure, env.Version, debug.Stack())
			status = exitFailed
		}
	}()
	root := rootCommand(env)
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would take the process's own.
	started := false
	markStart(root, &started)
	called, err := root.ExecuteC()
	_, wrongCall := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return exitFine
	case wrongCall || !started:
		env.say("hebt: %v\nRun \"%s --help\" to see how to call it.", err, called.CommandPath())
		return exitWrongCall
	case !errors.Is(err, errReported):
		env.sayError(err)
	}
	return exitFailed
}

// markStart notes when a command's own work starts: any error before that is about how it was called.
func markStart(command *cobra.Command, started *bool) {
	if run := command.RunE; run != nil {
		command.RunE = func(c *cobra.Command, args []string) error {
			*started = true
			return run(c, args)
		}
	}
	for _, sub := range command.Commands() {
		markStart(sub, started)
	}
}

func rootCommand(env Env) *cobra.Command {
	root := &cobra.Command{
		Use:   "hebt [PATH]",
		Short: "Edit, check, run and export hinted-execution behaviour trees",
		Long: `HeBT Editor edits, checks, runs and exports hinted-execution behaviour trees.

Without a command it opens the editor on PATH, a project's folder or a file in one.

Exit status: 0 if all is well, 1 if the input has errors or an expectation failed,
2 if the call is wrong.`,
		Example: `  hebt new my-ai --example guard    start a project from the example
  hebt my-ai                        open it in the editor
  hebt check my-ai                  list its problems
  hebt test my-ai                   run its scenarios`,
		Version:       env.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          pathOrMistypedCommand,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return env.OpenEditor("")
			}
			if _, err := os.Stat(args[0]); err != nil {
				return cannotOpen(args[0], err)
			}
			return env.OpenEditor(args[0])
		},
	}
	root.SetOut(env.Stdout)
	root.SetErr(env.Stderr)
	root.SetVersionTemplate("hebt {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(commands(env)...)
	root.SetHelpCommand(helpCommand(root))
	addCompletion(root)
	return root
}

// pathOrMistypedCommand takes a bare word that names no file for a command.
func pathOrMistypedCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err != nil && !strings.ContainsAny(args[0], `./\`) {
		return usageErrorf("unknown command %q%s, and there is no such file or folder", args[0], suggestCommand(root, args[0]))
	}
	return arguments("[PATH]")(root, args)
}

func suggestCommand(root *cobra.Command, typed string) string {
	var known []string
	for _, command := range root.Commands() {
		known = append(known, command.Name())
	}
	root.SuggestionsMinimumDistance = 2
	if near := nodelib.DidYouMean(typed, known); near != "" || typed == "" {
		return near
	}
	if near := root.SuggestionsFor(typed); len(near) > 0 {
		return fmt.Sprintf(" (did you mean %q?)", near[0])
	}
	return ""
}

// helpCommand stands in for cobra's own, which takes an unknown command for a PATH.
func helpCommand(root *cobra.Command) *cobra.Command {
	return &cobra.Command{
		Use:               "help [COMMAND]",
		Short:             "Show how to use a command",
		ValidArgsFunction: commandNames,
		RunE: func(_ *cobra.Command, args []string) error {
			command, rest, err := root.Find(args)
			if err != nil || len(rest) > 0 {
				return usageErrorf("unknown command %q%s", strings.Join(args, " "), suggestCommand(root, args[0]))
			}
			command.InitDefaultHelpFlag()
			command.InitDefaultVersionFlag()
			return command.Help()
		},
	}
}
