package engine_test

import (
	"errors"
	"testing"

	"hebt/engine"
)

func stackBundle() *engine.Bundle {
	b := bundleOf(choice, "other = o_r", "short = s_rs", "wantB over base = parallel(x_r hold_hint[name=B])",
		"wantC over base = hold_hint[name=C]", "idle over base = i_r", "top over wantB = t_r")
	b.Presets = []engine.Preset{
		{Name: "easy", Stack: []string{"base"}, Hints: map[string]engine.HintState{"C": engine.Positive, "unexposed": engine.Positive}},
		{Name: "hard", Stack: []string{"base", "idle"}, Hints: map[string]engine.HintState{"A": engine.Negative}},
	}
	return b
}

func TestChangingTheStack(t *testing.T) {
	s := newStage(t, stackBundle())
	a := s.agent("base")
	s.expect(a, "a:r")
	must(t, a.Push("idle"))
	s.expect(a, "i:r a:r")
	must(t, a.Replace("idle", "wantB"))
	must(t, a.Push("top"))
	equal(t, s.log, "[i:halt]")
	s.expect(a, "i:halt t:r x:r a:halt b:r")
	must(t, a.Clear())
	s.expect(a, "t:halt x:halt b:halt a:r")
	must(t, a.SetStack("base", "wantC"))
	s.expect(a, "a:halt c:r")
	must(t, a.Pop())
	s.expect(a, "c:halt a:r")
	s.hint(a, "B", engine.Positive)
	must(t, a.SetStack("short"))
	s.expect(a, "a:halt s:r | s:s success | success")
	must(t, a.SetStack("short"))
	s.expect(a, "s:r")
	must(t, a.SetStack("base"))
	s.expect(a, "s:halt b:r")
}

func TestMemoriesLeaveWithTheirLevel(t *testing.T) {
	s := newStage(t, bundleOf("forever(once(a_s))", "other = o_r"))
	a := s.agent("base")
	s.expect(a, "a:s | -")
	must(t, a.SetStack("base"))
	s.expect(a, "-")
	must(t, a.SetStack("other"))
	must(t, a.SetStack("base"))
	s.expect(a, "a:s")
}

func TestBadStacksChangeNothing(t *testing.T) {
	s := newStage(t, stackBundle())
	a := s.agent("base")
	refused(t, a.SetStack(), "empty")
	refused(t, a.Push("nope"), `no tree "nope"`)
	refused(t, a.Push("base"), "twice")
	refused(t, a.Push("other"), "base tree")
	refused(t, a.Push("top"), `over "wantB"`)
	refused(t, a.Pop(), "no hint tree")
	refused(t, a.Replace("idle", "wantB"), "not in the stack")
	refused(t, a.SetPreset("nope"), `no preset "nope"`)
	equal(t, a.Stack(), "[base]")
}

func TestPresets(t *testing.T) {
	s := newStage(t, stackBundle())
	a := s.agent("other")
	s.expect(a, "o:r")
	must(t, a.SetPreset("easy"))
	s.expect(a, "o:halt c:r")
	must(t, a.SetPreset("easy"))
	s.expect(a, "c:r")
	must(t, a.SetPreset("hard"))
	s.expect(a, "i:r c:halt b:r")
	equal(t, []any{a.Preset(), a.Hint(engine.FromPreset, "A"), a.Hint(engine.FromPreset, "C")}, "[hard negative neutral]")
	must(t, a.Pop())
	s.expect(a, "i:halt b:r")
	s.hint(a, "A", engine.Positive)
	s.expect(a, "b:halt a:r")
	must(t, a.SetPreset("easy"))
	equal(t, a.Hint(engine.FromGame, "A"), engine.Positive)
}

func TestChangesFromAnActionWaitForTheTick(t *testing.T) {
	s := newStage(t, stackBundle())
	a, bystander := s.agent("base"), s.agent("other")
	s.hooks["a:r"] = func(*engine.Call) {
		must(t, a.Push("wantB"))
		must(t, a.Push("top"))
		refused(t, a.Push("top"), "twice")
		bystander.Remove()
		s.agent("short")
		s.Tick(1)
		equal(t, a.Stack(), "[base]")
	}
	s.expect(a, "a:r o:r o:halt | t:r x:r a:halt b:r s:r")
	equal(t, s.Now(), 200_000)
	equal(t, errors.Is(bystander.Push("idle"), engine.ErrRemoved), true)

	s.hooks["t:halt"] = func(*engine.Call) { a.Remove() }
	must(t, a.Pop())
	s.expect(a, "t:halt x:halt b:halt s:s idle")
}

func TestPanicsEndOneAgent(t *testing.T) {
	for tree, want := range map[string]string{
		"parallel(a_r b_rp)":          "a:r b:r o:r | a:r a:halt o:r error",
		"parallel(a_r if{c_tp}(b_r))": "a:r b:r o:r | a:r b:halt a:halt o:r error",
	} {
		s := newStage(t, bundleOf(tree, "other = o_r"))
		a, other := s.agent("base"), s.agent("other")
		s.expect(a, want)
		refused(t, a.Err(), `agent "agent0": tree "base", node `, "p (id n", "out of ammunition")
		fault, _ := errors.AsType[*engine.NodeError](a.Err())
		equal(t, len(fault.Stack) > 0, true)
		must(t, other.Err())
		must(t, a.SetStack("other"))
		s.expect(a, "o:r o:r")
		must(t, a.Err())
	}
}

func TestPanicInHalt(t *testing.T) {
	s := newStage(t, bundleOf("sequence(parallel(a_r b_r c_rs) d_r)", "other = o_r"))
	s.hooks["a:halt"] = func(*engine.Call) { panic("stuck") }
	a := s.agent("base")
	s.expect(a, "a:r b:r c:r | a:r b:r c:s a:halt b:halt error")
	must(t, a.SetStack("base"))
	s.expect(a, "a:r b:r c:r")
	must(t, a.SetStack("other"))
	s.expect(a, "a:halt b:halt c:halt error")
	refused(t, a.Err(), "a_r", "stuck")
}

func TestMistakesInTheGameEndTheAgent(t *testing.T) {
	reason := errors.New("no path")
	s := newStage(t, bundleOf("a_r", "second = b_s", "third = c_t"))
	s.hooks["a:r"] = func(c *engine.Call) { c.Abort(reason) }
	s.hooks["b:s"] = func(c *engine.Call) { c.Text("gait") }
	aborted, misspelt, idle := s.agent("base"), s.agent("second"), s.agent("third")
	s.expect(aborted, "a:r a:halt b:s c:t error")
	equal(t, errors.Is(aborted.Err(), reason), true)
	refused(t, misspelt.Err(), `b_s has no parameter "gait"`)
	refused(t, idle.Err(), "returned the status idle")
}

func TestEveryUnboundNameIsReported(t *testing.T) {
	program, err := engine.Load(bundleOf("if{and(c_t d_t)}(sequence(a_s b_s e_s))"))
	must(t, err)
	var bindings engine.Bindings
	bindings.ActionFunc("b_s", func(*engine.Call) engine.Status { return engine.Success })
	bindings.Action("e_s", engine.Stateful[int]{}.Action())
	_, err = engine.NewWorld(program, &bindings, 0)
	refused(t, err, "actions a_s, e_s and conditions c_t, d_t")
	_, err = engine.NewWorld(program, &bindings, -1)
	refused(t, err, "negative")
}
