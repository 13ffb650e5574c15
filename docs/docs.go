// Package docs is the manual, embedded so that the editor can show it wherever it is installed.
package docs

import (
	"embed"
	"io/fs"
)

//go:embed *.md images
var files embed.FS

// Files returns the pages and their images, by the paths that their links use.
func Files() fs.FS { return files }
