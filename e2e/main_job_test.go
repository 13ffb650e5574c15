//go:build linux

package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hebt/editor/workspace"
)

const (
	sentryOutline = "Loop(Selector(ROUNDS:FollowPath<walk> FIGHT:If<not LowAmmo and hint FIGHT>(Range attack)))"
	braveOutline  = "Parallel(▲ FIGHT<while HasEnemy>)"
)

// TestMainJob is a designer's first hour: author a tree, hint it, watch it run, save it and export it.
func TestMainJob(t *testing.T) {
	d := newDesktop(t)
	project := filepath.Join(d.home, "HeBT", "guard")
	u := d.openEditor()
	if s := u.look(); s.View.File != "guard.tree.yaml" || len(s.Problems) > 0 {
		t.Fatalf("the editor opened on %q with problems %v", s.View.File, s.Problems)
	}
	guard := d.read(project, "guard.tree.yaml")
	d.shot("example")

	buildBaseTree(u)
	buildHintTree(u)
	watchItRun(u)
	undoAndRedoEverything(u)

	u.save()
	sentry, brave := d.read(project, "sentry.tree.yaml"), d.read(project, "brave.tree.yaml")
	before := u.look()
	u.quit()

	u = d.openEditor()
	if after := u.look(); after.View.File != before.View.File || after.outline() != before.outline() || after.Unsaved != 0 {
		t.Errorf("reopened on %s: %s", after.View.File, after.outline())
	}
	u.click("project:sentry.tree.yaml")
	u.sees(sentryOutline)
	u.answer("ctrl+e", func() {})
	u.answer("ctrl+e", func() { u.press("Down") })
	u.save()
	u.quit()

	for file, want := range map[string]string{"guard.tree.yaml": guard, "sentry.tree.yaml": sentry, "brave.tree.yaml": brave} {
		if d.read(project, file) != want {
			t.Errorf("%s was rewritten without an edit", file)
		}
	}
	checkFiles(d, project)
}

func buildBaseTree(u *designer) {
	u.answer("ctrl+n", func() { u.write("sentry") })
	u.until("the new tree shows", func(s screen) bool {
		return s.View.File == "sentry.tree.yaml" && slices.Contains(s.Problems, "no-root")
	})

	u.fromPalette("Loop", "empty")
	u.fromPalette("Selector", "empty")
	u.sees("Loop +Selector")
	u.drag("port:Loop", "node:Selector")
	u.sees("Loop(Selector)")
	u.fromPalette("FollowPath", "node:Selector")
	u.click("field:with.gait")
	u.press("Down", "Return")
	u.sees("Loop(Selector(FollowPath<walk>))")
	u.fromPalette("If", "node:Selector")
	u.fromPalette("Range attack", "node:If")
	u.sees("Loop(Selector(FollowPath<walk> If<no condition yet>(Range attack)))")

	for node, name := range map[string]string{"FollowPath": "ROUNDS", "If": "FIGHT"} {
		u.doubleClick("tag:" + node)
		u.until("the tag takes a name", func(s screen) bool { return s.Typing })
		u.write(name)
		u.press("Return")
		u.find("hint:" + name)
	}

	u.doubleClick("node:If")
	u.until("the condition opens", func(s screen) bool { return s.View.Owner != "" })
	u.fromPalette("And", "empty")
	u.fromPalette("Not", "node:And")
	u.fromPalette("LowAmmo", "node:Not")
	u.fromPalette("FIGHT", "node:And")
	u.sees(sentryOutline)
	u.shot("condition")
	u.press("Escape")
	u.until("the tree shows again, with no problem", func(s screen) bool { return s.View.Owner == "" && len(s.Problems) == 0 })
	u.shot("base")
}

func buildHintTree(u *designer) {
	u.answer("ctrl+n", func() {
		u.write("brave")
		u.press("Tab", "Down")
		u.shot("new-tree")
	})
	u.sees("Parallel")
	u.fillIn("palette:search", "FollowPath")
	if _, offered := u.look().Targets["offer:FollowPath"]; offered {
		u.t.Error("a hint tree's palette offers an action")
	}
	u.press("Escape")
	u.find("offer:ROUNDS")
	u.drag("offer:FIGHT", "node:Parallel")
	u.sees("Parallel(▲ FIGHT<always>)")
	u.shot("hint")
	u.fromPalette("HasEnemy", "node:▲ FIGHT")
	u.sees(braveOutline)
}

