package tuning

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/analysis/tuning"
	"hebt/editor/filepick"
	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/rates"
	"hebt/preview/recording"
)

// measurement is a tree's measured rates, and the file that they came from.
type measurement struct {
	*tuning.Standing
	source, extent string
}

// tries returns the measured rates that count in a tree, which may be nil.
func (p *Panel) tries(t *model.Tree) tuning.Measured {
	if t == nil || p.measured[t.Path].Standing == nil {
		return nil
	}
	return p.measured[t.Path].In(t)
}

func (p *Panel) isMeasured() bool { return len(p.tries(p.ws.Tree())) > 0 }

func (p *Panel) sourceWords() string {
	if !p.isMeasured() {
		return "Type how often each branch succeeds, or measure it from runs."
	}
	m := p.measured[p.ws.View().File]
	return fmt.Sprintf("Rates measured from %s, %s.", m.source, m.extent)
}

func (p *Panel) offerSources() {
	p.ws.Flush()
	project, t := p.ws.Project(), p.ws.Tree()
	if t == nil {
		return
	}
	var items []*fyne.MenuItem
	for _, s := range project.Scenarios() {
		if slices.Contains(preview.Trees(project, s), t) {
			items = append(items, fyne.NewMenuItem(cmp.Or(s.Title, s.Path), func() {
				p.measure(t, s.Path, func(ctx context.Context) (rates.Measurement, error) {
					return rates.FromScenario(ctx, project, t, s, rates.UsualRuns)
				})
			}))
		}
	}
	if len(items) == 0 {
		items = append(items, &fyne.MenuItem{Label: "No scenario runs this tree", Disabled: true})
	}
	items = append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("A recording…", func() { p.chooseRecording(project, t) }))
	if p.isMeasured() {
		items = append(items, fyne.NewMenuItem("Use the tree's own rates", func() {
			delete(p.measured, t.Path)
			p.update()
		}))
	}
	// It opens upwards, since the button is at the foot of the window.
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), p.window.Canvas())
	corner := kit.Corner(p.controls.measure)
	menu.ShowAtPosition(fyne.NewPos(corner.X, max(corner.Y-menu.MinSize().Height-2, 0)))
}

func (p *Panel) chooseRecording(project *model.Project, t *model.Tree) {
	options := filepick.Options{Title: "Measure from a recording", Confirm: "Measure", Start: project.Dir, Extensions: []string{recording.Extension}}
	filepick.Show(p.window, options, func(path string) {
		p.measure(t, filepath.Base(path), func(ctx context.Context) (rates.Measurement, error) {
			return rates.FromRecording(ctx, project, t, path)
		})
	})
}

func (p *Panel) measure(t *model.Tree, source string, work func(context.Context) (rates.Measurement, error)) {
	measured := p.measured // Another project, opened meanwhile, has another map.
	p.tasks.Run("Measuring from "+source, func(ctx context.Context) func() {
		m, err := work(ctx)
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil:
			return func() { modal.Tell(p.window.Canvas(), "The rates cannot be measured", err.Error()) }
		}
		return func() {
			measured[t.Path] = measurement{tuning.NewStanding(t, m.Tries), source, m.Extent}
			clear(p.drafts)
			p.update()
		}
	})
}
