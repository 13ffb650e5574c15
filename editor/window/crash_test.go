//go:build cgo

package window

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func crashOn(thread, dir string) {
	defer func() { _ = recover() }() // as the command line does
	defer reportCrashes(dir, "1.2.3")()
	if thread == "window" {
		panic("on the window")
	}
	go func() { panic("on the " + thread) }()
	select {}
}

func TestEveryCrashIsWrittenDown(t *testing.T) {
	if thread := os.Getenv("CRASH_ON"); thread != "" {
		crashOn(thread, os.Getenv("CRASH_IN"))
		return
	}
	dir := filepath.Join(t.TempDir(), "config")
	for _, thread := range []string{"window", "worker"} {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "CRASH_ON="+thread, "CRASH_IN="+dir)
		_ = child.Run() // The worker's crash is a failure.
	}
	text, _ := os.ReadFile(filepath.Join(dir, crashFile))
	for _, want := range []string{"hebt 1.2.3\npanic: on the window", "panic: on the worker", "window.crashOn"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}
