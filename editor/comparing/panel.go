// Package comparing is the Compare tab: the open run played again in two set-ups, on one ruler.
package comparing

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/arenaview"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/playhead"
	"hebt/editor/task"
	"hebt/editor/timeline"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/preview/compare"
)

// Panel compares the run at the playhead. It follows edits and switches, and works only while it is on show.
type Panel struct {
	widget.BaseWidget
	ws      *workspace.Workspace
	head    *playhead.Playhead
	tasks   *task.Runner
	showing func() bool
	goTo    func(tick int64)

	chosen           choice // by the designer, for as long as it fits the run
	asked            question
	answer           *answer
	latest           *task.Latest
	resting, stopped bool

	pair           *timeline.Pair
	arenas         *arenaview.Pair
	showAs         *kit.Segmented
	shares         *shareTable
	verdict        *kit.Paragraph
	otherwise      *kit.Text
	picker, action *kit.IconButton
	content        *fyne.Container
}

// The ways to show a pair that was played in the arena.
const (
	asArenas = iota
	asChart
)

// New returns the panel. Showing says whether its tab is on show; refresh the panel when it comes to be.
// GoTo moves the playhead, even to a tick of the scenario that has not run yet.
func New(ws *workspace.Workspace, layer *kit.Layer, head *playhead.Playhead, tasks *task.Runner, showing func() bool, goTo func(tick int64)) *Panel {
	p := &Panel{ws: ws, head: head, tasks: tasks, latest: task.NewLatest(tasks.Post), showing: showing, goTo: goTo,
		pair: timeline.NewPair(head, layer, goTo), shares: newShareTable(),
		verdict: kit.NewParagraph(""), otherwise: kit.NewText(""), action: kit.NewTextButton(layer, "", "", "", nil)}
	p.picker = kit.NewTextButton(layer, "", "", "Choose what to compare the run with", p.showChoices)
	p.picker.Colour, p.action.Colour = look.ColourAccent, look.ColourAccent
	p.arenas, p.showAs = arenaview.NewPair(head, goTo), kit.NewSegmented([]string{asArenas: "Arenas", asChart: "Chart"}, func(int) { p.update() })
	p.content = container.New(kit.Arrangement{Place: p.place},
		p.pair.Content(), p.arenas.Content, p.showAs, p.shares.content, p.verdict, p.otherwise, p.picker, p.action)
	p.ExtendBaseWidget(p)
	head.Listen(p.update)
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

func (p *Panel) place(size fyne.Size) {
	const side, line, gap = 210, 26, 4
	left := max(size.Width-side, 0)
	top := gap + kit.PutParagraph(p.verdict, kit.Margin, gap, max(left-2*kit.Margin, 0))
	kit.Put(p.pair.Content(), 0, top, left, max(size.Height-top-line, 0))
	kit.Put(p.arenas.Content, 0, max(top, line+gap), size.Width, max(size.Height-max(top, line+gap)-line, 0))
	foot := float32(0)
	if p.showAs.Visible() {
		foot = line
	}
	kit.Put(p.showAs, left+kit.Margin, size.Height-line+1, side-2*kit.Margin, line-3)
	button := float32(0)
	if p.action.Visible() {
		button = p.action.MinSize().Width
	}
	kit.Put(p.otherwise, kit.Margin, size.Height-line, max(left-button-2*kit.Margin, 0), line)
	kit.Put(p.action, left-button-gap, size.Height-line, button, line)
	kit.Put(p.picker, left-gap, 2, min(p.picker.MinSize().Width, side), line)
	kit.Put(p.shares.content, left+gap, line+gap, side-gap, max(size.Height-line-gap-foot, 0))
}

func (p *Panel) script() *model.Scenario {
	if p.head.Source() == nil || !p.ws.IsOpen() {
		return nil
	}
	s, _ := p.head.Source().Script()
	return s
}

// Usual names the hint tree that the run would be compared without. It is empty if there is none.
func (p *Panel) Usual() string {
	if s := p.script(); s != nil {
		return usualChoice(p.ws.Project(), s, p.head.Frame()).tree
	}
	return ""
}

// Without compares the run with itself minus a hint tree.
func (p *Panel) Without(tree string) { p.choose(choice{tree: tree}) }

func (p *Panel) choose(c choice) {
	p.chosen = c
	p.update()
}

func (p *Panel) showChoices() {
	s := p.script()
	if s == nil {
		return
	}
	items := choiceMenu(p.ws.Project(), s, p.asked.choice, p.choose)
	if len(items) == 0 {
		items = []*fyne.MenuItem{{Label: "This run has no hint tree, and the project no two presets for it", Disabled: true}}
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), kit.CanvasOf(p), kit.Under(p.picker))
}

