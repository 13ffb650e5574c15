package engine_test

import (
	"testing"

	"hebt/engine"
)

// bind binds a program as newStage does.
func (s *stage) bind(p *engine.Program) *engine.Bindings {
	var bindings engine.Bindings
	for _, action := range p.Actions() {
		bindings.Action(action.Name, engine.Stateful[int]{Tick: s.tickAction, Halt: s.haltAction}.Action())
	}
	for _, condition := range p.Conditions() {
		bindings.Condition(condition.Name, func(c *engine.Call) bool { return letter(c, int(s.Ticks())) == 't' })
	}
	return &bindings
}

func (s *stage) swap(b *engine.Bundle) error {
	program, err := engine.Load(b)
	must(s.t, err)
	return s.Swap(program, s.bind(program))
}

func TestSwapRestartsOnlyChangedLevels(t *testing.T) {
	const base, top = "selector(A:a_r B:b_rrs)", "top over base = parallel(hold_hint[name=B] t_rrs)"
	for _, c := range [][3]string{
		{base, top, "t:r b:r | t:s b:halt a:r"},
		{"selector(A:a_r B:c_r)", top, "b:halt t:r c:r"},
		{base, "top over base = parallel(hold_hint[name=B] u_r)", "t:halt u:r b:r | u:r b:s"},
		{base, "top over base = u_r", "t:halt u:r b:halt a:r"},
		{"c_r", "top over base = u_r", "t:halt b:halt u:r c:r"},
	} {
		s := newStage(t, bundleOf(base, top))
		a := s.agent("base", "top")
		s.expect(a, "t:r b:r")
		must(t, s.swap(bundleOf(c[1], c[0])))
		s.expect(a, c[2])
	}
}

func TestSwapKeepsBlackboardsAndHintsByName(t *testing.T) {
	s := newStage(t, bundleOf("selector(A:a_r B:b_r[x=$old])"))
	a := s.agent("base")
	a.Set("old", engine.Number(1))
	a.Set("new", engine.Number(2))
	s.hint(a, "B", engine.Positive)
	must(t, s.swap(bundleOf("selector(C:c_r B:b_r[x=$new])")))
	s.expect(a, "b(2,7):r")
	equal(t, a.Blackboard(), "[{new 2} {old 1}]")
}

func TestRefusedSwapChangesNothing(t *testing.T) {
	s := newStage(t, bundleOf("a_rrs", "top over base = wait[seconds=9]"))
	a, before := s.agent("base", "top"), s.Program()
	s.expect(a, "a:r")
	refused(t, s.swap(bundleOf("b_r")), `agent "agent0"`, `no tree "top"`)
	refused(t, s.swap(bundleOf("b_r", "top = b_r")), "is a base tree")
	refused(t, s.Swap(before, nil), "a_rrs", "not bound")
	refused(t, s.Swap(nil, nil), "no program")
	equal(t, s.Program() == before, true)
	s.expect(a, "a:r | a:s")
}

func TestSwapFromAnActionWaitsForTheTick(t *testing.T) {
	s := newStage(t, bundleOf("a_r", "gone over base = g_r", "top over base = t_r"))
	a, b, leaver := s.agent("base"), s.agent("base"), s.agent("base", "gone")
	s.hooks["a:r"] = func(c *engine.Call) {
		if c.Agent() == a {
			leaver.Remove()
			must(t, s.swap(bundleOf("top over base = u_r", "b_r")))
			refused(t, b.Push("gone"), "swapped in")
		}
	}
	s.hooks["a:halt"] = func(c *engine.Call) {
		if c.Agent() == b {
			must(t, b.Push("top"))
		}
	}
	s.expect(a, "a:r a:r g:r a:r g:halt a:halt a:halt a:halt | b:r u:r b:r")
}

func TestSwapRevivesOnlyAnAgentThatHadAnError(t *testing.T) {
	s := newStage(t, bundleOf("a_s", "faulty = b_e", "same = c_e"))
	dead, mended, unmended := s.agent("base"), s.agent("faulty"), s.agent("same")
	s.expect(mended, "a:s b:e c:e error")
	must(t, s.swap(bundleOf("d_r", "faulty = b_r", "same = c_e")))
	s.expect(mended, "b:r")
	equal(t, []any{dead.Status(), mended.Err(), unmended.Status()}, "[success <nil> error]")
}

func TestSwapRestartsAnActionWithAnotherTypeOfState(t *testing.T) {
	s := newStage(t, bundleOf("a_r"))
	a := s.agent("base")
	s.expect(a, "a:r")
	var b engine.Bindings
	b.Action("a_r", engine.Stateful[string]{Tick: func(*engine.Call, *string) engine.Status { return engine.Success }}.Action())
	must(t, s.Swap(s.Program(), &b))
	s.expect(a, "a:halt success")
}

func TestFrameAfterASwapNamesTheNewTables(t *testing.T) {
	s := newStage(t, bundleOf("sequence(succeed succeed a_r)", "top over base = t_r"))
	a := s.agent("base", "top")
	frames := watch(a)
	s.Tick(0.1)
	must(t, a.Pop())
	must(t, s.swap(bundleOf("top over base = t_r", "b_r")))
	s.Tick(0.1)
	f := (*frames)[1]
	equal(t, f.Earlier, 2)
	for _, e := range f.Events[:f.Earlier] {
		equal(t, s.Program().Tables()[e.Table].Nodes[e.Node].Type, "t_r")
	}
}
