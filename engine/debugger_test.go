package engine_test

import (
	"reflect"
	"testing"

	"hebt/engine"
)

func forcing(role engine.Role, result engine.Status) engine.Debugger {
	return engine.Debugger{Force: func(_ *engine.Call, asked engine.Role) engine.Status {
		if asked == role {
			return result
		}
		return engine.Idle
	}}
}

func TestAForcedActionIsHaltedOnceAndStartsAnew(t *testing.T) {
	s := newStage(t, bundleOf("forever(a_rrs[x=$k])"))
	a := s.agent("base")
	a.Set("k", engine.Number(1))
	s.expect(a, "a(1,7):r | a(1,7):r")
	a.Set("k", engine.Number(2))
	a.Debug(forcing(engine.RoleAction, engine.Failure))
	s.expect(a, "a(1,7):halt | - | -")
	a.Debug(engine.Debugger{})
	s.expect(a, "a(2,7):r | a(2,7):r | a(2,7):s")
}

func TestAForcedConditionIsNotAsked(t *testing.T) {
	s := newStage(t, bundleOf("forever(if{c_p}(a_s))"))
	a := s.agent("base")
	a.Debug(forcing(engine.RoleCondition, engine.Success))
	frames := watch(a)
	s.expect(a, "a:s")
	a.Watch(nil)
	s.expect(a, "a:s")
	equal(t, len(*frames), 1)
}

func variantBundle(trees ...string) *engine.Bundle {
	b := bundleOf(append([]string{"base = selector(A:a_r B:b_r)", "base2 = selector(A:c_r B:d_r)"}, trees...)...)
	b.Trees[1].VariantOf = "base"
	return b
}

func TestAVariantStandsWhereItsOriginalMay(t *testing.T) {
	for _, hintTree := range []string{"top over base = hold_hint[name=B]", "top over base = hold_hint[name=B to=base]"} {
		s := newStage(t, variantBundle(hintTree))
		a := s.agent("base2", "top")
		s.expect(a, "d:r")
		must(t, a.Replace("base", "base"))
		s.expect(a, "d:halt b:r")

		member := s.agent("base2")
		a.Remove()
		must(t, member.SetCommander(s.agent("top")))
		s.expect(member, "b:halt d:r")
		refused(t, member.Push("base"), `"base" is in the stack twice`)
	}
}

func TestAVariantNeedsAnOriginal(t *testing.T) {
	for original, want := range map[string]string{"nothing": "no other tree", "third": "no other tree", "base2": "a variant itself"} {
		b := variantBundle("third = a_r")
		b.Trees[2].VariantOf = original
		_, err := engine.Load(b)
		refused(t, err, `tree "third"`, want)
	}
}

func TestAProgramGivesItsBundleBack(t *testing.T) {
	for _, b := range []*engine.Bundle{guardBundle(t), variantBundle("top over base stepwise = sequence(X:a_r*1[x=$k] check{not(c_t)})")} {
		program, err := engine.Load(b)
		must(t, err)
		if got := program.Bundle(); !reflect.DeepEqual(got, b) {
			t.Errorf("\n got %+v\nwant %+v", got, b)
		}
	}
}
