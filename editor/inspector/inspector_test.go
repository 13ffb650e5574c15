package inspector_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/inspector"
	"hebt/editor/kit"
	"hebt/editor/paneltest"
	"hebt/model"
	"hebt/nodelib"
)

type bench struct {
	*paneltest.Bench[*inspector.Inspector]
	t *testing.T
}

func show(t *testing.T) bench { return bench{paneltest.Show(t, 260, 900, inspector.New), t} }

// pick selects the first node of a type.
func (b bench) pick(nodeType string) model.ID {
	id := b.Nodes(nodeType)[0].ID
	b.WS.Reveal(b.WS.View().File, id)
	return id
}

// add puts a node under the guard's first selector, and selects it.
func (b bench) add(n *model.Node) model.ID {
	n.ID = model.NewID()
	at := model.Place{Parent: b.Nodes(nodelib.Selector)[0].ID, Index: model.Last}
	b.WS.EditTree("Add", func(t *model.Tree) *model.Tree { return t.Insert(at, n) }, n.ID)
	return n.ID
}

func (b bench) node(id model.ID) *model.Node { return b.WS.Project().TreeIn(paneltest.Guard).Node(id) }

func (b bench) field(key string) *kit.FormField {
	b.t.Helper()
	return paneltest.At[*kit.FormField](b.Bench, "field:"+key)
}

func (b bench) enter(key, text string) {
	b.t.Helper()
	b.Replace("field:"+key, text)
	b.Press(fyne.KeyReturn)
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s is %+v, want %+v", what, got, wanted)
	}
}

func TestAValueIsOneUndoStep(t *testing.T) {
	b := show(t)
	id := b.pick(nodelib.Parallel)
	b.WantWords("Parallel", "Runs its children side by side", "How many children must succeed", "At least 0.")
	want(t, "the placeholder", b.field("with.successes").PlaceHolder, "1")
	b.enter("with.successes", "12")
	want(t, "the value", b.node(id).Get("successes"), nodelib.Number(12))
	want(t, "returns to the canvas", b.CanvasWanted, 1)
	b.WantWords("Default: 1.")

	b.Click("clear:with.successes")
	want(t, "the cleared value", b.node(id).Get("successes"), nodelib.Value{})
	b.WS.Undo()
	want(t, "the field after undo", b.field("with.successes").Text, "12")
	b.WS.Undo()
	want(t, "modified", b.WS.Modified(paneltest.Guard), false)
}

func TestTypingIsNeverLost(t *testing.T) {
	for name, interrupt := range map[string]func(bench){
		"save":            func(b bench) { b.WS.Flush() },
		"another tab":     func(b bench) { b.WS.Open("coward.tree.yaml") },
		"a closed tab":    func(b bench) { b.WS.Close(paneltest.Guard) },
		"another node":    func(b bench) { b.pick(nodelib.Sequence) },
		"a click":         func(b bench) { b.Canvas.Unfocus() },
		"another control": func(b bench) { b.Click("field:disabled") },
	} {
		t.Run(name, func(t *testing.T) {
			b := show(t)
			id := b.pick(nodelib.Selector)
			b.Replace("field:label", "Decide")
			interrupt(b)
			want(t, "the label", b.node(id).Label, "Decide")
			want(t, "the next node's label", b.node(id).Children[0].Label, "")
		})
	}
}

func TestTypingDoesNotReachTheNextProject(t *testing.T) {
	b := show(t)
	b.pick(nodelib.Selector)
	b.Replace("field:label", "Decide")
	b.WS.Load(b.WS.Saved())
	b.Canvas.Unfocus()
	want(t, "modified", b.WS.Modified(paneltest.Guard), false)
}

func TestEscapeReverts(t *testing.T) {
	b := show(t)
	b.pick(nodelib.Parallel)
	b.Replace("field:branch", "zzz")
	b.Press(fyne.KeyEscape)
	want(t, "the field", b.field("branch").Text, "PATROL")
	want(t, "modified", b.WS.Modified(paneltest.Guard), false)
	want(t, "returns to the canvas", b.CanvasWanted, 1)
}

