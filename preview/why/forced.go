package why

import (
	"math"
	"slices"

	"hebt/engine"
	"hebt/preview"
)

// StillForced is the To of a result that has not been released.
const StillForced = math.MaxInt64

// Forced is a result that a debugger gave in the game's place from one tick to another. Frames do not tell of it.
type Forced struct {
	Agent int
	// Call covers every call whose arguments begin with its own.
	Call        preview.Call
	IsCondition bool
	Result      engine.Status
	From, To    int64
}

// forcing returns what forced a node's result in its frame, or nil.
func (q *inquiry) forcing(s spot) *Forced {
	isCondition, e := s.info().Role == engine.RoleCondition, s.event(engine.EventAction)
	if isCondition {
		e = s.event(engine.EventCondition)
	}
	for i, f := range q.forced {
		if f.Agent != s.f.Agent || s.f.Tick < f.From || s.f.Tick > f.To || f.IsCondition != isCondition || f.Result != e.Status || f.Call.Name != s.info().Type {
			continue
		}
		if args := s.f.Args(e); len(f.Call.Args) <= len(args) && slices.Equal(f.Call.Args, args[:len(f.Call.Args)]) {
			return &q.forced[i]
		}
	}
	return nil
}

// markForced marks each forced result that the answer names, and ends the answer with when it was forced.
func (q *inquiry) markForced() {
	if len(q.forced) == 0 {
		return
	}
	for i, sentence := range q.sentences {
		var marked Sentence
		for _, phrase := range sentence {
			marked = append(marked, phrase)
			if f := q.forcingAt(phrase.Link); f != nil {
				marked = append(marked, Phrase{Text: " (forced)"})
				if told := f.sentence(); q.first(told.String()) {
					q.sentences = append(q.sentences, told)
				}
			}
		}
		q.sentences[i] = marked
	}
}

func (q *inquiry) forcingAt(link *Link) *Forced {
	if link == nil || link.Tree == "" {
		return nil
	}
	if f := q.history.At(link.Agent, link.Tick); f != nil {
		uses, _ := q.uses(f, link.Tree, link.Node)
		for _, s := range uses {
			if forced := q.forcing(s); forced != nil {
				return forced
			}
		}
	}
	return nil
}

func (f *Forced) sentence() Sentence {
	result := words(" to fail")
	if f.IsCondition {
		result = words(" to be ", f.Result == engine.Success)
	} else if f.Result == engine.Success {
		result = words(" to succeed")
	}
	from := tickOf(&engine.Frame{Agent: f.Agent, Tick: f.From})
	if f.To == StillForced {
		return words("The debugger has forced ", f.Call, result, " since ", from, ".")
	}
	return words("The debugger forced ", f.Call, result, " from ", from, " to ", f.To, ".")
}
