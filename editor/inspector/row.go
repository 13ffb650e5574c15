package inspector

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// row is the widgets of one property. It lasts for as long as its subject shows that property.
type row struct {
	property
	in      *Inspector
	binding bool // a $name is being typed in place of a switch

	box          *fyne.Container
	name         *kit.Text
	field        *kit.FormField
	toggle       *toggle
	helpText     *kit.Paragraph
	bind, remove *kit.IconButton
	openButton   *button
	problemList  *problemList
}

func newRow(in *Inspector, mode kit.FieldMode) *row {
	r := &row{in: in, box: container.NewWithoutLayout(), name: kit.NewText("", kit.Muted(), kit.Sized(labelSize)),
		field: kit.NewFormField(in.layer, mode), helpText: kit.NewParagraph("", kit.Muted(), kit.Small())}
	r.field.Corner = func() fyne.Position {
		view := fyne.CurrentApp().Driver().AbsolutePositionForObject(in.scroll)
		return view.Subtract(in.scroll.Offset).Add(r.box.Position()).Add(r.field.Position())
	}
	r.field.OnCommit = r.store
	r.field.OnFocus = func() { in.reveal(r.box) }
	r.field.OnDone, r.field.OnCancel = r.done, r.cancel
	r.field.Suggest = func(before string) (int, []string) {
		if r.suggest == nil {
			return 0, nil
		}
		return r.suggest(before)
	}
	if r.field.MultiLine {
		r.field.OnChanged = func(string) { r.grow() }
	}
	r.toggle = newToggle(r)
	r.toggle.OnChanged = func(on bool) { r.store(strconv.FormatBool(on)) }
	r.bind = kit.NewTextButton(in.layer, "", "$", "Take it from the blackboard, or from a parameter of the tree ($)", r.beginBinding)
	r.remove = kit.NewIconButton(in.layer, "undo", "", func() {
		r.store("")
		in.ws.WantCanvas()
	})
	r.bind.Colour, r.remove.Colour = look.ColourMuted, look.ColourMuted
	r.openButton = newButton(in, r.box, "tree", "Open on canvas", func() { r.open() })
	r.problemList = newProblemList(in, r.box)
	return r
}

// show leaves alone a value that is being typed.
func (r *row) show(p property) {
	r.property = p
	r.name.SetText(p.label)
	r.helpText.SetText(p.help)
	r.problemList.show(p.problems)
	r.remove.SetTooltip(p.removal)
	r.remove.SetIcon(p.removalIcon)
	r.toggle.SetOn(p.text == "true")
	if !r.field.Dirty() && r.field.Text != p.text {
		r.field.SetValue(p.text)
	}
	if r.field.PlaceHolder != p.placeholder {
		r.field.SetPlaceHolder(p.placeholder)
	}
	r.field.SetColour(p.colour)

	r.box.Objects = []fyne.CanvasObject{r.name}
	add := func(wanted bool, object fyne.CanvasObject) {
		if wanted {
			r.box.Objects = append(r.box.Objects, object)
		}
	}
	add(r.showsSwitch(), r.toggle)
	add(!r.showsSwitch(), r.field)
	add(p.open != nil, r.openButton)
	add(p.help != "", r.helpText)
	add(p.bindable, r.bind)
	add(p.removal != "", r.remove)
	add(len(p.problems) > 0, r.problemList.box)
}

// showsSwitch is true also while a switch has no value, which it shows as off.
func (r *row) showsSwitch() bool {
	return r.isSwitch && !r.binding && (r.text == "true" || r.text == "false" || r.text == "")
}

func (r *row) control() control {
	if r.showsSwitch() {
		return r.toggle
	}
	return r.field
}

func (r *row) controls() []control {
	controls := []control{r.control()}
	if r.open != nil {
		controls = append(controls, r.openButton)
	}
	return append(controls, r.problemList.buttons()...)
}

// store commits a value, and then shows it as it was stored, even if that changed nothing.
func (r *row) store(text string) {
	r.binding = false
	if text != "$" || !r.bindable { // A lone $ is a binding that was begun and given up.
		r.commit(text)
	}
	r.in.refresh()
}

// done keeps the keyboard in words that could not be read, since they are still to be mended.
func (r *row) done() {
	if r.discard == nil {
		r.in.ws.WantCanvas()
	}
}

func (r *row) cancel() {
	r.binding = false
	if r.discard != nil {
		r.discard()
	}
	r.in.ws.WantCanvas()
	r.in.refresh()
}

func (r *row) beginBinding() {
	r.in.ws.Flush()
	r.in.unfocus()
	r.binding = true
	r.in.refresh()
	r.in.focus(r.field)
	r.field.Begin("$")
}

// retire keeps a row that is no longer shown from committing anything.
func (r *row) retire() {
	r.field.OnCommit, r.field.OnChanged = nil, nil
	r.field.Flush()
}
