package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hebt/nodelib"
)

func hintedProject() *Project {
	guard := &Tree{Path: "guard.tree.yaml", Name: "guard", Loose: []*Node{node("selector#l", branch("LOOSE", node("fail")))},
		Root: node("selector",
			branch("COVER", with(node("subtree"), "tree", "hide")),
			branch("ATTACK", when(node("check"), with(node("hint"), "name", "ANGRY"))),
			node("sequence", branch("NOT_UNDER_A_SELECTOR", node("succeed"))))}
	hide := &Tree{Path: "hide.tree.yaml", Name: "hide",
		Root: node("random_selector", branch("CROUCH", node("Walk")), branch("COVER", with(node("subtree"), "tree", "hide")))}
	coward := &Tree{Path: "coward.tree.yaml", Name: "coward", Over: []string{"guard"}, Root: with(node("hold_hint"), "name", "CROUCH")}
	return NewProject("/p", guard, hide, coward, testLibrary())
}

func TestExposedHintsIncludeSubtreesAndConditionsButNothingLoose(t *testing.T) {
	p := hintedProject()
	if got := strings.Join(p.Exposed(p.Tree("guard")), " "); got != "COVER ATTACK ANGRY CROUCH" {
		t.Errorf("exposed: %s", got)
	}
	if got := fmt.Sprint(p.Senders(p.Tree("hide"))); got != "map[CROUCH:[coward]]" {
		t.Errorf("senders: %s", got)
	}
	if got := fmt.Sprint(p.StackUnder(p.Tree("coward"))); got != "[guard coward]" {
		t.Errorf("stack: %s", got)
	}
}

func offerTitles(offers []Offer) []string {
	var titles []string
	for _, o := range offers {
		titles = append(titles, o.Title)
	}
	return titles
}

func TestPaletteFollowsTheKindOfTree(t *testing.T) {
	p := hintedProject()
	for _, c := range []struct {
		tree         string
		inCondition  bool
		offers, omit []string
	}{
		{"guard", false, []string{"Selector", "Walk", "Hurt", "hide"}, []string{"Hold hint", "guard", "coward", "And", "COVER"}},
		{"coward", false, []string{"COVER", "CROUCH", "Send hint", "Log"}, []string{"Walk", "guard", "hide"}},
		{"guard", true, []string{"And", "Hurt", "Hint", "COVER"}, []string{"Walk", "Selector"}},
	} {
		titles := offerTitles(p.Offers(p.Tree(c.tree), c.inCondition))
		for _, title := range slices.Concat(c.offers, c.omit) {
			if want := slices.Contains(c.offers, title); slices.Contains(titles, title) != want {
				t.Errorf("%s (condition %v): %s offered is not %v", c.tree, c.inCondition, title, want)
			}
		}
	}
}

func TestOneStepSpansDocumentsAndRestoresTheCatalog(t *testing.T) {
	start := hintedProject()
	history := NewHistory(start)
	if history.Commit("nothing", start.With(start.Tree("guard")), nil) {
		t.Error("a step without a change was kept")
	}
	added := start.NewTree("Guard")
	history.Commit("both", start.With(added).Without("game.nodes.yaml"), nil)
	if p := history.Project(); p.Catalog().Node("Walk") != nil || len(Diff(start, p)) != 2 || added.Path != "Guard-2.tree.yaml" {
		t.Errorf("after the step: %v, in %s", Diff(start, p), added.Path)
	}
	history.Undo()
	if p := history.Project(); p.Catalog().Node("Walk") == nil || len(Diff(start, p)) != 0 || history.RedoLabel() != "both" {
		t.Errorf("after undo: %v", Diff(start, p))
	}
}

func TestFileStemStaysInItsFolder(t *testing.T) {
	for name, want := range map[string]string{
		"../../etc/passwd": "______etc_passwd", "market day": "market_day", "守卫": "守卫", "NUL": "NUL_", "": "_", "-rf": "_rf", `a\b:c`: "a_b_c",
	} {
		if got := FileStem(name); got != want {
			t.Errorf("FileStem(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestCaptions(t *testing.T) {
	catalog := nodelib.NewCatalog(&testLibrary().Library)
	labelled := node("parallel")
	labelled.Label = "Fight"
	for want, n := range map[Caption]*Node{
		{"▲ COVER", "while Hurt"}:     when(with(node("hold_hint"), "name", "COVER"), node("Hurt")),
		{"▼ COVER", "send negative"}:  with(node("send_hint"), "name", "COVER", "state", "negative"),
		{"Walk", "walk, speed 2"}:     with(node("Walk"), "speed", "2", "gait", "walk"),
		{"Wait", "1.5 s"}:             with(node("wait"), "seconds", "1.5", "spread", "0"),
		{"Check", "no condition yet"}: node("check"),
		{"Fight", "Parallel"}:         labelled,
		{"Gone", "a 1"}:               with(node("Gone"), "a", "1"),
		{"If", `Near(metres: 3) or not (hint "GO ON" is negative and mood == "3")`}: when(node("if"), node("or",
			with(node("Near"), "metres", "3"),
			node("not", node("and", with(node("hint"), "name", "GO ON", "state", "negative"),
				with(node("compare"), "key", "mood", "op", "==", "value", `"3"`))))),
	} {
		if got := CaptionOf(catalog, n, false); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
