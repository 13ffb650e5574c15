package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"hebt/importer"
	"hebt/model"
	"hebt/prose"
)

func importCommand(env Env) *cobra.Command {
	var request importer.Request
	var force bool
	command := &cobra.Command{
		Use:        "import FILE -o DIR [--library FILE]... [--over TREE] [--force]",
		SuggestFor: []string{"convert"},
		Short:      "Make project files of another tool's trees",
		Long: `Reads FILE, and adds its trees and a library of its node types to the project in DIR, which need not exist.
The format is known by the content:

  the original HeBT editor's XML trees, node libraries and Lua scripts
  BehaviorTree.CPP 3 and 4, with includes, models and Groot2 projects
  behavior3 trees and projects

It lists the files on standard output, and says on standard error what it inferred or could only approximate.
All files are written or none, and none is replaced without --force.`,
		Example: `  hebt import navigate.xml -o robot --library nav2_tree_nodes.xml
  hebt import sentry.lua -o my-ai
  hebt import hold_fire.lua -o my-ai --over sentry`,
		Args: arguments("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			if request.File = args[0]; request.Dir == "" {
				return usageErrorf("-o is missing: name the project's folder, which need not exist")
			}
			plan, err := importer.Read(command.Context(), request)
			if refused, ok := errors.AsType[*importer.Refused](err); ok {
				for _, problem := range refused.Problems {
					env.say("%s", problem)
				}
				return errReported
			} else if err != nil {
				return err
			}
			if len(plan.Replaces) > 0 && !force {
				return refuseToReplace(env, plan)
			}
			if err := plan.Write(command.Context(), force); err != nil {
				return err
			}
			return reportImport(env, plan)
		},
	}
	flags := command.Flags()
	flags.StringVarP(&request.Dir, "out", "o", "", "the project's folder `DIR`")
	flags.StringArrayVar(&request.Libraries, "library", nil, "a `FILE` that describes the node types: a node library or a BehaviorTree.CPP model; may be repeated")
	flags.StringVar(&request.Over, "over", "", "the `TREE` that a hint tree is over, if several in DIR expose its hints")
	flags.BoolVar(&force, "force", false, "replace the project's trees that have the same names")
	return command
}

func refuseToReplace(env Env, plan *importer.Plan) error {
	var problems []model.Problem
	for _, file := range plan.Replaces {
		problems = append(problems, model.Problem{File: file, Severity: model.Error, Code: "import-exists",
			Message: "this file exists already and differs from the imported tree of its name, so nothing was written: " +
				"import into another folder, rename the tree here, or give --force to overwrite it"})
	}
	return env.report(model.NewProject(plan.Dir), problems)
}

func reportImport(env Env, plan *importer.Plan) (err error) {
	p := model.NewProject(plan.Dir, plan.Documents...)
	for _, note := range plan.Notes {
		if p.Place(note.File) == note.File {
			note.File = shownPath(p, note.File)
		}
		env.say("%s", note)
	}
	for _, file := range plan.Changed() {
		err = errors.Join(err, env.result("%s", shownPath(p, file)))
	}
	if len(plan.Changed()) == 0 {
		env.say("Nothing was written: the project has all of this already.")
		return err
	}
	types := 0
	for _, l := range p.Libraries() {
		types += len(l.Entries)
	}
	env.say("Imported %s and %s from %s.", prose.Counted(len(p.Trees()), "tree"), prose.Counted(types, "node type"), plan.Format)
	return err
}
