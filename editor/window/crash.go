//go:build cgo

package window

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"
)

const crashFile = "crashes.txt"

// reportCrashes appends what a crash prints to a file, since an editor that was started from a menu has no terminal.
// Defer the function that it returns. The editor runs all the same if the file cannot be written.
func reportCrashes(dir, version string) (onPanic func()) {
	_ = os.MkdirAll(dir, 0o700) // If this fails, so does the next.
	file, err := os.OpenFile(filepath.Join(dir, crashFile), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return func() {}
	}
	_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // for other goroutines, and for faults in C
	return func() {
		if failure := recover(); failure != nil { // The command line recovers from this one, so the runtime would not tell.
			_, _ = fmt.Fprintf(file, "%s hebt %s\npanic: %v\n\n%s\n", time.Now().Format(time.DateTime), version, failure, debug.Stack())
			panic(failure)
		}
	}
}
