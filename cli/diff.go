package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"hebt/analysis/diff"
	"hebt/model"
)

func diffCommand(env Env) *cobra.Command {
	var asJSON, scenarios bool
	command := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Tell what changed between two versions of a tree or a project",
		Long: `Tells what was added, removed, moved, reordered or changed, which hints are new or gone, and which
hint trees, presets and scenarios that breaks. Layout, ids, comments, formatting, the file's format
and a default that is spelt out are no change.

OLD and NEW are two project folders, or two files of any name; /dev/null stands for a file that did not
exist. Files are read as part of the project around NEW or, if there is none, around OLD.

The exit status is 0 if they are the same and 1 if not. It is also 1 if either cannot be read, and then
nothing goes to standard output.`,
		Example: `  hebt diff old/guard.tree.yaml guard.tree.yaml
  hebt diff ../ai-last-week . --scenarios
  git difftool -y -x "hebt diff" -- "*.tree.yaml"`,
		Args: arguments("OLD", "NEW"),
		RunE: func(c *cobra.Command, args []string) error {
			v, err := openVersions(env, args[0], args[1])
			if err != nil {
				return err
			}
			changes := diff.Projects(v.before, v.after)
			for i := range changes {
				changes[i].File = cmp.Or(v.typed[changes[i].File], changes[i].File)
			}
			var runs []rerun
			if scenarios {
				if runs, err = rerunScenarios(c.Context(), v.before, v.after); err != nil {
					return err
				}
			}
			if asJSON {
				err = writeChangesAsJSON(env.Stdout, changes, runs)
			} else {
				err = writeChanges(env.Stdout, changes, runs)
			}
			if err == nil && !sameVersions(changes, runs) {
				return errReported
			}
			return err
		},
	}
	command.Flags().BoolVar(&scenarios, "scenarios", false, "also tell which scenarios now run differently, and from which tick")
	command.Flags().BoolVar(&asJSON, "json", false, "print the changes as JSON")
	return command
}

// versions are the two projects that are compared.
type versions struct {
	before, after *model.Project
	// typed gives the path from the command line for a file that has no name in a project.
	typed map[string]string
}

func sameVersions(changes []diff.Change, runs []rerun) bool {
	for _, run := range runs {
		if run.Outcome == runsDifferently {
			return false
		}
	}
	return len(changes) == 0
}

// writeChanges is given nil for runs that were not asked for.
func writeChanges(w io.Writer, changes []diff.Change, runs []rerun) error {
	var text strings.Builder
	if len(changes) == 0 {
		text.WriteString("No changes.\n")
	}
	heading := ""
	for _, c := range changes {
		next, words, place := c.File, c.Words, ""
		if c.Line > 0 {
			place = fmt.Sprintf(" (line %d)", c.Line)
		}
		if c.Kind == diff.Breaks {
			next, words = "This breaks", strings.TrimPrefix(words, "breaks ")
			if c.Line > 0 {
				place = fmt.Sprintf(" (%s:%d)", c.File, c.Line)
			}
		}
		if next != heading {
			if heading != "" {
				text.WriteString("\n")
			}
			text.WriteString(next + "\n")
			heading = next
		}
		text.WriteString("  " + words + place + "\n")
	}
	if runs != nil {
		writeReruns(&text, runs)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

type changeJSON struct {
	Kind  diff.Kind `json:"kind"`
	File  string    `json:"file"`
	Tree  string    `json:"tree,omitempty"`
	Old   model.ID  `json:"old_node,omitempty"`
	New   model.ID  `json:"new_node,omitempty"`
	Line  int       `json:"line,omitempty"`
	Words string    `json:"words"`
}

func writeChangesAsJSON(w io.Writer, changes []diff.Change, runs []rerun) error {
	out := struct {
		Same      bool         `json:"same"`
		Changes   []changeJSON `json:"changes"`
		Scenarios []rerun      `json:"scenarios,omitzero"`
	}{sameVersions(changes, runs), []changeJSON{}, runs}
	for _, c := range changes {
		out.Changes = append(out.Changes, changeJSON{c.Kind, c.File, c.Tree, c.Old, c.New, c.Line, c.Words})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}
