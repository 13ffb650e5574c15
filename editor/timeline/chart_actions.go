package timeline

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"hebt/editor/look"
	"hebt/engine"
	"hebt/preview"
)

// actionKey tells one running action from another.
type actionKey struct {
	table uint16
	node  int32
}

// initials shortens RangeAttack and range_attack to RA, and Reload to Re.
func initials(name string) string {
	var letters []rune
	before := ' '
	for _, r := range name {
		if unicode.IsLetter(r) && (!unicode.IsLetter(before) || unicode.IsUpper(r) && unicode.IsLower(before)) {
			letters = append(letters, unicode.ToUpper(r))
		}
		before = r
	}
	if whole := []rune(name); len(letters) < 2 {
		return string(whole[:min(len(whole), 2)])
	}
	return string(letters)
}

// shares says of each action event whether it takes a share of the tick's width: an ending does, unless
// it is a halt before anything ran, and so does what is left running.
func shares(events []engine.Event) (takes []bool, count int) {
	takes = make([]bool, len(events))
	ran, open := false, false
	for i, e := range events {
		switch {
		case e.Kind == engine.EventAction && e.Status == engine.Running:
			ran, open = true, true
		case e.Kind == engine.EventAction, e.Kind == engine.EventActionHalt && ran:
			takes[i], ran, open = true, true, false
			count++
		}
	}
	if open {
		count++
	}
	return takes, max(count, 1)
}

// actionEvents puts first the halts of actions that did not run in this tick. A reactive node halts its old child
// only after it has ticked the new one, but the two never run together.
func actionEvents(f *engine.Frame) []engine.Event {
	var interrupted, rest []engine.Event
	ticked := map[actionKey]bool{}
	for _, e := range f.Events {
		switch key := (actionKey{e.Table, e.Node}); {
		case e.Kind == engine.EventActionHalt && !ticked[key]:
			interrupted = append(interrupted, e)
		case e.Kind == engine.EventAction || e.Kind == engine.EventActionHalt:
			rest, ticked[key] = append(rest, e), true
		}
	}
	return append(interrupted, rest...)
}

func (c *chart) addActions(f *engine.Frame) {
	c.endReplaced(f)
	events := actionEvents(f)
	takes, count := shares(events)
	taken := 0
	now := func() float64 { return float64(f.Tick) + float64(taken)/float64(count) }
	for i, e := range events {
		key := actionKey{e.Table, e.Node}
		if c.running[key] == nil {
			call := preview.CallOf(c.tables, f, e)
			c.running[key] = c.startBar(bar{from: now(), first: f.Tick, earlier: c.cut && f.Tick == c.start && taken == 0,
				label: call.String(), short: initials(call.Name), action: call.Name, colour: c.colours[call.Name], outcome: "running"})
		}
		if takes[i] {
			taken++
		}
		if lane := c.running[key]; e.Kind == engine.EventActionHalt || e.Status != engine.Running {
			lane.busy, lane.last().to, lane.last().last = false, now(), f.Tick
			c.endBar(lane.last(), e)
			delete(c.running, key)
		}
	}
	for _, lane := range c.running {
		lane.last().to, lane.last().last = float64(f.Tick+1), f.Tick
	}
}

// endReplaced ends the actions of a tree that a game has swapped for another version. No event tells of those halts.
func (c *chart) endReplaced(f *engine.Frame) {
	for key, lane := range c.running {
		if slices.ContainsFunc(f.Levels, func(l engine.LevelFrame) bool { return l.Table == int(key.table) }) ||
			slices.ContainsFunc(f.Events, func(e engine.Event) bool {
				return e.Kind == engine.EventActionHalt && key == actionKey{e.Table, e.Node}
			}) {
			continue
		}
		b := lane.last()
		lane.busy, b.icon, b.outcome = false, "halted", "halted (its tree changed)"
		c.remark(f.Tick, b.label+" was "+b.outcome)
		delete(c.running, key)
	}
}

func (c *chart) startBar(b bar) *row {
	free := slices.IndexFunc(c.lanes, func(r *row) bool { return !r.busy })
	if free < 0 {
		free, c.lanes = len(c.lanes), append(c.lanes, &row{title: "Alongside"})
	}
	lane := c.lanes[free]
	lane.bars, lane.busy = append(lane.bars, b), true
	return lane
}

func (c *chart) endBar(b *bar, e engine.Event) {
	switch {
	case e.Kind == engine.EventActionHalt:
		b.icon, b.outcome = "halted", "halted ("+preview.HaltReason(c.tables, e)+")"
		if e.Cause == engine.CauseNode && e.By == e.Node { // Only forcing makes an action halt itself.
			b.outcome = "halted (its result was forced)"
		}
		c.remark(b.last, b.label+" was "+b.outcome)
	case e.Status == engine.Success:
		b.outcome = "succeeded"
	case e.Status == engine.Failure:
		b.icon, b.outcome = "failure", "failed"
	default:
		b.icon, b.outcome = "error", "gave an error"
	}
}

// actionColours deals the colours out in stored order, so that actions that follow one another differ.
func actionColours(tables []*engine.Table) map[string]fyne.ThemeColorName {
	palette := [...]fyne.ThemeColorName{look.ColourComposite, look.ColourSubtree, look.ColourAction, look.ColourDecorator, look.ColourData}
	colours := map[string]fyne.ThemeColorName{}
	for _, table := range tables {
		for _, n := range table.Nodes {
			if n.Role == engine.RoleAction && colours[n.Type] == "" {
				colours[n.Type] = palette[len(colours)%len(palette)]
			}
		}
	}
	return colours
}
