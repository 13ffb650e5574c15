//go:build linux

package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	sentryOutline = "Loop(Selector(ROUNDS:Sequence(NextWaypoint FollowPath<walk> Reload) FIGHT:Sequence(FaceEnemy Range attack) " +
		"If<not LowAmmo and hint FIGHT>(StopMoving)))"
	braveOutline = "Parallel(▲ FIGHT<while HasEnemy>)"
)

// TestMainJob is a designer's first hour: the tutorial, and then refining, undoing, saving and exporting its trees.
func TestMainJob(t *testing.T) {
	d := newDesktop(t)
	project := filepath.Join(d.home, "HeBT", "guard")
	d.expectGameAt(d.vacantPort())
	u := d.openEditor()
	if s := u.look(); s.View.File != "guard.tree.yaml" || len(s.Problems) > 0 {
		t.Fatalf("the editor opened on %q with problems %v", s.View.File, s.Problems)
	}
	guard := d.read(project, "guard.tree.yaml")
	d.shot("example")

	followTheTutorial(u)
	refineTheTree(u)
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

// refineTheTree uses the gestures that the tutorial has no need of.
func refineTheTree(u *designer) {
	u.click("node:FollowPath")
	u.click("field:with.gait")
	u.press("Down", "Return")
	u.fromPalette("If", "empty")
	u.until("the node is loose", func(s screen) bool { return s.node("If").Loose })
	u.drag("port:Selector", "node:If")
	u.until("the node is connected", func(s screen) bool { return !s.node("If").Loose })
	u.fromPalette("StopMoving", "node:If")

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
}

func undoAndRedoEverything(u *designer) {
	var labels []string
	for s := u.look(); s.Undo != ""; s = u.look() {
		labels = append(labels, s.Undo)
		u.press("ctrl+z")
		u.until("a step is undone", func(now screen) bool {
			return now.Redo == s.Undo && (now.outline() != s.outline() || now.Unsaved != s.Unsaved)
		})
	}
	// Two trees, eleven nodes, a link, a parameter, two names, four condition parts, a hint and its condition.
	if s := u.look(); len(labels) != 23 || s.View.File != "guard.tree.yaml" {
		u.t.Fatalf("after undoing %q, %s shows", labels, s.View.File)
	}
	for i, label := range slices.Backward(labels) {
		u.press([]string{"ctrl+y", "ctrl+shift+z"}[i%2])
		u.until("a step is redone", func(s screen) bool { return s.Undo == label })
	}
	u.click("project:brave.tree.yaml")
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
	want := `startBehaviour() startLoop() startSelector() ` +
		`startBranch( "ROUNDS" ) startSequence() addNextWaypointAction() addFollowPathAction( "walk" ) addReloadAction() ` +
		`startBranch( "FIGHT" ) startSequence() addFaceEnemyAction() addRangeAttackAction() startBranch() startIf() ` +
		`startAndCondition() startNotCondition() addLowAmmoCondition() addHintCondition( "FIGHT", "Positive" ) addStopMovingAction()`
	if got := strings.Join(calls, " "); got != want {
		d.t.Errorf("the Lua export calls\n%s\nand not\n%s", got, want)
	}
}
