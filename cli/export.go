package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hebt/export"
	"hebt/model"
)

func exportCommand(env Env) *cobra.Command {
	request := export.Request{Stdout: env.Stdout}
	formats := strings.Join(model.ExportFormatNames(), ", ")
	command := &cobra.Command{
		Use:        "export [PATH] [--format F -o OUT]",
		SuggestFor: []string{"build", "compile"},
		Short:      "Write trees for a game, for another tool, or as pictures",
		Long: `With no flags, writes every export target in the project's hebt.yaml.
With --format and -o, exports the project that the folder PATH is part of, or the one tree in the file PATH.

  json       the bundle that the runtimes load; one tree's has its subtrees and the trees that it is over
  lua        a script of tree-building calls for each tree, with its subtrees in place
  xml        the original editor's XML, a tree a file; a project's folder gets its libraries too
  btcpp      BehaviorTree.CPP XML, with subtrees and a model
  behavior3  behavior3 JSON, with subtrees and custom nodes
  svg        a picture of each tree, as the editor shows it
  png        the same at twice the scale, shrunk if need be to 16,384 pixels a side and 32 million in all

OUT is a file for json or for one tree, where - is standard output, and else a folder.
For xml, btcpp and behavior3, a project goes to one file when OUT ends in .xml, .json or .b3.

If a tree or anything that it uses has errors, they are reported, and json and lua are not written.
The other formats are written all the same, unless a file cannot be read; what they cannot hold is listed.

With --entity, the branches that the entity is warned of are left out, and their hints stay exposed.
If it cannot run a tree at all, nothing is written.`,
		Example: `  hebt export
  hebt export my-ai --format json -o game/ai.json
  hebt export my-ai --format lua -o game/scripts
  hebt export coal.tree.yaml --entity Labourer --format json -o labourer.json
  hebt export my-ai --format btcpp -o robot.xml
  hebt export guard.tree.yaml --format png --dark -o guard.png`,
		Args: arguments("[PATH]"),
		RunE: func(command *cobra.Command, args []string) error {
			flags := command.Flags()
			bare := !flags.Changed("format") && !flags.Changed("out") && !flags.Changed("dark") && !flags.Changed("entity")
			format, known := model.ExportFormatNamed(request.Format)
			switch {
			case bare:
			case request.Format == "":
				return usageErrorf("--format is missing: choose from %s", formats)
			case request.Out == "":
				return usageErrorf("-o is missing: name the file or folder to write")
			case request.Dark && known && !format.Picture:
				return usageErrorf("--dark is for pictures: leave it out, or export as svg or png")
			}
			t, err := openTarget(pathArgument(args))
			if err != nil {
				return err
			}
			if bare {
				return exportTargets(command.Context(), env, t.project)
			}
			if request.Tree, err = treeToExport(env, t); err != nil {
				return err
			}
			if err := request.Validate(); err != nil {
				return usageError{err}
			}
			if flags.Changed("entity") {
				if _, err := entityToTest(env, t.project, request.Entity); err != nil {
					return err
				}
			}
			result, err := export.Write(command.Context(), t.project, request)
			return reportExport(env, t.project, result, err)
		},
	}
	command.Flags().StringVarP(&request.Format, "format", "f", "", "the format `F` to write: "+formats)
	command.Flags().StringVarP(&request.Out, "out", "o", "", "the file or folder `OUT` to write")
	command.Flags().StringVar(&request.Entity, "entity", "", "leave out the branches that the entity `NAME` cannot run")
	command.Flags().BoolVar(&request.Dark, "dark", false, "draw pictures in the dark colours")
	return command
}

func exportTargets(ctx context.Context, env Env, p *model.Project) error {
	result, err := export.WriteTargets(ctx, p)
	if errors.Is(err, export.ErrNoTargets) {
		return usageErrorf("%v: give --format and -o, or add a target to %s, such as\n\n"+
			"  hebt: 1\n  exports:\n    - {format: json, out: build/trees.json}\n", err, shownPath(p, model.SettingsFile))
	}
	for i, path := range result.Written {
		result.Written[i] = shownPath(p, path)
	}
	return reportExport(env, p, result, err)
}

// reportExport says what was written and what is wrong. Only err decides the exit status.
func reportExport(env Env, p *model.Project, result export.Result, err error) error {
	if refused, ok := errors.AsType[*export.Refused](err); ok {
		result.Problems = refused.Problems
	}
	_ = env.report(p, result.Problems)
	for _, path := range result.Written {
		err = errors.Join(err, env.result("%s", path))
	}
	return err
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
