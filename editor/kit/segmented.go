package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

// Segmented chooses one of a few options, shown side by side at equal widths. The left and right
// arrows move the choice.
type Segmented struct {
	widget.DisableableWidget
	OnChanged func(index int)
	options   []string
	selected  int
	ring      focusRing
}

// NewSegmented returns a control with its first option chosen.
func NewSegmented(options []string, onChanged func(index int)) *Segmented {
	s := &Segmented{options: options, OnChanged: onChanged}
	s.ExtendBaseWidget(s)
	return s
}

// Selected returns the index of the chosen option.
func (s *Segmented) Selected() int {
	return s.selected
}

// SetSelected chooses an option, or none for -1.
func (s *Segmented) SetSelected(index int) {
	if index != s.selected {
		s.selected = index
		s.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (s *Segmented) Tapped(event *fyne.PointEvent) {
	if !s.Disabled() {
		s.ring.takeQuietly(s)
		s.choose(int(event.Position.X / max(s.Size().Width, 1) * float32(len(s.options))))
	}
}

// FocusGained implements fyne.Focusable.
func (s *Segmented) FocusGained() {
	s.ring.shown = true
	s.Refresh()
}

// FocusLost implements fyne.Focusable.
func (s *Segmented) FocusLost() {
	s.ring.shown = false
	s.Refresh()
}

// TypedRune implements fyne.Focusable.
func (s *Segmented) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (s *Segmented) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyLeft:
		s.choose(s.selected - 1)
	case fyne.KeyRight:
		s.choose(s.selected + 1)
	default:
		PassFunctionKey(s, event)
	}
}

func (s *Segmented) choose(index int) {
	if s.Disabled() || index == s.selected || index < 0 || index >= len(s.options) {
		return
	}
	s.SetSelected(index)
	if s.OnChanged != nil {
		s.OnChanged(index)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Segmented) CreateRenderer() fyne.WidgetRenderer {
	const inset, pad = 2, 9
	frame, thumb := roundedBox(cornerRadius+1), roundedBox(cornerRadius-1)
	r := &renderer{owner: s, objects: []fyne.CanvasObject{frame, thumb}}
	labels := make([]*Text, len(s.options))
	for i, option := range s.options {
		labels[i] = NewText(option, Whole(), Aligned(fyne.TextAlignCenter))
		r.objects = append(r.objects, labels[i])
	}
	r.minSize = func() fyne.Size {
		var widest float32
		for _, label := range labels {
			widest = max(widest, label.MinSize().Width)
		}
		return fyne.NewSize((widest+2*pad)*float32(len(labels)), buttonHeight)
	}
	r.paint = func() {
		colours := look.Current()
		frame.FillColor, frame.StrokeColor, frame.StrokeWidth = colours.Canvas, colours.NodeBorder, 1
		if s.ring.shown {
			frame.StrokeColor = colours.Accent
		}
		thumb.FillColor = colours.NodeBorder
		ShowIf(thumb, s.selected >= 0 && s.selected < len(labels))
		for i, label := range labels {
			switch {
			case s.Disabled():
				label.Colour = theme.ColorNameDisabled
			case i == s.selected:
				label.Colour = look.ColourText
			default:
				label.Colour = look.ColourMuted
			}
		}
	}
	r.place = func(size fyne.Size) {
		y, width := (size.Height-buttonHeight)/2, size.Width/float32(max(len(labels), 1))
		Put(frame, 0, y, size.Width, buttonHeight)
		Put(thumb, float32(s.selected)*width+inset, y+inset, width-2*inset, buttonHeight-2*inset)
		for i, label := range labels {
			Put(label, float32(i)*width, y, width, buttonHeight)
		}
	}
	return r.painted()
}
