// Package form shows a sheet of values for editing. It is the one kind of form in the editor: a value that
// is being typed survives every refresh, is committed before any edit or save, and has its problems beside it.
package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
)

// Form is a scrolling column of labelled controls.
type Form struct {
	widget.BaseWidget
	// OnLeave is called when Enter or Esc has finished with a control. At first it gives the canvas the keyboard.
	OnLeave func()

	ws    *workspace.Workspace
	layer *kit.Layer
	sheet func() Sheet
	shown Sheet
	next  string // see GoOnTo

	scroll   *container.Scroll
	body     *fyne.Container
	height   float32 // that the body needs
	tile     *kit.Ground
	icon     *kit.Glyph
	title    *kit.Text
	manual   *kit.IconButton
	doc      *kit.Paragraph
	problems *problemList
	rows     []*row
	spare    []*row // Fyne keeps a dropped widget for a minute, so rows are used again
}

// New makes an empty form. Update fills it from sheet, as does every value that it commits.
func New(ws *workspace.Workspace, layer *kit.Layer, sheet func() Sheet) *Form {
	f := &Form{OnLeave: ws.WantCanvas, ws: ws, layer: layer, sheet: sheet, tile: kit.NewGround(), icon: kit.NewGlyph("", look.ColourText),
		title: kit.NewText("", kit.Bold(), kit.Sized(15)), doc: kit.NewParagraph("", kit.Muted(), kit.Sized(labelSize))}
	f.ExtendBaseWidget(f)
	f.manual = kit.NewIconButton(layer, "unknown", "Read about it in the manual", func() { f.shown.OpenManual() })
	f.manual.Colour = look.ColourMuted
	f.problems = newProblemList(f, nil)
	f.body = container.New(kit.Arrangement{Min: func() fyne.Size { return fyne.NewSize(0, f.height) }, Place: func(fyne.Size) {}})
	f.scroll = container.NewVScroll(f.body)
	f.scroll.OnScrolled = func(fyne.Position) {
		for _, r := range f.rows {
			r.field.CloseSuggestions()
		}
	}
	ws.OnFlush(func() {
		for _, r := range f.rows {
			r.field.Flush()
		}
	})
	return f
}

// CreateRenderer implements fyne.Widget.
func (f *Form) CreateRenderer() fyne.WidgetRenderer {
	wheel := kit.NewWheel(f.scroll)
	return kit.Renderer(f, container.New(kit.Arrangement{Min: f.scroll.MinSize, Place: func(size fyne.Size) {
		f.scroll.Resize(size)
		wheel.Resize(size)
		f.arrange()
	}}, f.scroll, wheel))
}

// Targets returns where in the window to click each control in view: "field:KEY" with its buttons "bind:KEY"
// and "clear:KEY", "action:KEY" by each action's own key, "manual", and "fix:N" from 0 at the top.
func (f *Form) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	add := func(shown bool, name string, object fyne.CanvasObject) {
		if at, ok := kit.CentreWithin(object, f.scroll); shown && ok {
			targets[name] = at
		}
	}
	add(f.shown.OpenManual != nil, "manual", f.manual)
	fixes := f.problems.buttons()
	for _, r := range f.rows {
		add(!r.isHeading(), "field:"+r.Key, r.control())
		add(r.Bindable, "bind:"+r.Key, r.bind)
		add(r.Removal != "", "clear:"+r.Key, r.remove)
		for i, action := range r.Actions {
			add(true, "action:"+action.Key, r.buttons[i])
		}
		fixes = append(fixes, r.problemList.buttons()...)
	}
	for i, fix := range fixes {
		add(true, "fix:"+strconv.Itoa(i), fix)
	}
	return targets
}

// Shown returns the sheet that is on show.
func (f *Form) Shown() Sheet { return f.shown }

// Update keeps the widgets of every property that is still shown, so that focus and typing survive it.
func (f *Form) Update() {
	s, hadFocus := f.sheet(), f.HasFocus()
	old := f.rows
	kit.ShowIf(f.tile, s.Icon != "")
	f.tile.Set(cmp.Or(s.Colour, look.ColourPanel), 0x2a)
	f.icon.Set(s.Icon, s.Colour)
	f.title.SetText(s.Title)
	kit.ShowIf(f.manual, s.OpenManual != nil)
	f.doc.SetText(strings.TrimSpace(s.Doc))
	f.problems.show(s.Problems)

	objects := []fyne.CanvasObject{f.tile, f.icon, f.title, f.manual, f.doc, f.problems.box}
	var rows []*row
	for _, p := range s.Properties {
		var r *row
		if i := slices.IndexFunc(old, func(r *row) bool { return r.Key == p.Key && r.Mode == p.Mode }); i >= 0 && s.Subject == f.shown.Subject {
			r = old[i]
		} else {
			r = f.takeRow(p.Mode)
		}
		if f.ws.IsReadOnly() && !p.Unfiled {
			p.ReadOnly = true
		}
		r.show(p)
		rows, objects = append(rows, r), append(objects, r.box)
	}
	for _, r := range old {
		if !slices.Contains(rows, r) {
			r.retire()
			defer func() { f.spare = append(f.spare, r) }() // once it has lost the keyboard
		}
	}
	if s.Subject != f.shown.Subject {
		f.scroll.Offset.Y = 0
	}
	f.shown, f.rows, f.body.Objects = s, rows, objects
	f.arrange()

	// Keys typed into a control that is gone would be lost.
	if hadFocus && !f.HasFocus() {
		f.canvas().Unfocus()
		f.OnLeave()
	}
}

func (f *Form) takeRow(mode kit.FieldMode) *row {
	i := slices.IndexFunc(f.spare, func(r *row) bool { return r.Mode == mode })
	if i < 0 {
		return newRow(f, mode)
	}
	r := f.spare[i]
	f.spare, r.retired = slices.Delete(f.spare, i, i+1), false
	return r
}
