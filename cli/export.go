package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hebt/export"
	"hebt/model"
)

func exportCommand(env Env) *cobra.Command {
	request := export.Request{Stdout: env.Stdout}
	var names []string
	for _, format := range export.Formats() {
		names = append(names, format.Name)
	}
	formats := strings.Join(names, ", ")
	command := &cobra.Command{
		Use:        "export PATH --format F -o OUT",
		SuggestFor: []string{"build", "compile"},
		Short:      "Write trees in a format that a game reads",
		Long: `Exports the project that the folder PATH is part of, or the one tree in the file PATH.

  json   the bundle that the runtimes load; one tree's has its subtrees and the trees that it is over
  lua    a script of tree-building calls for each tree, with its subtrees in place

OUT is a file for json or for one tree, where - is standard output, and else a folder.
If a tree or anything that it uses has errors, they are reported and nothing is written.`,
		Example: `  hebt export my-ai --format json -o game/ai.json
  hebt export my-ai --format lua -o game/scripts
  hebt export guard.tree.yaml --format lua -o -`,
		Args: arguments("PATH"),
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case request.Format == "":
				return usageErrorf("--format is missing: choose from %s", formats)
			case request.Out == "":
				return usageErrorf("-o is missing: name the file or folder to write")
			}
			t, err := openTarget(args[0])
			if err != nil {
				return err
			}
			if request.Tree, err = treeToExport(env, t); err != nil {
				return err
			}
			if err := request.Validate(); err != nil {
				return usageError{err}
			}
			written, err := export.Write(command.Context(), t.project, request)
			if refused, ok := errors.AsType[*export.Refused](err); ok {
				_ = env.report(t.project, refused.Problems) // The refusal gives the exit status.
			}
			for _, path := range written {
				err = errors.Join(err, env.result("%s", path))
			}
			return err
		},
	}
	command.Flags().StringVarP(&request.Format, "format", "f", "", "the format `F` to write: "+formats)
	command.Flags().StringVarP(&request.Out, "out", "o", "", "the file or folder `OUT` to write")
	return command
}

// treeToExport returns no name for a whole project.
func treeToExport(env Env, t *target) (string, error) {
	if _, isSettings := t.document.(*model.Settings); isSettings || t.document == nil {
		return "", nil
	}
	tree, err := documentOf[*model.Tree](env, t, "a tree file or a project's folder")
	if err != nil {
		return "", err
	}
	if tree.Name == "" {
		return "", fmt.Errorf("the tree in %s has no name: give it one", t.path)
	}
	return tree.Name, nil
}
