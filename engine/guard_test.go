package engine_test

import (
	"strings"
	"testing"

	"hebt/engine"
)

// guardBundle has the shape of the guard example.
func guardBundle() *engine.Bundle {
	b := bundleOf(`while{Alive}(ignore_failure(selector(
		COVER:sequence(check{or(LowHealth hint[name=COVER])} check{not(InCover)} subtree[tree=take_cover])
		PATROL:parallel(assert{or(not(HasEnemy) hint[name=PATROL])} sequence(NextWaypoint FollowPath))
		ATTACK:parallel(assert{HasEnemy} ignore_failure(selector(
			parallel(assert{or(not(UnderAttack) hint[name=ATTACK])} sequence(StopMoving FaceEnemy selector(
				sequence(check{LowAmmo} subtree[tree=take_cover] Reload)
				sequence(check{not(EnemyOccluded)} RangeAttack)
				sequence(FindPathToEnemy FollowPath))))
			subtree[tree=take_cover]))))))`,
		"take_cover = sequence(StopMoving FindCover FollowPath)",
		"coward over base = parallel(hold_hint[name=COVER])",
		`moody over base = forever(sequence(add[key=k] send_hint[name=PATROL] broadcast[key=alarm to=squad]
			random_selector(wait[seconds=0.1 spread=0.1] timeout[seconds=$k](FaceEnemy))
			clear_hints timed_loop[seconds=0.2](hold_hint[name=ATTACK]{chance[p=0.5]})))`)
	for name := range strings.FieldsSeq("StopMoving NextWaypoint FindCover FindPathToEnemy FollowPath FaceEnemy RangeAttack Reload") {
		b.Actions = append(b.Actions, engine.Signature{Name: name})
	}
	for name := range strings.FieldsSeq("Alive HasEnemy EnemyOccluded UnderAttack LowHealth LowAmmo InCover") {
		b.Conditions = append(b.Conditions, engine.Signature{Name: name})
	}
	return b
}

// The guard's actions and conditions, in the bundle's order.
const (
	stopMoving = iota
	nextWaypoint
	findCover
	findPathToEnemy
	followPath
	faceEnemy
	rangeAttack
	reload
)

const (
	alive = iota
	hasEnemy
	enemyOccluded
	underAttack
	lowHealth
	lowAmmo
	inCover
)

// guardGame has conditions that change every 16 ticks, and actions that only count. Some last up to four ticks.
type guardGame struct {
	world  *engine.World
	ticks  int
	counts [reload + 1]int
}

func (g *guardGame) holds(agent, condition int) bool {
	return ((g.ticks>>4+agent)<<1|1)>>condition&1 == 1
}

func (g *guardGame) act(action int) (done bool) {
	g.counts[action]++
	return action < followPath || g.ticks%4 == 0
}

func newGuardGame(t testing.TB) *guardGame {
	program, err := engine.Load(guardBundle())
	must(t, err)
	g := &guardGame{}
	var bindings engine.Bindings
	for i, s := range program.Actions() {
		bindings.ActionFunc(s.Name, func(*engine.Call) engine.Status {
			if g.act(i) {
				return engine.Success
			}
			return engine.Running
		})
	}
	for i, s := range program.Conditions() {
		bindings.Condition(s.Name, func(c *engine.Call) bool { return g.holds(c.Agent().ID(), i) })
	}
	g.world, err = engine.NewWorld(program, &bindings, 1)
	must(t, err)
	return g
}

func (g *guardGame) tick() {
	g.world.Tick(0.1)
	g.ticks++
}

// handGuard is the guard's behaviour written by hand as a state machine, with no hints.
type handGuard struct{ mode, step uint8 }

const (
	choosing = iota
	hiding
	patrolling
	fleeing
	aiming
	reloading
	shooting
	chasing
)

func (g *guardGame) tickByHand(guards []handGuard) {
	for id := range guards {
		if h := &guards[id]; g.holds(id, alive) && h.tick(g, id) {
			*h = handGuard{}
		}
	}
	g.ticks++
}

func (h *handGuard) tick(g *guardGame, id int) (done bool) {
	if h.mode == choosing {
		if h.mode = patrolling; g.holds(id, lowHealth) && !g.holds(id, inCover) {
			h.mode = hiding
		}
	}
	if h.mode == patrolling {
		if !g.holds(id, hasEnemy) {
			return h.run(g, nextWaypoint, followPath)
		}
		*h = handGuard{mode: aiming}
	}
	if h.mode != hiding && !g.holds(id, hasEnemy) {
		return true
	}
	if h.mode >= aiming && g.holds(id, underAttack) {
		*h = handGuard{mode: fleeing}
	}
	if h.mode == aiming {
		switch {
		case !h.run(g, stopMoving, faceEnemy):
			return false
		case g.holds(id, lowAmmo):
			*h = handGuard{mode: reloading}
		case !g.holds(id, enemyOccluded):
			*h = handGuard{mode: shooting}
		default:
			*h = handGuard{mode: chasing}
		}
	}
	switch h.mode {
	case reloading:
		return h.run(g, stopMoving, findCover, followPath, reload)
	case shooting:
		return h.run(g, rangeAttack)
	case chasing:
		return h.run(g, findPathToEnemy, followPath)
	default:
		return h.run(g, stopMoving, findCover, followPath)
	}
}

func (h *handGuard) run(g *guardGame, actions ...int) (done bool) {
	for ; int(h.step) < len(actions); h.step++ {
		if !g.act(actions[h.step]) {
			return false
		}
	}
	return true
}

func TestGuardDoesAsTheStateMachine(t *testing.T) {
	tree, hand, guards := newGuardGame(t), &guardGame{}, make([]handGuard, 64)
	populate(t, tree.world, len(guards), "base")
	for range 200 {
		tree.tick()
		hand.tickByHand(guards)
	}
	equal(t, tree.counts, hand.counts)
	equal(t, hand.counts[reload] > 0, true)
}
