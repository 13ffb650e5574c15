package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"

	"hebt/analysis/merge"
	"hebt/model"
	"hebt/serialize"
	"hebt/serialize/safefile"
	"hebt/serialize/textfile"
)

func mergeCommand(env Env) *cobra.Command {
	var path string
	var install bool
	command := &cobra.Command{
		Use:   "merge BASE OURS THEIRS",
		Short: "Merge two versions of a tree, node by node",
		Long: `Merges the changes from BASE to THEIRS into OURS, node by node, and writes OURS. The files
may have any names. BASE is empty if both sides added the tree.

A conflict is named, and the exit status is 1. The file then keeps both sides, opens in the
editor, and fails "hebt check" until the conflict is settled.

With --install [DIR] it sets a project up so that git merges its trees this way. Each clone
needs that once.`,
		Example: `  hebt merge --install
  hebt merge base.yaml guard.tree.yaml theirs.yaml`,
		Args: func(command *cobra.Command, args []string) error {
			if install {
				return arguments("[DIR]")(command, args)
			}
			return arguments("BASE", "OURS", "THEIRS")(command, args)
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if install {
				return installMerging(env, pathArgument(args))
			}
			return mergeFiles(env, args, cmp.Or(path, args[1]))
		},
	}
	command.Flags().StringVar(&path, "path", "", "the tree's own `FILE`, for messages and to find its node libraries (git's %P)")
	command.Flags().BoolVar(&install, "install", false, "write .gitattributes in DIR, and name the driver in its repository's own git config")
	command.MarkFlagsMutuallyExclusive("path", "install")
	return command
}

// version is one of the three files of a merge.
type version struct {
	role, path string
	data       []byte
	tree       *model.Tree
}

func mergeFiles(env Env, paths []string, shown string) error {
	base, ours, theirs := &version{role: "base", path: paths[0]}, &version{role: "ours", path: paths[1]}, &version{role: "theirs", path: paths[2]}
	project, readable := projectBeside(shown), true
	for _, v := range []*version{base, ours, theirs} {
		var err error
		if v.data, err = os.ReadFile(v.path); err != nil {
			return cannotOpen(v.path, err)
		}
		if v == base && len(bytes.TrimSpace(v.data)) == 0 {
			continue
		}
		var problems []model.Problem
		v.tree, problems = serialize.DecodeVersion(project, v.data)
		for _, problem := range problems {
			problem.File, readable = fmt.Sprintf("%s (%s)", shown, v.role), false
			env.say("%s", problem)
		}
	}
	switch {
	case !readable:
		return mergeAsText(base, ours, theirs, shown)
	case bytes.Equal(base.data, theirs.data), bytes.Equal(ours.data, theirs.data):
		return nil
	case bytes.Equal(base.data, ours.data):
		return safefile.Write(ours.path, theirs.data)
	}
	merged, found := merge.Trees(project.Catalog(), base.tree, ours.tree, theirs.tree)
	data := serialize.EncodeVersion(project, merged, ours.data)
	if _, problems := serialize.DecodeVersion(project, data); len(problems) > 0 {
		// Each side may be within a limit that the two together pass.
		return fmt.Errorf("%s is left as ours, without their changes, as the merged tree could not be read again: %s", shown, problems[0].Message)
	}
	if err := safefile.Write(ours.path, data); err != nil {
		return err
	}
	for _, conflict := range found {
		env.say("%s: %s", shown, conflict)
	}
	if len(merged.Conflicts) > len(found) {
		env.say(`%s: conflicts of an earlier merge are still open: "hebt check" lists them`, shown)
	}
	if len(found) > 0 {
		return fmt.Errorf("%s keeps both sides: open it in the editor, and choose a side for each conflict", shown)
	}
	return nil
}

// projectBeside returns the project in whose folder a tree is. Without one a merge knows only the built-ins.
func projectBeside(file string) *model.Project {
	if store, err := serialize.Open(filepath.Dir(file)); err == nil {
		return store.Saved()
	}
	return model.NewProject("")
}

// mergeAsText is for files that are no readable trees. It always fails, so that somebody looks at the result.
func mergeAsText(base, ours, theirs *version, shown string) error {
	untouched := fmt.Errorf("%s cannot be merged by node, and is left as ours, without their changes: mend what cannot be read, and merge again", shown)
	if bytes.Equal(base.data, ours.data) || len(ours.data) > textfile.MaxSize {
		return untouched
	}
	text, err := exec.Command("git", "merge-file", "--stdout", "-L", "ours", "-L", "base", "-L", "theirs", "--", ours.path, base.path, theirs.path).Output()
	const mostConflicts = 127 // Its exit status counts them, and a higher one is a failure.
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() > 0 && exit.ExitCode() <= mostConflicts {
		err = nil
	}
	if err != nil || len(text) == 0 {
		return untouched
	}
	if err := safefile.Write(ours.path, text); err != nil {
		return err
	}
	return fmt.Errorf("%s cannot be merged by node, and was merged line by line: look it over in a text editor, and settle any <<<<<<< markers", shown)
}
