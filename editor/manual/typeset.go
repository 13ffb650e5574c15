package manual

import (
	"bytes"
	"image"
	_ "image/png" // for the screenshots
	"io/fs"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hebt/editor/kit"
	"hebt/editor/look"
)

const (
	bodySize  = 14
	tableSize = 13
	indent    = 24
	gap       = 12
)

// piece is something on a page. Its object is made when it first comes into view.
type piece struct {
	x, y, width, height float32
	create              func() fyne.CanvasObject
	object              fyne.CanvasObject
}

// band is the heights that a passage stands between.
type band struct{ top, bottom float32 }

// setter places the blocks of a page, from the top down.
type setter struct {
	ruler
	files  fs.FS
	follow func(link string)

	left, width, y float32
	pieces         []*piece
	bands          [][]band // by block and row
}

func round(n float32) float32 { return float32(math.Round(float64(n))) }

func lineHeight(size float32) float32 { return round(size * 1.55) }

func (s *setter) put(x, y, width, height float32, create func() fyne.CanvasObject) *piece {
	p := &piece{x: round(x), y: round(y), width: width, height: height, create: create}
	s.pieces = append(s.pieces, p)
	return p
}

func (s *setter) fill(x, y, width, height float32, colour fyne.ThemeColorName, radius float32) *piece {
	return s.put(x, y, width, height, func() fyne.CanvasObject {
		return &canvas.Rectangle{FillColor: look.Colour(colour), CornerRadius: radius}
	})
}

// write returns the height that the text takes.
func (s *setter) write(spans []span, size, x, y, room float32) (height float32) {
	for _, line := range s.wrap(spans, size, room) {
		for _, r := range line {
			s.put(x+r.x, y+height, r.width, lineHeight(size), func() fyne.CanvasObject { return s.text(r.span, size) })
		}
		height += lineHeight(size)
	}
	return height
}

func (s *setter) text(of span, size float32) fyne.CanvasObject {
	text := s.newText(of, size)
	switch {
	case of.link != "":
		text.Color = look.Colour(look.ColourAccent)
		return newLink(text, func() { s.follow(of.link) })
	case of.code:
		text.Color = look.Colour(look.ColourData)
	}
	return text
}

func (s *setter) set(p *page) {
	for i, b := range p.blocks {
		x, room := s.left+float32(b.depth)*indent, s.width-float32(b.depth)*indent
		if b.kind == heading && i > 0 {
			s.y += gap
		} else if b.marker != "" && i > 0 && p.blocks[i-1].depth > 0 && p.blocks[i-1].kind == prose {
			s.y -= gap / 2
		}
		s.write([]span{{text: b.marker}}, bodySize, x-indent+2, s.y, 2*indent)
		top := s.y
		var rows []band
		switch b.kind {
		case heading:
			s.setHeading(b, x, room)
		case listing:
			s.setListing(plain(b.spans), x, room)
		case table:
			rows = s.setTable(b.rows, x, room)
		case picture:
			s.setPicture(b, x, room)
		default:
			s.y += s.write(b.spans, bodySize, x, s.y, room)
		}
		if rows == nil {
			rows = []band{{top, s.y}}
		}
		s.bands = append(s.bands, rows)
		s.y += gap
	}
}

func (s *setter) setHeading(b block, x, room float32) {
	sizes := [...]float32{26, 20, 16, bodySize}
	s.y += s.write(b.spans, sizes[min(b.level, len(sizes))-1], x, s.y, room)
	if b.level <= 2 {
		s.fill(x, s.y+2, room, 1, look.ColourBorder, 0)
		s.y += 3
	} else {
		s.y -= gap / 2
	}
}

func (s *setter) setListing(code string, x, room float32) {
	const pad, button, size = 12, 26, 13
	ground := s.fill(x, s.y, room, 0, look.ColourCanvas, 6)
	s.y += pad
	for _, source := range strings.Split(strings.ReplaceAll(code, "\t", "    "), "\n") {
		for _, line := range s.wrap([]span{{text: source, code: true}}, size, room-pad-button-6) {
			for _, r := range line {
				s.put(x+pad, s.y, r.width, lineHeight(size-1), func() fyne.CanvasObject { return s.newText(r.span, size) })
			}
			s.y += lineHeight(size - 1)
		}
	}
	s.y += pad
	ground.height = s.y - ground.y
	s.put(x+room-button-6, ground.y+8, button, button, func() fyne.CanvasObject {
		copier := kit.NewIconButton(nil, "copy", "Copy", nil)
		copier.OnTapped = func() {
			fyne.CurrentApp().Clipboard().SetContent(code + "\n")
			copier.SetIcon("tick")
		}
		return copier
	})
}

// setPicture gives the description in place of a picture that cannot be read.
func (s *setter) setPicture(b block, x, room float32) {
	data, _ := fs.ReadFile(s.files, b.source) // No data is no picture either.
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		s.y += s.write(b.spans, bodySize, x, s.y, room)
		return
	}
	width := min(room, float32(config.Width))
	height := round(width * float32(config.Height) / float32(config.Width))
	s.fill(x-1, s.y-1, width+2, height+2, look.ColourBorder, 0)
	s.put(x, s.y, width, height, func() fyne.CanvasObject {
		return canvas.NewImageFromResource(fyne.NewStaticResource(b.source, data))
	})
	s.y += height
}
