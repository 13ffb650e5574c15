package manual

import (
	"bytes"
	"encoding/binary"

	"fyne.io/fyne/v2"
	"golang.org/x/image/font/gofont/gomono"
)

// codeFont is Go Mono with more room beneath the line. Fyne rounds a baseline down the page, and so cuts the last
// row of pixels off a font that has none to spare: in its own fixed-width font, that is the whole underscore.
func codeFont() fyne.Resource {
	const (
		offsetInDirectory = 8
		descenderInTable  = 6
		deeper            = 220 // of 2048 to the em
	)
	font := bytes.Clone(gomono.TTF)
	table := binary.BigEndian.Uint32(font[bytes.Index(font, []byte("hhea"))+offsetInDirectory:])
	descender := font[table+descenderInTable:]
	binary.BigEndian.PutUint16(descender, binary.BigEndian.Uint16(descender)-deeper)
	return fyne.NewStaticResource("code.ttf", font)
}
