// Command empty opens an empty Fyne window, as the yardstick for an idle editor.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.Resize(fyne.NewSize(1280, 720))
	window.ShowAndRun()
}
