package workspace

import (
	"slices"
	"testing"

	"hebt/model"
)

const file = "a.tree.yaml"

func opened() *Workspace {
	check := &model.Node{ID: "check", Type: "check", Condition: &model.Node{ID: "part", Type: "Unknown"}}
	w := New()
	w.Load(model.NewProject("/p", &model.Tree{Path: file, Name: "a", Root: &model.Node{ID: "root", Type: "sequence", Children: []*model.Node{check}}}))
	w.Open(file)
	return w
}

func TestUndoReturnsToWhereTheEditWasMade(t *testing.T) {
	w := opened()
	w.Reveal(file, "part")
	w.EditTree("Delete", func(t *model.Tree) *model.Tree { return t.Remove("part") })
	if len(w.View().Selection) != 0 || !w.Modified(file) {
		t.Fatalf("after deleting: %+v", w.View())
	}
	w.Add("New tree", w.Project().NewTree("b"))
	w.Undo()
	if !slices.Equal(w.Tabs(), []string{file}) {
		t.Errorf("tabs after undoing a new tree: %v", w.Tabs())
	}
	w.Close(file)
	w.Undo()
	if v := w.View(); v.File != file || v.Owner != "check" || w.Selected().Node == nil || len(w.Unsaved()) != 0 {
		t.Errorf("after undo: %+v, unsaved %v", v, w.Unsaved())
	}
}

func TestTypingIsCommittedBeforeTheViewChanges(t *testing.T) {
	w := opened()
	typed := "Fight"
	w.OnFlush(func() {
		if typed != "" {
			w.EditNode("Label", file, "root", func(n *model.Node) { n.Label, typed = typed, "" })
		}
	})
	w.EditNode("Note", file, "root", func(n *model.Node) { n.Note = "later" })
	if root := w.Tree().Root; root.Label != "Fight" || root.Note != "later" || w.UndoLabel() != "Note" {
		t.Errorf("root is %+v, last step %q", root, w.UndoLabel())
	}
}

func TestANodeHasTheProblemsOfItsCondition(t *testing.T) {
	w := opened()
	if got := w.ProblemsAt(file, "check"); len(got) != 1 || got[0].Node != "part" {
		t.Errorf("got %v", got)
	}
}

func TestListenersHearEventsInOrder(t *testing.T) {
	w := opened()
	var heard []Event
	w.Listen(SelectionChanged, func(Event) { w.Say("selected") })
	w.Listen(SelectionChanged|Noticed, func(e Event) { heard = append(heard, e) })
	w.Select("root")
	w.Select("root")
	if !slices.Equal(heard, []Event{SelectionChanged, Noticed}) {
		t.Errorf("heard %v", heard)
	}
}
