package canvas

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hebt/editor/workspace"
	"hebt/model"
)

func TestDroppingFromThePalette(t *testing.T) {
	for _, c := range []struct {
		name, kind, on string
		down           float32
		label, want    string
	}{
		{"on a composite", "Walk", "node:seq", 0, "Add Walk", "loop(sel(seq(a b +Walk) c check[alive]))"},
		{"on a leaf", "Walk", "node:a", 0, "Add Walk", "loop(sel(seq(a +Walk b) c check[alive]))"},
		{"on the top of a leaf", "Walk", "node:a", -10, "Add Walk", "loop(sel(seq(+Walk a b) c check[alive]))"},
		{"between siblings", "fail", "node:c", 24, "Add Fail", "loop(sel(seq(a b) c +fail check[alive]))"},
		{"past the last sibling", "fail", "node:check", 35, "Add Fail", "loop(sel(seq(a b) c check[alive] +fail))"},
		{"on a link", "invert", "link:b", 0, "Add Invert", "loop(sel(seq(a +invert(b)) c check[alive]))"},
		{"a leaf on a link", "fail", "link:c", 0, "Add Fail", "loop(sel(seq(a b) c +fail check[alive]))"},
		{"above the root", "forever", "link:loop", 0, "Add Forever", "+forever(loop(sel(seq(a b) c check[alive])))"},
		{"on free canvas", "Walk", "empty", 0, "Add Walk", "loop(sel(seq(a b) c check[alive])) | +Walk"},
		{"a composite on a full decorator", "sequence", "node:loop", 0, "Add Sequence", "loop(+sequence(sel(seq(a b) c check[alive])))"},
		{"a leaf on a full decorator", "Walk", "node:loop", 0, "Add Walk", "loop(sel(seq(a b) c check[alive]) +Walk)"},
		{"a test on a node with a condition", "Hurt", "node:check", 0, "Add Hurt", "loop(sel(seq(a b) c check[+and(alive +Hurt)]))"},
		{"a test elsewhere", "Hurt", "node:seq", 0, "Add Check Hurt", "loop(sel(seq(a b +check[+Hurt]) c check[alive]))"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDesk(t, sample())
			d.drop(c.kind, d.target(c.on).AddXY(0, c.down))
			d.want(c.want)
			d.wantOneStep(c.label)
		})
	}
}

func TestBuildingACondition(t *testing.T) {
	d := newDesk(t, sample())
	d.doubleClick("node:check")
	if !d.Breadcrumb().Visible() || d.breadcrumb.words.Text != "Alive" {
		t.Errorf("the breadcrumb reads %q", d.breadcrumb.words.Text)
	}
	d.drop("Hurt", d.target("node:alive"))
	d.drop("not", d.target("node:alive"))
	d.want("loop(sel(seq(a b) c check[+and(+not(alive) +Hurt)]))")

	var wanted string
	d.ws.Listen(workspace.FieldWanted, func(workspace.Event) { wanted = d.ws.WantedField() })
	d.drop("hint", d.target("node:"+string(d.ws.Tree().Node("check").Condition.ID)))
	if wanted != "with.name" || d.breadcrumb.words.Text != "not Alive and Hurt and hint …" {
		t.Errorf("asked for %q, and reads %q", wanted, d.breadcrumb.words.Text)
	}
	d.key(fyne.KeyEscape)
	d.wantSelected("check")
	if d.Breadcrumb().Visible() {
		t.Error("the breadcrumb stays")
	}
}

func TestAnEmptyCanvasSaysWhatToDoAndTakesARoot(t *testing.T) {
	d := newDesk(t, &model.Tree{})
	d.wantShown("Drag a node here")
	d.drop("while", d.target("empty"))
	d.key(fyne.KeyReturn)
	d.wantShown("Drag a test here")
	d.drop("Alive", d.target("empty"))
	d.want("+while[+Alive]")
}

func TestADragFromThePaletteCanComeToNothing(t *testing.T) {
	d := newDesk(t, sample())
	walk, seq := d.offer("Walk"), d.target("node:seq")
	d.drop("Walk", fyne.NewPos(-40, 300))
	d.DragOver(walk, seq)
	d.wantShown("Add to Sequence")
	d.key(fyne.KeyEscape)
	d.DragOver(walk, seq)
	if d.shows("Add to") {
		t.Error("the drag goes on after Esc")
	}
	d.Drop(walk, seq)
	d.DragOver(walk, seq)
	d.CancelDrag()
	d.drop("fail", seq)
	d.wantOneStep("Add Fail")
}

func TestAddGoesByTheSelection(t *testing.T) {
	d := newDesk(t, &model.Tree{})
	for _, kind := range []string{"loop", "sequence", "Walk", "fail", "Hurt", "Alive"} {
		d.Add(d.offer(kind))
	}
	d.want("+loop(+sequence(+Walk +fail +check[+and(+Hurt +Alive)]))")
	d.click("empty")
	d.Add(d.offer("succeed"))
	d.want("+loop(+sequence(+Walk +fail +check[+and(+Hurt +Alive)])) | +succeed")
}

func TestAnEditKeepsTheParentStillAndShowsTheNewNode(t *testing.T) {
	d := newDesk(t, sample())
	seq := d.target("node:seq")
	for range 3 {
		d.drop("Walk", seq)
		d.wantAt("node:seq", seq)
	}
	d.ws.Undo()
	d.wantAt("node:seq", seq)
	for range 40 {
		d.Add(d.offer("Walk"))
		d.target("node:" + string(d.ws.Selected().Node.ID))
	}
}

func TestTheWordsOfAnEmptyCanvasStayInTheirBox(t *testing.T) {
	d := newDesk(t, &model.Tree{})
	wantInside := func(words string) {
		t.Helper()
		d.wantShown(words)
		for _, o := range test.WidgetRenderer(d.Canvas).Objects() {
			if text, ok := o.(*fynecanvas.Text); ok && strings.Contains(text.Text, words) {
				const box, indent = 250, 16
				if width := text.MinSize().Width; width > box-indent {
					t.Errorf("%q is %v wide", text.Text, width)
				}
			}
		}
	}
	wantInside("Drag a node here")
	d.drop("while", d.target("empty"))
	d.key(fyne.KeyReturn)
	wantInside("Drag a test here")
}
