package live_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"hebt/compile"
	"hebt/engine"
	"hebt/link"
	"hebt/model"
	"hebt/preview/live"
	"hebt/serialize"
)

const library = `hebt: 1
library: test
actions:
  - name: Walk
    params: [{name: pace, type: float, default: 1}]
  - name: Hide
  - name: Dance
  - name: Fly
conditions:
  - name: Tired
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fails(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want an error with %q", err, words)
	}
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain for " + what)
		}
	}
}

func tree(name, rest string) model.Document {
	return serialize.Decode(name+".tree.yaml", []byte("hebt: 1\ntree: "+name+"\n"+rest+"\n")).(*model.Tree)
}

func project() *model.Project {
	return model.NewProject("/project",
		serialize.Decode("test.nodes.yaml", []byte(library)).(*model.Library),
		tree("guard", `root: {id: top, type: selector, children: [{id: go, type: subtree, branch: PATROL, with: {tree: patrol}}, {id: hide, type: Hide, branch: COVER}]}`),
		tree("patrol", `root: {id: step, type: Walk}`),
		tree("dog", `root: {id: step, type: Walk}`),
	)
}

func dancing() *model.Project { return project().With(tree("patrol", `root: {id: jig, type: Dance}`)) }

func withCoward(p *model.Project) *model.Project {
	return p.With(tree("coward", "over: guard\nroot: {id: hold, type: hold_hint, with: {name: COVER}}"))
}

// game has the real link, the guards north and south, and the dog rex. It ticks only when told to.
type game struct {
	mutex  sync.Mutex
	world  *engine.World
	server *link.Server
	doing  map[string]string
}

func startGame(t *testing.T, options link.Options) *game {
	g := &game{}
	var bindings engine.Bindings
	for _, name := range []string{"Walk", "Hide", "Dance"} {
		bindings.ActionFunc(name, func(c *engine.Call) engine.Status {
			if g.doing[c.Agent().Name()] = name; name == "Walk" && c.Float("pace") != 1 {
				g.doing[c.Agent().Name()] = "Run"
			}
			return engine.Running
		})
	}
	g.world = must(engine.NewWorld(must(engine.Load(must(compile.Project(project())))), &bindings, 1))
	must(g.world.NewAgent("north", "guard"))
	must(g.world.NewAgent("south", "guard"))
	must(g.world.NewAgent("rex", "dog"))
	options.Name, options.Address = "Test", "127.0.0.1:0"
	g.server = must(link.Listen(g.world, options))
	var polling sync.WaitGroup
	polling.Go(func() {
		for ; t.Context().Err() == nil; time.Sleep(time.Millisecond) {
			g.mutex.Lock()
			g.server.Poll()
			g.mutex.Unlock()
		}
		_ = g.server.Close()
	})
	t.Cleanup(polling.Wait)
	return g
}

// tick returns what north, south and rex did in the last of some ticks.
func (g *game) tick(count int) string {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.doing = map[string]string{}
	for range count {
		if g.server.Poll() {
			g.world.Tick(0.1)
		}
	}
	return g.doing["north"] + " " + g.doing["south"] + " " + g.doing["rex"]
}

func connect(t *testing.T) (*game, *live.Session) {
	t.Parallel()
	g := startGame(t, link.Options{})
	s := must(live.Dial(t.Context(), live.Options{Address: g.server.Addr()}))
	t.Cleanup(s.Close)
	return g, s
}
