package diagram

import (
	"bytes"
	"fmt"
	"image"
	"image/color"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"hebt/assets"
)

// RenderIcon draws an icon of package assets in a square of that many pixels.
func RenderIcon(name string, colour color.NRGBA, pixels int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	icon, err := oksvg.ReadIconStream(bytes.NewReader(assets.Icon(name, fmt.Sprintf("#%02x%02x%02x", colour.R, colour.G, colour.B))))
	if err != nil {
		return img
	}
	icon.SetTarget(0, 0, float64(pixels), float64(pixels))
	icon.Draw(rasterx.NewDasher(pixels, pixels, rasterx.NewScannerGV(pixels, pixels, img, img.Rect)), 1)
	return img
}
