// Package paneltest shows one of the editor's panels on the guard example, for tests to work with a mouse
// and a keyboard that are routed as the desktop driver routes them.
package paneltest

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"hebt/assets"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/serialize"
)

// Guard is the file that is showing at first.
const Guard = "guard.tree.yaml"

// Panel is a widget that says where its controls are.
type Panel interface {
	fyne.Widget
	Targets() map[string]fyne.Position
}

// Bench is a window with a panel in it.
type Bench[P Panel] struct {
	Panel  P
	WS     *workspace.Workspace
	Layer  *kit.Layer
	Canvas fyne.Canvas
	// CanvasWanted counts the times that the keyboard was given back.
	CanvasWanted int
	t            testing.TB
}

// Show makes a panel and shows it at a size.
func Show[P Panel](t testing.TB, width, height float32, create func(*workspace.Workspace, *kit.Layer) P) *Bench[P] {
	t.Helper()
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme(theme.VariantDark))
	b := &Bench[P]{WS: workspace.New(), Layer: kit.NewLayer(), t: t}
	b.Panel = create(b.WS, b.Layer)
	window := test.NewTempWindow(t, container.NewStack(b.Panel, b.Layer))
	window.SetPadded(false)
	window.Resize(fyne.NewSize(width, height))
	b.Canvas = window.Canvas()
	b.WS.Listen(workspace.CanvasWanted, func(workspace.Event) {
		b.CanvasWanted++
		b.Canvas.Unfocus()
	})
	b.Load("guard", Guard)
	return b
}

// Load puts an example in the place of the project, and shows one of its files.
func (b *Bench[P]) Load(name, file string) {
	b.t.Helper()
	dir := b.t.TempDir()
	example, _ := assets.Example(name)
	if err := serialize.CreateProject(dir, example); err != nil {
		b.t.Fatal(err)
	}
	store, err := serialize.Open(dir)
	if err != nil {
		b.t.Fatal(err)
	}
	b.WS.Load(store.Saved())
	b.WS.Open(file)
}

// Nodes returns those of a type in the tree that is showing, parents first.
func (b *Bench[P]) Nodes(nodeType string) []*model.Node {
	var nodes []*model.Node
	for n := range b.WS.Tree().All() {
		if n.Type == nodeType {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// Has reports whether a target is in view.
func (b *Bench[P]) Has(target string) bool {
	_, ok := b.Panel.Targets()[target]
	return ok
}

// At returns the innermost object of a type at a target.
func At[T any, P Panel](b *Bench[P], target string) (found T) {
	b.t.Helper()
	at, ok := b.Panel.Targets()[target]
	if !ok {
		b.t.Fatalf("no %q among %v", target, b.Panel.Targets())
	}
	walk(b.Panel, fyne.Position{}, func(object fyne.CanvasObject, corner fyne.Position) {
		within, size := at.Subtract(corner), object.Size()
		if match, ok := object.(T); ok && within.X >= 0 && within.Y >= 0 && within.X < size.Width && within.Y < size.Height {
			found = match
		}
	})
	return found
}

// Click presses and releases the left button on a target.
func (b *Bench[P]) Click(target string) {
	b.t.Helper()
	object := At[fyne.Tappable](b, target)
	event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	event.AbsolutePosition = b.Panel.Targets()[target]
	event.Position = event.AbsolutePosition.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(object.(fyne.CanvasObject)))
	if pressed, ok := object.(desktop.Mouseable); ok {
		pressed.MouseDown(event)
		pressed.MouseUp(event)
	}
	if _, ok := object.(fyne.Focusable); !ok {
		b.Canvas.Unfocus()
	}
	object.Tapped(&event.PointEvent)
}

// Type sends letters to whatever has the keyboard.
func (b *Bench[P]) Type(text string) {
	b.t.Helper()
	for _, r := range text {
		b.focused().TypedRune(r)
	}
}

// Replace clicks a field, selects its text and types over it.
func (b *Bench[P]) Replace(target, text string) {
	b.t.Helper()
	b.Click(target)
	b.focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
	b.Press(fyne.KeyBackspace)
	b.Type(text)
}

// Press sends keys. Tab moves the focus, unless what has it keeps Tab.
func (b *Bench[P]) Press(keys ...fyne.KeyName) {
	b.t.Helper()
	for _, key := range keys {
		if keeper, ok := b.focused().(fyne.Tabbable); key == fyne.KeyTab && (!ok || !keeper.AcceptsTab()) {
			b.Canvas.FocusNext()
		} else {
			b.focused().TypedKey(&fyne.KeyEvent{Name: key})
		}
	}
}

func (b *Bench[P]) focused() fyne.Focusable {
	b.t.Helper()
	if b.Canvas.Focused() == nil {
		b.t.Fatal("nothing has the keyboard")
	}
	return b.Canvas.Focused()
}

// Words returns all that is written in an object, with a space between its lines.
func Words(root fyne.CanvasObject) string {
	var lines []string
	walk(root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if text, ok := object.(*canvas.Text); ok && text.Text != "" {
			lines = append(lines, text.Text)
		}
	})
	return strings.Join(lines, " ")
}

// WantWords fails the test unless the panel says each of these.
func (b *Bench[P]) WantWords(phrases ...string) {
	b.t.Helper()
	for _, phrase := range phrases {
		if words := Words(b.Panel); !strings.Contains(words, phrase) {
			b.t.Errorf("the panel does not say %q, but: %s", phrase, words)
		}
	}
}

func walk(object fyne.CanvasObject, origin fyne.Position, visit func(fyne.CanvasObject, fyne.Position)) {
	if !object.Visible() {
		return
	}
	corner := origin.Add(object.Position())
	visit(object, corner)
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		walk(child, corner, visit)
	}
}
