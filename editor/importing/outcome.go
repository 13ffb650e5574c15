package importing

import (
	"errors"
	"slices"
	"strings"

	"hebt/editor/kit"
	"hebt/importer"
	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// outcome is one reading of a file, in the words of the dialog.
type outcome struct {
	request               importer.Request
	plan                  *importer.Plan // nil if it cannot be imported
	format, heading, lead string
	notes                 []model.Problem
	belongs               bool // with the project that it was read for
}

func outcomeOf(request importer.Request, plan *importer.Plan, err error) outcome {
	o := outcome{request: request, format: "Not read", heading: "It cannot be imported"}
	refused, isRefusal := errors.AsType[*importer.Refused](err)
	o.belongs = plan != nil && plan.Belongs || isRefusal && refused.CouldBeOver != nil
	switch {
	case isRefusal && len(refused.CouldBeOver) > 0:
		o.format, o.heading = "A hint tree", "Which tree is it over?"
		o.lead = "This tree steers another by sending it hints. Choose that tree under Over."
	case isRefusal && refused.CouldBeOver != nil:
		o.format, o.notes = "A hint tree", refused.Problems
		o.lead = "This tree steers another by sending it hints. Import that tree first, and then this one into the same project."
	case isRefusal:
		o.notes = refused.Problems
	case err != nil:
		o.lead = kit.Sentence(err.Error())
	default:
		o.plan, o.format, o.notes = plan, plan.Format, plan.Notes
		o.heading, o.lead = summaryOf(plan), filesOf(plan)
	}
	return o
}

// answers reports whether there is a plan, and it is for this request.
func (o outcome) answers(r importer.Request) bool {
	was := o.request
	return o.plan != nil && was.Dir == r.Dir && was.Project == r.Project && was.Over == r.Over && slices.Equal(was.Libraries, r.Libraries)
}

func summaryOf(plan *importer.Plan) string {
	var trees, nodes, types int
	for _, d := range plan.Documents {
		switch d := d.(type) {
		case *model.Tree:
			trees, nodes = trees+1, nodes+sourceSize(d)
		case *model.Library:
			types += len(d.Entries)
		}
	}
	var made []string
	if trees > 0 {
		made = append(made, prose.Counted(trees, "tree")+" of "+prose.Counted(nodes, "node"))
	}
	if types > 0 {
		made = append(made, prose.Counted(types, "node type"))
	}
	if len(made) == 0 {
		return "There is nothing new in it"
	}
	words := "It makes " + strings.Join(made, " and ")
	if len(plan.Notes) > 0 {
		words += ", with " + prose.Counted(len(plan.Notes), "note")
	}
	return words
}

// sourceSize counts as the file does, where a condition stands alone and needs no check around it.
func sourceSize(t *model.Tree) int {
	size := t.Size()
	for n := range t.All() {
		if t.IsImported() && n.Type == nodelib.Check && n.Condition != nil && len(n.Condition.Children) == 0 {
			size--
		}
	}
	return size
}

func filesOf(plan *importer.Plan) string {
	var files []string
	for _, d := range plan.Documents {
		files = append(files, d.File())
	}
	var lines []string
	if len(files) > 0 {
		lines = append(lines, "Files: "+someOf(files, 8)+".")
	}
	if len(plan.Replaces) > 0 {
		lines = append(lines, "You will be asked before these are replaced: "+someOf(plan.Replaces, 8)+".")
	}
	if len(plan.Notes) == 0 {
		lines = append(lines, "Nothing had to be inferred or approximated.")
	}
	return strings.Join(lines, "\n")
}
