package cli

import (
	"github.com/spf13/cobra"

	"hebt/model"
	"hebt/serialize/safefile"
)

func fmtCommand(env Env) *cobra.Command {
	var check bool
	command := &cobra.Command{
		Use:        "fmt [PATH]",
		SuggestFor: []string{"format"},
		Short:      "Rewrite trees as the editor would save them",
		Long: `Rewrites the trees under PATH as the editor would save them, ids included, and lists the
files that changed. Comments, unknown keys and line ends are kept. If PATH is a file, only
that file is rewritten; it may also be a YAML library, a scenario or hebt.yaml.

A file that cannot be read is reported and left alone.`,
		Example: `  hebt fmt
  hebt fmt guard.tree.yaml
  hebt fmt my-ai --check`,
		Args: arguments("[PATH]"),
		RunE: func(_ *cobra.Command, args []string) error {
			t, err := openTarget(pathArgument(args))
			if err != nil {
				return err
			}
			return formatTarget(env, t, check)
		},
	}
	command.Flags().BoolVar(&check, "check", false, "change nothing: list the files that would change, and exit with 1 if there are any")
	return command
}

func formatTarget(env Env, t *target, check bool) error {
	var outcome error
	for _, document := range t.project.Documents() {
		file := document.File()
		_, isTree := document.(*model.Tree)
		broken, isBroken := document.(*model.Broken)
		switch {
		case !t.covers(file):
			continue
		case isBroken:
			_, outcome = env.report(t.project, broken.Problems), errReported
			continue
		case !isTree && document != t.document:
			continue
		}
		shown := shownPath(t.project, file)
		changed, err := t.store.Format(file, !check)
		if err != nil {
			env.sayError(&safefile.Error{Verb: "format", Path: shown, Err: err})
		} else if changed {
			if err := env.result("%s", shown); err != nil {
				return err
			}
		}
		if err != nil || changed && check {
			outcome = errReported
		}
	}
	return outcome
}
