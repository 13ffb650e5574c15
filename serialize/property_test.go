package serialize_test

import (
	"encoding/json"
	"flag"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hebt/assets"
	"hebt/model"
	"hebt/nodelib"
)

func filesIn(t *testing.T, dir fs.FS) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(dir, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(dir, file)
		files[file] = string(data)
		return err
	}))
	return files
}

// handWritten is the guard example as several people's editors might have left it.
func handWritten(t *testing.T) map[string]string {
	example, _ := assets.Example("guard")
	files := filesIn(t, example)
	for file, text := range files {
		files[file] = "# Above all.\n" + strings.ReplaceAll(text, "children:\n", "children:   # beside\n") + "\n\n# Below all.\n"
	}
	files["coward.tree.yaml"] = "\ufeff" + strings.ReplaceAll(files["coward.tree.yaml"], "\n", "\r\n")
	files["hebt.yaml"], files["more/t.tree.yaml"] = "hebt:   1 # Ours.", tree
	return files
}

// meaning spells out all of a document but where its parts stood in the file.
func meaning(t *testing.T, d model.Document) string {
	var strip func(any) any
	strip = func(v any) any {
		switch v := v.(type) {
		case map[string]any:
			delete(v, "Origin")
			for key := range v {
				v[key] = strip(v[key])
			}
		case []any:
			if len(v) == 0 {
				return nil
			}
			for i := range v {
				v[i] = strip(v[i])
			}
		}
		return v
	}
	var plain any
	data, err := json.Marshal(d)
	must(t, err)
	must(t, json.Unmarshal(data, &plain))
	data, err = json.Marshal(strip(plain))
	must(t, err)
	return string(data)
}

func TestAnyEditsSaveLoadUndoAndRedo(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "30", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue { // The command line may choose otherwise.
			must(t, f.Value.Set(value))
		}
	}
	first := handWritten(t)
	rapid.Check(t, func(r *rapid.T) {
		dir := folder(t, first)
		store := open(t, dir)
		history := model.NewHistory(store.Saved())
		save := func() map[string]string {
			if err := store.Save(history.Project()); err != nil {
				r.Fatalf("%v", err)
			}
			return filesIn(t, os.DirFS(dir))
		}
		states := []map[string]string{first}
		for range 12 {
			if label, next := anyEdit(r, history.Project()); history.Commit(label, next, nil) {
				states = append(states, save())
				for _, c := range model.Diff(next, open(t, dir).Saved()) {
					if want, got := meaning(t, c.Before), meaning(t, c.After); got != want {
						r.Fatalf("after %s, %s loads as\n%s\nnot\n%s", label, c.File, got, want)
					}
				}
			}
		}
		for _, want := range slices.Backward(states[:len(states)-1]) {
			if step, _ := history.Undo(); !maps.Equal(save(), want) {
				r.Fatalf("undoing %s gave other files", step.Label)
			}
		}
		for history.RedoLabel() != "" {
			history.Redo()
		}
		if !maps.Equal(save(), states[len(states)-1]) {
			r.Fatalf("redoing gave other files")
		}
	})
}

