package cli

import (
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"hebt/assets"
	"hebt/nodelib"
	"hebt/serialize"
)

func newCommand(env Env) *cobra.Command {
	var example string
	examples := strings.Join(assets.ExampleNames(), ", ")
	command := &cobra.Command{
		Use:        "new DIR",
		SuggestFor: []string{"init", "create"},
		Short:      "Start a project, empty or as a copy of an example",
		Long: `Starts a project in DIR, which is made if it does not exist. No file is overwritten.

Its .gitattributes asks git to merge trees with "hebt merge". If DIR is in a git repository,
that repository's own config is told how to run it.`,
		Example: `  hebt new my-ai
  hebt new my-ai --example guard`,
		Args: arguments("DIR"),
		RunE: func(command *cobra.Command, args []string) error {
			var files fs.FS
			if command.Flags().Changed("example") {
				var known bool
				if files, known = assets.Example(example); !known {
					return usageErrorf("there is no example %q%s: choose from %s%s", example, nodelib.DidYouMean(example, assets.ExampleNames()), examples, exampleList())
				}
			}
			if err := serialize.CreateProject(args[0], files); err != nil {
				return err
			}
			if err := env.result("Started a project in %s.", nameOfFolder(args[0])); err != nil {
				return err
			}
			return offerMerging(env, args[0])
		},
	}
	command.Long += "\n\nThe examples are:" + exampleList()
	command.Flags().StringVar(&example, "example", "", "copy the example project of this `NAME`: "+examples)
	return command
}

// nameOfFolder spells out ".", which a sentence's full stop would turn into another folder.
func nameOfFolder(dir string) string {
	if dir == "." {
		return "this folder"
	}
	return dir
}
