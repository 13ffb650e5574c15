package editor

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"

	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/preview/history"
)

// BenchmarkPlayedTick is the window's work for one tick of free play. At 60 ticks a second there are 16 ms for it.
func BenchmarkPlayedTick(b *testing.B) {
	u := newUser(b).start("")
	u.window.Resize(fyne.NewSize(1920, 1080))
	u.ws.Open("disguise.tree.yaml")
	step := u.runs("preview.step")
	step()
	u.ws.Open("guard.tree.yaml")
	for b.Loop() {
		step()
	}
	b.ReportMetric(b.Elapsed().Seconds()*60/float64(b.N), "of-a-60Hz-frame")
}

// BenchmarkShowAnyTick turns every view to a random agent and tick, of 100 agents and 10,000 ticks.
func BenchmarkShowAnyTick(b *testing.B) {
	const agents, ticks = 100, 10_000
	u := newUser(b).start("")
	u.window.Resize(fyne.NewSize(1920, 1080))
	crowd := &model.Scenario{Ticks: nodelib.Number(ticks)}
	for i := range agents {
		crowd.Agents = append(crowd.Agents, model.Agent{Name: fmt.Sprint("guard ", i), Changes: model.Changes{Stack: []string{"guard", "disguise"}}})
	}
	for tick := 0; tick < ticks; tick += 16 {
		crowd.Timeline = append(crowd.Timeline, model.Moment{Tick: nodelib.Number(float64(tick)),
			Changes: preview.Toggle{Name: "HasEnemy"}.Changes(tick%32 == 0)})
	}
	sim, err := preview.New(u.ws.Project(), crowd)
	if err != nil {
		b.Fatal(err)
	}
	kept := history.New(sim.Tables(), history.Bound)
	for !sim.Done() {
		sim.Step(kept.Add)
	}
	u.player.Watch(kept, "crowd")
	random := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		u.head.Source().ShowAgent(random.IntN(agents))
		u.head.Source().GoTo(random.Int64N(ticks))
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/op")
}
