package safefile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hebt/serialize/safefile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func requireContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Fatalf("%s holds %q, %v; want %q", path, got, err, want)
	}
}

func TestWriteKeepsPermissionsAndLinks(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must(t, os.Symlink("file", link))
	must(t, safefile.Write(link, []byte("first")))
	must(t, os.Chmod(file, 0o660))
	must(t, safefile.Write(link, []byte("second")))

	requireContent(t, file, "second")
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o660 {
		t.Errorf("the file is now %v, %v", info, err)
	}
	if entries, err := os.ReadDir(dir); err != nil || len(entries) != 2 || entries[1].Type() != fs.ModeSymlink {
		t.Errorf("the folder holds %v, %v", entries, err)
	}
}

func TestReadOnlyFileIsLeftAlone(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, []byte("old"), 0o444))
	for _, err := range []error{safefile.Write(file, []byte("new")), safefile.Remove(file)} {
		if !errors.Is(err, safefile.ErrReadOnly) {
			t.Errorf("got %v", err)
		}
	}
	requireContent(t, file, "old")
}

func TestFailuresNameFileAndCause(t *testing.T) {
	dir := t.TempDir()
	loop := filepath.Join(dir, "loop")
	must(t, os.Symlink("loop", loop))
	for path, want := range map[string]string{dir: "it is a folder", filepath.Join(dir, "gone", "file"): "does not exist", loop: "circle"} {
		if err := safefile.Write(path, nil); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if got := safefile.Explain(&fs.PathError{Op: "write", Path: "x", Err: syscall.ENOSPC}); !strings.Contains(got, "disk is full") {
		t.Errorf("got %q", got)
	}
}
