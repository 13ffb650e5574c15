package arena

import (
	"fmt"
	"hash/fnv"
	"math"
	"reflect"
	"testing"

	"hebt/compile"
	"hebt/engine"
	"hebt/serialize"
)

type match struct {
	*Game
	world *engine.World
	dt    float64
}

// newMatch has guards run the example's trees: plain, coward, kamikaze and disguise in turn.
func newMatch(t testing.TB, settings Settings, dt float64, guards int, orders ...string) match {
	t.Helper()
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	store, err := serialize.Open("../../assets/examples/guard")
	check(err)
	bundle, err := compile.Trees(store.Saved(), "guard", "coward", "kamikaze", "disguise")
	check(err)
	program, err := engine.Load(bundle)
	check(err)
	m := match{Game: New(settings), dt: dt}
	m.world, err = engine.NewWorld(program, m.Bindings(), settings.Seed)
	check(err)
	stacks := [][]string{{"guard"}, {"guard", "coward"}, {"guard", "kamikaze"}, {"guard", "disguise"}}
	for i := range guards {
		agent, err := m.world.NewAgent(fmt.Sprint("g", i), stacks[i%len(stacks)]...)
		check(err)
		m.AddGuard(agent)
	}
	check(m.Order(orders...))
	return m
}

func (m match) run(seconds float64) *Snapshot {
	for range int(math.Round(seconds / m.dt)) {
		m.Step(m.dt)
		m.world.Tick(m.dt)
	}
	return m.Snapshot()
}

func raid() []string {
	return []string{"kill g0", "go hall", "shoot g2", "go vault", "wait 1", "kill g3", "go store", "go gate", "repeat"}
}

func TestNoOneEntersAWallOrJumpsInABrawl(t *testing.T) {
	for seed := range int64(6) {
		dt := []float64{0.1, 1.0 / 60}[seed%2]
		m := newMatch(t, Settings{Seed: seed, Memory: Memory(seed % 3), Respawn: 1}, dt, []int{40, 8}[seed%2], raid()...)
		for was := m.Snapshot(); was.Time < 60; {
			s := m.run(dt)
			for i, g := range s.Guards {
				if !s.Map.fits(g.At, Radius-0.01) || g.At.Distance(was.Guards[i].At) > 3*runSpeed*dt || g.Ammo < 0 || math.Abs(g.Facing.length()-1) > 1e-6 {
					t.Fatalf("seed %d at %.2f s: %+v, was at %v", seed, s.Time, g, was.Guards[i].At)
				}
			}
			if !s.Map.fits(s.Player.At, Radius-0.01) || s.Player.Ammo < 0 {
				t.Fatalf("seed %d at %.2f s: %+v", seed, s.Time, s.Player)
			}
			was = s
		}
		for _, agent := range m.world.Agents() {
			if agent.Err() != nil {
				t.Error(agent.Err())
			}
		}
	}
}

// The digest is of every bit of a minute's play, so it fails on a platform that rounds differently.
// A change to the rules changes it too.
func TestASeedGivesOneGameEverywhere(t *testing.T) {
	digest := func(seed int64) uint64 {
		m, h := newMatch(t, Settings{Seed: seed, Respawn: 1}, 0.1, 6, raid()...), fnv.New64a()
		for range 60 {
			s := m.run(1)
			_, _ = fmt.Fprint(h, s.Player, s.Guards, s.Shots) // A hash takes all.
		}
		return h.Sum64()
	}
	if got := digest(1); got != 0x8c289c0bc163815b || got == digest(2) {
		t.Errorf("the digest is %#x", got)
	}
}

func TestTheFrameRateHardlyMatters(t *testing.T) {
	coarse, fine := newMatch(t, Settings{}, 0.1, 1).run(20), newMatch(t, Settings{}, 1.0/60, 1).run(20)
	if apart := coarse.Guards[0].At.Distance(fine.Guards[0].At); apart > 1 {
		t.Errorf("the patrols are %v tiles apart", apart)
	}
	for _, dt := range []float64{0.1, 1.0 / 60} {
		m, reloaded := newMatch(t, Settings{Memory: Perfect}, dt, 1, "start 13 1"), false
		for m.now < 30 && m.player.Alive() {
			reloaded = m.run(dt).Guards[0].Reloading || reloaded
		}
		if s := m.run(1); s.Player.Alive() || !reloaded || s.Guards[0].HasEnemy {
			t.Errorf("dt %v: reloaded %v, %+v", dt, reloaded, s)
		}
	}
}

