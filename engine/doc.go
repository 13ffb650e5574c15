// Package engine runs hinted-execution behaviour trees. It ships inside games
// and needs only the standard library.
//
// A game loads a bundle into a [Program], binds its actions and conditions,
// and ticks a [World] of agents:
//
//	program, err := engine.Parse(data)
//	...
//	var bindings engine.Bindings
//	bindings.Condition("HasEnemy", func(c *engine.Call) bool { ... })
//	bindings.ActionFunc("Reload", func(c *engine.Call) engine.Status { ... })
//	world, err := engine.NewWorld(program, &bindings, seed)
//	...
//	guard, err := world.NewAgent("guard 1", "guard", "coward")
//	...
//	world.Tick(1.0 / 60)
//
// A Program never changes and may be shared by any number of worlds and
// goroutines. A World and its agents belong to one goroutine at a time.
// A tick allocates nothing, and a [Frame] is recorded only for a watched agent.
//
// What is exported stays as it is, unless its comment ends in "For tools". That is
// exported for the link and the editor, and may change with any version.
//
// docs/semantics.md says how trees run, and docs/bundle.md describes the
// bundle and the frames.
package engine
