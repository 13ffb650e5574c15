package editor

import (
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

// sight is an object on show, with the part of it that no scrolling parent hides.
type sight struct {
	object           fyne.CanvasObject
	corner, from, to fyne.Position
}

func (s sight) middle() fyne.Position { return s.within(0.5, 0.5) }

func (s sight) within(x, y float32) fyne.Position {
	return s.from.AddXY((s.to.X-s.from.X)*x, (s.to.Y-s.from.Y)*y)
}

func (s sight) event(at fyne.Position) fyne.PointEvent {
	return fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(s.corner)}
}

// sights lists what the mouse can reach, back to front.
func (u *user) sights() []sight {
	if top := u.overlay(); top != nil {
		return u.sightsIn(top)
	}
	return u.sightsIn(u.window.Content())
}

func (u *user) overlay() fyne.CanvasObject { return u.window.Canvas().Overlays().Top() }

func (u *user) sightsIn(root fyne.CanvasObject) (all []sight) {
	var walk func(o fyne.CanvasObject, origin, from, to fyne.Position)
	walk = func(o fyne.CanvasObject, origin, from, to fyne.Position) {
		if !o.Visible() {
			return
		}
		corner := origin.Add(o.Position())
		end := corner.Add(o.Size())
		s := sight{o, corner, fyne.NewPos(max(from.X, corner.X), max(from.Y, corner.Y)), fyne.NewPos(min(to.X, end.X), min(to.Y, end.Y))}
		if s.from.X < s.to.X && s.from.Y < s.to.Y {
			all = append(all, s)
		}
		if is[fyne.Scrollable](o) {
			from, to = s.from, s.to
		}
		var children []fyne.CanvasObject
		switch parent := o.(type) {
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child, corner, from, to)
		}
	}
	walk(root, fyne.Position{}, fyne.Position{}, fyne.Position{}.Add(u.window.Canvas().Size()))
	return all
}

func is[T any](o fyne.CanvasObject) bool {
	_, ok := o.(T)
	return ok
}

func takesClicks(o fyne.CanvasObject) bool {
	return is[fyne.Tappable](o) || is[fyne.SecondaryTappable](o) || is[fyne.DoubleTappable](o) || is[fyne.Focusable](o) || is[desktop.Mouseable](o)
}

// topmost returns the zero sight if nothing wanted is at that place.
func topmost(all []sight, at fyne.Position, wanted func(fyne.CanvasObject) bool) sight {
	for _, s := range slices.Backward(all) {
		if at.X >= s.from.X && at.Y >= s.from.Y && at.X < s.to.X && at.Y < s.to.Y && wanted(s.object) {
			return s
		}
	}
	return sight{}
}

// wordsIn returns what is written in an object.
func (u *user) wordsIn(root fyne.CanvasObject) string {
	var words []string
	for _, s := range u.sightsIn(root) {
		if text, ok := s.object.(*canvas.Text); ok && text.Text != "" {
			words = append(words, text.Text)
		}
	}
	return strings.Join(words, " ")
}

// appearance changes with anything that is drawn, the focus and the menus' ticks.
func (u *user) appearance() uint64 {
	sum := fnv.New64a()
	note := func(facts ...any) { _, _ = fmt.Fprint(sum, facts...) }
	for _, s := range u.sights() {
		switch o := s.object.(type) {
		case *canvas.Text:
			note(s.corner, o.Text, o.Color, o.TextSize)
		case *canvas.Rectangle:
			note(s.from, s.to, o.FillColor, o.StrokeColor)
		case *canvas.Image:
			note(s.from, s.to, fmt.Sprintf("%p %p", o.Resource, o.Image))
		}
	}
	note(fmt.Sprintf("%p", u.window.Canvas().Focused()), len(fyne.CurrentApp().Driver().AllWindows()))
	for _, c := range u.commands() {
		note(c.Title, ask(c.Checked))
	}
	return sum.Sum64()
}