func TestMemories(t *testing.T) {
	for memory, want := range map[Memory][2]bool{Perfect: {true, true}, Fading: {true, false}, Absent: {false, false}} {
		m := newMatch(t, Settings{Memory: memory}, 0.1, 1, "start 13 1", "wait 1", "start store")
		if !m.run(1).Guards[0].HasEnemy {
			t.Fatal("the player was not noticed")
		}
		if got := [2]bool{m.run(3).Guards[0].HasEnemy, m.run(10).Guards[0].HasEnemy}; got != want {
			t.Errorf("memory %d: got %v, want %v", memory, got, want)
		}
	}
}

func TestSightIsSharpestAheadAndStopsAtWalls(t *testing.T) {
	g, gd := New(Settings{}), &guard{Guard: Guard{Body: Body{At: Vec{24.5, 1.5}, Facing: Vec{Y: 1}, Health: 1}}}
	at := func(angle, distance float64) float64 {
		return g.clarity(gd, gd.At.Plus(gd.Facing.turned(angle).Times(distance)))
	}
	if ahead, aside := at(0, 3), at(-0.9, 3); ahead <= aside || aside <= 0 || at(0, 7) >= ahead || at(-1.1, 3) != 0 || at(0, 8.5) != 0 {
		t.Errorf("ahead %v, aside %v", ahead, aside)
	}
	gd.At, gd.Facing = Vec{16.5, 6.5}, Vec{X: 1}
	if at(0, 4) != 0 {
		t.Error("it sees through a wall")
	}
	cone := g.Snapshot().Cone(gd.Guard, FocusAngle)
	for _, corner := range cone[1:] {
		if math.Abs(corner.X-18) > 1e-9 {
			t.Errorf("the cone reaches %v, and not the wall", corner)
		}
	}
}

func TestHeldGuardsFreezeWhileThePlayerMoves(t *testing.T) {
	m := newMatch(t, Settings{}, 0.1, 4)
	m.run(1)
	m.Step(0.1)
	before := m.Snapshot()
	m.SetInput(Input{Left: true})
	for range 20 {
		m.Step(0.1)
	}
	after := m.Snapshot()
	if !reflect.DeepEqual(before.Guards, after.Guards) || math.Abs(after.Player.At.X-1-Radius) > 0.06 {
		t.Errorf("before %+v\nafter %+v", before, after)
	}
	if coward := after.Guards[1]; !reflect.DeepEqual(coward.Hints, []Hint{{"COVER", engine.Positive}}) || coward.Action != "FollowPath" {
		t.Errorf("the coward is %+v", coward)
	}
}

func TestOrdersThatTakeNoTimeCanRepeat(t *testing.T) {
	if s := newMatch(t, Settings{}, 0.1, 0, "start 3 1", "wait 0", "repeat").run(1); s.Player.At != (Vec{3.5, 1.5}) {
		t.Error(s.Player)
	}
}

func TestAllTheFloorIsConnectedAndRoutesLieOnIt(t *testing.T) {
	m := NewMap()
	f := m.flood(cellAt(m.Places[0].At))
	for i := range m.Width * m.Height {
		if c := (cell{i % m.Width, i / m.Width}); m.open(c) != (f.stepsTo(c) > 0) {
			t.Errorf("%v is cut off", c)
		}
	}
	var points []Vec
	for _, r := range m.Routes {
		points = append(points, r.Points...)
	}
	for _, p := range m.Places {
		points = append(points, p.At)
	}
	for _, p := range points {
		if !m.open(cellAt(p)) {
			t.Errorf("%v is not on the floor", p)
		}
	}
}

func TestAFilmDropsItsOldest(t *testing.T) {
	film, s := &Film{}, &Snapshot{Guards: make([]Guard, filmBodies/10-1)}
	for range 25 {
		film.Add(s)
	}
	if first, end := film.Span(); first != 15 || end != 25 || film.At(14) != nil || film.At(15) != s || film.At(25) != nil {
		t.Errorf("it keeps %d to %d", first, end)
	}
}
