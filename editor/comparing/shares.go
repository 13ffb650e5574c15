package comparing

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
)

// shareTable lists each action's share of the time in both runs.
type shareTable struct {
	cells   *fyne.Container // a swatch, a name and two shares to a line
	content fyne.CanvasObject
}

func newShareTable() *shareTable {
	const lineHeight, swatch, column = 17, 13, 50
	t := &shareTable{}
	t.cells = container.New(kit.Arrangement{
		Min: func() fyne.Size { return fyne.NewSize(0, float32(len(t.cells.Objects)/4*lineHeight)) },
		Place: func(size fyne.Size) {
			name := size.Width - 2*column - kit.Margin
			for i, cell := range t.cells.Objects {
				edges := [...]float32{0, swatch, name, name + column, name + 2*column}
				kit.Put(cell, edges[i%4], float32(i/4*lineHeight), edges[i%4+1]-edges[i%4], lineHeight)
			}
		}})
	t.content = container.NewVScroll(t.cells)
	return t
}

func (t *shareTable) show(a *answer, colourOf func(action string) fyne.ThemeColorName) {
	var actions []string
	shares := map[string][2]float64{}
	for side, list := range a.shares {
		for _, s := range list {
			both := shares[s.Action]
			if both[side] = s.Share; !slices.Contains(actions, s.Action) {
				actions = append(actions, s.Action)
			}
			shares[s.Action] = both
		}
	}
	t.cells.Objects = nil
	if a.choice.other == "" && a.choice.presetA == "" {
		t.addLine(kit.NewText(""), "Share of time", "with", "without", kit.Muted())
	} else {
		t.addLine(kit.NewText(""), "Share of time", lastWord(a.pair.A.Title), lastWord(a.pair.B.Title), kit.Muted())
	}
	for _, action := range actions {
		t.addLine(kit.NewText("■", kit.Small(), kit.Coloured(colourOf(action))), action, kit.Percent(shares[action][0]), kit.Percent(shares[action][1]), kit.Small())
	}
	t.content.Refresh()
}

func (t *shareTable) addLine(swatch fyne.CanvasObject, name, a, b string, style kit.Option) {
	right := kit.Aligned(fyne.TextAlignTrailing)
	t.cells.Objects = append(t.cells.Objects, swatch,
		kit.NewText(name, kit.Small(), style), kit.NewText(a, kit.Small(), style, right), kit.NewText(b, kit.Small(), style, right))
}

func lastWord(title string) string { return title[strings.LastIndex(title, " ")+1:] }
