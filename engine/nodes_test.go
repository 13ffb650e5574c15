package engine_test

import (
	"math"
	"strings"
	"testing"

	"hebt/engine"
)

func playAll(t *testing.T, cases [][2]string) {
	for _, c := range cases {
		t.Run(c[0], func(t *testing.T) {
			s := newStage(t, bundleOf(strings.Split(c[0], "; ")...))
			s.expect(s.agent("base"), c[1])
		})
	}
}

func TestComposites(t *testing.T) {
	playAll(t, [][2]string{
		{"sequence(a_s b_rs c_s)", "a:s b:r | b:s c:s success"},
		{"sequence(a_f b_s)", "a:f failure"},
		{"selector(a_f b_rf c_s d_s)", "a:f b:r | b:f c:s success"},
		{"selector(a_f b_f)", "a:f b:f failure"},
		{"base stepwise = sequence(a_s b_rs c_s)", "a:s | b:r | b:s | c:s success"},
		{"base stepwise = selector(a_f b_f)", "a:f | b:f failure"},
		{"base stepwise = random_selector(a_f*0 b_f*0)", "a:f | b:f failure"},
		{"base stepwise = reactive_sequence(a_s b_s)", "a:s b:s success"},
		{"base stepwise = timeout[seconds=0.1](sequence(a_s b_r))", "a:s | failure"},
		{"random_selector(a_f*0 b_rf*1)", "b:r | b:f a:f failure"},
		{"reactive_sequence(check{c_ttf} a_r)", "a:r | a:r | a:halt failure"},
		{"reactive_sequence(a_s b_rs)", "a:s b:r | a:s b:s success"},
		{"reactive_selector(if{c_ftf}(a_r) b_r)", "b:r | a:r b:halt | a:halt b:r"},
		{"reactive_selector(a_f b_rf)", "a:f b:r | a:f b:f failure"},
		{"parallel(a_r b_rs c_r)", "a:r b:r c:r | a:r b:s a:halt c:halt success"},
		{"parallel(a_r b_f c_r)", "a:r b:f a:halt failure"},
		{"parallel(a_s b_f c_r)", "a:s b:f c:r c:halt success"},
		{"parallel(a_s b_e c_r)", "a:s b:e error"},
		{"parallel[successes=0](a_s b_rrs)", "a:s b:r | b:r | b:s success"},
		{"parallel[successes=9](a_s b_rs)", "a:s b:r | b:s success"},
		{"parallel[failures=2](a_f b_rf c_r)", "a:f b:r c:r | b:f c:halt failure"},
		{"parallel[failures=0](a_f b_rs)", "a:f b:r | b:s success"},
		{"parallel[successes=2 failures=0](a_f b_r c_rf)", "a:f b:r c:r | b:r c:f b:halt failure"},
		{"parallel[successes=0](" + strings.Repeat("succeed ", 130) + "a_rs)", "a:r | a:s success"},
		{"random_selector(" + strings.Repeat("fail ", 130) + "a_s*0)", "a:s success"},
		{"parallel[successes=0](a_rs sequence(wait[seconds=0.1] a_rs))", "a:r | a:s a:r | a:s success"},
	})
}

func TestDecorators(t *testing.T) {
	playAll(t, [][2]string{
		{"loop(a_s)", "a:s | a:s | a:s"},
		{"loop[times=2](a_rs)", "a:r | a:s | a:r | a:s success"},
		{"loop(a_f)", "a:f failure"},
		{"until_success[attempts=2](a_f)", "a:f | a:f failure"},
		{"until_success(check{c_fft})", "- | - | success"},
		{"forever(selector(check{c_tf} a_f))", "- | a:f | a:f"},
		{"while{c_tttf}(a_rs)", "a:r | a:s | a:r | a:halt success"},
		{"while{c_tf}(a_s)", "a:s | success"},
		{"while{c_t}(a_f)", "a:f failure"},
		{"if{c_tf}(a_r)", "a:r | a:halt failure"},
		{"if{c_f}(a_r)", "failure"},
		{"if{c_t}(a_s)", "a:s success"},
		{"timed_loop[seconds=0.3](a_rs)", "a:r | a:s | a:r | a:halt success"},
		{"timed_loop[seconds=0](a_s)", "success"},
		{"timeout[seconds=0.2](a_r)", "a:r | a:r | a:halt failure"},
		{"timeout[seconds=1](a_rs)", "a:r | a:s success"},
		{"forever(selector(cooldown[seconds=0.2](a_s) b_s))", "a:s | b:s | a:s | b:s"},
		{"forever(cooldown[seconds=1](a_f))", "a:f | a:f"},
		{"throttle[seconds=0.2](a_rrs)", "a:r | - | a:r | - | a:s success"},
		{"forever(throttle[seconds=0.3](a_s))", "a:s | - | - | a:s"},
		{"forever(if{c_tft}(throttle[seconds=9](a_r)))", "a:r | a:halt | a:r | -"},
		{"forever(if{c_ttft}(throttle[seconds=9](a_s)))", "a:s | - | - | a:s"},
		{"forever(if{c_tft}(throttle[seconds=9](a_s)))", "a:s | - | -"},
		{"forever(selector(once(a_rs) b_s))", "a:r | a:s | b:s | b:s"},
		{"timeout[seconds=0.1](uninterruptible(a_r))", "a:r | a:halt failure"},
		{"invert(a_rs)", "a:r | a:s failure"},
		{"invert(a_f)", "a:f success"},
		{"ignore_failure(a_f)", "a:f success"},
		{"force_failure(a_s)", "a:s failure"},
		{"forever(ignore_failure(invert(selector(parallel(a_r b_re) c_s))))", "a:r b:r | a:r b:e a:halt error"},
	})
}

