package arena

const (
	touchRange   = 1.5 // tiles within which a guard notices the player in any direction
	hearingRange = 6.0 // tiles within which it hears the player's gun
	noticeRate   = 4.0 // awareness gained in a second, close up and straight ahead
	calmTime     = 2.0 // seconds in which a full suspicion passes
	fadeTime     = 7.0 // seconds in which a fading memory does
	shakenTime   = 0.5 // seconds for which a shot counts as an attack
	// settleTime is how long a guard crouches before it is InCover. The guard tree leaves cover as soon as
	// that holds, so this is how long its guards hide.
	settleTime = fadeTime
)

// clarity is how well a guard sees a place: 0 not at all, and 1 close up in the middle of its cone.
func (g *Game) clarity(gd *guard, at Vec) float64 {
	distance := gd.At.Distance(at)
	if distance > ViewRange || !g.level.inSight(gd.At, at) {
		return 0
	}
	const dimmest = 0.25
	edge, focus := heading(ViewAngle).X, heading(FocusAngle).X
	centred := (gd.Facing.dot(at.Minus(gd.At).unit()) - edge) / (focus - edge)
	if centred < 0 && distance > touchRange {
		return 0
	}
	return mul(dimmest+mul(1-dimmest, max(0, min(centred, 1))), 1-mul(1-dimmest, distance/ViewRange))
}

func (g *Game) perceive(gd *guard, dt float64) {
	clarity := g.clarity(gd, g.player.At)
	gd.Sees = clarity > 0 && g.player.Alive()
	switch {
	case !g.player.Alive():
		gd.forget()
	case gd.Sees:
		if gd.Awareness += mul(mul(noticeRate, clarity), dt); gd.Awareness >= 1 || gd.HasEnemy {
			gd.alert(g.player.At)
		}
	case !gd.HasEnemy:
		gd.Awareness = max(0, gd.Awareness-mul(dt, 1/calmTime))
	case g.settings.Memory == Absent && !gd.UnderAttack:
		gd.forget()
	case g.settings.Memory == Fading && elapsed(&gd.Awareness, dt/fadeTime):
		gd.forget()
	}
	gd.CanShoot = gd.HasEnemy && gd.Sees && gd.At.Distance(g.player.At) <= guardRange
	gd.UnderAttack = !elapsed(&gd.shakenFor, dt)
	if gd.hiddenFor += dt; !gd.Hiding || gd.Sees && gd.HasEnemy || gd.UnderAttack {
		gd.hiddenFor = 0
	}
	gd.InCover = gd.hiddenFor > settleTime-instant
}

func (gd *guard) alert(enemy Vec) {
	gd.HasEnemy, gd.Awareness, gd.LastKnown, gd.searching = true, 1, enemy, false
}

func (gd *guard) forget() { gd.HasEnemy, gd.Awareness, gd.LastKnown = false, 0, Vec{} }
