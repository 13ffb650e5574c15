package inspector

import (
	"fmt"
	"strings"

	"hebt/editor/form"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// subject is what is being inspected: a node, a tree if it has no id, or nothing that has properties.
type subject struct {
	file string
	id   model.ID
}

func (in *Inspector) sheet() form.Sheet {
	t, view := in.ws.Tree(), in.ws.View()
	switch {
	case t == nil:
		return form.Sheet{Doc: "Open a tree and select a node to see its values here."}
	case len(view.Selection) > 1:
		return in.manySheet(t, view)
	case len(view.Selection) == 1:
		return in.nodeSheet(t, in.ws.Selected())
	case view.Owner != "":
		return in.nodeSheet(t, t.Find(view.Owner))
	}
	return in.treeSheet(t)
}

func (in *Inspector) manySheet(t *model.Tree, view workspace.View) form.Sheet {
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
	return form.Sheet{Subject: fmt.Sprint(t.Path, view.Selection), Properties: in.shared(t, view.Selection, view.Owner != ""),
		Icon: "copy", Colour: look.ColourAccent, Title: fmt.Sprintf("%d nodes selected", len(view.Selection)),
		Doc: strings.Join(kinds, ", ") + "."}
}
