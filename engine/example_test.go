package engine_test

import (
	"fmt"
	"log"

	"hebt/engine"
)

const exampleBundle = `{
  "format": "hebt-bundle", "version": 1,
  "actions": [{"name": "Move", "params": [{"name": "to", "type": "string"}]}],
  "trees": [
    {"name": "guard", "root": {"type": "selector", "children": [
      {"branch": "PATROL", "type": "Move", "with": {"to": "the gate"}},
      {"branch": "COVER", "type": "Move", "with": {"to": "$hideout"}}]}},
    {"name": "coward", "over": ["guard"], "root": {"type": "hold_hint", "with": {"name": "COVER"}}}
  ]}`

func Example() {
	program, err := engine.Parse([]byte(exampleBundle))
	if err != nil {
		log.Fatal(err)
	}

	type walk struct{ steps int }
	var bindings engine.Bindings
	bindings.Action("Move", engine.Stateful[walk]{
		Tick: func(c *engine.Call, w *walk) engine.Status {
			w.steps++
			fmt.Println("step", w.steps, "to", c.Text("to"))
			if w.steps < 2 {
				return engine.Running
			}
			return engine.Success
		},
		Halt: func(c *engine.Call, _ *walk) { fmt.Println("gives up on", c.Text("to")) },
	}.Action())

	world, err := engine.NewWorld(program, &bindings, 1)
	if err != nil {
		log.Fatal(err)
	}
	guard, err := world.NewAgent("Gate guard", "guard")
	if err != nil {
		log.Fatal(err)
	}
	guard.Set("hideout", engine.Text("the cellar"))

	world.Tick(1.0 / 60)
	if err := guard.Push("coward"); err != nil {
		log.Fatal(err)
	}
	world.Tick(1.0 / 60)
	world.Tick(1.0 / 60)
	// Output:
	// step 1 to the gate
	// gives up on the gate
	// step 1 to the cellar
	// step 2 to the cellar
}
