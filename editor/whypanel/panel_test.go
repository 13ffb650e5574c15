package whypanel

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
	"hebt/editor/paneltest"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
)

// stage shows the disguise scenario, and is the source of its playhead.
type stage struct {
	*Panel
	t      *testing.T
	hidden bool
	timers []func()
}

func newStage(t *testing.T) *stage {
	s := &stage{t: t}
	paneltest.Show(t, 300, 150, func(ws *workspace.Workspace, layer *kit.Layer) *Panel {
		s.Panel = New(ws, layer, &playhead.Playhead{}, func() bool { return !s.hidden }, func(_ time.Duration, call func()) { s.timers = append(s.timers, call) })
		return s.Panel
	})
	s.reads("Play or step a run")
	sim, err := preview.New(s.ws.Project(), s.ws.Project().Document("disguise.scenario.yaml").(*model.Scenario))
	if err != nil {
		t.Fatal(err)
	}
	h := history.New(sim.Tables(), history.Bound)
	for !sim.Done() {
		sim.Step(h.Add)
	}
	s.head.Move(s, playhead.Position{History: h, Agent: 1, Tick: 6, Event: playhead.WholeTick})
	return s
}

func (s *stage) move(change func(*playhead.Position)) {
	at := s.head.Position()
	change(&at)
	s.head.Move(s, at)
}

func (s *stage) GoTo(tick int64) {
	s.move(func(p *playhead.Position) { p.Tick, p.Playing = tick, false })
}
func (s *stage) ShowAgent(agent int)               { s.move(func(p *playhead.Position) { p.Agent = agent }) }
func (s *stage) Script() (*model.Scenario, string) { return nil, "" }

func (s *stage) reads(words string) {
	s.t.Helper()
	if !strings.Contains(s.Text(), words) {
		s.t.Fatalf("%q is not in:\n%s", words, s.Text())
	}
}

func (s *stage) click(link string) {
	s.t.Helper()
	at, ok := s.Targets()["why:"+link]
	if !ok {
		s.t.Fatalf("no link %q is on show among %v", link, s.Targets())
	}
	test.TapCanvas(fyne.CurrentApp().Driver().CanvasForObject(s.Panel), at)
}

func TestLinksLeadFromTheHaltToItsCause(t *testing.T) {
	s := newStage(t)
	s.reads("RangeAttack was halted at tick 6: the level restarted when PATROL became positive.")
	s.click("PLAYER_DISGUISED")
	if node := s.ws.Selected().Node; node == nil || node.Type != "flag" {
		t.Fatalf("the link led to node %v", node)
	}
	s.reads("PLAYER_DISGUISED was true.")
	s.click("broadcast")
	if at, node := s.head.Position(), s.ws.Selected().Node; at.Agent != 0 || node == nil || node.Type != "broadcast" {
		t.Fatalf("the link led to agent %d and node %v", at.Agent, node)
	}
	s.reads("Broadcast succeeded at tick 6")
	test.Tap(s.toAgent)
	s.reads("victim ended with success")

	s.ShowAgent(1)
	s.GoTo(10)
	s.click("tick 6")
	if tick := s.head.Position().Tick; tick != 6 {
		t.Errorf("the link led to tick %d", tick)
	}
}

func TestItRestsWhileHiddenOrPlaying(t *testing.T) {
	s := newStage(t)
	s.hidden = true
	s.GoTo(19)
	s.reads("halted at tick 6")
	s.hidden = false
	s.Refresh()
	s.reads("halted at tick 19")

	s.move(func(p *playhead.Position) { p.Tick, p.Playing = 6, true })
	s.move(func(p *playhead.Position) { p.Tick = 19 })
	s.reads("halted at tick 6")
	s.timers[0]()
	s.reads("halted at tick 19")
}
