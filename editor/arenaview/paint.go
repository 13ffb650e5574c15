package arenaview

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"hebt/editor/look"
	"hebt/preview/arena"
)

// painter draws snapshots. It keeps its picture of the map for as long as that would be the same.
type painter struct {
	brush
	colours look.Colours
	level   *arena.Map
	ground  *image.RGBA
}

func spotOf(v arena.Vec) spot { return spot{v.X, v.Y} }

func spotsOf(outline []arena.Vec) []spot {
	spots := make([]spot, len(outline))
	for i, v := range outline {
		spots[i] = spotOf(v)
	}
	return spots
}

// paint returns a picture that the next call reuses.
func (p *painter) paint(s *arena.Snapshot, chosen, width, height int) *image.RGBA {
	bounds := image.Rect(0, 0, width, height)
	if colours := look.Current(); p.ground == nil || p.ground.Rect != bounds || p.colours != colours || p.level != s.Map {
		p.colours, p.level, p.scale = colours, s.Map, float64(width)/float64(s.Map.Width)
		p.picture = image.NewRGBA(bounds)
		p.paintGround()
		p.ground, p.picture = p.picture, image.NewRGBA(bounds)
	}
	copy(p.picture.Pix, p.ground.Pix)
	for _, g := range s.Guards {
		p.paintMind(s, g)
	}
	for _, shot := range s.Shots {
		p.paintShot(shot)
	}
	for _, g := range s.Guards {
		p.paintGuard(g, g.Agent == chosen)
	}
	p.paintPlayer(s.Player)
	return p.picture
}

func (p *painter) paintGround() {
	c, m := p.colours, p.level
	draw.Draw(p.picture, p.picture.Rect, image.NewUniform(c.Canvas), image.Point{}, draw.Src)
	for _, route := range m.Routes {
		for i, point := range route.Points {
			p.dashes(look.WithAlpha(c.Link, 90), spotOf(point), spotOf(route.Points[(i+1)%len(route.Points)]), 0.04)
			p.disc(look.WithAlpha(c.Link, 150), spotOf(point), 0.11)
		}
	}
	// Walls keep to whole pixels, so that no seam shows between them.
	pixel := func(units int) int { return int(math.Round(float64(units) * p.scale)) }
	fill := func(r image.Rectangle, colour color.NRGBA) {
		draw.Draw(p.picture, r, image.NewUniform(colour), image.Point{}, draw.Over)
	}
	for y := range m.Height {
		for x := range m.Width {
			r := image.Rect(pixel(x), pixel(y), pixel(x+1), pixel(y+1))
			switch m.Tile(x, y) {
			case arena.Cover:
				fill(r, c.Canvas)
				fill(r.Inset(1), look.WithAlpha(c.Subtree, 110))
				fill(r.Inset(2+r.Dx()/16), look.WithAlpha(c.Canvas, 130))
			case arena.Wall:
				fill(r, c.NodeBorder)
				edge := func(dx, dy int) int { // 1 where the wall has a face
					if m.Tile(x+dx, y+dy) == arena.Wall {
						return 0
					}
					return 1
				}
				fill(image.Rect(r.Min.X+edge(-1, 0), r.Min.Y+edge(0, -1), r.Max.X-edge(1, 0), r.Max.Y-edge(0, 1)), c.Raised)
			}
		}
	}
}

// mood is the colour of a guard that is calm, suspicious or hostile.
func mood(c look.Colours, g arena.Guard) color.NRGBA {
	switch {
	case !g.Alive():
		return c.Muted
	case g.HasEnemy:
		return c.Failure
	case g.Awareness > 0:
		return c.Running
	}
	return c.Condition
}

