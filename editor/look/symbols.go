package look

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"
)

// Fyne's font has no triangles, arrows or minus sign, and a system may have no font that does.
// This file writes a TrueType font of just those.

// The measures of Fyne's font, which ours must share for lines to keep their height.
const (
	unitsPerEm = 1000
	ascent     = 1069
	descent    = -293
)

type symbol struct {
	char    rune
	advance int
	outline []int // x, y, x, y, …, clockwise with y upwards
}

// symbols is sorted by character. A space after a symbol is looked up in the symbol's font.
func symbols() []symbol {
	return []symbol{
		{' ', 260, nil},
		{'←', 860, []int{60, 330, 340, 600, 395, 545, 215, 372, 800, 372, 800, 288, 215, 288, 395, 115, 340, 60}},
		{'→', 860, []int{800, 330, 520, 60, 465, 115, 645, 288, 60, 288, 60, 372, 645, 372, 465, 545, 520, 600}},
		{'−', 572, []int{50, 316, 50, 390, 522, 390, 522, 316}},
		{'∕', 372, []int{10, 0, 276, 714, 362, 714, 96, 0}},
		{'▲', 780, []int{40, 30, 390, 680, 740, 30}},
		{'▸', 520, []int{90, 110, 90, 570, 460, 340}},
		{'▼', 780, []int{40, 680, 740, 680, 390, 30}},
		{'▾', 600, []int{70, 510, 530, 510, 300, 140}},
		{'○', 780, slices.Concat(circle(310, -1), circle(230, 1))},
		{'●', 780, circle(310, -1)},
		{'✓', 760, []int{50, 330, 120, 400, 285, 205, 635, 690, 715, 630, 295, 40}},
	}
}

// circle goes once round the middle of a symbol: clockwise for -1, and for 1 the other way, as a hole.
func circle(radius, direction float64) (outline []int) {
	const steps = 32
	for step := range steps + 1 {
		sin, cos := math.Sincos(direction * 2 * math.Pi * float64(step) / steps)
		outline = append(outline, 390+int(math.Round(radius*cos)), 350+int(math.Round(radius*sin)))
	}
	return outline
}

func symbolFont() []byte {
	all := symbols()
	count := len(all) + 1 // Glyph 0 is the missing glyph.
	var glyf []byte
	loca := words(0, 0)
	hmtx := words(600, 0)
	cmap := words(0, 1, 3, 10, 0, 12, 12, 0, 0, 16+12*len(all), 0, 0, 0, len(all))
	for i, s := range all {
		data, left := glyph(s.outline)
		glyf = append(glyf, data...)
		loca = append(loca, words(len(glyf)/2)...)
		hmtx = append(hmtx, words(s.advance, left)...)
		cmap = append(cmap, words(0, int(s.char), 0, int(s.char), 0, i+1)...)
	}
	return fontFile(map[string][]byte{
		"cmap": cmap, "glyf": glyf, "hmtx": hmtx, "loca": loca,
		"head": words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, unitsPerEm, 0, 0, 0, 0, 0, 0, 0, 0,
			0, descent, unitsPerEm, ascent, 0, 8, 2, 0, 0),
		"hhea": words(1, 0, ascent, descent, 0, unitsPerEm, 0, 0, unitsPerEm, 1, 0, 0, 0, 0, 0, 0, 0, count),
		"maxp": words(0, 0x5000, count),
	})
}

// glyph encodes one polygon, and returns its left edge too.
func glyph(outline []int) (data []byte, left int) {
	if len(outline) == 0 {
		return nil, 0
	}
	var xs, ys []int
	for point := range slices.Chunk(outline, 2) {
		xs, ys = append(xs, point[0]), append(ys, point[1])
	}
	const onCurve = 1
	data = words(1, slices.Min(xs), slices.Min(ys), slices.Max(xs), slices.Max(ys), len(xs)-1, 0)
	data = append(data, slices.Repeat([]byte{onCurve}, len(xs))...)
	for _, axis := range [][]int{xs, ys} {
		previous := 0
		for _, value := range axis {
			data = append(data, words(value-previous)...)
			previous = value
		}
	}
	return padded(data), slices.Min(xs)
}

func fontFile(tables map[string][]byte) []byte {
	directory := words(1, 0, len(tables), 0, 0, 0)
	start := len(directory) + 16*len(tables)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		directory = append(directory, tag...)
		directory = append(directory, words(0, 0, 0, start+len(body), 0, len(tables[tag]))...)
		body = append(body, padded(tables[tag])...)
	}
	return append(directory, body...)
}

// words encodes 16-bit numbers. A 32-bit field is written as two.
func words(values ...int) []byte {
	var data []byte
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

func padded(data []byte) []byte {
	return append(data, make([]byte, -len(data)&3)...)
}
