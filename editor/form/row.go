package form

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// row is the widgets of one property. It lasts for as long as its subject shows that property.
type row struct {
	Property
	form    *Form
	retired bool
	binding bool // a $name is being typed in place of a switch
	refusal refusal

	box          *fyne.Container
	name         *kit.Text
	field        *kit.FormField
	toggle       *toggle
	helpText     *kit.Paragraph
	bind, remove *kit.IconButton
	buttons      []*button // one for each action
	problemList  *problemList
}

func newRow(f *Form, mode kit.FieldMode) *row {
	r := &row{form: f, box: container.NewWithoutLayout(), name: kit.NewText("", kit.Muted(), kit.Sized(labelSize)),
		field: kit.NewFormField(f.layer, mode), helpText: kit.NewParagraph("", kit.Muted(), kit.Small())}
	r.field.Corner = func() fyne.Position {
		view := kit.Corner(f.scroll)
		return view.Subtract(f.scroll.Offset).Add(r.box.Position()).Add(r.field.Position())
	}
	r.field.OnCommit = r.store
	r.field.OnFocus = func() {
		f.next = ""
		f.reveal(r.box)
	}
	r.field.OnDone, r.field.OnCancel = r.done, r.cancel
	r.field.Suggest = func(before string) (int, []string) {
		if r.Suggest == nil {
			return 0, nil
		}
		return r.Suggest(before)
	}
	r.field.OnTab = func(commit func(), back bool) { f.tabFrom(r, commit, back) }
	r.field.OnChanged = func(string) {
		if r.field.MultiLine {
			r.grow()
		}
		if r.field.Dirty() && !r.retired { // Nobody should type into a field that has been scrolled away.
			f.reveal(r.box)
		}
	}
	r.toggle = newToggle(r)
	r.toggle.OnChanged = func(on bool) { r.store(strconv.FormatBool(on)) }
	r.bind = kit.NewTextButton(f.layer, "", "$", "Take it from the blackboard, or from a parameter of the tree ($)", r.beginBinding)
	r.remove = kit.NewIconButton(f.layer, "undo", "", func() {
		r.store("")
		f.OnLeave()
	})
	r.bind.Colour, r.remove.Colour = look.ColourMuted, look.ColourMuted
	r.problemList = newProblemList(f, r.box)
	return r
}

// show leaves alone a value that is being typed.
func (r *row) show(p Property) {
	p = r.refusal.over(p)
	r.Property = p
	if bold := r.isHeading() && !p.Quoted; r.name.Bold != bold {
		r.name.Bold = bold
		r.name.SetColour(map[bool]fyne.ThemeColorName{true: look.ColourText, false: look.ColourMuted}[r.name.Bold])
	}
	r.name.SetText(p.Label)
	style := kit.Style{Colour: look.ColourMuted}
	kit.Small()(&style)
	if p.Quoted {
		style = kit.Style{Colour: p.Colour}
	}
	if r.helpText.Style != style {
		r.helpText.Style = style
		r.helpText.Refresh()
	}
	r.helpText.SetText(p.Help)
	r.problemList.show(p.Problems)
	r.remove.SetTooltip(p.Removal)
	r.remove.SetIcon(p.RemovalIcon)
	r.toggle.SetOn(p.Text == "true")
	if !r.field.Dirty() && r.field.Text != p.Text {
		r.field.SetValue(p.Text)
	}
	if r.field.PlaceHolder != p.Placeholder {
		r.field.SetPlaceHolder(p.Placeholder)
	}
	r.field.SetColour(p.Colour)
	for _, c := range []fyne.Disableable{r.field, r.toggle} {
		if p.ReadOnly && !c.Disabled() {
			c.Disable()
		} else if !p.ReadOnly && c.Disabled() {
			c.Enable()
		}
	}

	r.box.Objects = []fyne.CanvasObject{r.name}
	add := func(wanted bool, object fyne.CanvasObject) {
		if wanted {
			r.box.Objects = append(r.box.Objects, object)
		}
	}
	add(!r.isHeading(), r.control())
	for _, b := range r.showActions() {
		add(true, b)
	}
	add(p.Help != "", r.helpText)
	add(p.Bindable, r.bind)
	add(p.Removal != "", r.remove)
	add(len(p.Problems) > 0, r.problemList.box)
}

func (r *row) showActions() []*button {
	r.buttons = r.buttons[:min(len(r.buttons), len(r.Actions))]
	for i, action := range r.Actions {
		if i == len(r.buttons) {
			r.buttons = append(r.buttons, newButton(r.form, r.box, "", "", func() {
				r.form.ws.Flush()
				if i < len(r.Actions) {
					r.Actions[i].Do()
				}
			}))
		}
		r.buttons[i].SetIcon(action.Icon)
		r.buttons[i].SetText(action.Label)
		r.buttons[i].SetTooltip(action.Tooltip)
	}
	return r.buttons
}

func (r *row) isHeading() bool { return r.Commit == nil }

// showsSwitch is true also while a switch has no value, which it shows as off.
func (r *row) showsSwitch() bool {
	return r.IsSwitch && !r.binding && (r.Text == "true" || r.Text == "false" || r.Text == "")
}

func (r *row) control() control {
	if r.showsSwitch() {
		return r.toggle
	}
	return r.field
}

func (r *row) controls() []control {
	var controls []control
	if !r.isHeading() && !r.ReadOnly {
		controls = append(controls, r.control())
	}
	for _, b := range r.buttons {
		controls = append(controls, b)
	}
	return append(controls, r.problemList.buttons()...)
}

// store commits a value, and then shows it as it was stored, even if that changed nothing.
func (r *row) store(text string) {
	if r.retired {
		return
	}
	r.binding = false
	switch {
	case text == "$" && r.Bindable: // A binding was begun and given up.
	case r.refusal.refuses(r.Property, text):
		r.form.ws.Say(r.Label + " cannot be “" + text + "”, so it stays as it was.")
	default:
		r.Commit(text)
	}
	r.form.Update()
}

// done keeps the keyboard in words that could not be read, since they are still to be mended.
func (r *row) done() {
	if !r.form.goOn() && r.Discard == nil {
		r.form.OnLeave()
	}
}

func (r *row) cancel() {
	r.binding = false
	if r.Discard != nil {
		r.Discard()
	}
	r.form.OnLeave()
	r.form.Update()
}

func (r *row) beginBinding() {
	r.form.ws.Flush()
	r.form.unfocus()
	r.binding = true
	r.form.Update()
	r.form.focus(r.field)
	r.field.Begin("$")
}

// retire keeps a row that is no longer shown from committing anything.
func (r *row) retire() {
	r.retired, r.binding, r.refusal = true, false, refusal{}
	r.field.Flush()
}
