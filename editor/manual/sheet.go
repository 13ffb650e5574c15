package manual

import (
	"io/fs"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
)

// sheet scrolls through one page, with objects only for what is in view.
type sheet struct {
	widget.BaseWidget
	files  fs.FS
	follow func(link string)
	ruler  ruler

	shown  place
	marked bool // the passage is one that a search found
	setter setter
	body   *fyne.Container
	scroll *container.Scroll
}

func newSheet(files fs.FS, follow func(link string)) *sheet {
	s := &sheet{files: files, follow: follow, ruler: newRuler()}
	s.ExtendBaseWidget(s)
	s.body = container.New(kit.Arrangement{Min: func() fyne.Size { return fyne.NewSize(0, s.height()) }, Place: func(fyne.Size) {}})
	s.scroll = container.NewVScroll(s.body)
	s.scroll.OnScrolled = func(fyne.Position) { s.fillView() }
	return s
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer {
	const narrowest = 360
	return kit.Renderer(s, container.New(kit.Arrangement{Min: func() fyne.Size { return fyne.NewSquareSize(narrowest) },
		Place: func(size fyne.Size) {
			if size != s.scroll.Size() {
				s.setAgain(size)
			}
		}}, s.scroll))
}

// Refresh is how Fyne tells of a new theme.
func (s *sheet) Refresh() {
	s.setAgain(s.scroll.Size())
	s.BaseWidget.Refresh()
}

// height leaves room for a heading near the end to come to the top.
func (s *sheet) height() float32 {
	height := s.setter.y + 2*gap
	if b := s.shown.block; b < len(s.setter.bands) {
		height = max(height, s.setter.bands[b][0].top-gap+s.scroll.Size().Height)
	}
	return height
}

func (s *sheet) show(at place, marked bool) {
	s.shown, s.marked = at, marked
	s.set()
	s.scrollToPassage(at)
	if marked && len(s.setter.bands) > 0 { // with what leads up to it
		s.scrollTo(s.setter.bands[at.block][at.row].top - s.scroll.Size().Height/4)
	}
}

// setAgain keeps the passage at the top in view.
func (s *sheet) setAgain(size fyne.Size) {
	top := s.reading()
	s.scroll.Resize(size)
	s.set()
	s.scrollToPassage(top)
}

func (s *sheet) set() {
	const sides, widest = 32, 860
	s.setter = setter{ruler: s.ruler, files: s.files, follow: s.follow, y: 2 * gap}
	room := s.scroll.Size().Width
	if s.shown.page == nil || room <= 4*sides {
		return
	}
	s.setter.width = min(room-2*sides, widest)
	s.setter.left = round((room - s.setter.width) / 2)
	mark := s.setter.fill(s.setter.left-6, 0, s.setter.width+12, 0, look.ColourSelection, 4)
	s.setter.set(s.shown.page)
	if s.marked {
		found := s.setter.bands[s.shown.block][s.shown.row]
		mark.y, mark.height = found.top-2, found.bottom-found.top+4
	}
}

// reading returns the passage at the top of the view.
func (s *sheet) reading() place {
	for block, rows := range s.setter.bands {
		for row, b := range rows {
			if b.bottom > s.scroll.Offset.Y+gap {
				return place{s.shown.page, block, row}
			}
		}
	}
	return s.shown
}

func (s *sheet) scrollToPassage(at place) {
	if at.block == 0 || at.block >= len(s.setter.bands) {
		s.scrollTo(0)
	} else {
		s.scrollTo(s.setter.bands[at.block][at.row].top - gap)
	}
}

func (s *sheet) scrollTo(y float32) {
	view := s.scroll.Size()
	s.body.Resize(fyne.NewSize(view.Width, max(view.Height, s.height())))
	s.scroll.Offset.Y = round(max(min(y, s.height()-view.Height), 0))
	s.fillView()
	s.scroll.Base.Refresh() // The scroll's own Refresh would draw all the text afresh.
}

func (s *sheet) fillView() {
	top := s.scroll.Offset.Y
	var objects []fyne.CanvasObject
	for _, p := range s.setter.pieces {
		if p.height == 0 || p.y+p.height < top || p.y > top+s.scroll.Size().Height {
			continue
		}
		if p.object == nil {
			p.object = p.create()
			kit.Put(p.object, p.x, p.y, p.width, p.height)
		}
		objects = append(objects, p.object)
	}
	s.body.Objects = objects
}

// typedKey scrolls.
func (s *sheet) typedKey(key fyne.KeyName) {
	line, screen := 2*lineHeight(bodySize), s.scroll.Size().Height*0.9
	steps := map[fyne.KeyName]float32{fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -screen, fyne.KeyPageDown: screen,
		fyne.KeySpace: screen, fyne.KeyHome: -s.height(), fyne.KeyEnd: s.height()}
	s.scrollTo(s.scroll.Offset.Y + steps[key])
}
