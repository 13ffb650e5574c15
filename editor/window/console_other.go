//go:build cgo && !windows

package window

// leaveOwnConsole has nothing to do: only Windows opens a console for a program.
func leaveOwnConsole() {}
