package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/engine"
	"hebt/link/wire"
	"hebt/preview/live"
)

// forcing is a panel that shows what a game's conditions, or its actions, give, and forces them.
type forcing struct {
	player   *Player
	kind     string
	content  fyne.CanvasObject
	table    *fyne.Container
	whose    *picker // only that of the conditions has one
	rows     []*forcingRow
	readings readings
}

type forcingRow struct {
	name, value *kit.Text
	choice      *kit.Segmented
}

// forcings lists a row's choices, and forcingNames their targets.
func forcings() []engine.Status { return []engine.Status{engine.Idle, engine.Success, engine.Failure} }

func (f *forcing) forcingNames() []string {
	if f.kind == wire.Condition {
		return []string{"game", "true", "false"}
	}
	return []string{"game", "success", "failure"}
}

func newConditionForcing(p *Player, layer *kit.Layer) *forcing {
	f := &forcing{player: p, kind: wire.Condition, table: kit.Column(2), whose: newWhosePicker(p, layer, "Change every watched agent")}
	legend := kit.NewText("T and F force it; – leaves it to the game.", kit.Muted(), kit.Small())
	f.content = kit.Section("Conditions", container.NewVScroll(kit.Inset(kit.Column(4, legend, f.table))), f.whose)
	return f
}

func newActionForcing(p *Player) *forcing {
	f := &forcing{player: p, kind: wire.Action, table: kit.Column(3)}
	f.content = captioned(kit.NewText("The game plays the actions. One that is forced is not run, and gives its result at once.", kit.Muted()), f.table)
	return f
}

func (f *forcing) show(d *debugger) {
	p := f.player
	if calls := d.calls(f.kind); !slices.EqualFunc(calls, f.readings.calls, sameCall) {
		f.rebuild(calls)
	}
	f.readings.readTo(p.run.history, p.agent, p.ticks-1)
	for i, row := range f.rows {
		forced, ink := d.forcedResult(f.readings.calls[i]), look.ColourText
		if forced != engine.Idle {
			ink = look.ColourWarning
		}
		words, valueInk := f.valueWords(f.readings.last[i])
		row.name.SetColour(ink)
		row.value.SetText(words)
		row.value.SetColour(valueInk)
		row.choice.SetSelected(slices.Index(forcings(), forced))
		enable(row.choice, d.connected() && len(d.whom()) > 0)
	}
	if f.whose != nil {
		whom := d.nameOf(p.agent)
		if p.forAll {
			whom = "all watched"
		}
		f.whose.set("for "+whom, "Whose conditions, hints, actions and blackboard you change")
		if several := len(d.game.Watched) > 1; several != f.whose.Visible() {
			kit.ShowIf(f.whose, several)
			f.content.Refresh()
		}
	}
}

// valueWords greys what was not given in the tick shown.
func (f *forcing) valueWords(r reading) (string, fyne.ThemeColorName) {
	words, ink := "halted", look.ColourHalted
	switch r.status {
	case engine.Running:
		words, ink = "running", look.ColourRunning
	case engine.Success:
		words, ink = "succeeded", look.ColourSuccess
	case engine.Failure:
		words, ink = "failed", look.ColourFailure
	case engine.Error:
		words, ink = "error", look.ColourError
	}
	switch {
	case !r.seen && f.kind == wire.Condition:
		return "?", look.ColourMuted
	case !r.seen:
		return "", look.ColourMuted
	case f.kind == wire.Condition && r.status != engine.Error:
		words = fmt.Sprint(r.status == engine.Success)
	case f.kind == wire.Action && r.status != engine.Running:
		words += fmt.Sprint(" at tick ", r.tick)
	}
	if r.tick != f.player.ticks-1 {
		ink = look.ColourMuted
	}
	return words, ink
}

func (f *forcing) rebuild(calls []live.Call) {
	p := f.player
	f.readings, f.rows, f.table.Objects = readings{calls: calls}, nil, nil
	for _, call := range calls {
		r := &forcingRow{name: kit.NewText(callWords(call)), value: kit.NewText("", kit.Small())}
		force := func(i int) {
			if p.game != nil {
				p.game.force(call, forcings()[i])
			}
			p.ws.WantCanvas()
		}
		if f.rows = append(f.rows, r); f.kind == wire.Action {
			r.choice = kit.NewSegmented([]string{"as in the game", "force success", "force failure"}, force)
			f.table.Objects = append(f.table.Objects, tableRow([]float32{170, 340, 170}, r.name, r.choice, r.value))
		} else {
			r.choice = kit.NewSegmented([]string{"–", "T", "F"}, force)
			f.table.Objects = append(f.table.Objects, r.narrow())
		}
	}
	f.content.Refresh()
}

// narrow gives the name all the room that a side panel can spare.
func (r *forcingRow) narrow() fyne.CanvasObject {
	const choiceWidth, valueWidth, height = 78, 34, 26
	return container.New(kit.Arrangement{
		Min: func() fyne.Size { return fyne.NewSize(0, height) },
		Place: func(size fyne.Size) {
			x := size.Width - choiceWidth - valueWidth
			kit.Put(r.name, 0, 0, x-4, height)
			kit.Put(r.value, x, 0, valueWidth, height)
			kit.Put(r.choice, x+valueWidth, 0, choiceWidth, height)
		},
	}, r.name, r.value, r.choice)
}

func (f *forcing) addTargets(targets map[string]fyne.Position) {
	for i, r := range f.rows {
		for place, name := range f.forcingNames() {
			targets["force:"+callWords(f.readings.calls[i])+":"+name] = kit.Centre(r.choice).AddXY(float32(place-1)*r.choice.Size().Width/3, 0)
		}
	}
}
