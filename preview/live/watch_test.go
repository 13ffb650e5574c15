package live_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/link"
	"hebt/link/wire"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/preview/live"
	"hebt/preview/recording"
	"hebt/preview/why"
)

func TestHistoryAndRecordingGoOnAcrossRunsAndGaps(t *testing.T) {
	g, s := connect(t)
	path := filepath.Join(t.TempDir(), "run.hebtrec")
	r := must(s.Record(path, "A run", project()))
	check(t, s.Watch(t.Context(), 10, 0, 1))
	first := s.History()
	g.tick(2)
	must(s.Run(t.Context(), withCoward(dancing()), "patrol", 0))
	g.tick(2)
	check(t, s.Watch(t.Context(), 10, 1))
	g.tick(2)
	must(s.Run(t.Context(), withCoward(project()), "coward")) // It is first in the bundle, so every table moves.
	check(t, s.Watch(t.Context(), 10, 0, 1))
	g.tick(2)
	check(t, r.Stop(t.Context()))
	if s.History() != first || r.Frames() != 14 || len(first.Tables()) != 5 || first.At(1, 0).Levels[0].Table != first.At(1, 7).Levels[0].Table {
		t.Fatalf("%d frames and %d tables", r.Frames(), len(first.Tables()))
	}
	reopened := must(recording.Open(t.Context(), path))
	for _, h := range []*history.History{first, reopened.History} {
		var got []string
		for f := range h.Frames(0, 0, 7) {
			got = append(got, fmt.Sprint(f.Tick, preview.StackOf(f), preview.Actions(h.Tables(), f)))
		}
		want := "0 [guard] [Walk:running],1 [guard] [Walk:running],2 [guard] [Walk:halted Dance:running],3 [guard] [Dance:running]," +
			"6 [guard coward] [Dance:halted Hide:running],7 [guard coward] [Hide:running]"
		if strings.Join(got, ",") != want {
			t.Errorf("got %q", got)
		}
		if gaps := fmt.Sprint(h.Gaps(0), h.Gaps(1)); gaps != "[{4 5}] []" {
			t.Errorf("the gaps are %s", gaps)
		}
		if why.Node(h, 0, 1, "patrol", "step").Verdict != why.Running || why.Node(h, 0, 3, "patrol", "jig").Verdict != why.Running {
			t.Error("Why does not use the frame's own table")
		}
		if answer := fmt.Sprint(why.Agent(h, 0, 5).Sentences); !strings.Contains(answer, "Ticks 4 to 5 of this agent are missing") {
			t.Error(answer)
		}
	}
	if reopened.Project.Tree("patrol").Node("jig") == nil {
		t.Error("the recording does not show the latest version of a tree")
	}
}

func TestARecordingShowsTheVersionThatTheGameWentBackTo(t *testing.T) {
	g, s := connect(t)
	check(t, s.Watch(t.Context(), 10, 0))
	must(s.Run(t.Context(), dancing(), "patrol"))
	g.tick(2)
	must(s.Run(t.Context(), project(), "patrol"))
	path := filepath.Join(t.TempDir(), "run.hebtrec")
	r := must(s.Record(path, "", project()))
	g.tick(2)
	check(t, r.Stop(t.Context()))
	if root := must(recording.Open(t.Context(), path)).Project.Tree("patrol").Root; root.Type != "Walk" {
		t.Errorf("it shows %s", root.Type)
	}
}

func TestAFaultInOneTreeLeavesTheOthersAsTheyAre(t *testing.T) {
	_, s := connect(t)
	for _, faulty := range []string{"guard", "patrol"} {
		p := withCoward(project()).With(tree(faulty, "root: {id: top, type: invert}"))
		must(s.Run(t.Context(), p, "coward"))
		for name, match := range s.Game().Matches(p) {
			if (match == live.Same) == (name == faulty) {
				t.Errorf("with a fault in %s, %s stands as %d", faulty, name, match)
			}
		}
		_, err := s.Run(t.Context(), p, "guard")
		fails(t, err, faulty+".tree.yaml")
	}
}

func TestARecordingRefusesAPathAtOnce(t *testing.T) {
	_, s := connect(t)
	dir := t.TempDir()
	for _, path := range []string{dir, filepath.Join(dir, "no", "run"), filepath.Join(dir, "guard.tree.yaml")} {
		_, err := s.Record(path, "", nil)
		fails(t, err, "cannot write")
	}
	fails(t, must(s.Record(filepath.Join(dir, "run"), "", nil)).Stop(t.Context()), "no frame came")
}

func TestBreakpointsAndForcing(t *testing.T) {
	g, s := connect(t)
	walk := live.Call{Kind: wire.Action, Name: "Walk"}
	check(t, s.Watch(t.Context(), 60, 0))
	check(t, s.SetBreakpoints(t.Context(), []wire.Breakpoint{{Tree: "guard", Node: "hide", On: []string{"start"}}}))
	check(t, s.Force(t.Context(), walk, engine.Failure, 0, 1))
	forced := s.Game()
	check(t, s.Force(t.Context(), walk, engine.Idle, 1))
	if len(forced.Forced) != 2 || len(s.Game().Forced) != 1 || g.tick(5) != "Hide Walk Walk" {
		t.Fatal(s.Game().Forced)
	}
	await(t, "the hit", func() bool { return s.Game().Hit != nil })
	if now := s.Game(); !now.Paused || now.Tick != 1 || now.Hit.Event < 0 || now.Bundle != forced.Bundle {
		t.Fatalf("got %+v", now)
	}
	check(t, s.Resume(t.Context()))
	check(t, s.Set(t.Context(), "health", engine.Number(3), 0))
	check(t, s.SetHint(t.Context(), "COVER", engine.Positive, false, 1))
	if got := g.tick(1); got != "Hide Hide Walk" {
		t.Fatal(got)
	}
	await(t, "the frame", func() bool { return len(s.History().At(0, 1).Blackboard) == 1 })
	fails(t, s.Pop(t.Context(), 2), "rex")
}

func TestAFrozenEditorLetsAPausedGameGoOn(t *testing.T) {
	t.Parallel()
	g := startGame(t, link.Options{})
	s := must(live.Dial(t.Context(), live.Options{Address: g.server.Addr(), OnChange: func() { <-t.Context().Done() }}))
	defer s.Close()
	check(t, s.Pause(t.Context()))
	await(t, "the game to go on", func() bool { return g.tick(1) == "Walk Walk Walk" })
}