func TestLeaves(t *testing.T) {
	playAll(t, [][2]string{
		{"succeed", "success"},
		{"fail", "failure"},
		{"check{c_t}", "success"},
		{"assert{c_ttf}", "- | - | failure"},
		{"wait_until{c_ft}", "- | success"},
		{"wait[seconds=0]", "success"},
		{"sequence(a_rs wait[seconds=0.2])", "a:r | a:s | - | success"},
		{"wait[seconds=0.1000004]", "- | success"},
		{"wait[seconds=0.1000006]", "- | - | success"},
		{"sequence(add[key=k] add[key=k by=2.5] a_s[x=$k])", "a(3.5,7):s success"},
		{"sequence(set[key=k value=red] add[key=k])", "failure"},
		{"sequence(set[key=k value=true] add[key=k])", "failure"},
		{"parallel[successes=0](subtree[tree=s] subtree[tree=s]); s = loop[times=2](a_s)", "a:s a:s | a:s a:s success"},
		{"sequence(subtree[tree=s] subtree[tree=s]); s = once(a_s)", "a:s a:s success"},
		{"subtree[tree=s]; s stepwise = sequence(a_s b_s)", "a:s b:s success"},
		{"base stepwise = subtree[tree=s]; s = sequence(a_s b_s)", "a:s | b:s success"},
	})
}

func TestConditions(t *testing.T) {
	for condition, want := range map[string]bool{
		"and(c_t c_t)": true, "and(c_f c_p)": false, "or(c_t c_p)": true, "or(c_f c_f)": false, "not(c_f)": true,
		"chance[p=1]": true, "chance[p=0]": false,
		"hint[name=H]": false, "hint[name=H state=neutral]": true,
		"flag[key=yes]": true, "flag[key=one]": false, "flag[key=none]": false,
		"compare[key=one op=== value=1]": true, "compare[key=one op=== value=true]": false,
		"compare[key=red op=== value=red]": true, "compare[key=red op=!= value=red]": false,
		"compare[key=none op=== value=0]": false, "compare[key=none op=== value=false]": false,
		"compare[key=none op=!= value=0]": true, "compare[key=none op=< value=1]": false,
		"compare[key=one op=< value=1]": false, "compare[key=one op=<= value=1]": true,
		"compare[key=one op=> value=0]": true, "compare[key=one op=>= value=2]": false,
		"compare[key=yes op=> value=0]": false, "compare[key=red op=<= value=red]": false,
	} {
		s := newStage(t, bundleOf("check{"+condition+"}"))
		a := s.agent("base")
		a.Set("yes", engine.Bool(true))
		a.Set("one", engine.Number(1))
		a.Set("red", engine.Text("red"))
		s.Tick(0.1)
		if got := a.Status(); got != map[bool]engine.Status{true: engine.Success, false: engine.Failure}[want] {
			t.Errorf("%s gave %v", condition, got)
		}
	}
}

// draws returns the first draws of the n-th agent of a world with seed 1.
func draws(agent int) (u [3]float64) {
	const modulus = 2147483647
	x := int64(2)
	for range agent + 1 {
		x = x * 16807 % modulus
	}
	for i := range u {
		x = x * 48271 % modulus
		u[i] = float64(x) / modulus
	}
	return u
}

func TestDraws(t *testing.T) {
	s := newStage(t, bundleOf(
		"sequence(random_selector(succeed) random_selector(succeed*0 succeed*0) wait[seconds=0] "+
			"check{and(not(chance[p=$first]) chance[p=$second])})",
		"waiter = wait[seconds=1 spread=1]",
		"picker = random_selector(set*1[key=k value=0] set*2[key=k value=1] set*1[key=k value=2])",
	))
	drawer, waiter := s.agent("base"), s.agent("waiter")
	drawer.Set("first", engine.Number(draws(0)[0]))
	drawer.Set("second", engine.Number(math.Nextafter(draws(0)[1], 1)))
	for range 20 {
		s.agent("picker")
	}
	for waiter.Status() == engine.Running {
		s.Tick(0.001)
	}
	equal(t, drawer.Status(), engine.Success)
	equal(t, s.Ticks()-1, math.Ceil(2000*draws(1)[0]))
	for _, a := range s.Agents()[2:] {
		equal(t, a.Get("k"), []int{0, 1, 1, 2}[int(4*draws(a.ID())[0])])
	}
}

func TestClock(t *testing.T) {
	s := newStage(t, bundleOf("succeed"))
	for _, seconds := range []float64{0.0000025, -1, math.NaN(), 1.0 / 60} {
		s.Tick(seconds)
	}
	equal(t, s.Now(), 3+16667)
	s.Tick(math.Inf(1))
	equal(t, s.Now(), int64(1)<<53)
}
