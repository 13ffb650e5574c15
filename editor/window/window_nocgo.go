//go:build !cgo

package window

import "errors"

// Open explains that this build has the commands only.
func Open(string) error {
	return errors.New("this hebt was built without cgo, so it has every command but no editor: " +
		"build it with `make build` for the editor, or see `hebt --help`")
}
