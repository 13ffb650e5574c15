package serialize_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hebt/model"
	"hebt/serialize"
)

func scanned(t *testing.T, store *serialize.Store, want ...string) *serialize.Scan {
	t.Helper()
	scan, err := store.Scan()
	must(t, err)
	var got []string
	for _, c := range scan.Changes {
		got = append(got, c.File)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("changed: %q, want %q", got, want)
	}
	return scan
}

func withOutsideLibraries(t *testing.T) (root string, store *serialize.Store) {
	root = folder(t, map[string]string{
		"p/hebt.yaml":   "hebt: 1\nlibraries: [../one.nodes.yaml, ../two.nodes.yaml]\n",
		"p/a.tree.yaml": tree, "p/sub/b.tree.yaml": tree, "p/bad.tree.yaml": "{", "p/notes.txt": "notes", "p/.git/HEAD": "x",
		"one.nodes.yaml": "hebt: 1\nlibrary: one\n", "two.nodes.yaml": "hebt: 1\nlibrary: two\n"})
	return root, open(t, filepath.Join(root, "p"))
}

func TestScanFindsOnlyWhatOthersDid(t *testing.T) {
	root, store := withOutsideLibraries(t)
	must(t, store.Save(waiting(store.Saved(), "a.tree.yaml", 2)))
	scanned(t, store)
	must(t, os.WriteFile(filepath.Join(root, "one.nodes.yaml"), []byte("hebt: 1\nlibrary: uno\n"), 0o644))
	must(t, os.Rename(filepath.Join(root, "p/sub/b.tree.yaml"), filepath.Join(root, "p/c.tree.yaml")))
	stale := scanned(t, store, "../one.nodes.yaml", "c.tree.yaml", "sub/b.tree.yaml")
	must(t, store.Save(waiting(store.Saved(), "a.tree.yaml", 3)))
	if store.Accept(stale, stale.Changes...) {
		t.Fatal("a scan from before a save was accepted")
	}
	scan := scanned(t, store, "../one.nodes.yaml", "c.tree.yaml", "sub/b.tree.yaml")
	if !store.Accept(scan, scan.Changes...) || !slices.Contains(scan.Folders, root) {
		t.Fatalf("folders: %q", scan.Folders)
	}
	scanned(t, store)
}

func TestSaveAsTakesTheWholeProject(t *testing.T) {
	root, store := withOutsideLibraries(t)
	two := *store.Saved().Document("../two.nodes.yaml").(*model.Library)
	two.Name = "edited"
	p := waiting(store.Saved(), "a.tree.yaml", 2).With(&two)
	for _, refused := range []string{root, filepath.Join(root, "p", "inner")} {
		if _, _, err := store.SaveAs(t.Context(), refused, p); err == nil {
			t.Errorf("saved in %s", refused)
		}
	}
	dir := filepath.Join(root, "far", "away")
	moved, skipped, err := store.SaveAs(t.Context(), dir, p)
	must(t, err)
	for file, want := range map[string]string{"a.tree.yaml": edited("2"), "sub/b.tree.yaml": tree, "bad.tree.yaml": "{", "notes.txt": "notes",
		".git/HEAD": absent, "../../p/a.tree.yaml": tree, "../../two.nodes.yaml": "hebt: 1\nlibrary: two\n"} {
		requireFile(t, dir, file, want)
	}
	var libraries []string
	for _, l := range open(t, dir).Saved().Libraries() {
		libraries = append(libraries, l.Path+" "+l.Name)
	}
	if !slices.Equal(libraries, []string{"../../one.nodes.yaml one", "two.nodes.yaml edited"}) || len(skipped) > 0 {
		t.Errorf("libraries %q, skipped %q", libraries, skipped)
	}
	scanned(t, moved)
}

func TestNamesInAnyScriptSurvive(t *testing.T) {
	dir := folder(t, map[string]string{"hebt.yaml": "hebt: 1\n"})
	store := open(t, dir)
	p := store.Saved()
	for _, name := range []string{"Страж", "守卫", "見張り", "경비병", "حارس", "पहरेदार", "caf\u00e9 1", "cafe\u0301 2", "🛡️", strings.Repeat("長", 200)} {
		p = p.With(p.NewTree(name))
	}
	must(t, store.Save(p))
	scanned(t, store)
	reopened := open(t, dir).Saved()
	for _, want := range p.Trees() {
		if got := reopened.Tree(want.Name); got == nil || got.Path != want.Path {
			t.Errorf("%q did not come back in %s", want.Name, want.Path)
		}
	}
}
