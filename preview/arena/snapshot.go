package arena

import "hebt/engine"

// Sizes and limits that a view needs.
const (
	Radius     = 0.35 // of a person, in tiles
	FullHealth = 100
	FullAmmo   = 6
	ViewRange  = 8.0  // in tiles
	ViewAngle  = 0.96 // radians to each side of a guard's facing
	FocusAngle = 0.35 // within it, a guard sees best
	ShotLife   = 0.25 // seconds for which a shot stays in snapshots
)

// Snapshot is the game at one moment. Nothing in it changes once it is made; do not write to it.
type Snapshot struct {
	Map    *Map
	Time   float64 // seconds since the start
	Player Player
	Guards []Guard // in the order added
	Shots  []Shot
}

// Body is what the player and the guards have alike.
type Body struct {
	At, Facing Vec // Facing has length 1
	Health     int // 0 is dead
	Ammo       int
	Reloading  bool
}

// Alive reports whether there is health left.
func (b Body) Alive() bool { return b.Health > 0 }

// Player is the guards' enemy.
type Player struct {
	Body
	// Disguised is set while a living guard has PLAYER_DISGUISED on its blackboard.
	Disguised bool
}

// Guard is the character of one agent.
type Guard struct {
	Body
	Name  string
	Agent int // its agent's ID
	// Awareness runs from 0 to 1. It rises while the player is in view, and at 1 the guard has an enemy.
	Awareness float64
	HasEnemy  bool
	Sees      bool // the player is in the view cone
	LastKnown Vec  // where it believes the player to be, if it HasEnemy
	Hiding    bool // crouched at the spot that FindCover chose
	// CanShoot is set while it sees its enemy, within its gun's range.
	CanShoot bool
	// UnderAttack and InCover are the conditions of those names.
	UnderAttack, InCover bool
	// Action is the arena's action that it ran last, or "" if that was halted or the guard is dead.
	Action string
	Path   []Vec  // what is left of the path that it follows
	Hints  []Hint // those of its base tree that are not neutral
}

// Hint is a hint as a guard's base tree has it.
type Hint struct {
	Name  string
	State engine.HintState
}

// Shot is a bullet's track.
type Shot struct {
	From, To Vec
	ByPlayer bool
	Hit      bool    // it ended in a person
	Age      float64 // seconds, up to ShotLife
}

// Cone returns the outline of what a guard sees within an angle to each side, ViewAngle or FocusAngle,
// cut by walls and cover. The first point is the guard's place, and the rest fan out from it. The dead have none.
func (s *Snapshot) Cone(g Guard, angle float64) []Vec {
	if !g.Alive() {
		return nil
	}
	const rays = 48
	outline := append(make([]Vec, 0, rays+2), g.At)
	for i := range rays + 1 {
		ray := g.Facing.turned(mul(angle, float64(2*i-rays)/rays))
		outline = append(outline, g.At.Plus(ray.Times(s.Map.reach(g.At, ray, ViewRange))))
	}
	return outline
}
