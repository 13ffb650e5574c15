package live_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"hebt/compile"
	"hebt/engine"
	"hebt/link"
	"hebt/model"
	"hebt/preview/live"
	"hebt/serialize"
)

// expect compares what the agents do, their stacks and the game's trees.
func expect(t *testing.T, g *game, s *live.Session, want string) {
	t.Helper()
	got := g.tick(1) + " |"
	for _, a := range s.Game().Agents {
		got += " " + strings.Join(a.Stack, "+")
	}
	got += " |"
	for _, tree := range s.Game().Bundle.Trees {
		got += " " + tree.Name
	}
	if got != want {
		t.Fatalf("got  %s\nwant %s", got, want)
	}
}

func TestRunForOneAgentThenForAll(t *testing.T) {
	g, s := connect(t)
	for _, name := range []string{"patrol", "guard", "patrol"} {
		if sent := must(s.Run(t.Context(), dancing(), name, 0)); fmt.Sprint(sent) != "{[0] []}" {
			t.Fatal(sent)
		}
		expect(t, g, s, "Dance Walk Walk | guard@north guard dog | dog guard guard@north patrol patrol@north")
	}
	if got := fmt.Sprint(s.Game().Running("patrol"), s.Game().Original("patrol@north")); got != "[0 1]patrol" {
		t.Fatal(got)
	}
	// South shares north's variants, and keeps them when north moves on.
	must(s.Run(t.Context(), dancing(), "patrol", 1))
	must(s.Run(t.Context(), project().With(tree("patrol", "root: {type: Hide}")), "patrol", 0))
	if got := g.tick(1); got != "Hide Dance Walk" {
		t.Fatal(got)
	}
	if sent := must(s.Run(t.Context(), dancing(), "patrol")); fmt.Sprint(sent) != "{[0 1] []}" {
		t.Fatal(sent)
	}
	expect(t, g, s, "Dance Dance Walk | guard guard dog | dog guard patrol")
}

func TestRunPushesHintTreesAndReplacesBases(t *testing.T) {
	g, s := connect(t)
	p := withCoward(project())
	if sent := must(s.Run(t.Context(), p, "coward")); fmt.Sprint(sent) != "{[] [0 1]}" {
		t.Fatal(sent)
	}
	expect(t, g, s, "Hide Hide Walk | guard+coward guard+coward dog | coward dog guard patrol")
	check(t, s.Pop(t.Context(), 1))
	if got := fmt.Sprint(s.Game().Takers(p, "coward")); got != "[1]" {
		t.Fatal(got)
	}
	must(s.Run(t.Context(), dancing(), "guard", 0, 2))
	expect(t, g, s, "Hide Walk Dance | guard@north+coward guard guard@north | coward dog guard guard@north patrol patrol@north")
}

func TestUpdateChangesNoStack(t *testing.T) {
	g, s := connect(t)
	before := s.Game().Bundle
	for _, name := range []string{"coward", "guard"} {
		if sent := must(s.Update(t.Context(), withCoward(project()), name)); len(sent.Changed) > 0 || s.Game().Bundle != before {
			t.Fatalf("%s was sent", name)
		}
	}
	if sent := must(s.Update(t.Context(), dancing(), "patrol")); fmt.Sprint(sent) != "{[0 1] []}" {
		t.Fatal(sent)
	}
	expect(t, g, s, "Dance Dance Walk | guard guard dog | dog guard patrol")
}

func withLibrary(from, to string) *model.Project {
	return project().With(serialize.Decode("test.nodes.yaml", []byte(strings.Replace(library, from, to, 1))))
}

func TestANewDefaultForOneAgentLeavesTheOthers(t *testing.T) {
	g, s := connect(t)
	p := withLibrary("default: 1", "default: 2")
	if s.Game().Matches(p)["patrol"] != live.Differs {
		t.Error("the default is not noticed")
	}
	must(s.Run(t.Context(), p, "guard", 1))
	if got := g.tick(1); got != "Walk Run Walk" {
		t.Fatal(got)
	}
}

func TestWhatCannotRunIsExplained(t *testing.T) {
	g, s := connect(t)
	run := func(p *model.Project, name string, agents ...int) error {
		_, err := s.Run(t.Context(), p, name, agents...)
		return err
	}
	fails(t, run(project().With(tree("patrol", "root: {type: Fly}")), "patrol"), "Fly")
	fails(t, run(project().With(tree("cat", "root: {type: Hide}"), tree("shy", "over: cat\nroot: {type: succeed}")), "shy"), "over cat, which the game does not have")
	fails(t, run(withCoward(project()), "coward", 0, 2), "but rex runs dog")
	fails(t, run(project(), "guard", 9), "agent 9 is not in the game")
	fails(t, run(withLibrary("name: pace", "name: speed"), "patrol"), "Walk(speed float), but the game has Walk(pace float)")
	expect(t, g, s, "Walk Walk Walk | guard guard dog | dog guard patrol")
}

func TestTheGamesTreesBecomeDocuments(t *testing.T) {
	_, s := connect(t)
	must(s.Run(t.Context(), dancing(), "patrol", 0))
	g := s.Game()
	want := map[string]live.Match{
		"guard": live.Same, "guard@north": live.Same, "patrol": live.Differs, "patrol@north": live.Same, "dog": live.NoFile, "coward": live.NotInGame,
	}
	p := withCoward(dancing()).Without("dog.tree.yaml")
	if got := g.Matches(p); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	laidOut := p.With(p.Tree("guard").Update("hide", func(n *model.Node) { n.Offset = &model.Point{X: 7} }))
	if n := g.Project(laidOut).Tree("guard@north").Node("hide"); n.Offset == nil || n.Offset.X != 7 {
		t.Error("the layout is lost")
	}
	again := must(engine.Load(must(compile.Project(g.Project(nil)))))
	if n := again.Table("guard@north").Nodes[2]; n.ID != "jig" || n.Type != "Dance" {
		t.Errorf("got %+v", n)
	}
	if made := g.Libraries(); len(made) != 1 || made[0].Path != "test.nodes.yaml" || len(made[0].Entries) != 3 {
		t.Errorf("got %+v", made)
	}
}

func TestTheExampleSurvivesTheWayBack(t *testing.T) {
	p := must(serialize.Open("../testdata/guard")).Saved()
	g := &live.Game{Bundle: must(compile.Project(p))}
	matches := g.Matches(g.Project(nil))
	for _, name := range p.TreeNames() {
		if match, found := matches[name]; !found || match != live.Same {
			t.Errorf("%s: %v", name, match)
		}
	}
}

func TestATokenAndLibraryFiles(t *testing.T) {
	g := startGame(t, link.Options{Token: "sesame", Libraries: map[string]string{"../up/a.nodes.yaml": library, `C:\A.nodes.yaml`: library, "bad": "{"}})
	refused := live.Open(live.Options{Address: g.server.Addr(), Token: "barley"})
	defer refused.Close()
	await(t, "the refusal", func() bool { return refused.Game().Phase == live.Refused && refused.Game().NeedsToken })
	s := must(live.Dial(t.Context(), live.Options{Address: g.server.Addr(), Token: "sesame"}))
	defer s.Close()
	if l := s.Game().Libraries(); len(l) != 2 || l[0].Path != "a.nodes.yaml" || strings.EqualFold(l[1].Path, l[0].Path) || strings.ContainsAny(l[1].Path, `\:`) {
		t.Errorf("got %+v", l)
	}
}
