package play

import (
	"hebt/model"
	"hebt/preview/arena"
)

// Film returns the arena's pictures of the run that is showing. It is nil unless that is played in the arena.
func (p *Player) Film() *arena.Film {
	if p.run == nil || p.run.sim == nil {
		return nil
	}
	return p.run.sim.Arena()
}

// IsOver reports whether the last tick of a run that has ended is showing.
func (p *Player) IsOver() bool { return p.atEnd() }

// Give makes changes to the run from the playhead on, as the switches do. It replaces what was given for the same tick.
func (p *Player) Give(changes model.Changes) { p.set(control{kind: playerControl}, changes) }