func TestTabGoesThroughEveryControlAcrossEdits(t *testing.T) {
	b := show(t)
	id := b.pick(nodelib.Parallel)
	b.WS.WantField("branch")
	// A name that only begins another must not be completed by the Tab that leaves it.
	for _, text := range []string{"COV", "2", "0", "Walk", "Round the yard"} {
		b.Type(text)
		b.WS.SetRun(nil)
		b.Press(fyne.KeyTab)
	}
	b.Type(" ")
	n := b.node(id)
	got := []string{n.Branch, n.Get("successes").Text, n.Get("failures").Text, n.Label, n.Note}
	if !slices.Equal(got, []string{"COV", "2", "0", "Walk", "Round the yard"}) || !n.Disabled {
		t.Errorf("got %q, disabled %v", got, n.Disabled)
	}
}

func TestTheFocusedControlScrollsIntoView(t *testing.T) {
	b := bench{paneltest.Show(t, 230, 180, inspector.New), t}
	b.pick(nodelib.Parallel)
	want(t, "the note in view", b.Has("field:note"), false)
	b.WS.WantField("note")
	want(t, "the note in view", b.Has("field:note"), true)
	want(t, "the branch in view", b.Has("field:branch"), false)
	test.Scroll(b.Canvas, b.Panel.Targets()["field:note"], 0, 1000)
	want(t, "the branch in view after the wheel over a field", b.Has("field:branch"), true)
	b.Type("x")
	want(t, "the note in view once it is typed in", b.Has("field:note"), true)
}

func TestProblemsDoNotPushTheFocusedFieldOutOfView(t *testing.T) {
	b := bench{paneltest.Show(t, 230, 180, inspector.New), t}
	id := b.pick(nodelib.Parallel)
	b.WS.WantField("note")
	b.WS.EditNode("Break it", paneltest.Guard, id, func(n *model.Node) { n.Branch = "no name!" })
	want(t, "the note in view", b.Has("field:note"), true)
}

func TestTheMainField(t *testing.T) {
	b := show(t)
	for nodeType, key := range map[string]string{"FollowPath": "with.gait", nodelib.Check: "condition", "Reload": "label"} {
		b.pick(nodeType)
		b.WS.WantField("")
		want(t, nodeType+"'s main field is "+key, b.Canvas.Focused() == fyne.Focusable(b.field(key)), true)
	}
}

func TestABadValueIsKeptAndExplained(t *testing.T) {
	b := show(t)
	id := b.pick(nodelib.Parallel)
	b.enter("with.failures", "lots")
	want(t, "the value", b.node(id).Get("failures"), nodelib.Text("lots"))
	b.WantWords(`cannot be "lots"`)
	b.WS.EditTree("Disconnect", func(t *model.Tree) *model.Tree { return t.Detach(id, model.Point{}) })
	b.WantWords(`cannot be "lots"`)
}

func TestTypingGoesOnAfterAnotherWindow(t *testing.T) {
	b := show(t)
	id := b.pick(nodelib.Selector)
	b.Replace("field:label", "Dec")
	b.field("label").FocusLost()
	b.field("label").FocusGained()
	b.Type("ide")
	b.Press(fyne.KeyReturn)
	want(t, "the label", b.node(id).Label, "Decide")
	b.WS.WantField("label")
	b.Type("Pick")
	b.Press(fyne.KeyReturn)
	want(t, "the label typed over", b.node(id).Label, "Pick")
}

func TestChoices(t *testing.T) {
	b := show(t)
	id := b.pick("FollowPath")
	b.Click("field:with.gait")
	want(t, "the list", paneltest.Words(b.Layer), "walk run")
	b.Press(fyne.KeyDown, fyne.KeyReturn)
	want(t, "the chosen value", b.node(id).Get("gait").Text, "run")
	b.enter("with.gait", "w")
	want(t, "the completed value", b.node(id).Get("gait").Text, "walk")
	b.enter("with.gait", "crawl")
	want(t, "the bad value", b.node(id).Get("gait").Text, "crawl")

	b.pick(nodelib.Subtree)
	b.Click("field:with.tree")
	want(t, "the trees", paneltest.Words(b.Layer), "take_cover")
	b.WS.Select()
	want(t, "the list of a field that is gone", paneltest.Words(b.Layer), "")
}

