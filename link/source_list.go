package link

import (
	"embed"
	"io/fs"
)

// The files are named, since a pattern cannot leave tests out. A test in package bindings misses any that is not.
//
//go:embed breakpoints.go classic.go classic_trees.go connection.go converse.go door.go feed.go forcing.go hints.go
//go:embed hold.go output.go requests.go roster.go server.go tap.go trees.go
//go:embed wire/message.go
//go:embed internal/script/commands.go internal/script/library.go internal/script/scan.go internal/script/script.go
var sourceFiles embed.FS

// Sources returns the files that "hebt sdk" writes into a game, which this one is not among.
// The linker leaves them out of a program that does not call it.
//
// For tools.
func Sources() fs.FS { return sourceFiles }
