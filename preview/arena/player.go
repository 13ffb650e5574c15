package arena

const (
	playerSpeed = 3.6
	fireTime    = 0.3 // seconds between the player's shots
	heelRange   = 1.2 // tiles that the player keeps from a guard that it follows
)

type player struct {
	Body
	orders   []order
	next     int     // the order in hand
	spent    float64 // seconds on it
	path     []Vec
	coolFor  float64
	loadLeft float64
	deadFor  float64
}

func (p *player) take(orders []order) { p.orders, p.next, p.spent, p.path = orders, 0, 0, nil }

func (g *Game) play(dt float64) {
	p := &g.player
	if !p.Alive() {
		p.Reloading = false
		if p.deadFor += dt; g.settings.Respawn > 0 && p.deadFor > g.settings.Respawn-instant {
			g.spawnPlayer()
			p.take(p.orders)
		}
		return
	}
	elapsed(&p.coolFor, dt)
	if p.Reloading && elapsed(&p.loadLeft, dt) {
		p.Reloading, p.Ammo = false, FullAmmo
	}
	// Orders that take no time pass in one step, but once each, as a list of nothing else may repeat.
	for range p.orders {
		if p.next >= len(p.orders) {
			return
		}
		done, tookTime := g.obey(p.orders[p.next], dt)
		if p.spent += dt; done {
			p.next, p.spent, p.path = p.next+1, 0, nil
		}
		if tookTime {
			return
		}
	}
}

func (g *Game) obey(o order, dt float64) (done, tookTime bool) {
	p := &g.player
	switch o.verb {
	case "start":
		p.At = o.place
	case "repeat":
		p.next = -1
	case "reload":
		p.reload()
		return !p.Reloading, p.Reloading
	case "wait":
		return p.spent+dt > o.seconds-instant, o.seconds > 0
	case "go":
		g.walkTo(o.place, dt)
		return len(p.path) == 0, true
	case "shoot", "kill", "follow":
		target := g.livingGuard(o.guard)
		if target == nil {
			return true, false
		}
		return g.pursue(o.verb, target, dt), true
	case "hold":
		g.press(o.keys, dt)
		return false, true
	case "stop":
		return false, true
	}
	return true, false
}

func (g *Game) livingGuard(name string) *guard {
	for _, gd := range g.guards {
		if gd.Name == name && gd.Alive() {
			return gd
		}
	}
	return nil
}

// walkTo keeps its path for as long as that ends in the right tile.
func (g *Game) walkTo(goal Vec, dt float64) {
	p := &g.player
	if len(p.path) == 0 || cellAt(p.path[len(p.path)-1]) != cellAt(goal) {
		p.path = g.level.path(p.At, goal)
	}
	was := p.At
	p.At, p.path = along(p.At, p.path, mul(playerSpeed, dt))
	p.face(p.At.Minus(was))
}

func (p *player) face(direction Vec) {
	if direction != (Vec{}) {
		p.Facing = direction.unit()
	}
}

func (g *Game) pursue(verb string, target *guard, dt float64) (done bool) {
	p, within := &g.player, playerRange
	if verb == "follow" {
		within = heelRange
	}
	if !g.inReach(target, within) {
		g.walkTo(target.At, dt)
		return false
	}
	p.path = nil
	p.face(target.At.Minus(p.At))
	return verb != "follow" && g.pullTrigger() == target && (verb == "shoot" || !target.Alive())
}

func (g *Game) inReach(gd *guard, within float64) bool {
	return gd.Alive() && g.player.At.Distance(gd.At) <= within && g.level.inSight(g.player.At, gd.At)
}

func (g *Game) press(in Input, dt float64) {
	p := &g.player
	p.At = g.level.slide(p.At, in.direction().Times(mul(playerSpeed, dt)))
	p.face(in.direction())
	if in.Reload {
		p.reload()
	}
	if !in.Fire {
		return
	}
	within := playerRange
	for _, gd := range g.guards {
		if g.inReach(gd, within) {
			within = p.At.Distance(gd.At)
			p.face(gd.At.Minus(p.At))
		}
	}
	g.pullTrigger()
}

// pullTrigger fires if the gun is ready, and reloads it if it is empty. It returns the guard that was hit.
func (g *Game) pullTrigger() *guard {
	switch p := &g.player; {
	case p.Ammo == 0:
		p.reload()
	case !p.Reloading && p.coolFor < instant:
		return g.fireAtGuards()
	}
	return nil
}

func (p *player) reload() {
	if !p.Reloading && p.Ammo < FullAmmo {
		p.Reloading, p.loadLeft = true, reloadTime
	}
}
