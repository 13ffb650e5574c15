package compare

import (
	"cmp"
	"slices"

	"hebt/engine"
	"hebt/preview"
	"hebt/preview/history"
)

// Share is the part of an agent's time, from 0 to 1, that it gave to an action.
type Share struct {
	Action string
	Share  float64
}

// Shares returns how an agent spent the ticks before it ended, the largest share first. A tick with several
// actions is divided among them, so what the shares lack of 1 is the time in which it ran none.
func Shares(h *history.History, agent int) []Share {
	var t timesheet
	for f := range h.Frames(agent, h.Oldest(), h.Latest()) {
		t.add(h.Tables(), f)
	}
	var shares []Share
	for action := range t.spent {
		shares = append(shares, Share{action, t.share(action)})
	}
	slices.SortFunc(shares, func(a, b Share) int { return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Action, b.Action)) })
	return shares
}

// timesheet counts one agent's ticks, by action.
type timesheet struct {
	ticks int64
	spent map[string]float64
}

func (t *timesheet) add(tables []*engine.Table, f *engine.Frame) {
	if t.spent == nil {
		t.spent = map[string]float64{}
	}
	t.ticks++
	actions := make([]string, 0, 8)
	for _, e := range f.Events {
		if e.Kind == engine.EventAction {
			actions = append(actions, preview.NodeOf(tables, e).Type)
		}
	}
	for _, action := range actions {
		t.spent[action] += 1 / float64(len(actions))
	}
}

func (t *timesheet) share(action string) float64 { return t.spent[action] / float64(max(t.ticks, 1)) }