// textOf returns what a text field holds.
func textOf(o any) (text string, isField bool) {
	if _, isField = o.(interface{ SelectedText() string }); !isField {
		return "", false
	}
	return reflect.ValueOf(o).Elem().FieldByName("Text").String(), true
}

// button sends half a click as the desktop driver does, and returns what it fell on.
func (u *user) button(at fyne.Position, button desktop.MouseButton, held fyne.KeyModifier, send func(desktop.Mouseable, *desktop.MouseEvent)) sight {
	all := u.sights()
	s := topmost(all, at, takesClicks)
	if o, ok := s.object.(desktop.Mouseable); ok {
		send(o, &desktop.MouseEvent{PointEvent: s.event(at), Button: button, Modifier: held})
		all = u.sights()
	}
	if topmost(all, at, is[fyne.Focusable]).object == nil {
		u.window.Canvas().Unfocus()
	}
	return s
}

func (u *user) clickAt(at fyne.Position, button desktop.MouseButton, held fyne.KeyModifier) {
	pressed := u.button(at, button, held, desktop.Mouseable.MouseDown)
	if u.button(at, button, held, desktop.Mouseable.MouseUp).object != pressed.object {
		return
	}
	event := pressed.event(at)
	if o, ok := pressed.object.(fyne.Tappable); ok && button == desktop.MouseButtonPrimary {
		o.Tapped(&event)
	} else if o, ok := pressed.object.(fyne.SecondaryTappable); ok && button == desktop.MouseButtonSecondary {
		o.TappedSecondary(&event)
	}
}

func (u *user) doubleClickAt(at fyne.Position) {
	s := topmost(u.sights(), at, takesClicks)
	o, ok := s.object.(fyne.DoubleTappable)
	for range 2 {
		u.button(at, desktop.MouseButtonPrimary, 0, desktop.Mouseable.MouseDown)
		u.button(at, desktop.MouseButtonPrimary, 0, desktop.Mouseable.MouseUp)
	}
	if event := s.event(at); ok {
		o.DoubleTapped(&event)
	}
}

// dragAcross calls midway while the button is down.
func (u *user) dragAcross(from, to fyne.Position, midway func()) {
	u.button(from, desktop.MouseButtonPrimary, 0, desktop.Mouseable.MouseDown)
	s := topmost(u.sights(), from, is[fyne.Draggable])
	dragged, ok := s.object.(fyne.Draggable)
	if !ok {
		u.button(to, desktop.MouseButtonPrimary, 0, desktop.Mouseable.MouseUp)
		return
	}
	half := fyne.NewDelta((to.X-from.X)/2, (to.Y-from.Y)/2)
	dragged.Dragged(&fyne.DragEvent{PointEvent: s.event(from.Add(half)), Dragged: half})
	midway()
	dragged.Dragged(&fyne.DragEvent{PointEvent: s.event(to), Dragged: half})
	u.button(to, desktop.MouseButtonPrimary, 0, func(under desktop.Mouseable, event *desktop.MouseEvent) {
		if o, ok := dragged.(desktop.Mouseable); ok {
			under, event.PointEvent = o, s.event(to)
		}
		under.MouseUp(event)
	})
	dragged.DragEnd()
}

// strike presses and releases a key, wherever the focus is.
func (u *user) strike(key fyne.KeyName) {
	c, event := u.window.Canvas(), &fyne.KeyEvent{Name: key}
	if o, ok := c.Focused().(desktop.Keyable); ok {
		o.KeyDown(event)
	}
	switch keeper, ok := c.Focused().(fyne.Tabbable); {
	case key == fyne.KeyTab && (!ok || !keeper.AcceptsTab()):
		c.FocusNext()
	case c.Focused() != nil:
		c.Focused().TypedKey(event)
	default:
		c.OnTypedKey()(event)
	}
	if o, ok := c.Focused().(desktop.Keyable); ok {
		o.KeyUp(event)
	}
}
