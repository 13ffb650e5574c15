package form

import "fyne.io/fyne/v2"

// FocusIn is Focus for a browser that may not have been drawn yet, when Fyne cannot tell its canvas.
func (b *Browser) FocusIn(c fyne.Canvas) { c.Focus(b.search) }
