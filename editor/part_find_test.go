package editor

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
	"hebt/model"
)

func onTheGuard(t *testing.T) *user {
	u := newUser(t).start("")
	u.files.OpenExample("guard")
	u.settle()
	u.tap("project:" + guardFile)
	return u
}

// take types into a pop-up or a dialog, and presses Enter.
func (u *user) take(letters string) {
	u.write(letters)
	u.press(fyne.KeyReturn)
}

// under returns the innermost object of a type at a target.
func under[T any](u *user, target string) (found T) {
	u.t.Helper()
	at := u.Screen().Targets[target]
	for _, o := range slices.Backward(u.front()) {
		in := at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(o))
		if found, ok := o.(T); ok && o.Visible() && in.X >= 0 && in.Y >= 0 && in.X < o.Size().Width && in.Y < o.Size().Height {
			return found
		}
	}
	u.t.Fatalf("nothing fitting is at %s", target)
	return found
}

// rightClick opens the menu of a target, and chooses from it.
func (u *user) rightClick(target, choice string) {
	u.t.Helper()
	under[fyne.SecondaryTappable](u, target).TappedSecondary(&fyne.PointEvent{AbsolutePosition: u.Screen().Targets[target]})
	u.chooseFromMenu(choice)
}

func (u *user) chooseFromMenu(label string) {
	u.t.Helper()
	var item fyne.Tappable
	for _, o := range u.front() {
		if tappable, ok := o.(fyne.Tappable); ok {
			item = tappable
		}
		if text, ok := o.(*canvas.Text); ok && text.Text == label {
			test.Tap(item)
			return
		}
	}
	u.t.Fatalf("the menu has no %q", label)
}

func TestCommandPaletteRunsOnlyWhatIsEnabled(t *testing.T) {
	u := onTheGuard(t)
	u.pick("Command palette…")
	u.take("redo")
	u.reads("Redo cannot be used just now")
	u.press(fyne.KeyEscape)
	u.pick("Command palette…")
	u.take("cltab")
	if s := u.Screen(); s.Dialog || s.View.File == guardFile {
		t.Errorf("the tab is not closed: %+v", s.View)
	}
}

func TestGoToOpensATreeBeforeAScenarioOfItsName(t *testing.T) {
	u := onTheGuard(t)
	u.pick("Go to tree or file…")
	u.take("kami")
	if file := u.ws.View().File; file != "kamikaze.tree.yaml" {
		t.Error(file)
	}
}

func TestFindLeadsToANodeUnderACollapsedOne(t *testing.T) {
	u := onTheGuard(t)
	var leaf model.ID
	for n := range u.ws.Tree().All() {
		if n.Type == "FollowPath" {
			leaf = n.ID
		}
	}
	u.ws.EditNode("Note", guardFile, leaf, func(n *model.Node) { n.Note = "Ask the\nanimators" })
	u.ws.EditNode("Collapse", guardFile, u.ws.Tree().Root.ID, func(n *model.Node) { n.Collapsed = true })
	u.tap("project:coward.tree.yaml")
	u.pick("Find in project…")
	u.take("animators ask") // Enter does not wait for the search to report.
	if at := u.ws.Selected(); at.Node == nil || at.Node.ID != leaf || u.ws.Tree().Root.Collapsed {
		t.Errorf("showing %+v", u.ws.View())
	}
}

func TestFindLeadsToALibraryEntry(t *testing.T) {
	u := onTheGuard(t)
	u.pick("Find in project…")
	u.write("FindCover")
	u.press(fyne.KeyDown) // past the node, to its entry
	u.press(fyne.KeyReturn)
	showsName := func(o fyne.CanvasObject) bool {
		field, ok := o.(*kit.FormField)
		return ok && field.Text == "FindCover"
	}
	if u.ws.View().File != "guard.nodes.yaml" || !slices.ContainsFunc(u.front(), showsName) {
		t.Errorf("the entry is not on show in %s", u.ws.View().File)
	}
}

func TestAPopUpThatLostTheKeyboardTakesItBack(t *testing.T) {
	for _, item := range []string{"Find in project…", "Add a node…"} {
		u := onTheGuard(t)
		u.pick(item)
		u.window.Canvas().Unfocus() // as a click on its heading does, or the end of a drag
		if u.strike(fyne.KeyEscape); u.overlay() != nil {
			t.Errorf("Esc does not close %s", item)
		}
	}
}
