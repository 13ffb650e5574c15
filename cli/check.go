package cli

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"hebt/analysis"
	"hebt/model"
	"hebt/preview"
	"hebt/prose"
)

// checkedTicks bounds each run of a check, so that it stays quick.
const checkedTicks = 1000

func checkCommand(env Env) *cobra.Command {
	var asJSON bool
	var entityName string
	command := &cobra.Command{
		Use:        "check [PATH]",
		SuggestFor: []string{"lint", "validate"},
		Short:      "Report every problem in a project",
		Long: `Reports every problem in the project at PATH. Given a file or a subfolder, it reports what bears
on that: its own problems, and those of the trees, libraries and presets that it uses.

It also plays the first ` + strconv.Itoa(checkedTicks) + ` ticks of each scenario that can run, to find hints that are blocked or flap.

Each tree is tested against the entities that it is for or, with --entity, every top-level tree against that one.

The exit status is 1 if there is an error; warnings alone exit with 0.`,
		Example: `  hebt check
  hebt check guard.tree.yaml
  hebt check my-ai --entity Labourer
  hebt check my-ai --json`,
		Args: arguments("[PATH]"),
		RunE: func(command *cobra.Command, args []string) error {
			t, err := openTarget(pathArgument(args))
			var tested *model.Entity
			if err == nil && command.Flags().Changed("entity") {
				tested, err = entityToTest(env, t.project, entityName)
			}
			if err != nil && asJSON {
				_ = env.result("[]") // A script still gets its array; the error gives the exit status.
			}
			if err != nil {
				return err
			}
			problems := checkTarget(t, tested)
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
	command.Flags().StringVar(&entityName, "entity", "", "test the entity `NAME`, in place of those that the trees are for")
	return command
}

// checkTarget returns the problems that bear on a target, for an entity or, given none, for those of its trees.
func checkTarget(t *target, tested *model.Entity) []model.Problem {
	var problems []model.Problem
	files := t.files()
	switch {
	case tested == nil:
		problems = analysis.Check(t.project)
	case slices.ContainsFunc(files, func(file string) bool { return t.project.TreeIn(file) != nil }):
		problems = analysis.CheckFor(t.project, tested, files...)
	default:
		problems = analysis.CheckFor(t.project, tested)
	}
	if problems = withRunWarnings(t, problems); t.file == "." {
		return problems
	}
	if tested != nil {
		for _, broken := range analysis.UnreadEntities(t.project) {
			files = append(files, broken.Path)
		}
	}
	return analysis.Affecting(t.project, problems, files...)
}

// withRunWarnings adds the warnings from those of the target's scenarios that no error bears on.
func withRunWarnings(t *target, problems []model.Problem) []model.Problem {
	var warnings []model.Problem
	faults := errorsOf(problems)
	for _, s := range t.project.Scenarios() {
		if (t.document == nil || isTested(t, s)) && len(analysis.Affecting(t.project, faults, s.Path)) == 0 {
			warnings = preview.MergeWarnings(warnings, preview.EarlyWarnings(t.project, s, checkedTicks))
		}
	}
	problems = append(problems, warnings...)
	slices.SortStableFunc(problems, func(a, b model.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
	return problems
}

func errorsOf(problems []model.Problem) []model.Problem {
	return slices.DeleteFunc(slices.Clone(problems), func(p model.Problem) bool { return p.Severity != model.Error })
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
	return prose.Counted(count[model.Error], "error") + ", " + prose.Counted(count[model.Warning], "warning")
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
