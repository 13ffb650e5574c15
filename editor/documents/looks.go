package documents

import (
	"path"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/look"
	"hebt/model"
)

// Looks is how a document shows in a tab or a list.
type Looks struct {
	Title, Icon string
	Colour      fyne.ThemeColorName
}

// LooksOf names a document and gives its icon.
func LooksOf(d model.Document) Looks {
	file := path.Base(d.File())
	switch d := d.(type) {
	case *model.Tree:
		if d.IsHint() {
			return Looks{d.Name, "hint_tree", look.ColourHint}
		}
		return Looks{d.Name, "tree", look.ColourAccent}
	case *model.Scenario:
		name, _, _ := strings.Cut(file, ".scenario.")
		return Looks{name, "scenario", look.ColourMuted}
	case *model.Library:
		return Looks{d.Name, "library", look.ColourMuted}
	case *model.Entities:
		return Looks{strings.TrimSuffix(file, model.EntitiesSuffix), "agent", look.ColourMuted}
	case *model.Settings:
		return Looks{"Project settings", "settings", look.ColourMuted}
	}
	return Looks{file, "error", look.ColourError}
}

// SeverityLooks gives the icon of a problem and its colour.
func SeverityLooks(s model.Severity) (icon string, colour fyne.ThemeColorName) {
	if s == model.Error {
		return "error", look.ColourError
	}
	return "warning", look.ColourWarning
}
