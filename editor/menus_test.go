package editor

import (
	"testing"

	"fyne.io/fyne/v2/widget"
)

func TestEveryMenuFitsTheFirstWindow(t *testing.T) {
	u := inTheMine(t)
	const menuBar = 30
	for _, menu := range u.window.MainMenu().Items {
		if height := widget.NewMenu(menu).MinSize().Height; height > u.startSize().Height-menuBar {
			t.Errorf("%s is %v high, with %d lines: put some in a submenu", menu.Label, height, len(menu.Items))
		}
	}
}

func TestAnExampleOpensFromTheFileMenu(t *testing.T) {
	u := newUser(t).start("")
	if u.pick("Open the army example"); u.ws.Project().Tree("general") == nil {
		t.Errorf("%s is open", u.ws.Project().Dir)
	}
}
