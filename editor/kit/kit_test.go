package kit_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"hebt/editor/kit"
	"hebt/editor/look"
)

func newApp(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme(theme.VariantDark))
}

// show stacks content in a window of 400×300.
func show(t *testing.T, content ...fyne.CanvasObject) fyne.Canvas {
	window := test.NewTempWindow(t, container.NewStack(content...))
	window.SetPadded(false)
	window.Resize(fyne.NewSize(400, 300))
	return window.Canvas()
}

// visible returns the objects of a type that are on show.
func visible[T any](root fyne.CanvasObject) (found []T) {
	if !root.Visible() {
		return nil
	}
	if match, ok := root.(T); ok {
		found = append(found, match)
	}
	var children []fyne.CanvasObject
	switch parent := root.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		found = append(found, visible[T](child)...)
	}
	return found
}

func words(root fyne.CanvasObject) (lines []string) {
	for _, text := range visible[*canvas.Text](root) {
		lines = append(lines, text.Text)
	}
	return lines
}

func where(object fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
}

// click taps the middle of some words, wherever they are drawn.
func click(t *testing.T, c fyne.Canvas, text string) {
	t.Helper()
	for _, line := range visible[*canvas.Text](c.Content()) {
		if line.Text == text {
			test.TapCanvas(c, where(line).AddXY(line.Size().Width/2, line.Size().Height/2))
			return
		}
	}
	t.Fatalf("no %q among %q", text, words(c.Content()))
}

