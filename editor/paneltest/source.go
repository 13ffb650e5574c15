package paneltest

import (
	"hebt/editor/playhead"
	"hebt/model"
)

// Source stands in for a player: it moves its playhead wherever a run view asks.
type Source struct {
	Head playhead.Playhead
	// Scenario, if not nil, plays the run again.
	Scenario *model.Scenario
}

// Script implements playhead.Source.
func (s *Source) Script() (*model.Scenario, string) { return s.Scenario, "" }

// GoTo implements playhead.Source.
func (s *Source) GoTo(tick int64) {
	at := s.Head.Position()
	at.Tick = tick
	s.Head.Move(s, at)
}

// ShowAgent implements playhead.Source.
func (s *Source) ShowAgent(agent int) {
	at := s.Head.Position()
	at.Agent = agent
	s.Head.Move(s, at)
}
