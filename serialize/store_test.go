package serialize_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
	"hebt/serialize/safefile"
)

func waiting(p *model.Project, file string, seconds float64) *model.Project {
	return p.EditTree(file, func(t *model.Tree) *model.Tree {
		return t.Update("top", func(n *model.Node) { n.Set("seconds", nodelib.Number(seconds)) })
	})
}

func edited(seconds string) string {
	return "hebt: 1\ntree: t # Mine.\nroot:\n  type: wait\n  id: top\n  with: {seconds: " + seconds + "}\n"
}

const absent = "(no file)"

func requireFile(t *testing.T, dir, file, want string) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, file))
	if err != nil {
		data = []byte(absent)
	}
	if string(data) != want {
		t.Fatalf("%s holds %q, want %q", file, data, want)
	}
}

func TestUndoingBringsBackTheBytes(t *testing.T) {
	windows := "\ufeff" + strings.ReplaceAll(tree, "\n", "\r\n")
	dir := folder(t, map[string]string{"a.tree.yaml": windows, "b.tree.yaml": tree})
	store := open(t, dir)
	first := store.Saved()
	changed := waiting(first, "a.tree.yaml", 2)
	for _, back := range []*model.Project{first, waiting(changed, "a.tree.yaml", 1)} {
		must(t, store.Save(changed))
		requireFile(t, dir, "a.tree.yaml", "\ufeff"+strings.ReplaceAll(edited("2"), "\n", "\r\n"))
		requireFile(t, dir, "b.tree.yaml", tree)
		must(t, store.Save(back))
		requireFile(t, dir, "a.tree.yaml", windows)
		if store.Saved() != back {
			t.Fatal("Saved is not what was saved")
		}
	}
	must(t, store.Save(first.Without("b.tree.yaml")))
	requireFile(t, dir, "b.tree.yaml", absent)
	must(t, store.Save(first))
	requireFile(t, dir, "b.tree.yaml", tree)
}

func TestSaveGoesOnPastAFailure(t *testing.T) {
	dir := folder(t, map[string]string{"a.tree.yaml": tree, "b.tree.yaml": tree})
	must(t, os.Chmod(filepath.Join(dir, "a.tree.yaml"), 0o444))
	store := open(t, dir)
	p := waiting(waiting(store.Saved(), "a.tree.yaml", 2), "b.tree.yaml", 3)
	if err := store.Save(p); !errors.Is(err, safefile.ErrReadOnly) || !strings.HasPrefix(err.Error(), "cannot save a.tree.yaml: it is read-only") {
		t.Fatalf("got %v", err)
	}
	requireFile(t, dir, "a.tree.yaml", tree)
	requireFile(t, dir, "b.tree.yaml", edited("3"))
	if left := model.Diff(store.Saved(), p); len(left) != 1 || left[0].File != "a.tree.yaml" {
		t.Fatalf("unsaved: %v", left)
	}
	must(t, os.Chmod(filepath.Join(dir, "a.tree.yaml"), 0o644))
	must(t, store.Save(p))
	requireFile(t, dir, "a.tree.yaml", edited("2"))
}

func TestSaveLeavesAloneWhatIsNotItsOwn(t *testing.T) {
	const xml = "<NodeLibrary><Items/></NodeLibrary>"
	root := folder(t, map[string]string{"ai/broken.tree.yaml": "{", "ai/a.tree.yaml": tree, "ai/l.nodes.xml": xml})
	dir := filepath.Join(root, "ai")
	store := open(t, dir)
	first := store.Saved()
	must(t, os.WriteFile(filepath.Join(dir, "late.tree.yaml"), []byte("theirs"), 0o644))
	for name, p := range map[string]*model.Project{
		"over a broken file":   first.With(&model.Tree{Path: "broken.tree.yaml"}),
		"without a broken one": first.Without("broken.tree.yaml"),
		"over a newcomer":      first.With(&model.Tree{Path: "late.tree.yaml"}),
		"moved onto one":       first.Without("a.tree.yaml").With(&model.Tree{Path: "late.tree.yaml"}),
		"outside":              first.With(&model.Tree{Path: "../out.tree.yaml"}),
		"YAML over XML":        first.With(&model.Library{Path: "l.nodes.xml"}),
	} {
		if store.Save(p) == nil || store.SaveOverwriting(p) == nil {
			t.Errorf("%s: saved", name)
		}
	}
	for file, want := range map[string]string{
		"broken.tree.yaml": "{", "a.tree.yaml": tree, "late.tree.yaml": "theirs", "l.nodes.xml": xml, "../out.tree.yaml": absent,
	} {
		requireFile(t, dir, file, want)
	}
}

func TestChangeFromOutsideIsNotOverwrittenUnasked(t *testing.T) {
	dir := folder(t, map[string]string{"a.tree.yaml": tree})
	store := open(t, dir)
	mine := waiting(store.Saved(), "a.tree.yaml", 2)
	must(t, os.WriteFile(filepath.Join(dir, "a.tree.yaml"), []byte(edited("9")), 0o644))
	for _, p := range []*model.Project{mine, mine.Without("a.tree.yaml")} {
		if err := store.Save(p); !errors.Is(err, serialize.ErrChangedOutside) {
			t.Fatalf("got %v", err)
		}
		requireFile(t, dir, "a.tree.yaml", edited("9"))
	}
	must(t, store.SaveOverwriting(mine))
	requireFile(t, dir, "a.tree.yaml", edited("2"))
}

func TestSaveMakesSubfoldersButNotTheProjects(t *testing.T) {
	dir := folder(t, map[string]string{"hebt.yaml": settings})
	store := open(t, dir)
	p := store.Saved().With(&model.Tree{Path: "sub/new.tree.yaml", Name: "new"})
	must(t, store.Save(p))
	requireFile(t, dir, "sub/new.tree.yaml", "hebt: 1\ntree: new\n")
	must(t, os.RemoveAll(dir))
	if err := store.Save(p.With(p.NewTree("other"))); err == nil || !strings.Contains(err.Error(), "folder") {
		t.Fatalf("got %v", err)
	}
}

func TestSavesFromSeveralGoroutinesAgreeWithTheDisk(t *testing.T) {
	dir := folder(t, map[string]string{"a.tree.yaml": tree})
	store := open(t, dir)
	var saves sync.WaitGroup
	for i := range 8 {
		saves.Go(func() {
			if err := store.Save(waiting(store.Saved(), "a.tree.yaml", float64(i+2))); err != nil {
				t.Error(err)
			}
		})
	}
	saves.Wait()
	requireFile(t, dir, "a.tree.yaml", edited(store.Saved().Tree("t").Root.Get("seconds").Text))
}
