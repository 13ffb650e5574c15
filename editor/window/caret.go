//go:build cgo

package window

import (
	"runtime"

	"fyne.io/fyne/v2"
)

// steadyCaret keeps the caret of a text field from blinking, since each blink repaints the whole window.
// Fyne offers that only as a build tag or a setting of the user's, so its settings are wrapped. On macOS
// it needs its own type back, and the caret blinks.
func steadyCaret(a fyne.App) {
	if runtime.GOOS != "darwin" {
		fyne.SetCurrentApp(stillApp{a})
	}
}

type stillApp struct{ fyne.App }

func (a stillApp) Settings() fyne.Settings { return stillSettings{a.App.Settings()} }

type stillSettings struct{ fyne.Settings }

func (stillSettings) ShowAnimations() bool { return false }
