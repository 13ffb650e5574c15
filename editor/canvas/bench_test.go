package canvas

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/model"
)

// atEachSize runs a step with the last leaf of a tree selected in the middle of the view.
func atEachSize(b *testing.B, prepare func(d *desk, leaf fyne.Position) (step func(sign float32))) {
	for _, size := range []int{100, 1000, 10000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			d, id := newDesk(b, generated(size, 4)), fmt.Sprint(size-1)
			d.ws.Reveal(file, model.ID(id))
			d.board.Pan(point(fyne.NewPos(700, 350).Subtract(d.target("node:" + id))))
			step, sign := prepare(d, d.target("node:"+id)), float32(1)
			b.ReportAllocs()
			for b.Loop() {
				step(sign)
				sign = -sign
			}
			b.ReportMetric(float64(len(d.objects)), "objects")
		})
	}
}

func panning(d *desk, at fyne.Position) func(float32) {
	d.press(at, desktop.MouseButtonTertiary, 0)
	return func(sign float32) { d.moveTo(at.AddXY(9*sign, 9*sign)) }
}

func BenchmarkPanFrame(b *testing.B) { atEachSize(b, panning) }

func BenchmarkPanFrameWithAllInView(b *testing.B) {
	atEachSize(b, func(d *desk, at fyne.Position) func(float32) {
		d.Commands().ByID("view.fit").Try()
		return panning(d, at)
	})
}

func BenchmarkZoomFrame(b *testing.B) {
	atEachSize(b, func(d *desk, at fyne.Position) func(float32) {
		return func(sign float32) { d.wheel(at, -sign) }
	})
}

func BenchmarkDragFrame(b *testing.B) {
	atEachSize(b, func(d *desk, at fyne.Position) func(float32) {
		d.hold(at, at.AddXY(60, 0))
		return func(sign float32) { d.moveTo(at.AddXY(60, 40*sign)) }
	})
}

// BenchmarkEdit takes turns to add a node and to undo that, each with its checks and its frame.
func BenchmarkEdit(b *testing.B) {
	atEachSize(b, func(d *desk, _ fyne.Position) func(float32) {
		return func(sign float32) {
			if sign > 0 {
				d.Add(d.offer("Walk"))
			} else {
				d.ws.Undo()
			}
		}
	})
}
