// Package manual shows the manual in a window of its own, so that it can be read beside the editor.
// It sets the Markdown itself, since Fyne's has no tables and no anchors.
package manual

import (
	"io/fs"
	"net/url"
	"path"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/modal"
)

// Viewer is the manual's window. It reads nothing until it is first opened.
type Viewer struct {
	files  fs.FS
	book   *book
	window fyne.Window // nil while it is closed

	sheet         *sheet
	sidebar       *kit.Rows
	search        *kit.Field
	back, forward *kit.IconButton
	past, future  []place
}

// New returns a viewer of the Markdown files in a folder.
func New(files fs.FS) *Viewer { return &Viewer{files: files} }

// Open brings the window to the front, at a page and perhaps a heading: "nodes.md#wait".
func (v *Viewer) Open(link string) {
	if v.book == nil {
		v.book = readBook(v.files)
	}
	if v.window == nil {
		v.makeWindow()
	}
	v.follow(link)
	v.window.Show()
	v.window.RequestFocus()
}

// Close closes the window, if it is open.
func (v *Viewer) Close() {
	if v.window != nil {
		v.window.Close()
	}
}

func (v *Viewer) makeWindow() {
	const sidebarWidth, width, height = 260, 1080, 680
	layer := kit.NewLayer()
	v.past, v.future = nil, nil
	v.sheet, v.sidebar = newSheet(v.files, v.follow), kit.NewRows(layer)
	v.back = kit.NewIconButton(layer, "chevron_left", "Back (Alt+Left)", func() { v.step(&v.past, &v.future) })
	v.forward = kit.NewIconButton(layer, "chevron_right", "Forward (Alt+Right)", func() { v.step(&v.future, &v.past) })
	v.search = kit.NewField(nil)
	v.search.PlaceHolder, v.search.OnSubmitted = "Search the manual", v.showNextHit
	v.search.OnChanged = func(string) {
		v.sidebar.Reveal(0)
		v.fillSidebar()
	}
	v.search.OnCancel = func() {
		v.search.SetValue("")
		v.window.Canvas().Unfocus()
	}

	bar := kit.Padded(8, 8, container.NewBorder(nil, nil, kit.Line(0, v.back, v.forward), nil, v.search))
	ground := kit.NewGround()
	ground.Set(look.ColourCanvas, 0x80)
	side := container.NewStack(ground, container.NewBorder(bar, nil, nil, widget.NewSeparator(), v.sidebar))

	v.window = fyne.CurrentApp().NewWindow("Manual")
	v.window.SetPadded(false)
	v.window.SetContent(container.NewStack(kit.NewPane(kit.Left, sidebarWidth, side, v.sheet), layer))
	v.window.Resize(fyne.NewSize(width, height))
	v.window.SetOnClosed(func() { v.window = nil })
	v.bindKeys(v.window.Canvas())
}

func (v *Viewer) bindKeys(c fyne.Canvas) {
	bind := func(key fyne.KeyName, modifier fyne.KeyModifier, run func()) {
		c.AddShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: modifier}, func(fyne.Shortcut) { run() })
	}
	bind(fyne.KeyLeft, fyne.KeyModifierAlt, v.back.OnTapped)
	bind(fyne.KeyRight, fyne.KeyModifierAlt, v.forward.OnTapped)
	bind(fyne.KeyF, fyne.KeyModifierShortcutDefault, func() { c.Focus(v.search) })
	bind(fyne.KeyW, fyne.KeyModifierShortcutDefault, v.Close)
	c.SetOnTypedKey(func(event *fyne.KeyEvent) { v.sheet.typedKey(event.Name) })
}

func (v *Viewer) follow(link string) {
	if address, err := url.Parse(link); err == nil && (address.Scheme == "https" || address.Scheme == "http") {
		if fyne.CurrentApp().OpenURL(address) != nil {
			modal.Tell(v.window.Canvas(), "No browser could be opened", "The link leads to "+link+".")
		}
	} else if to, _ := v.book.resolve(v.sheet.shown.page, link); to.page != nil {
		v.visit(to, false)
	} else {
		modal.Tell(v.window.Canvas(), "Not in the manual", "The link leads to "+path.Join("docs", link)+" in the editor's source code.")
	}
}

func (v *Viewer) visit(to place, found bool) {
	if from := v.sheet.reading(); from.page != nil && from != to {
		v.past, v.future = append(v.past, from), nil
	}
	if !found {
		v.window.Canvas().Unfocus() // The arrows then scroll.
	}
	v.show(to, found)
}

// step goes to the last place of one list, and adds the place that it leaves to the other.
func (v *Viewer) step(from, onto *[]place) {
	if last := len(*from) - 1; last >= 0 {
		to := (*from)[last]
		*from, *onto = (*from)[:last], append(*onto, v.sheet.reading())
		v.show(to, false)
	}
}

func (v *Viewer) show(at place, found bool) {
	v.sheet.show(at, found)
	v.fillSidebar()
	v.back.SetEnabled(len(v.past) > 0)
	v.forward.SetEnabled(len(v.future) > 0)
	if title := at.page.title; at.page.file == Contents {
		v.window.SetTitle(title)
	} else {
		v.window.SetTitle(title + " – Manual")
	}
}
