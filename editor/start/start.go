// Package start is the page that shows while no project is open.
package start

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/assets"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/prefs"
)

// Actions is what the page's buttons do.
type Actions struct {
	New, Choose, Import func()
	Tutorial            func()
	Open                func(dir string)
	OpenExample         func(name string)
}

// New returns the page, which offers the recent projects as they are now.
func New(layer *kit.Layer, recent []prefs.Project, do Actions) fyne.CanvasObject {
	logo := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.AppIcon()))
	logo.FillMode = canvas.ImageFillContain
	logo.SetMinSize(fyne.NewSquareSize(64))
	heading := container.NewBorder(nil, nil, kit.Line(12, logo, &canvas.Rectangle{}), nil, kit.Padded(0, 6, kit.Column(2,
		kit.NewText("HeBT Editor", kit.Bold(), kit.Sized(24)),
		kit.NewText("Build a character's behaviour, then steer it with hints.", kit.Muted()))))

	create := widget.NewButtonWithIcon("New project…", look.Icon("new", look.ColourText), do.New)
	open := widget.NewButtonWithIcon("Open…", look.Icon("open", look.ColourText), do.Choose)
	bring := widget.NewButtonWithIcon("Import…", look.Icon("tree", look.ColourText), do.Import)
	page := kit.Column(24, heading, kit.Line(8, create, open, bring),
		kit.Column(2, kit.NewHeading("New here?"), link(layer, "play", "Tutorial", "Ten minutes from a first tree to a running game", do.Tutorial)))

	if len(recent) > 0 {
		list := kit.Column(2, kit.NewHeading("Recent projects"))
		for _, project := range recent {
			list.Add(link(layer, "folder", filepath.Base(project.Dir), project.Dir, func() { do.Open(project.Dir) }))
		}
		page.Add(list)
	}
	examples := kit.Column(2, kit.NewHeading("Examples"), kit.NewText("Each opens as your own copy.", kit.Muted(), kit.Small()))
	for _, name := range assets.ExampleNames() {
		examples.Add(link(layer, "tree", name, assets.ExampleAbout(name), func() { do.OpenExample(name) }))
	}
	page.Add(examples)
	return container.NewVScroll(kit.Centred(520, page))
}

func link(layer *kit.Layer, icon, name, detail string, open func()) fyne.CanvasObject {
	button := kit.NewTextButton(layer, icon, name, "", open)
	button.Colour = look.ColourAccent
	return container.NewBorder(nil, nil, button, nil, kit.NewText(detail, kit.Muted(), kit.Small()))
}
