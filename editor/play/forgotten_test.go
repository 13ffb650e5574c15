package play

import (
	"testing"

	"fyne.io/fyne/v2"
)

// forgetfulApp answers as the real driver does between cleaning its cache and the next paint.
type forgetfulApp struct {
	fyne.App
	window fyne.Window
}

func (a forgetfulApp) Driver() fyne.Driver { return forgetfulDriver{a.App.Driver(), a.window} }

type forgetfulDriver struct {
	fyne.Driver
	window fyne.Window
}

func (forgetfulDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }
func (d forgetfulDriver) AllWindows() []fyne.Window                   { return []fyne.Window{d.window} }

func TestDialogsOpenAfterFyneHasForgottenTheWindow(t *testing.T) {
	for title, open := range map[string]func(*rig){
		"Save as scenario": func(r *rig) { r.SaveAsScenario(nil) },
		"Use seed":         func(r *rig) { r.askForSeed() },
	} {
		t.Run(title, func(t *testing.T) {
			r := newRig(t)
			r.ws.Open("guard.tree.yaml")
			r.Commands().ByID("preview.step").Try()
			fyne.SetCurrentApp(forgetfulApp{fyne.CurrentApp(), r.window})
			open(r)
			r.reads(r.window.Canvas().Overlays().Top(), title)
		})
	}
}
