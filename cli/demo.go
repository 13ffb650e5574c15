package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"hebt/assets"
	"hebt/compile"
	"hebt/model"
	"hebt/preview/arena/demo"
	"hebt/serialize"
)

const (
	demoPort    = 16777
	longestDemo = 1e9 // seconds, well within a time.Duration
)

func demoCommand(env Env) *cobra.Command {
	var options demo.Options
	var seconds float64
	command := &cobra.Command{
		Use:        "demo [--port N] [--headless] [--seconds S] [--seed N]",
		SuggestFor: []string{"game", "arena"},
		Short:      "Run the arena, a small game for the editor to connect to",
		Long: `Runs the arena as a game of its own, with the trees of the guard example, and listens for the editor
on this machine. It prints its address, and runs until its window is closed or it gets Ctrl+C.

In the window, the arrows or WASD move, Space shoots and R restarts; 1, 2 and 3 give the guards
a hint tree, and 0 takes it away. With --headless there is no window, and a script moves the player.`,
		Example: `  hebt demo
  hebt demo --headless --port 0 --seconds 60`,
		Args: arguments(),
		RunE: func(command *cobra.Command, _ []string) error {
			switch {
			case options.Port < 0 || options.Port > math.MaxUint16:
				return usageErrorf("--port is %d: give a port from 1 to 65535, or 0 for any that is free", options.Port)
			case command.Flags().Changed("seconds") && !(seconds > 0 && seconds <= longestDemo):
				return usageErrorf("--seconds is %v: give a time above 0, or leave it out to run until stopped", seconds)
			case options.Seed < 0:
				return usageErrorf("--seed is %d: give a whole number from 0", options.Seed)
			}
			return runDemo(command.Context(), env, options, time.Duration(math.Ceil(seconds*float64(time.Second))))
		},
	}
	command.Flags().IntVar(&options.Port, "port", demoPort, "the port `N` to listen on; 0 picks one that is free")
	command.Flags().BoolVar(&options.Scripted, "headless", false, "open no window, and let a script move the player")
	command.Flags().Float64Var(&seconds, "seconds", 0, "end after `S` seconds")
	command.Flags().Int64Var(&options.Seed, "seed", 1, "the seed `N` of every random draw")
	return command
}

func runDemo(ctx context.Context, env Env, options demo.Options, limit time.Duration) (err error) {
	if options.Bundle, options.Libraries, err = exportGuardExample(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	start := func() (*demo.Game, error) {
		game, err := demo.Start(options)
		if err != nil {
			return nil, err
		}
		if err := env.result("listening on %s", game.Address()); err != nil {
			game.Close()
			return nil, err
		}
		if limit > 0 {
			time.AfterFunc(limit, stop)
		}
		return game, nil
	}
	if !options.Scripted {
		return env.OpenDemo(ctx, start)
	}
	game, err := start()
	if err != nil {
		return err
	}
	defer game.Close()
	return game.Run(ctx)
}

// exportGuardExample gives what a game would ship with: the bundle, and the text of its libraries.
func exportGuardExample() (bundle []byte, libraries map[string]string, err error) {
	example, _ := assets.Example("guard")
	files, err := fs.Glob(example, "*.yaml")
	if err != nil {
		return nil, nil, err
	}
	var documents []model.Document
	libraries = map[string]string{}
	for _, file := range files {
		text, err := fs.ReadFile(example, file)
		if err != nil {
			return nil, nil, err
		}
		document := serialize.Decode(file, text)
		if _, isLibrary := document.(*model.Library); isLibrary {
			libraries[file] = string(text)
		}
		documents = append(documents, document)
	}
	compiled, err := compile.Project(model.NewProject("", documents...))
	if err != nil {
		return nil, nil, fmt.Errorf("the guard example does not compile: %w", err)
	}
	bundle, err = json.Marshal(compiled)
	return bundle, libraries, err
}
