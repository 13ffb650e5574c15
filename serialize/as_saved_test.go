package serialize_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hebt/model"
)

func TestSettingsAreFoundAndSavedUnderAnySpelling(t *testing.T) {
	for _, name := range []string{"hebt.yml", "HEBT.YAML"} {
		dir := folder(t, map[string]string{name: "hebt: 1\nname: Castle\n", "Zoë's trees/T.TREE.YML": tree})
		store := open(t, dir, "Zoë's trees", "T.TREE.YML")
		p := store.Saved()
		if p.Settings().Name != "Castle" || len(p.Documents()) != 2 || store.FileOf(filepath.Join(dir, name)) != model.SettingsFile {
			t.Fatalf("%s: got %s", name, contents(p))
		}
		must(t, store.Save(p.With(&model.Settings{Name: "Keep"})))
		entries, err := os.ReadDir(dir)
		must(t, err)
		if got := open(t, dir, name).Saved().Settings().Name; got != "Keep" || len(entries) != 2 {
			t.Errorf("%s: saved %q among %v", name, got, entries)
		}
	}
}

func TestASecondSettingsFileIsReported(t *testing.T) {
	p := open(t, folder(t, map[string]string{"hebt.yaml": "hebt: 1\nname: First\n", "hebt.yml": settings})).Saved()
	broken := p.BrokenFiles()
	if p.Settings().Name != "First" || len(broken) != 1 || !strings.Contains(broken[0].Problems[0].Message, "settings are in hebt.yaml") {
		t.Errorf("got %s, %v", contents(p), broken)
	}
}

// aliasedTree has 111,111 nodes in a few hundred bytes.
func aliasedTree(name string) string {
	node := "&a0 {type: Walk}"
	for i := range 5 {
		node = fmt.Sprintf("&a%d {type: sequence, children: [%s%s]}", i+1, node, strings.Repeat(fmt.Sprintf(", *a%d", i), 9))
	}
	return fmt.Sprintf("hebt: 1\ntree: %s\nroot: %s\n", name, node)
}

func TestAliasesThatMultiplyAcrossFilesAreNotExpanded(t *testing.T) {
	used := func(times int) map[string]string {
		uses := strings.Repeat("{<<: {type: SubTree}, with: {tree: part}}, ", times)
		return map[string]string{"part.tree.yaml": aliasedTree("part"), "top.tree.yaml": "hebt: 1\ntree: top\nroot: {type: sequence, children: [" + uses + "]}"}
	}
	if p := open(t, folder(t, used(8))).Saved(); len(p.BrokenFiles()) > 0 {
		t.Errorf("within the limit, got %s", contents(p))
	}
	many := map[string]string{"top.tree.yaml": tree}
	for i := range 10 {
		many[fmt.Sprint(i, ".tree.yaml")] = aliasedTree(fmt.Sprint("t", i))
	}
	for _, files := range []map[string]string{used(10), many} {
		p := open(t, folder(t, files)).Saved()
		if len(p.Trees()) != 1 || p.BrokenFiles()[0].Problems[0].Code != "limit-size" {
			t.Errorf("past the limit, got %s", contents(p))
		}
	}
}
