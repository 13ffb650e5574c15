package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"hebt/editor/modal"
)

const doorXML = `<root BTCPP_format="4" main_tree_to_execute="Door">
  <BehaviorTree ID="Door">
    <Fallback>
      <OpenDoor force="3" _skipIf="locked == true"/>
      <SmashDoor/>
    </Fallback>
  </BehaviorTree>
</root>`

func (u *user) foreign(name, content string) string {
	path := filepath.Join(u.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		u.t.Fatal(err)
	}
	return path
}

func (u *user) dropFile(path string) {
	u.drop([]fyne.URI{storage.NewFileURI(path)})
	u.settle()
}

// pickPath answers the file chooser.
func (u *user) pickPath(path string) {
	u.write(path)
	u.press(fyne.KeyReturn)
}

// controlsOf returns the dialog's controls of one type.
func controlsOf[T any](u *user) (found []T) {
	for _, o := range u.front() {
		if control, ok := o.(T); ok {
			found = append(found, control)
		}
	}
	return found
}

func TestAnImportIntoTheOpenProjectIsOneUndoStep(t *testing.T) {
	u := newUser(t).start("")
	u.pick("Import…")
	u.pickPath(u.foreign("door.xml", doorXML))
	u.reads("BehaviorTree.CPP")
	u.reads("It makes 1 tree of 3 nodes and 2 node types")
	u.answer("Copy")
	if copied := fyne.CurrentApp().Clipboard().Content(); !strings.Contains(copied, "door.xml:") {
		t.Errorf("the copied report is %q", copied)
	}
	controlsOf[*modal.Choice](u)[0].SetSelectedIndex(1)
	u.settle()
	u.answer("Import")
	door := u.ws.Tree()
	if _, written := u.onDisk(door.Path); door.Name != "Door" || written {
		t.Fatalf("%s is showing; written: %v", door.Name, written)
	}
	u.ws.Select(door.Root.Children[0].ID)
	u.reads("The preview does not run them")
	u.reads("locked == true")
	if u.pick("Undo Import door.xml"); len(u.ws.Unsaved()) > 0 {
		t.Errorf("Undo left %v", u.ws.Unsaved())
	}
}

func TestOpeningAForeignFileMakesAProjectAndReplacesNothingUnasked(t *testing.T) {
	u := newUser(t)
	u.start(u.foreign("door.xml", doorXML))
	u.answer("Import")
	dir := filepath.Join(u.options.ProjectsDir, "door")
	if u.ws.Own().Dir != dir || u.ws.Tree().Name != "Door" || len(u.ws.Unsaved()) > 0 {
		t.Fatalf("%s is open at %s", u.ws.Own().Dir, u.ws.View().File)
	}
	file := filepath.Join(dir, u.ws.Tree().Path)
	isChanged := func() bool {
		text, _ := os.ReadFile(file)
		return strings.Contains(string(text), "Knock")
	}
	u.pick("Close project")
	u.dropFile(u.foreign("door.xml", strings.ReplaceAll(doorXML, "SmashDoor", "Knock")))
	controlsOf[*modal.Entry](u)[0].SetText("door")
	u.answer("Import")
	u.reads("would write over")
	if u.press(fyne.KeyReturn); isChanged() {
		t.Fatal("Enter replaced the file")
	}
	u.answer("Import")
	if u.answer("Replace"); !isChanged() {
		t.Error("it was not replaced")
	}
}

func TestAFileThatCannotBeImportedSaysWhereAndCanBeTriedAgain(t *testing.T) {
	u := newUser(t).start("")
	path := u.foreign("door.xml", strings.Replace(doorXML, "</Fallback>", "</Sequence>", 1))
	u.dropFile(path)
	u.reads("It cannot be imported")
	u.reads("door.xml, line ")
	if err := os.WriteFile(path, []byte(doorXML), 0o644); err != nil {
		t.Fatal(err)
	}
	u.answer("Import")
	u.reads("It makes 1 tree")
	if u.answer("Cancel"); len(u.ws.Unsaved()) > 0 {
		t.Error("something was imported")
	}
}