func (p *Panel) update() {
	if !p.showing() {
		p.drop()
		return
	}
	q := question{p.ws.Project(), p.script(), p.chosen, p.head.Position().Agent}
	if q.script != nil && !q.like(p.asked) && !q.choice.fits(q.project, q.script) {
		q.choice = usualChoice(q.project, q.script, p.head.Frame())
	}
	kit.ShowIf(p.picker, q.script != nil)
	p.picker.SetText(q.choice.title() + " ▾")
	switch {
	case p.head.Source() == nil:
		p.sayOnly("Play (F5) a scenario or a hint tree, and this shows what the run would be without that tree.")
	case q.script == nil:
		p.sayOnly("A recording cannot be compared, since it cannot be played again. Play its scenario instead.")
	case q.choice == choice{}:
		p.sayOnly("This run has no hint tree to leave out. Play a hint tree or a scenario that has one, or choose two presets.")
	default:
		p.ask(q)
		p.show(q)
	}
	p.place(p.content.Size())
}

func (p *Panel) sayOnly(words string) {
	p.drop()
	p.asked, p.answer = question{}, nil
	p.say(words, false)
	p.offer("", nil)
}

func (p *Panel) say(words string, charted bool) {
	p.verdict.SetText(words)
	kit.ShowIf(p.otherwise, charted)
	kit.ShowIf(p.showAs, charted && p.hasArenas())
	kit.ShowIf(p.arenas.Content, p.showAs.Visible() && p.showAs.Selected() == asArenas)
	for _, o := range []fyne.CanvasObject{p.pair.Content(), p.shares.content} {
		kit.ShowIf(o, charted && !p.arenas.Content.Visible())
	}
}

func (p *Panel) offer(title string, run func()) {
	p.action.OnTapped = run
	p.action.SetText(title)
	kit.ShowIf(p.action, title != "")
}

// show keeps the last chart of a choice while it is played again, so that an edit does not make the panel flash.
func (p *Panel) show(q question) {
	a := p.answer
	p.offer("", nil)
	switch {
	case p.stopped:
		p.say("The comparison was cancelled.", false)
		p.offer("Compare again", p.retry)
	case a == nil || !a.like(q):
		p.say("Playing both runs…", a != nil && a.err == nil && a.choice == q.choice && a.agent == q.agent)
		p.otherwise.SetText("")
		p.offer("Cancel", p.stop)
	case a.err != nil:
		p.say("The runs cannot be compared: "+a.err.Error()+".", false)
	default:
		p.say(a.verdict(), true)
		p.otherwise.SetText(a.otherwise(p.head.Position().Tick))
		p.pair.Follow()
		p.arenas.Follow()
		p.offerParting(a)
	}
}

// offerParting leads to where the runs part: to its tick or, if this agent does the same in both, to one that does not.
func (p *Panel) offerParting(a *answer) {
	tick, _ := compare.Parting(a.result, a.agent)
	other := slices.IndexFunc(a.script.Agents, func(agent model.Agent) bool { return agent.Name == a.result.Agent })
	if tick >= 0 && tick != p.head.Position().Tick {
		p.offer(fmt.Sprint("Go to tick ", tick), func() { p.goTo(tick) })
	} else if tick < 0 && other >= 0 {
		p.offer("Show "+a.result.Agent, func() { p.head.Source().ShowAgent(other) })
	}
}

func (p *Panel) showAnswer() {
	if a := p.answer; a.err == nil {
		tick, _ := compare.Parting(a.result, a.agent)
		p.pair.Show(timeline.Track{Title: a.pair.A.Title, History: a.result.A}, timeline.Track{Title: a.pair.B.Title, History: a.result.B}, a.agent, tick)
		p.shares.show(a, p.pair.Colour)
		p.arenas.Show([2]string{a.pair.A.Title, a.pair.B.Title}, a.result.Films)
	}
}

// Targets says where things are in the window: "compare:choose", "compare:action", "compare:arenas",
// "compare:chart", and the ticks and bars of the chart.
func (p *Panel) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	if p.shares.content.Visible() {
		targets = p.pair.Targets()
	}
	if at, ok := kit.CentreWithin(p.showAs, p); ok && p.showAs.Visible() {
		quarter := p.showAs.Size().Width / 4
		targets["compare:arenas"], targets["compare:chart"] = at.AddXY(-quarter, 0), at.AddXY(quarter, 0)
	}
	for name, button := range map[string]*kit.IconButton{"compare:choose": p.picker, "compare:action": p.action} {
		if at, ok := kit.CentreWithin(button, p); ok && button.Visible() {
			targets[name] = at
		}
	}
	return targets
}

func (p *Panel) hasArenas() bool {
	return p.answer != nil && p.answer.result != nil && p.answer.result.Films[0] != nil
}
