package kit

import "fyne.io/fyne/v2"

// CanvasOf returns the window of an object, and nil only if there is no window at all. Fyne knows it only once the
// object has been painted. Until then the window in which the object has the keyboard serves, or else the first,
// which is the editor's.
func CanvasOf(object fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	if c := driver.CanvasForObject(object); c != nil {
		return c
	}
	windows := driver.AllWindows()
	for _, w := range windows {
		if focused, ok := w.Canvas().Focused().(fyne.CanvasObject); ok && focused == object {
			return w.Canvas()
		}
	}
	if len(windows) == 0 {
		return nil
	}
	return windows[0].Canvas()
}
