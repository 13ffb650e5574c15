package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/model"
	"hebt/nodelib"
)

// standIns is the panel that says how each action is played in place of the game's code.
type standIns struct {
	player  *Player
	content fyne.CanvasObject
	caption *kit.Text
	table   *fyne.Container
	rows    []*standInRow
}

type standInRow struct {
	model.ActionStandIn
	ticks, chance cell
	result        *kit.Segmented
}

func results() []string { return []string{"success", "failure", "error", "running"} }

func newStandIns(p *Player) *standIns {
	s := &standIns{player: p, caption: kit.NewText("", kit.Muted()), table: kit.Column(1)}
	s.content = scrolling(kit.Column(6, s.table, s.caption)) // The panel is low, so the rows come first.
	return s
}

func (s *standIns) show() {
	p := s.player
	var all []model.ActionStandIn
	for _, action := range p.plan.actions {
		all = append(all, p.standing.StandIns(action)...)
	}
	switch {
	case p.watching():
		s.caption.SetText("A recording cannot be changed.")
	case p.plan.inArena():
		s.caption.SetText("The arena plays the actions, so they have no stand-ins.")
	case len(all) == 0:
		s.caption.SetText("Each action of the trees that are played gets a stand-in here.")
	default:
		s.caption.SetText(fmt.Sprintf("Stand-ins play the actions for the game. A change holds for those that start at tick %d or later.", p.inputTick()))
	}
	if !slices.EqualFunc(s.rows, all, func(r *standInRow, a model.ActionStandIn) bool { return r.Call == a.Call }) {
		s.rebuild(all)
	}
	for i, r := range s.rows {
		r.ActionStandIn = all[i]
		r.ticks.show(r.StandIn.Ticks.Text, true)
		r.chance.show(r.StandIn.Chance.Text, true)
		r.result.SetSelected(slices.Index(results(), cmp.Or(r.StandIn.Result.Text, "success")))
	}
}

func (s *standIns) rebuild(all []model.ActionStandIn) {
	p, widths := s.player, []float32{170, 70, 310, 130}
	heading := func(words string) fyne.CanvasObject { return kit.NewText(words, kit.Muted(), kit.Small()) }
	s.rows, s.table.Objects = nil, nil
	if len(all) > 0 {
		s.table.Objects = append(s.table.Objects,
			tableRow(widths, heading("Action"), heading("Ticks"), heading("Then it"), heading("Chance to succeed, 0–1")))
	}
	for _, a := range all {
		r := &standInRow{ActionStandIn: a}
		r.ticks = newCell(p, "1", func(typed string) { r.change(p, func(to *nodelib.StandIn) { to.Ticks = typedValue(typed) }) })
		r.chance = newCell(p, "as chosen", func(typed string) { r.change(p, func(to *nodelib.StandIn) { to.Chance = typedValue(typed) }) })
		r.result = kit.NewSegmented([]string{"succeeds", "fails", "errs", "runs on"}, func(i int) {
			r.change(p, func(to *nodelib.StandIn) { to.Result = nodelib.Text(results()[i]) })
		})
		s.rows = append(s.rows, r)
		s.table.Objects = append(s.table.Objects, tableRow(widths, kit.NewText(a.Call), r.ticks.Field, r.result, r.chance.Field))
	}
	s.content.Refresh()
}

func (r *standInRow) change(p *Player, change func(*nodelib.StandIn)) {
	changed := *r.StandIn
	changed.Origin = nil
	change(&changed)
	p.set(control{standInControl, r.Call}, model.Changes{Actions: []model.ActionStandIn{{Call: r.Call, StandIn: &changed}}})
}

func typedValue(typed string) nodelib.Value {
	if typed == "" {
		return nodelib.Value{}
	}
	return nodelib.Guess(typed)
}
