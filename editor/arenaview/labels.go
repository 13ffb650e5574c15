package arenaview

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/engine"
	"hebt/preview/arena"
)

// mostLabels bounds the cost of a crowd. The chosen guard is always among those labelled.
const mostLabels = 24

// caption is what a label says, and of whom.
type caption struct {
	agent               int // engine.None for the player
	at                  arena.Vec
	name, action, hints string
	colour              color.NRGBA
}

func captionsOf(s *arena.Snapshot, chosen int, c look.Colours) []caption {
	player := caption{agent: engine.None, at: s.Player.At, name: "player", colour: c.Accent}
	switch {
	case !s.Player.Alive():
		player.action = "dead"
	case s.Player.Reloading:
		player.action = "reloading"
	case s.Player.Disguised:
		player.action = "disguised"
	}
	var all []caption
	for i, g := range s.Guards {
		if i >= mostLabels && g.Agent != chosen {
			continue
		}
		guard := caption{agent: g.Agent, at: g.At, name: g.Name, action: g.Action, hints: hintWords(g.Hints), colour: mood(c, g)}
		if !g.Alive() {
			guard.action, guard.hints = "dead", ""
		} else if g.Hiding {
			guard.action = strings.TrimPrefix(guard.action+", hiding", ", ")
		}
		all = append(all, guard)
	}
	return append(all, player)
}

func hintWords(hints []arena.Hint) string {
	words := make([]string, len(hints))
	for i, h := range hints {
		if words[i] = "▼ " + h.Name; h.State == engine.Positive {
			words[i] = "▲ " + h.Name
		}
	}
	return strings.Join(words, "  ")
}

// label is a caption on a plate, tied to its body by a thread.
type label struct {
	thread              *canvas.Line
	plate               *canvas.Rectangle
	name, action, hints *canvas.Text
	agent, slot         int
	place               area
}

func newLabel() *label {
	l := &label{thread: canvas.NewLine(color.Transparent), plate: canvas.NewRectangle(color.Transparent),
		name: canvas.NewText("", color.Transparent), action: canvas.NewText("", color.Transparent), hints: canvas.NewText("", color.Transparent)}
	l.plate.CornerRadius, l.plate.StrokeWidth = 4, 1
	l.name.TextStyle.Bold, l.hints.TextStyle.Bold = true, true
	return l
}

func (l *label) objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{l.plate, l.name, l.action, l.hints}
}

// write draws a text again only if it has changed, and returns its size.
func write(t *canvas.Text, words string, colour color.NRGBA, points float32) fyne.Size {
	if t.Text != words || t.Color != color.Color(colour) || t.TextSize != points {
		t.Text, t.Color, t.TextSize = words, colour, points
		t.Resize(t.MinSize())
		t.Refresh()
	}
	if words == "" {
		return fyne.Size{}
	}
	return t.Size()
}

// show puts the label by a body, clear of what is taken.
func (l *label) show(says caption, chosen bool, points float32, body area, bounds fyne.Size, taken []area) {
	const side, gap = 5, 5
	c := look.Current()
	name, action, hints := write(l.name, says.name, says.colour, points), write(l.action, says.action, c.Text, points), write(l.hints, says.hints, c.Hint, points)
	first := name.Width
	if action.Width > 0 {
		first += gap + action.Width
	}
	size := fyne.NewSize(max(first, hints.Width)+2*side, name.Height+hints.Height+2)
	l.agent = says.agent
	l.place, l.slot = placeLabel(body, size, bounds, taken, l.slot)
	at := l.place.at
	kit.Put(l.plate, at.X, at.Y, size.Width, size.Height)
	l.name.Move(at.AddXY(side, 1))
	l.action.Move(at.AddXY(side+name.Width+gap, 1))
	l.hints.Move(at.AddXY(side, 1+name.Height))

	fill, border := look.WithAlpha(c.Node, 225), c.NodeBorder
	if chosen {
		border = c.Text
	}
	if l.plate.FillColor != color.Color(fill) || l.plate.StrokeColor != color.Color(border) {
		l.plate.FillColor, l.plate.StrokeColor, l.thread.StrokeColor = fill, border, c.Link
		l.plate.Refresh()
	}
	l.thread.Position1 = l.place.nearest(body.at.AddXY(body.size.Width/2, body.size.Height/2))
	l.thread.Position2 = body.nearest(l.thread.Position1)
}