func press(target fyne.Focusable, keys ...fyne.KeyName) {
	for _, key := range keys {
		target.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func want[T comparable](t *testing.T, got []T, wanted ...T) {
	t.Helper()
	if !slices.Equal(got, wanted) {
		t.Errorf("got %#v, want %#v", got, wanted)
	}
}

func TestTextEndsInAnEllipsisOnlyWhenItMust(t *testing.T) {
	newApp(t)
	const long = "LowHealth or hint COVER"
	text := kit.NewText(long)
	show(t, text)
	want(t, words(text), long)
	text.Resize(fyne.NewSize(80, 20))
	line := visible[*canvas.Text](text)[0]
	if start, cut := strings.CutSuffix(line.Text, "…"); !cut || len(start) < 5 || !strings.HasPrefix(long, start) || line.MinSize().Width > 80 {
		t.Errorf("at 80 points: %q", line.Text)
	}
	whole := kit.NewText(long, kit.Whole(), kit.Bold())
	show(t, container.NewHBox(whole))
	want(t, words(whole), long)
}

func TestTextFollowsTheTheme(t *testing.T) {
	newApp(t)
	text := kit.NewText("COVER", kit.Coloured(look.ColourHint))
	show(t, text)
	before := look.Current().Hint
	fyne.CurrentApp().Settings().SetTheme(look.NewTheme(theme.VariantLight))
	text.Refresh()
	if got := visible[*canvas.Text](text)[0].Color; got == before || got != look.Current().Hint {
		t.Errorf("colour is %v", got)
	}
}

func TestParagraphWrapsAndLosesNothing(t *testing.T) {
	newApp(t)
	const text = "Tries its branches in order.\n\n/a/path/that/is/longer/than/a/line/éééééééé ends"
	paragraph := kit.NewParagraph(text, kit.Muted())
	show(t, paragraph)
	tall := paragraph.MinSize().Height
	paragraph.Resize(fyne.NewSize(120, 10))
	lines := words(paragraph)
	if lines[0] != "Tries its branches" || strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.Join(strings.Fields(text), "") {
		t.Errorf("lines are %q", lines)
	}
	for _, line := range visible[*canvas.Text](paragraph) {
		if line.MinSize().Width > 120 {
			t.Errorf("%q is too wide", line.Text)
		}
	}
	if paragraph.MinSize().Height <= tall {
		t.Error("more lines should need more height")
	}
}

func TestSectionGivesItsContentTheRest(t *testing.T) {
	newApp(t)
	content, taps := kit.NewText("body"), 0
	c := show(t, kit.Section("Hints", content, kit.NewTextButton(nil, "plus", "Add", "", func() { taps++ })))
	click(t, c, "Add")
	if !slices.Contains(words(c.Content()), "HINTS") || taps != 1 || content.Size().Width != 400 || content.Size().Height < 250 {
		t.Errorf("%q, %d taps, content %v", words(c.Content()), taps, content.Size())
	}
}

func TestButtonTapsUnlessDisabled(t *testing.T) {
	newApp(t)
	taps := 0
	button := kit.NewIconButton(nil, "play", "Play", func() { taps++ })
	c := show(t, button)
	test.TapCanvas(c, fyne.NewPos(5, 5))
	button.SetEnabled(false)
	test.TapCanvas(c, fyne.NewPos(5, 5))
	button.SetIcon("pause")
	if icon := visible[*canvas.Image](button)[0].Resource; taps != 1 || c.Focused() != nil || icon != look.Icon("pause", theme.ColorNameDisabled) {
		t.Errorf("%d taps, focus on %v, icon %v", taps, c.Focused(), icon)
	}
}

func TestTooltipStaysInsideTheWindow(t *testing.T) {
	newApp(t)
	layer := kit.NewLayer()
	button := kit.NewIconButton(layer, "play", strings.Repeat("Play the tree. ", 6), nil)
	c := show(t, container.NewBorder(nil, container.NewBorder(nil, nil, nil, button), nil, nil), layer)
	test.MoveMouse(c, fyne.NewPos(390, 290))
	box := visible[*canvas.Rectangle](layer)[0]
	if from, to := where(box), where(box).Add(box.Size()); from.X < 0 || to.X > 400 || to.Y > where(button).Y {
		t.Errorf("the tooltip runs from %v to %v", from, to)
	}
	button.SetTooltip("Pause")
	want(t, words(layer), "Pause")
	test.MoveMouse(c, fyne.NewPos(10, 10))
	want(t, words(layer))
}

func TestGhostLetsTheMouseThrough(t *testing.T) {
	newApp(t)
	layer, ghost, taps := kit.NewLayer(), kit.NewText("Selector", kit.Whole()), 0
	c := show(t, kit.NewIconButton(layer, "play", "Play", func() { taps++ }), layer)
	layer.ShowGhost(ghost, fyne.NewPos(10, 10))
	layer.ShowGhost(ghost, fyne.NewPos(50, 60))
	test.MoveMouse(c, fyne.NewPos(55, 65))
	want(t, words(layer), "Selector")
	test.TapCanvas(c, fyne.NewPos(55, 65))
	if taps != 1 || where(ghost) != fyne.NewPos(50, 60) {
		t.Errorf("%d taps, ghost at %v", taps, where(ghost))
	}
	layer.HideGhost()
	want(t, words(layer))
}

func TestSwitch(t *testing.T) {
	newApp(t)
	var changes []bool
	toggle := kit.NewSwitch(func(on bool) { changes = append(changes, on) })
	c := show(t, toggle)
	want(t, words(toggle))
	test.Tap(toggle)
	want(t, words(toggle), "✓")
	press(c.Focused(), fyne.KeySpace) // The real driver sends Space both ways.
	test.Type(c.Focused(), " ")
	press(c.Focused(), fyne.KeyReturn)
	toggle.SetOn(false)
	toggle.Disable()
	test.Tap(toggle)
	want(t, changes, true, false, true)
}

func TestSegmented(t *testing.T) {
	newApp(t)
	var changes []int
	control := kit.NewSegmented([]string{"−", "0", "+"}, func(i int) { changes = append(changes, i) })
	c := show(t, container.NewCenter(control))
	control.SetSelected(1)
	click(t, c, "0")
	click(t, c, "+")
	press(c.Focused(), fyne.KeyRight, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft)
	control.Disable()
	click(t, c, "+")
	want(t, changes, 2, 1, 0)
}

func TestTabsReportClicksAndCloses(t *testing.T) {
	newApp(t)
	var selected, closed []int
	tabs := kit.NewTabs(kit.Tab{Title: "guard"}, kit.Tab{Title: "coward", Closable: true, Modified: true})
	tabs.OnSelected = func(i int) { selected = append(selected, i) }
	tabs.OnClosed = func(i int) { closed = append(closed, i) }
	c := show(t, container.NewVBox(tabs))
	click(t, c, "guard")
	click(t, c, "coward")
	tabs.Select(0)
	test.TapCanvas(c, where(visible[*kit.IconButton](tabs)[0]).AddXY(5, 5))
	for _, tab := range visible[desktop.Mouseable](tabs) {
		tab.MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonTertiary})
	}
	want(t, selected, 1)
	want(t, closed, 1, 1)
	tabs.SetTabs(nil, 0)
	if want(t, words(tabs)); tabs.Selected() != -1 {
		t.Errorf("tab %d of none is selected", tabs.Selected())
	}
}

func TestTabsScrollToTheSelectedOne(t *testing.T) {
	newApp(t)
	tabs := kit.NewTabs()
	c := show(t, container.NewVBox(tabs))
	tabs.SetTabs(append(slices.Repeat([]kit.Tab{{Title: "take_cover"}}, 20), kit.Tab{Title: "last"}), 20)
	titles := visible[*canvas.Text](tabs)
	if x := where(titles[20]).X; x < 0 || x > 380 || c.Content().MinSize().Width > 100 {
		t.Errorf("the last tab is at %v, and the strip needs %v", x, c.Content().MinSize())
	}
	tabs.Select(0)
	if x := where(titles[0]).X; x < 0 {
		t.Errorf("the first tab is at %v", x)
	}
}

func TestARendererMadeAgainIsLaidOut(t *testing.T) {
	test.NewTempApp(t)
	owner, words := kit.NewText(""), kit.NewText("PATROL")
	owner.Resize(fyne.NewSize(200, 20))
	kit.Renderer(owner, container.New(kit.Arrangement{Place: words.Resize}, words))
	if words.Size() != owner.Size() {
		t.Errorf("its content is %v", words.Size())
	}
}
