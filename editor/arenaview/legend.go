package arenaview

import (
	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// newLegend says what the colours mean.
func newLegend() *fyne.Container {
	entry := func(symbol string, colour fyne.ThemeColorName, words string) fyne.CanvasObject {
		return kit.Line(4, kit.NewText(symbol, kit.Small(), kit.Coloured(colour), kit.Whole()), kit.NewText(words, kit.Small(), kit.Muted(), kit.Whole()))
	}
	return kit.Line(12, entry("●", look.ColourCondition, "calm"), entry("●", look.ColourRunning, "noticing"), entry("●", look.ColourFailure, "hostile"),
		entry("○", look.ColourFailure, "last seen"), entry("▲", look.ColourHint, "positive hint"), entry("▼", look.ColourHint, "negative"))
}
