package play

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
