package canvas

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/model"
)

func (d *desk) choosing(kind string) {
	d.OnChoose = func(_ string, keep func(model.Offer) bool, onChosen func(model.Offer)) {
		if keep(d.offer(kind)) {
			onChosen(d.offer(kind))
		}
	}
}

func (d *desk) wantSaid(words string) {
	d.Helper()
	if !strings.Contains(d.ws.Notice(), words) {
		d.Errorf("it says %q, want %q in that", d.ws.Notice(), words)
	}
}

func TestRestructuringKeys(t *testing.T) {
	for _, c := range []struct {
		nodes            string
		key              fyne.KeyName
		kind, want, said string
	}{
		{"a b", fyne.KeyW, "parallel", "loop(sel(seq(+parallel(a b)) c check[alive]))", ""},
		{"a b", fyne.KeyW, "invert", "loop(sel(seq(+invert(a) +invert(b)) c check[alive]))", ""},
		{"seq", fyne.KeyU, "", "loop(sel(a b c check[alive]))", ""},
		{"check", fyne.KeyT, "assert", "loop(sel(seq(a b) c check[alive]))", ""},
		{"check", fyne.KeyT, "Walk", "loop(sel(seq(a b) c check))", "the condition Alive"},
		{"seq", fyne.KeyT, "Walk", "loop(sel(seq c check[alive])) | a b", "loose"},
		{"sel", fyne.KeyT, "sequence", "loop(sel(seq(a b) c check[alive]))", "FLEE"},
	} {
		t.Run(fmt.Sprint(c.nodes, c.key, c.kind), func(t *testing.T) {
			d := newDesk(t, sample().Update("c", func(n *model.Node) { n.Branch = "FLEE" }))
			d.choosing(c.kind)
			for id := range strings.FieldsSeq(c.nodes) {
				d.clickWith("node:"+id, fyne.KeyModifierShift)
			}
			d.key(c.key)
			d.want(c.want)
			d.wantSaid(c.said)
			d.wantOneStep(d.ws.UndoLabel())
			if !d.ws.Modified(file) {
				t.Error("nothing changed")
			}
		})
	}
}

func TestClipboard(t *testing.T) {
	d := newDesk(t, sample())
	d.click("node:check")
	d.TypedShortcut(&fyne.ShortcutCut{})
	d.click("node:a")
	d.TypedShortcut(&fyne.ShortcutPaste{})
	d.want("loop(sel(seq(a +check[+Alive] b) c))")
	fyne.CurrentApp().Clipboard().SetContent("Hurt")
	d.TypedShortcut(&fyne.ShortcutPaste{})
	d.want("loop(sel(seq(a +check[+and(+Alive +Hurt)] b) c))")
	fyne.CurrentApp().Clipboard().SetContent("shopping list")
	d.TypedShortcut(&fyne.ShortcutPaste{})
	d.wantSaid("Nothing was pasted")
	d.click("node:c")
	d.Commands().ByID("edit.duplicate").Try()
	d.want("loop(sel(seq(a +check[+and(+Alive +Hurt)] b) c +Walk))")
}

func TestExtractOpenComeBackAndInline(t *testing.T) {
	d := newDesk(t, sample())
	d.click("node:seq")
	d.key(fyne.KeyE)
	test.Type(d.window.Canvas().Focused(), "stroll")
	d.key(fyne.KeyReturn)
	d.want("loop(sel(+subtree c check[alive]))")
	use := d.ws.Selected().Node.ID
	if d.key(fyne.KeyReturn); d.ws.Tree().Name != "stroll" || !d.Breadcrumb().Visible() {
		t.Fatalf("%s is showing", d.ws.Tree().Name)
	}
	d.key(fyne.KeyEscape)
	d.wantSelected(use)
	d.key(fyne.KeyI)
	d.want("loop(sel(+sequence(+Walk +Walk) c check[alive]))")
}

func TestNestingStopsAtWhatAFileHolds(t *testing.T) {
	root := n("leaf", "Walk")
	for i := range model.MaxNesting - 1 {
		root = n(fmt.Sprint(i), "invert", root)
	}
	d := newDesk(t, &model.Tree{Root: root})
	d.choosing("invert")
	d.ws.WantCanvas()
	d.key(fyne.KeyHome, fyne.KeyW)
	if d.wantSaid("500 levels"); d.ws.Modified(file) {
		t.Error("the tree was made deeper")
	}
}

func TestMinimapSteersAndSwitchesOff(t *testing.T) {
	d := newDesk(t, generated(1000, 4))
	before := d.board.Camera()
	d.drag(d.target("minimap"), d.target("minimap").AddXY(0, 30))
	if d.board.Camera() == before || d.ws.Modified(file) {
		t.Error("the minimap is to move the view, and nothing else")
	}
	d.key(fyne.KeyM)
	if _, shown := d.Targets()["minimap"]; shown {
		t.Error("the minimap still shows")
	}
}
