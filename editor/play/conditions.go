package play

import (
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
	whose    *kit.Text
	none     *kit.Paragraph
	switches []*toggleSwitch
}

func newConditions(p *Player) *conditions {
	c := &conditions{
		player: p, rows: container.New(layout.NewCustomPaddedVBoxLayout(3)),
		whose: kit.NewText("", kit.Muted(), kit.Small(), kit.Aligned(fyne.TextAlignTrailing)), none: kit.NewParagraph("", kit.Muted()),
	}
	whose := container.NewGridWrap(fyne.NewSize(110, 26), container.New(layout.NewCustomPaddedLayout(0, 0, 0, kit.Margin/2), c.whose))
	c.content = kit.Section("Conditions", container.NewVScroll(kit.Inset(container.NewVBox(c.none, c.rows))), whose)
	return c
}

func (c *conditions) show() {
	p := c.player
	if !slices.EqualFunc(c.switches, p.plan.toggles, func(s *toggleSwitch, t preview.Toggle) bool { return s.toggle == t }) {
		c.rebuild(p.plan.toggles)
	}
	isOn := p.positions()
	for _, s := range c.switches {
		s.SetOn(isOn(s.toggle))
	}
	if len(p.plan.agents()) > 1 && p.switchedAgent() != "" {
		c.whose.SetText("of " + p.switchedAgent())
	} else {
		c.whose.SetText("")
	}
	if p.plan.script == nil {
		c.none.SetText("Open a tree to switch its conditions.")
	} else {
		c.none.SetText("Each condition that the trees test gets a switch here.")
	}
	setVisible(c.none, len(c.switches) == 0)
}

func (c *conditions) rebuild(toggles []preview.Toggle) {
	c.switches, c.rows.Objects = nil, nil
	for _, toggle := range toggles {
		s := &toggleSwitch{player: c.player, toggle: toggle}
		s.OnChanged = func(on bool) { c.player.throw(toggle, on) }
		s.ExtendBaseWidget(s)
		c.switches = append(c.switches, s)
		c.rows.Objects = append(c.rows.Objects, container.NewBorder(nil, nil, nil, s, kit.NewText(toggle.String())))
	}
	c.none.Hidden = len(toggles) > 0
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
