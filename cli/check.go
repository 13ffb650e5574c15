package cli

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"hebt/analysis"
	"hebt/model"
	"hebt/preview"
)

func checkCommand(env Env) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:        "check [PATH]",
		SuggestFor: []string{"lint", "validate"},
		Short:      "Report every problem in a project",
		Long: `Reports every problem in the project at PATH. Given a file or a subfolder, it reports what bears
on that: its own problems, and those of the trees, libraries and presets that it uses.

The exit status is 1 if there is an error; warnings alone exit with 0.`,
		Example: `  hebt check
  hebt check guard.tree.yaml
  hebt check my-ai --json`,
		Args: arguments("[PATH]"),
		RunE: func(_ *cobra.Command, args []string) error {
			t, err := openTarget(pathArgument(args))
			if err != nil && asJSON {
				_ = env.result("[]") // A script still gets its array; the error gives the exit status.
			}
			if err != nil {
				return err
			}
			problems := analysis.Check(t.project)
			if t.file != "." {
				problems = analysis.Affecting(t.project, problems, t.files()...)
			}
			if asJSON {
				return writeProblemsAsJSON(env, t.project, problems)
			}
			outcome := env.report(t.project, problems)
			if err := env.result("%s", tally(problems)); err != nil {
				return err
			}
			return outcome
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the problems on standard output, as a JSON array")
	return command
}

// files returns the project's files that the target covers.
func (t *target) files() []string {
	var files []string
	for _, document := range t.project.Documents() {
		if t.covers(document.File()) {
			files = append(files, document.File())
		}
	}
	return files
}

func tally(problems []model.Problem) string {
	if len(problems) == 0 {
		return "no problems"
	}
	count := map[model.Severity]int{}
	for _, p := range problems {
		count[p.Severity]++
	}
	return preview.Counted(count[model.Error], "error") + ", " + preview.Counted(count[model.Warning], "warning")
}

func writeProblemsAsJSON(env Env, p *model.Project, problems []model.Problem) error {
	type entry struct {
		File     string         `json:"file"`
		Line     int            `json:"line"`
		Column   int            `json:"column"`
		Severity model.Severity `json:"severity"`
		Code     string         `json:"code"`
		Message  string         `json:"message"`
		Node     model.ID       `json:"node,omitempty"`
	}
	entries := make([]entry, len(problems))
	for i, problem := range problems {
		entries[i] = entry{shownPath(p, problem.File), max(problem.Pos.Line, 1), max(problem.Pos.Column, 1),
			problem.Severity, problem.Code, problem.Message, problem.Node}
	}
	encoder := json.NewEncoder(env.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(entries); err != nil || !model.HasErrors(problems) {
		return err
	}
	return errReported
}
