package picture

import (
	"bytes"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/width"
)

const (
	// em is the size at which all text is shaped. Shapes are then scaled, so that widths do not depend on rounding.
	em = 1000
	// baseline is how far below the middle of a line its letters stand, as a share of its size.
	baseline = 0.38
)

// Fonts sets the text of pictures: in the Go fonts, which every build carries, and in the system's for any
// letter that those lack. It is for one goroutine at a time.
type Fonts struct {
	regular, bold *font.Face
	system        *fontscan.FontMap // nil until a letter is missing
	segmenter     shaping.Segmenter
	shaper        shaping.HarfbuzzShaper
	lines         map[styled]*line
}

type styled struct {
	text string
	bold bool
}

// line is a shaped text, with distances in ems.
type line struct {
	glyphs []glyph
	width  float32
}

type glyph struct {
	face *font.Face
	id   font.GID
	x, y float32
}

// NewFonts returns fonts that any number of pictures can share.
func NewFonts() (*Fonts, error) {
	regular, err := font.ParseTTF(bytes.NewReader(goregular.TTF))
	if err != nil {
		return nil, err
	}
	bold, err := font.ParseTTF(bytes.NewReader(gobold.TTF))
	return &Fonts{regular: regular, bold: bold, lines: map[styled]*line{}}, err
}

func (f *Fonts) measure(text string, size float32, bold bool) float32 {
	return f.shape(text, bold).width * size
}

func (f *Fonts) shape(text string, bold bool) *line {
	if known := f.lines[styled{text, bold}]; known != nil {
		return known
	}
	letters, l := []rune(printable(text)), &line{}
	f.lines[styled{text, bold}] = l
	if len(letters) == 0 {
		return l
	}
	whole := shaping.Input{Text: letters, RunEnd: len(letters), Direction: di.DirectionLTR, Size: fixed.I(em)}
	ems := func(distance fixed.Int26_6) float32 { return float32(distance) / float32(whole.Size) }
	for _, run := range visualOrder(f.segmenter.Split(whole, weight{f, bold})) {
		for _, g := range f.shaper.Shape(run).Glyphs {
			l.glyphs = append(l.glyphs, glyph{run.Face, g.GlyphID, l.width + ems(g.XOffset), -ems(g.YOffset)})
			if g.GlyphID == 0 && isWide(letters[g.ClusterIndex]) {
				l.width++ // Whoever looks at an SVG may have the font that this system lacks.
			} else {
				l.width += ems(g.XAdvance)
			}
		}
	}
	return l
}

// visualOrder turns round each stretch of runs that read from right to left.
func visualOrder(runs []shaping.Input) []shaping.Input {
	start := 0
	for end := 0; end <= len(runs); end++ {
		if end == len(runs) || runs[end].Direction != di.DirectionRTL {
			slices.Reverse(runs[start:end])
			start = end + 1
		}
	}
	return runs
}

func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

// printable puts a question mark for each character that has no look, which takes in all that XML cannot hold.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return '?'
		}
		return r
	}, text)
}

// weight chooses among the regular fonts, or the bold.
type weight struct {
	*Fonts
	isBold bool
}

// ResolveFace implements shaping.Fontmap.
func (w weight) ResolveFace(r rune) *font.Face {
	own, aspect := w.regular, font.Aspect{Weight: font.WeightNormal}
	if w.isBold {
		own, aspect.Weight = w.bold, font.WeightBold
	}
	if _, has := own.NominalGlyph(r); has {
		return own
	}
	if w.system == nil {
		w.system = systemFonts()
	}
	w.system.SetQuery(fontscan.Query{Families: []string{"Noto Sans CJK JP", fontscan.SansSerif}, Aspect: aspect})
	if face := w.system.ResolveFace(r); face != nil {
		if _, has := face.NominalGlyph(r); has {
			return face
		}
	}
	return own
}

func systemFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	// The scan fails unless it can keep its index, and a build server may have no home folder.
	cache, err := os.UserCacheDir()
	if err != nil || os.MkdirAll(cache, 0o700) != nil {
		cache = os.TempDir()
	}
	_ = fonts.UseSystemFonts(cache) // Without them a missing letter is drawn as a box.
	return fonts
}
