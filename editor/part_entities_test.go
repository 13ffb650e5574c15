package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/assets"
	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
)

const (
	coalFile = "coal.tree.yaml"
	crewFile = "crew.entities.yaml"
)

func inTheMine(t *testing.T) *user {
	dir := t.TempDir()
	example, _ := assets.Example("mine")
	if err := serialize.CreateProject(dir, example); err != nil {
		t.Fatal(err)
	}
	u := newUser(t).start(dir)
	u.window.Resize(fyne.NewSize(1400, 1300))
	u.ws.Open(coalFile)
	return u
}

// entityMarks lists the marks on the tree that is showing, parents first.
func (u *user) entityMarks() string {
	var marks []string
	for n := range u.ws.Tree().All() {
		for _, a := range u.ws.Annotations(u.ws.Tree().Path, n.ID) {
			marks = append(marks, n.Type+" "+a.Remark+map[workspace.Colour]string{workspace.ColourError: "!"}[a.Colour])
		}
	}
	return strings.Join(marks, ", ")
}

func (u *user) wantEntityMarks(want string) {
	u.t.Helper()
	if got := u.entityMarks(); got != want {
		u.t.Fatalf("the marks are %q, want %q", got, want)
	}
}

// focusOn does what the desktop driver does for a press on a field.
func (u *user) focusOn(target string) {
	u.t.Helper()
	objects := u.front()
	at, ok := u.Screen().Targets[target]
	for _, o := range slices.Backward(objects) {
		if field, isField := o.(interface {
			fyne.Focusable
			SelectedText() string
		}); ok && isField && o.Visible() {
			if in := at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(o)); in.X >= 0 && in.Y >= 0 && in.X < o.Size().Width && in.Y < o.Size().Height {
				u.window.Canvas().Focus(field)
				return
			}
		}
	}
	u.t.Fatalf("%s is not on show", target)
}

func (u *user) fillIn(key, text string) {
	u.t.Helper()
	u.focusOn("field:" + key)
	u.window.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
	u.write(text)
	u.press(fyne.KeyReturn)
}

const labourersMarks = "sequence doubtful, selector doubtful, sequence fails, Load cannot, Unload cannot"

func TestAnEntityOfTheGameIsToldWhichFileToChangeOrLosesTheBranch(t *testing.T) {
	u := inTheMine(t)
	u.wantEntityMarks("")
	u.pick("Labourer")
	u.wantEntityMarks(labourersMarks)
	u.reads("Labourer can run coal, but not every branch: 2 warnings.")
	u.reads(`Add "Use-Shovel" to Labourer in blueprints.xml`)
	u.tap("finding:2")
	if got := u.ws.Selected().Node; got == nil || got.Type != "Unload" {
		t.Fatalf("selected %v", got)
	}
	u.tap(`entity-fix:Disable "BY_EXCAVATOR" for every entity`)
	u.wantEntityMarks("")
	u.reads("Labourer can run all of coal.")
	u.ws.Undo()
	u.wantEntityMarks(labourersMarks)
	u.pick("No entity")
	u.wantEntityMarks("")
}

func TestAComponentIsAddedWithWhatItNeedsInOneStep(t *testing.T) {
	u := inTheMine(t)
	u.pick("Apprentice")
	before := u.entityMarks()
	u.tap("finding:3")
	u.reads("Apprentice cannot carry out Load")
	for target := range u.Screen().Targets {
		if strings.HasPrefix(target, "entity-fix:Add") {
			u.tap(target)
		}
	}
	if has := u.ws.Project().Entity("Apprentice").Components; !slices.Contains(has, "Use-Shovel") || !slices.Contains(has, "Use-Vehicle") {
		t.Fatalf("it has %v", has)
	}
	u.wantEntityMarks("")
	u.ws.Undo()
	u.ws.Open(coalFile)
	u.wantEntityMarks(before)
}

func TestThePaletteSaysWhatTheEntityCannotDo(t *testing.T) {
	u := inTheMine(t)
	u.pick("Labourer")
	u.focusOn("palette:search")
	u.write("Unload")
	u.reads("Labourer cannot do this, as")
	u.pick("Foreman")
	if why := u.palette.Lack()(u.ws.Project().Catalog().Node("Unload")); why != "" {
		t.Fatal(why)
	}
}

// drawnWords keeps the renderers that there are, since a table's new one has no cells yet.
func drawnWords(o fyne.CanvasObject) (words []string) {
	var within []fyne.CanvasObject
	switch o := o.(type) {
	case *kit.Text:
		return []string{o.Text}
	case *fyne.Container:
		within = o.Objects
	case fyne.Widget:
		within = test.WidgetRenderer(o).Objects()
	}
	for _, each := range within {
		words = append(words, drawnWords(each)...)
	}
	return words
}

func TestACellOfTheTableOpensItsTreeWithItsEntity(t *testing.T) {
	u := inTheMine(t)
	u.ws.Open("no_machines.tree.yaml")
	u.pick("Every tree against every entity")
	shown := drawnWords(u.frame.bottom.body)
	for _, words := range []string{"2 warnings", "Runs", "3 errors", "12 errors"} {
		if !slices.Contains(shown, words) {
			t.Fatalf("%q is not in %q", words, shown)
		}
	}
	u.tap("verdict:coal/Child")
	u.wantEntityMarks("sequence fails!, selector fails!, sequence fails!, Load cannot!, Unload cannot!, sequence fails!, Take cannot!")
}

