package canvas

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"hebt/editor/command"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
)

func withLoose(nodes ...*model.Node) *model.Tree {
	tree := sample()
	tree.Loose = nodes
	return tree
}

func TestDragging(t *testing.T) {
	for _, c := range []struct {
		name, from, to string
		by             fyne.Delta
		label, want    string
	}{
		{"to another parent", "node:c", "node:seq", fyne.Delta{}, "Move Walk", "loop(sel(seq(a b c) check[alive])) | x"},
		{"with a subtree", "node:seq", "node:x", fyne.Delta{}, "Move Sequence", "loop(sel(c check[alive])) | x(seq(a b))"},
		{"just past a sibling", "node:a", "node:b", fyne.Delta{DY: 28}, "Reorder Walk", "loop(sel(seq(b a) c check[alive])) | x"},
		{"past a sibling, in line", "node:a", "node:b", fyne.Delta{DX: 20, DY: 250}, "Reorder Walk", "loop(sel(seq(b a) c check[alive])) | x"},
		{"far past a sibling", "node:a", "node:b", fyne.Delta{DX: 220, DY: 90}, "Move Walk", "loop(sel(seq(b a) c check[alive])) | x"},
		{"into a link", "node:x", "link:b", fyne.Delta{}, "Move Invert", "loop(sel(seq(a x(b)) c check[alive]))"},
		{"the root into a loose node", "node:loop", "node:x", fyne.Delta{}, "Move Loop", "x(loop(sel(seq(a b) c check[alive])))"},
		{"from a port", "port:sel", "node:x", fyne.Delta{}, "Connect Invert", "loop(sel(seq(a b) c check[alive] x))"},
		{"from start", "start", "node:x", fyne.Delta{}, "Make Invert the root", "x | loop(sel(seq(a b) c check[alive]))"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDesk(t, withLoose(n("x", "invert")))
			from, to := d.target(c.from), d.target(c.to).Add(c.by)
			d.hold(from, to)
			d.key(fyne.KeyEscape)
			d.moveTo(to.AddXY(1, 0))
			d.release()
			if d.ws.Modified(file) {
				t.Fatal("Esc did not cancel")
			}
			d.drag(from, to)
			d.want(c.want)
			d.wantOneStep(c.label)
		})
	}
}

func TestAMovedSubtreeStaysWhereItIsDroppedUntilTidied(t *testing.T) {
	d := newDesk(t, sample())
	before, by := d.Targets(), fyne.NewDelta(150, -120)
	d.drag(before["node:seq"], before["node:seq"].Add(by))
	d.wantAt("node:seq", before["node:seq"].Add(by))
	d.wantAt("node:b", before["node:b"].Add(by))
	d.wantAt("node:sel", before["node:sel"])
	d.wantAt("node:c", before["node:c"])
	d.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyL, Modifier: fyne.KeyModifierShortcutDefault})
	d.wantAt("node:seq", before["node:seq"])
}

func TestConnectingByTwoClicks(t *testing.T) {
	d := newDesk(t, withLoose(n("x", "Walk")))
	d.click("port:seq")
	d.moveTo(d.target("node:loop"))
	d.wantShown("Loop is above Sequence")
	d.click("node:loop")
	if d.ws.Modified(file) || d.ws.Notice() == "" {
		t.Error("a circle was not refused with a reason")
	}
	d.click("port:seq")
	d.click("node:x")
	d.want("loop(sel(seq(a b x) c check[alive]))")
}

func TestSelecting(t *testing.T) {
	d := newDesk(t, sample())
	d.click("node:a")
	d.clickWith("node:c", fyne.KeyModifierShift)
	d.wantSelected("a", "c")
	d.clickWith("node:a", fyne.KeyModifierShortcutDefault)
	d.wantSelected("c")
	d.drag(d.target("node:a").AddXY(120, -60), d.target("node:b"))
	d.wantSelected("a", "b")
	d.drag(d.target("node:b"), d.target("node:sel"))
	d.want("loop(sel(seq c check[alive] a b))")
	d.click("node:b")
	d.wantSelected("b")
	d.TypedShortcut(&fyne.ShortcutSelectAll{})
	d.wantSelected("b", "a", "check", "c", "seq", "sel", "loop")
	d.click("empty")
	d.wantSelected()
}

func TestTheKeyboard(t *testing.T) {
	d := newDesk(t, sample())
	d.ws.WantCanvas()
	d.key(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyDown)
	d.wantSelected("b")
	d.key(fyne.KeyDown)
	d.wantSelected("c")
	d.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyUp, Modifier: fyne.KeyModifierAlt})
	d.want("loop(sel(c seq(a b) check[alive]))")
	d.key(fyne.KeyDelete)
	d.want("loop(sel(seq(a b) check[alive]))")
	d.wantSelected("seq")
	d.Commands().ByID("tree.fold").Try()
	d.wantShown("2 nodes folded")
	d.key(fyne.KeyReturn)
	d.target("node:a")

	var passed command.Key
	d.OnUnhandledKey = func(k command.Key) { passed = k }
	if d.key(fyne.KeySpace); passed != command.Plain(fyne.KeySpace) {
		t.Errorf("passed on %v", passed)
	}
}

