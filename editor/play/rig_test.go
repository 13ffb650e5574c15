package play

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"hebt/assets"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/serialize"
)

// handClock moves only when a test tells it to.
type handClock struct {
	tickers, jobs []timer
}

type timer struct {
	ctx    context.Context
	period time.Duration
	call   func()
}

func (c *handClock) Every(ctx context.Context, period time.Duration, tick func(int64)) {
	c.tickers = append(c.tickers, timer{ctx, period, func() { tick(1) }})
}

func (c *handClock) Aside(ctx context.Context, work, done func()) {
	c.jobs = append(c.jobs, timer{ctx: ctx, call: func() {
		work()
		done()
	}})
}

func running(timers []timer) []timer {
	return slices.DeleteFunc(slices.Clone(timers), func(t timer) bool { return t.ctx.Err() != nil })
}

func (c *handClock) beat(times int) {
	for range times {
		for _, t := range running(c.tickers) {
			t.call()
		}
	}
}

func (c *handClock) finishJobs() {
	for _, job := range running(c.jobs) {
		job.call()
	}
}

// rig is a player in a window, on the guard example.
type rig struct {
	*testing.T
	*Player
	time   *handClock
	window fyne.Window
}

// newRig takes further files as pairs of a name and its text without the version line.
func newRig(t *testing.T, files ...string) *rig {
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme(theme.VariantDark))
	example, _ := assets.Example("guard")
	dir := t.TempDir()
	if err := serialize.CreateProject(dir, example); err != nil {
		t.Fatal(err)
	}
	store, err := serialize.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	project := store.Saved()
	for pair := range slices.Chunk(files, 2) {
		project = project.With(serialize.Decode(pair[0], []byte("hebt: 1\n"+pair[1])))
	}
	ws, layer, clock := workspace.New(), kit.NewLayer(), &handClock{}
	p := NewWithClock(ws, layer, &playhead.Playhead{}, clock)
	panels := container.NewBorder(container.NewHBox(p.Transport(), p.Options()), nil, nil, container.NewGridWrap(fyne.NewSize(260, 400), p.Conditions()),
		container.NewGridWithRows(3, p.Timeline(), p.Blackboard(), p.StandIns()))
	window := test.NewTempWindow(t, container.NewStack(panels, layer))
	window.Resize(fyne.NewSize(1280, 900))
	ws.Load(project)
	return &rig{t, p, clock, window}
}

func (r *rig) click(targets ...string) {
	r.Helper()
	for _, target := range targets {
		at, ok := r.Targets()[target]
		if !ok {
			r.Fatalf("there is no %s among %v", target, r.Targets())
		}
		test.TapCanvas(r.window.Canvas(), at)
	}
}

// pick opens a menu of the transport, and clicks the item that starts so.
func (r *rig) pick(menu, item string) {
	r.Helper()
	r.click(menu)
	r.clickText(r.window.Canvas().Overlays().Top(), item)
}

func (r *rig) clickText(in fyne.CanvasObject, start string) {
	r.Helper()
	for _, text := range textsIn(in) {
		if strings.HasPrefix(text.Text, start) {
			test.TapCanvas(r.window.Canvas(), kit.Centre(text))
			return
		}
	}
	r.Fatalf("there is no %q in %q", start, wordsIn(in))
}

func (r *rig) reads(panel fyne.CanvasObject, phrases ...string) {
	r.Helper()
	for _, phrase := range phrases {
		if words := wordsIn(panel); !strings.Contains(words, phrase) {
			r.Errorf("there is no %q in %q", phrase, words)
		}
	}
}

// is compares the state, such as "playing 3 guard coward".
func (r *rig) is(want string) {
	r.Helper()
	s, state := r.Status(), "paused"
	if s.Playing {
		state = "playing"
	}
	if got := strings.TrimSpace(fmt.Sprint(state, " ", s.Tick, " ", strings.Join(s.Stack, " "))); got != want {
		r.Fatalf("the player is %q, want %q", got, want)
	}
}

func (r *rig) lastDid(want ...string) {
	r.Helper()
	if got := r.Status().Actions; !slices.Equal(got[max(len(got)-len(want), 0):], want) {
		r.Fatalf("the actions are %q, want them to end in %q", got, want)
	}
}

// node finds the first node of a tree that has that branch name or type.
func (r *rig) node(tree, name string) model.ID {
	r.Helper()
	for n := range r.ws.Project().Tree(tree).All() {
		if n.Branch == name || n.Type == name {
			return n.ID
		}
	}
	r.Fatalf("%s has no %s", tree, name)
	return ""
}

func (r *rig) marked(tree, name string, want workspace.Mark) {
	r.Helper()
	if got := r.ws.Run().Mark(tree, r.node(tree, name)); got != want {
		r.Errorf("%s of %s is marked %+v, want %+v", name, tree, got, want)
	}
}

func (r *rig) edit(tree, name string, change func(*model.Node)) {
	r.ws.EditNode("Edit", tree+".tree.yaml", r.node(tree, name), change)
}

func (r *rig) isOn(toggle string) bool {
	return slices.ContainsFunc(r.conditions.switches, func(s *toggleSwitch) bool { return s.On && s.toggle.String() == toggle })
}

// textsIn returns the lines that are drawn in an object.
func textsIn(o fyne.CanvasObject) (texts []*canvas.Text) {
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *canvas.Text:
		return []*canvas.Text{o}
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		if child.Visible() {
			texts = append(texts, textsIn(child)...)
		}
	}
	return texts
}

func wordsIn(o fyne.CanvasObject) string {
	var words []string
	for _, text := range textsIn(o) {
		words = append(words, text.Text)
	}
	return strings.Join(words, "|")
}
