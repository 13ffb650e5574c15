package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/editor/look"
)

// FieldMode is what a FormField holds.
type FieldMode uint8

// The modes.
const (
	// ValueField is one line, which a suggestion replaces whole.
	ValueField FieldMode = iota
	// ChoiceField is a ValueField that is meant to be one of the suggestions, so a click lists them.
	ChoiceField
	// PhraseField wraps, and is suggested a word at a time at the cursor.
	PhraseField
	// ProseField wraps, and Shift+Enter starts a line.
	ProseField
)

// FormField is a Field for a form that is filled in from the keyboard. Enter always finishes it.
// Down lists its suggestions, and the arrows and Enter, Tab or a click choose one.
type FormField struct {
	Field
	// Suggest offers texts to take the place of before[start:], where before ends at the cursor.
	Suggest func(before string) (start int, options []string)
	// OnFocus is called when it takes the keyboard, and OnDone after Enter has committed it.
	OnFocus, OnDone func()
	// OnTab, if set, takes over Tab and Shift+Tab: it calls commit, and then moves the keyboard on.
	OnTab func(commit func(), back bool)
	// Corner, if set, says where it is in the window, which Fyne cannot until it has been drawn.
	Corner func() fyne.Position

	layer   *Layer
	list    *completions
	hidden  hiddenCursor
	shift   bool
	mode    FieldMode
	start   int // of what the open list would replace
	colour  fyne.ThemeColorName
	focused bool
}

// NewFormField returns an empty field.
func NewFormField(layer *Layer, mode FieldMode) *FormField {
	f := &FormField{mode: mode}
	f.layer, f.Wrapping = layer, fyne.TextWrap(fyne.TextTruncateClip)
	switch mode {
	case PhraseField, ProseField:
		f.MultiLine, f.Wrapping = true, fyne.TextWrapWord
	case ChoiceField:
		f.ActionItem = Padded(3, 0, NewGlyph("chevron_down", look.ColourMuted))
	}
	f.ExtendBaseWidget(f)
	return f
}

// HeightFor returns the height that shows all its text at a width, up to a number of lines.
func (f *FormField) HeightFor(width float32, mostLines int) float32 {
	const cursorRoom = 4
	lines := 1
	if f.MultiLine {
		lines = min(len(Style{}.wrap(f.Text, width-2*fieldPadding-cursorRoom)), mostLines)
	}
	return wholePoints(float32(lines)*Style{}.measure("M").Height) + 2*fieldPadding
}

// Begin replaces the text as if the user had typed it.
func (f *FormField) Begin(text string) {
	f.write(text, "")
	f.suggest(true)
}

// FocusGained selects a value that the keyboard has come to, so that typing replaces it.
func (f *FormField) FocusGained() {
	f.focused = true
	if f.takeFocus() {
		f.SelectValue()
	}
	if f.OnFocus != nil {
		f.OnFocus()
	}
}

// SelectValue selects the text for typing to replace, unless it is prose.
func (f *FormField) SelectValue() {
	if f.mode != ProseField {
		f.applyShortcut(&fyne.ShortcutSelectAll{})
	}
}

// KeyDown implements desktop.Keyable.
func (f *FormField) KeyDown(event *fyne.KeyEvent) {
	f.shift = f.shift || isShift(event)
	f.Field.KeyDown(event)
}

// KeyUp implements desktop.Keyable.
func (f *FormField) KeyUp(event *fyne.KeyEvent) {
	f.shift = f.shift && !isShift(event)
	f.Field.KeyUp(event)
}

// SetValue is that of a Field, and closes the suggestions.
func (f *FormField) SetValue(text string) {
	f.closeList()
	f.Field.SetValue(text)
}

// Flush is that of a Field, and closes the suggestions.
func (f *FormField) Flush() {
	f.closeList()
	f.Field.Flush()
}

// FocusLost implements fyne.Focusable.
func (f *FormField) FocusLost() {
	f.focused, f.shift = false, false
	f.closeList()
	f.Field.FocusLost()
}

// CloseSuggestions takes the list away, as when the field moves from under it.
func (f *FormField) CloseSuggestions() { f.closeList() }

func (f *FormField) closeList() {
	if f.list != nil && f.layer.list == f.list {
		f.layer.float(&f.layer.list, nil)
	}
	f.list = nil
}

// MouseDown implements desktop.Mouseable.
func (f *FormField) MouseDown(event *desktop.MouseEvent) {
	f.hidden = hiddenCursor{}
	f.Field.MouseDown(event)
	if f.mode == ChoiceField && event.Button == desktop.MouseButtonPrimary {
		f.toggleList()
	} else {
		f.closeList()
	}
}

