package outline

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hebt/model"
)

const doubleClick = 400 * time.Millisecond

// FocusGained implements fyne.Focusable.
func (*Outline) FocusGained() {}

// TypedKey implements fyne.Focusable. Up and down go from line to line, left to the parent, and right
// unfolds or goes to the first child.
func (o *Outline) TypedKey(e *fyne.KeyEvent) {
	at, page := o.current(), max(int(o.Size().Height/rowHeight)-1, 1)
	switch e.Name {
	case fyne.KeyUp:
		o.goTo(at - 1)
	case fyne.KeyDown:
		o.goTo(at + 1)
	case fyne.KeyPageUp:
		o.goTo(at - page)
	case fyne.KeyPageDown:
		o.goTo(at + page)
	case fyne.KeyEnd:
		o.goTo(len(o.lines))
	case fyne.KeyLeft:
		if at >= 0 && o.lines[at].parent != nil {
			at = o.indexOf(o.lines[at].parent.ID)
		}
		o.goTo(at)
	case fyne.KeyRight:
		switch {
		case at < 0 || len(o.lines[at].node.Children) == 0:
			o.goTo(at)
		case o.lines[at].node.Collapsed:
			o.fold(o.lines[at].node.ID)
		default:
			o.goTo(at + 1)
		}
	default:
		o.Keys.TypedKey(e)
	}
}

func (o *Outline) goTo(index int) {
	if len(o.lines) > 0 {
		o.ws.Select(o.lines[min(max(index, 0), len(o.lines)-1)].node.ID)
	}
}

func (o *Outline) fold(id model.ID) {
	o.ws.Select(id)
	o.OnFold()
}

// tap selects a node: alone, with Ctrl beside the others, or with Shift along with the lines between.
func (o *Outline) tap(id model.ID, held fyne.KeyModifier) {
	again := id == o.tapped && o.now().Sub(o.tappedAt) <= doubleClick
	o.tapped, o.tappedAt = id, o.now()
	others := slices.DeleteFunc(slices.Clone(o.ws.View().Selection), func(each model.ID) bool { return each == id })
	switch from, to := o.current(), o.indexOf(id); {
	case held&fyne.KeyModifierShift != 0 && from >= 0 && to >= 0:
		for _, l := range o.lines[min(from, to) : max(from, to)+1] {
			if l.node.ID != id && !o.selected[l.node.ID] {
				others = append(others, l.node.ID)
			}
		}
		o.ws.Select(append(others, id)...)
	case held&fyne.KeyModifierShortcutDefault != 0:
		if !o.selected[id] {
			others = append(others, id)
		}
		o.ws.Select(others...)
	case again && o.selected[id]:
		o.tapped = ""
		o.OnOpen()
	default:
		o.ws.Select(id)
	}
}
