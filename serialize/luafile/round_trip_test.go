package luafile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/internal/randomproject"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/serialize"
)

// trace plays a project's scenario, and lists all that happens. Subtree nodes are left out: a script without remarks has few.
func trace(t *testing.T, p *model.Project) (lines []string) {
	t.Helper()
	sim, err := preview.New(p, p.ScenarioIn(randomproject.ScenarioFile))
	if err != nil {
		t.Fatal(err)
	}
	for !sim.Done() {
		sim.Step(func(f *engine.Frame) {
			lines = append(lines, fmt.Sprint(f.Tick, f.Name, f.Status, f.Blackboard, preview.Actions(sim.Tables(), f)))
			for _, e := range f.Events {
				if n := preview.NodeOf(sim.Tables(), e); n.Type != nodelib.Subtree {
					lines = append(lines, fmt.Sprint(f.Tick, f.Name, e.Level, n.Type, e.Kind, e.Status, e.Cause))
				}
			}
		})
	}
	return lines
}

func randomProject(t *testing.T, seed uint64) *model.Project {
	t.Helper()
	dir := t.TempDir()
	if err := randomproject.Write(dir, seed); err != nil {
		t.Fatal(err)
	}
	store, err := serialize.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return store.Saved()
}

// throughLua makes a project anew from the scripts of the trees that its scenario runs.
func throughLua(t *testing.T, p *model.Project, remarks bool) *model.Project {
	t.Helper()
	back := p
	for _, tree := range p.Trees() {
		back = back.Without(tree.Path)
	}
	for _, tree := range p.Trees() {
		if len(tree.Params) > 0 {
			continue
		}
		script := scriptOf(t, p, tree)
		from := source(script, back)
		if remarks {
			run(t, script, "remarks")
		} else {
			// A bare script cannot tell its name, what it is over, or hints that no node exposes.
			head, _, _ := strings.Cut(script, "\n")
			from.Data = []byte(strings.Replace(head, `, pace = "stepwise"`, "", 1) + "\n" + withoutRemarks(script))
		}
		_, back = mustRead(t, from)
	}
	return back
}

func TestRandomProjectsRunTheSameAfterLua(t *testing.T) {
	for seed := range uint64(randomproject.Enough) {
		for _, remarks := range []bool{true, false} {
			t.Run(fmt.Sprint(seed, remarks), func(t *testing.T) {
				p := randomProject(t, seed)
				for _, tree := range p.Trees() {
					if tree = tree.Copy(); !remarks {
						tree.Pace = model.Stepwise
						p = p.With(tree)
					}
				}
				back := throughLua(t, p, remarks)
				mustPassChecks(t, back)
				got, want := trace(t, back), trace(t, p)
				for i := range min(len(got), len(want)) {
					if got[i] != want[i] {
						t.Fatalf("line %d:\n got %q\nwant %q", i, got[i], want[i])
					}
				}
				if len(got) != len(want) {
					t.Errorf("got %d lines, want %d", len(got), len(want))
				}
			})
		}
	}
}

func TestRandomTreesNeedNoLibraryToComeBack(t *testing.T) {
	for seed := range uint64(randomproject.Enough) {
		p := randomProject(t, seed)
		for _, tree := range p.Trees() {
			want := scriptOf(t, p, tree)
			imported, back := mustRead(t, source(want, nothing()))
			if got := scriptOf(t, back, imported.Trees[0]); withoutRemarks(got) != withoutRemarks(want) && len(imported.Trees) == 1 {
				t.Fatalf("got\n%s\nwant\n%s", got, want)
			}
			if imported, _ = mustRead(t, source(want, p)); len(imported.Trees) > 1 || imported.Library != nil {
				t.Errorf("seed %d: importing %q into its own project adds to it: %v", seed, tree.Name, imported.Notes)
			}
		}
	}
}

func TestHostileTextComesBack(t *testing.T) {
	for _, text := range []string{`a"b'c`, `back\x`, "]] ]=] --[[", "a\n--@ ids{}\r\nb", "{0} {{1}}", "é 😀 <敵>", "\x001\x7f\x1a", `" ) evil( "`, "$", "$$5", "007"} {
		for _, template := range []string{"", "say( {0} ) -- {0}", `say( "{0}!", '\'{0}' )`, "--[[ {0}] ]] say({{{0}}})"} {
			p := withAction(text, template, nodelib.Text(text))
			want := encode(t, p)
			imported, back := mustRead(t, source(want, nothing()))
			if got := scriptOf(t, back, imported.Trees[0]); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
			imported, back = mustRead(t, source(withoutRemarks(want), p))
			if got := scriptOf(t, back, imported.Trees[0]); !slices.Equal(run(t, got), run(t, want)) {
				t.Errorf("without remarks, got\n%s\nwant\n%s", got, want)
			}
		}
	}
}
