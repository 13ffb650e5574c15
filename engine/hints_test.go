package engine_test

import (
	"strings"
	"testing"

	"hebt/engine"
)

// choice runs a, b or c as hint A, B or C says.
const choice = "selector(A:a_r B:b_r C:c_r)"

func TestHintedOrder(t *testing.T) {
	const branches = "(1:a_f*0 2:b_f*0 3:c_f*0 4:d_f*0 5:e_f*0 f_f*0 7:g_f*0)"
	for _, kind := range []string{"selector", "reactive_selector", "random_selector"} {
		for hints, order := range map[string]string{"1+ 3+ 4-": "acbefgd", "4- 5- 7+": "gabcfde", "": "abcdefg"} {
			s := newStage(t, bundleOf(kind+branches))
			a := s.agent("base")
			for hint := range strings.FieldsSeq(hints) {
				s.hint(a, hint[:1], map[byte]engine.HintState{'+': engine.Positive, '-': engine.Negative}[hint[1]])
			}
			s.expect(a, strings.Join(strings.Split(order, ""), ":f ")+":f failure")
		}
	}
}

func TestHintMovesNoAncestor(t *testing.T) {
	s := newStage(t, bundleOf("selector(a_f subtree[tree=s])", "s = selector(b_r C:c_r)"))
	a := s.agent("base")
	s.hint(a, "C", engine.Positive)
	s.expect(a, "a:f c:r")
}

func TestHintTrees(t *testing.T) {
	for _, c := range [][2]string{
		{"hold_hint[name=B]", "b:r | b:r"},
		{"hold_hint[name=A state=negative]", "b:r"},
		{"hold_hint[name=B]{c_ftf}", "a:r | a:halt b:r | b:halt a:r"},
		{"send_hint[name=B]", "a:r | a:r"},
		{"loop(send_hint[name=B])", "b:r | b:r | b:r"},
		{"sequence(send_hint[name=B] wait[seconds=0.1])", "b:r | b:halt a:r"},
		{"loop(sequence(send_hint[name=B state=neutral] send_hint[name=B]))", "b:r | b:r"},
		{"parallel(hold_hint[name=B state=neutral]{c_tf} hold_hint[name=B])", "a:r | a:halt b:r"},
		{"sequence(send_hint[name=B] timed_loop[seconds=0.1](hold_hint[name=B state=negative]) wait[seconds=9])", "a:r | a:halt b:r"},
		{"sequence(send_hint[name=B] parallel(hold_hint[name=C] sequence(wait[seconds=0.1] clear_hints wait[seconds=9])))", "b:r | b:halt c:r"},
		{"throttle[seconds=0.2](hold_hint[name=B]{c_tf})", "b:r | b:r | b:halt a:r"},
		{"sequence(set[key=s value=negative] hold_hint[name=A state=$s])", "b:r"},
		{"parallel(x_r y_re)", "x:r y:r a:r | x:r y:e x:halt a:halt error"},
	} {
		t.Run(c[0], func(t *testing.T) {
			s := newStage(t, bundleOf(choice, "top over base = "+c[0]))
			s.expect(s.agent("base", "top"), c[1])
		})
	}
}

func TestSourcesInOrderOfStrength(t *testing.T) {
	const holds = "hold_hint[name=B]{not(flag[key=KEY])}"
	b := bundleOf(choice,
		"low over base = "+strings.Replace(holds, "KEY", "low", 1),
		"high over base = "+strings.Replace(holds, "KEY", "high", 1),
		"chief over base = "+strings.Replace(holds, "KEY", "chief", 1))
	b.Presets = []engine.Preset{{Name: "hard", Stack: []string{"base", "low", "high"}, Hints: map[string]engine.HintState{"B": engine.Positive}}}
	s := newStage(t, b)
	a, chief := s.agent("base"), s.agent("chief")
	must(t, a.SetCommander(chief))
	must(t, a.SetPreset("hard"))
	must(t, a.SetHint(engine.FromDebugger, "B", engine.Positive))
	s.hint(a, "B", engine.Positive)
	frames := watch(a)
	for _, step := range []struct {
		sender   string
		withdraw func()
	}{
		{"{B positive debugger  -1 -1 -1 }", func() { must(t, a.SetHint(engine.FromDebugger, "B", engine.Neutral)) }},
		{"{B positive game  -1 -1 -1 }", func() { s.hint(a, "B", engine.Neutral) }},
		{"{B positive commander chief 0 0 1 }", func() { chief.Set("chief", engine.Bool(true)) }},
		{"{B positive level high 0 2 -1 }", func() { a.Set("high", engine.Bool(true)) }},
		{"{B positive level low 0 1 -1 }", func() { a.Set("low", engine.Bool(true)) }},
		{"{B positive preset  -1 -1 -1 }", func() {}},
	} {
		s.expect(a, "b:r")
		equal(t, (*frames)[len(*frames)-1].Levels[0].Hints, "["+step.sender+"]")
		step.withdraw()
	}
}

