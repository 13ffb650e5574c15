package main

import (
	"fmt"
	"os"

	"example.com/game/lib/ai"
)

type game struct{ ai.GameDefaults }

func say(words ...any) ai.Status {
	fmt.Println(words...)
	return ai.Success
}

func (game) End_2(_ *ai.Call, args ai.End_2Args) bool { return say("end?", args.End) == ai.Success }
func (game) End(ai.ActionCall) ai.Status              { return say("end") }
func (game) StartEnd(ai.ActionCall) ai.Status         { return say("StartEnd") }
func (game) TakeCover_2(ai.ActionCall) ai.Status      { return say("take cover") }
func (game) TakeCover(ai.ActionCall) ai.Status        { return say("TakeCover") }
func (game) X攻撃(ai.ActionCall) ai.Status              { return say("han") } // left out
func (game) U1F642(ai.ActionCall) ai.Status           { return say("smile") }
func (game) Unnamed(ai.ActionCall) ai.Status          { return say("marks") }
func (game) ToString(ai.ActionCall) ai.Status         { return say("ToString") }

func (game) Hint(_ ai.ActionCall, args ai.HintArgs) ai.Status {
	if args.State != ai.HintState_2AB_2 {
		return ai.Failure
	}
	return say("second choice")
}

func (game) X2Fast(_ ai.ActionCall, a ai.X2FastArgs) ai.Status {
	if a.Equals_2.Given || a.Mode.Given || a.Call.Given || a.Status.Given || a.Rate.Given || !a.Other.IsZero() || !a.Given.Given {
		return ai.Failure
	}
	return say(a.Func, a.HowMany_2, a.HowMany, a.X2FastArgs_2, a.Value, "missing", a.Given.Value)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func main() {
	world := must(ai.NewWorld(must(ai.Parse(must(os.ReadFile("bundle.json")))), ai.BindGame(game{}), 1))
	agent := must(world.NewAgent("odd", ai.Tree1stTree))
	agent.Set(ai.KeyNil, ai.Number(3))
	world.Tick(0.1)
	if err := agent.Err(); err != nil {
		say(err)
	}
	say(ai.HintGoOn, ai.HintGoOn_2, ai.PresetVeryHard)
}
