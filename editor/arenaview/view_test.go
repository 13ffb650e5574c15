package arenaview

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"hebt/editor/look"
	"hebt/editor/paneltest"
	"hebt/engine"
	"hebt/preview/arena"
)

// huddle has guards close together, who look right at the wall between the yard and the hall.
func huddle(guards int) *arena.Snapshot {
	body := func(x, y float64) arena.Body {
		return arena.Body{At: arena.Vec{X: x, Y: y}, Facing: arena.Vec{X: 1}, Health: arena.FullHealth, Ammo: 3}
	}
	s := &arena.Snapshot{Map: arena.NewMap(), Player: arena.Player{Body: body(2.5, 6.5), Disguised: true}}
	for i := range guards {
		s.Guards = append(s.Guards, arena.Guard{Body: body(15.5, 6.5+float64(i)*0.3), Name: fmt.Sprint("g", i), Agent: 10 + i, Action: "FollowPath",
			Hints: []arena.Hint{{Name: "COVER", State: engine.Positive}, {Name: "ATTACK", State: engine.Negative}}})
	}
	return s
}

func show(t testing.TB, content fyne.CanvasObject) fyne.Canvas {
	window := test.NewTempWindow(t, content)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(920, 260))
	return window.Canvas()
}

func useTheme(t testing.TB, variant fyne.ThemeVariant) {
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme(variant))
}

func TestLabelsSayWhatGuardsDoAndKeepClearOfEachOther(t *testing.T) {
	useTheme(t, theme.VariantDark)
	v := NewView()
	c := show(t, v)
	s := huddle(6)
	s.Guards[5].Health = 0
	v.Display(s, 11)
	for _, want := range []string{"g0 FollowPath ▲ COVER", "▼ ATTACK", "g5 dead", "player disguised", "vault"} {
		if words := paneltest.Words(v); !strings.Contains(words, want) {
			t.Errorf("%q is not in %q", want, words)
		}
	}
	var picked []int
	v.OnPick = func(agent int) { picked = append(picked, agent) }
	for i, l := range v.labels {
		if slices.ContainsFunc(v.labels[:i], func(other *label) bool { return other.place.overlap(l.place, 0) > 0 }) {
			t.Errorf("the label of %s covers another", l.name.Text)
		}
		test.TapCanvas(c, l.place.at.AddXY(4, 4))
	}
	if want := []int{10, 11, 12, 13, 14, 15}; !slices.Equal(picked, want) {
		t.Errorf("clicks on the labels picked %v, want %v", picked, want)
	}
}

func TestAConeStopsAtAWallInEitherTheme(t *testing.T) {
	var p painter
	for _, variant := range []fyne.ThemeVariant{theme.VariantDark, theme.VariantLight} {
		useTheme(t, variant)
		picture := p.paint(huddle(1), engine.None, 920, 260)
		isBare := func(at image.Point) bool {
			floor, got := look.Current().Canvas, picture.RGBAAt(at.X, at.Y)
			return [3]uint8{got.R, got.G, got.B} == [3]uint8{floor.R, floor.G, floor.B}
		}
		if isBare(image.Pt(350, 130)) || !isBare(image.Pt(390, 130)) {
			t.Errorf("in variant %d the cone is missing before the wall, or shows behind it", variant)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	useTheme(b, theme.VariantDark)
	v := NewView()
	show(b, v)
	frames := []*arena.Snapshot{huddle(4), huddle(4)}
	for i := 0; b.Loop(); i++ {
		v.Display(frames[i%2], 10)
		v.picture.Generator(920, 260)
	}
}
