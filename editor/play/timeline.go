package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
)

// timeline is the Preview tab. It shows one of a run, the errors that keep it from running, and how to start.
type timeline struct {
	player  *Player
	layer   *kit.Layer
	content *fyne.Container

	running *fyne.Container
	plot    *plot
	footer  *kit.Text
	run     *run // and agent: whose chart the plot has
	agent   int
	notes   []string

	idle          *fyne.Container
	title, advice *kit.Text

	blocked *fyne.Container
	verdict *kit.Text
	list    *fyne.Container
	listed  []model.Problem
}

func newTimeline(p *Player, layer *kit.Layer) *timeline {
	centred := kit.Aligned(fyne.TextAlignCenter)
	t := &timeline{
		player: p, layer: layer, plot: newPlot(layer), footer: kit.NewText("", kit.Muted()),
		title: kit.NewText("", kit.Bold(), centred), advice: kit.NewText("", kit.Muted(), centred),
		verdict: kit.NewText("", kit.Bold()), list: container.New(layout.NewCustomPaddedVBoxLayout(0)),
	}
	margin := layout.NewCustomPaddedLayout(3, 5, kit.Margin, kit.Margin)
	t.running = container.NewBorder(nil, container.New(margin, t.footer), nil, nil, t.plot)
	t.idle = container.New(margin, container.NewVBox(layout.NewSpacer(), t.title, t.advice, layout.NewSpacer()))
	all := kit.NewTextButton(layer, "", "Show all problems", "", func() {
		if p.OnWantProblems != nil {
			p.OnWantProblems()
		}
	})
	all.Colour = look.ColourAccent
	t.blocked = container.NewBorder(container.New(margin, container.NewBorder(nil, nil, nil, all, t.verdict)), nil, nil, nil,
		container.NewVScroll(container.NewPadded(t.list)))
	t.content = container.NewStack(t.running, t.idle, t.blocked)
	return t
}

func (t *timeline) show() {
	p, page := t.player, t.idle
	switch {
	case len(p.plan.errors) > 0:
		page = t.blocked
		t.showErrors(p.plan.errors)
	case p.run != nil:
		page = t.running
		t.showRun(p.run)
	case p.open:
		t.say("Starting…", "Stop (Ctrl+F5) cancels.")
	case p.plan.script == nil:
		t.say("Nothing to play yet", "Open a tree, or pick a scenario in the toolbar.")
	default:
		t.say("Press Play (F5) to watch "+p.transport.name(p.plan.subject)+" run",
			"Step (F6) goes one tick at a time. The switches under Conditions stand in for the game.")
	}
	if p.run == nil {
		t.run, t.plot.chart = nil, newChart(nil)
	}
	changed := !page.Visible()
	for _, o := range t.content.Objects {
		setVisible(o, o == page)
	}
	if changed {
		t.content.Refresh()
	}
}

func (t *timeline) say(title, advice string) {
	t.title.SetText(title)
	t.advice.SetText(advice)
}

func (t *timeline) showProgress(done, ticks int64) {
	words := fmt.Sprintf("Playing again up to tick %d: %d%%. Stop (Ctrl+F5) cancels.", ticks-1, 100*done/ticks)
	t.footer.SetText(words)
	t.advice.SetText(words)
}

func (t *timeline) showRun(r *run) {
	p := t.player
	if r != t.run || p.agent != t.agent {
		t.run, t.agent, t.plot.chart = r, p.agent, newChart(r.sim.Tables())
		t.notes = preview.Approximations(r.sim.Tables())
	}
	t.plot.chart.update(p.frames(), r.history.Oldest())
	t.plot.follow(r.history.Oldest(), r.tick(), r.sim.Length())

	words, colour := []string{t.plot.chart.latest}, look.ColourMuted
	if f := p.frame(); f != nil && f.Status == engine.Error {
		colour = look.ColourError
	} else if f != nil && f.Status != engine.Running {
		colour = look.ColourText
	}
	switch {
	case p.finished() && r.sim.Length() > 0:
		words = append(words, "The scenario is over. Play (F5) runs it again.")
	case p.finished():
		words = append(words, "Play (F5) runs it again.")
	case !p.playing:
		words = append(words, "Paused.")
	}
	if oldest := r.history.Oldest(); oldest > 0 {
		words = append(words, fmt.Sprintf("Ticks before %d are no longer kept.", oldest))
	}
	for _, note := range t.notes {
		words = append(words, note+".")
	}
	t.footer.SetText(strings.TrimSpace(strings.Join(words, " ")))
	t.footer.SetColour(colour)
}

func (t *timeline) showErrors(errors []model.Problem) {
	const mostListed = 30
	p, count := t.player, preview.Counted(len(errors), "error")
	if p.open {
		t.verdict.SetText(fmt.Sprintf("The run waits at tick %d: mend %s, and it goes on", p.ticks-1, count))
	} else {
		t.verdict.SetText(fmt.Sprintf("Mend %s to play %s", count, p.transport.name(p.plan.subject)))
	}
	if errors = errors[:min(len(errors), mostListed)]; slices.Equal(errors, t.listed) {
		return
	}
	t.listed, t.list.Objects = errors, nil
	for _, problem := range errors {
		t.list.Objects = append(t.list.Objects, t.errorRow(problem))
	}
	t.blocked.Refresh()
}

// errorRow leads to an error's node or, if it has none, to the list of problems.
func (t *timeline) errorRow(problem model.Problem) fyne.CanvasObject {
	p, place := t.player, problem.File
	tree := p.ws.Project().TreeIn(problem.File)
	if tree != nil {
		place = tree.Name
	}
	lead := container.NewHBox(widget.NewIcon(look.Icon("error", look.ColourError)), kit.NewText(place+" ", kit.Bold(), kit.Whole()))
	row := &flat{tooltip: problem.Message}
	row.fill(t.layer, container.NewBorder(nil, nil, lead, nil, kit.NewText(problem.Message)), func() {
		if tree != nil {
			p.ws.Reveal(problem.File, problem.Node)
		} else if p.OnWantProblems != nil {
			p.OnWantProblems()
		}
	})
	row.ExtendBaseWidget(row)
	return row
}
