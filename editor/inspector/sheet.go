package inspector

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// subject is what is being inspected: a node, a tree if it has no id, or nothing that has properties.
type subject struct {
	file string
	id   model.ID
}

// sheet is all that the inspector shows of one state of the workspace. It is plain data, made afresh
// after every change, and the widgets are brought into line with it.
type sheet struct {
	subject    subject
	icon       string
	colour     fyne.ThemeColorName
	title, doc string
	problems   []model.Problem // those that belong to no property
	properties []property
}

// property is one value with its control.
type property struct {
	key, label string
	mode       kit.FieldMode
	// text is the value as it is typed. A switch shows true or false, and a field takes its place for any other.
	text, placeholder, help string
	isSwitch                bool
	colour                  fyne.ThemeColorName
	problems                []model.Problem

	// commit stores what was typed, in the subject for which the property was made.
	commit  func(text string)
	suggest func(before string) (start int, options []string)

	wide bool // the control takes the whole width
	// misfit says why a value does not fit, for a node that the checks pass over, such as a loose one.
	misfit   error
	bindable bool
	// removal names what clearing the value does, if that deserves a button; removalIcon is its icon.
	removal, removalIcon string

	// Of a condition.
	open    func()
	discard func() // set while the text is a draft
}

func (in *Inspector) sheet() sheet {
	t, view := in.ws.Tree(), in.ws.View()
	switch {
	case t == nil:
		return sheet{doc: "Open a tree and select a node to see its values here."}
	case len(view.Selection) > 1:
		return in.manySheet(t, view)
	case len(view.Selection) == 1:
		return in.nodeSheet(t, in.ws.Selected())
	case view.Owner != "":
		return in.nodeSheet(t, t.Find(view.Owner))
	}
	return in.treeSheet(t)
}

func (in *Inspector) manySheet(t *model.Tree, view workspace.View) sheet {
	const mostKinds = 6
	var titles []string
	counts := map[string]int{}
	for _, id := range view.Selection {
		title := t.Node(id).Type
		if d := in.ws.Project().Catalog().Lookup(title, view.Owner != ""); d != nil {
			title = d.Title()
		}
		if counts[title]++; counts[title] == 1 {
			titles = append(titles, title)
		}
	}
	var kinds []string
	for _, title := range titles[:min(len(titles), mostKinds)] {
		kinds = append(kinds, fmt.Sprintf("%d × %s", counts[title], title))
	}
	if len(titles) > mostKinds {
		kinds = append(kinds, "and others")
	}
	return sheet{icon: "copy", colour: look.ColourAccent, title: fmt.Sprintf("%d nodes selected", len(view.Selection)),
		doc: strings.Join(kinds, ", ") + ".\nSelect one to edit its values."}
}

// explain puts each problem beside the property that it is about, or else at the top.
func (s *sheet) explain(problems []model.Problem) {
	for _, problem := range problems {
		key := problem.Key
		if problem.Node != s.subject.id {
			key = conditionKey // It is about a part of the node's condition.
		}
		if i := s.indexOf(key); i >= 0 {
			s.properties[i].problems = append(s.properties[i].problems, problem)
		} else {
			s.problems = append(s.problems, problem)
		}
	}
	for i := range s.properties {
		if p := &s.properties[i]; p.misfit != nil && len(p.problems) == 0 {
			p.problems = []model.Problem{{Severity: model.Warning, Message: p.label + " " + p.misfit.Error()}}
		}
	}
}

func (s *sheet) indexOf(key string) int {
	return slices.IndexFunc(s.properties, func(p property) bool { return p.key == key })
}

func whole(complete func(typed string) []string) func(string) (int, []string) {
	return func(typed string) (int, []string) { return 0, complete(typed) }
}

func among(names []string) func(string) (int, []string) {
	return whole(func(typed string) []string { return model.Matching(names, typed) })
}
