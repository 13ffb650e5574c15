package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

// Switch is a toggle. When on, its knob is to the right and it shows a tick. Space or Enter flips it.
type Switch struct {
	widget.DisableableWidget
	On        bool
	OnChanged func(on bool)
	ring      focusRing
}

// NewSwitch returns a switch that is off.
func NewSwitch(onChanged func(on bool)) *Switch {
	s := &Switch{OnChanged: onChanged}
	s.ExtendBaseWidget(s)
	return s
}

// SetOn moves the switch.
func (s *Switch) SetOn(on bool) {
	if on != s.On {
		s.On = on
		s.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (s *Switch) Tapped(*fyne.PointEvent) {
	if !s.Disabled() {
		s.ring.takeQuietly(s)
		s.flip()
	}
}

// FocusGained implements fyne.Focusable.
func (s *Switch) FocusGained() {
	s.ring.shown = true
	s.Refresh()
}

// FocusLost implements fyne.Focusable.
func (s *Switch) FocusLost() {
	s.ring.shown = false
	s.Refresh()
}

// TypedRune implements fyne.Focusable.
func (s *Switch) TypedRune(r rune) {
	if r == ' ' {
		s.flip()
	}
}

// TypedKey implements fyne.Focusable.
func (s *Switch) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		s.flip()
	}
	PassFunctionKey(s, event)
}

func (s *Switch) flip() {
	if s.Disabled() {
		return
	}
	s.SetOn(!s.On)
	if s.OnChanged != nil {
		s.OnChanged(s.On)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Switch) CreateRenderer() fyne.WidgetRenderer {
	const width, height, inset, halo = 34, 18, 2, 2
	const knobSize = height - 2*inset
	ring, track, knob := roundedBox(height/2+halo), roundedBox(height/2), roundedBox(knobSize/2)
	tick := NewText("✓", Sized(10), Coloured(look.ColourCanvas), Aligned(fyne.TextAlignCenter))
	r := &renderer{owner: s, objects: []fyne.CanvasObject{ring, track, tick, knob}}
	r.minSize = func() fyne.Size { return fyne.NewSize(width+2*halo, height+2*halo) }
	r.paint = func() {
		colours := look.Current()
		ring.StrokeColor, ring.StrokeWidth = colours.Accent, 1
		switch {
		case s.Disabled():
			track.FillColor, knob.FillColor = colours.Border, colours.Link
		case s.On:
			track.FillColor, knob.FillColor = colours.Condition, colours.Canvas
		default:
			track.FillColor, knob.FillColor = colours.NodeBorder, colours.Muted
		}
		ShowIf(ring, s.ring.shown)
		ShowIf(tick, s.On)
	}
	r.place = func(size fyne.Size) {
		x, y := float32(halo), (size.Height-height)/2
		Put(ring, 0, y-halo, width+2*halo, height+2*halo)
		Put(track, x, y, width, height)
		Put(tick, x+inset+1, y, knobSize, height)
		if s.On {
			x += width - height
		}
		Put(knob, x+inset, y+inset, knobSize, knobSize)
	}
	return r.painted()
}
