package inspector_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"hebt/editor/paneltest"
	"hebt/model"
	"hebt/nodelib"
)

func (b bench) condition(id model.ID) string {
	return model.ConditionWords(b.WS.Project().Catalog(), b.node(id).Condition)
}

func TestAConditionIsTypedWithCompletion(t *testing.T) {
	b := show(t)
	id := b.pick(nodelib.Check)
	kept := b.node(id).Condition.Children[0]
	want(t, "the words", b.field("condition").Text, "LowHealth or hint COVER")
	b.Replace("field:condition", "lowh")
	b.Press(fyne.KeyTab)
	b.Type(" && !hi")
	b.Press(fyne.KeyTab)
	want(t, "the hints", paneltest.Words(b.Layer), "COVER PATROL ATTACK")
	b.Press(fyne.KeyUp, fyne.KeyReturn, fyne.KeyReturn)
	want(t, "the condition", b.condition(id), "LowHealth and not hint ATTACK")
	want(t, "the words", b.field("condition").Text, "LowHealth and not hint ATTACK")
	want(t, "the unchanged part", b.node(id).Condition.Children[0], kept)
	b.WS.Undo()
	want(t, "modified", b.WS.Modified(paneltest.Guard), false)
}

func TestCompletionInTheMiddle(t *testing.T) {
	b := show(t)
	id := b.pick(nodelib.Check)
	b.Replace("field:condition", " or Alive")
	b.Press(fyne.KeyHome)
	b.Type("inc")
	b.Press(fyne.KeyTab)
	b.Type(" or LowAmmo")
	b.Press(fyne.KeyReturn)
	want(t, "the condition", b.condition(id), "InCover or LowAmmo or Alive")
}

func TestUnreadableWordsAreKeptAsADraft(t *testing.T) {
	b := show(t)
	id := b.pick(nodelib.Check)
	b.enter("condition", "(Alive or InCover")
	want(t, "returns to the canvas", b.CanvasWanted, 0)
	b.pick(nodelib.Assert)
	want(t, "another node's words", b.field("condition").Text, "not HasEnemy or hint PATROL")
	b.pick(nodelib.Check)
	want(t, "the draft", b.field("condition").Text, "(Alive or InCover")
	b.WantWords("a bracket is still open")
	want(t, "modified", b.WS.Modified(paneltest.Guard), false)

	b.Click("field:condition")
	b.Press(fyne.KeyEscape)
	want(t, "the words after Esc", b.field("condition").Text, "LowHealth or hint COVER")
	b.enter("condition", "")
	want(t, "the emptied condition", b.node(id).Condition, nil)
}

func TestAnUnknownNameIsExplainedAndFixed(t *testing.T) {
	b := show(t)
	id := b.pick(nodelib.Check)
	b.enter("condition", "not LowHelth")
	b.WantWords("did you mean")
	b.WS.WantField("condition")
	b.Press(fyne.KeyTab, fyne.KeyTab, fyne.KeyReturn)
	want(t, "the condition", b.condition(id), "not LowHealth")
}

func TestAConditionOpensOnTheCanvas(t *testing.T) {
	b := show(t)
	id := b.pick(nodelib.Check)
	b.Click("action:open-condition")
	want(t, "the open condition", b.WS.View().Owner, id)
	want(t, "the button", b.Has("action:open-condition"), false)
	b.pick(nodelib.Hint)
	b.enter("with.state", "neg")
	b.WS.Select()
	want(t, "the words", b.field("condition").Text, "LowHealth or hint COVER is negative")
}
