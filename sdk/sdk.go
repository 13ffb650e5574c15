// Package sdk holds the sources of the Lua and C# runtimes, for "hebt sdk" to write into a game.
package sdk

import (
	"embed"
	"io/fs"
)

//go:embed lua/hebt/*.lua csharp/Hebt/*.cs
var sources embed.FS

//go:embed LICENSE
var licence string

// Lua returns the files of the module hebt.
func Lua() fs.FS { return folder("lua/hebt") }

// CSharp returns the files of the namespace Hebt.
func CSharp() fs.FS { return folder("csharp/Hebt") }

// Licence returns the licence of all the runtimes.
func Licence() string { return licence }

func folder(path string) fs.FS {
	files, _ := fs.Sub(sources, path) // Only a malformed path fails.
	return files
}
