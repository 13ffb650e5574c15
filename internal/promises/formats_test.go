package promises

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hebt/analysis"
	"hebt/engine"
	"hebt/model"
	"hebt/preview"
	"hebt/preview/recording"
	"hebt/serialize"
)

// frozen holds files as the first version wrote them. They are never rewritten: a later format gets a folder of its own.
const frozen = "testdata/v1/"

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	succeed(t, err)
	return data
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sameJSON(t *testing.T, got, want []byte) {
	t.Helper()
	var a, b any
	succeed(t, json.Unmarshal(got, &a))
	succeed(t, json.Unmarshal(want, &b))
	if !reflect.DeepEqual(a, b) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func frozenProject(t *testing.T) *model.Project {
	t.Helper()
	store, err := serialize.Open(frozen + "project")
	succeed(t, err)
	return store.Saved()
}

func frozenRun(t *testing.T) *preview.Sim {
	t.Helper()
	p := frozenProject(t)
	sim, err := preview.New(p, p.Document("disguise.scenario.yaml").(*model.Scenario))
	succeed(t, err)
	return sim
}

func TestAProjectOpensWhole(t *testing.T) {
	p := frozenProject(t)
	for _, problem := range analysis.Check(p) {
		if problem.Severity == model.Error || strings.Contains(problem.Code, "unknown") {
			t.Error(problem)
		}
	}
	files, err := os.ReadDir(frozen + "project")
	succeed(t, err)
	for _, file := range files {
		document := p.Document(file.Name())
		if document == nil {
			t.Errorf("%s is not opened", file.Name())
		} else if filepath.Ext(file.Name()) == ".yaml" {
			written, err := serialize.Encode(document)
			if err != nil || !bytes.Equal(written, read(t, frozen+"project/"+file.Name())) {
				t.Errorf("%s comes back (%v) as\n%s", file.Name(), err, written)
			}
		}
	}
}

func TestTreesInXMLMeanTheSame(t *testing.T) {
	p := frozenProject(t)
	inXML, inYAML := *p.Tree("sentry in XML"), p.Tree("sentry")
	inXML.Name, inXML.Path = inYAML.Name, inYAML.Path
	if written, err := serialize.Encode(&inXML); err != nil || !bytes.Equal(written, read(t, frozen+"project/"+inYAML.Path)) {
		t.Errorf("the tree in XML is read (%v) as\n%s", err, written)
	}
	if steps := p.Tree("aim_and_fire").Root.Children; len(steps) != 2 || steps[0].Type != "Aim" || steps[1].Type != "Burst" {
		t.Errorf("the tree in the original editor's XML has %+v", steps)
	}
}

func TestAScenarioPlaysTheSame(t *testing.T) {
	var trace bytes.Buffer
	succeed(t, preview.WriteTrace(&trace, frozenRun(t)))
	if !bytes.Equal(trace.Bytes(), read(t, frozen+"disguise.trace.jsonl")) {
		t.Errorf("the trace is now\n%s", &trace)
	}
}

func TestABundleOpensWhole(t *testing.T) {
	data := read(t, frozen+"bundle.json")
	program, err := engine.Parse(data)
	succeed(t, err)
	written, err := json.Marshal(program.Bundle())
	succeed(t, err)
	sameJSON(t, written, data)
}

type progress struct{ Ticks int }

// frozenWorld has every condition but Alive false, and actions that never end and tell how long they have run.
func frozenWorld(t *testing.T, tell func(action string, ticks int)) *engine.World {
	t.Helper()
	program, err := engine.Parse(read(t, frozen+"bundle.json"))
	succeed(t, err)
	var bindings engine.Bindings
	for _, c := range program.Conditions() {
		bindings.Condition(c.Name, func(*engine.Call) bool { return c.Name == "Alive" })
	}
	for _, a := range program.Actions() {
		bindings.Action(a.Name, engine.Stateful[progress]{Tick: func(_ *engine.Call, p *progress) engine.Status {
			p.Ticks++
			tell(a.Name, p.Ticks)
			return engine.Running
		}}.Action())
	}
	world, err := engine.NewWorld(program, &bindings, 7)
	succeed(t, err)
	return world
}

func TestASavedAgentGoesOn(t *testing.T) {
	action, ticks := "", 0
	world := frozenWorld(t, func(name string, n int) { action, ticks = name, n })
	succeed(t, world.RestoreClock(read(t, frozen+"clock.json")))
	agent, err := world.RestoreAgent(read(t, frozen+"agent.json"))
	succeed(t, err)
	again, err := agent.Save()
	succeed(t, err)
	sameJSON(t, again, read(t, frozen+"agent.json"))

	world.Tick(0.1)
	if action != "NextWaypoint" || ticks != 4 || world.Ticks() != 4 {
		t.Errorf("%s has run for %d of %d ticks, want NextWaypoint for 4 of 4", action, ticks, world.Ticks())
	}
	if !slices.Equal(agent.Stack(), []string{"guard", "disguise"}) || agent.Get("post").Text() != "gate" || agent.Hint(engine.FromGame, "COVER") != engine.Negative {
		t.Errorf("the agent has the stack %q, the blackboard %v and COVER %v", agent.Stack(), agent.Blackboard(), agent.Hint(engine.FromGame, "COVER"))
	}
}

func TestARecordingOpensWhole(t *testing.T) {
	r, err := recording.Open(t.Context(), frozen+"disguise.hebtrec")
	succeed(t, err)
	if r.CutOff || r.Title == "" || r.Project.Tree("guard") == nil || len(r.Project.BrokenFiles()) > 0 {
		t.Errorf("it is read as %+v", r)
	}
	for sim := frozenRun(t); !sim.Done(); {
		sim.Step(func(played *engine.Frame) {
			got, err := json.Marshal(r.History.At(played.Agent, played.Tick))
			succeed(t, err)
			want, err := json.Marshal(played)
			succeed(t, err)
			sameJSON(t, got, want)
		})
	}
}
