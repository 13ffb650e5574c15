package play

// PlayTo pauses at a tick, as GoTo does, but first plays up to it if it has not run yet.
func (p *Player) PlayTo(tick int64) {
	if p.GoTo(tick); p.ready() && p.steerable() && !p.run.done() && tick >= p.run.ticks() {
		p.ticks = tick + 1
		p.load(p.isQuick())
		p.show()
	}
}
