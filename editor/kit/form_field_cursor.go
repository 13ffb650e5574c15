package kit

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
)

// Fyne keeps the cursor as a row and a column, and a space at which a line wraps is in no row. So an edit at
// the edge would leave the cursor elsewhere in the text, and the field works out for itself where it belongs.

// hiddenCursor is a cursor after such a space, which Fyne pulls back whenever it draws.
type hiddenCursor struct {
	text        string // that it is in; empty if there is none
	row, column int
}

// restoreCursor comes just before an edit.
func (f *FormField) restoreCursor() {
	if f.Text != "" && f.hidden.text == f.Text {
		f.CursorRow, f.CursorColumn = f.hidden.row, f.hidden.column
	}
	f.hidden = hiddenCursor{}
}

func (f *FormField) applyKey(event *fyne.KeyEvent) {
	press := func() { f.Entry.TypedKey(event) }
	if event.Name != fyne.KeyDelete || f.SelectedText() != "" {
		f.keepingTail(press)
		return
	}
	f.restoreCursor()
	at := f.cursor()
	press()
	f.placeCursor(at)
}

func (f *FormField) applyShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutPaste, *fyne.ShortcutCut:
		f.keepingTail(func() { f.Entry.TypedShortcut(shortcut) })
	default:
		f.hidden = hiddenCursor{}
		f.Entry.TypedShortcut(shortcut)
	}
}

// keepingTail makes an edit that leaves the cursor before the text that followed it, or the selection.
func (f *FormField) keepingTail(edit func()) {
	f.restoreCursor()
	before, selected := f.Text, f.SelectedText()
	head, tail := before[:f.cursor()], before[f.cursor():]
	if !strings.HasSuffix(head, selected) {
		tail = strings.TrimPrefix(tail, selected)
	}
	if edit(); f.Text != before && strings.HasSuffix(f.Text, tail) {
		f.placeCursor(len(f.Text) - len(tail))
	}
}

// placeCursor counts in bytes.
func (f *FormField) placeCursor(at int) {
	letters := utf8.RuneCountInString(f.Text[:at])
	if f.CursorTextOffset() == letters && f.rowStart(f.CursorRow) >= 0 {
		return
	}
	row := 0
	for next := f.rowStart(1); next >= 0 && next <= letters; next = f.rowStart(row + 1) {
		row++
	}
	column := letters - f.rowStart(row)
	f.CursorRow, f.CursorColumn = row, column
	if f.Refresh(); f.CursorTextOffset() != letters {
		f.hidden = hiddenCursor{f.Text, row, column}
	}
}

// rowStart returns how many letters come before a row, or -1 if there is no such row.
func (f *FormField) rowStart(row int) int {
	wasRow, wasColumn := f.CursorRow, f.CursorColumn
	f.CursorRow, f.CursorColumn = row, 0
	start := f.CursorTextOffset()
	f.CursorRow, f.CursorColumn = wasRow, wasColumn
	if start == 0 && row > 0 {
		return -1
	}
	return start
}
