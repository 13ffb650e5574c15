package canvas

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
)

const file = "main.tree.yaml"

// desk is a canvas in a window, with a mouse that sends events in the order of Fyne's desktop driver.
type desk struct {
	testing.TB
	*Canvas
	window fyne.Window
	other  *widget.Entry // something else that can have the keyboard
	clock  time.Time
	button desktop.MouseButton
	at     fyne.Position
	moved  bool
}

func n(id, kind string, children ...*model.Node) *model.Node {
	return &model.Node{ID: model.ID(id), Type: kind, Children: children}
}

// sample reads: loop(sel(seq(a b) c check))
func sample() *model.Tree {
	check := n("check", "check")
	check.Condition = n("alive", "Alive")
	return &model.Tree{Root: n("loop", "loop", n("sel", "selector", n("seq", "sequence", n("a", "Walk"), n("b", "Walk")), n("c", "Walk"), check))}
}

func newDesk(t testing.TB, tree *model.Tree) *desk {
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme(theme.VariantDark))
	tree.Path, tree.Name = file, "main"
	library := &model.Library{Path: "game.nodes.yaml", Library: nodelib.Library{Entries: []*nodelib.Descriptor{
		{Name: "Walk", Kind: nodelib.Action}, {Name: "Alive", Kind: nodelib.Condition}, {Name: "Hurt", Kind: nodelib.Condition}}}}
	ws, layer := workspace.New(), kit.NewLayer()
	d := &desk{TB: t, other: widget.NewEntry(), clock: time.Unix(1, 0)}
	d.Canvas = newCanvas(ws, layer, func() time.Time { return d.clock })
	d.window = test.NewTempWindow(t, container.NewStack(container.NewBorder(d.other, nil, nil, nil, d.Canvas), layer))
	d.window.Resize(fyne.NewSize(1100, 700))
	ws.Load(model.NewProject("/project", tree, library, &model.Tree{Path: "sub.tree.yaml", Name: "sub", Root: n("s", "succeed")}))
	ws.Open(file)
	return d
}

func (d *desk) target(name string) fyne.Position {
	d.Helper()
	at, ok := d.Targets()[name]
	if !ok {
		d.Fatalf("%s is not in view", name)
	}
	return at
}

func (d *desk) event() fyne.PointEvent {
	return fyne.PointEvent{AbsolutePosition: d.at, Position: d.at.Subtract(d.origin())}
}

func (d *desk) moveTo(at fyne.Position) {
	d.at = at
	if d.button == 0 || d.button == desktop.MouseButtonSecondary {
		d.MouseMoved(&desktop.MouseEvent{PointEvent: d.event(), Button: d.button})
	} else {
		d.moved = true
		d.Dragged(&fyne.DragEvent{PointEvent: d.event()})
	}
}

func (d *desk) press(at fyne.Position, button desktop.MouseButton, held fyne.KeyModifier) {
	d.moveTo(at)
	d.button, d.moved = button, false
	d.MouseDown(&desktop.MouseEvent{PointEvent: d.event(), Button: button, Modifier: held})
}

func (d *desk) release() {
	e := d.event()
	d.MouseUp(&desktop.MouseEvent{PointEvent: e, Button: d.button})
	if d.moved {
		d.DragEnd()
	}
	if d.button == desktop.MouseButtonSecondary {
		d.TappedSecondary(&e)
	}
	d.button = 0
}

func (d *desk) clickWith(name string, held fyne.KeyModifier) {
	d.clock = d.clock.Add(time.Second)
	d.press(d.target(name), desktop.MouseButtonPrimary, held)
	d.release()
}

func (d *desk) click(name string) { d.clickWith(name, 0) }

func (d *desk) doubleClick(name string) {
	d.click(name)
	d.press(d.at, desktop.MouseButtonPrimary, 0)
	d.release()
}

func (d *desk) hold(from, to fyne.Position) {
	d.press(from, desktop.MouseButtonPrimary, 0)
	d.moveTo(fyne.NewPos((from.X+to.X)/2, (from.Y+to.Y)/2))
	d.moveTo(to)
}

func (d *desk) drag(from, to fyne.Position) {
	d.hold(from, to)
	d.release()
}

func (d *desk) key(names ...fyne.KeyName) {
	for _, name := range names {
		d.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: name})
		if len(name) == 1 {
			d.window.Canvas().Focused().TypedRune(rune(strings.ToLower(string(name))[0]))
		}
	}
}

func (d *desk) offer(kind string) model.Offer {
	catalog := d.ws.Project().Catalog()
	if t := catalog.Node(kind); t != nil {
		return model.Offer{Title: t.Title(), Type: t}
	}
	return model.Offer{Title: kind, Type: catalog.Condition(kind)}
}

func (d *desk) drop(kind string, at fyne.Position) {
	d.DragOver(d.offer(kind), fyne.NewPos(-50, 200))
	d.DragOver(d.offer(kind), at)
	d.Drop(d.offer(kind), at)
}

// outline writes the tree with ids for the nodes of a test, types for new ones, and conditions in brackets.
func (d *desk) outline() string {
	var list func(...*model.Node) string
	list = func(nodes ...*model.Node) string {
		var parts []string
		for _, node := range nodes {
			if node == nil {
				continue
			}
			text := string(node.ID)
			if len(text) > 20 {
				text = "+" + node.Type
			}
			if node.Condition != nil {
				text += "[" + list(node.Condition) + "]"
			}
			if len(node.Children) > 0 {
				text += "(" + list(node.Children...) + ")"
			}
			parts = append(parts, text)
		}
		return strings.Join(parts, " ")
	}
	tree := d.ws.Project().TreeIn(file)
	return strings.TrimSuffix(list(tree.Root)+" | "+list(tree.Loose...), " | ")
}

func (d *desk) want(outline string) {
	d.Helper()
	if got := d.outline(); got != outline {
		d.Errorf("the tree is %s, want %s", got, outline)
	}
}

// wantOneStep checks that there is just that step to undo, and leaves it done.
func (d *desk) wantOneStep(label string) {
	d.Helper()
	got := d.ws.UndoLabel()
	if d.ws.Undo(); got != label || d.ws.Modified(file) {
		d.Errorf("the last step is %q, and there are others: %v; want only %q", got, d.ws.Modified(file), label)
	}
	d.ws.Redo()
}

func (d *desk) wantSelected(ids ...model.ID) {
	d.Helper()
	if got := d.ws.View().Selection; !slices.Equal(got, ids) {
		d.Errorf("%v is selected, want %v", got, ids)
	}
}

func (d *desk) wantAt(name string, want fyne.Position) {
	d.Helper()
	if off := point(d.target(name).Subtract(want)); off.Length() > 1 {
		d.Errorf("%s is %v away from where it should be", name, off)
	}
}

func (d *desk) shows(words string) bool {
	return slices.ContainsFunc(test.WidgetRenderer(d.Canvas).Objects(), func(o fyne.CanvasObject) bool {
		text, ok := o.(*fynecanvas.Text)
		return ok && strings.Contains(text.Text, words)
	})
}

func (d *desk) wantShown(words ...string) {
	d.Helper()
	for _, each := range words {
		if !d.shows(each) {
			d.Errorf("%q is not on the canvas", each)
		}
	}
}
