package arenaview

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/preview/arena"
)

// Run is the preview, as the panel steers it.
type Run interface {
	Film() *arena.Film
	IsOver() bool
	Give(model.Changes)
	PlayTo(tick int64)
}

// Host is what the panel asks of the window.
type Host struct {
	// Showing says whether the panel is on show. Refresh it when it comes to be.
	Showing func() bool
	// Later calls back on the UI thread, after what is under way.
	Later     func(func())
	Play      func(file string)
	ShowAgent func(agent int)
	// Resize moves the arena between the bottom panel and the centre.
	Resize func()
}

// Panel shows the arena at the playhead, and lets the keyboard drive its player.
type Panel struct {
	widget.BaseWidget
	ws   *workspace.Workspace
	head *playhead.Playhead
	run  Run
	host Host

	pad      *pad
	driver   driver
	scrubber *scrubber
	help     *kit.Text
	resize   *kit.IconButton
	legend   *fyne.Container
	large    bool

	about   *kit.Paragraph
	offers  *kit.Rows
	offered []*model.Scenario
	content *fyne.Container
}

// NewPanel returns the panel of the bottom tab or, if large, the one for the centre.
func NewPanel(ws *workspace.Workspace, layer *kit.Layer, head *playhead.Playhead, run Run, host Host, large bool) *Panel {
	p := &Panel{ws: ws, head: head, run: run, host: host, large: large, driver: driver{head: head, give: run.Give, later: host.Later},
		scrubber: newScrubber(run.PlayTo), help: kit.NewText("", kit.Small()), legend: newLegend(),
		about: kit.NewParagraph("", kit.Muted()), offers: kit.NewRows(layer)}
	p.pad = newPad(func(keys arena.Input) {
		if run.Film() != nil {
			p.driver.press(keys)
		}
	})
	p.pad.OnPick, p.pad.onFocus = host.ShowAgent, p.update
	p.pad.onKey = func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyEscape {
			ws.WantCanvas()
		} else if !kit.PassFunctionKey(p.pad, event) && (event.Name == fyne.KeyPeriod || event.Name == fyne.KeyComma) {
			kit.PassOn(p.pad, event) // Other keys would edit a tree that may be out of sight.
		}
	}
	p.resize = kit.NewTextButton(layer, "fit", "Open large", "Show the arena in the centre, above the tree", host.Resize)
	if large {
		p.resize = kit.NewTextButton(layer, "close", "Close", "Give the centre back to the tree", host.Resize)
	}
	p.content = container.New(kit.Arrangement{Place: p.place}, p.pad, p.scrubber, p.help, p.legend, p.resize, p.about, p.offers)
	p.ExtendBaseWidget(p)
	head.Listen(func() {
		if run.Film() == nil {
			p.driver.forget()
		}
		p.driver.catchUp()
		p.update()
	})
	ws.Listen(workspace.ProjectChanged, func(workspace.Event) { p.update() })
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(p, p.content) }

// Refresh catches up with the run.
func (p *Panel) Refresh() {
	p.update()
	p.BaseWidget.Refresh()
}

// Focus gives the keyboard to the player, if there is one.
func (p *Panel) Focus(c fyne.Canvas) {
	if p.pad.Visible() {
		c.Focus(p.pad)
	}
}

// The height of the lines above and below the picture, and the space around them.
const line, gap = 26, 4

// LargeHeight returns the height at which the large panel's picture fills a width.
func LargeHeight(width float32) float32 {
	level := arena.NewMap()
	return (width-2*kit.Margin)*float32(level.Height)/float32(level.Width) + 2*line + gap
}

func (p *Panel) place(size fyne.Size) {
	width, bar, legend := max(size.Width-2*kit.Margin, 0), size.Height-line, float32(0)
	button := p.resize.MinSize().Width
	kit.Put(p.resize, size.Width-button-gap, bar, button, line)
	if kit.ShowIf(p.legend, p.large && p.pad.Visible() && width > p.legend.MinSize().Width); p.legend.Visible() {
		legend = line
	}
	kit.Put(p.legend, (size.Width-p.legend.MinSize().Width)/2, gap, p.legend.MinSize().Width, line-gap)
	kit.Put(p.pad, kit.Margin, legend+gap, width, max(bar-legend-gap, 0))
	words := min(360, width*0.62)
	kit.Put(p.help, kit.Margin, bar, words, line)
	kit.Put(p.scrubber, words+2*kit.Margin, bar, max(width-words-button-2*kit.Margin, 0), line)
	top := 8 + kit.PutParagraph(p.about, kit.Margin, 8, width) + gap
	kit.Put(p.offers, gap, top, max(size.Width-2*gap, 0), max(bar-top, 0))
}

