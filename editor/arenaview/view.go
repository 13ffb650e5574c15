// Package arenaview draws the arena: the picture itself, the editor's panel around it, and the demo's screen.
package arenaview

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/engine"
	"hebt/preview/arena"
)

// smallTile is the side, in points, below which words would hide the map. Only the chosen guard then has its action.
const smallTile = 10

// View draws a snapshot as large as it fits: one picture, and a few objects for each label.
type View struct {
	widget.BaseWidget
	// OnPick, if set, hears of a click on a guard or its label.
	OnPick func(agent int)

	snapshot *arena.Snapshot
	chosen   int
	painter  painter
	picture  *canvas.Raster
	places   []*canvas.Text
	labels   []*label
	content  *fyne.Container
	tile     float32 // its side, in points
}

// NewView returns a view that shows nothing yet.
func NewView() *View {
	v := &View{}
	v.init(v)
	return v
}

func (v *View) init(outer fyne.Widget) {
	v.picture = canvas.NewRaster(func(width, height int) image.Image {
		if v.snapshot == nil || width < 1 || height < 1 {
			return image.NewRGBA(image.Rect(0, 0, 1, 1))
		}
		return v.painter.paint(v.snapshot, v.chosen, width, height)
	})
	v.picture.ScaleMode = canvas.ImageScaleFastest
	v.content = container.New(kit.Arrangement{Place: v.place})
	v.ExtendBaseWidget(outer)
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(v, v.content) }

// Display shows a snapshot, or nothing for nil, and rings the guard of one agent, unless that is engine.None.
func (v *View) Display(s *arena.Snapshot, chosen int) {
	if s == v.snapshot && chosen == v.chosen {
		return
	}
	v.snapshot, v.chosen = s, chosen
	v.place(v.content.Size())
	v.picture.Refresh()
	canvas.Refresh(v.content)
}

func (v *View) place(size fyne.Size) {
	s := v.snapshot
	if v.content.Objects = nil; s == nil {
		return
	}
	columns, rows := float32(s.Map.Width), float32(s.Map.Height)
	v.tile = max(min(size.Width/columns, size.Height/rows), 0)
	whole := func(points float32) float32 { return float32(math.Round(float64(points))) }
	width, height := whole(columns*v.tile), whole(rows*v.tile)
	kit.Put(v.picture, whole((size.Width-width)/2), whole((size.Height-height)/2), width, height)
	points := min(max(whole(v.tile*0.6), 10), 13)
	v.content.Objects = append(v.content.Objects, v.picture)
	if v.tile >= smallTile {
		v.namePlaces(points)
	}
	v.placeLabels(size, points)
}

// namePlaces writes on the floor the names that the player's orders use.
func (v *View) namePlaces(points float32) {
	for i, place := range v.snapshot.Map.Places {
		if i == len(v.places) {
			v.places = append(v.places, canvas.NewText("", nil))
		}
		size := write(v.places[i], place.Name, look.Current().Link, points)
		at := v.pointOf(place.At).AddXY(-size.Width/2, -size.Height/2)
		v.places[i].Move(fyne.NewPos(float32(int(at.X)), float32(int(at.Y))))
		kit.ShowIf(v.places[i], v.snapshot.Player.At.Distance(place.At) > 1.5)
		v.content.Objects = append(v.content.Objects, v.places[i])
	}
}

func (v *View) placeLabels(bounds fyne.Size, points float32) {
	captions := captionsOf(v.snapshot, v.chosen, look.Current())
	for len(v.labels) < len(captions) {
		v.labels = append(v.labels, newLabel())
	}
	v.labels = v.labels[:len(captions)]
	var taken []area
	for i, says := range captions {
		taken = append(taken, v.bodyAt(says.at))
		v.content.Objects = append(v.content.Objects, v.labels[i].thread)
	}
	for i, says := range captions {
		l := v.labels[i]
		if v.tile < smallTile && says.agent != v.chosen {
			says.action = ""
		}
		l.show(says, says.agent == v.chosen && v.chosen != engine.None, points, taken[i], bounds, taken)
		taken = append(taken, l.place)
		v.content.Objects = append(v.content.Objects, l.objects()...)
	}
}

func (v *View) pointOf(at arena.Vec) fyne.Position {
	return v.picture.Position().AddXY(float32(at.X)*v.tile, float32(at.Y)*v.tile)
}

// bodyAt is the room of a person, with the gauges.
func (v *View) bodyAt(at arena.Vec) area { return around(v.pointOf(at), max(v.tile*0.9, 6)) }

// Tapped implements fyne.Tappable.
func (v *View) Tapped(event *fyne.PointEvent) {
	if v.snapshot == nil || v.OnPick == nil {
		return
	}
	for _, g := range v.snapshot.Guards {
		if v.bodyAt(g.At).holds(event.Position) {
			v.OnPick(g.Agent)
			return
		}
	}
	for _, l := range v.labels {
		if l.agent != engine.None && l.place.holds(event.Position) {
			v.OnPick(l.agent)
			return
		}
	}
}
