package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"gopkg.in/yaml.v3"

	"hebt/internal/generated"
	"hebt/model"
)

// These benchmarks use the whole window, at 1920×1080, under the test driver. That paints nothing, so they
// measure the editor's own work.

// onGenerated opens a generated project, with a leaf from the middle of its first tree selected.
func onGenerated(b *testing.B, trees, size int) (u *user, leaf model.ID) {
	u = newUser(b).start(generated.Project(b, trees, size))
	u.window.Resize(fyne.NewSize(1920, 1080))
	leaf = model.ID(fmt.Sprint(size * 5 / 8 / 4 * 4))
	u.ws.Reveal("t0.tree.yaml", leaf)
	u.pick("Actual size")
	return u, leaf
}

// atEachSize reports a step's time, also as a multiple of that on the smallest tree. Steps come in pairs
// that undo each other.
func atEachSize(b *testing.B, prepare func(u *user, leaf fyne.Position) (step func(sign float32))) {
	var smallest float64
	for _, c := range []struct{ trees, size int }{{1, 100}, {1, 1000}, {1, 10000}, {500, 100}} {
		b.Run(fmt.Sprintf("%dx%d", c.trees, c.size), func(b *testing.B) {
			u, leaf := onGenerated(b, c.trees, c.size)
			step, sign := prepare(u, u.canvas.Targets()["node:"+string(leaf)]), float32(1)
			for b.Loop() {
				step(sign)
				sign = -sign
			}
			each := b.Elapsed().Seconds() * 1000 / float64(b.N)
			if smallest == 0 {
				smallest = each
			}
			b.ReportMetric(each, "ms/op")
			b.ReportMetric(each/smallest, "x-smallest")
			b.ReportMetric(float64(len(test.WidgetRenderer(u.canvas).Objects())), "canvas-objects")
		})
	}
}

func (u *user) pointAt(absolute fyne.Position) fyne.PointEvent {
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(u.canvas)
	return fyne.PointEvent{AbsolutePosition: absolute, Position: absolute.Subtract(corner)}
}

func dragging(button desktop.MouseButton) func(*user, fyne.Position) func(float32) {
	return func(u *user, from fyne.Position) func(float32) {
		u.canvas.MouseDown(&desktop.MouseEvent{PointEvent: u.pointAt(from), Button: button})
		to := map[float32]fyne.PointEvent{1: u.pointAt(from.AddXY(-60, 20)), -1: u.pointAt(from.AddXY(-40, -20))}
		return func(sign float32) { u.canvas.Dragged(&fyne.DragEvent{PointEvent: to[sign]}) }
	}
}

func zooming(u *user, at fyne.Position) func(float32) {
	pointer := u.pointAt(at)
	return func(sign float32) {
		u.canvas.Scrolled(&fyne.ScrollEvent{PointEvent: pointer, Scrolled: fyne.NewDelta(0, -25*sign)})
	}
}

// editing adds a node and undoes that, each with its checks and the refresh of every panel.
func editing(u *user, _ fyne.Position) func(float32) {
	offer := model.Offer{Type: u.ws.Project().Catalog().Node("Reload")}
	return func(sign float32) {
		if sign > 0 {
			u.canvas.Add(offer)
		} else {
			u.ws.Undo()
		}
	}
}

func BenchmarkPanFrame(b *testing.B)   { atEachSize(b, dragging(desktop.MouseButtonTertiary)) }
func BenchmarkDragFrame(b *testing.B)  { atEachSize(b, dragging(desktop.MouseButtonPrimary)) }
func BenchmarkZoomFrame(b *testing.B)  { atEachSize(b, zooming) }
func BenchmarkEditOrUndo(b *testing.B) { atEachSize(b, editing) }

func BenchmarkPanFrameWithAllInView(b *testing.B) {
	atEachSize(b, func(u *user, at fyne.Position) func(float32) {
		u.pick("Fit in view")
		return dragging(desktop.MouseButtonTertiary)(u, at)
	})
}

// BenchmarkOpen goes from another project to a checked, laid-out tree, beside a bare parse of its files.
func BenchmarkOpen(b *testing.B) {
	var tenth float64
	for _, c := range []struct{ trees, size int }{{1, 1000}, {1, 10000}, {1, 100000}, {500, 100}} {
		b.Run(fmt.Sprintf("%dx%d", c.trees, c.size), func(b *testing.B) {
			dir := generated.Project(b, c.trees, c.size)
			var opening, parsing time.Duration
			for b.Loop() {
				u := newUser(b).start("") // a new editor, which has measured none of these words
				opening += timed(func() {
					u.files.Open(filepath.Join(dir, "t0.tree.yaml"))
					u.settle()
				})
				parsing += timed(func() { parseAll(b, dir) })
			}
			each := opening.Seconds() * 1000 / float64(b.N)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(each, "ms/op")
			b.ReportMetric(float64(opening)/float64(parsing), "x-parse")
			if c.trees == 1 && tenth > 0 {
				b.ReportMetric(each/tenth, "x-a-tenth")
			}
			tenth = each
		})
	}
}

func timed(work func()) time.Duration {
	runtime.GC()
	start := time.Now()
	work()
	return time.Since(start)
}

func parseAll(b *testing.B, dir string) {
	files, _ := filepath.Glob(filepath.Join(dir, "*.yaml"))
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil || yaml.Unmarshal(data, new(yaml.Node)) != nil {
			b.Fatalf("%s cannot be parsed", file)
		}
	}
}

// BenchmarkMemory gives the live heap after 10,000 edits and zooms as a multiple of that after the first 1,000.
// Every second edit is an undo, so the history stays short.
func BenchmarkMemory(b *testing.B) {
	u, leaf := onGenerated(b, 1, 1000)
	at := u.canvas.Targets()["node:"+string(leaf)]
	edit, zoom := editing(u, at), zooming(u, at)
	heapAfter := func(steps int) float64 {
		for i := range steps {
			edit(float32(1 - i%2*2))
			zoom(float32(1 - i/20%2*2))
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		early, late := heapAfter(1000), heapAfter(9000)
		b.ReportMetric(late, "MB")
		b.ReportMetric(late/early, "x-early")
	}
}
