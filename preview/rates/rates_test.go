package rates

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"testing"

	"hebt/analysis/tuning"
	"hebt/assets"
	"hebt/model"
	"hebt/serialize"
)

func attack(t *testing.T) *model.Project {
	t.Helper()
	files, _ := assets.Example("attack")
	names, err := fs.Glob(files, "*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	p := model.NewProject("/p")
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			t.Fatal(err)
		}
		p = p.With(serialize.Decode(name, text))
	}
	return p
}

func TestMeasuredRatesComeCloseToTheStandInsChances(t *testing.T) {
	p := attack(t)
	tree := p.Tree("attack")
	m, err := FromScenario(t.Context(), p, tree, p.Scenarios()[0], 60)
	if err != nil {
		t.Fatal(err)
	}
	anyAttack := 1 - 0.8*0.55*0.3
	want := map[string]float64{"DIRECT": anyAttack, "DIRECT_CLOSE": 0.2, "DIRECT_MEDIUM": 0.45, "DIRECT_LONG": 0.7,
		"SNEAK": (1 - 0.6*0.1) * anyAttack, "OPEN_GROUND": 0.4, "THROUGH_COVER": 0.9, "SNEAK_CLOSE": 0.2, "SNEAK_MEDIUM": 0.45, "SNEAK_LONG": 0.7}
	for n := range tree.All() {
		if tries := m.Tries[tuning.Key{Tree: "attack", Node: n.ID}]; n.Branch != "" && (tries.Ended < 500 || math.Abs(tries.Rate()-want[n.Branch]) > 0.05) {
			t.Errorf("%s: %+v, want a rate near %v", n.Branch, tries, want[n.Branch])
		}
	}
	if len(m.Tries) != len(want) || m.Extent != "60 runs" {
		t.Errorf("got %d branches from %s", len(m.Tries), m.Extent)
	}
}

func TestMeasuringCanBeCancelled(t *testing.T) {
	p := attack(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := FromScenario(ctx, p, p.Tree("attack"), p.Scenarios()[0], math.MaxInt); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
