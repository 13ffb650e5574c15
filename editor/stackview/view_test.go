package stackview

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
	"hebt/editor/paneltest"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/history"
)

type bench struct {
	*paneltest.Bench[*View]
	t       *testing.T
	head    playhead.Playhead
	history *history.History
}

func newBench(t *testing.T) *bench {
	b := &bench{t: t}
	b.Bench = paneltest.Show(t, 860, 400, func(ws *workspace.Workspace, layer *kit.Layer) *View {
		return New(ws, &b.head, layer, func() time.Time { return time.Unix(1, 0) })
	})
	b.Panel.Resize(fyne.NewSize(860, 400))
	b.Panel.Show()
	sim, err := preview.New(b.WS.Project(), b.WS.Project().Document("disguise.scenario.yaml").(*model.Scenario))
	if err != nil {
		t.Fatal(err)
	}
	b.history = history.New(sim.Tables(), history.Bound)
	for !sim.Done() {
		sim.Step(b.history.Add)
	}
	return b
}

func (b *bench) show(agent int, tick int64) {
	b.head.Move(nil, playhead.Position{History: b.history, Agent: agent, Tick: tick, Event: playhead.WholeTick})
}

func (b *bench) words() string {
	var all []string
	for _, o := range test.WidgetRenderer(b.Panel).Objects() {
		if text, ok := o.(*fynecanvas.Text); ok {
			all = append(all, text.Text)
		}
	}
	return strings.Join(all, "\n")
}

func (b *bench) reads(phrases ...string) {
	b.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(b.words(), phrase) {
			b.t.Errorf("%q is not in:\n%s", phrase, b.words())
		}
	}
}

func TestAHintIsDrawnFromItsSenderToItsReceivers(t *testing.T) {
	b := newBench(t)
	b.reads("Play a scenario")
	b.show(1, 10)
	b.reads("disguise", "base level of witness", "1  PATROL ▲", "2  COVER", "not HasEnemy or hint PATROL", "nodes folded")
	if arrows := b.Panel.picture.arrows; len(arrows) != 1 || len(arrows[0].heads) != 2 || arrows[0].from.Tree != "disguise" {
		t.Errorf("want one arrow from disguise to a branch and a condition, got %+v", arrows)
	}
	if b.Panel.Zoom() < 0.7 || strings.Contains(b.words(), "RangeAttack") {
		t.Errorf("at zoom %v it shows:\n%s", b.Panel.Zoom(), b.words())
	}
	folded := len(b.Panel.Targets())
	if b.Panel.TypedKey(&fyne.KeyEvent{Name: fyne.KeyH}); b.Panel.Zoom() < readableZoom {
		t.Errorf("unfolding shrinks it to %v", b.Panel.Zoom())
	}
	if b.Panel.TypedKey(&fyne.KeyEvent{Name: fyne.KeyF}); len(b.Panel.Targets()) <= 2*folded {
		t.Errorf("unfolding shows %d nodes, after %d", len(b.Panel.Targets()), folded)
	}
}

func TestALongWayDownIsAbridgedUntilItIsClicked(t *testing.T) {
	b := newBench(t)
	b.show(1, 2)
	b.reads("5 nodes", "in between", "Range attack")
	first := b.Nodes("ignore_failure")[1]
	test.TapCanvas(b.Canvas, b.Panel.Targets()["stack:guard:"+string(first.ID)])
	b.reads("Fight")
}

func TestRestartsAndEndingsAreSaidInWords(t *testing.T) {
	b := newBench(t)
	b.show(1, 6)
	b.reads("restarted: PATROL became positive")
	b.show(0, 10)
	b.reads("ended with success")
}

func TestAClickSelectsAndASecondOpens(t *testing.T) {
	b, opened := newBench(t), 0
	b.Panel.OnOpen = func() { opened++ }
	b.show(1, 10)
	root := b.WS.Project().Tree("disguise").Root
	at := b.Panel.Targets()["stack:disguise:"+string(root.ID)]
	if test.TapCanvas(b.Canvas, at); b.WS.Selected().Node != root || opened != 0 {
		t.Fatalf("one click selected %v and opened %d", b.WS.Selected().Node, opened)
	}
	if test.TapCanvas(b.Canvas, at); opened != 1 {
		t.Errorf("a double click opened %d", opened)
	}
}

func TestFramesThatMakeNoSenseAreStillDrawn(t *testing.T) {
	b := newBench(t)
	looped := &engine.Table{Tree: "odd", Nodes: []engine.NodeInfo{
		{Type: "selector", Children: []int32{0, 1, 1, 9}}, {Type: "hint", Role: engine.RoleTest, Parent: 1, Branch: "A", Condition: 1}}}
	b.history = history.New([]*engine.Table{looped}, history.Bound)
	b.history.Add(&engine.Frame{Status: engine.Running, Levels: []engine.LevelFrame{{Tree: "odd", Running: []int32{-4, 1, 77},
		Hints: []engine.Hint{{Name: "A", State: engine.Negative, Source: engine.FromPreset}, {Name: "B", Source: engine.FromLevel, Level: 5}}}, {Table: 8}}})
	b.show(0, 0)
	b.reads("Preset", "▼ A")
}
