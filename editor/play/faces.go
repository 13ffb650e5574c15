package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// faces are the places in the window that hold the preview's controls or a game's.
type faces struct{ options, conditions, standIns *fyne.Container }

func newFaces() faces {
	return faces{container.NewStack(), container.NewStack(), container.NewStack()}
}

func (f faces) turnTo(options, conditions, standIns fyne.CanvasObject) {
	for place, face := range map[*fyne.Container]fyne.CanvasObject{f.options: options, f.conditions: conditions, f.standIns: standIns} {
		if len(place.Objects) == 0 || place.Objects[0] != face {
			place.Objects = []fyne.CanvasObject{face}
			place.Refresh()
		}
	}
}