func TestALargeTreeIsJudgedOffTheUIThreadAndOnlyTheLastAnswerShows(t *testing.T) {
	u := inTheMine(t)
	u.ws.Add("Add", serialize.Decode("big.tree.yaml", []byte("hebt: 1\ntree: big\nroot:\n  type: sequence\n  children:\n    - type: Load\n"+
		strings.Repeat("    - type: Leave\n", 1001))))
	u.pick("Statue")
	u.pick("Labourer")
	u.wantEntityMarks("")
	for u.entityMarks() == "" {
		(<-u.posted)()
	}
	u.wantEntityMarks("sequence fails!, Load cannot!")
}

func TestEntitiesAreAuthoredWithoutYAML(t *testing.T) {
	u := inTheMine(t)
	u.pick("New entities…")
	u.write("beasts")
	u.press(fyne.KeyReturn)
	u.tap("list:add")
	u.fillIn("name", "Mule")
	u.fillIn("components.0", "Take")
	u.fillIn("components.1", "Take")
	u.fillIn("attributes.0.name", "strength")
	u.fillIn("attributes.0.value", "90")
	u.fillIn("attributes.1.name", "eats")
	u.fillIn("attributes.1.value", "[hay, oats]")
	u.tap("project:" + coalFile)
	u.fillIn("for.1", "Mule")
	u.ws.Edit("Add target", func(p *model.Project) *model.Project {
		return p.WithExport(model.ExportTarget{Format: "json", Out: "a.json"})
	})
	u.tap("project:" + model.SettingsFile)
	u.tap("item:exports.0")
	u.fillIn("entity", "Mule")
	u.tap("project:beasts.entities.yaml")
	u.fillIn("name", "Foreman")
	if !strings.Contains(u.ws.Notice(), "already, in blueprints.xml") {
		t.Fatalf("it said %q", u.ws.Notice())
	}
	u.fillIn("name", "Pony")

	data, err := serialize.Encode(u.ws.Project().Document("beasts.entities.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	pony := serialize.Decode("beasts.entities.yaml", data).(*model.Entities).List[0]
	if pony.Name != "Pony" || !slices.Equal(pony.Components, []string{"Take"}) || model.SettingOf(pony.Attributes, "strength") != nodelib.Number(90) ||
		model.SettingOf(pony.Attributes, "eats").Kind != nodelib.Structure {
		t.Fatalf("the file is\n%s", data)
	}
	if got := u.ws.Project().Tree("coal").For; !slices.Equal(got, []string{"Labourer", "Pony"}) {
		t.Fatalf("coal is for %v", got)
	}
	if got := u.ws.Project().Settings().Exports[0].Entity; got != "Pony" {
		t.Fatalf("the export is for %q", got)
	}
	u.tap("list:delete")
	if u.ws.Project().Entity("Pony") != nil || !strings.Contains(u.ws.Notice(), "under For in coal") {
		t.Fatalf("it said %q", u.ws.Notice())
	}

	u.tap("project:blueprints.xml")
	u.reads("Read-only")
	u.tap("list:delete")
	if u.ws.Modified("blueprints.xml") {
		t.Fatal("the game's file was changed")
	}
}

func TestComponentsAreAuthoredInTheLibraryAndARenameIsCarried(t *testing.T) {
	u := inTheMine(t)
	u.tap("project:mine.nodes.yaml")
	u.tap("item:component.0")
	u.fillIn("name", "Body")
	if p := u.ws.Project(); p.Entity("Apprentice").Components[0] != "Body" || p.Components()[2].Needs[0] != "Body" ||
		!strings.Contains(u.ws.Notice(), "blueprints.xml") || !u.ws.Modified(crewFile) {
		t.Fatalf("the components are %v, and it said %q", p.Components(), u.ws.Notice())
	}
	u.fillIn("performs.0", "MoveTo")
	u.fillIn("needs.0", "Look-For")
	u.tap("action:add-limit")
	u.fillIn("limits.0.op", "in")
	u.fillIn("limits.0.attribute", "places")
	body := u.ws.Project().Components()[0]
	if !slices.Equal(body.Performs, []string{"MoveTo"}) || !slices.Equal(body.Needs, []string{"Look-For"}) ||
		!slices.Equal(body.Limits, []nodelib.Limit{{Action: "MoveTo", Param: "place", Op: "in", Attribute: "places"}}) {
		t.Fatalf("it is %+v", body)
	}
}

func TestTheLastBranchIsNotOfferedForDisabling(t *testing.T) {
	u := inTheMine(t)
	u.pick("Child")
	u.tap(`entity-fix:Disable "BY_EXCAVATOR" for every entity`)
	u.reads("or give Child another tree")
	for target := range u.Screen().Targets {
		if strings.HasPrefix(target, "entity-fix:") {
			t.Errorf("%s is offered", target)
		}
	}
}
