package main

import (
	"fmt"
	"os"
	"testing"

	"example.com/game/lib/ai"
)

type game struct {
	ai.GameDefaults
	enemy, quiet bool
}

type walk struct{ Steps int }

func (g *game) say(text string) ai.Status {
	if !g.quiet {
		fmt.Println(text)
	}
	return ai.Success
}

func (g *game) count(text string, c ai.ActionCall) {
	if steps := ai.StateOf[walk](c).Steps; !g.quiet {
		fmt.Println(text, steps)
	}
}

func (g *game) StartFollowPath(_ ai.ActionCall, args ai.FollowPathArgs) {
	if args.Gait == ai.FollowPathGaitWalk {
		g.say("start walk")
	}
}

func (g *game) FollowPath(c ai.ActionCall, _ ai.FollowPathArgs) ai.Status {
	w := ai.StateOf[walk](c)
	w.Steps++
	if g.count("follow", c); w.Steps < 2 {
		return ai.Running
	}
	return ai.Success
}

func (g *game) HaltFollowPath(c ai.ActionCall, _ ai.FollowPathArgs) { g.count("halt", c) }
func (g *game) StopMoving(ai.ActionCall) ai.Status                  { return g.say("StopMoving") }
func (g *game) NextWaypoint(ai.ActionCall) ai.Status                { return g.say("NextWaypoint") }
func (g *game) FindCover(ai.ActionCall) ai.Status                   { return ai.Success }
func (g *game) FindPathToEnemy(ai.ActionCall) ai.Status             { return ai.Success }
func (g *game) FaceEnemy(ai.ActionCall) ai.Status                   { return ai.Running }
func (g *game) RangeAttack(ai.ActionCall) ai.Status                 { return ai.Success }
func (g *game) Reload(ai.ActionCall) ai.Status                      { return ai.Success } // left out
func (g *game) Alive(*ai.Call) bool                                 { return true }
func (g *game) HasEnemy(*ai.Call) bool                              { return g.enemy }
func (g *game) EnemyOccluded(*ai.Call) bool                         { return false }
func (g *game) UnderAttack(*ai.Call) bool                           { return false }
func (g *game) LowHealth(*ai.Call) bool                             { return false }
func (g *game) LowAmmo(*ai.Call) bool                               { return false }
func (g *game) InCover(*ai.Call) bool                               { return false }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func main() {
	g := new(game)
	program := must(ai.Parse(must(os.ReadFile("bundle.json"))))
	world := must(ai.NewWorld(program, ai.BindGame(g, ai.KeepState[walk](ai.ActionFollowPath)), 1))
	agent := must(world.NewAgent("guard", ai.TreeGuard))
	play := func() {
		for tick := range 4 {
			g.enemy = tick == 3
			world.Tick(0.1)
		}
	}
	play()
	g.quiet = true
	if n := testing.AllocsPerRun(20, play); n > 0 || agent.Err() != nil {
		fmt.Println(n, "allocations; error:", agent.Err())
	}
}
