package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
)

// options is the row beside the bottom tabs.
type options struct {
	player     *Player
	content    *fyne.Container
	speed      *picker
	seed, save *kit.IconButton
}

func newOptions(p *Player, layer *kit.Layer) *options {
	commands := p.Commands()
	o := &options{player: p,
		seed: kit.NewTextButton(layer, "", "Seed 1", "Choose the seed, which decides all that is left to chance", commands.ByID(seedID).Try),
		save: kit.NewTextButton(layer, "", "Save as scenario", "Keep this run, with all that you changed", commands.ByID(saveID).Try)}
	o.speed = newPicker(layer, 68, o.speeds)
	o.content = kit.Padded(4, 0, kit.Line(0, o.speed, o.seed, o.save))
	return o
}

func (o *options) show(s state) {
	o.speed.set(fmt.Sprintf("%g×", s.speed), "Speed: faster with F8, slower with Ctrl+F8")
	enable(o.seed, s.canSteer)
	enable(o.save, s.canSave)
	words := "Seed"
	if s.canSteer {
		words += " " + o.player.seed()
	}
	if words != o.seed.Text {
		o.seed.Text = words
		o.content.Refresh()
	}
}

func (o *options) speeds() (items []*fyne.MenuItem) {
	p := o.player
	for _, speed := range speeds() {
		label := fmt.Sprintf("%g×", speed)
		if p.run != nil && p.run.dt > 0 {
			label += fmt.Sprintf(" (%.4g ticks a second)", speed/p.run.dt)
		}
		items = append(items, &fyne.MenuItem{Label: label, Checked: speed == p.speed, Action: func() { p.setSpeed(speed) }})
	}
	return items
}

func enable(control fyne.Disableable, enabled bool) {
	switch {
	case control.Disabled() != enabled:
	case enabled:
		control.Enable()
	default:
		control.Disable()
	}
}