func TestASwitchCanBeBound(t *testing.T) {
	b := show(t)
	id := b.add(&model.Node{Type: "broadcast"})
	b.Click("field:with.value")
	want(t, "the flipped default", b.node(id).Get("value"), nodelib.Bool(false))
	b.Click("bind:with.value")
	want(t, "the list", paneltest.Words(b.Layer), "$PLAYER_DISGUISED")
	b.Press(fyne.KeyDown, fyne.KeyReturn)
	want(t, "the reference", b.node(id).Get("value"), nodelib.Text("$PLAYER_DISGUISED"))
	b.WantWords("on the blackboard")
	b.enter("with.value", "")
	want(t, "a field in place of the switch", b.field("with.value") != nil, false)

	b.WS.WantField("with.self")
	b.Type("$")
	b.Press(fyne.KeyReturn)
	want(t, "a binding that was given up", b.node(id).Get("self"), nodelib.Value{})
	b.WS.WantField("with.self")
	b.Type(" ")
	want(t, "the switch", b.node(id).Get("self"), nodelib.Bool(true))
	b.Press(fyne.KeyDelete)
	want(t, "the switch after Delete", b.node(id).Get("self"), nodelib.Value{})
}

func TestAPlaceholderKeepsItsValuesAndCanBeFixed(t *testing.T) {
	b := show(t)
	id := b.add(&model.Node{Type: "FolowPath", With: []nodelib.Setting{
		{Name: "gait", Value: nodelib.Text("walk")}, {Name: "speed", Value: nodelib.Number(3)}}})
	b.WantWords("No library describes", "walk", "speed")
	b.Click("fix:0")
	want(t, "the type", b.node(id).Type, "FollowPath")
	want(t, "the unknown value", b.field("with.speed").Text, "3")
	b.Click("clear:with.speed")
	want(t, "the values left", len(b.node(id).With), 1)
}

func TestWhatBelongsToThePlace(t *testing.T) {
	b := show(t)
	b.pick(nodelib.Check)
	want(t, "a branch under a sequence", b.Has("field:branch"), false)
	id := b.pick(nodelib.Sequence)
	want(t, "a weight under a selector", b.Has("field:weight"), false)
	b.WS.EditNode("Change type", paneltest.Guard, b.Nodes(nodelib.Selector)[0].ID, func(n *model.Node) { n.Type = nodelib.RandomSelector })
	b.enter("weight", "3")
	b.enter("success", "25%")
	want(t, "the weight", b.node(id).Weight, nodelib.Number(3))
	want(t, "the success", b.node(id).Success, nodelib.Number(0.25))
}

func TestAnUnnamedBranchSaysThatHintsPassIt(t *testing.T) {
	b := show(t)
	b.pick(nodelib.Sequence)
	b.enter("branch", "")
	b.WantWords("a positive branch goes ahead")
}

func TestSeveralNodesAreCounted(t *testing.T) {
	b := show(t)
	checks := b.Nodes(nodelib.Check)
	b.WS.Select(checks[0].ID, checks[1].ID, b.WS.Tree().Root.ID)
	b.WantWords("3 nodes selected", "2 × Check, 1 × While")
	want(t, "the controls", len(b.Panel.Targets()), 1) // Disabled
}

func TestTheTreeItself(t *testing.T) {
	b := show(t)
	b.WS.Open("coward.tree.yaml")
	b.enter("doc", "Hides.")
	b.enter("pace", "step")
	b.Click("field:top_down")
	b.enter("over.1", "take")
	tree := b.WS.Tree()
	want(t, "the doc", tree.Doc, "Hides.")
	want(t, "the pace", tree.Pace, model.Stepwise)
	want(t, "top-down", tree.TopDown, true)
	want(t, "over", strings.Join(tree.Over, " "), "guard take_cover")
	b.Click("clear:over")
	want(t, "over", strings.Join(b.WS.Tree().Over, " "), "take_cover")

	tree = b.WS.Tree()
	b.enter("doc", "Hides. ")
	want(t, "the tree after no change", b.WS.Tree(), tree)
	want(t, "the field after no change", b.field("doc").Text, "Hides.")
}

func TestARecordingsValuesCannotBeTypedIn(t *testing.T) {
	b := paneltest.Show(t, 280, 700, inspector.New)
	b.WS.LoadRecording(b.WS.Project())
	b.WS.Reveal(paneltest.Guard, b.WS.Project().TreeIn(paneltest.Guard).Root.ID)
	if !paneltest.At[*kit.FormField](b, "field:label").Disabled() {
		t.Error("the label can be typed in")
	}
}