// MouseUp implements desktop.Mouseable.
func (f *FormField) MouseUp(event *desktop.MouseEvent) {
	f.Field.MouseUp(event)
	if f.list != nil {
		f.SelectValue()
	}
}

// TypedRune implements fyne.Focusable.
func (f *FormField) TypedRune(r rune) {
	f.edited(func() { f.keepingTail(func() { f.Entry.TypedRune(r) }) })
}

// TypedShortcut implements fyne.Shortcutable.
func (f *FormField) TypedShortcut(shortcut fyne.Shortcut) {
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && IsEnter(custom.KeyName) {
		f.finish()
		return
	}
	f.edited(func() { f.applyShortcut(shortcut) })
}

// TypedKey implements fyne.Focusable.
func (f *FormField) TypedKey(event *fyne.KeyEvent) {
	switch key := event.Name; {
	case PassFunctionKey(f, event):
	case key == fyne.KeyTab:
		f.tab(ShiftHeld(f.shift))
	case IsEnter(key) && f.hasMarked():
		f.choose(f.list.options[f.list.current])
	case IsEnter(key) && (f.mode != ProseField || !ShiftHeld(f.shift)):
		f.finish()
	case f.list != nil && key == fyne.KeyDown:
		f.list.step(1)
	case f.list != nil && key == fyne.KeyUp:
		f.list.step(-1)
	case f.list != nil && key == fyne.KeyEscape:
		f.closeList()
	case key == fyne.KeyEscape:
		f.revert()
	case key == fyne.KeyDown && (!f.MultiLine || f.mode == PhraseField && f.cursor() == len(f.Text)):
		f.suggest(false)
	default:
		if key == fyne.KeyLeft || key == fyne.KeyRight || key == fyne.KeyHome || key == fyne.KeyEnd {
			f.closeList()
		}
		f.edited(func() { f.applyKey(event) })
	}
}

func (f *FormField) finish() {
	f.midway = false
	f.Flush()
	if f.OnDone != nil {
		f.OnDone()
	}
}

func (f *FormField) edited(change func()) {
	before := f.Text
	change()
	if f.Text != before {
		f.midway = true
		f.suggest(true)
	}
}

// cursor counts in bytes.
func (f *FormField) cursor() int {
	letters, at := []rune(f.Text), f.CursorTextOffset()
	if f.hidden.text == f.Text {
		at = f.rowStart(f.hidden.row) + f.hidden.column
	}
	return min(len(string(letters[:min(max(at, 0), len(letters))])), len(f.Text))
}

func (f *FormField) toggleList() {
	if f.list != nil {
		f.closeList()
	} else {
		f.suggest(false)
	}
}

// suggest opens the list: of what fits the text while typing, and otherwise of all that could replace it.
func (f *FormField) suggest(typing bool) {
	f.closeList()
	if f.Suggest == nil || f.layer == nil {
		return
	}
	before := f.Text
	switch {
	case f.mode == PhraseField:
		before = f.Text[:f.cursor()]
	case !typing && f.mode == ChoiceField:
		before = ""
	}
	start, options := f.Suggest(before)
	if len(options) == 0 || typing && slices.Equal(options, []string{before[start:]}) {
		return
	}
	f.start, f.list = start, newCompletions(options, f.choose)
	switch at := slices.Index(options, f.Text); {
	case f.mode != ChoiceField:
	case !typing && at >= 0:
		f.list.step(at + 1)
	case typing && before != "" && !strings.HasPrefix(before, "$"):
		f.list.step(1)
	}
	size := f.list.MinSize()
	f.list.Resize(fyne.NewSize(min(max(size.Width, f.Size().Width), f.layer.Size().Width-2*floatGap), size.Height))
	corner := Corner(f)
	if f.Corner != nil {
		corner = f.Corner()
	}
	f.layer.placeBeside(f.list, corner, f.Size().Height)
	f.layer.float(&f.layer.list, f.list)
}

func (f *FormField) hasMarked() bool { return f.list != nil && f.list.current >= 0 }

// choose takes an option, which finishes all but a phrase.
func (f *FormField) choose(option string) {
	if f.take(option); f.mode != PhraseField {
		f.finish()
	}
}

func (f *FormField) take(option string) {
	f.closeList()
	if f.mode == PhraseField {
		at := f.cursor()
		f.write(f.Text[:min(f.start, at)]+option, f.Text[at:])
		if strings.HasSuffix(option, " ") || strings.HasSuffix(option, "(") {
			f.suggest(true)
		}
		return
	}
	f.write(option, "")
}

// write sets the text, with the cursor between its two parts.
func (f *FormField) write(head, tail string) {
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight}) // Drops any selection.
	f.SetText(head + tail)
	f.placeCursor(len(head))
}
