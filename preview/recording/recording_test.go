package recording

import (
	"bytes"
	"encoding/binary"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hebt/analysis"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/serialize"
)

const disguise = "../testdata/guard/disguise.scenario.yaml"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func play(path string) (run Run, frames []*engine.Frame) {
	store := must(serialize.Open(path))
	sim := must(preview.New(store.Saved(), store.Saved().Document(store.FileOf(path)).(*model.Scenario)))
	for !sim.Done() {
		sim.Step(func(f *engine.Frame) { frames = append(frames, f.Clone()) })
	}
	slices.SortStableFunc(frames, func(a, b *engine.Frame) int { return int(a.Tick-b.Tick)*1000 + a.Agent - b.Agent })
	return Run{Title: "A run", Tables: sim.Tables(), Project: store.Saved()}, frames
}

func finish(t testing.TB, w *Writer, frames []*engine.Frame) {
	for _, f := range frames {
		_ = w.Add(f) // Close repeats the error.
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
}

func written(t testing.TB, run Run, frames []*engine.Frame) []byte {
	var data bytes.Buffer
	finish(t, begin(t, &data, run), frames)
	return data.Bytes()
}

func reread(t testing.TB, data []byte) (*Recording, error) {
	return read(t.Context(), bytes.NewReader(data), "/run.hebtrec")
}

func framesOf(r *Recording) (frames []*engine.Frame) {
	for f := range r.History.All() {
		frames = append(frames, f.Clone())
	}
	return frames
}

func TestEveryConformanceRunComesBackWithItsTrees(t *testing.T) {
	for _, path := range append(must(filepath.Glob("../testdata/conformance/*/*.scenario.yaml")), disguise) {
		run, frames := play(path)
		for _, project := range []*model.Project{run.Project, nil} {
			r, err := reread(t, written(t, Run{Title: run.Title, Tables: run.Tables, Project: project}, frames))
			if err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			if r.CutOff || r.Title != run.Title || !reflect.DeepEqual(framesOf(r), frames) {
				t.Fatalf("%s: the run differs", path)
			}
			for _, root := range roots(run.Tables) {
				got := r.Project.Tree(root.info().Tree)
				if got == nil || root.info().ID != "" && !root.isIn(got) {
					t.Fatalf("%s: %s is not as it ran", path, root.info().Tree)
				}
				if project != nil && !bytes.Equal(must(serialize.Encode(got)), must(serialize.Encode(project.Tree(got.Name)))) {
					t.Fatalf("%s: %s is not as it was written", path, got.Name)
				}
			}
		}
	}
}

func TestATreeThatIsNotAsItRanIsDrawnFromItsTable(t *testing.T) {
	run, frames := play(disguise)
	guard := run.Project.Tree("guard")
	run.Project = run.Project.With(guard.Update(guard.Root.ID, func(n *model.Node) { n.Children = n.Children[1:] }))
	if got := must(reread(t, written(t, run, frames))).Project.Tree("guard"); got.Size() != guard.Size() {
		t.Errorf("it has %d nodes, and ran with %d", got.Size(), guard.Size())
	}
}

func TestAStoredTreeWithMoreThanRanIsNotShown(t *testing.T) {
	run, frames := play(disguise)
	guard := run.Project.Tree("guard")
	extra := func(disabled bool) *model.Tree {
		return guard.Update(guard.Root.ID, func(n *model.Node) {
			n.Children = append(slices.Clip(n.Children), &model.Node{ID: "extra", Type: "Reload", Disabled: disabled})
		})
	}
	shown := func(stored *model.Tree) *model.Tree {
		run.Project = run.Project.With(stored)
		return must(reread(t, written(t, run, frames))).Project.Tree("guard")
	}
	for name, stored := range map[string]*model.Tree{
		"a child": extra(false),
		"a root":  guard.Wrap(guard.Root.ID, &model.Node{ID: "extra", Type: "forever"}),
		"a label": guard.Update(guard.Root.ID, func(n *model.Node) { n.Label = "later" }),
	} {
		if got := shown(stored); got.Node("extra") != nil || got.Root.Label != guard.Root.Label {
			t.Errorf("it shows %s that did not run", name)
		}
	}
	if shown(extra(true)).Node("extra") == nil {
		t.Error("a disabled node is lost")
	}
}

func TestTreesDrawnFromTheirTablesHaveNoProblems(t *testing.T) {
	run, frames := play(disguise)
	run.Project = nil
	if problems := analysis.Check(must(reread(t, written(t, run, frames))).Project); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestCutOffAtAnyByteItGivesEveryWholeFrame(t *testing.T) {
	run, frames := play(disguise)
	run.Project, frames = nil, frames[:12]
	var data bytes.Buffer
	w, ends := begin(t, &data, run), []int{}
	header := data.Len()
	for _, f := range frames {
		if w.Add(f) != nil || w.Flush() != nil {
			t.Fatal(w.err)
		}
		ends = append(ends, data.Len())
	}
	finish(t, w, nil)
	for size := range data.Len() {
		if size > 40 && size < header-2 && size%97 != 0 {
			continue
		}
		whole, _ := slices.BinarySearch(ends, size+1)
		r, err := reread(t, data.Bytes()[:size])
		if err != nil {
			if whole > 0 || !strings.Contains(err.Error(), "cut off") {
				t.Fatalf("at %d bytes: %v", size, err)
			}
		} else if got := framesOf(r); !r.CutOff || len(got) < whole || !reflect.DeepEqual(got, frames[:len(got)]) {
			t.Fatalf("at %d bytes: %d frames of %d, cut off %t", size, len(got), whole, r.CutOff)
		}
	}
}

func TestFramesCanBeAppended(t *testing.T) {
	run, frames := play(disguise)
	data := bytes.NewBuffer(written(t, run, frames[:5]))
	first := data.Len()
	finish(t, Continue(data), frames[5:])
	if r := must(reread(t, data.Bytes())); r.CutOff || !reflect.DeepEqual(framesOf(r), frames) {
		t.Error("the run differs")
	}
	if r := must(reread(t, data.Bytes()[:first+3])); !r.CutOff || len(framesOf(r)) != 5 {
		t.Error("a cut in what was appended is missed")
	}
}

func TestWhatMakesNoSenseIsRefused(t *testing.T) {
	run, frames := play(disguise)
	good := written(t, run, frames)
	with := func(change func(*engine.Frame)) []byte {
		f := frames[4].Clone()
		change(f)
		return written(t, run, []*engine.Frame{frames[0], frames[2], f})
	}
	flipped := slices.Clone(good)
	flipped[len(flipped)-6] ^= 1
	for want, data := range map[string][]byte{
		"not a recording":    []byte("hebt: 1\ntree: guard\n"),
		"version 2":          bytes.Replace(good, []byte("recording 1"), []byte("recording 2"), 1),
		"line 2":             []byte(magic + "1\n[\n"),
		"lacks its type":     []byte(magic + "1\n{\"tables\":[{\"nodes\":[{},{}]}]}\n"),
		"a table is empty":   []byte(magic + "1\n{\"tables\":[null]}\n"),
		"do not form a tree": bytes.Replace(good, []byte(`"children":[`), []byte(`"children":[0,`), 1),
		"checksum":           flipped,
		"no frames":          written(t, run, nil),
		"names table 9":      with(func(f *engine.Frame) { f.Levels[0].Table = 9 }),
		"names node 999":     with(func(f *engine.Frame) { f.Events[0].Node = 999 }),
		"names node -4":      with(func(f *engine.Frame) { f.Levels[0].Running[0] = -4 }),
		"tick 1 to tick 0":   with(func(f *engine.Frame) { f.Tick = 0 }),
		"makes no sense":     with(func(f *engine.Frame) { f.Events[0].Count = 1 << 30 }),
	} {
		if _, err := reread(t, data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// FuzzRead compresses the records itself, or the checksum would turn nearly every input away.
func FuzzRead(f *testing.F) {
	run, frames := play("../testdata/guard/coward.scenario.yaml")
	run.Project = nil
	var head bytes.Buffer
	w := begin(f, &head, run)
	_ = w.Add(frames[0])
	f.Add(head.Bytes(), append(binary.AppendUvarint(nil, uint64(len(w.scratch))), w.scratch...))
	f.Add(head.Bytes(), binary.AppendUvarint(nil, 1<<60))
	f.Fuzz(func(t *testing.T, head, records []byte) {
		data := bytes.NewBuffer(slices.Clone(head))
		w := Continue(data)
		_, _ = w.buffer.Write(records)
		finish(t, w, nil)
		if r, err := reread(t, data.Bytes()); err == nil && (len(framesOf(r)) == 0 || len(r.Project.Trees()) == 0) {
			t.Error("it opened with nothing to show")
		}
	})
}

func begin(t testing.TB, data *bytes.Buffer, run Run) *Writer {
	t.Helper()
	if err := writeHeader(data, run); err != nil {
		t.Fatal(err)
	}
	return Continue(data)
}
