// Package timeline draws an agent's run as rows of bars under a ruler: its actions, hints and conditions.
// It reads frames only, and charts only the ticks near those in view.
package timeline

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/playhead"
	"hebt/engine"
	"hebt/preview"
)

// Spot is what is under the pointer.
type Spot struct {
	Agent string
	// From and To, both included, are the marked ticks if Tick is one of them, or else the bar's, or else Tick.
	Tick, From, To int64
	// Action is the name of an action's bar, and Call is that with its arguments.
	Action, Call string
	// Hint and State are set on a hint's row.
	Hint, State string
}

// View is the timeline of the agent at the playhead, over a sentence on what last happened.
type View struct {
	widget.BaseWidget
	// OnMenu hears of a right-click, at a position in the window.
	OnMenu func(spot Spot, at fyne.Position)

	head          *playhead.Playhead
	plot          *plot
	footer        *sentence
	wrapped       *longSentence // takes the footer's place when that is too short, or while paused with a note
	offer         *kit.IconButton
	onOffer       func()
	content       *fyne.Container
	chart, former *chart // the former is that of the last run, whose rows the next takes over
	agent         string
	note          string
	paced         bool // the width of a tick has been chosen for this chart
}

// New returns a timeline that follows a playhead.
func New(head *playhead.Playhead, layer *kit.Layer) *View {
	v := &View{head: head, footer: newSentence(layer), wrapped: newLongSentence(layer)}
	v.plot = newPlot(layer, v.rows, v.seek)
	v.plot.onMenu = func(spot Spot, at fyne.Position) {
		if spot.Agent = v.agent; v.OnMenu != nil && v.chart != nil {
			v.OnMenu(spot, at)
		}
	}
	v.offer = kit.NewTextButton(layer, "", "", "", func() { v.onOffer() })
	v.offer.Colour = look.ColourAccent
	v.offer.Hide()
	foot := container.New(layout.NewCustomPaddedLayout(0, 0, kit.Margin, 4), container.NewBorder(nil, nil, nil, v.offer,
		container.New(layout.NewCustomPaddedLayout(3, 4, 0, 0), v.footer, v.wrapped)))
	v.content = container.NewBorder(nil, foot, nil, nil, v.plot.clipped())
	v.ExtendBaseWidget(v)
	head.Listen(v.show)
	v.show()
	return v
}

func (v *View) seek(tick int64) {
	if source := v.head.Source(); source != nil {
		source.GoTo(tick)
	}
}

// SetNote puts words before the sentence under the chart.
func (v *View) SetNote(words string) {
	v.note = words
	v.showFooter()
}

// Offer puts a button beside the sentence. An empty title takes it away.
func (v *View) Offer(title string, run func()) {
	if v.onOffer = run; title == v.offer.Text {
		return
	}
	v.offer.Text, v.offer.Hidden = title, title == ""
	v.content.Refresh()
}

// Targets says where things are in the window: "tick:N" and "bar:LABEL@FIRSTTICK" for those in view, and "timeline:offer".
func (v *View) Targets() map[string]fyne.Position {
	targets := v.plot.targets()
	if size := v.offer.Size(); v.offer.Visible() {
		targets["timeline:offer"] = kit.Corner(v.offer).AddXY(size.Width/2, size.Height/2)
	}
	return targets
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(v, v.content) }

func (v *View) rows(from, to int64) []*row {
	if v.chart == nil {
		return nil
	}
	v.chart.cover(from, to)
	return v.chart.allRows()
}

func (v *View) show() {
	at := v.head.Position()
	if at.History == nil {
		v.chart, v.plot.marked, v.plot.gaps, v.plot.unwatched = nil, nil, nil, nil
		v.plot.show(extent{latest: noTick})
		v.showFooter()
		return
	}
	if v.chart == nil || v.chart.history != at.History || v.chart.agent != at.Agent {
		v.turnTo(at)
	}
	if f := v.head.Frame(); f != nil && f.Tick > 0 && !v.paced {
		v.plot.usual, v.paced = tickWidth(float64(f.Time)/1e6/float64(f.Tick)), true
	}
	v.plot.gaps, v.plot.unwatched = sortGaps(at, v.head.Source())
	v.plot.show(extent{at.History.Oldest(), at.History.Latest(), at.Tick, at.Length, at.Playing, at.History.Trimmed()})
	v.showFooter()
}

// tickWidth narrows the short ticks of a game, so that some seconds are in view.
func tickWidth(seconds float64) float32 {
	const short, pointsASecond = 0.06, 120
	if seconds <= 0 || seconds > short {
		return usualTick
	}
	return max(float32(seconds*pointsASecond), narrowestTick)
}

func (v *View) turnTo(at playhead.Position) {
	name := v.agent
	v.plot.usual, v.paced = usualTick, false
	for _, a := range at.History.Agents() {
		if a.ID == at.Agent {
			name = a.Name
		}
	}
	v.chart, v.plot.follow = newChart(at.History, at.Agent), true
	if v.former != nil && name == v.agent {
		v.chart.inherit(v.former)
	} else {
		v.plot.marked, v.plot.down = nil, 0
	}
	v.former, v.agent = v.chart, name
}

// remark reads an ending from the frame, since that may lie long before the ticks that are charted.
func (v *View) remark() string {
	if f := v.head.Frame(); f != nil && f.Status != engine.Running {
		return fmt.Sprintf("Tick %d: %s %s.", f.Tick, f.Name, preview.Ending(v.chart.tables, f))
	}
	return v.chart.remarkAt(v.plot.tick)
}

// overflows reports whether the sentence is too long for one line.
func (v *View) overflows() bool {
	room := v.Size().Width - kit.Margin - 4
	if v.offer.Visible() {
		room -= v.offer.MinSize().Width
	}
	return room > 0 && fyne.MeasureText(v.footer.Text.Text, v.footer.TextSize, fyne.TextStyle{}).Width > room
}

func (v *View) showFooter() {
	words, colour := []string{v.note}, look.ColourMuted
	if v.chart != nil {
		unwatched := unwatchedWords(v.plot.unwatched, v.plot.tick)
		words = append(words, unwatched, cmp.Or(gapWords(v.plot.gaps, v.plot.tick), missingWords(gapsFrom(v.plot.gaps, v.plot.oldest))), v.remark())
		if v.plot.trimmed {
			words = append(words, fmt.Sprintf("Ticks before %d are not kept.", v.plot.oldest))
		} else if from := v.plot.watchedFrom(); from > 0 && unwatched == "" {
			words = append(words, fmt.Sprintf("Watched from tick %d.", from))
		}
	}
	if f := v.head.Frame(); f != nil && f.Status == engine.Error {
		colour = look.ColourError
	} else if f != nil && f.Status != engine.Running {
		colour = look.ColourText
	}
	v.footer.SetText(strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	v.footer.SetColour(colour)
	playing := v.head.Position().Playing
	wraps := v.note != "" && !playing || v.overflows()
	if wraps != v.wrapped.Visible() || wraps && (!playing || v.wrapped.Text != v.footer.Text.Text) {
		kit.ShowIf(v.footer, !wraps)
		kit.ShowIf(v.wrapped, wraps)
		v.wrapped.Text, v.wrapped.Colour = v.footer.Text.Text, colour
		for range 2 { // Wrapped text knows its height only once it has its width.
			v.content.Refresh()
		}
	}
}
