package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hebt/model"
	"hebt/nodelib"
	"hebt/schemas"
	"hebt/serialize/safefile"
)

func schemaCommand(env Env) *cobra.Command {
	var out, projectPath string
	var kinds []string
	for _, k := range schemas.Kinds() {
		kinds = append(kinds, k.Name)
	}
	command := &cobra.Command{
		Use:   "schema [" + strings.Join(kinds, "|") + "] [-o DIR] [--project PATH]",
		Short: "Write JSON Schemas, for a text editor to complete and check the YAML files",
		Long: `Prints the JSON Schema of one kind of file; settings is hebt.yaml. With -o it writes that one, or all,
into DIR, and says how to set up a text editor.

With --project the schemas also know that project's actions, conditions, parameters and trees.
Run it again when those change.`,
		Example: `  hebt schema -o .schemas --project .
  hebt schema tree`,
		ValidArgs: kinds,
		Args:      arguments("[KIND]"),
		RunE: func(command *cobra.Command, args []string) error {
			chosen := schemas.Kinds()
			if len(args) > 0 {
				i := slices.Index(kinds, args[0])
				if i < 0 {
					return usageErrorf("there is no kind of file called %q%s: give one of %s", args[0], nodelib.DidYouMean(args[0], kinds), strings.Join(kinds, ", "))
				}
				chosen = chosen[i : i+1]
			} else if out == "" || out == "-" {
				return usageErrorf("name a kind of file (%s), or give -o and a folder to write them all into", strings.Join(kinds, ", "))
			}
			project, err := projectToDescribe(env, command, "project", projectPath)
			if err != nil {
				return err
			}
			if out != "" && out != "-" {
				return writeSchemas(env, chosen, project, out)
			}
			text, err := chosen[0].Schema(project)
			if err != nil {
				return err
			}
			return env.result("%s", strings.TrimSpace(string(text)))
		},
	}
	command.Flags().StringVarP(&out, "out", "o", "", "the folder `DIR` to write into")
	command.Flags().StringVar(&projectPath, "project", "", "add the names of the project at `PATH`")
	return command
}

func writeSchemas(env Env, kinds []schemas.Kind, project *model.Project, dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return &safefile.Error{Verb: "make", Path: dir, Err: err}
	}
	var settings []string
	for _, k := range kinds {
		text, err := k.Schema(project)
		if err != nil {
			return err
		}
		path := filepath.Join(dir, k.FileName())
		if err := safefile.Write(path, text); err != nil {
			return err
		}
		if err := env.result("wrote %s", path); err != nil {
			return err
		}
		settings = append(settings, fmt.Sprintf(`    %q: ["%s"]`, filepath.ToSlash(path), strings.Join(k.Files, `", "`)))
	}
	return env.result(`
In VS Code, install the YAML extension, open the current folder, and add this to .vscode/settings.json:

  "yaml.schemas": {
%s
  }

Any editor that runs yaml-language-server takes the same setting, or a first line in each file,
with the path from that file to its schema:

  # yaml-language-server: $schema=%s`, strings.Join(settings, ",\n"), filepath.ToSlash(filepath.Join(dir, kinds[0].FileName())))
}
