// Package filepick asks the user for a path. Unlike Fyne's own dialogs it opens no file, so
// choosing one cannot empty it. All it ever makes is a folder, when asked for one.
package filepick

import "fyne.io/fyne/v2"

// Mode is the kind of path wanted.
type Mode int

const (
	// OpenFileOrFolder wants a file or folder that exists.
	OpenFileOrFolder Mode = iota
	// OpenFolder wants a folder that exists.
	OpenFolder
	// SaveFile wants a file in a folder that exists, and asks before returning one that is there.
	SaveFile
	// SaveFolder wants a folder that exists or could be made.
	SaveFolder
)

// Options describe the question.
type Options struct {
	Title   string
	Confirm string // The label of the button; "Open" or "Save" if empty.
	Mode    Mode
	Start   string // The path first offered; the home folder if empty.
	// Extensions, such as ".json" or ".tree.yaml", limit the files that are listed and may be
	// opened. SaveFile adds the first to a name that has no extension.
	Extensions []string
}

// Show opens the chooser over a window. It calls chosen with a clean, absolute path once the
// chooser has closed, and not at all if the user cancels.
func Show(window fyne.Window, options Options, chosen func(path string)) {
	newPicker(window.Canvas(), options, chosen).show()
}
