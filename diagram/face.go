package diagram

import (
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// Measure returns the width of a line of text at a size in points.
type Measure func(text string, size float32, bold bool) float32

// The measures of a node and of what is written on it.
const (
	nodeHeight  = 38
	textInset   = 39 // leaves room for the icon
	textPadding = 13
	widestText  = 250
	titleSize   = 13
	detailSize  = 11
	tagHeight   = 20
	tagSize     = 11
	widestTag   = 150
	orderReach  = 8 // of the disc that holds a child's order
)

// Face is what a node shows.
type Face struct {
	model.Caption
	Type *nodelib.Descriptor // nil if it is unknown
	// Cut says that the caption was too long to show whole.
	Cut bool
	// Folded counts the nodes that are hidden beneath it.
	Folded int

	size Point
}

func (l *Layouter) face(n *model.Node) Face {
	whole := model.CaptionOf(l.catalog, n, l.inCondition)
	f := Face{Type: l.catalog.Lookup(n.Type, l.inCondition)}
	if n.Collapsed {
		f.Folded = countBeneath(n)
	}
	if f.Folded > 0 {
		whole.Detail = joinWords(foldedWords(f.Folded), whole.Detail)
	}
	if n.Disabled {
		whole.Detail = joinWords("disabled", whole.Detail)
	}
	title, detail := l.line(whole.Title, titleSize, false, widestText), l.line(whole.Detail, detailSize, false, widestText)
	f.Caption = model.Caption{Title: title.text, Detail: detail.text}
	f.Cut = f.Caption != whole
	f.size = Point{even(textInset + max(title.width, detail.width, 20) + textPadding), nodeHeight}
	return f
}

// even rounds a size up, so that its middle falls on a whole point too.
func even(x float32) float32 { return 2 * float32(math.Ceil(float64(x)/2)) }

func countBeneath(n *model.Node) int {
	count := len(n.Children)
	for _, child := range n.Children {
		count += countBeneath(child)
	}
	return count
}

func foldedWords(count int) string {
	if count == 1 {
		return "1 node folded"
	}
	return fmt.Sprintf("%d nodes folded", count)
}

func joinWords(first, second string) string {
	if second == "" {
		return first
	}
	return first + " · " + second
}

// tag returns the name on a branch's tag and the tag's size, which has room for the sign of a hint.
func (l *Layouter) tag(n *model.Node, siblings int) (string, Point) {
	number := digitsWidth(siblings)
	if n.Branch == "" {
		return "", Point{even(number + 13), tagHeight}
	}
	name := l.line(n.Branch, tagSize, true, widestTag)
	return name.text, Point{even(number + name.width + 36), tagHeight}
}

func digitsWidth(n int) float32 { return 7 * float32(len(strconv.Itoa(n))) }

type lineKey struct {
	text string
	size float32
	bold bool
}

type line struct {
	text  string
	width float32
}

func (l *Layouter) line(text string, size float32, bold bool, widest float32) line {
	if text == "" {
		return line{}
	}
	key := lineKey{text, size, bold}
	known, ok := l.lines[key]
	if !ok {
		known.text = l.measure.Shorten(text, size, bold, widest)
		known.width = l.measure(known.text, size, bold)
		l.lines[key] = known
	}
	return known
}

// Shorten returns text on one line, ending in an ellipsis if it would be wider than that.
func (m Measure) Shorten(text string, size float32, bold bool, widest float32) string {
	const mostLetters = 200
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) <= mostLetters && m(string(letters), size, bold) <= widest {
		return string(letters)
	}
	fitting := sort.Search(min(len(letters), mostLetters), func(n int) bool {
		return m(string(letters[:n+1])+"…", size, bold) > widest
	})
	return strings.TrimRight(string(letters[:fitting]), " ") + "…"
}
