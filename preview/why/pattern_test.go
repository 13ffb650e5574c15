package why_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/preview/why"
	"hebt/serialize/btcpp"
	"hebt/serialize/exchange"
)

// playImported plays BehaviorTree.CPP nodes, of which FollowPath fails.
func playImported(t *testing.T, nodes string) *history.History {
	t.Helper()
	read, problems := btcpp.Read(t.Context(), exchange.Source{Path: "nav.xml", Known: model.NewProject("project"),
		Data: []byte(`<root BTCPP_format="4"><BehaviorTree ID="Go">` + nodes + `</BehaviorTree></root>`)})
	if read == nil {
		t.Fatal(problems)
	}
	read.Library.Path, read.Trees[0].Path = "nav.nodes.yaml", "nav.tree.yaml"
	p := model.NewProject("project", read.Library, read.Trees[0])
	s := preview.FreePlay(p, read.Trees[0])
	if strings.Contains(nodes, "FollowPath") {
		s.Start.Actions = append(s.Start.Actions, model.ActionStandIn{Call: "FollowPath", StandIn: &nodelib.StandIn{Result: nodelib.Text("failure")}})
	}
	sim, err := preview.New(p, s)
	if err != nil {
		t.Fatal(err)
	}
	h := history.New(sim.Tables(), history.Bound)
	for i := 0; i < 300 && !sim.Done(); i++ {
		sim.Step(h.Add)
	}
	return h
}

func TestPatternsAreExplainedInTheDesignersOwnNodes(t *testing.T) {
	scaffolding := regexp.MustCompile(`Go/|Invert|Check|Loop|Parallel|Selector|\bSequence|Wait until|\bOnce|Ignore|\bIf\b|stepwise|  |: \.| \.`)
	for nodes, want := range map[string][]string{
		`<RecoveryNode name="Navigate" number_of_retries="2"><PipelineSequence><Plan/><FollowPath/></PipelineSequence>
<RoundRobin><Spin/><BackUp/></RoundRobin></RecoveryNode>`: {
			"FollowPath failed, and “Navigate” has no retries left", "Spin did not run: “Navigate” recovers only when PipelineSequence fails",
			"“Navigate” is recovering, since PipelineSequence failed", "RoundRobin gave the turn to BackUp", "PipelineSequence is still at Plan"},
		`<RecoveryNode><FollowPath/><FollowPath/></RecoveryNode>`:   {"so RecoveryNode could not recover"},
		`<IfThenElse><FollowPath/><Spin/><BackUp/></IfThenElse>`:    {"Spin did not run: IfThenElse went the other way, as FollowPath failed"},
		`<WhileDoElse><AlwaysFailure/><Spin/><Plan/></WhileDoElse>`: {"WhileDoElse went the other way"},
		`<Delay delay_msec="500"><Spin/></Delay>`:                   {"Delay, above it, first waits 0.5 s"},
		`<RunOnce><FollowPath/></RunOnce>`:                          {"which RunOnce turns into success"},
	} {
		h := playImported(t, nodes)
		var all strings.Builder
		for tick := range h.Latest() + 1 {
			answers := []why.Answer{why.Agent(h, 0, tick)}
			for _, n := range h.Tables()[0].Nodes {
				if n.ID != "" {
					answers = append(answers, why.Node(h, 0, tick, n.Tree, n.ID))
				}
			}
			for _, answer := range answers {
				if all.WriteString(answer.String() + "\n"); scaffolding.MatchString(answer.String()) {
					t.Fatalf("tick %d of %s:\n%s", tick, nodes, answer)
				}
			}
		}
		for _, words := range want {
			if !strings.Contains(all.String(), words) {
				t.Errorf("%q is never said of %s", words, nodes)
			}
		}
	}
}

func TestARetryIsToldFromAFirstTry(t *testing.T) {
	h := playImported(t, `<RecoveryNode name="Outer" number_of_retries="1">
<RecoveryNode name="Inner" number_of_retries="1"><Sequence><Plan/><FollowPath/></Sequence><Spin/></RecoveryNode><BackUp/></RecoveryNode>`)
	retry := regexp.MustCompile(`“\w+” is trying again: \S+ failed, and then \w+ succeeded`)
	var told []string
	for tick := range h.Latest() {
		if answer := why.Agent(h, 0, tick).String(); strings.HasPrefix(answer, "Plan has been running") {
			told = append(told, retry.FindString(answer))
		}
	}
	inner := "“Inner” is trying again: Sequence failed, and then Spin succeeded"
	want := []string{"", inner, "“Outer” is trying again: “Inner” failed, and then BackUp succeeded", inner}
	if told = slices.Compact(told); !slices.Equal(told, want) {
		t.Errorf("told %q, want %q", told, want)
	}
}

func TestPatternsLeaveNoKeyOrHaltOfTheirOwnToShow(t *testing.T) {
	h := playImported(t, `<RecoveryNode><PipelineSequence><Plan/><FollowPath/></PipelineSequence><Spin/></RecoveryNode>`)
	keys := preview.PatternKeys(h.Tables())
	if len(keys) != 2 {
		t.Errorf("the keys are %v", keys)
	}
	for f := range h.Backward(0, h.Latest()) {
		for _, entry := range f.Blackboard {
			if !keys[entry.Key] {
				t.Fatalf("%s shows", entry.Key)
			}
		}
		for _, e := range f.Events {
			if e.Kind == engine.EventHalt && preview.HaltReason(h.Tables(), e) != "its PipelineSequence ended" {
				t.Fatal(preview.HaltReason(h.Tables(), e))
			}
		}
	}
}
