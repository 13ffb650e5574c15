package canvas

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

// generated makes a tree of that many nodes, whose ids count from 0, with that many children to a parent.
func generated(size, fan int) *model.Tree {
	nodes := make([]*model.Node, size)
	for i := range nodes {
		nodes[i] = n(fmt.Sprint(i), "Walk")
		nodes[i].Label = fmt.Sprint("Step ", i)
		if i > 0 {
			parent := nodes[(i-1)/fan]
			parent.Type = []string{"selector", "sequence"}[(i-1)/fan%2]
			parent.Children = append(parent.Children, nodes[i])
		}
	}
	return &model.Tree{Root: nodes[0]}
}

func (d *desk) wheel(at fyne.Position, notches float32) {
	d.at = at
	d.Scrolled(&fyne.ScrollEvent{PointEvent: d.event(), Scrolled: fyne.NewDelta(0, 25*notches)})
}

func TestZoomAndPan(t *testing.T) {
	d, told := newDesk(t, sample()), 0
	d.OnZoom = func() { told++ }
	at := d.target("node:c")
	d.wheel(at, 2)
	if d.wantAt("node:c", at); d.Zoom() <= 1 || told != 1 {
		t.Errorf("the zoom is %v, told %d times", d.Zoom(), told)
	}
	for _, button := range []desktop.MouseButton{desktop.MouseButtonSecondary, desktop.MouseButtonTertiary} {
		d.press(at, button, 0)
		at = at.AddXY(30, -20)
		d.moveTo(at)
		d.release()
		d.wantAt("node:c", at)
	}
	if d.window.Canvas().Overlays().Top() != nil || d.ws.Modified(file) {
		t.Error("panning opened the menu or moved a node")
	}
	d.ws.OpenCondition("check")
	if d.Zoom() != 1 {
		t.Errorf("a condition opens at %v", d.Zoom())
	}
	d.ws.Open("sub.tree.yaml")
	d.ws.Reveal(file, "c")
	d.wantAt("node:c", at)
}

func TestAGreatTreeOpensReadablyAndRevealsAnyNode(t *testing.T) {
	d := newDesk(t, generated(10000, 4))
	d.wantShown("Step 0")
	d.Commands().ByID("view.fit").Try()
	d.Commands().ByID("view.actual-size").Try()
	d.ws.Reveal(file, "9999")
	d.wantShown("Step 9999")
}

func TestFyneNeverGetsTooManyObjects(t *testing.T) {
	for _, fan := range []int{2, 5, 10000} {
		d := newDesk(t, generated(10000, fan))
		d.window.Resize(fyne.NewSize(2560, 1440))
		d.ws.SetRun(everyMark{workspace.Mark{Activity: workspace.Failed}})
		d.Commands().ByID("edit.select-all").Try()
		d.Commands().ByID("view.fit").Try()
		for at := d.Targets()["node:5000"]; d.Zoom() < 2; d.wheel(at, 2) {
			if count := len(test.WidgetRenderer(d.Canvas).Objects()); count > 2000 || count < 10 {
				t.Fatalf("%d objects at a zoom of %v, with %d children to a node", count, d.Zoom(), fan)
			}
		}
	}
}

func TestGrowingFromTheTop(t *testing.T) {
	d := newDesk(t, sample())
	d.Commands().ByID("tree.top-down").Try()
	if sel, c, check := d.target("node:sel"), d.target("node:c"), d.target("node:check"); c.Y <= sel.Y || check.Y != c.Y || check.X <= c.X {
		t.Errorf("the selector is at %v, and its children at %v and %v", sel, c, check)
	}
	d.drag(d.target("node:c"), d.target("node:check").AddXY(20, 0))
	d.want("loop(sel(seq(a b) check[alive] c))")
}

type everyMark struct{ mark workspace.Mark }

func (m everyMark) Mark(string, model.ID) workspace.Mark   { return m.mark }
func (everyMark) Hint(string, string) (state, from string) { return "", "" }

func TestARunShowsTheHintedOrderAndLeavesTheLayout(t *testing.T) {
	d := newDesk(t, sample().Update("c", func(n *model.Node) { n.Branch = "FLEE" }))
	layout := d.board.Layout()
	d.ws.SetRun(everyMark{workspace.Mark{Activity: workspace.Running, Rank: 1, Hint: "positive"}})
	d.wantShown("1  FLEE ▲")
	d.ws.SetRun(everyMark{workspace.Mark{Rank: 3, Hint: "negative"}})
	d.wantShown("3  FLEE ▼")
	d.ws.SetRun(nil)
	if d.wantShown("2  FLEE"); d.board.Layout() != layout {
		t.Error("the tree was laid out again")
	}
}

func TestAHintNodeSaysWhenItIsSending(t *testing.T) {
	d := newDesk(t, &model.Tree{Root: n("hold", "hold_hint")})
	if d.ws.SetRun(everyMark{workspace.Mark{Activity: workspace.Running}}); d.shows("sending") {
		t.Error("a hint that is not held is said to be sent")
	}
	d.ws.SetRun(everyMark{workspace.Mark{Activity: workspace.Running, Hint: "positive"}})
	d.wantShown("sending")
}

func TestHoveringOverAProblemExplainsIt(t *testing.T) {
	d := newDesk(t, &model.Tree{Root: n("x", "Wlak")})
	d.moveTo(d.target("node:x"))
	if got := d.layer.Tooltip(); !strings.HasPrefix(got, "Error: ") || !strings.Contains(got, "Walk") {
		t.Errorf("the tooltip reads %q", got)
	}
}

func TestTheCanvasFollowsTheTheme(t *testing.T) {
	d := newDesk(t, sample())
	dark := d.ground.FillColor
	fyne.CurrentApp().Settings().SetTheme(look.NewTheme(theme.VariantLight))
	d.window.Content().Refresh()
	if got := d.ground.FillColor; got == dark || got != look.Current().Canvas {
		t.Errorf("the ground is %v", got)
	}
}

func TestNothingBreaksWithNoTree(t *testing.T) {
	d := newDesk(t, sample())
	at, walk := d.target("node:c"), d.offer("Walk")
	d.hold(at, at.AddXY(50, 50))
	d.ws.Load(nil)
	d.release()
	d.drag(at, at.AddXY(50, 50))
	d.wheel(at, 1)
	d.key(fyne.KeyDown, fyne.KeyDelete, fyne.KeyF, fyne.KeyEscape)
	d.DragOver(walk, at)
	d.Drop(walk, at)
	d.Add(walk)
	for _, c := range d.Commands() {
		if c.CanRun() {
			t.Errorf("%s can run", c.ID)
		}
	}
}

func TestTheSelectedNodeStaysInAViewThatShrinks(t *testing.T) {
	d := newDesk(t, sample())
	d.Commands().ByID("view.fit").Try()
	d.click("node:c")
	height := d.target("node:c").Y - kit.Corner(d.Canvas).Y
	d.Resize(fyne.NewSize(d.Size().Width, height))
	if y := d.target("node:c").Y - kit.Corner(d.Canvas).Y; y > height-16 {
		t.Errorf("the node's middle is at %v of %v", y, height)
	}
}
