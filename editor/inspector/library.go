package inspector

import (
	"slices"

	"hebt/analysis"
	"hebt/editor/form"
	"hebt/model"
)

// missingType is a name that no library has.
type missingType struct {
	name        string
	inCondition bool
}

// missingTypes returns what a library could take of a node: its own type, and those in its condition.
func missingTypes(p *model.Project, at model.Located) []missingType {
	var all []missingType
	note := func(m missingType) {
		// A name of the other kind is a node in the wrong place, which another entry would not mend.
		if c := p.Catalog(); m.name != "" && c.Node(m.name) == nil && c.Condition(m.name) == nil && !slices.Contains(all, m) {
			all = append(all, m)
		}
	}
	if at.Node != nil {
		note(missingType{at.Node.Type, at.InCondition()})
		for part := range at.Node.Condition.All() {
			note(missingType{part.Type, true})
		}
	}
	return all
}

// CanAddToLibrary reports whether the selected node or its condition has a type that no library has.
func (in *Inspector) CanAddToLibrary() bool {
	return len(missingTypes(in.ws.Project(), in.ws.Selected())) > 0
}

// AddToLibrary describes those types in the project's library, as one undo step.
func (in *Inspector) AddToLibrary() {
	in.ws.Flush()
	in.declare(missingTypes(in.ws.Project(), in.ws.Selected())...)
}

func (in *Inspector) declare(types ...missingType) {
	in.ws.Edit("Add to library", func(p *model.Project) *model.Project {
		for _, m := range types {
			if d := p.InferEntry(m.name, m.inCondition); d != nil {
				p = p.Declare(d)
			}
		}
		return p
	})
}

// offersToDeclare has a row for each unknown type of a node, and for each doubted key whose own fix corrects it.
func (in *Inspector) offersToDeclare(at model.Located, problems []model.Problem) []form.Property {
	var all []form.Property
	offer := func(key, name, label string, do func()) {
		if !slices.ContainsFunc(all, form.Keyed(key)) {
			all = append(all, form.Property{Key: key, Label: "‘" + name + "’", Actions: []form.Action{{Key: key, Icon: "plus", Label: label, Do: do}}})
		}
	}
	for _, m := range missingTypes(in.ws.Project(), at) {
		offer("declare."+m.name, m.name, "Add to library", func() { in.declare(m) })
	}
	for _, problem := range problems {
		if name := analysis.UndeclaredKey(in.ws.Project(), problem); name != "" && (problem.Fix == nil || problem.Fix.Label != analysis.DeclareLabel(name)) {
			offer("declare-key."+name, name, "Declare key", func() {
				in.ws.Edit(analysis.DeclareLabel(name), func(p *model.Project) *model.Project { return p.DeclareKey(name) })
			})
		}
	}
	return all
}
