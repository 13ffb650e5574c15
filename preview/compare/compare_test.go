package compare_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"hebt/model"
	"hebt/preview/compare"
	"hebt/serialize"
)

func squad(t *testing.T, scenario string) (*model.Project, *model.Scenario) {
	t.Helper()
	var documents []model.Document
	for name, text := range map[string]string{
		"l.nodes.yaml":    "library: l\nactions: [{name: Walk, preview: {ticks: 9}}, {name: Hide, preview: {ticks: 9}}, {name: Heads}, {name: Tails}]",
		"guard.tree.yaml": "tree: guard\nroot: {type: loop, children: [{type: selector, children: [{type: Walk}, {type: Hide, branch: HIDE}]}]}",
		"dice.tree.yaml":  "tree: dice\nroot: {type: loop, children: [{type: random_selector, children: [{type: Heads}, {type: Tails}]}]}",
		"shy.tree.yaml":   "tree: shy\nover: guard\nroot: {type: selector, children: [{type: hold_hint, with: {name: HIDE}}, {type: hold_hint, branch: BOLD, with: {name: HIDE, state: neutral}}]}",
		"egg.tree.yaml":   "tree: egg\nover: shy\nroot: {type: hold_hint, with: {name: BOLD, state: negative}}",
		"calm.tree.yaml":  "tree: calm\nover: guard\nroot: {type: hold_hint, with: {name: HIDE, state: negative}}",
		"chief.tree.yaml": "tree: chief\nover: [guard, dice]\nroot: {type: hold_hint, with: {name: HIDE}}",
		"brief.tree.yaml": "tree: brief\nover: dice\nroot: {type: wait, with: {seconds: 0.5}}",
		"hebt.yaml":       "presets: {easy: {stack: [guard, shy, egg]}, hard: {stack: [guard]}, boss: {stack: [chief]}}",
		"s.scenario.yaml": "scenario: s\nticks: 20\n" + scenario,
	} {
		documents = append(documents, serialize.Decode(name, []byte("hebt: 1\n"+text)))
	}
	p := model.NewProject("project", documents...)
	for _, broken := range p.BrokenFiles() {
		t.Fatal(broken.Problems)
	}
	return p, p.Scenarios()[0]
}

func pairOf(p *model.Project, s *model.Scenario, call string) (compare.Pair, error) {
	switch words := strings.Fields(call); words[0] {
	case "without":
		return compare.Without(p, s, words[1])
	case "replace":
		return compare.Replacing(p, s, words[1], words[2])
	default:
		return compare.Presets(p, s, words[1], words[2])
	}
}

const commanded = "agents: [{name: c, stack: [chief], commands: [g, d]}, {name: g, stack: [guard]}, {name: d, stack: [dice]}]"

func TestPartings(t *testing.T) {
	for name, c := range map[string]struct{ scenario, call, want string }{
		"those over it go too": {"agents: [{name: g, stack: [guard, shy, egg]}]", "without shy", "g 0 Hide starts; without shy, Walk starts"},
		"in the timeline": {"agents: [{name: g, stack: [guard]}]\ntimeline: [{tick: 3, stack: [guard, shy]}]", "without shy",
			"g 3 Walk is halted and Hide starts; without shy, Walk goes on"},
		"in a preset":        {"agents: [{name: g, preset: easy}]", "without shy", "g 0 Hide starts; without shy, Walk starts"},
		"no effect":          {"agents: [{name: g, preset: easy}]", "without egg", ""},
		"the draws stay":     {commanded, "without chief", "g 0 Hide starts; without chief, Walk starts"},
		"a commander's tree": {commanded, "replace chief calm", "g 0 Hide starts; with calm, Walk starts"},
		"presets":            {commanded + "\ntimeline: [{tick: 0, agent: c, stack: [brief]}]", "presets easy hard", "g 0 Hide starts; with preset hard, Walk starts"},
		"presets last": {"agents: [{name: g, stack: [guard]}]\ntimeline: [{tick: 0, stack: [guard, calm]}]", "presets hard easy",
			"g 0 Walk starts; with preset easy, Hide starts"},
	} {
		t.Run(name, func(t *testing.T) {
			p, s := squad(t, c.scenario)
			before := fmt.Sprint(*s, p.Settings().Presets)
			pair, err := pairOf(p, s, c.call)
			if err != nil {
				t.Fatal(err)
			}
			result, err := compare.Run(t.Context(), pair)
			if err != nil {
				t.Fatal(err)
			}
			got, first := "", int64(-1)
			for i, agent := range s.Agents {
				if tick, words := compare.Parting(result, i); tick >= 0 {
					got, first = got+fmt.Sprint(agent.Name, " ", tick, " ", words), tick
				}
			}
			if got != c.want || result.FirstDifference != first {
				t.Errorf("got %q, first at %d; want %q", got, result.FirstDifference, c.want)
			}
			if fmt.Sprint(*s, p.Settings().Presets) != before {
				t.Error("the original was changed")
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	p, s := squad(t, "agents: [{name: g, stack: [guard, calm, shy, egg]}]")
	for call, want := range map[string]string{
		"without shi":        `did you mean "shy"`,
		"without guard":      "is a base tree",
		"without chief":      "in no stack",
		"replace calm shy":   "there already",
		"replace calm brief": "it is over dice: choose a tree that is over guard",
		"replace shy chief":  "egg is over shy",
		"presets easy boss":  "commander's",
		"presets boss boss":  "no agent",
		"presets easy hart":  `did you mean "hard"`,
	} {
		if _, err := pairOf(p, s, call); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", call, err, want)
		}
	}
}

func TestSharesAndTheirSpread(t *testing.T) {
	p, s := squad(t, "agents: [{name: g, stack: [guard]}, {name: d, stack: [dice]}]\ntimeline: [{tick: 5, agent: g, stack: [guard, shy]}]")
	pair, err := compare.Without(p, s, "shy")
	if err != nil {
		t.Fatal(err)
	}
	result, err := compare.Run(t.Context(), pair)
	if err != nil {
		t.Fatal(err)
	}
	if got := compare.Shares(result.A, 0); !reflect.DeepEqual(got, []compare.Share{{"Hide", 0.75}, {"Walk", 0.25}}) {
		t.Errorf("shares: %v", got)
	}
	done := 0
	study, err := compare.Repeat(t.Context(), pair, 200, func(n int) { done = n })
	if err != nil || done != 200 || study.Runs[199].Seed != 200 {
		t.Fatal(err, done)
	}
	if walk := study.Agents[0].Actions[0]; walk.A != (compare.Spread{Mean: 0.25, Least: 0.25, Most: 0.25}) || walk.B.Mean != 1 {
		t.Errorf("a certain share: %+v", walk)
	}
	// Twenty tosses of a coin deviate by 0.5/√20.
	if toss := study.Agents[1].Actions[0]; toss.A != toss.B || math.Abs(toss.A.Mean-0.5) > 0.03 || math.Abs(toss.A.Deviation-0.112) > 0.03 {
		t.Errorf("a random share: %+v", toss)
	}
}
