//go:build cgo && probe

package window

import (
	"bufio"
	"encoding/json"
	"os"

	"fyne.io/fyne/v2"

	"hebt/editor"
)

// watch answers each line of standard input with what is on the screen, so that a test which drives the
// real window with a mouse knows where to point. It changes nothing, and is only in builds tagged probe.
func watch(e *editor.Editor) {
	go func() {
		out := json.NewEncoder(os.Stdout)
		for in := bufio.NewScanner(os.Stdin); in.Scan(); {
			var screen editor.Screen
			fyne.DoAndWait(func() { screen = e.Screen() })
			if out.Encode(screen) != nil {
				return
			}
		}
	}()
}
