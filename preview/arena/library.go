package arena

import (
	"errors"
	"slices"

	"hebt/engine"
)

// Conditions names the conditions that the arena answers.
func Conditions() []string {
	return []string{"Alive", "HasEnemy", "EnemyOccluded", "UnderAttack", "LowHealth", "LowAmmo", "InCover"}
}

// Holds answers one of [Conditions] for a guard.
func (g *Guard) Holds(condition string) bool {
	switch condition {
	case "Alive":
		return g.Alive()
	case "HasEnemy":
		return g.HasEnemy
	case "EnemyOccluded":
		return !g.CanShoot
	case "UnderAttack":
		return g.UnderAttack
	case "LowHealth":
		return g.Health <= lowHealth
	case "LowAmmo":
		return g.Ammo == 0
	case "InCover":
		return g.InCover
	}
	return false
}

// Test answers the condition that is being called. An agent with no guard, such as a commander, is Alive and nothing else.
func (g *Game) Test(c *engine.Call) bool {
	if gd := g.byAgent[c.Agent()]; gd != nil {
		return gd.Holds(c.Name())
	}
	return c.Name() == "Alive"
}

// Bindings returns the guard library's actions and conditions, for engine.NewWorld.
func (g *Game) Bindings() *engine.Bindings {
	b := &engine.Bindings{}
	for name, action := range g.Actions() {
		b.Action(name, action)
	}
	for _, name := range Conditions() {
		b.Condition(name, g.Test)
	}
	return b
}

// Actions returns the guard library's actions by name. Each has all three of its functions.
func (g *Game) Actions() map[string]engine.Action {
	return map[string]engine.Action{
		"StopMoving":      g.bind(deed{tick: stopMoving}),
		"NextWaypoint":    g.bind(deed{tick: g.nextWaypoint}),
		"FindCover":       g.bind(deed{tick: g.findCover}),
		"FindPathToEnemy": g.bind(deed{tick: g.findPathToEnemy}),
		"FollowPath":      g.bind(deed{setGait, followPath, func(gd *guard) { gd.speed = 0 }}),
		"FaceEnemy":       g.bind(deed{tick: faceEnemy, end: func(gd *guard) { gd.turning = false }}),
		"RangeAttack":     g.bind(deed{takeAim, rangeAttack, func(gd *guard) { gd.aiming = false }}),
		"Reload":          g.bind(deed{openGun, reload, func(gd *guard) { gd.Reloading = false }}),
	}
}

// deed is an action of a living guard. Its end follows a result and a halt alike.
type deed struct {
	start func(*guard, *engine.Call)
	tick  func(*guard) engine.Status
	end   func(*guard)
}

func (g *Game) bind(d deed) engine.Action {
	end := func(gd *guard) {
		if d.end != nil {
			d.end(gd)
		}
	}
	return engine.Action{
		Start: func(c *engine.Call) {
			if gd := g.byAgent[c.Agent()]; gd != nil && gd.Alive() && d.start != nil {
				d.start(gd, c)
			}
		},
		Tick: func(c *engine.Call) engine.Status {
			gd := g.byAgent[c.Agent()]
			if gd == nil {
				return c.Abort(errors.New("the agent has no guard in the arena: give it one with AddGuard"))
			}
			if !gd.Alive() {
				return engine.Failure
			}
			gd.Action = c.Name()
			status := d.tick(gd)
			if status != engine.Running {
				end(gd)
			}
			return status
		},
		Halt: func(c *engine.Call) {
			if gd := g.byAgent[c.Agent()]; gd != nil {
				if end(gd); gd.Action == c.Name() {
					gd.Action = ""
				}
			}
		},
	}
}

func stopMoving(gd *guard) engine.Status {
	gd.stop()
	return engine.Success
}

func (g *Game) nextWaypoint(gd *guard) engine.Status {
	g.setOut(gd, patrolling, gd.route[gd.waypoint])
	return engine.Success
}

func (g *Game) findCover(gd *guard) engine.Status {
	if gd.Hiding && (!gd.HasEnemy || !g.level.exposes(gd.At, gd.LastKnown)) {
		gd.errand, gd.Path = retreating, nil
		return engine.Success
	}
	spot, found := g.coverFor(gd)
	if !found {
		return engine.Failure
	}
	g.setOut(gd, retreating, spot)
	return engine.Success
}

func (g *Game) findPathToEnemy(gd *guard) engine.Status {
	switch {
	case !gd.HasEnemy:
		return engine.Failure
	case gd.searching:
		g.setOut(gd, chasing, g.spotToSearch(gd))
	default:
		g.setOut(gd, chasing, gd.LastKnown)
	}
	return engine.Success
}

// setGait reads the first argument, so that a library whose FollowPath has none works too.
func setGait(gd *guard, c *engine.Call) {
	if gd.speed = runSpeed; slices.Contains(c.Args(), engine.Text("walk")) {
		gd.speed = walkSpeed
	}
}

func followPath(gd *guard) engine.Status {
	switch {
	case gd.errand == noErrand:
		return engine.Failure
	case len(gd.Path) == 0 || gd.errand == chasing && gd.CanShoot:
		gd.arrive()
		return engine.Success
	}
	return engine.Running
}

func faceEnemy(gd *guard) engine.Status {
	const ahead = 0.98 // the cosine of 11 degrees
	switch to := gd.LastKnown.Minus(gd.At); {
	case !gd.HasEnemy:
		return engine.Failure
	case to.length() < Radius || gd.Facing.dot(to.unit()) >= ahead:
		return engine.Success
	}
	gd.turning = true
	return engine.Running
}

func takeAim(gd *guard, _ *engine.Call) { gd.aiming, gd.aimLeft = gd.HasEnemy && gd.Ammo > 0, aimTime }

func rangeAttack(gd *guard) engine.Status {
	switch {
	case gd.aimLeft < instant:
		return engine.Success
	case !gd.aiming || !gd.HasEnemy:
		return engine.Failure
	}
	return engine.Running
}

func openGun(gd *guard, _ *engine.Call) { gd.Reloading, gd.loadLeft = true, reloadTime }

func reload(gd *guard) engine.Status {
	if gd.Reloading {
		return engine.Running
	}
	return engine.Success
}
