package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hebt/analysis"
	"hebt/bindings"
	"hebt/engine"
	"hebt/link"
	"hebt/model"
	"hebt/sdk"
)

func sdkCommand(env Env) *cobra.Command {
	var out, projectPath string
	command := &cobra.Command{
		Use:        "sdk " + strings.Join(bindings.Languages(), "|") + " -o DIR [--bindings PROJECT]",
		SuggestFor: []string{"runtime", "bindings", "generate"},
		Short:      "Write a runtime, and typed bindings, into a game's project",
		Long: `Writes the source of the runtime for a language, with its licence, into DIR.

  go       one package, named after DIR, and the link to the editor in DIR/link
  lua      the module hebt, in DIR/hebt unless DIR has that name itself
  csharp   the namespace Hebt, for Unity, Godot or any .NET project

With --bindings it adds typed code for a project's actions, conditions, parameters and names, so that a
missing action is a compile error; in Lua, binding reports all that are missing.

Run it again when the libraries change. It replaces the files that it wrote before, removes those that it
no longer writes, and never touches one of your own.`,
		Example: `  hebt sdk go -o game/ai --bindings my-ai
  hebt sdk lua -o game
  hebt sdk csharp -o Assets/Hebt --bindings my-ai`,
		Args: arguments("the language (" + strings.Join(bindings.Languages(), ", ") + ")"),
		RunE: func(command *cobra.Command, args []string) error {
			if err := bindings.CheckLanguage(args[0]); err != nil {
				return usageError{err}
			}
			if out == "" {
				return usageErrorf("-o is missing: name the folder to write into")
			}
			project, err := projectToDescribe(env, command, "bindings", projectPath)
			if err != nil {
				return err
			}
			return writeSDK(env, args[0], out, project)
		},
	}
	command.Flags().StringVarP(&out, "out", "o", "", "the folder `DIR` to write into")
	command.Flags().StringVar(&projectPath, "bindings", "", "add typed code for the project in the folder `PROJECT`")
	return command
}

// projectToDescribe opens the project that a flag names, if its libraries are sound. It is nil without the flag.
func projectToDescribe(env Env, command *cobra.Command, flag, path string) (*model.Project, error) {
	if !command.Flags().Changed(flag) {
		return nil, nil
	}
	if path == "" {
		return nil, usageErrorf("--%s is empty: name a project's folder", flag)
	}
	t, err := openTarget(path)
	if err != nil {
		return nil, err
	}
	if env.report(t.project, bindingObstacles(t.project)) != nil {
		return nil, errors.New("nothing was written, as the project has errors: mend them and try again")
	}
	return t.project, nil
}

// bindingObstacles returns the errors that would leave bindings wrong or incomplete. A fault within a tree does
// not: programmers need not wait for a designer to finish it.
func bindingObstacles(p *model.Project) []model.Problem {
	problems := slices.DeleteFunc(analysis.Check(p), func(problem model.Problem) bool {
		_, inLibrary := p.Document(problem.File).(*model.Library)
		return !inLibrary || problem.Severity != model.Error
	})
	for _, broken := range p.BrokenFiles() {
		if !strings.Contains(strings.ToLower(path.Base(broken.Path)), ".scenario.") {
			problems = append(problems, broken.Problems...)
		}
	}
	return problems
}

// mostFilesNamed keeps the dozens of files of a whole runtime from burying the next steps.
const mostFilesNamed = 5

// writeSDK says what changed, also if an error stopped it half way.
func writeSDK(env Env, language, dir string, p *model.Project) error {
	sources := map[string]fs.FS{"go": engine.Sources(), "lua": sdk.Lua(), "csharp": sdk.CSharp()}
	d, err := bindings.Deliver(bindings.Runtime{Language: language, Sources: sources[language], Link: link.Sources(), Licence: sdk.Licence()}, dir, p)
	if err != nil {
		return err
	}
	result, err := install(d)
	var lines []string
	if err != nil || len(result.written) <= mostFilesNamed {
		for _, name := range result.written {
			lines = append(lines, "wrote "+filepath.Join(d.Folder, name))
		}
	}
	for _, name := range result.removed {
		lines = append(lines, "removed "+filepath.Join(d.Folder, name))
	}
	if err == nil {
		lines = append(lines, fmt.Sprintf("The runtime is in %s: %d written, %d unchanged, %d removed. Next:",
			d.Folder, len(result.written), len(d.Files)-len(result.written), len(result.removed)))
		for _, step := range append(d.Next, `Load the bundle that "hebt export PROJECT --format json -o FILE" writes.`) {
			lines = append(lines, "  - "+step)
		}
	}
	if len(lines) == 0 {
		return err
	}
	return errors.Join(err, env.result("%s", strings.Join(lines, "\n")))
}
