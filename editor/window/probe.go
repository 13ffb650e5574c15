//go:build cgo && probe

package window

import (
	"bufio"
	"encoding/json"
	"os"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"hebt/editor"
)

// watch answers each line of standard input with what is on the screen, so that a test which drives the
// real window with a mouse knows where to point. It changes nothing, and is only in builds tagged probe.
func watch(e *editor.Editor) {
	go func() {
		out := json.NewEncoder(os.Stdout)
		for in := bufio.NewScanner(os.Stdin); in.Scan(); {
			awaitFrame()
			var screen editor.Screen
			fyne.DoAndWait(func() { screen = e.Screen() })
			if out.Encode(screen) != nil {
				return
			}
		}
	}()
}

// awaitFrame returns once the window has taken in the input that was waiting, however busy the machine is:
// Fyne does that just before it moves its animations on.
func awaitFrame() {
	moved := make(chan struct{})
	once := sync.OnceFunc(func() { close(moved) })
	fyne.Do(fyne.NewAnimation(time.Millisecond, func(float32) { once() }).Start)
	<-moved
}
