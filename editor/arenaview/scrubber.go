package arenaview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// scrubber is a thin bar that shows the playhead and moves it. Unlike a slider, it leaves the arrow keys alone.
type scrubber struct {
	widget.BaseWidget
	goTo              func(tick int64)
	tick, last        int64
	track, done, knob *kit.Ground
	content           *fyne.Container
}

func newScrubber(goTo func(tick int64)) *scrubber {
	s := &scrubber{goTo: goTo, track: kit.NewGround(), done: kit.NewGround(), knob: kit.NewGround()}
	s.track.Set(look.ColourBorder, 255)
	s.done.Set(look.ColourRunning, 140)
	s.knob.Set(look.ColourRunning, 255)
	s.content = container.New(kit.Arrangement{Place: s.place}, s.track, s.done, s.knob)
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *scrubber) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(s, s.content) }

func (s *scrubber) show(tick, ticks int64) {
	s.tick, s.last = tick, max(ticks-1, tick)
	s.place(s.content.Size())
}

func (s *scrubber) place(size fyne.Size) {
	x, middle := size.Width*float32(s.tick)/float32(max(s.last, 1)), size.Height/2
	kit.Put(s.track, 0, middle-2, size.Width, 4)
	kit.Put(s.done, 0, middle-2, x, 4)
	kit.Put(s.knob, x-5, middle-5, 10, 10)
}

// Tapped implements fyne.Tappable.
func (s *scrubber) Tapped(event *fyne.PointEvent) {
	share := min(max(event.Position.X/max(s.Size().Width, 1), 0), 1)
	s.goTo(int64(share*float32(s.last) + 0.5))
}

// Dragged implements fyne.Draggable.
func (s *scrubber) Dragged(event *fyne.DragEvent) { s.Tapped(&event.PointEvent) }

// DragEnd implements fyne.Draggable.
func (s *scrubber) DragEnd() {}