func TestOutsideHintGoesToTheHighestLevelThatExposesIt(t *testing.T) {
	b := bundleOf(choice, "top over base = wait[seconds=0.2]")
	b.Trees[1].Hints = []string{"B"}
	s := newStage(t, b)
	a := s.agent("base", "top")
	s.hint(a, "B", engine.Positive)
	s.expect(a, "a:r | a:r | a:halt b:r")
}

func TestRestartWithdrawsHintsAndKeepsMemories(t *testing.T) {
	s := newStage(t, bundleOf("selector(once(o_s) "+choice+")", "forever = forever(subtree[tree=base])",
		"mid over forever = selector(sequence(send_hint[name=B] wait[seconds=9]) M:wait[seconds=9])",
		"top over mid = hold_hint[name=M]{c_ffttf}"))
	s.expect(s.agent("forever", "mid", "top"), "o:s | b:r | b:halt a:r | a:r | a:halt b:r")
}

func TestUninterruptibleKeepsHints(t *testing.T) {
	s := newStage(t, bundleOf("selector(sequence(uninterruptible(u_rrs) a_r) B:b_r)"))
	a := s.agent("base")
	s.expect(a, "u:r")
	s.hint(a, "B", engine.Positive)
	s.expect(a, "u:r | u:s a:r | a:halt b:r")
}

func TestHintTreeOutlivesItsBase(t *testing.T) {
	s := newStage(t, bundleOf("a_f", "top over base = t_rrs"))
	s.expect(s.agent("base", "top"), "t:r a:f | t:r | t:s failure | failure")
}

func TestSetHintRefusesWhatCouldDoNothing(t *testing.T) {
	a := newStage(t, bundleOf(choice)).agent("base")
	refused(t, a.SetHint(engine.FromGame, "b", engine.Positive), `exposes the hint "b"`)
	refused(t, a.SetHint(engine.FromLevel, "B", engine.Positive), "only the game and the debugger")
	refused(t, a.SetHint(engine.FromGame, "B", 9), "cannot be")
}

func TestCommanderHints(t *testing.T) {
	for sends, want := range map[string]string{
		"hold_hint[name=B]": "b:r",
		"parallel(hold_hint[name=B] hold_hint[name=B state=negative to=mid])":         "a:r",
		"parallel(hold_hint[name=B state=negative to=mid] hold_hint[name=B to=base])": "b:r",
		"parallel(hold_hint[name=B] hold_hint[name=B state=neutral to=base])":         "b:r",
		"hold_hint[name=B to=other]":                    "a:r",
		"timeout[seconds=0.1](loop(send_hint[name=B]))": "b:r | b:halt a:r",
		"sequence(send_hint[name=B] wait[seconds=0.1] parallel(hold_hint[name=C] wait[seconds=$missing]))": "b:r | b:halt a:r",
	} {
		s := newStage(t, bundleOf(choice, "mid over base = wait[seconds=9]", "other = succeed", "chief over base,mid,other = "+sends))
		member, chief := s.agent("base", "mid"), s.agent("chief")
		must(t, member.SetCommander(chief))
		s.expect(member, want)
	}
}

func TestChainOfCommand(t *testing.T) {
	s := newStage(t, bundleOf(choice, "captain over base = hold_hint[name=C]{hint[name=GO]}", "general over captain = hold_hint[name=GO]"))
	member, captain, general, loner := s.agent("base"), s.agent("captain"), s.agent("general"), s.agent("captain")
	must(t, member.SetCommander(captain))
	must(t, captain.SetCommander(general))
	equal(t, s.Agents(), []*engine.Agent{general, loner, captain, member})
	s.expect(member, "c:r")
	refused(t, general.SetCommander(member), "cycle")
	refused(t, general.SetCommander(general), "cycle")
	refused(t, general.SetCommander(newStage(t, bundleOf("succeed")).agent("base")), "another world")
	general.Remove()
	s.expect(member, "c:halt a:r")
	equal(t, captain.Commander() == nil && len(general.Members()) == 0, true)
}

func TestBroadcast(t *testing.T) {
	// The agents are the sender, its commander, its fellow member, its own member and a stranger.
	for with, want := range map[string]string{
		"": "-++++", "self=true": "+++++", "to=commander": "-+---", "to=squad": "--++-", "value=false to=squad self=true": " -  -",
	} {
		s := newStage(t, bundleOf("succeed", "sender = sequence(wait[seconds=0.1] broadcast[key=k "+with+"])"))
		agents := []*engine.Agent{s.agent("sender"), s.agent("base"), s.agent("base"), s.agent("base"), s.agent("base")}
		for member, commander := range map[int]int{0: 1, 2: 1, 3: 0} {
			must(t, agents[member].SetCommander(agents[commander]))
		}
		for _, a := range agents {
			a.Set("k", engine.Bool(false))
		}
		s.expect(agents[0], "- | success")
		got := ""
		for _, a := range agents {
			got += map[string]string{"true": "+", "false": "-", "": " "}[a.Get("k").String()]
		}
		equal(t, got, want)
	}
}
