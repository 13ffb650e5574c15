//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"hebt/internal/generated"
)

// BenchmarkIdle compares the processor time of an editor that is left alone with that of an empty Fyne
// window over the same ten seconds.
func BenchmarkIdle(b *testing.B) {
	empty := filepath.Join(b.TempDir(), "empty")
	if out, err := exec.Command("go", "build", "-o", empty, "./testdata/empty").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	for name, prepare := range map[string]func(*designer){
		"OnTheCanvas":  func(*designer) {},
		"InATextField": func(u *designer) { u.click("palette:search") },
	} {
		b.Run(name, func(b *testing.B) {
			other := newDesktop(b)
			yardstick := other.command(empty)
			other.start(yardstick)
			u := newDesktop(b).openEditor(filepath.Join(generated.Project(b, 1, 10000), "t0.tree.yaml"))
			prepare(u)
			time.Sleep(3 * time.Second)
			for b.Loop() {
				const span = 10 * time.Second
				ours, theirs := processorTime(u.process), processorTime(yardstick)
				time.Sleep(span)
				ours, theirs = processorTime(u.process)-ours, processorTime(yardstick)-theirs
				b.ReportMetric(100*float64(ours)/float64(span), "%core")
				b.ReportMetric(float64(ours)/float64(theirs), "x-empty")
			}
		})
	}
}

// processorTime adds up how long a process's threads have run.
func processorTime(cmd *exec.Cmd) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", cmd.Process.Pid))
	for _, thread := range threads {
		var ran time.Duration
		if data, err := os.ReadFile(thread); err == nil {
			_, _ = fmt.Sscan(string(data), &ran)
		}
		total += ran
	}
	return total
}