// paintMind shows what a guard sees, where it is going, and where it believes the player to be.
func (p *painter) paintMind(s *arena.Snapshot, g arena.Guard) {
	if !g.Alive() {
		return
	}
	colour, from := mood(p.colours, g), spotOf(g.At)
	p.glow(look.WithAlpha(colour, 62), from, arena.ViewRange, spotsOf(s.Cone(g, arena.ViewAngle)))
	p.glow(look.WithAlpha(colour, 48), from, arena.ViewRange, spotsOf(s.Cone(g, arena.FocusAngle)))
	for _, to := range spotsOf(g.Path) {
		p.line(look.WithAlpha(colour, 110), from, to, 0.05)
		from = to
	}
	if g.HasEnemy && !g.Sees {
		p.dashes(look.WithAlpha(colour, 90), spotOf(g.At), spotOf(g.LastKnown), 0.04)
		p.arc(look.WithAlpha(colour, 200), spotOf(g.LastKnown), arena.Radius, 0.07, 1)
		p.disc(look.WithAlpha(colour, 200), spotOf(g.LastKnown), 0.09)
	}
}

func (p *painter) paintShot(shot arena.Shot) {
	colour := p.colours.Warning
	if shot.ByPlayer {
		colour = p.colours.Accent
	}
	colour.A = uint8(255 - 200*min(max(shot.Age/arena.ShotLife, 0), 1))
	p.line(colour, spotOf(shot.From), spotOf(shot.To), 0.08)
	if shot.Hit {
		p.disc(look.WithAlpha(colour, colour.A/2), spotOf(shot.To), 0.65)
	} else {
		p.disc(colour, spotOf(shot.To), 0.13)
	}
}

// bodyRadius is a little over a person's true size, to be seen in a small panel.
const bodyRadius = arena.Radius * 1.2

func (p *painter) paintGuard(g arena.Guard, chosen bool) {
	at, colour := spotOf(g.At), mood(p.colours, g)
	if chosen {
		p.disc(look.WithAlpha(p.colours.Text, 36), at, bodyRadius+0.42)
		p.arc(look.WithAlpha(p.colours.Text, 200), at, bodyRadius+0.42, 0.05, 1)
	}
	if g.Alive() && !g.HasEnemy && g.Awareness > 0 {
		p.arc(colour, at, bodyRadius+0.28, 0.14, g.Awareness)
	}
	p.paintBody(g.Body, colour)
	if g.Alive() && g.Hiding {
		p.disc(p.colours.Canvas, at, bodyRadius*0.55)
	}
}

// paintPlayer dresses a disguised player as a calm guard, in a ring of his own colour.
func (p *painter) paintPlayer(player arena.Player) {
	colour := p.colours.Accent
	if player.Disguised && player.Alive() {
		p.arc(colour, spotOf(player.At), bodyRadius+0.25, 0.12, 1)
		colour = p.colours.Condition
	}
	p.paintBody(player.Body, colour)
	if player.Alive() {
		p.disc(p.colours.Text, spotOf(player.At), bodyRadius*0.4)
	}
}

func (p *painter) paintBody(b arena.Body, colour color.NRGBA) {
	c, at := p.colours, spotOf(b.At)
	if !b.Alive() {
		p.disc(look.WithAlpha(colour, 50), at, bodyRadius*1.15)
		p.cross(colour, at, bodyRadius*0.85, 0.12)
		return
	}
	p.disc(c.Canvas, at, bodyRadius+0.07)
	p.line(c.Text, at, spotOf(b.At.Plus(b.Facing.Times(bodyRadius+0.32))), 0.14)
	p.disc(colour, at, bodyRadius)

	health, ammo, share := c.Success, c.Text, float64(b.Health)/arena.FullHealth
	if share <= 0.35 {
		health = c.Failure
	}
	if b.Reloading {
		ammo = c.Running
	}
	const width, height = 1.2, 0.13
	top := at.y + bodyRadius + 0.16
	p.gauge(health, c.NodeBorder, spot{at.x, top}, width, height, share)
	for round := range arena.FullAmmo {
		colour := ammo
		if round >= b.Ammo && !b.Reloading {
			colour = c.NodeBorder
		}
		p.box(colour, at.x-width/2+width*float64(round)/arena.FullAmmo, top+max(height, 2/p.scale)+1/p.scale, width/arena.FullAmmo*0.65, height)
	}
}
