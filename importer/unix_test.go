//go:build unix

package importer

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"hebt/model"
)

func TestOnlyPlainFilesAreIncluded(t *testing.T) {
	for _, included := range []string{"pipe", "folder", os.DevNull} {
		r := request(t, `<include path="`+included+`"/>`+tree("a", "<AlwaysSuccess/>"))
		must(t, syscall.Mkfifo(filepath.Join(filepath.Dir(r.File), "pipe"), 0o666))
		must(t, os.Mkdir(filepath.Join(filepath.Dir(r.File), "folder"), 0o777))
		notes := planned(t, r).Notes
		if !slices.ContainsFunc(notes, func(p model.Problem) bool {
			return strings.Contains(p.Message, "it is a pipe or a device") || strings.Contains(p.Message, "it is a folder")
		}) {
			t.Errorf("%s: got %v", included, notes)
		}
	}
}

func TestLinksAreNeverWrittenThrough(t *testing.T) {
	r, outside := request(t, tree("a", "<Walk/>")+tree("b", "<Walk/>")), t.TempDir()
	must(t, os.MkdirAll(r.Dir, 0o777))
	must(t, os.WriteFile(filepath.Join(outside, "a"), []byte("hebt: 1\ntree: a\n"), 0o666))
	for link, target := range map[string]string{"a.tree.yaml": "a", "b.tree.yaml": "missing", "robot.nodes.yaml": "missing"} {
		must(t, os.Symlink(filepath.Join(outside, target), filepath.Join(r.Dir, link)))
	}
	before, plan := contents(t, outside), planned(t, r)
	must(t, plan.Write(t.Context(), true))
	if !maps.Equal(before, contents(t, outside)) || !slices.Equal(plan.Changed(), []string{"a.tree.yaml", "b-2.tree.yaml", "robot-2.nodes.yaml"}) {
		t.Errorf("it wrote %q, and outside are %q", plan.Changed(), contents(t, outside))
	}
}
