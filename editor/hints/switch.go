package hints

import (
	"slices"

	"hebt/editor/kit"
	"hebt/engine"
)

// Switchboard is the run whose hints the panel's switches give, as the game would. Each switch is for the
// tree that exposes its hint.
type Switchboard interface {
	HintSwitch(tree, name string) (state engine.HintState, shown, enabled bool)
	SetHint(tree, name string, state engine.HintState)
}

const switchWidth, switchHeight = 78, 26

func positions() []engine.HintState {
	return []engine.HintState{engine.Negative, engine.Neutral, engine.Positive}
}

// ShowSwitches gives each hint a switch on a board, or brings the switches up to date.
func (p *Panel) ShowSwitches(board Switchboard) {
	p.board = board
	for r := range p.list.InView() {
		r.showSwitch()
	}
}

func (r *row) newSwitch() *kit.Segmented {
	s := kit.NewSegmented([]string{"−", "0", "+"}, func(i int) {
		r.panel.board.SetHint(r.entry.exposer(r.panel.ws.Tree()), r.entry.text, positions()[i])
		r.panel.ws.WantCanvas()
	})
	s.Hide()
	return s
}

func (r *row) showSwitch() {
	state, shown, enabled := engine.Neutral, false, false
	if board := r.panel.board; board != nil && r.entry.isHint() {
		state, shown, enabled = board.HintSwitch(r.entry.exposer(r.panel.ws.Tree()), r.entry.text)
	}
	r.lever.SetSelected(slices.Index(positions(), state))
	switch {
	case r.lever.Disabled() != enabled:
	case enabled:
		r.lever.Enable()
	default:
		r.lever.Disable()
	}
	if shown != r.lever.Visible() {
		kit.ShowIf(r.lever, shown)
		r.Refresh()
	}
}
