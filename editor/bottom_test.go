package editor

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
	"hebt/model"
)

func (u *user) wantClosableTabs(want ...string) {
	u.t.Helper()
	var got []string
	for _, tab := range u.frame.bottom.tabs.Tabs() {
		if tab.Closable {
			got = append(got, tab.Title)
		}
	}
	if !slices.Equal(got, want) {
		u.t.Fatalf("the closable tabs are %q, want %q", got, want)
	}
}

func (u *user) closeBottomTab(title string) {
	var crosses []*kit.IconButton // Every tab has one, though most hide it.
	for _, o := range test.LaidOutObjects(u.frame.bottom.tabs) {
		if cross, ok := o.(*kit.IconButton); ok {
			crosses = append(crosses, cross)
		}
	}
	test.Tap(crosses[len(crosses)-len(u.frame.bottom.pages)+u.frame.bottom.indexOf(title)])
}

func TestOccasionalTabsComeWhenWantedAndClose(t *testing.T) {
	u := inTheMine(t)
	u.wantClosableTabs()
	u.pick("Agents and trees")
	u.pick("Changes since the last commit")
	u.closeBottomTab(gameTab)
	if u.wantClosableTabs(changesTab); !u.frame.bottom.shows(changesTab) {
		t.Error("closing a tab behind turned away from the one in front")
	}
	u.closeBottomTab(changesTab)
	if !u.frame.bottom.shows(previewTab) || u.item("Changes since the last commit").Checked {
		t.Error("the changes outlive their tab")
	}
	s := u.ws.Project().NewScenario("brawl", []string{"coal"})
	s.World = model.ArenaWorld
	u.ws.Add("New scenario", s)
	u.wantClosableTabs(arenaTab)
	u.closeBottomTab(arenaTab)
	u.ws.Add("New scenario", u.ws.Project().NewScenario("calm", []string{"coal"}))
	u.wantClosableTabs()
}

func TestThePickedEntityIsFollowedThroughARename(t *testing.T) {
	u := inTheMine(t)
	u.pick("Apprentice")
	marks := u.entityMarks()
	i := slices.IndexFunc(u.ws.Project().Document(crewFile).(*model.Entities).List, func(e model.Entity) bool { return e.Name == "Apprentice" })
	u.ws.Edit("Rename", func(p *model.Project) *model.Project { return p.RenameEntity(crewFile, i, "Novice") })
	if u.wantEntityMarks(marks); !u.item("Novice").Checked {
		t.Error("the rename cleared the pick")
	}
	if u.ws.Undo(); !u.item("Apprentice").Checked {
		t.Error("the undo cleared the pick")
	}
}

func TestEveryNodesMenuFitsASmallWindow(t *testing.T) {
	const room, conflictItems = 720 - 32, 2 * 32 // under the menu bar; Keep mine and Keep theirs
	u := inTheMine(t)
	u.pick("Apprentice")
	overlays := u.window.Canvas().Overlays()
	for n := range u.ws.Tree().All() {
		u.ws.Reveal(coalFile, n.ID)
		u.canvas.ShowMenu(fyne.Position{})
		for _, o := range test.LaidOutObjects(overlays.Top()) {
			if _, isMenu := o.(fyne.Focusable); isMenu && o.Size().Height+conflictItems > room {
				t.Errorf("the menu of a %s is %v high", n.Type, o.Size().Height)
			}
		}
		overlays.Remove(overlays.Top())
	}
}