func watchItRun(u *designer) {
	running := func(title string, fightRank int) func(screen) bool {
		return func(s screen) bool {
			return s.node(title).Mark.Activity == workspace.Running && s.node("Selector").Mark.Activity == workspace.Running &&
				s.node("If").Mark.Rank == fightRank
		}
	}
	u.click("play")
	u.until("it plays", func(s screen) bool { return s.Preview.Playing })
	u.click("project:sentry.tree.yaml")
	u.until("the first branch runs", running("FollowPath", 0))
	u.click("toggle:HasEnemy")
	u.until("the hinted branch goes first", running("Range attack", 1))
	u.shot("hinted")
	u.click("toggle:HasEnemy")
	u.until("the first branch runs again", running("FollowPath", 0))

	// Paused, the tick on which the hint arrives is certain.
	u.click("play")
	u.until("it pauses", func(s screen) bool { return !s.Preview.Playing && s.Preview.Tick > 0 })
	u.click("restart")
	start := u.until("it restarts", func(s screen) bool { return s.Preview.Tick == 0 && !s.Preview.Playing }).Preview.Tick
	u.click("step")
	u.until("it steps", func(s screen) bool { return s.Preview.Tick == start+1 })
	u.click("toggle:HasEnemy")
	u.click("step")
	u.until("the running action is halted", func(s screen) bool {
		return s.Preview.Tick == start+2 && s.node("FollowPath").Mark.Activity == workspace.Halted && running("Range attack", 1)(s)
	})
	u.click("stop")
}

func undoAndRedoEverything(u *designer) {
	u.click("project:brave.tree.yaml")
	u.sees(braveOutline)
	var labels []string
	for s := u.look(); s.Undo != ""; s = u.look() {
		labels = append(labels, s.Undo)
		u.press("ctrl+z")
		u.until("a step is undone", func(now screen) bool {
			return now.Redo == s.Undo && (now.outline() != s.outline() || now.Unsaved != s.Unsaved)
		})
	}
	// Two trees, five nodes, a link, a parameter, two names, four condition parts, a hint and its condition.
	if s := u.look(); len(labels) != 17 || s.Unsaved != 0 || s.View.File != "guard.tree.yaml" {
		u.t.Fatalf("after undoing %q, %d files are unsaved and %s shows", labels, s.Unsaved, s.View.File)
	}
	for i, label := range slices.Backward(labels) {
		u.press([]string{"ctrl+y", "ctrl+shift+z"}[i%2])
		u.until("a step is redone", func(s screen) bool { return s.Undo == label })
	}
	u.sees(braveOutline)
}

func checkFiles(d *desktop, project string) {
	d.run(program, "check", project)
	d.run(program, "fmt", "--check", filepath.Join(project, "sentry.tree.yaml"))
	if hints := d.run(program, "hints", filepath.Join(project, "sentry.tree.yaml")); hints != "FIGHT\nROUNDS\n" {
		d.t.Errorf("sentry exposes %q", hints)
	}
	if d.read(project, "export", "guard.json") != d.run(program, "export", project, "--format", "json", "-o", "-") {
		d.t.Error("the editor's bundle differs from that of the saved files")
	}
	var calls []string
	for line := range strings.Lines(d.read(project, "export", "lua", "sentry.lua")) {
		if call, _, _ := strings.Cut(line, "--"); strings.HasPrefix(strings.TrimSpace(call), "start") || strings.HasPrefix(strings.TrimSpace(call), "add") {
			calls = append(calls, strings.TrimSpace(call))
		}
	}
	want := `startBehaviour() startLoop() startSelector() startBranch( "ROUNDS" ) addFollowPathAction( "walk" ) startBranch( "FIGHT" ) startIf() ` +
		`startAndCondition() startNotCondition() addLowAmmoCondition() addHintCondition( "FIGHT", "Positive" ) addRangeAttackAction()`
	if got := strings.Join(calls, " "); got != want {
		d.t.Errorf("the Lua export calls\n%s\nand not\n%s", got, want)
	}
}
