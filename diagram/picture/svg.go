package picture

import (
	"bytes"
	"fmt"
	"html"
	"image/color"
	"math"
	"strconv"
	"strings"

	"hebt/assets"
	"hebt/diagram"
)

// fontFamily names the font that text was measured in, and then those nearest to it in width.
const fontFamily = "Go, Helvetica, Arial, 'Liberation Sans', sans-serif"

// SVG returns the picture as an SVG file, in which words stay text.
func (p *Picture) SVG() []byte {
	s := &svg{fonts: p.fonts, defined: map[string]bool{}}
	s.element(`<?xml version="1.0" encoding="UTF-8"?>`)
	s.element(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `+
		`width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" font-family="%[3]s">`, number(p.size.X), number(p.size.Y), fontFamily)
	s.element(`<title>%s</title>`, escaped(p.heading()))
	s.element(`<rect width="100%%" height="100%%" %s/>`, ink("fill", p.colours.Canvas))
	p.paint(s)
	s.element(`</svg>`)
	return s.out.Bytes()
}

// svg is a diagram.Surface that writes an element a line.
type svg struct {
	out     bytes.Buffer
	fonts   *Fonts
	defined map[string]bool // the icons so far
}

func (s *svg) element(format string, args ...any) {
	s.out.Write(fmt.Appendf(nil, format+"\n", args...))
}

func (s *svg) Box(r diagram.Rect, radius float32, fill, border color.NRGBA, borderWidth float32) {
	stroke := ""
	if border.A > 0 && borderWidth > 0 {
		r, radius = r.Grow(-borderWidth/2), max(radius-borderWidth/2, 0)
		stroke = fmt.Sprintf(` %s stroke-width="%s"`, ink("stroke", border), number(borderWidth))
	}
	s.element(`<rect x="%s" y="%s" width="%s" height="%s" rx="%s" %s%s/>`,
		number(r.Min.X), number(r.Min.Y), number(r.Size().X), number(r.Size().Y), number(radius), ink("fill", fill), stroke)
}

func (s *svg) Link(l diagram.Link, colour color.NRGBA, width float32, _ int) {
	first, second := l.Controls()
	s.element(`<path d="M%s C%s %s %s L%s" fill="none" %s stroke-width="%s"/>`,
		pair(l.From), pair(first), pair(second), pair(l.Bend), pair(l.To), ink("stroke", colour), number(width))
}

// Text draws the signs of hints as shapes, since the reader's fonts may lack them.
func (s *svg) Text(text string, at diagram.Point, size float32, bold bool, colour color.NRGBA) {
	const signs = "▲▼"
	for text != "" {
		end := strings.IndexAny(text, signs)
		switch {
		case end == 0:
			end = len("▲")
			s.sign(text[:end], at, size, bold, colour)
		case end < 0:
			end = len(text)
			fallthrough
		default:
			s.words(text[:end], at, size, bold, colour)
		}
		at.X, text = at.X+s.fonts.measure(text[:end], size, bold), text[end:]
	}
}

// words holds the text to its measured width, whatever font the reader has.
func (s *svg) words(text string, at diagram.Point, size float32, bold bool, colour color.NRGBA) {
	weight := ""
	if bold {
		weight = ` font-weight="bold"`
	}
	s.element(`<text x="%s" y="%s" font-size="%s"%s %s textLength="%s" lengthAdjust="spacingAndGlyphs" xml:space="preserve">%s</text>`,
		number(at.X), number(at.Y+baseline*size), number(size), weight, ink("fill", colour), number(s.fonts.measure(text, size, bold)), escaped(text))
}

func (s *svg) sign(sign string, at diagram.Point, size float32, bold bool, colour color.NRGBA) {
	middle, reach := at.Add(diagram.Point{X: s.fonts.measure(sign, size, bold) / 2}), 0.36*size
	rise := reach
	if sign == "▼" {
		rise = -reach
	}
	s.element(`<polygon points="%s %s %s" %s><title>%s</title></polygon>`, pair(middle.Sub(diagram.Point{Y: rise})),
		pair(middle.Add(diagram.Point{X: reach, Y: rise})), pair(middle.Add(diagram.Point{X: -reach, Y: rise})), ink("fill", colour), sign)
}

func (s *svg) Icon(name string, r diagram.Rect, colour color.NRGBA) {
	if !assets.HasIcon(name) {
		name = "unknown"
	}
	if !s.defined[name] {
		s.defined[name] = true
		s.element(`<defs><path id="icon-%s" d="%s"/></defs>`, name, assets.IconPath(name))
	}
	s.element(`<use xlink:href="#icon-%s" transform="translate(%s) scale(%.4g)" %s/>`, name, pair(r.Min), r.Size().X/assets.IconSize, ink("fill", colour))
}

func escaped(text string) string { return html.EscapeString(printable(text)) }

func ink(attribute string, c color.NRGBA) string {
	solid := fmt.Sprintf(`%s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	switch c.A {
	case 0:
		return attribute + `="none"`
	case 0xff:
		return solid
	}
	return fmt.Sprintf(`%s %s-opacity="%s"`, solid, attribute, number(float32(c.A)/0xff))
}

func number(x float32) string {
	return strconv.FormatFloat(math.Round(float64(x)*100)/100, 'f', -1, 64)
}

func pair(p diagram.Point) string { return number(p.X) + "," + number(p.Y) }