func TestDeletingALinkLeavesTheSubtreeWhereItStands(t *testing.T) {
	d := newDesk(t, sample())
	before := d.Targets()
	d.click("link:seq")
	d.key(fyne.KeyDelete)
	d.want("loop(sel(c check[alive])) | seq(a b)")
	d.wantShown("not connected")
	for _, name := range []string{"node:seq", "node:a", "node:sel", "node:c"} {
		d.wantAt(name, before[name])
	}
	d.wantOneStep("Disconnect Sequence")
	d.drag(d.target("port:sel"), d.target("node:seq"))
	d.want("loop(sel(seq(a b) c check[alive]))")
}

func TestDeletingTheLinkFromStartKeepsTheRoot(t *testing.T) {
	d := newDesk(t, sample())
	d.click("link:loop")
	d.key(fyne.KeyDelete)
	d.want(" | loop(sel(seq(a b) c check[alive]))")
	d.wantShown("Connect start")
}

func TestNamingABranch(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*desk)
		want string
	}{
		"Enter":         {func(d *desk) { d.key(fyne.KeyReturn) }, "FLEE"},
		"Esc":           {func(d *desk) { d.key(fyne.KeyEscape) }, "OLD"},
		"a click":       {func(d *desk) { d.click("empty") }, "FLEE"},
		"another field": {func(d *desk) { d.window.Canvas().Focus(d.other); d.ws.WantCanvas() }, "FLEE"},
		"another tab":   {func(d *desk) { d.ws.Open("sub.tree.yaml"); d.ws.Open(file) }, "FLEE"},
		"a save":        {func(d *desk) { d.ws.Flush() }, "FLEE"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, sample().Update("c", func(n *model.Node) { n.Branch = "OLD" }))
			d.doubleClick("tag:c")
			test.Type(d.window.Canvas().Focused(), "FLEE ")
			c.end(d)
			d.wantShown("2  " + c.want)
			if d.window.Canvas().Focused() != d.Canvas {
				t.Error("the canvas has not got the keyboard back")
			}
			if c.want != "OLD" {
				d.wantOneStep("Name branch FLEE")
			}
		})
	}
}

func TestDoubleClickOpensTheMainThing(t *testing.T) {
	sub := n("sub", "subtree")
	sub.Set("tree", nodelib.Text("sub"))
	d, asked := newDesk(t, withLoose(sub)), 0
	d.ws.Listen(workspace.FieldWanted, func(workspace.Event) { asked++ })
	d.click("node:loop")
	d.click("node:loop")
	d.doubleClick("node:loop")
	d.doubleClick("node:sub")
	if asked != 1 || d.ws.Tree().Name != "sub" {
		t.Errorf("asked for a field %d times, and shows %s", asked, d.ws.Tree().Name)
	}
}

func TestTheRightClickMenu(t *testing.T) {
	d, ran := newDesk(t, sample()), false
	d.ContextCommands = func() command.List { return command.List{{Title: "More", Run: func() { ran = true }}} }
	d.press(d.target("node:c"), desktop.MouseButtonSecondary, 0)
	d.release()
	if d.window.Canvas().Overlays().Top() == nil {
		t.Fatal("no menu")
	}
	for items := d.contextMenu().Items; len(items) > 0; items = items[1:] {
		item := items[0]
		if item.ChildMenu != nil {
			items = append(items, item.ChildMenu.Items...)
		}
		switch item.Label {
		case "More", "Make root":
			item.Action()
		case "Edit condition":
			t.Error("an action is offered a condition")
		}
	}
	if d.want("c | loop(sel(seq(a b) check[alive]))"); !ran {
		t.Error("the added command did not run")
	}
}

func TestADragNearTheEdgeScrolls(t *testing.T) {
	d := newDesk(t, sample())
	before := d.target("node:seq")
	d.hold(d.target("node:c"), fyne.NewPos(1090, 300))
	for range 5 {
		d.clock = d.clock.Add(100 * time.Millisecond)
		d.mouse.scrolling.Tick(0)
	}
	if now := d.target("node:seq"); now.X >= before.X || now.Y != before.Y {
		t.Errorf("the picture went from %v to %v", before, now)
	}
	if d.key(fyne.KeyEscape); d.mouse.scrolling != nil {
		t.Error("the timer outlives the drag")
	}
}