func TestAStrangersTreeGoesIntoANewProjectAndOutAsItCame(t *testing.T) {
	u := newUser(t).start("")
	u.dropFile(u.foreign("go.xml", `<root BTCPP_format="4"><BehaviorTree ID="Go"><Sequence>
<Condition ID="Docked"/><FollowPath controller_id="fast"/></Sequence></BehaviorTree></root>`))
	u.reads("It makes 1 tree of 3 nodes")
	into := controlsOf[*modal.Choice](u)[0]
	if into.SelectedIndex() != 0 {
		t.Fatalf("it goes into %s", into.Selected)
	}
	into.SetSelectedIndex(1)
	u.settle()
	u.reads("clashes with the project's own type")
	into.SetSelectedIndex(0)
	u.settle()
	u.answer("Import")
	u.pick("Export as…")
	if choices := controlsOf[*modal.Choice](u); choices[0].Selected != "BehaviorTree.CPP" || choices[1].Selected != "Only Go" {
		t.Errorf("it offers %s as %s", choices[1].Selected, choices[0].Selected)
	}
}

func TestALibraryCanBeAddedToAnImport(t *testing.T) {
	u := newUser(t).start("")
	u.dropFile(u.foreign("door.xml", doorXML))
	u.answer("Add…")
	u.pickPath(u.foreign("model.xml", `<root BTCPP_format="4"><TreeNodesModel>
<Action ID="OpenDoor"><input_port name="force">In newtons</input_port></Action></TreeNodesModel></root>`))
	u.reads("model.xml")
	u.answer("Import")
	u.ws.Select(u.ws.Tree().Root.Children[0].ID)
	u.reads("In newtons")
}

func TestAnImportedHintTreeAsksWhichTreeItIsOver(t *testing.T) {
	u := newUser(t).start("")
	u.rightClick("project:guard.tree.yaml", "Duplicate")
	u.dropFile(u.foreign("timid.lua", `startBehaviour() addHint("COVER", "Positive") endBehaviour()`))
	u.reads("Which tree is it over?")
	controlsOf[*modal.Choice](u)[1].SetSelected("guard")
	u.settle()
	u.answer("Import")
	if tree := u.ws.Tree(); tree.Name != "timid" || strings.Join(tree.Over, " ") != "guard" {
		t.Errorf("%s is over %v", tree.Name, tree.Over)
	}
}

func TestATreeIsConvertedToXMLAndSavedInPlace(t *testing.T) {
	u := newUser(t).start("")
	u.rightClick("project:guard.tree.yaml", "Convert to XML")
	u.pick("Save")
	u.ws.Select(u.ws.Tree().Root.Children[0].ID)
	before, _ := u.onDisk("guard.tree.xml")
	u.pick("Delete")
	u.pick("Save")
	after, _ := u.onDisk("guard.tree.xml")
	if _, stays := u.onDisk("guard.tree.yaml"); stays || !strings.HasPrefix(after, "<") || after == before {
		t.Fatalf("the YAML stays: %v; the XML is %q", stays, after)
	}
	size := u.ws.Tree().Size()
	u.rightClick("project:guard.tree.xml", "Convert to YAML")
	u.pick("Save")
	if u.start(u.ws.Own().Dir); u.ws.Own().TreeIn("guard.tree.yaml").Size() != size || u.ws.Own().Document("guard.tree.xml") != nil {
		t.Error("it did not come back as it was")
	}
}

func TestAnExportToAnotherToolListsWhatItCannotHold(t *testing.T) {
	u := newUser(t).start("")
	for _, c := range []struct {
		split bool
		file  string
	}{{false, "export/guard.xml"}, {true, "export/guard/coward.xml"}} {
		u.pick("Export as…")
		controlsOf[*modal.Choice](u)[0].SetSelected("BehaviorTree.CPP")
		if c.split {
			ticks := controlsOf[interface{ SetChecked(bool) }](u)
			ticks[len(ticks)-1].SetChecked(true)
		}
		u.answer("Export")
		u.reads("What was left out")
		u.answer("OK")
		if text, _ := u.onDisk(c.file); !strings.Contains(text, `BTCPP_format="4"`) {
			t.Errorf("%s is %q", c.file, text)
		}
	}
}
