package export

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hebt/engine"
	"hebt/model"
	"hebt/serialize"
)

func guard(t *testing.T) *model.Project {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../assets/examples/guard")); err != nil {
		t.Fatal(err)
	}
	store, err := serialize.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return store.Saved()
}

func TestOneTreesBundleHasWhatItNeeds(t *testing.T) {
	var out bytes.Buffer
	p := guard(t).With(&model.Tree{Path: "empty.tree.yaml", Name: "empty"})
	if _, err := Write(t.Context(), p, Request{Format: "json", Out: Standard, Tree: "coward", Stdout: &out}); err != nil {
		t.Fatal(err)
	}
	program, err := engine.Parse(out.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if program.CheckStack("guard", "coward") != nil || program.CheckStack("take_cover") != nil || program.CheckStack("guard", "kamikaze") == nil {
		t.Errorf("the bundle has the wrong trees:\n%s", &out)
	}
}

func TestNothingIsWrittenOnRefusalOrCancelling(t *testing.T) {
	p := guard(t)
	out := filepath.Join(p.Dir, "out", "new")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range model.ExportFormats() {
		if format.Picture {
			continue
		}
		var faulty model.Document = &model.Tree{Path: "z.tree.yaml", Name: "z"}
		code := "no-root"
		if format.Exchange {
			faulty, code = serialize.Decode("z.tree.yaml", nil), "file-empty"
		}
		_, err := Write(t.Context(), p.With(faulty), Request{Format: format.Name, Out: out})
		if refused, ok := errors.AsType[*Refused](err); !ok || len(refused.Problems) != 1 || refused.Problems[0].Code != code {
			t.Errorf("%s: got %v", format.Name, err)
		}
		if _, err := Write(cancelled, p, Request{Format: format.Name, Out: out}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", format.Name, err)
		}
	}
	if _, err := os.Stat(filepath.Dir(out)); err == nil {
		t.Error("a folder was made")
	}
}

func TestEveryTreeGetsAFileOfItsOwn(t *testing.T) {
	p := model.NewProject(t.TempDir())
	for i, name := range []string{"a b", "a/b", "a_b", "A_B", "../up", "con"} {
		p = p.With(&model.Tree{Path: string(rune('a'+i)) + ".tree.yaml", Name: name, Root: &model.Node{ID: "r", Type: "succeed"}})
	}
	out := filepath.Join(p.Dir, "deep", "er")
	result, err := Write(t.Context(), p, Request{Format: "lua", Out: out})
	var want []string
	for _, stem := range []string{"a_b-2", "a_b-3", "a_b", "A_B-4", "___up", "con_"} {
		want = append(want, filepath.Join(out, stem+".lua"))
	}
	if entries, _ := os.ReadDir(out); err != nil || !slices.Equal(result.Written, want) || len(entries) != len(want) {
		t.Errorf("got %q, %v", result.Written, err)
	}
}

func TestSourcesAreNeverOverwritten(t *testing.T) {
	p := guard(t)
	source, out := filepath.Join(p.Dir, "guard.tree.yaml"), t.TempDir()
	if err := os.Symlink(source, filepath.Join(out, "take_cover.lua")); err != nil {
		t.Fatal(err)
	}
	for _, r := range []Request{{Format: "json", Out: source}, {Format: "json", Out: filepath.Join(p.Dir, "hebt.yaml")}, {Format: "lua", Out: out}} {
		if result, err := Write(t.Context(), p, r); !errors.Is(err, errSource) || len(result.Written) > 0 {
			t.Errorf("%v: wrote %q, %v", r, result.Written, err)
		}
	}
}
