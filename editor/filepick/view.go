package filepick

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/modal"
)

// view is the chooser's widgets.
type view struct {
	popUp            *widget.PopUp
	path, folderName *modal.Entry
	folderRow        *fyne.Container
	up               *kit.IconButton
	place, empty     *kit.Text
	list             *keyedList
	messageIcon      *widget.Icon
	message          *kit.Paragraph
	confirmButton    *modal.Push
}

func (p *picker) build() {
	const gap = 8
	layer := kit.NewLayer()
	title := kit.NewText(p.options.Title, kit.Bold(), kit.Sized(15))
	top := container.New(layout.NewCustomPaddedVBoxLayout(gap), title, p.buildToolbar(layer), p.buildFolderRow(layer))
	bottom := container.New(layout.NewCustomPaddedVBoxLayout(gap), p.buildPath(), p.buildFooter())
	body := container.NewBorder(top, bottom, nil, nil,
		container.New(layout.NewCustomPaddedLayout(gap/2, gap/2, 0, 0), p.buildList()))
	padded := container.New(layout.NewCustomPaddedLayout(gap, gap, kit.Margin, kit.Margin), body)
	p.popUp = widget.NewModalPopUp(newSheet(container.NewStack(padded, layer)), p.canvas)
	p.popUp.Resize(fyne.NewSize(660, 480))
}

func (p *picker) buildToolbar(layer *kit.Layer) fyne.CanvasObject {
	p.up = kit.NewIconButton(layer, "up", "Up one folder", func() { p.enter(filepath.Dir(p.folder)) })
	home := kit.NewIconButton(layer, "home", "Home folder", func() { p.enter(resolve("~", p.folder)) })
	p.place = kit.NewText("", kit.Muted())
	trailing := container.NewHBox()
	if p.options.saves() {
		trailing.Add(kit.NewTextButton(layer, "plus", "New folder", "", p.askFolderName))
	}
	return container.NewBorder(nil, nil, container.NewHBox(p.up, home), trailing, p.place)
}

func (p *picker) buildFolderRow(layer *kit.Layer) fyne.CanvasObject {
	p.folderName = newEntry(p.makeFolder, func(key fyne.KeyName) bool {
		if key == fyne.KeyEscape {
			p.dropFolderName()
		}
		return key == fyne.KeyEscape
	})
	p.folderName.PlaceHolder = "Name of the new folder"
	p.folderRow = container.NewBorder(nil, nil, nil, container.NewHBox(
		kit.NewTextButton(layer, "", "Create", "", p.makeFolder),
		kit.NewIconButton(layer, "close", "No new folder", p.dropFolderName),
	), p.folderName)
	p.folderRow.Hide()
	return p.folderRow
}

func (p *picker) buildList() fyne.CanvasObject {
	p.list = &keyedList{onKey: func(key fyne.KeyName) {
		if !p.steer(key) && kit.IsEnter(key) && p.selected >= 0 {
			p.openEntry(p.selected)
		}
	}}
	p.list.Length = func() int { return len(p.entries) }
	p.list.CreateItem = func() fyne.CanvasObject { return newRow(p.list.Select, p.openEntry) }
	p.list.UpdateItem = func(index int, item fyne.CanvasObject) { item.(*row).set(index, p.entries[index]) }
	p.list.OnSelected = p.selectEntry
	p.list.HideSeparators = true
	p.list.ExtendBaseWidget(p.list)
	p.empty = kit.NewText("", kit.Muted(), kit.Aligned(fyne.TextAlignCenter))
	colours := look.Current()
	well := &canvas.Rectangle{FillColor: colours.Canvas, StrokeColor: colours.Border, StrokeWidth: 1, CornerRadius: 5}
	return container.NewStack(well, p.empty, container.NewPadded(p.list))
}

func (p *picker) buildPath() fyne.CanvasObject {
	p.path = newEntry(p.confirm, p.steer)
	p.path.OnChanged = p.typed
	return p.path
}

func (p *picker) buildFooter() fyne.CanvasObject {
	p.messageIcon, p.message = widget.NewIcon(nil), kit.NewParagraph("")
	cancel := modal.NewPush("Cancel", p.close)
	p.confirmButton = modal.NewPush(p.options.Confirm, p.confirm)
	cancel.Steer, p.confirmButton.Steer = p.steer, p.steer
	buttons := kit.Line(8, strut(0, 0), cancel, p.confirmButton)
	// There is room for two lines of message, so that the buttons stay where they are.
	return container.NewBorder(nil, nil, p.messageIcon, container.NewCenter(buttons), strut(0, 38),
		container.NewVBox(layout.NewSpacer(), p.message, layout.NewSpacer()))
}

func (v *view) say(icon string, colour fyne.ThemeColorName, text string) {
	if text == v.message.Text {
		return
	}
	var resource fyne.Resource
	if icon != "" {
		resource = look.Icon(icon, colour)
	}
	v.messageIcon.SetResource(resource)
	v.message.Colour = colour
	v.message.SetText(text)
	v.popUp.Refresh()
}

func (v *view) labelConfirm(label string, importance widget.Importance) {
	v.confirmButton.Importance = importance
	v.confirmButton.SetText(label)
}

func strut(width, height float32) fyne.CanvasObject {
	space := &canvas.Rectangle{}
	space.SetMinSize(fyne.NewSize(width, height))
	return space
}
