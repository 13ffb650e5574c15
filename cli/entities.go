package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"hebt/analysis"
	"hebt/analysis/entity"
	"hebt/model"
	"hebt/prose"
)

func entitiesCommand(env Env) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "entities [PATH]",
		Short: "Show which entities can run which trees",
		Long: `Prints a table of every tree at PATH against every entity. A cell says "ok", or counts the nodes that
the entity cannot carry out: errors if it cannot run the tree, warnings if it has another way.
A * marks the entities that a tree is for. A subtree is judged here as if it ran alone.

The exit status is 1 only if a file cannot be read. "hebt check --entity NAME" gives the reasons.`,
		Example: "  hebt entities\n  hebt entities my-ai --json",
		Args:    arguments("[PATH]"),
		RunE: func(_ *cobra.Command, args []string) error {
			t, err := openTarget(pathArgument(args))
			if err != nil {
				return err
			}
			var unread []model.Problem
			for _, broken := range t.project.BrokenFiles() {
				unread = append(unread, broken.Problems...)
			}
			outcome, rows := env.report(t.project, unread), verdictRows(t)
			switch {
			case asJSON:
				err = writeVerdictsAsJSON(env, t.project, rows)
			case len(t.project.Entities()) == 0:
				err = env.result("no entities: add a *%s, or the game's blueprints.xml and archetypes.xml", model.EntitiesSuffix)
			default:
				err = writeVerdictTable(env, t.project, rows)
			}
			return errors.Join(err, outcome)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the table as a JSON array, with the causes")
	return command
}

// entityToTest finds the entity that a flag names. If its file may be one that cannot be read, it reports that.
func entityToTest(env Env, p *model.Project, name string) (*model.Entity, error) {
	e, err := entity.Named(p, name)
	if err == nil {
		return e, nil
	}
	if unread := analysis.UnreadEntities(p); len(unread) > 0 {
		_ = env.report(p, unread[0].Problems)
		return nil, err
	}
	return nil, usageError{err}
}

// verdictRow is a tree with a verdict for each entity.
type verdictRow struct {
	tree     *model.Tree
	verdicts []*entity.Verdict
}

func verdictRows(t *target) (rows []verdictRow) {
	_, isTree := t.document.(*model.Tree)
	for _, tree := range t.project.Trees() {
		if t.covers(tree.Path) || t.document != nil && !isTree {
			rows = append(rows, verdictRow{tree: tree})
		}
	}
	for _, e := range t.project.Entities() {
		judge := entity.NewJudge(t.project, e)
		for i, row := range rows {
			rows[i].verdicts = append(row.verdicts, judge.Verdict(row.tree))
		}
	}
	return rows
}

func writeVerdictTable(env Env, p *model.Project, rows []verdictRow) error {
	lines := [][]string{append([]string{"tree"}, p.EntityNames()...)}
	for _, row := range rows {
		cells := []string{row.tree.Name}
		for _, v := range row.verdicts {
			cell := verdictWords(v)
			if slices.Contains(row.tree.For, v.Entity.Name) {
				cell += " *"
			}
			cells = append(cells, cell)
		}
		lines = append(lines, cells)
	}
	table := tabwriter.NewWriter(env.Stdout, 0, 0, 3, ' ', 0)
	for _, cells := range lines {
		for i, cell := range cells {
			cells[i] = strings.Join(strings.Fields(cell), " ") // A tab in a name would start a column.
		}
		if _, err := fmt.Fprintln(table, strings.Join(cells, "\t")); err != nil {
			return err
		}
	}
	return table.Flush()
}

func verdictWords(v *entity.Verdict) string {
	switch faults, warnings := v.Count(); {
	case faults > 0 && warnings > 0:
		return prose.Counted(faults, "error") + ", " + prose.Counted(warnings, "warning")
	case faults > 0:
		return prose.Counted(faults, "error")
	case warnings > 0:
		return prose.Counted(warnings, "warning")
	}
	return "ok"
}

func writeVerdictsAsJSON(env Env, p *model.Project, rows []verdictRow) error {
	type cause struct {
		File     string         `json:"file"`
		Line     int            `json:"line"`
		Node     model.ID       `json:"node"`
		Type     string         `json:"type"`
		Severity model.Severity `json:"severity"`
		Path     []string       `json:"path"`
		Reason   string         `json:"reason"`
		Mends    [][]string     `json:"mends"`
	}
	type cell struct {
		Tree     string  `json:"tree"`
		Entity   string  `json:"entity"`
		For      bool    `json:"for"`
		Verdict  string  `json:"verdict"`
		Errors   int     `json:"errors"`
		Warnings int     `json:"warnings"`
		Causes   []cause `json:"causes"`
	}
	cells := []cell{}
	for _, row := range rows {
		for _, v := range row.verdicts {
			entry := cell{Tree: row.tree.Name, Entity: v.Entity.Name, For: slices.Contains(row.tree.For, v.Entity.Name), Verdict: v.State.String(), Causes: []cause{}}
			entry.Errors, entry.Warnings = v.Count()
			for _, c := range v.Causes {
				entry.Causes = append(entry.Causes, cause{shownPath(p, c.File), max(c.Node.Origin.At("type").Line, 1), c.Node.ID, c.Node.Type,
					c.Severity, c.Path, c.Reason, append([][]string{}, c.Mends...)})
			}
			cells = append(cells, entry)
		}
	}
	encoder := json.NewEncoder(env.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(cells)
}
