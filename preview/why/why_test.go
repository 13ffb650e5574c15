package why_test

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/preview/why"
	"hebt/serialize"
)

func play(t testing.TB, p *model.Project, file string) *history.History {
	t.Helper()
	for _, broken := range p.BrokenFiles() {
		t.Fatal(broken.Problems)
	}
	sim, err := preview.New(p, p.Document(file).(*model.Scenario))
	if err != nil {
		t.Fatal(err)
	}
	h := history.New(sim.Tables(), history.Bound)
	for !sim.Done() {
		sim.Step(h.Add)
	}
	return h
}

func playFile(t testing.TB, path string) *history.History {
	t.Helper()
	store, err := serialize.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return play(t, store.Saved(), store.FileOf(path))
}

func ask(t testing.TB, h *history.History, agent int, tick int64, name string) why.Answer {
	t.Helper()
	subjects := []why.Subject{{}}
	if name != "" {
		var err error
		if subjects, err = why.Find(h.Tables(), name); err != nil {
			t.Fatal(err)
		}
	}
	return subjects[0].Explain(h, agent, tick)
}

func says(t *testing.T, answer why.Answer, want ...string) {
	t.Helper()
	t.Log("\n" + answer.String())
	for _, words := range want {
		if !strings.Contains(answer.String(), words) {
			t.Errorf("%q is not in:\n%s", words, answer)
		}
	}
}

func TestTheGuard(t *testing.T) {
	h := playFile(t, "../testdata/guard/disguise.scenario.yaml")
	says(t, ask(t, h, 1, 6, ""), `RangeAttack was halted at tick 6: the level restarted when PATROL became positive.
disguise sent PATROL positive at tick 6, because PLAYER_DISGUISED was true.
victim broadcast PLAYER_DISGUISED at tick 6, because Alive was false.`)
	says(t, ask(t, h, 1, 10, "ATTACK"), "ATTACK did not run: PATROL, ahead of it, is still running.", "was halted at tick 6")
	says(t, ask(t, h, 1, 10, "PATROL"), "PATROL was tried first: disguise sent PATROL positive at tick 6")
	says(t, ask(t, h, 1, 19, ""), "PATROL became neutral", "disguise removed PLAYER_DISGUISED at tick 18, because UnderAttack was true")
	says(t, ask(t, h, 1, 2, ""), "COVER, ahead of ATTACK, failed at tick 0: LowHealth was false and hint COVER was neutral")
	says(t, ask(t, h, 0, 9, ""), "victim ended with success at tick 6: Alive was false")
	link := ask(t, h, 1, 6, "").Sentences[2][2].Link
	if link == nil || link.Agent != 0 || link.Tick != 6 || link.Tree != "disguise" || link.Node == "" {
		t.Errorf("the broadcast leads to %+v", link)
	}
}

var everyTick = flag.Bool("every-tick", false, "ask about every tick of the conformance scenarios")

// Each answer reads back through the frames, so asking about every node is slow. The scenarios share the ticks out.
func TestEveryAnswerAgreesWithItsFrame(t *testing.T) {
	files, err := filepath.Glob("../testdata/conformance/*/*.scenario.yaml")
	if err != nil || len(files) == 0 {
		t.Fatal("no scenarios", err)
	}
	for i, file := range files {
		h := playFile(t, file)
		for _, agent := range h.Agents() {
			for tick := range h.Latest() + 1 {
				if *everyTick || tick%10 == int64(i%10) {
					checkFrame(t, file, h, h.At(agent.ID, tick), tick)
				}
			}
		}
	}
}

func checkFrame(t *testing.T, file string, h *history.History, f *engine.Frame, tick int64) {
	readable := func(a why.Answer) {
		text := a.String()
		for _, flaw := range []string{"unknown node", " .", ":.", "  ", "or earlier", "long ago"} {
			if text == "" || strings.Contains(text, flaw) {
				t.Fatalf("%s, %s at tick %d: %q in %q", file, f.Name, tick, flaw, text)
			}
		}
	}
	readable(why.Agent(h, f.Agent, tick))
	allowed := map[why.Subject][]why.Verdict{}
	for i, level := range f.Levels {
		table := h.Tables()[level.Table]
		for _, name := range table.Hints {
			readable(why.Hint(h, f.Agent, tick, name))
		}
		for node, n := range table.Nodes {
			s := why.Subject{Tree: n.Tree, Node: n.ID}
			allowed[s] = append(allowed[s], verdictIn(f, tick, i, int32(node), n.Role))
		}
	}
	for s, verdicts := range allowed {
		answer, agrees, lively := s.Explain(h, f.Agent, tick), false, false
		readable(answer)
		for _, v := range verdicts {
			agrees, lively = agrees || v == answer.Verdict, lively || v != why.NotReached && v != why.Skipped
		}
		leftStack := answer.Verdict == why.Halted && f.Earlier > 0
		if !agrees && !leftStack || lively && (answer.Verdict == why.NotReached || answer.Verdict == why.Skipped) {
			t.Fatalf("%s, %s at tick %d: %v is %s, not %v:\n%s", file, f.Name, tick, s, answer.Verdict, verdicts, answer)
		}
	}
}

func verdictIn(f *engine.Frame, tick int64, level int, node int32, role engine.Role) why.Verdict {
	v, by := why.NotReached, map[engine.Status]why.Verdict{engine.Running: why.Running, engine.Success: why.Succeeded, engine.Failure: why.Failed, engine.Error: why.Errored}
	if role == engine.RoleTest || role == engine.RoleCondition {
		v, by[engine.Success], by[engine.Failure] = why.Skipped, why.True, why.False
	}
	if f.Tick != tick {
		return v
	}
	if f.Levels[level].IsRunning(node) {
		return why.Running
	}
	for _, e := range f.Events {
		switch {
		case int(e.Level) != level || int(e.Table) != f.Levels[level].Table || e.Node != node:
		case e.Kind == engine.EventHalt:
			v = why.Halted
		case e.Kind == engine.EventResult || e.Kind == engine.EventCondition:
			v = by[e.Status]
		}
	}
	return v
}

func TestFramesThatMakeNoSenseStillGetAnAnswer(t *testing.T) {
	sound, random := playFile(t, "../testdata/guard/disguise.scenario.yaml"), rand.New(rand.NewPCG(1, 2))
	for range 20 {
		h := history.New(sound.Tables(), history.Bound)
		for f := range sound.Frames(1, 0, 20) {
			f = f.Clone()
			for range 6 {
				e := &f.Events[random.IntN(len(f.Events))]
				e.Node, e.By, e.Level, e.Table = random.Int32N(90)-5, random.Int32N(90)-5, uint8(random.IntN(3)), uint16(random.IntN(4))
				e.Kind, e.Cause = engine.EventKind(random.IntN(12)), engine.Cause(random.IntN(8))
			}
			f.Levels[random.IntN(2)].Table = random.IntN(5) - 1
			h.Add(f)
		}
		for tick := range int64(21) {
			for _, name := range []string{"", "PATROL", "RangeAttack", "HasEnemy"} {
				if ask(t, h, 1, tick, name).String() == "" {
					t.Fatalf("no answer for %q at tick %d", name, tick)
				}
			}
		}
	}
}
