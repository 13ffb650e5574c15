//go:build cgo

package window

import "fyne.io/fyne/v2/app"

// Open runs the editor on a project or a file until its window is closed.
func Open(_ string) error {
	app.New().NewWindow("HeBT Editor").ShowAndRun()
	return nil
}
