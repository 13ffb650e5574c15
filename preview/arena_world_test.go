package preview_test

import (
	"reflect"
	"strings"
	"testing"

	"hebt/analysis"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/serialize/yamlfile"
)

func arenaProject(t *testing.T, scenario string) (*model.Project, *model.Scenario) {
	t.Helper()
	return project(t, map[string]string{
		"l.nodes.yaml": `library: l
actions: [{name: NextWaypoint}, {name: FollowPath, preview: {ticks: 1}}, {name: Wave, preview: {ticks: 3, then: {conditions: {HasEnemy: true}}}}]
conditions: [{name: HasEnemy, preview: true}, {name: Awake, preview: true}]`,
		"t.tree.yaml": `tree: t
root:
  type: while
  condition: {type: and, children: [{type: Awake}, {type: not, children: [{type: HasEnemy}]}]}
  children: [{type: sequence, children: [{type: Wave}, {type: NextWaypoint}, {type: FollowPath}]}]`,
		"boss.tree.yaml":  "tree: boss\nover: t\nroot: {type: succeed}",
		"s.scenario.yaml": "scenario: s\nticks: 12\nagents: [{name: a, stack: [t]}, {name: boss, stack: [boss], commands: [a]}]\n" + scenario,
	})
}

func TestTheScenarioOverrulesTheArenaWhichOverrulesTheLibrary(t *testing.T) {
	for scenario, walks := range map[string]bool{
		"":                                  true,
		"conditions: {HasEnemy: true}":      false,
		"actions: {FollowPath: {ticks: 2}}": false,
	} {
		p, s := arenaProject(t, "world: arena\n"+scenario)
		film := filmOf(t, p, s)
		if len(film[0].Guards) != 1 {
			t.Fatalf("the commander has a guard: %+v", film[0].Guards)
		}
		if film[2].Guards[0].At != film[0].Guards[0].At {
			t.Errorf("%q: the guard moved during Wave's stand-in", scenario)
		}
		if got := film[11].Guards[0].At != film[0].Guards[0].At; got != walks {
			t.Errorf("%q: the guard walked: %v", scenario, got)
		}
	}
}

func TestArenaFaultsArePlacedAndExplained(t *testing.T) {
	for scenario, want := range map[string]string{
		"world: moon":                                              `5:8: error: there is no world called "moon"`,
		"player: [stop]":                                           "add world: arena",
		"arena: {memory: absent}":                                  "add world: arena",
		"world: arena\ndt: 2":                                      "too long for the arena",
		"world: arena\narena: {memory: long}":                      "fading",
		"world: arena\narena: {colour: red}":                       `no setting called "colour"`,
		"world: arena\narena: {player_health: 0}":                  "player_health",
		"world: arena\nplayer: [stop, go 99 2]":                    `6:16: error: the order "go 99 2" leads off the map`,
		"world: arena\nplayer: [go 0 0]":                           "into a wall",
		"world: arena\nplayer: [go 12, 4]":                         "with no comma",
		"world: arena\nplayer: [wait NaN]":                         "needs a time",
		"world: arena\nplayer: [hold]":                             "needs keys",
		"world: arena\nplayer: [dance]":                            "not one that the player knows",
		"world: arena\ntimeline: [{tick: 1, player: [kill boss]}]": "names no guard",
	} {
		p, s := arenaProject(t, scenario)
		var got string
		for _, problem := range append(analysis.Check(p), preview.EarlyWarnings(p, s, 1)...) {
			got += problem.String() + "\n"
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", scenario, got, want)
		}
	}
}

func TestKeysPlayedLiveReplayFromTheSavedFile(t *testing.T) {
	p, s := arenaProject(t, "world: arena\narena: {memory: perfect}\nplayer: [start yard]")
	sim, saved := start(t, p, s), *s
	for !sim.Done() {
		if orders, ok := map[int64][]string{2: {"hold up fire"}, 8: {}}[sim.Ticks()]; ok {
			moment := model.Moment{Tick: nodelib.Number(float64(sim.Ticks())), Changes: model.Changes{Player: orders}}
			if err := sim.Schedule(moment); err != nil {
				t.Fatal(err)
			}
			saved.Timeline = append(saved.Timeline, moment)
		}
		sim.Step(func(*engine.Frame) {})
	}
	read, problems := yamlfile.ReadScenario(s.Path, yamlfile.EncodeScenario(&saved))
	if len(problems) > 0 || !reflect.DeepEqual(read.Arena, s.Arena) {
		t.Fatal(problems, read.Arena)
	}
	film := filmOf(t, p, read)
	if !reflect.DeepEqual(film[11], sim.Arena().At(11)) {
		t.Errorf("replayed %+v, played %+v", film[11], sim.Arena().At(11))
	}
	if film[7].Player.At.Y >= film[1].Player.At.Y || film[11].Player.At != film[7].Player.At {
		t.Errorf("the player went %v, %v, %v", film[1].Player.At, film[7].Player.At, film[11].Player.At)
	}
	if enemy := (preview.Toggle{Name: "HasEnemy"}); sim.Standing(0, 0, nil).IsOn(enemy) || !sim.Standing(0, 11, nil).IsOn(enemy) {
		t.Error("the toggle does not follow the arena")
	}
}

func TestOtherRuntimesGetNoPlanOfTheArena(t *testing.T) {
	if _, err := preview.NewPlan(arenaProject(t, "world: arena")); err == nil || !strings.Contains(err.Error(), "no other runtime can play it") {
		t.Error(err)
	}
}

func TestOrdersFollowARenamedGuard(t *testing.T) {
	p, s := arenaProject(t, "world: arena\nplayer: [follow a]\ntimeline: [{tick: 1, player: [kill a]}]")
	renamed := p.ChangeScenario(s.Path, func(s *model.Scenario) { s.RenameAgent(0, "old Tom") })
	start(t, renamed, renamed.ScenarioIn(s.Path))
	start(t, p, s)
}
