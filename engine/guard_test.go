package engine_test

import (
	"slices"
	"testing"

	"hebt/compile"
	"hebt/engine"
	"hebt/serialize"
)

// guardBundle is the guard example, as it is exported.
func guardBundle(t testing.TB) *engine.Bundle {
	store, err := serialize.Open("../assets/examples/guard")
	must(t, err)
	b, err := compile.Project(store.Saved())
	must(t, err)
	return b
}

// The guard's actions and conditions.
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

func outcome(done bool) engine.Status {
	if done {
		return engine.Success
	}
	return engine.Running
}

func newGuardGame(t testing.TB, more ...engine.Tree) *guardGame {
	bundle := guardBundle(t)
	bundle.Trees = append(bundle.Trees, more...)
	program, err := engine.Load(bundle)
	must(t, err)
	g := &guardGame{}
	var bindings engine.Bindings
	bindings.ActionFunc("StopMoving", func(*engine.Call) engine.Status { return outcome(g.act(stopMoving)) })
	bindings.ActionFunc("NextWaypoint", func(*engine.Call) engine.Status { return outcome(g.act(nextWaypoint)) })
	bindings.ActionFunc("FindCover", func(*engine.Call) engine.Status { return outcome(g.act(findCover)) })
	bindings.ActionFunc("FindPathToEnemy", func(*engine.Call) engine.Status { return outcome(g.act(findPathToEnemy)) })
	bindings.ActionFunc("FollowPath", func(*engine.Call) engine.Status { return outcome(g.act(followPath)) })
	bindings.ActionFunc("FaceEnemy", func(*engine.Call) engine.Status { return outcome(g.act(faceEnemy)) })
	bindings.ActionFunc("RangeAttack", func(*engine.Call) engine.Status { return outcome(g.act(rangeAttack)) })
	bindings.ActionFunc("Reload", func(*engine.Call) engine.Status { return outcome(g.act(reload)) })
	bindings.Condition("Alive", func(c *engine.Call) bool { return g.holds(c.Agent().ID(), alive) })
	bindings.Condition("HasEnemy", func(c *engine.Call) bool { return g.holds(c.Agent().ID(), hasEnemy) })
	bindings.Condition("EnemyOccluded", func(c *engine.Call) bool { return g.holds(c.Agent().ID(), enemyOccluded) })
	bindings.Condition("UnderAttack", func(c *engine.Call) bool { return g.holds(c.Agent().ID(), underAttack) })
	bindings.Condition("LowHealth", func(c *engine.Call) bool { return g.holds(c.Agent().ID(), lowHealth) })
	bindings.Condition("LowAmmo", func(c *engine.Call) bool { return g.holds(c.Agent().ID(), lowAmmo) })
	bindings.Condition("InCover", func(c *engine.Call) bool { return g.holds(c.Agent().ID(), inCover) })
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

// The disguise tree watches for a player who never comes, so the guard does the same beneath it.
func TestGuardDoesAsTheStateMachine(t *testing.T) {
	for _, stack := range [][]string{{"guard"}, {"guard", "disguise"}} {
		tree, hand, guards := newGuardGame(t), &guardGame{}, make([]handGuard, 37)
		populate(t, tree.world, len(guards), stack...)
		for tick := range 1000 {
			tree.tick()
			hand.tickByHand(guards)
			if tree.counts != hand.counts {
				t.Fatalf("%v, tick %d: the tree has counted %v, and the state machine %v", stack, tick, tree.counts, hand.counts)
			}
		}
		equal(t, slices.Min(hand.counts[:]) > 0, true)
	}
}
