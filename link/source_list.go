package link

import (
	"embed"
	"io/fs"
)

// A pattern cannot exclude, so these name the files that do not end as a test's does.
//
//go:embed *[^t].go *[^s]t.go *[^e]st.go wire/*[^t].go
//go:embed internal/script/*[^t].go internal/script/script.go
var sourceFiles embed.FS

// Sources returns the source files of this package and those that it uses, for "hebt sdk" to write into a game,
// which it does without this one. The linker leaves them out of a program that does not call it.
func Sources() fs.FS { return sourceFiles }