// anyEdit returns the project as it was if the edit that it draws does not apply.
func anyEdit(r *rapid.T, p *model.Project) (string, *model.Project) {
	name := pick(r, "Страж", "守卫", "caf\u00e9", "cafe\u0301s", "true", "a: b # c", "it's", "007", "Patrol")
	t := pick(r, p.Trees()...)
	if t == nil {
		return "new tree", p.With(p.NewTree(name))
	}
	at, other := anyNode(r, t), anyNode(r, t)
	offer := pick(r, p.Offers(t, at.InCondition())...)
	if at.Node == nil {
		return "add root", p.With(t.Insert(model.Place{Slot: model.AsRoot}, offer.New()))
	}
	id, wrapper := at.Node.ID, &model.Node{ID: model.NewID(), Type: "sequence"}
	with := func(t *model.Tree, _ ...[]string) *model.Project { return p.With(t) }
	update := func(change func(*model.Node)) func() *model.Project {
		return func() *model.Project { return with(t.Update(id, change)) }
	}
	unless := func(next *model.Project, err error) *model.Project {
		if err != nil {
			return p
		}
		return next
	}
	edits := map[string]func() *model.Project{
		"set":         update(func(n *model.Node) { n.Set("seconds", nodelib.Number(2.5)) }),
		"insert":      func() *model.Project { return with(t.Insert(model.Place{Parent: id}, offer.New())) },
		"duplicate":   func() *model.Project { return with(t.Insert(at.Place, at.Node.Duplicate())) },
		"remove":      func() *model.Project { return with(t.Remove(id)) },
		"detach":      func() *model.Project { return with(t.Detach(id, model.Point{X: 40, Y: -8})) },
		"tidy":        func() *model.Project { return with(t.Tidy("")) },
		"turn":        func() *model.Project { return with(t.Turn()) },
		"fold":        func() *model.Project { return with(t.FoldAll("", true)) },
		"unwrap":      func() *model.Project { return with(t.Unwrap(p.Catalog(), id)) },
		"retype":      func() *model.Project { return with(p.ChangeType(t, id, offer)) },
		"new tree":    func() *model.Project { return p.With(p.NewTree(name, t.Name)) },
		"copy tree":   func() *model.Project { return p.With(p.CopyOf(t)) },
		"delete":      func() *model.Project { return p.Deleting(pick(r, p.Documents()...).File()) },
		"declare":     func() *model.Project { return p.Declare(model.NewEntry(nodelib.Action, name)) },
		"key":         func() *model.Project { return p.DeclareKey(name) },
		"library":     func() *model.Project { return p.With(p.NewLibrary(name)) },
		"settings":    func() *model.Project { return p.ChangeSettings(func(s *model.Settings) { s.Name = name }) },
		"rename":      func() *model.Project { return unless(p.Rename(pick(r, p.SymbolsIn(t)...), name)) },
		"rename here": func() *model.Project { return unless(p.Rename(pick(r, p.SymbolsAt(t, id)...), name)) },
		"edit entry": func() *model.Project {
			l := pick(r, p.Libraries()...)
			if l == nil || len(l.Entries) == 0 {
				return p
			}
			return p.EditLibrary(l.Path, func(l *model.Library) { l.EditEntry(0, func(d *nodelib.Descriptor) { d.Doc = name }) })
		},
	}
	if at.Owner == other.Owner {
		edits["move"] = func() *model.Project { return with(t.Move(model.Place{Parent: other.Node.ID}, id)) }
	}
	if !at.InCondition() {
		edits["describe"] = update(func(n *model.Node) { n.Label, n.Note, n.Branch, n.Disabled = name, name+"\n"+name, name, !n.Disabled })
		edits["wrap"] = func() *model.Project { return with(t.Wrap(id, wrapper)) }
		edits["group"] = func() *model.Project { return with(t.Group(p.Catalog(), []model.ID{id}, wrapper)) }
		edits["extract and inline"] = func() *model.Project {
			next, call, err := p.Extract(t, []model.ID{id}, name)
			if err != nil || pick(r, true, false) {
				return unless(next, err)
			}
			inlined, err := next.Inline(next.TreeIn(t.Path), call)
			if err != nil {
				return next
			}
			return next.With(inlined.Tree)
		}
	}
	label := pick(r, slices.Sorted(maps.Keys(edits))...)
	next := edits[label]()
	if next.Document(model.SettingsFile) == nil { // Without it, subfolders are no part of the project.
		return label, p
	}
	return label, next
}

func anyNode(r *rapid.T, t *model.Tree) model.Located {
	if n := pick(r, slices.Collect(t.All())...); n != nil {
		return t.Find(n.ID)
	}
	return model.Located{}
}

// pick draws evenly, where rapid would favour the first few, and gives the zero value if there is no choice.
func pick[T any](r *rapid.T, from ...T) (one T) {
	if len(from) > 0 {
		const scatter = 2654435761
		one = from[rapid.Uint64().Draw(r, "pick")*scatter>>8%uint64(len(from))]
	}
	return one
}
