// Package assets holds what the program carries with it: the example projects, the icons and the colours.
package assets

import (
	"embed"
	"io/fs"
	"slices"
)

//go:embed examples
var examples embed.FS

//go:embed icon.png
var appIcon string

// ExampleNames lists the example projects, sorted.
func ExampleNames() []string {
	entries, _ := examples.ReadDir("examples") // The build fails without this folder.
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// ExampleAbout says in a line what an example project shows.
func ExampleAbout(name string) string {
	return map[string]string{
		"army":   "A general and a tyrant command warriors, archers and medics",
		"attack": "Random choices whose weights are tuned from variety to challenge",
		"guard":  "A guard whom hints make a coward, a kamikaze or a dupe",
		"mine":   "Trees checked against the entities that are to run them",
	}[name]
}

// Example returns the files of an example project, and whether there is one of that name.
func Example(name string) (fs.FS, bool) {
	if !slices.Contains(ExampleNames(), name) {
		return nil, false
	}
	files, err := fs.Sub(examples, "examples/"+name)
	return files, err == nil
}

// AppIcon returns the program's icon as a PNG, 256 pixels square. It is a rendering of icon.svg.
func AppIcon() []byte {
	return []byte(appIcon)
}
