package importer

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hebt/model"
	"hebt/serialize"
	"hebt/serialize/btcpp"
)

func TestAFileBelongsOnlyWithAProjectThatItFits(t *testing.T) {
	p := model.NewProject(t.TempDir(), serialize.Decode("game.nodes.yaml",
		[]byte(`{hebt: 1, library: game, actions: [{name: FollowPath, params: [{name: route, type: string}]}]}`)),
		serialize.Decode("walk.tree.yaml", []byte(`{hebt: 1, tree: walk, root: {type: succeed}}`)))
	for nodes, want := range map[string]struct {
		belongs bool
		clash   string
	}{
		`<Spin/>`:                     {},
		`<SubTree ID="walk"/>`:        {belongs: true},
		`<FollowPath route="north"/>`: {belongs: true},
		`<FollowPath path="{path}"/>`: {clash: "lacks path and needs route: import into a new project"},
	} {
		r := request(t, tree("Go", nodes))
		r.Project = p
		plan, clash := planned(t, r), ""
		if len(plan.Notes) > 0 && plan.Notes[0].Code == "import-clash" {
			clash = plan.Notes[0].Message
		}
		if plan.Belongs != want.belongs || (clash == "") != (want.clash == "") || !strings.Contains(clash, want.clash) {
			t.Errorf("%s belongs: %v; %q", nodes, plan.Belongs, clash)
		}
	}
}

func TestAnExportListsOnlyTheUsedTypesOfASeparateModel(t *testing.T) {
	r := request(t, tree("Go", "<Spin/>")+`<TreeNodesModel><Action ID="Own"/></TreeNodesModel>`)
	r.Libraries = []string{filepath.Join(t.TempDir(), "model.xml")}
	must(t, os.WriteFile(r.Libraries[0], []byte(`<root><TreeNodesModel><Action ID="Spin"/><Action ID="Dock"/></TreeNodesModel></root>`), 0o666))
	p := model.NewProject(r.Dir, planned(t, r).Documents...)
	out, _ := btcpp.Write(p, p.Trees())
	if text := string(out); !strings.Contains(text, `ID="Spin"`) || !strings.Contains(text, `ID="Own"`) || strings.Contains(text, "Dock") {
		t.Error(text)
	}
}
