package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/preview"
)

// conditions is the panel of switches with which the designer stands in for the game.
type conditions struct {
	player   *Player
	content  fyne.CanvasObject
	rows     *fyne.Container
	whose    *picker
	sliders  []*slider
	none     *kit.Paragraph
	switches []*toggleSwitch
}

func newConditions(p *Player, layer *kit.Layer) *conditions {
	c := &conditions{
		player: p, rows: container.New(layout.NewCustomPaddedVBoxLayout(3)),
		none: kit.NewParagraph("", kit.Muted()),
	}
	c.whose = newWhosePicker(p, layer, "Change every agent")
	c.content = kit.Section("Conditions", container.NewVScroll(kit.Inset(container.NewVBox(c.none, c.rows))), c.whose)
	return c
}

// newWhosePicker chooses between the agent shown and everyone.
func newWhosePicker(p *Player, layer *kit.Layer, everyone string) *picker {
	return newPicker(layer, 130, func() []*fyne.MenuItem {
		item := func(label string, all bool) *fyne.MenuItem {
			return &fyne.MenuItem{Label: label, Checked: all == p.forAll, Action: func() {
				p.forAll = all
				p.show()
			}}
		}
		return []*fyne.MenuItem{item("Change the agent shown", false), item(everyone, true)}
	})
}

// ConditionsHeight returns the height at which the Conditions panel shows all that it has.
func (p *Player) ConditionsHeight() float32 {
	const heading, legend, words = 36, 22, 40
	if p.IsDebugging() {
		return heading + legend + p.gamePanels.conditions.table.MinSize().Height + kit.Margin
	}
	height := heading + p.conditions.rows.MinSize().Height + kit.Margin
	if p.conditions.none.Visible() {
		height += words
	}
	return height
}

func (c *conditions) addTargets(targets map[string]fyne.Position) {
	for _, s := range c.switches {
		targets["toggle:"+s.toggle.String()] = kit.Centre(s)
	}
	for _, s := range c.sliders {
		targets["slider:"+s.gauge.Key] = kit.Centre(s)
	}
}

func (c *conditions) show() {
	p := c.player
	if !slices.EqualFunc(c.switches, p.plan.toggles, func(s *toggleSwitch, t preview.Toggle) bool { return s.toggle == t }) ||
		!slices.EqualFunc(c.sliders, p.plan.gauges, func(s *slider, g preview.Gauge) bool { return s.gauge == g }) {
		c.rebuild(p.plan.toggles, p.plan.gauges)
	}
	for _, s := range c.switches {
		s.SetOn(p.standing.IsOn(s.toggle))
	}
	for _, s := range c.sliders {
		s.show(p.standing.Blackboard[s.gauge.Key])
	}
	c.whose.set("for "+cmp.Or(p.switchedAgent(), "all"), "Whose conditions, hints, stand-ins and blackboard you change")
	if several := len(p.plan.agents()) > 1; several != c.whose.Visible() {
		kit.ShowIf(c.whose, several)
		c.content.Refresh()
	}
	switch {
	case p.watching():
		c.none.SetText("A recording cannot be changed. The timeline shows its conditions.")
	case p.plan.inArena():
		c.none.SetText("The arena plays the conditions. The timeline shows what they gave.")
	case !p.steerable():
		c.none.SetText("Open a tree to switch its conditions.")
	default:
		c.none.SetText("Each condition that the trees test gets a switch here.")
	}
	if explains := len(c.rows.Objects) == 0 || p.plan.inArena(); explains != c.none.Visible() {
		kit.ShowIf(c.none, explains)
		c.content.Refresh()
	}
}

func (c *conditions) rebuild(toggles []preview.Toggle, gauges []preview.Gauge) {
	c.switches, c.sliders, c.rows.Objects = nil, nil, nil
	for _, toggle := range toggles {
		s := &toggleSwitch{player: c.player, toggle: toggle}
		s.OnChanged = func(on bool) { c.player.throw(toggle, on) }
		s.ExtendBaseWidget(s)
		c.switches = append(c.switches, s)
		c.rows.Objects = append(c.rows.Objects, container.NewBorder(nil, nil, nil, s, kit.NewText(toggle.String())))
	}
	for _, g := range gauges {
		s := newSlider(c.player, g)
		c.sliders, c.rows.Objects = append(c.sliders, s), append(c.rows.Objects, s.row)
	}
	c.none.Hidden = len(c.rows.Objects) > 0
	c.content.Refresh()
}

// toggleSwitch is a switch that does not keep the keyboard from the transport.
type toggleSwitch struct {
	kit.Switch
	player *Player
	toggle preview.Toggle
}

func (s *toggleSwitch) Tapped(*fyne.PointEvent) {
	s.SetOn(!s.On)
	s.OnChanged(s.On)
	s.player.ws.WantCanvas()
}

func (s *toggleSwitch) TypedKey(e *fyne.KeyEvent) {
	if c, ok := s.player.Commands().ForKey(command.Plain(e.Name)); ok {
		c.Try()
		return
	}
	s.Switch.TypedKey(e)
}
