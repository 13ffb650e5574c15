package serialize_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hebt/model"
	"hebt/serialize"
)

const xmlTree = "aim.tree.xml"

func textAt(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func labelled(p *model.Project, label string) *model.Project {
	return p.EditTree(xmlTree, func(t *model.Tree) *model.Tree {
		t, root := t.Copy(), *t.Root
		root.Label, t.Root = label, &root
		return t
	})
}

func TestATreeInXMLIsSavedInPlace(t *testing.T) {
	source := strings.ReplaceAll(textAt(t, "xmlfile/testdata/aim_and_fire.xml"), "\n", "\r\n")
	dir := folder(t, map[string]string{xmlTree: source, "soldier.nodes.xml": textAt(t, "xmlfile/testdata/soldier.nodes.xml")})
	store := open(t, dir)
	loaded := store.Saved()
	edited := labelled(loaded, "Shoot")
	must(t, store.Save(edited))
	saved := textAt(t, dir, xmlTree)
	if !strings.Contains(saved, "<ItemId>102</ItemId>\r\n") || open(t, dir).Saved().Tree("aim").Root.Label != "Shoot" {
		t.Errorf("saved as\n%s", saved)
	}
	if differs, err := open(t, dir).Format(xmlTree, false); differs || err != nil {
		t.Errorf("fmt would change it: %v", err)
	}

	kept, err := serialize.Encode(edited.Document(xmlTree))
	must(t, err)
	must(t, store.Save(labelled(edited, "")))
	if textAt(t, dir, xmlTree) != source {
		t.Error("the tree as it was lost its bytes")
	}
	must(t, store.Save(loaded.With(serialize.Decode(xmlTree, kept))))
	if got := textAt(t, dir, xmlTree); got != saved {
		t.Errorf("recovered as\n%s", got)
	}

	elsewhere := filepath.Join(t.TempDir(), "copy")
	_, _, err = store.SaveAs(context.Background(), elsewhere, labelled(loaded, "Shoot"))
	must(t, err)
	if got := textAt(t, elsewhere, xmlTree); got != saved {
		t.Errorf("saved elsewhere as\n%s", got)
	}
}

func TestALibraryThatArrivesOrChangesResolvesItemIds(t *testing.T) {
	dir := folder(t, map[string]string{xmlTree: textAt(t, "xmlfile/testdata/aim_and_fire.xml")})
	store, soldier := open(t, dir), textAt(t, "xmlfile/testdata/soldier.nodes.xml")
	must(t, store.Save(labelled(store.Saved(), "Shoot")))
	for _, step := range []struct {
		library, want string
		changes       int
	}{
		{soldier, "FaceEnemy", 2},
		{soldier + "\n", "FaceEnemy", 1},
		{strings.Replace(soldier, "addFaceEnemy", "addTurn", 1), "Turn", 2},
		{"<Broken", "Turn", 1},
	} {
		must(t, os.WriteFile(filepath.Join(dir, "soldier.nodes.xml"), []byte(step.library), 0o644))
		scan, err := store.Scan()
		must(t, err)
		store.Accept(scan, scan.Changes...)
		for _, c := range scan.Changes {
			if scan.OnlyReread(c) != (c.File == xmlTree) {
				t.Errorf("%s was only read again: %v", c.File, scan.OnlyReread(c))
			}
		}
		if got := store.Saved().Tree("aim").Root.Children[0].Type; got != step.want || len(scan.Changes) != step.changes {
			t.Errorf("got %q and %d changes, want %q and %d", got, len(scan.Changes), step.want, step.changes)
		}
	}
}
