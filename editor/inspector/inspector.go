// Package inspector is the panel in which the values of the selected node, or of the tree, are edited.
package inspector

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

// Inspector is the panel.
type Inspector struct {
	widget.BaseWidget
	ws      *workspace.Workspace
	layer   *kit.Layer
	subject subject
	drafts  map[subject]draft

	scroll   *container.Scroll
	form     *fyne.Container
	height   float32 // that the form needs
	tile     *kit.Ground
	icon     *kit.Glyph
	title    *kit.Text
	doc      *kit.Paragraph
	problems *problemList
	rows     []*row
}

// New makes an inspector that follows the workspace.
func New(ws *workspace.Workspace, layer *kit.Layer) *Inspector {
	in := &Inspector{ws: ws, layer: layer, drafts: map[subject]draft{}, tile: kit.NewGround(), icon: kit.NewGlyph("", look.ColourText),
		title: kit.NewText("", kit.Bold(), kit.Sized(15)), doc: kit.NewParagraph("", kit.Muted(), kit.Sized(labelSize))}
	in.ExtendBaseWidget(in)
	in.problems = newProblemList(in, nil)
	in.form = container.New(kit.Arrangement{Min: func() fyne.Size { return fyne.NewSize(0, in.height) }, Place: func(fyne.Size) {}})
	in.scroll = container.NewVScroll(in.form)
	in.scroll.OnScrolled = func(fyne.Position) {
		for _, r := range in.rows {
			r.field.CloseSuggestions()
		}
	}
	in.refresh()

	const shown = workspace.ProjectChanged | workspace.ViewChanged | workspace.SelectionChanged
	ws.Listen(shown|workspace.FieldWanted, func(e workspace.Event) {
		if e&workspace.ProjectOpened != 0 {
			clear(in.drafts)
			in.subject = subject{}
		}
		if e&shown != 0 {
			in.refresh()
		}
		if e&workspace.FieldWanted != 0 {
			in.focusField(ws.WantedField())
		}
	})
	ws.OnFlush(func() {
		for _, r := range in.rows {
			r.field.Flush()
		}
	})
	return in
}

// CreateRenderer implements fyne.Widget.
func (in *Inspector) CreateRenderer() fyne.WidgetRenderer {
	wheel := newWheel(in.scroll)
	return widget.NewSimpleRenderer(kit.Section("Inspector", container.New(kit.Arrangement{Min: in.scroll.MinSize, Place: func(size fyne.Size) {
		in.scroll.Resize(size)
		wheel.Resize(size)
		in.arrange()
	}}, in.scroll, wheel)))
}

// Targets returns where in the window to click each control in view: "field:KEY" with its buttons "bind:KEY"
// and "clear:KEY", "inspector:open-condition", and "inspector:fix.N" from 0 at the top.
func (in *Inspector) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	add := func(shown bool, name string, object fyne.CanvasObject) {
		if at, ok := kit.CentreWithin(object, in.scroll); shown && ok {
			targets[name] = at
		}
	}
	fixes := in.problems.buttons()
	for _, r := range in.rows {
		add(true, "field:"+r.key, r.control())
		add(r.bindable, "bind:"+r.key, r.bind)
		add(r.removal != "", "clear:"+r.key, r.remove)
		add(r.open != nil, "inspector:open-condition", r.openButton)
		fixes = append(fixes, r.problemList.buttons()...)
	}
	for i, fix := range fixes {
		add(true, "inspector:fix."+strconv.Itoa(i), fix)
	}
	return targets
}

// refresh keeps the widgets of every property that is still shown, so that focus and typing survive it.
func (in *Inspector) refresh() {
	s, focused := in.sheet(), in.focused()
	old := in.rows
	kit.ShowIf(in.tile, s.icon != "")
	in.tile.Set(cmp.Or(s.colour, look.ColourPanel), 0x2a)
	in.icon.Set(s.icon, s.colour)
	in.title.SetText(s.title)
	in.doc.SetText(strings.TrimSpace(s.doc))
	in.problems.show(s.problems)

	objects := []fyne.CanvasObject{in.tile, in.icon, in.title, in.doc, in.problems.box}
	var rows []*row
	for _, p := range s.properties {
		var r *row
		if i := slices.IndexFunc(old, func(r *row) bool { return r.key == p.key && r.mode == p.mode }); i >= 0 && s.subject == in.subject {
			r = old[i]
		} else {
			r = newRow(in, p.mode)
		}
		r.show(p)
		rows, objects = append(rows, r), append(objects, r.box)
	}
	for _, r := range old {
		if !slices.Contains(rows, r) {
			r.retire()
		}
	}
	if s.subject != in.subject {
		in.scroll.Offset.Y = 0
	}
	in.subject, in.rows, in.form.Objects = s.subject, rows, objects
	in.arrange()

	// Keys typed into a control that is gone would be lost.
	if focused != nil && in.focused() == nil {
		in.canvas().Unfocus()
		in.ws.WantCanvas()
	}
}

// focusField takes the keyboard to a property. The main one is the condition, else the first parameter.
func (in *Inspector) focusField(key string) {
	for _, wanted := range []func(*row) bool{
		func(r *row) bool { return r.key == key },
		func(r *row) bool { return strings.HasPrefix(r.key, parameterPrefix) && len(r.problems) > 0 },
		func(r *row) bool { return r.key == conditionKey },
		func(r *row) bool { return strings.HasPrefix(r.key, parameterPrefix) },
		func(r *row) bool { return r.key == "label" || r.key == "doc" },
	} {
		if i := slices.IndexFunc(in.rows, wanted); i >= 0 {
			in.focus(in.rows[i].control())
			in.rows[i].field.SelectValue()
			return
		}
	}
}

func (in *Inspector) canvas() fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(in) }

// focused returns the control of the inspector that has the keyboard, if one does.
func (in *Inspector) focused() control {
	if len(in.rows) == 0 || in.canvas() == nil {
		return nil
	}
	controls := in.problems.buttons()
	for _, r := range in.rows {
		controls = append(controls, r.controls()...)
	}
	if c, ok := in.canvas().Focused().(control); ok && slices.Contains(controls, c) {
		return c
	}
	return nil
}

func (in *Inspector) focus(c control) {
	if canvas := in.canvas(); canvas != nil {
		canvas.Focus(c)
	}
}

func (in *Inspector) unfocus() {
	if in.focused() != nil {
		in.canvas().Unfocus()
	}
}
