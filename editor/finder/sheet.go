package finder

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/modal"
)

// Shortcut is one line of the sheet.
type Shortcut struct{ Does, Keys string }

// Shortcuts is a headed part of the sheet.
type Shortcuts struct {
	Title string
	Lines []Shortcut
}

// Sheet lists the commands that have a shortcut by menu, and then the gestures of the canvas.
func Sheet(commands command.List) []Shortcuts {
	var sheet []Shortcuts
	for _, menu := range byMenu(commands) {
		group := Shortcuts{Title: menu[0].Menu}
		for _, c := range menu {
			keys := c.Key.String()
			if c.Also.Name != "" {
				keys += " or " + c.Also.String()
			}
			if keys != "" {
				group.Lines = append(group.Lines, Shortcut{plainTitle(c), keys})
			}
		}
		if len(group.Lines) > 0 {
			sheet = append(sheet, group)
		}
	}
	return append(sheet, gestures())
}

func gestures() Shortcuts {
	ctrl := strings.TrimSuffix(command.Ctrl(fyne.KeyA).String(), "+A")
	return Shortcuts{"On the canvas", []Shortcut{
		{"Add a node", "Drag from the palette"},
		{"Connect", "Drag from a port"},
		{"Move, reorder or re-parent", "Drag a node"},
		{"Select more", "Shift+click or " + ctrl + "+click"},
		{"Select an area", "Drag on empty canvas"},
		{"Walk the tree", "Arrows"},
		{"Open a node's main thing", "Double-click it"},
		{"Name a branch", "Double-click its tag"},
		{"What can be done here", "Right-click"},
		{"Zoom", "Wheel"},
		{"Pan", "Middle or right drag"},
		{"Cancel a gesture", "Esc"},
	}}
}

// ShowSheet shows the Sheet in columns, over a window.
func ShowSheet(c fyne.Canvas, commands command.List) {
	const columnWidth, mostColumns, aroundWide, aroundHigh = 300, 4, 64, 150
	sheet := Sheet(commands)
	count := max(min(int((c.Size().Width-aroundWide)/columnWidth), mostColumns), 1)
	var lines []fyne.CanvasObject
	var headings []bool
	for _, group := range sheet {
		lines, headings = append(lines, container.NewBorder(nil, kit.NewHeading(group.Title), nil, nil)), append(headings, true)
		for _, line := range group.Lines {
			keys := kit.NewText(line.Keys, kit.Bold(), kit.Small(), kit.Whole())
			lines, headings = append(lines, container.NewBorder(nil, nil, nil, keys, kit.NewText(line.Does))), append(headings, false)
		}
	}
	const lineHeight, gap = 21, 24
	each := (len(lines)+count-1)/count + 1 // with a line to spare, as no column ends in a heading
	page := container.New(kit.Arrangement{
		Min: func() fyne.Size { return fyne.NewSize(0, float32(each)*lineHeight) },
		Place: func(size fyne.Size) {
			column, row, wide := 0, 0, size.Width/float32(count)
			for i, line := range lines {
				if row == each || headings[i] && row == each-1 {
					column, row = column+1, 0
				}
				kit.Put(line, float32(column)*wide, float32(row)*lineHeight, wide-gap, lineHeight)
				row++
			}
		},
	}, lines...)
	scroll := container.NewVScroll(page)
	scroll.SetMinSize(fyne.NewSize(0, min(page.MinSize().Height, c.Size().Height-aroundHigh)))
	modal.Show(c, modal.Dialog{Title: "Shortcuts", Content: scroll, Width: float32(count) * columnWidth, Buttons: []modal.Button{{Label: "Close"}}})
}
