package editor

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/editor/workspace"
	"hebt/link"
	"hebt/model"
)

var effectWait = flag.Duration("effect-wait", 30*time.Second, "how long a menu item or a button may take to show that it did something")

// situation is a state of the editor. When something has ended it, resume, if any, tries to bring it back
// before arrange makes it anew.
type situation struct {
	name            string
	arrange, resume func(*playpen)
	holds           func(*playpen) bool
}

func situations() []situation {
	const faulty = "hebt: 1\ntree: guard\nroot:\n  type: sequence\n  children:\n    - {type: NoSuchAction}\n    - {type: loop}\n    - {type: subtree, tree: gone}\n"
	const settings = "hebt: 1\nexports:\n  - {format: json, out: export/trees.json}\n"
	play := func(p *playpen) {
		p.runs("preview.stop")()
		p.runs("preview.play")()
		p.catchUp()
		if p.player.Status().Playing {
			p.await("a tick", func() bool { return p.head.Frame() != nil })
		}
	}
	selectRoot := func(p *playpen) {
		if t := p.ws.Tree(); t != nil && t.Root != nil {
			p.ws.Select(t.Root.ID)
		}
	}
	lose := func(p *playpen) {
		g := startGuardGame(p.t, guardProject(p.t), link.Options{})
		p.join(g).pick("Debug")
		p.await("a frame", func() bool { return p.head.Frame() != nil })
		g.stop()
		p.await("the loss", func() bool { return !p.item("Connect").Disabled })
	}
	page := func(name, example, file string) situation {
		return situation{name: name, holds: func(p *playpen) bool { return p.ws.View().File == file }, arrange: func(p *playpen) {
			p.enter(example, map[string]string{model.SettingsFile: settings})
			p.ws.Open(file)
		}}
	}
	var recording string
	return []situation{
		page("a library", "guard", "guard.nodes.yaml"),
		page("a scenario", "guard", "arena_coward.scenario.yaml"),
		page("the settings", "guard", model.SettingsFile),
		page("a file of entities", "mine", crewFile),
		page("a tree for entities", "mine", coalFile),
		page("a tree with odds", "attack", "attack.tree.yaml"),
		{name: "nothing open", arrange: func(p *playpen) { p.enter("", nil) }, holds: func(p *playpen) bool { return !p.ws.IsOpen() }},
		{name: "nothing selected", arrange: func(p *playpen) { p.enter("guard", nil) }, resume: func(p *playpen) { p.ws.Select() },
			holds: func(p *playpen) bool { return p.hasTree() && len(p.ws.View().Selection) == 0 }},
		{name: "a tree with errors", resume: selectRoot, arrange: func(p *playpen) {
			p.enter("guard", map[string]string{guardFile: faulty})
			p.ws.Open(guardFile)
			selectRoot(p)
		}, holds: func(p *playpen) bool { return p.ws.Selected().Node != nil && len(p.ws.Problems()) > 0 }},
		{name: "a file that cannot be read", arrange: func(p *playpen) {
			p.enter("guard", map[string]string{guardFile: "hebt: 1\ntree: guard\nroot: {type: [\n"})
			p.ws.Open(guardFile)
		}, holds: func(p *playpen) bool { return p.hasTab() && !p.hasTree() }},
		{name: "a running preview", resume: play, arrange: func(p *playpen) {
			p.enter("guard", nil)
			selectRoot(p)
			play(p)
		}, holds: func(p *playpen) bool { return p.player.Status().Playing }},
		{name: "a lost connection", arrange: func(p *playpen) {
			p.enter("guard", nil)
			lose(p)
		}, holds: func(p *playpen) bool {
			return p.player.IsDebugging() && p.player.Status().Game == "lost"
		}},
		{name: "an open recording", resume: selectRoot, arrange: func(p *playpen) {
			if p.enter("guard", nil); recording == "" {
				recording = worker{p.user}.saveRecordingIn(p.root)
			}
			p.files.Open(recording)
			p.await("the recording", p.ws.IsRecording)
			selectRoot(p)
		}, holds: func(p *playpen) bool { return p.ws.IsRecording() && p.ws.Selected().Node != nil }},
	}
}

// sweep tries everything in one situation, and goes back to it in between.
type sweep struct {
	*playpen
	situation
	dir, file string
	folded    map[string]bool
	said      bool
}

func (s *sweep) begin() {
	s.arrange(s.playpen)
	if !s.holds(s.playpen) {
		s.t.Fatal("the situation could not be arranged")
	}
	s.dir, s.file, s.folded = s.ws.Project().Dir, s.ws.View().File, map[string]bool{}
	for name, pane := range s.frame.panes {
		s.folded[name] = pane.Folded()
	}
	s.ws.Listen(workspace.Noticed, func(workspace.Event) { s.said = s.said || s.ws.Notice() != "" })
}

func (s *sweep) goBack() {
	if s.dismiss(); s.hasQuit || s.ws.Project().Dir != s.dir {
		s.begin()
		return
	}
	s.window.Canvas().Unfocus()
	for s.ws.UndoLabel() != "" {
		s.ws.Undo()
	}
	s.ws.Open(s.file)
	s.ws.CloseCondition()
	s.frame.bottom.turnTo(previewTab)
	for name, pane := range s.frame.panes {
		if pane.Folded() != s.folded[name] {
			pane.SetFolded(s.folded[name])
		}
	}
	if !s.holds(s.playpen) && s.resume != nil {
		s.resume(s.playpen)
	}
	if s.dismiss(); !s.holds(s.playpen) {
		s.begin()
	}
}

