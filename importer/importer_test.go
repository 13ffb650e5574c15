package importer

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hebt/model"
	"hebt/serialize"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// request asks to import BehaviorTree.CPP elements into a folder that does not exist yet.
func request(t testing.TB, elements string) Request {
	t.Helper()
	r := Request{File: filepath.Join(t.TempDir(), "robot.xml"), Dir: filepath.Join(t.TempDir(), "new", "project")}
	must(t, os.WriteFile(r.File, []byte(`<root BTCPP_format="4">`+elements+`</root>`), 0o666))
	return r
}

func tree(name, nodes string) string {
	return fmt.Sprintf(`<BehaviorTree ID="%s">%s</BehaviorTree>`, name, nodes)
}

func planned(t testing.TB, r Request) *Plan {
	t.Helper()
	plan, err := Read(t.Context(), r)
	must(t, err)
	return plan
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	found := map[string]string{}
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(dir, entry.Name())) // A folder has none.
		found[entry.Name()] = string(data)
	}
	return found
}

func TestAnyNameGetsAFileOfItsOwnInTheFolder(t *testing.T) {
	long := strings.Repeat("é", 400)
	names := []string{"a b", "a/b", `a\b`, "a_b", "A_B", "..", "../../up", "/abs", "CON", "nul.txt", ".hidden", "caf\u00e9", "cafe\u0301", "巡逻", long + "1", long + "2"}
	var elements string
	for _, name := range names {
		elements += tree(name, "<AlwaysSuccess/>")
	}
	r := request(t, elements)
	must(t, planned(t, r).Write(t.Context(), false))
	store, err := serialize.Open(r.Dir)
	must(t, err)
	p, seen := store.Saved(), map[string]bool{}
	if got := p.TreeNames(); !slices.Equal(got, slices.Sorted(slices.Values(names))) {
		t.Fatalf("the project has %q", got)
	}
	for _, tree := range p.Trees() {
		if seen[folded(tree.Path)] || len(tree.Path) > 150 || strings.ContainsAny(tree.Path, `/\`) {
			t.Errorf("%q is in %q", tree.Name, tree.Path)
		}
		seen[folded(tree.Path)] = true
	}
	for name, file := range map[string]string{"a_b": "a_b", "CON": "CON_", "巡逻": "巡逻", "../../up": "______up"} {
		if got := p.Tree(name).Path; got != file+model.TreeSuffix {
			t.Errorf("%q is in %q", name, got)
		}
	}
	if around := contents(t, filepath.Dir(r.Dir)); len(around) != 1 {
		t.Errorf("beside the project are %q", around)
	}
	if again := planned(t, r); len(again.Changed()) > 0 || len(again.Documents) != len(names) {
		t.Errorf("a second import would write %q", again.Changed())
	}
}

func TestAFailedWriteLeavesEverythingAsItWas(t *testing.T) {
	first := request(t, tree("a", "<Walk/>"))
	must(t, planned(t, first).Write(t.Context(), false))
	before := contents(t, first.Dir)
	second := request(t, tree("a", "<Run/>")+tree("b", "<Run/>"))
	second.Dir = first.Dir
	plan := planned(t, second)
	if err := plan.Write(t.Context(), false); !errors.Is(err, errNotAsked) || !slices.Equal(plan.Replaces, []string{"a.tree.yaml"}) {
		t.Errorf("got %v, replacing %q", err, plan.Replaces)
	}
	plan.files = append(plan.files, file{name: "gone/c.tree.yaml"})
	if err := plan.Write(t.Context(), true); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
	if after := contents(t, first.Dir); !maps.Equal(before, after) {
		t.Errorf("the folder has %q", after)
	}
}

func TestCancellingLeavesNoFolder(t *testing.T) {
	r := request(t, tree("a", "<Walk/>"))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(cancelled, r); !errors.Is(err, context.Canceled) {
		t.Errorf("reading: got %v", err)
	}
	if err := planned(t, r).Write(cancelled, false); !errors.Is(err, context.Canceled) {
		t.Errorf("writing: got %v", err)
	}
	if _, err := os.Stat(filepath.Dir(r.Dir)); err == nil {
		t.Error("a folder was made")
	}
}

func TestAFileThatAppearsAfterReadingIsKept(t *testing.T) {
	r := request(t, tree("a", "<Walk/>"))
	plan := planned(t, r)
	must(t, os.MkdirAll(r.Dir, 0o777))
	must(t, os.WriteFile(filepath.Join(r.Dir, "a.tree.yaml"), []byte("mine"), 0o666))
	if err := plan.Write(t.Context(), true); !errors.Is(err, errAppeared) || !maps.Equal(contents(t, r.Dir), map[string]string{"a.tree.yaml": "mine"}) {
		t.Errorf("got %v, and %q", err, contents(t, r.Dir))
	}
}

func TestUnsavedTreesCount(t *testing.T) {
	r := request(t, tree("a", "<AlwaysSuccess/>")+tree("b", "<AlwaysSuccess/>"))
	r.Project = model.NewProject(r.Dir, &model.Tree{Path: "mine.tree.yaml", Name: "a"}, &model.Tree{Path: "B.tree.yaml", Name: "other"})
	if plan := planned(t, r); !slices.Equal(plan.Changed(), []string{"mine.tree.yaml", "b-2.tree.yaml"}) || !slices.Equal(plan.Replaces, []string{"mine.tree.yaml"}) {
		t.Errorf("it writes %q, and replaces %q", plan.Changed(), plan.Replaces)
	}
}

func TestLimits(t *testing.T) {
	multiplying := tree("t40", "<AlwaysSuccess/>")
	for i := range 40 {
		multiplying += tree(fmt.Sprint("t", i), "<Sequence>"+strings.Repeat(fmt.Sprintf(`<SubTree ID="t%d"/>`, i+1), 10)+"</Sequence>")
	}
	huge := request(t, "")
	must(t, os.Truncate(huge.File, maxFileSize+1))
	for want, r := range map[string]Request{"1,000,000": request(t, multiplying), "64 MB": huge} {
		_, err := Read(t.Context(), r)
		if _, refused := errors.AsType[*Refused](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the limit of %s", err, want)
		}
	}
}

func TestNotesAreGrouped(t *testing.T) {
	var notes []model.Problem
	for i := range 100 {
		notes = append(notes, model.Problem{Code: "same", Message: "alike"}, model.Problem{Code: "many", Message: fmt.Sprint(i), Severity: model.Error})
	}
	for _, name := range []string{"a", `b"`, "c", "c"} {
		notes = append(notes, model.Problem{Code: "same", Message: fmt.Sprintf("%q lacks %q", "main", name)})
	}
	short := grouped(notes)
	if len(short) != notesOfACode+2 || short[0].Message != "alike (in 100 places)" || short[1].Message != `"main" lacks "a" (likewise "b\"", "c")` ||
		short[len(short)-1].Message != "9 (and 90 more of this kind)" || model.HasErrors(short) {
		t.Errorf("got %v", short)
	}
}

// BenchmarkRead covers all of an import but the disk: reading, encoding, reading back and checking.
func BenchmarkRead(b *testing.B) {
	for _, nodes := range []int{10_000, 100_000} {
		group := "<Fallback>" + strings.Repeat(`<Walk speed="2" goal="{goal}"/>`, 99) + "</Fallback>"
		r := request(b, tree("a", "<Sequence>"+strings.Repeat(group, nodes/100)+"</Sequence>"))
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				planned(b, r)
			}
		})
	}
}
