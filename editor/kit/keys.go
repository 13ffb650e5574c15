package kit

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// PassOn gives a key to the window, or to the dialog that is open. Fyne gives a key to the focused widget
// alone, so each passes on those that it has no use for.
func PassOn(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if c := CanvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(event)
	}
}

// PassFunctionKey passes on F1 to F12, which run their commands wherever the focus is, and reports whether it did.
func PassFunctionKey(from fyne.CanvasObject, event *fyne.KeyEvent) bool {
	number, isF := strings.CutPrefix(string(event.Name), "F")
	if _, err := strconv.Atoi(number); !isF || err != nil {
		return false
	}
	PassOn(from, event)
	return true
}

// ShiftHeld reports whether Shift is down. A widget that follows the key itself misses its release when a
// shortcut opens a dialog, so what it saw counts only under a driver that cannot tell.
func ShiftHeld(seen bool) bool {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
	}
	return seen
}

// IsEnter reports whether a key is either of the two Enter keys.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }
