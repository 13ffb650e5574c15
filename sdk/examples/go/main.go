// Command go is a small game with one sentry. It walks, is saved and restored, and turns coward.
// With --link it then goes on until it is interrupted, for the editor to connect to.
//
// sentry.json is made from the trees with: hebt export trees --format json -o sentry.json
package main

import (
	"context"
	_ "embed" // for the bundle
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"

	"hebt/engine"
)

//go:embed sentry.json
var bundle []byte

// sentry is the game's own character.
type sentry struct{ seesIntruder bool }

// walk is what WalkTo keeps while it runs. Its fields are exported so that it can be saved.
type walk struct{ Steps int }

func walkTo(c *engine.Call, w *walk) engine.Status {
	w.Steps++
	fmt.Println("step", w.Steps, "to", c.Text("place"))
	if w.Steps < 3 {
		return engine.Running
	}
	return engine.Success
}

func stopWalking(c *engine.Call, _ *walk) { fmt.Println("gives up on", c.Text("place")) }

func main() {
	linked := flag.Bool("link", false, "keep running, and listen for the editor")
	address := flag.String("address", "", "where the link listens (default 127.0.0.1:16777)")
	flag.Parse()
	world, character := story()
	if *linked {
		interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		defer stop()
		check(stayOnDuty(interrupted, world, character, *address, os.Stdout))
	}
}

func story() (*engine.World, *sentry) {
	// The first character: load, bind, make an agent, tick.
	program, err := engine.Parse(bundle)
	check(err)
	var bindings engine.Bindings
	bindings.Condition("SeesIntruder", func(c *engine.Call) bool { return c.Agent().Data.(*sentry).seesIntruder })
	bindings.ActionFunc("Shout", func(*engine.Call) engine.Status { fmt.Println("Who goes there?"); return engine.Success })
	bindings.Action("WalkTo", engine.Stateful[walk]{Tick: walkTo, Halt: stopWalking}.Action())
	world, err := engine.NewWorld(program, &bindings, 1)
	check(err)
	agent, err := world.NewAgent("sentry", "sentry")
	check(err)
	character := &sentry{}
	agent.Data = character
	for range 3 {
		world.Tick(0.1)
	}

	fmt.Println("-- saved, and restored in a new world")
	state, err := agent.Save()
	check(err)
	world, err = engine.NewWorld(program, &bindings, 1)
	check(err)
	agent, err = world.RestoreAgent(state)
	check(err)
	agent.Data = character
	world.Tick(0.1)

	fmt.Println("-- an intruder")
	character.seesIntruder = true
	world.Tick(0.1)

	fmt.Println("-- the same intruder, seen by a coward")
	check(agent.Push("coward"))
	world.Tick(0.1)
	check(agent.Pop())
	return world, character
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
