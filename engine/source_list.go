package engine

import (
	"embed"
	"io/fs"
)

// The files are named, since a pattern cannot leave tests out. A test in package bindings misses any that is not.
//
//go:embed agent.go bindings.go bitset.go blackboard.go builtin.go bundle.go call.go composites.go conditions.go
//go:embed debugger.go decorators.go def.go doc.go enums.go event.go expand.go fingerprint.go frame.go game.go
//go:embed glance.go halt.go hints.go level.go load.go measure.go params.go program.go random.go record.go restore.go
//go:embed restore_level.go route.go route_exits.go route_guards.go save.go save_action.go saved.go stack.go step.go
//go:embed swap.go table.go tick.go unload.go value.go variant.go world.go
var sourceFiles embed.FS

// Sources returns the files that "hebt sdk" writes into a game, which this one is not among.
// The linker leaves them out of a program that does not call it.
//
// For tools.
func Sources() fs.FS { return sourceFiles }