func (p *Panel) update() {
	if !p.host.Showing() {
		return
	}
	at, film := p.head.Position(), p.run.Film()
	snapshot := film.At(at.Tick)
	if snapshot == nil && film != nil && p.pad.snapshot != nil {
		if _, end := film.Span(); at.Tick >= end {
			return // The run is being played again after an edit, and the last picture stands meanwhile.
		}
	}
	turned := p.pad.Visible() != (snapshot != nil)
	for _, o := range []fyne.CanvasObject{p.pad, p.help} {
		kit.ShowIf(o, snapshot != nil)
	}
	kit.ShowIf(p.scrubber, film != nil)
	kit.ShowIf(p.resize, film != nil || p.large)
	kit.ShowIf(p.about, snapshot == nil)
	kit.ShowIf(p.offers, film == nil)
	p.pad.Display(snapshot, at.Agent)
	_, end := film.Span()
	p.scrubber.show(at.Tick, max(at.Length, end))
	switch {
	case snapshot == nil:
		p.explain(film)
	case p.run.IsOver():
		say(p.help, "The scenario is over. F5 replays it; raise its Ticks to drive on.", look.ColourWarning)
	case p.pad.focused && !at.Playing:
		say(p.help, "Paused: F5 plays  ·  Arrows or WASD move  ·  Space shoots", look.ColourAccent)
	case p.pad.focused:
		say(p.help, "Arrows or WASD move  ·  Space shoots  ·  E reloads  ·  Esc lets go", look.ColourAccent)
	default:
		say(p.help, "Click a guard to show it, or the floor to drive the player", look.ColourMuted)
	}
	if turned || snapshot == nil {
		p.place(p.content.Size())
	}
}

// explain says why there is no picture, and offers the scenarios that have one.
func (p *Panel) explain(film *arena.Film) {
	scenarios := slices.DeleteFunc(slices.Clone(p.ws.Project().Scenarios()), func(s *model.Scenario) bool { return s.World != model.ArenaWorld })
	words := "The arena is a small stealth game in which guards really run your trees."
	if p.head.Source() != nil {
		words = "This run is not played in the arena, a small stealth game in which guards really run your trees."
	}
	switch first, _ := film.Span(); {
	case film != nil && p.head.Position().Tick < first:
		words = "The arena no longer has a picture of this tick. Go to a later one, or restart the run."
	case film != nil:
		words = "Playing up to this tick…"
	case len(scenarios) == 0:
		words += " To play there, open a scenario and set its World to arena. It knows the actions and conditions of the guard example."
	default:
		words += " Choose a scenario to play there:"
	}
	if words != p.about.Text {
		p.about.SetText(words)
	}
	if slices.Equal(scenarios, p.offered) {
		return
	}
	p.offered = scenarios
	rows := make([]kit.Row, len(scenarios))
	for i, s := range scenarios {
		rows[i] = kit.Row{Key: "arena:play:" + s.Path, Icon: "play", IconColour: look.ColourAccent, Text: cmp.Or(s.Title, s.Path), Detail: s.Path,
			OnTapped: func() { p.host.Play(s.Path) }}
	}
	p.offers.SetRows(rows)
}

// Targets says where to click: "arena:floor", "arena:resize", "arena:scrubber", each "arena:guard:NAME", and
// with no run each "arena:play:FILE".
func (p *Panel) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	if p.offers.Visible() {
		targets = p.offers.Targets()
	}
	for name, o := range map[string]fyne.CanvasObject{"arena:resize": p.resize, "arena:scrubber": p.scrubber} {
		if at, ok := kit.CentreWithin(o, p); ok && o.Visible() {
			targets[name] = at
		}
	}
	if s := p.pad.snapshot; s != nil {
		corner := kit.Corner(p.pad)
		targets["arena:floor"] = corner.Add(p.pad.pointOf(s.Map.Places[0].At))
		for _, g := range s.Guards {
			targets["arena:guard:"+g.Name] = corner.Add(p.pad.pointOf(g.At))
		}
	}
	return targets
}
