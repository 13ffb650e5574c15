package play

import "hebt/model"

// Give makes changes to the run from the playhead on, as the switches do. It replaces what was given for the same tick.
func (p *Player) Give(changes model.Changes) { p.set(control{kind: playerControl}, changes) }
