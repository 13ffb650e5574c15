package editor

import (
	"io/fs"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hebt/assets"
	"hebt/compile"
	"hebt/engine"
	"hebt/link"
	"hebt/model"
	"hebt/serialize"
)

// guardGame is a game of the guard example with three agents, whose actions never end.
type guardGame struct {
	address string
	ticks   *atomic.Int64
	stop    func()
}

// guardProject reads the example, after replacing words in its files.
func guardProject(t testing.TB, replace ...string) *model.Project {
	example, _ := assets.Example("guard")
	var documents []model.Document
	for _, file := range []string{"guard.nodes.yaml", "guard.tree.yaml", "take_cover.tree.yaml", "coward.tree.yaml", "kamikaze.tree.yaml"} {
		text, err := fs.ReadFile(example, file)
		if err != nil {
			t.Fatal(err)
		}
		documents = append(documents, serialize.Decode(file, []byte(strings.NewReplacer(replace...).Replace(string(text)))))
	}
	return model.NewProject("game", documents...)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func startGuardGame(t testing.TB, p *model.Project, options link.Options, newcomers ...string) guardGame {
	bundle := must(compile.Project(p))
	var bindings engine.Bindings
	for _, a := range bundle.Actions {
		bindings.ActionFunc(a.Name, func(*engine.Call) engine.Status { return engine.Running })
	}
	for _, c := range bundle.Conditions {
		bindings.Condition(c.Name, func(*engine.Call) bool { return c.Name == "Alive" })
	}
	world := must(engine.NewWorld(must(engine.Load(bundle)), &bindings, 1))
	for _, name := range append(newcomers, "north", "south", "gate") {
		must(world.NewAgent(name, "guard"))
	}
	if options.Name = "Keep"; options.Address == "" {
		options.Address = "127.0.0.1:0"
	}
	options.Libraries = map[string]string{"guard.nodes.yaml": string(must(serialize.Encode(p.Libraries()[0])))}
	server, quit, done := must(link.Listen(world, options)), make(chan struct{}), make(chan struct{})
	g := guardGame{server.Addr(), new(atomic.Int64), sync.OnceFunc(func() {
		close(quit)
		<-done
	})}
	go func() {
		defer close(done)
		defer func() { _ = server.Close() }()
		for {
			select {
			case <-quit:
				return
			case <-time.After(5 * time.Millisecond):
				if server.Poll() {
					world.Tick(0.1)
					g.ticks.Add(1)
				}
			}
		}
	}()
	t.Cleanup(g.stop)
	return g
}

// vacantAddress returns one of ours at which nothing listens.
func vacantAddress() string {
	l := must(net.Listen("tcp", "127.0.0.1:0"))
	defer func() { _ = l.Close() }()
	return l.Addr().String()
}

// await plays the UI thread until something is so.
func (u *user) await(what string, so func() bool) {
	u.t.Helper()
	for deadline := time.After(90 * time.Second); !so(); {
		select {
		case call := <-u.posted:
			call()
		case <-deadline:
			u.t.Fatalf("never saw %s, but %+v after %q", what, u.game.Status(), u.ws.Notice())
		}
	}
}

func (u *user) pickInPopUp(label string) {
	u.t.Helper()
	var item fyne.Tappable
	for _, o := range u.front() {
		if tappable, ok := o.(fyne.Tappable); ok {
			item = tappable
		} else if text, ok := o.(*canvas.Text); ok && text.Text == label {
			test.Tap(item)
			u.settle()
			return
		}
	}
	u.t.Fatalf("the menu has no %q", label)
}

func (u *user) connectTo(address string) {
	u.t.Cleanup(u.Stop)
	u.pick("Connect to…")
	u.write(address)
	u.press(fyne.KeyReturn)
}

func (u *user) join(g guardGame) *user {
	u.connectTo(g.address)
	u.await("the game's trees", func() bool { return u.game.Status().Trees != nil })
	return u
}

func (u *user) awaitTree(name, stands string) {
	u.t.Helper()
	u.await(name+" "+stands, func() bool { return strings.HasPrefix(u.game.Status().Trees[name], stands) })
}

// awaitStacks wants each agent's number of levels.
func (u *user) awaitStacks(heights ...int) {
	u.t.Helper()
	u.await("other stacks", func() bool {
		var now []int
		for _, a := range u.game.Status().Agents {
			now = append(now, len(a.Stack))
		}
		return slices.Equal(now, heights)
	})
}
