package palette_test

import (
	"maps"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"hebt/editor/palette"
	"hebt/editor/paneltest"
	"hebt/model"
	"hebt/nodelib"
)

type bench = paneltest.Bench[*palette.Palette]

func show(t *testing.T) (b *bench, added *[]string) {
	b, added = paneltest.Show(t, 230, 440, palette.New), &[]string{}
	b.Panel.OnAdd = func(o model.Offer) { *added = append(*added, o.Title) }
	return b, added
}

func wantAdded(t *testing.T, added []string, want string) {
	t.Helper()
	if got := strings.Join(added, ", "); got != want {
		t.Errorf("added %q, want %q", got, want)
	}
}

func TestSearchAddsWithEnter(t *testing.T) {
	b, added := show(t)
	b.Click("palette:search")
	b.Type("loop")
	b.WantWords("Runs its child again each time")
	b.Press(fyne.KeyReturn)
	b.Type("loop")
	b.Press(fyne.KeyDown, fyne.KeyReturn)
	b.Type("???")
	b.Press(fyne.KeyDown, fyne.KeyUp, fyne.KeyReturn)
	b.WantWords("Nothing here matches")
	wantAdded(t, *added, "Loop, Timed loop")

	b.Press(fyne.KeyEscape)
	if !b.Has("group:Composites") || b.CanvasWanted != 1 {
		t.Errorf("after Esc: %v, and the canvas was wanted %d times", b.Panel.Targets(), b.CanvasWanted)
	}
}

func TestAClickInTheSearchStartsAnother(t *testing.T) {
	b, _ := show(t)
	b.Click("palette:search")
	b.Type("loop")
	b.Click("offer:Loop")
	b.Click("palette:search")
	b.Type("reload")
	if !b.Has("offer:Reload") {
		t.Error(paneltest.Words(b.Panel))
	}
}

func TestTheKeyboardWalksAndFoldsGroups(t *testing.T) {
	b, added := show(t)
	b.Click("palette:search")
	b.Press(fyne.KeyDown, fyne.KeyLeft, fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyReturn)
	wantAdded(t, *added, "Loop")
	if b.Has("offer:Sequence") {
		t.Error("Left did not fold the composites")
	}
	for range 10 {
		b.Press(fyne.KeyPageDown)
	}
	if !b.Has("offer:take_cover") {
		t.Error("the last entry was not scrolled to")
	}
}

func TestDragAndDoubleClick(t *testing.T) {
	b, added := show(t)
	var dragged, dropped []fyne.Position
	b.Panel.OnDrag = func(_ model.Offer, at fyne.Position) { dragged = append(dragged, at) }
	b.Panel.OnDrop = func(o model.Offer, at fyne.Position) {
		dropped, *added = append(dropped, at), append(*added, "dropped "+o.Title)
	}
	end := fyne.NewPos(600, 300)
	for _, target := range []string{"offer:Selector", "group:Decorators"} {
		row := paneltest.At[fyne.Draggable](b, target)
		row.(desktop.Mouseable).MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary})
		row.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(300, 100)}})
		row.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: end}})
		row.DragEnd()
	}
	if len(dragged) != 2 || len(dropped) != 1 || dropped[0] != end {
		t.Errorf("dragged to %v and dropped at %v", dragged, dropped)
	}
	b.Click("offer:Parallel")
	test.DoubleTap(paneltest.At[fyne.DoubleTappable](b, "offer:Parallel"))
	wantAdded(t, *added, "dropped Selector, Parallel")
}

func TestHoverDescribes(t *testing.T) {
	b, _ := show(t)
	b.Click("offer:Sequence")
	test.MoveMouse(b.Canvas, b.Panel.Targets()["offer:Selector"])
	b.WantWords("Tries its branches in order")
	test.MoveMouse(b.Canvas, b.Panel.Targets()["palette:search"])
	b.WantWords("Runs its children in order")
}

func TestFoldsAndScrollSurviveEditsAndViews(t *testing.T) {
	b, _ := show(t)
	b.Click("group:Composites")
	test.Scroll(b.Canvas, b.Panel.Targets()["group:Decorators"], 0, -100)
	before := b.Panel.Targets()
	if b.Has("group:Composites") {
		t.Fatal("the list did not scroll")
	}
	b.WS.Edit("Add tree", func(p *model.Project) *model.Project { return p.With(p.NewTree("another")) })
	b.WS.OpenCondition(b.WS.Tree().Root.ID)
	if !b.Has("offer:And") || !b.Has("offer:LowHealth") || b.Has("group:Decorators") {
		t.Errorf("in a condition: %v", b.Panel.Targets())
	}
	b.WS.CloseCondition()
	if after := b.Panel.Targets(); !maps.Equal(before, after) {
		t.Errorf("before: %v\nafter: %v", before, after)
	}
}

func TestAHintTreeFollowsTheTreeBelow(t *testing.T) {
	b, _ := show(t)
	base := b.WS.Project().NewTree("base")
	base.Root = &model.Node{ID: "s", Type: nodelib.Selector, Children: []*model.Node{{ID: "a", Type: "succeed"}}}
	b.WS.Add("New tree", base)
	b.WS.Add("New tree", b.WS.Project().NewTree("mood", "base"))
	b.WantWords("name a branch of a selector")

	b.WS.EditNode("Name branch", base.Path, "a", func(n *model.Node) { n.Branch = "FLEE" })
	if at := b.Panel.Targets(); !b.Has("offer:FLEE") || at["offer:FLEE"].Y > at["group:Composites"].Y {
		t.Errorf("the hint is not first: %v", at)
	}
	b.Click("palette:search")
	b.Type("reload")
	if b.Has("offer:Reload") {
		t.Error("a hint tree is offered an action")
	}
	b.WS.Load(nil)
	b.WantWords("Open a tree")
}

func TestQuickAdd(t *testing.T) {
	b, added := show(t)
	open := func() { palette.ShowQuickAdd(b.WS, b.Canvas, fyne.NewPos(900, 900), nil, b.Panel.OnAdd) }
	open()
	b.Type(" fopa")
	b.Press(fyne.KeyReturn)
	open()
	b.Type("wait")
	b.Press(fyne.KeyEscape)
	wantAdded(t, *added, "FollowPath")
	if b.Canvas.Overlays().Top() != nil || b.CanvasWanted != 2 {
		t.Errorf("it is still open, or the canvas was wanted %d times", b.CanvasWanted)
	}

	b.WS.OpenCondition(b.WS.Tree().Root.ID)
	open()
	b.Type("cover")
	test.TapCanvas(b.Canvas, fyne.CurrentApp().Driver().AbsolutePositionForObject(b.Canvas.Focused().(fyne.CanvasObject)).AddXY(60, 46))
	wantAdded(t, *added, "FollowPath, COVER")
}
