package engine

// Levels returns the stack as it stands between ticks, base first, without watching the agent. It
// leaves out what only a tick can tell: Ticked, Restarted, Held and Changes.
//
// For tools.
func (a *Agent) Levels() []LevelFrame {
	frames := make([]LevelFrame, len(a.levels))
	for i := range a.levels {
		l, f := &a.levels[i], &frames[i]
		f.Tree, f.Table = l.tree.name, int(l.tree.index)
		for h, taken := range l.taken {
			if taken.state != Neutral {
				f.Hints = append(f.Hints, a.describeHint(l.tree.exposed[h].name, taken))
			}
		}
		finishLevel(a, l, f)
	}
	return frames
}
