package serialize_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAFullDiskLeavesTheOldFileAndNoHalfCopy(t *testing.T) {
	// The limit holds for the whole process, whose log for go test's cache it would cut short.
	if os.Getenv("HEBT_TEST_ALONE") == "" {
		alone := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		alone.Env = append(os.Environ(), "HEBT_TEST_ALONE=1")
		if output, err := alone.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	dir := folder(t, map[string]string{"a.tree.yaml": tree})
	store, elsewhere := open(t, dir), filepath.Join(t.TempDir(), "copy")
	p := waiting(store.Saved(), "a.tree.yaml", 2)
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 10, Max: usual.Max}))
	errSave := store.Save(p)
	_, _, errSaveAs := store.SaveAs(t.Context(), elsewhere, p)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	entries, _ := os.ReadDir(dir)
	if _, gone := os.Stat(elsewhere); errSave == nil || errSaveAs == nil || gone == nil || len(entries) != 1 {
		t.Fatalf("save: %v; save as: %v; files: %v", errSave, errSaveAs, entries)
	}
	requireFile(t, dir, "a.tree.yaml", tree)
	must(t, store.Save(p))
	requireFile(t, dir, "a.tree.yaml", edited("2"))
}
