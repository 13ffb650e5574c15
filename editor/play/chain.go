package play

import (
	"slices"

	"hebt/engine"
)

// Commanders maps the name of each agent of the scenario being played to that of its commander. It is nil for a
// game or a recording, which do not say.
func (p *Player) Commanders() map[string]string {
	if p.game != nil || p.watching() || p.plan.script == nil {
		return nil
	}
	commanders := map[string]string{}
	for _, a := range p.plan.script.Agents {
		for _, member := range a.Commands {
			commanders[member] = a.Name
		}
	}
	return commanders
}

// members returns the agents under the one shown, at any depth. Of a game or a recording it knows only those
// that are taking one of its hints.
func (p *Player) members() (agents []int) {
	commanders, cast := p.Commanders(), p.cast()
	for _, a := range cast {
		if commanders == nil && takesHintFrom(p.frameOf(a.ID), p.agent) ||
			commanders != nil && p.agent < len(cast) && isUnder(commanders, a.Name, cast[p.agent].Name) {
			agents = append(agents, a.ID)
		}
	}
	return agents
}

func (p *Player) memberFrames() (frames []*engine.Frame) {
	for _, agent := range p.members() {
		if f := p.frameOf(agent); f != nil {
			frames = append(frames, f)
		}
	}
	return frames
}

func isUnder(commanders map[string]string, member, commander string) bool {
	for range len(commanders) { // A scenario with errors may have a cycle.
		above, has := commanders[member]
		if !has || above == commander {
			return has
		}
		member = above
	}
	return false
}

func takesHintFrom(f *engine.Frame, commander int) bool {
	return f != nil && slices.ContainsFunc(f.Levels, func(l engine.LevelFrame) bool {
		return slices.ContainsFunc(l.Hints, func(h engine.Hint) bool { return h.Source == engine.FromCommander && h.Agent == commander })
	})
}
