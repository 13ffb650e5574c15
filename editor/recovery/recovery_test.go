package recovery_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hebt/editor/recovery"
)

func find(t *testing.T, dir, project string, want int) []*recovery.Left {
	t.Helper()
	found, err := recovery.Find(dir, func(p string) bool { return p == project })
	if err != nil || len(found) != want {
		t.Fatalf("found %d, want %d: %v", len(found), want, err)
	}
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTwoEditorsKeepOutOfEachOthersWork(t *testing.T) {
	dir := t.TempDir()
	first, second := recovery.NewSlot(dir), recovery.NewSlot(dir)
	must(t, first.Keep(recovery.Work{Project: "p", Files: []recovery.File{{Name: "a", Text: "first"}}}))
	must(t, second.Keep(recovery.Work{Project: "p", Files: []recovery.File{{Name: "a", Text: "second"}}}))
	find(t, dir, "p", 0)
	must(t, second.Keep(recovery.Work{Project: "p"}))
	first.Release()
	find(t, dir, "other", 0)
	left := find(t, dir, "p", 1)[0]
	if left.Files[0].Text != "first" {
		t.Errorf("found %v", left.Files)
	}
	find(t, dir, "p", 0) // while it is on offer
	must(t, left.Clear())
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		t.Errorf("left behind: %v", entries)
	}
}

func TestDamagedWorkIsReportedOnceAndSetAside(t *testing.T) {
	for _, damaged := range []string{"", "{}", `{"version": 1, "project": "p", "files": [{"name": "a", "te`} {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "x.json"), []byte(damaged), 0o600))
		_, err := recovery.Find(dir, func(string) bool { return true })
		kept, missing := os.ReadFile(filepath.Join(dir, "x.damaged"))
		if err == nil || !strings.Contains(err.Error(), "x.damaged") || missing != nil || string(kept) != damaged {
			t.Errorf("%q: %v, %v", damaged, err, missing)
		}
		find(t, dir, "p", 0)
	}
}
