package arena

import "math"

const (
	guardRange   = 3.5 // tiles from which a guard opens fire
	playerRange  = 7.0
	bulletRange  = 12.0
	guardDamage  = 10
	playerDamage = 35
	guardSpread  = 0.14 // radians to each side; the player's aim is true
	nearMiss     = 1.0  // tiles within which a stray shot is an attack
	lowHealth    = 40
)

// passes tells how far along a shot it comes closest to a place, and how close.
func passes(from, direction, at Vec) (after, by float64) {
	offset := at.Minus(from)
	return direction.dot(offset), math.Abs(direction.cross(offset))
}

// fireAtPlayer passes through other guards.
func (g *Game) fireAtPlayer(gd *guard) {
	gd.Ammo--
	direction := gd.Facing.turned(g.roll(-guardSpread, guardSpread))
	reach := g.level.reach(gd.At, direction, bulletRange)
	after, by := passes(gd.At, direction, g.player.At)
	hit := g.player.Alive() && by <= Radius && after >= 0 && after <= reach
	if hit {
		reach, g.player.Health = after, max(0, g.player.Health-guardDamage)
	}
	g.shots = append(g.shots, Shot{From: gd.At, To: gd.At.Plus(direction.Times(reach)), Hit: hit})
}

// fireAtGuards shoots where the player faces, and returns the guard that was hit, if any.
func (g *Game) fireAtGuards() (hit *guard) {
	p := &g.player
	p.Ammo, p.coolFor = p.Ammo-1, fireTime
	reach := g.level.reach(p.At, p.Facing, bulletRange)
	for _, gd := range g.guards {
		if after, by := passes(p.At, p.Facing, gd.At); gd.Alive() && by <= Radius && after >= 0 && after <= reach {
			hit, reach = gd, after
		}
	}
	g.shots = append(g.shots, Shot{From: p.At, To: p.At.Plus(p.Facing.Times(reach)), ByPlayer: true, Hit: hit != nil})
	for _, gd := range g.guards {
		after, by := passes(p.At, p.Facing, gd.At)
		switch {
		case !gd.Alive():
		case gd == hit || hit == nil && by <= nearMiss && after >= 0 && after <= reach:
			gd.alert(p.At)
			gd.UnderAttack, gd.shakenFor = true, shakenTime
		case gd.At.Distance(p.At) <= hearingRange && g.settings.Memory != Absent:
			gd.alert(p.At)
		}
	}
	if hit != nil {
		hit.wound()
	}
	return hit
}

func (gd *guard) wound() {
	if gd.Health -= playerDamage; gd.Health <= 0 {
		gd.Guard = Guard{Body: Body{At: gd.At, Facing: gd.Facing, Ammo: gd.Ammo}, Name: gd.Name, Agent: gd.Agent}
	}
}
