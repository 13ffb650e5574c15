package rename

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/prose"
)

// extent says how many places there are: "5 places in 2 files".
func extent(usages []model.Usage) string {
	return prose.Counted(len(usages), "place") + " in " + prose.Counted(len(filesOf(usages)), "file")
}

func filesOf(usages []model.Usage) []string {
	var files []string
	for i, u := range usages {
		if i == 0 || usages[i-1].File != u.File {
			files = append(files, u.File)
		}
	}
	return files
}

// rowOf shows a place: what it is on the left, and its file on the right.
func rowOf(p *model.Project, u model.Usage) kit.Row {
	row := kit.Row{Text: u.What, Detail: u.File, Icon: "file", IconColour: look.ColourMuted}
	if t := p.TreeIn(u.File); t != nil && u.Node != "" {
		at := t.Find(u.Node)
		row.Icon = p.Catalog().Lookup(at.Node.Type, at.InCondition()).Icon()
	}
	return row
}

// listOf lists places in a dialog, and scrolls if they are many.
func listOf(p *model.Project, usages []model.Usage) fyne.CanvasObject {
	const rowHeight, mostRows = 26, 8.5
	rows := make([]kit.Row, len(usages))
	for i, u := range usages {
		rows[i] = rowOf(p, u)
	}
	list := kit.NewRows(nil)
	list.SetRows(rows)
	return container.New(kit.Arrangement{
		Min:   func() fyne.Size { return fyne.NewSize(0, rowHeight*min(float32(len(rows)), mostRows)) },
		Place: list.Resize,
	}, list)
}
