package preview_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/serialize/btcpp"
	"hebt/serialize/exchange"
)

const navigation = `<root BTCPP_format="4"><BehaviorTree ID="Go">
<RecoveryNode number_of_retries="3">
  <PipelineSequence>
    <RateController hz="2"><ComputePathToPose goal="{goal}" path="{path}"/></RateController>
    <FollowPath path="{path}"/>
  </PipelineSequence>
  <ReactiveFallback><GoalUpdated/><RoundRobin><Spin/><BackUp/></RoundRobin></ReactiveFallback>
</RecoveryNode></BehaviorTree></root>`

// navigate plays a BehaviorTree.CPP file freely, and returns the actions that ended, and the agent's result.
func navigate(t *testing.T, data []byte, blocked bool) string {
	t.Helper()
	read, problems := btcpp.Read(t.Context(), exchange.Source{Path: "nav.xml", Data: data, Read: os.ReadFile, Known: model.NewProject("project")})
	if read == nil {
		t.Fatal(problems)
	}
	read.Library.Path, read.Trees[0].Path = "nav.nodes.yaml", "nav.tree.yaml"
	p := model.NewProject("project", read.Library, read.Trees[0])
	s := preview.FreePlay(p, read.Trees[0])
	if blocked {
		s.Start.Actions = append(s.Start.Actions, model.ActionStandIn{Call: "FollowPath", StandIn: &nodelib.StandIn{Result: nodelib.Text("failure")}})
	}
	sim := start(t, p, s)
	var ended []string
	all := frames(sim, 1000)
	for _, f := range all {
		for _, e := range f.Events {
			if e.Kind == engine.EventAction && e.Status != engine.Running {
				ended = append(ended, preview.NodeOf(sim.Tables(), e).Type)
			}
		}
	}
	return fmt.Sprint(strings.Join(ended, " "), " ", all[len(all)-1].Status)
}

func TestNav2RecoversInTurnAndGivesUp(t *testing.T) {
	got := strings.NewReplacer("GoalUpdated ", "", "ComputePathToPose ", "").Replace(navigate(t, []byte(navigation), true))
	if want := "FollowPath Spin FollowPath BackUp FollowPath Spin FollowPath failure"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if got, want := navigate(t, []byte(navigation), false), strings.Repeat("ComputePathToPose ", 10)+"FollowPath success"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestNav2sOwnTreesRun(t *testing.T) {
	files, _ := filepath.Glob("../../shared/corpus/btcpp/navigation2/*recovery.xml") // The pattern is sound.
	if len(files) == 0 {
		t.Skip("the corpus is not here")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if got := navigate(t, data, false); !strings.HasSuffix(got, "FollowPath success") || strings.Contains(got, "BackUp") {
			t.Errorf("%s: %s", file, got)
		}
		_, afterBackUp, _ := strings.Cut(navigate(t, data, true), "BackUp")
		if retries := strings.Contains(string(data), "<RecoveryNode"); retries && !strings.Contains(afterBackUp, "FollowPath") {
			t.Errorf("%s does not back up and try again", file)
		}
	}
}
