package play

import (
	"context"
	"strings"
	"testing"

	"hebt/editor/breakpoints"
	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/preview/live"
)

func TestTheViewsFollowAGameAndItsPast(t *testing.T) {
	r := newDebugRig(t)
	r.runTo(5)
	r.stands("live", 5)
	r.is("playing 5 guard")
	r.marked("guard", "NextWaypoint", workspace.Mark{Activity: workspace.Running})
	r.reads(r.Conditions(), "Alive|true")
	r.reads(r.StandIns(), "NextWaypoint", "running")

	r.press("tick:2")
	r.runTo(9)
	r.stands("past", 2)
	if _, _, enabled := r.HintSwitch("guard", "COVER"); enabled || !r.says("the game runs on, at tick 9") {
		t.Errorf("the past takes inputs (%t), or is not named in %q", enabled, r.timeline.note())
	}
	r.press("step")
	r.stands("past", 3)
	r.press("live")
	r.stands("live", 9)

	r.pick("stack", "Watch south")
	r.pick("rate", "5 updates")
	r.settle()
	r.edit("guard", "PATROL", func(n *model.Node) { n.Label = "Stroll" })
	r.runTo(11)
	r.stands("live", 11)
	if g := r.session.Game(); r.Status().Agent != "south" || g.Rate != 5 || len(g.Watched) != 2 {
		t.Errorf("%s is shown, and %v are watched at %g", r.Status().Agent, g.Watched, g.Rate)
	}
}

func TestHoldingAndSteppingAGame(t *testing.T) {
	r := newDebugRig(t)
	r.runTo(3)
	r.press("play")
	r.stands("held", 3)
	r.host.allow(2)
	r.press("step")
	r.stands("held", 4)
	r.press("step-node")
	r.until("a part of the next tick shows", func() bool { return r.Status().Tick == 5 && r.says("1/") })
	r.press("step")
	if r.stands("held", 5); !r.says("are held") {
		t.Errorf("the whole tick reads %q", r.timeline.note())
	}
	r.press("play")
	r.runTo(7)
	r.stands("live", 7)
}

func TestABreakpointHoldsTheGameAtItsNode(t *testing.T) {
	r := newDebugRig(t)
	r.runTo(2)
	node := r.node("guard", "StopMoving")
	r.stops.Put("guard", node, breakpoints.Start)
	r.press("force:HasEnemy:true")
	r.host.allow(100)
	r.until("the breakpoint holds", func() bool { return r.says("Paused at a breakpoint: StopMoving started in guard.") })
	if selected := r.ws.Selected().Node; selected == nil || selected.ID != node || r.Status().Game != "held" {
		t.Errorf("%+v is selected, and the player is at %+v", selected, r.Status())
	}
	r.SetHint("guard", "COVER", engine.Negative)
	r.press("stop")
	if g := r.session.Game(); r.IsDebugging() || g.Paused || len(g.Forced)+len(g.Watched) > 0 {
		t.Errorf("Stop left the game at %+v", g)
	}
	r.reads(r.Transport(), freePlay)
}

func TestForcingAndReleasing(t *testing.T) {
	r := newDebugRig(t)
	r.runTo(0)
	r.press("force:NextWaypoint:success")
	r.runTo(2)
	r.lastDid("FollowPath:running")

	r.press("play", "force:LowHealth:false")
	r.SetHint("guard", "PATROL", engine.Negative)
	r.enter(r.blackboard.newKey, "mood")
	r.enter(r.blackboard.newValue, "calm")
	r.settle()
	r.reads(r.Options(), "Release 3 forced")
	r.reads(r.Blackboard(), "mood", "calm") // though no frame has it yet
	r.press("play")
	r.runTo(3)
	if state, from := r.ws.Run().Hint("guard", "PATROL"); state != "negative" || from != "the debugger" {
		t.Errorf("PATROL is %q from %q", state, from)
	}
	if f := r.head.Frame(); len(f.Blackboard) != 1 || f.Blackboard[0].Value != engine.Text("calm") {
		t.Errorf("the game's blackboard is %v", f.Blackboard)
	}
	if f := r.session.History().At(1, 3); len(f.Blackboard)+len(f.Outside) > 0 {
		t.Errorf("south was changed too: %+v", f)
	}

	r.press("release")
	r.runTo(4)
	if _, offered := r.Targets()["release"]; offered || len(r.session.Game().Forced)+len(r.head.Frame().Outside) > 0 {
		t.Errorf("%v and %v are still forced", r.session.Game().Forced, r.head.Frame().Outside)
	}
	r.pick("whose", "Change every")
	r.press("force:HasEnemy:true")
	r.reads(r.Options(), "Release 2 forced")
}

func TestARefusalIsShown(t *testing.T) {
	r := newDebugRig(t)
	r.Debug(r.session, []int{99})
	if r.settle(); !strings.HasPrefix(r.ws.Notice(), "The game cannot be watched: ") || !strings.Contains(r.ws.Notice(), "99") {
		t.Errorf("the notice is %q", r.ws.Notice())
	}
}

func TestATreeSentWhileDebuggingIsCharted(t *testing.T) {
	r := newDebugRig(t)
	r.runTo(1)
	r.edit("guard", "NextWaypoint", func(n *model.Node) { n.Type = "Reload" })
	if _, err := r.session.Run(context.Background(), r.ws.Project(), "guard"); err != nil {
		t.Fatal(err)
	}
	r.runTo(4)
	r.marked("guard", "Reload", workspace.Mark{Activity: workspace.Running})
	for _, bar := range []string{"bar:NextWaypoint@0", "bar:Reload@2"} {
		if _, drawn := r.Targets()[bar]; !drawn {
			t.Errorf("there is no %s in %v", bar, r.TimelineView().Targets())
		}
	}
}

func TestDebuggingOutlastsTheGame(t *testing.T) {
	r := newDebugRig(t)
	r.runTo(6)
	address := r.host.server.Addr()
	r.host.stop()
	r.stands("lost", 6)
	r.press("back")
	if r.stands("lost", 5); !r.says("The game is lost") {
		t.Errorf("the note is %q", r.timeline.note())
	}
	r.stops.Put("guard", r.node("guard", "NextWaypoint"), breakpoints.Start)

	r.host = startGame(t, r.bundle, address, "extra", "south", "north")
	r.until("it is watched again", func() bool { return r.session.Game().Phase == live.Connected && len(r.session.Game().Watched) == 2 })
	if r.settle(); r.agent != 2 {
		t.Errorf("agent %d is shown, which is not north", r.agent)
	}
	r.host.allow(100)
	r.stands("held", 0)
	if !r.says("NextWaypoint started") {
		t.Errorf("the note is %q", r.timeline.note())
	}
}

func TestAGamesSwitchIsOnlyForAgentsThatRunItsTree(t *testing.T) {
	r := newDebugRig(t)
	r.runTo(0)
	dog := r.ws.Project().NewTree("dog")
	dog.Root = &model.Node{ID: "root", Type: "selector", Children: []*model.Node{{ID: "hide", Type: "succeed", Branch: "COVER"}}}
	r.ws.Add("New tree", dog)
	for tree, want := range map[string]bool{"guard": true, "dog": false} {
		if _, shown, enabled := r.HintSwitch(tree, "COVER"); !shown || enabled != want {
			t.Errorf("under %s, shown is %t and enabled is %t", tree, shown, enabled)
		}
	}
}
