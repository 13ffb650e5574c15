package preview_test

import (
	"strings"
	"testing"

	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/serialize"
)

func TestAHintedBranchStandsOutsideTheRound(t *testing.T) {
	for hints, want := range map[string]string{
		"{}": "ABCABC", "{B: positive}": "BBBBBB", "{A: negative}": "BCBCBC", "{B: negative}": "ACACAC", "{C: negative}": "ABABAB",
	} {
		p := model.NewProject("project",
			serialize.Decode("l.nodes.yaml", []byte(`{hebt: 1, library: l, actions: [{name: A}, {name: B}, {name: C}],
  composites: [{name: Round, preview: {as: selector, pattern: round_robin}}]}`)),
			serialize.Decode("t.tree.yaml", []byte(`{hebt: 1, tree: t, root: {type: loop, children: [{type: Round, children: [
  {type: A, branch: A}, {type: B, branch: B}, {type: C, branch: C}]}]}}`)),
			serialize.Decode("s.scenario.yaml", []byte(`{hebt: 1, ticks: 200, agents: [{name: robot, stack: [t]}], hints: `+hints+`,
  actions: {A: {ticks: 2}, B: {ticks: 2}, C: {ticks: 2}}}`)))
		for _, broken := range p.BrokenFiles() {
			t.Fatal(broken.Problems)
		}
		sim, got := start(t, p, p.Document("s.scenario.yaml").(*model.Scenario)), ""
		for _, f := range frames(sim, 50) {
			for _, e := range f.Events {
				if e.Kind == engine.EventAction && e.Status == engine.Success {
					got += preview.NodeOf(sim.Tables(), e).Type
				}
			}
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("with %s the turns are %s, want %s", hints, got, want)
		}
	}
}
