package play

import "hebt/preview/live"

// Debug shows agents of a connected game in every run view, the first of them in front.
func (p *Player) Debug(s *live.Session, agents []int) {}

// StopDebugging leaves the game to itself, and goes back to the preview.
func (p *Player) StopDebugging() {}

// IsDebugging reports whether the run views show a game.
func (p *Player) IsDebugging() bool { return false }

// GameChanged is to be called after each change of the session.
func (p *Player) GameChanged() {}
