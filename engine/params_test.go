package engine_test

import (
	"testing"

	"hebt/engine"
)

func TestBlackboardReferences(t *testing.T) {
	playAll(t, [][2]string{
		{"sequence(set[key=k value=3] a_s[n=$k])", "a(,3):s success"},
		{"a_s[n=$missing]", "a:s success"},
		{"sequence(set[key=k value=red] a_s[n=$k])", "a:s success"},
		{"sequence(set[key=k value=2.5] a_s[n=$k])", "a:s success"},
		{"a_s[x=$missing]", "error"},
		{"a_s[x=$$5]", "a($5,7):s success"},
		{"a_s[x=$]", "a($,7):s success"},
		{"sequence(set[key=k value=$$j] set[key=j value=1] a_s[x=$k])", "a($j,7):s success"},
		{"sequence(set[key=$k value=true] check{not(flag[key=k])} check{flag[key=$k]})", "success"},
		{"parallel(loop(add[key=k]) a_rrs[n=$k])", "a(,1):r | a(,2):r | a(,3):s success"},
		{"parallel(a_r[n=$k] loop[times=2](add[key=k]))", "a:r | a(,1):r a(,1):halt success"},
		{"sequence(set[key=k value=2] loop[times=$k](a_s))", "a:s | a:s success"},
		{"wait[seconds=$missing]", "error"},
		{"parallel(loop(add[key=k by=0.06]) wait[seconds=$k])", "- | - | success"},
		{"check{or(not(chance[p=$missing]) c_t)}", "error"},
		{"sequence(set[key=o value=<] set[key=k value=1] check{compare[key=k op=$o value=2]})", "success"},
		{"sequence(set[key=o value=near] check{compare[key=k op=$o value=2]})", "error"},
		{"sequence(set[key=s value=neutral] check{hint[name=H state=$s]})", "success"},
		{"sequence(set[key=k value=3] parallel[successes=$k](a_s b_r set[key=k value=1]))", "a:s b:r | b:halt success"},
		{"sequence(set[key=k value=1] while{c_ttf[x=$k]}(parallel(a_r[x=$k n=2] b_r[n=$k])))",
			"a(1,2):r b(,1):r | a(1,2):r b(,1):r | a(1,2):halt b(,1):halt success"},
	})
}

func TestReferenceThatGoesBadHaltsWhatRuns(t *testing.T) {
	for tree, want := range map[string][2]string{
		"a_r[x=$k n=$k]":           {"a(5,5):r", "a(5,5):halt error"},
		"timeout[seconds=$k](a_r)": {"a:r", "a:halt error"},
		"if{c_t[x=$k]}(a_r)":       {"a:r", "a:halt error"},
	} {
		s := newStage(t, bundleOf(tree))
		a := s.agent("base")
		a.Set("k", engine.Number(5))
		s.expect(a, want[0])
		a.Set("k", engine.Value{})
		s.expect(a, want[1])
		refused(t, a.Err(), `tree "base"`, "(id n", "$k", "no default")
	}
}

func TestTreeParameters(t *testing.T) {
	for _, c := range []struct{ name, use, want string }{
		{"given", "subtree[tree=inner p=1 q=2]", "a(1,2):s success"},
		{"default", "subtree[tree=inner q=2]", "a(0.5,2):s success"},
		{"wrong type for the node", "subtree[tree=inner q=red]", "a(0.5,7):s success"},
		{"from the blackboard", "subtree[tree=inner p=$three q=$three]", "a(3,3):s success"},
		{"the tree's default for a bad one", "subtree[tree=inner p=$text q=2]", "a(0.5,2):s success"},
		{"no default for a missing one", "subtree[tree=inner q=$missing]", "error"},
		{"passed on", "subtree[tree=outer r=4]", "a(4,4):s success"},
		{"passed on from the blackboard", "subtree[tree=outer r=$three]", "a(3,3):s success"},
		{"not seen by a subtree that lacks it", "subtree[tree=blind r=4]", "b(board,7):s success"},
		{"each use has its own", "sequence(subtree[tree=inner q=1] subtree[tree=inner q=2])", "a(0.5,1):s a(0.5,2):s success"},
		{"a dollar sign is read once", "subtree[tree=echo r=$$three]", "b($three,7):s success"},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := bundleOf(c.use, "inner = a_s[x=$p n=$q]", "outer = subtree[tree=inner p=$r q=$r]",
				"blind = subtree[tree=plain]", "echo = b_s[x=$r]", "plain = b_s[x=$r]")
			b.Trees[1].Params = []engine.Param{
				{Name: "p", Type: engine.TypeFloat, Default: engine.Number(0.5)}, {Name: "q", Type: engine.TypeAny},
			}
			for i := 2; i <= 4; i++ {
				b.Trees[i].Params = []engine.Param{{Name: "r", Type: engine.TypeAny}}
			}
			s := newStage(t, b)
			a := s.agent("base")
			a.Set("three", engine.Number(3))
			a.Set("text", engine.Text("red"))
			for _, shadowed := range []string{"p", "q", "r"} {
				a.Set(shadowed, engine.Text("board"))
			}
			s.expect(a, c.want)
		})
	}
}

func TestLevelHasOnlyItsDefaults(t *testing.T) {
	b := bundleOf("sequence(a_s[x=$p] b_s[x=$q])")
	b.Trees[0].Params = []engine.Param{{Name: "p", Type: engine.TypeAny, Default: engine.Text("$p")}, {Name: "q", Type: engine.TypeAny}}
	s := newStage(t, b)
	a := s.agent("base")
	a.Set("q", engine.Number(1))
	s.expect(a, "a($p,7):s error")
}

func TestBlackboardKeepsKeysThatNoTreeNames(t *testing.T) {
	a := newStage(t, bundleOf("add[key=m]")).agent("base")
	for i, key := range []string{"z", "m", "a", "q", "z"} {
		a.Set(key, engine.Number(float64(i)))
	}
	a.Set("q", engine.Value{})
	equal(t, a.Blackboard(), "[{a 2} {m 1} {z 4}]")
	equal(t, a.Get("q").Kind(), engine.KindNone)
}
