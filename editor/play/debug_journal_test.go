package play

import (
	"strings"
	"testing"
	"time"

	"hebt/editor/whypanel"
)

func TestWhySaysWhatWasForced(t *testing.T) {
	r := newDebugRig(t)
	panel := whypanel.New(r.ws, nil, r.head, func() bool { return true }, func(time.Duration, func()) {})
	tells := func(tick int64, want ...string) {
		t.Helper()
		r.GoTo(tick)
		for _, words := range want {
			if !strings.Contains(panel.Text(), words) {
				t.Errorf("%q is not in:\n%s", words, panel.Text())
			}
		}
	}
	r.runTo(2)
	r.press("force:HasEnemy:true", "force:StopMoving:success")
	r.runTo(5)
	tells(3, "HasEnemy (forced) was true", "StopMoving (forced) succeeded", "The debugger has forced HasEnemy to be true since tick 3.")
	r.press("release")
	r.runTo(8)
	tells(3, "The debugger forced StopMoving to succeed from tick 3 to 5.")
	for _, tick := range []int64{2, 8} {
		if r.GoTo(tick); strings.Contains(panel.Text(), "forced") {
			t.Errorf("tick %d was the game's own, but reads:\n%s", tick, panel.Text())
		}
	}
}

func TestWhySaysThatForcingHaltedAnAction(t *testing.T) {
	r := newDebugRig(t)
	panel := whypanel.New(r.ws, nil, r.head, func() bool { return true }, func(time.Duration, func()) {})
	r.runTo(2)
	r.press("force:NextWaypoint:success")
	r.runTo(3)
	if r.GoTo(3); !strings.Contains(panel.Text(), "NextWaypoint (forced) was halted at tick 3: a debugger gave its result") {
		t.Errorf("Why says:\n%s", panel.Text())
	}
}

func TestTicksThatWereNotWatchedAreNotMissing(t *testing.T) {
	r := newDebugRig(t)
	r.runTo(2)
	r.Debug(r.session, []int{0})
	r.settle()
	r.runTo(12)
	r.Debug(r.session, []int{1, 0})
	r.settle()
	r.runTo(15)
	r.GoTo(5)
	if r.reads(r.Timeline(), "This agent was not watched from tick 3 to 12."); strings.Contains(wordsIn(r.Timeline()), "missing") {
		t.Errorf("the timeline reads %q", wordsIn(r.Timeline()))
	}
}

func TestAConditionThatWasNotTestedLatelyHasNoValue(t *testing.T) {
	r := newDebugRig(t)
	r.runTo(lookBack / 2)
	r.runTo(lookBack)
	r.reads(r.Conditions(), "LowHealth|false")
	r.runTo(lookBack + 1)
	r.reads(r.Conditions(), "LowHealth|?")
}
