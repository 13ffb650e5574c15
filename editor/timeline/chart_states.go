package timeline

import (
	"cmp"

	"hebt/editor/look"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
)

func (c *chart) addHints(f *engine.Frame) {
	for i, level := range f.Levels {
		for _, h := range level.Hints {
			title := "hint " + h.Name
			if i > 0 {
				title += " in " + level.Tree
			}
			c.extend(c.rowLike(row{title: title, hint: h.Name}), f.Tick, hintBar(h, "sent by "+preview.Sender(h)))
		}
	}
}

// addSent charts what a commander sends to its members. What higher levels send shows in the rows of those that take it.
func (c *chart) addSent(f *engine.Frame) {
	if len(f.Levels) == 0 {
		return
	}
	for _, h := range f.Levels[0].Sending {
		title := h.Name + " to " + cmp.Or(h.To, "all")
		c.extend(c.rowLike(row{title: title, sends: h.Name}), f.Tick, hintBar(h, "sent by "+f.Levels[0].Tree))
	}
}

func hintBar(h engine.Hint, outcome string) bar {
	state := h.State.String()
	sign := model.StateSign(state)
	return bar{label: sign + " " + state, short: sign, state: state, colour: look.ColourHint, hollow: h.State == engine.Negative, outcome: outcome}
}

// addConditions leaves a gap where a condition was not tested: the frames do not know its value there.
func (c *chart) addConditions(f *engine.Frame) {
	for _, e := range f.Events {
		if e.Kind != engine.EventCondition {
			continue
		}
		node := preview.NodeOf(c.tables, e)
		title := c.conditionTitle(f, e, node)
		if title == "" || preview.InScaffolding(c.tables, e) {
			continue
		}
		found := bar{label: "true", short: "T", colour: look.ColourCondition}
		if e.Status != engine.Success {
			found = bar{label: "false", short: "F", colour: look.ColourMuted, hollow: true}
		}
		r := c.rowLike(row{title: title, test: node.Type})
		if r != nil && len(r.bars) > 0 && r.last().label != found.label {
			r.varied = true
		}
		c.extend(r, f.Tick, found)
	}
}

// conditionTitle is empty for the parts that only join others, and for a hint, which has its own row.
func (c *chart) conditionTitle(f *engine.Frame, e engine.Event, node engine.NodeInfo) string {
	switch {
	case node.Role == engine.RoleCondition:
		return preview.CallOf(c.tables, f, e).String()
	case node.Type == nodelib.Flag:
		return preview.Toggle{Name: node.With["key"].Text(), Flag: true}.String()
	case node.Type == nodelib.Compare:
		return node.With["key"].Text() + " " + node.With["op"].Text() + " " + preview.Spell(node.With["value"])
	}
	return ""
}

// rowLike finds or makes the row of a title. It is nil past a bound, since a $ argument can make a new call in every tick.
func (c *chart) rowLike(like row) *row {
	const mostRows = 64
	group := &c.conditions
	if like.sends != "" {
		group = &c.sent
	} else if like.test == "" {
		group = &c.hints
	}
	if c.rows[like.title] == nil && len(*group) < mostRows {
		made := like
		c.rows[like.title], *group = &made, append(*group, &made)
	}
	return c.rows[like.title]
}

// extend covers a tick of a row, joining a like bar that reaches it. Two answers in one tick share its width.
func (c *chart) extend(r *row, tick int64, b bar) {
	if r == nil {
		return
	}
	if len(r.bars) == 0 || r.last().last < tick-1 || r.last().label != b.label || r.last().outcome != b.outcome {
		b.from, b.first, b.earlier = float64(tick), tick, c.cut && tick == c.start
		if len(r.bars) > 0 && r.last().last == tick {
			b.from = (max(r.last().from, b.from) + r.last().to) / 2
			r.last().to = b.from
		}
		r.bars = append(r.bars, b)
	}
	r.last().to, r.last().last = float64(tick+1), tick
}
