package serialize_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"hebt/analysis"
	"hebt/model"
	"hebt/serialize"
)

const (
	crewYAML      = "hebt: 1\nentities:\n  # the cook\n  - name: Cook\n    components: [Legs] # slow\n    attributes: {likes: [a, b], strength: 007}\n    hat: tall\n"
	crewBlueprint = "<?xml version=\"1.0\"?>\r\n<Blueprints><!-- ours --><Group><ENTITY TYPE=' R&D '><Components><COMP Type=\"Legs\"/></Components></ENTITY></Group></Blueprints>"
	crewArchetype = `<archetypes><entity type="R&amp;D"><Attrib Name="strength" Value="1,5"/><attrib name="likes">tea</attrib></entity></archetypes>`
)

func TestEntitiesAreReadAsPeopleSaveThemAndOnlyYAMLIsWritten(t *testing.T) {
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(crewArchetype)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	dir := t.TempDir()
	for name, text := range map[string]string{"crew.entities.yaml": crewYAML, "my_blueprints.xml": "\ufeff" + crewBlueprint, "Archetypes.xml": string(wide)} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	store, err := serialize.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	p := store.Saved()
	e := p.Entity("R&D")
	if e == nil || e.Editable() || !slices.Equal(e.Components, []string{"Legs"}) ||
		model.SettingOf(e.Attributes, "strength").Text != "1,5" || model.SettingOf(e.Attributes, "likes").Text != "tea" {
		t.Fatalf("got %+v, with %v", e, analysis.Check(p))
	}
	if p.AddComponents("R&D", "Arms") != p {
		t.Error("an entity in XML was changed")
	}
	if err := store.Save(p.AddComponents("Cook", "Legs", "Arms")); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "crew.entities.yaml")
	if got, _ := os.ReadFile(path); string(got) != strings.Replace(crewYAML, "[Legs]", "[Legs, Arms]", 1) {
		t.Errorf("saved:\n%s", got)
	}
	if err := os.WriteFile(path, []byte(crewYAML), 0o600); err != nil {
		t.Fatal(err)
	}
	if scan, err := store.Scan(); err != nil || len(scan.Changes) != 1 || scan.Changes[0].File != "crew.entities.yaml" {
		t.Errorf("an outside change gave %+v, %v", scan, err)
	}
}

func FuzzEntities(f *testing.F) {
	for _, seed := range []string{crewYAML, crewBlueprint, crewArchetype, "<entity><comp/></entity>"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p := model.NewProject("/p")
		for _, file := range []string{"a.entities.yaml", "blueprints.xml", "archetypes.xml"} {
			d := serialize.Decode(file, data)
			if broken, ok := d.(*model.Broken); ok && (len(broken.Problems) == 0 || broken.Problems[0].File != file) {
				t.Fatalf("%s is refused with %v", file, broken.Problems)
			}
			p = p.With(d)
		}
		analysis.Check(p)
		if first, err := serialize.Encode(p.Document("a.entities.yaml")); err == nil {
			if second, err := serialize.Encode(serialize.Decode("a.entities.yaml", first)); err != nil || !bytes.Equal(first, second) {
				t.Fatalf("wrote\n%s\nand then\n%s\n%v", first, second, err)
			}
		}
	})
}
