package arena

import "hebt/engine"

// Speeds are in tiles a second, and times in seconds.
const (
	walkSpeed  = 1.7
	runSpeed   = 3.4
	turnSpeed  = 6.0 // radians a second
	aimTime    = 0.6
	reloadTime = 1.5
)

// errand is what a path is for.
type errand int

const (
	noErrand errand = iota
	patrolling
	retreating
	chasing
)

// guard adds to what snapshots show. Actions say what it is to do, and act does it.
type guard struct {
	Guard
	agent    *engine.Agent
	ticks    int64 // of the agent's world, at the last Step
	post     int
	route    []Vec
	waypoint int
	pace     float64 // its own share of the usual speed

	errand    errand
	speed     float64 // 0 unless FollowPath runs
	turning   bool
	aiming    bool
	aimLeft   float64
	loadLeft  float64
	shakenFor float64 // what is left of being under attack
	hiddenFor float64
	searching bool // it has come to LastKnown, and found no one
}

func (g *Game) act(gd *guard, dt float64) {
	turn := mul(turnSpeed, dt)
	if gd.speed > 0 && len(gd.Path) > 0 {
		was := gd.At
		gd.At, gd.Path = along(gd.At, gd.Path, mul(mul(gd.speed, gd.pace), dt))
		gd.Facing = gd.Facing.towards(gd.At.Minus(was), turn)
	} else if !gd.Hiding {
		g.makeRoom(gd, dt)
	}
	if gd.HasEnemy && (gd.turning || gd.aiming || gd.Hiding) {
		gd.Facing = gd.Facing.towards(gd.LastKnown.Minus(gd.At), turn)
	}
	if gd.aiming && elapsed(&gd.aimLeft, dt) {
		gd.aiming = false
		g.fireAtPlayer(gd)
	}
	if gd.Reloading && elapsed(&gd.loadLeft, dt) {
		gd.Reloading, gd.Ammo = false, FullAmmo
	}
}

// elapsed counts a timer down, and reports whether it has run out.
func elapsed(timer *float64, dt float64) bool {
	*timer = max(0, *timer-dt)
	return *timer < instant
}

// makeRoom has a standing guard step away from those that it overlaps.
func (g *Game) makeRoom(gd *guard, dt float64) {
	for _, other := range g.guards {
		if other != gd && other.Alive() && gd.At.Distance(other.At) < 2*Radius {
			away := gd.At.Minus(other.At).unit()
			if away == (Vec{}) {
				away = gd.Facing.turned(2)
			}
			gd.At = g.level.slide(gd.At, away.Times(mul(walkSpeed, dt)))
		}
	}
}

func (g *Game) setOut(gd *guard, why errand, to Vec) {
	gd.errand, gd.Path = why, g.level.path(gd.At, to)
	gd.Hiding, gd.InCover, gd.hiddenFor = false, false, 0
}

func (gd *guard) arrive() {
	switch gd.errand {
	case patrolling:
		gd.waypoint = (gd.waypoint + 1) % len(gd.route)
	case retreating:
		gd.Hiding = true
	case chasing:
		gd.searching = !gd.Sees
	}
	gd.stop()
}

func (gd *guard) stop() { gd.errand, gd.Path, gd.speed = noErrand, nil, 0 }

// coverFor chooses a free spot beside cover that the enemy cannot see: a near one, and not near the enemy.
func (g *Game) coverFor(gd *guard) (spot Vec, found bool) {
	const comfort = 6 // tiles from the enemy
	f, least := g.level.flood(cellAt(gd.At)), 0.0
	for _, c := range f.order {
		cost := float64(f.stepsTo(c))
		if found && cost >= least {
			break
		}
		if !g.level.besideCover(c) || g.claimed(c, gd) || gd.HasEnemy && g.level.exposes(c.centre(), gd.LastKnown) {
			continue
		}
		if gd.HasEnemy {
			cost += mul(3, max(0, comfort-c.centre().Distance(gd.LastKnown)))
		}
		if !found || cost < least {
			spot, least, found = c.centre(), cost, true
		}
	}
	return spot, found
}

func (m *Map) besideCover(c cell) bool {
	for _, n := range c.neighbours() {
		if m.Tile(n.x, n.y) == Cover {
			return true
		}
	}
	return false
}

// exposes looks both ways, as a line that grazes a corner may be clear one way only.
func (m *Map) exposes(spot, enemy Vec) bool { return m.inSight(enemy, spot) || m.inSight(spot, enemy) }

func (g *Game) claimed(c cell, asker *guard) bool {
	for _, other := range g.guards {
		bound := other.errand == retreating && len(other.Path) > 0 && cellAt(other.Path[len(other.Path)-1]) == c
		if other != asker && (bound || other.Hiding && cellAt(other.At) == c) {
			return true
		}
	}
	return false
}

// spotToSearch picks a place a few steps from where the enemy was.
func (g *Game) spotToSearch(gd *guard) Vec {
	const nearest, farthest = 10, 70 // counted in cells, nearest first
	return g.level.flood(cellAt(gd.LastKnown)).order[int(g.roll(nearest, farthest))].centre()
}