// try does a thing, cancelling any dialog. If there was one, it does the thing again and says yes to all.
func (s *sweep) try(what string, mustShow bool, find func() (do func())) {
	defer failOnHang(what)()
	do := find()
	if do == nil {
		return
	}
	clipboard := fyne.CurrentApp().Clipboard()
	clipboard.SetContent(clipboard.Content() + "\n") // so that copying the same again shows
	clipped, before := clipboard.Content(), s.appearance()
	s.said = false
	do()
	shows := func() bool { return s.said || s.hasQuit || clipboard.Content() != clipped || s.appearance() != before }
	// A run that plays would change the window by itself.
	for deadline := time.After(*effectWait); mustShow && !shows(); {
		if s.player.Status().Playing && !s.tasks.Busy() {
			s.t.Errorf("%s does nothing that shows, and does not say why", what)
			break
		}
		select {
		case call := <-s.posted:
			call()
		case <-deadline:
			s.t.Errorf("%s does nothing that shows, and does not say why", what)
			mustShow = false
		}
	}
	s.catchUp()
	asked := s.overlay() != nil
	if s.goBack(); !asked {
		return
	}
	if do = find(); do != nil {
		do()
		s.catchUp()
		for tries := 0; tries < 3 && s.overlay() != nil && !s.hasQuit; tries++ {
			s.accept()
		}
		s.goBack()
	}
}

func (s *sweep) menuItems() (tried int) {
	for _, c := range s.commands() {
		s.try("the menu item "+c.Title, true, func() func() {
			now := s.commands().ByID(c.ID)
			if now.Title == "" {
				return nil
			}
			if item := s.itemOf(now); item.Disabled == now.CanRun() {
				s.t.Errorf("the menu is out of date: %s has Disabled %v", now.Title, item.Disabled)
			} else if !item.Disabled {
				tried++
				return item.Action
			}
			return nil
		})
	}
	return tried
}

// buttons names each enabled button that the mouse can reach.
func (s *sweep) buttons() (names []string, places []fyne.Position) {
	all := s.sights()
	for _, each := range all {
		name := ""
		switch b := each.object.(type) {
		case *kit.IconButton:
			name = fmt.Sprintf("%s (%s: %s)", s.wordsIn(b), b.Icon, b.Tooltip)
		case *modal.Push:
			name = b.Text
		case interface{ Disabled() bool }:
			if _, isField := textOf(b); !isField && is[fyne.Tappable](each.object) {
				name = fmt.Sprintf("%s (%T)", s.wordsIn(each.object), b)
			}
		}
		if name != "" && !each.object.(interface{ Disabled() bool }).Disabled() && topmost(all, each.middle(), takesClicks).object == each.object {
			for slices.Contains(names, name) {
				name += "'"
			}
			names, places = append(names, name), append(places, each.middle())
		}
	}
	return names, places
}

// openers has the command that brings up each occasional tab.
func openers() map[string]string {
	return map[string]string{arenaTab: "preview.arena", changesTab: "view.changes", entityTab: "view.entity.1",
		entityTableTab: "view.entity-table", gameTab: "game.panel", usagesTab: "edit.usages", tuningTab: "tree.tune"}
}

// turnTo reports false for an occasional tab that cannot be had in this situation.
func (s *sweep) turnTo(title string) bool {
	if s.frame.bottom.indexOf(title) < 0 {
		id, known := openers()[title]
		if !known {
			s.t.Fatalf("say in openers which command brings up %s", title)
		}
		s.runs(id)()
		s.catchUp()
		if s.dismiss(); s.frame.bottom.indexOf(title) < 0 {
			return false
		}
	}
	s.frame.showBottom(title)
	s.window.Canvas().Unfocus()
	return true
}

// clickButtons goes through those of the window, with each tab of the bottom panel in turn.
func (s *sweep) clickButtons() (tried int) {
	seen := map[string]bool{}
	for _, p := range s.parts {
		for _, page := range slices.Concat(p.bottom, p.occasional) {
			if !s.turnTo(page.title) {
				continue
			}
			names, _ := s.buttons()
			for _, name := range names {
				if seen[name] {
					continue
				}
				seen[name] = true
				s.try("the button "+name, true, func() func() {
					s.turnTo(page.title)
					now, places := s.buttons()
					if i := slices.Index(now, name); i >= 0 {
						tried++
						return func() { s.clickAt(places[i], desktop.MouseButtonPrimary, 0) }
					}
					return nil
				})
			}
		}
	}
	return tried
}

func TestEveryMenuItemAndButtonAnswersInEverySituation(t *testing.T) {
	for _, each := range situations() {
		t.Run(each.name, func(t *testing.T) {
			s := &sweep{playpen: newPlaypen(t), situation: each}
			s.begin()
			buttons := s.clickButtons()
			s.begin()
			items := s.menuItems()
			if t.Logf("%d clicks and %d choices", buttons, items); buttons == 0 || items == 0 {
				t.Error("nothing was tried")
			}
		})
	}
}
