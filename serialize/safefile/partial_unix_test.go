//go:build unix

package safefile_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"hebt/serialize/safefile"
)

// A limit on file size stops a write half-way, as a full disk does.
func TestWriteThatFailsHalfWayLeavesTheOldFile(t *testing.T) {
	const limit = 1 << 20
	dir := t.TempDir()
	file := filepath.Join(dir, "file")
	must(t, safefile.Write(file, []byte("old")))

	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: limit, Max: usual.Max}))
	err := safefile.Write(file, make([]byte, 2*limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	if entries, _ := os.ReadDir(dir); err == nil || len(entries) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, entries)
	}
	requireContent(t, file, "old")
}
