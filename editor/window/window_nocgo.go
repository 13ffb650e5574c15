//go:build !cgo

package window

import (
	"context"
	"errors"

	"hebt/preview/arena/demo"
)

// Open explains that this build has the commands only.
func (App) Open(string) error {
	return errors.New("this hebt was built without cgo, so it has every command but no editor: " +
		"for the editor, install the full package or run `make build`, or see `hebt --help`")
}

// OpenDemo explains that this build has no windows.
func (App) OpenDemo(context.Context, func() (*demo.Game, error)) error {
	return errors.New("this hebt was built without cgo, so the demo can have no window: add --headless, or build it with `make build`")
}
