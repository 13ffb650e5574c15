package engine_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"hebt/engine"
)

// story tells a frame's events from the frame and the tables alone.
func story(f *engine.Frame, tables []*engine.Table) string {
	var lines []string
	for _, e := range f.Events {
		line := e.Kind.String()
		if e.Node != engine.None {
			line += " " + tables[e.Table].Nodes[e.Node].Type
		}
		if e.Status != engine.Idle {
			line += " " + e.Status.String()
		}
		if e.Cause != engine.CauseNone {
			line += fmt.Sprintf(" for %v %d", e.Cause, e.By)
		}
		if e.Count > 0 {
			line += fmt.Sprint(" ", f.Args(e))
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func TestFrameOfARestart(t *testing.T) {
	s := newStage(t, bundleOf("selector(a_r[x=walk] B:b_r)", "top over base = hold_hint[name=B]{not(c_tft)}"))
	frames := watch(s.agent("base", "top"))
	for range 3 {
		s.Tick(0.1)
	}
	f, tables := (*frames)[1], s.Program().Tables()
	equal(t, story(f, tables), "condition c_tft failure [ 7]; condition not success; send hold_hint [B positive ]; result hold_hint running; "+
		"restart selector; halt selector for restart -1; halt a_r for restart -1; action_halt a_r for restart -1 [walk 7]; "+
		"start selector; order selector [2 1]; start b_r; action b_r running [ 7]; result b_r running; result selector running")
	name, state, to := f.Sent(f.Events[2])
	equal(t, []any{name, state, to, f.Order(f.Events[9]), f.Tick, f.Time}, "[B positive  [2 1] 1 100000]")
	base := &f.Levels[0]
	equal(t, []any{base.Restarted, base.Changes, base.Running}, "[true [{{B positive level top 0 1 -1 } neutral}] [0 2]]")
	equal(t, tables[0].Order(0, base), "[2 1]")
	equal(t, f.Levels[1].Sending, "[{B positive level top 0 1 -1 }]")
	equal(t, (*frames)[2].Levels[0].Changes, "[{{B neutral level top 0 1 -1 } positive}]")
}

func TestFrameOfAHeldLevelUnderAThrottle(t *testing.T) {
	s := newStage(t, bundleOf("throttle[seconds=9](selector(uninterruptible(a_r) B:b_r))"))
	a := s.agent("base")
	s.Tick(0.1)
	s.hint(a, "B", engine.Positive)
	frames := watch(a)
	s.Tick(0.1)
	f := (*frames)[0]
	equal(t, story(f, s.Program().Tables()), "result throttle running")
	l := &f.Levels[0]
	equal(t, []any{l.Held, l.Restarted, l.Hints, l.Running, l.IsRunning(3), l.IsRunning(4)}, "[true false [] [0 1 2 3] true false]")
	equal(t, []any{l.Changes[0].Name, l.Changes[0].State, f.Outside[0].Source}, "[B positive game]")
	equal(t, s.Program().Table("base").Order(1, l), "[2 4]")
}

func TestFrameTellsWhatHappenedBetweenTicks(t *testing.T) {
	s := newStage(t, bundleOf("a_r", "other = parallel(b_r check{compare[key=k op=> value=5]})", "crier = broadcast[key=alarm]"))
	a := s.agent("base")
	frames := watch(a)
	s.Tick(0.1)
	must(t, a.SetStack("other"))
	a.Set("k", engine.Number(2))
	s.Tick(0.1)
	f := (*frames)[1]
	equal(t, story(f, s.Program().Tables()), "halt a_r for stack -1; action_halt a_r for stack -1 [ 7]; blackboard for game -1 [k  2]; "+
		"start parallel; start b_r; action b_r running [ 7]; result b_r running; start check; condition compare failure [2 5]; "+
		"result check failure; halt b_r for node 0; action_halt b_r for node 0 [ 7]; result parallel failure")
	key, was, now := f.Change(f.Events[2])
	equal(t, []any{f.Earlier, f.Status, f.Blackboard, key, was.IsZero(), now}, "[3 failure [{k 2}] k true 2]")

	must(t, a.SetStack("base"))
	s.agent("crier")
	s.Tick(0.1)
	a.Remove()
	f = (*frames)[3]
	equal(t, story(f, s.Program().Tables()), "blackboard for broadcast 1 [alarm  true]; halt a_r for removed -1; action_halt a_r for removed -1 [ 7]")
	equal(t, f.Removed, true)
}

func TestFrameOfAnError(t *testing.T) {
	s := newStage(t, bundleOf("a_r", "top over base = b_rp"))
	a := s.agent("base", "top")
	frames := watch(a)
	s.expect(a, "b:r a:r | a:halt error | error")
	f := (*frames)[1]
	equal(t, []any{len(*frames), f.Status, f.Levels[0].Ticked, f.Levels[1].Ticked}, "[2 error false true]")
	equal(t, f.Message(f.Events[0]), "the game's code panicked: out of ammunition")
}

func TestWatcherMayCallBack(t *testing.T) {
	s := newStage(t, bundleOf("a_r"))
	a := s.agent("base")
	var stories []string
	a.Watch(func(f *engine.Frame) {
		a.Set("k", engine.Number(1))
		if stories = append(stories, story(f, s.Program().Tables())); len(stories) == 2 {
			a.Watch(nil)
		}
	})
	s.expect(a, "a:r | a:r | a:r")
	equal(t, stories, "[start a_r; action a_r running [ 7]; result a_r running "+
		"blackboard for game -1 [k  1]; action a_r running [ 7]; result a_r running]")
}

func TestTable(t *testing.T) {
	b := bundleOf("selector(A:subtree[tree=mid] b_s)", "mid = subtree[tree=leaf]", "leaf = check{hint[name=H]}")
	b.Trees[2].Hints = []string{"DISABLED"}
	b.Trees[2].Root.Label = "Ready?"
	table := newStage(t, b).Program().Table("base")
	equal(t, table.Hints, "[A DISABLED H]")
	equal(t, table.Nodes[0].Children, "[1 5]")
	equal(t, table.Nodes[1].Branch, "A")
	equal(t, table.Nodes[3], "{n0 leaf 2 2 4 [] leaf check  Ready?  map[]}")
	equal(t, table.Nodes[4], "{n1 leaf 2 3 -1 [] test hint    map[name:H]}")
	equal(t, []any{table.Chain(4), table.Chain(5), table.Chain(99)}, "[[1 2] [] []]")
}

func TestFramesAndTablesTravelAsJSON(t *testing.T) {
	s := newStage(t, bundleOf(choice, "top over base = hold_hint[name=B]{c_ft}"))
	a := s.agent("base", "top")
	a.Set("far", engine.Number(math.Inf(1)))
	a.Set("text", engine.Text("true"))
	frames := watch(a)
	s.expect(a, "a:r | a:halt b:r")
	type recording struct {
		Tables []*engine.Table
		Frames []*engine.Frame
	}
	sent, received := recording{s.Program().Tables(), *frames}, recording{}
	data, err := json.Marshal(sent)
	must(t, err)
	must(t, json.Unmarshal(data, &received))
	if !reflect.DeepEqual(sent, received) {
		t.Errorf("the frames changed on their way through %s", data)
	}
	equal(t, received.Frames[0].Args(engine.Event{At: math.MaxInt32, Count: math.MaxInt32}), "[]")
}
