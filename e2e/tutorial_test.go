//go:build linux

package e2e

import (
	"slices"
	"strings"

	"hebt/editor/workspace"
)

// followTheTutorial takes the steps of docs/tutorial.md, with a function for each of its sections.
func followTheTutorial(u *designer) {
	buildFirstTree(u)
	buildFirstHint(u)
	watchItRun(u)
	sendItToTheDemo(u)
	changeHimWhileHeRuns(u)
}

func buildFirstTree(u *designer) {
	u.answer("ctrl+n", func() { u.write("sentry") })
	u.until("the new tree shows", func(s screen) bool {
		return s.View.File == "sentry.tree.yaml" && slices.Contains(s.Problems, "no-root")
	})
	u.fromPalette("Loop", "empty")
	u.fromPalette("Selector", "node:Loop")
	u.sees("Loop(Selector)")
	for _, actions := range [][]string{{"NextWaypoint", "FollowPath"}, {"FaceEnemy", "Range attack"}} {
		u.fromPalette("Sequence", "node:Selector")
		for _, action := range actions {
			u.fromPalette(action, "node:Sequence")
		}
	}
	for _, branch := range [][2]string{{"NextWaypoint", "ROUNDS"}, {"FaceEnemy", "FIGHT"}} {
		u.doubleClick("tag:" + string(u.look().node(branch[0]).Parent))
		u.until("the tag takes a name", func(s screen) bool { return s.Typing })
		u.write(branch[1])
		u.press("Return")
		u.find("hint:" + branch[1])
	}
	u.sees("Loop(Selector(ROUNDS:Sequence(NextWaypoint FollowPath) FIGHT:Sequence(FaceEnemy Range attack)))")
	u.clearSearch()
	u.illustrate("tutorial-tree")
}

func buildFirstHint(u *designer) {
	u.answer("ctrl+n", func() {
		u.write("brave")
		u.press("Tab", "Down", "Down")
	})
	u.sees("Parallel")
	u.find("offer:ROUNDS")
	u.drag("offer:FIGHT", "node:Parallel")
	u.sees("Parallel(▲ FIGHT<always>)")
	u.fromPalette("HasEnemy", "node:▲ FIGHT")
	u.sees(braveOutline)
	u.fillIn("palette:search", "FollowPath")
	if _, offered := u.look().Targets["offer:FollowPath"]; offered {
		u.t.Error("a hint tree's palette offers an action")
	}
	u.clearSearch()
	u.illustrate("tutorial-hint")
}

func watchItRun(u *designer) {
	u.press("F5")
	u.until("it plays", func(s screen) bool { return s.Preview.Playing })
	u.click("project:sentry.tree.yaml")
	u.until("he walks", func(s screen) bool {
		return s.node("FollowPath").Mark.Activity == workspace.Running && s.Preview.Tick > 3
	})
	u.click("toggle:HasEnemy")
	u.until("he attacks", func(s screen) bool {
		return fightsFirst(s) && s.node("Range attack").Mark.Activity == workspace.Running
	})
	u.press("F5")
	u.until("it pauses", func(s screen) bool { return !s.Preview.Playing })
	arrival := "tick:" + u.startOfBar("positive")
	u.until("the start of the bar is in view", func(s screen) bool {
		_, inView := s.Targets[arrival]
		if !inView {
			u.press("ctrl+F6")
		}
		return inView
	})
	u.click(arrival)
	u.until("the hint arrives", func(s screen) bool {
		return fightsFirst(s) && s.branch("ROUNDS").Mark.Activity != workspace.Running && s.node("Loop").Mark.Activity == workspace.Running
	})
	u.illustrate("tutorial-preview")
	u.press("ctrl+F5")
	u.until("it stops", func(s screen) bool { return s.Preview.Tick < 0 })
	u.save()
}

func sendItToTheDemo(u *designer) {
	u.click("tool:game.connect")
	u.until("the demo is offered", func(s screen) bool { return s.Dialog })
	u.press("Return")
	u.until("the guards are listed", func(s screen) bool { return len(s.Game.Agents) == 4 && s.Game.Trees != nil })
	demo := u.otherWindow()
	u.activate(u.window)

	u.click("game:agent:guard1")
	u.click("tool:game.run")
	u.until("guard1 runs sentry", firstAgentRuns("sentry"))
	u.click("project:brave.tree.yaml")
	u.sees(braveOutline)
	u.click("tool:game.run")
	u.until("guard1 is brave", firstAgentRuns("sentry", "brave"))
	u.click("tool:game.debug")
	u.click("project:sentry.tree.yaml")
	u.until("he walks in the game", func(s screen) bool {
		return s.Preview.Game == "live" && s.node("FollowPath").Mark.Activity == workspace.Running
	})

	u.activate(demo)
	u.run("xdotool", "keydown", "Right", "keydown", "Up")
	u.until("he fires in the game", func(s screen) bool {
		return slices.ContainsFunc(s.Preview.Actions, func(a string) bool { return strings.HasPrefix(a, "RangeAttack:") })
	})
	u.run("xdotool", "keyup", "Right", "keyup", "Up")
	u.illustrateWindow(demo, "tutorial-demo")
	u.activate(u.window)
	u.illustrate("tutorial-game")
}

func changeHimWhileHeRuns(u *designer) {
	u.fromPalette("Reload", "node:"+string(u.look().branch("ROUNDS").ID))
	u.until("the game is behind", func(s screen) bool { return strings.HasPrefix(s.Game.Trees["sentry"], "differs") })
	u.click("tool:game.run")
	u.until("the game has the change", func(s screen) bool {
		return len(s.Game.Agents[0].Stack) == 2 && s.Game.Trees[s.Game.Agents[0].Stack[0]] == "same as yours" && s.Game.Banner == ""
	})
	u.click("stop")
}

func fightsFirst(s screen) bool {
	mark := s.branch("FIGHT").Mark
	return mark.Hint == "positive" && mark.Rank == 1
}

func firstAgentRuns(stack ...string) func(screen) bool {
	return func(s screen) bool { return len(s.Game.Agents) > 0 && slices.Equal(s.Game.Agents[0].Stack, stack) }
}

func (u *designer) clearSearch() {
	u.t.Helper()
	u.fillIn("palette:search", "")
	u.press("Escape")
}

// startOfBar returns the first tick of the one bar in the timeline that has this word.
func (u *designer) startOfBar(word string) (tick string) {
	u.t.Helper()
	u.until("the timeline has a bar "+word, func(s screen) bool {
		for name := range s.Targets {
			if label, first, _ := strings.Cut(name, "@"); strings.HasPrefix(label, "bar:") && strings.Contains(label, word) {
				tick = first
			}
		}
		return tick != ""
	})
	return tick
}

// otherWindow waits for a window to take the keyboard from the editor's.
func (u *designer) otherWindow() (window string) {
	u.t.Helper()
	u.eventually("another window opens", func() bool {
		out, err := u.command("xdotool", "getactivewindow").Output()
		window = strings.TrimSpace(string(out))
		return err == nil && window != u.window
	})
	return window
}

func (u *designer) activate(window string) {
	u.t.Helper()
	u.xdo("windowactivate", "--sync", window)
}
