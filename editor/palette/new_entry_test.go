package palette_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/editor/palette"
	"hebt/editor/paneltest"
	"hebt/model"
)

func TestASearchMakesAnActionAndPlacesItInOneStep(t *testing.T) {
	b := paneltest.Show(t, 400, 600, palette.New)
	palette.ShowQuickAdd(b.WS, b.Canvas, fyne.Position{}, nil, func(o model.Offer) {
		b.WS.EditTree("Add", func(t *model.Tree) *model.Tree { return t.Insert(model.Place{Slot: model.AsLoose}, o.New()) })
	})
	b.Type("wave hello")
	b.Press(fyne.KeyReturn)
	if d := b.WS.Project().Catalog().Node("WaveHello"); d == nil || d.Label != "Wave hello" || len(b.Nodes("WaveHello")) != 1 {
		t.Fatalf("made %+v", d)
	}
	if b.WS.Undo(); len(b.WS.Unsaved()) > 0 {
		t.Errorf("one undo left %v", b.WS.Unsaved())
	}
}

func TestEnterMakesAConditionOfAQuestion(t *testing.T) {
	b := paneltest.Show(t, 400, 600, palette.New)
	for _, typed := range []string{"is night", "HasCustomer", "issue receipt"} {
		palette.ShowQuickAdd(b.WS, b.Canvas, fyne.Position{}, nil, func(model.Offer) {})
		b.Type(typed)
		b.Press(fyne.KeyReturn)
	}
	if c := b.WS.Project().Catalog(); c.Condition("IsNight") == nil || c.Condition("HasCustomer") == nil || c.Node("IssueReceipt") == nil {
		t.Errorf("made %v, %v and %v", c.Condition("IsNight"), c.Condition("HasCustomer"), c.Node("IssueReceipt"))
	}
}

func TestNewEntriesAreOfferedLastAndOnlyWhereTheyFit(t *testing.T) {
	b := paneltest.Show(t, 400, 600, palette.New)
	b.Replace("palette:search", "Follow")
	if at := b.Panel.Targets(); at["offer:New action ‘Follow’"].Y <= at["offer:FollowPath"].Y || !b.Has("offer:New condition ‘Follow’") {
		t.Errorf("got %v", at)
	}
	if b.Type(" path"); strings.Contains(paneltest.Words(b.Panel), "New ") {
		t.Error("an exact match still offers a new entry")
	}
	b.WS.OpenCondition(b.Nodes("check")[0].ID)
	b.Replace("palette:search", "Tired")
	if b.Has("offer:New action ‘Tired’") || !b.Has("offer:New condition ‘Tired’") {
		t.Errorf("got %v", b.Panel.Targets())
	}
}

func TestAQuickChoiceHasOnlyWhatIsKept(t *testing.T) {
	b := paneltest.Show(t, 400, 600, palette.New)
	palette.ShowQuickChoice(b.WS, b.Canvas, fyne.Position{}, "Wrap in", func(o model.Offer) bool { return o.Type.Name == "sequence" }, func(model.Offer) {})
	b.Type("se")
	if words := paneltest.Words(b.Canvas.Overlays().Top()); !strings.Contains(words, "WRAP IN") || strings.Contains(words, "Selector") || strings.Contains(words, "New ") {
		t.Error(words)
	}
}
