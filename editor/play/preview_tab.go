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
	"hebt/editor/playhead"
	"hebt/editor/timeline"
	"hebt/model"
	"hebt/preview"
	"hebt/prose"
)

// previewTab is the Preview tab. It shows one of a run, the errors that keep it from running, and how to start.
type previewTab struct {
	player  *Player
	layer   *kit.Layer
	content *fyne.Container

	view *timeline.View

	idle          *fyne.Container
	title, advice *kit.Text

	blocked *fyne.Container
	verdict *kit.Text
	list    *fyne.Container
	listed  []model.Problem
}

func newPreviewTab(p *Player, layer *kit.Layer) *previewTab {
	centred := kit.Aligned(fyne.TextAlignCenter)
	t := &previewTab{
		player: p, layer: layer, view: timeline.New(p.head, layer),
		title: kit.NewText("", kit.Bold(), centred), advice: kit.NewText("", kit.Muted(), centred),
		verdict: kit.NewText("", kit.Bold()), list: container.New(layout.NewCustomPaddedVBoxLayout(0)),
	}
	margin := layout.NewCustomPaddedLayout(3, 5, kit.Margin, kit.Margin)
	t.idle = container.New(margin, container.NewVBox(layout.NewSpacer(), t.title, t.advice, layout.NewSpacer()))
	all := kit.NewTextButton(layer, "", "Show all problems", "", func() {
		if p.OnWantProblems != nil {
			p.OnWantProblems()
		}
	})
	all.Colour = look.ColourAccent
	t.blocked = container.NewBorder(container.New(margin, container.NewBorder(nil, nil, nil, all, t.verdict)), nil, nil, nil,
		container.NewVScroll(container.NewPadded(t.list)))
	t.content = container.NewStack(t.view, t.idle, t.blocked)
	t.content.Resize(t.content.MinSize()) // A Clip lays nothing out until it has been measured, which a hidden page is not.
	return t
}

func (t *previewTab) show() {
	p, page := t.player, fyne.CanvasObject(t.idle)
	switch {
	case len(p.plan.errors) > 0:
		page = t.blocked
		t.showErrors(p.plan.errors)
	case p.run != nil:
		page = t.view
		t.view.SetNote(t.note())
	case p.open:
		t.say("Starting…", "Stop (Ctrl+F5) cancels.")
	case p.plan.script == nil:
		t.say("Nothing to play yet", "Open a tree, or pick a scenario in the toolbar.")
	default:
		t.say("Press Play (F5) to watch "+p.nameOf(p.plan.subject)+" run",
			"F6 steps one tick. The Conditions switches stand in for the game.")
	}
	changed := !page.Visible()
	for _, o := range t.content.Objects {
		kit.ShowIf(o, o == page)
	}
	if changed {
		t.content.Refresh()
	}
}

func (t *previewTab) say(title, advice string) {
	t.title.SetText(title)
	t.advice.SetText(advice)
}

func (t *previewTab) showProgress(done, ticks int64) {
	words := fmt.Sprintf("Playing again up to tick %d: %d%%. Stop (Ctrl+F5) cancels.", ticks-1, 100*done/ticks)
	t.view.SetNote(words)
	t.advice.SetText(words)
}

// note says where the run stands, beside what the timeline tells of it.
func (t *previewTab) note() string {
	p := t.player
	var words []string
	switch f := p.head.Frame(); {
	case p.stoppedFor != "":
		words = append(words, "Paused at a breakpoint: "+strings.TrimSuffix(p.stoppedFor, ".")+".")
		if p.event != playhead.WholeTick {
			words = append(words, "F6 finishes the tick.")
		}
	case f != nil && p.event >= 0 && p.event < len(f.Events):
		stops := p.stops()
		step, _ := slices.BinarySearch(stops, p.event)
		words = append(words, fmt.Sprintf("%d/%d in %s: %s.", step+1, len(stops), preview.NodeOf(p.run.history.Tables(), f.Events[p.event]).Tree,
			eventWords(p.ws.Project().Catalog(), p.run.history.Tables(), f, f.Events[p.event])))
	case p.game != nil:
	case p.finished() && p.plan.scenario != "":
		words = append(words, "The scenario is over. Play (F5) runs it again.")
	case p.finished():
		words = append(words, "Play (F5) runs it again.")
	case !p.playing:
		words = append(words, "Paused.")
	}
	if p.game != nil {
		return p.game.note(strings.Join(words, " "))
	}
	for _, note := range p.run.notes {
		words = append(words, note+".")
	}
	return strings.Join(words, " ")
}

func (t *previewTab) showErrors(errors []model.Problem) {
	const mostListed = 30
	p, count := t.player, prose.Counted(len(errors), "error")
	if p.open {
		t.verdict.SetText(fmt.Sprintf("The run waits at tick %d: mend %s, and it goes on", p.ticks-1, count))
	} else {
		t.verdict.SetText(fmt.Sprintf("Mend %s to play %s", count, p.nameOf(p.plan.subject)))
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
func (t *previewTab) errorRow(problem model.Problem) fyne.CanvasObject {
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
