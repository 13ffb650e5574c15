package tuning

import (
	"hebt/analysis/tuning"
	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
)

// ShowOdds labels the link to each branch of a random selector with its odds, from now on.
func ShowOdds(ws *workspace.Workspace) {
	var (
		tree *model.Tree
		odds map[model.ID]float64
	)
	ws.SetOverlay("odds", func(file string, id model.ID) workspace.Annotation {
		t := ws.Project().TreeIn(file)
		if t == nil {
			return workspace.Annotation{}
		}
		if t != tree {
			tree, odds = t, tuning.Odds(t)
		}
		chance, ok := odds[id]
		if !ok {
			return workspace.Annotation{}
		}
		label := kit.Percent(chance)
		return workspace.Annotation{LinkLabel: label, Tooltip: "Tried first " + label + " of the time, unless a hint says otherwise."}
	})
}
