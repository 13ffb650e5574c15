package engine_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hebt/engine"
)

// Tests write a node as BRANCH:type*weight[key=value ...]{condition}(child ...), and a tree
// as "name over a,b stepwise = root".
//
// A type such as a_rrs is an action that gives running, running and then success, counted
// from its start; f is failure, e error and p a panic. In a condition, c_ttf is true in the
// world's first two ticks and then false. The last letter of a script repeats.

var (
	token    = regexp.MustCompile(`\[[^\]]*\]|[(){}]|[^\s(){}\[]+`)
	scripted = regexp.MustCompile(`^[a-z]_[rsfept]+$`)
)

type notation struct {
	bundle *engine.Bundle
	tokens []string
	ids    int
}

func bundleOf(trees ...string) *engine.Bundle {
	p := &notation{bundle: &engine.Bundle{Format: engine.BundleFormat, Version: engine.BundleVersion}}
	for _, text := range trees {
		head, root, named := strings.Cut(text, " = ")
		if !named {
			head, root = "base", text
		}
		words := strings.Fields(head)
		tree := engine.Tree{Name: words[0], Stepwise: words[len(words)-1] == "stepwise"}
		if len(words) > 2 {
			tree.Over = strings.Split(words[2], ",")
		}
		p.tokens, p.ids = token.FindAllString(root, -1), 0
		tree.Root = p.node(&p.bundle.Actions)
		p.bundle.Trees = append(p.bundle.Trees, tree)
	}
	return p.bundle
}

func (p *notation) take(prefix string) (string, bool) {
	if len(p.tokens) == 0 || !strings.HasPrefix(p.tokens[0], prefix) {
		return "", false
	}
	taken := p.tokens[0]
	p.tokens = p.tokens[1:]
	return taken, true
}

func (p *notation) node(library *[]engine.Signature) *engine.Node {
	n := &engine.Node{ID: "n" + strconv.Itoa(p.ids)}
	p.ids++
	n.Type, _ = p.take("")
	if branch, rest, ok := strings.Cut(n.Type, ":"); ok {
		n.Branch, n.Type = branch, rest
	}
	if rest, text, ok := strings.Cut(n.Type, "*"); ok {
		weight := valueOf(text).Number()
		n.Type, n.Weight = rest, &weight
	}
	if scripted.MatchString(n.Type) {
		declare(library, n.Type)
	}
	if with, ok := p.take("["); ok {
		n.With = map[string]engine.Value{}
		for pair := range strings.FieldsSeq(strings.Trim(with, "[]")) {
			key, text, _ := strings.Cut(pair, "=")
			n.With[key] = valueOf(text)
		}
	}
	if _, ok := p.take("{"); ok {
		n.Condition = p.node(&p.bundle.Conditions)
		p.take("}")
	}
	if _, ok := p.take("("); ok {
		for _, closed := p.take(")"); !closed; _, closed = p.take(")") {
			n.Children = append(n.Children, p.node(library))
		}
	}
	return n
}

// declare gives every scripted type an optional x of any type, and a whole number n.
func declare(library *[]engine.Signature, name string) {
	for _, s := range *library {
		if s.Name == name {
			return
		}
	}
	*library = append(*library, engine.Signature{Name: name, Params: []engine.Param{
		{Name: "x", Type: engine.TypeAny, Optional: true},
		{Name: "n", Type: engine.TypeInt, Default: engine.Number(7)},
	}})
}

func valueOf(text string) engine.Value {
	if n, err := strconv.ParseFloat(text, 64); err == nil {
		return engine.Number(n)
	}
	if text == "true" || text == "false" {
		return engine.Bool(text == "true")
	}
	return engine.Text(text)
}

// stage is a world whose actions and conditions follow their scripts, and write a log.
type stage struct {
	*engine.World
	t     testing.TB
	log   []string
	hooks map[string]func(*engine.Call) // by log entry
}

func newStage(t testing.TB, b *engine.Bundle) *stage {
	t.Helper()
	program, err := engine.Load(b)
	must(t, err)
	s := &stage{t: t, hooks: map[string]func(*engine.Call){}}
	var bindings engine.Bindings
	for _, action := range b.Actions {
		bindings.Action(action.Name, engine.Stateful[int]{Tick: s.tickAction, Halt: s.haltAction}.Action())
	}
	for _, condition := range b.Conditions {
		bindings.Condition(condition.Name, func(c *engine.Call) bool { return letter(c, int(s.Ticks())) == 't' })
	}
	s.World, err = engine.NewWorld(program, &bindings, 1)
	must(t, err)
	return s
}

func letter(c *engine.Call, step int) byte {
	script := c.Name()[2:]
	l := script[min(step, len(script)-1)]
	if l == 'p' {
		panic("out of ammunition")
	}
	return l
}

func (s *stage) tickAction(c *engine.Call, step *int) engine.Status {
	l := letter(c, *step)
	*step++
	s.note(c, string(l))
	return map[byte]engine.Status{'r': engine.Running, 's': engine.Success, 'f': engine.Failure, 'e': engine.Error}[l]
}

func (s *stage) haltAction(c *engine.Call, _ *int) { s.note(c, "halt") }

func (s *stage) note(c *engine.Call, what string) {
	name := c.Name()[:1]
	if x := c.Value("x"); !x.IsZero() || c.Int("n") != 7 {
		name += fmt.Sprintf("(%v,%d)", x, c.Int("n"))
	}
	s.log = append(s.log, name+":"+what)
	if hook := s.hooks[name+":"+what]; hook != nil {
		hook(c)
	}
}

func (s *stage) agent(stack ...string) *engine.Agent {
	s.t.Helper()
	a, err := s.NewAgent(fmt.Sprint("agent", len(s.Agents())), stack...)
	must(s.t, err)
	return a
}

// expect ticks once, by a tenth of a second, for each part of want between bars. A part
// lists the log since the previous tick, and then the agent's status unless it is running.
func (s *stage) expect(a *engine.Agent, want string) {
	s.t.Helper()
	var got []string
	for range strings.Split(want, "|") {
		s.Tick(0.1)
		if a.Status() != engine.Running {
			s.log = append(s.log, a.Status().String())
		}
		if s.log == nil {
			s.log = []string{"-"}
		}
		got, s.log = append(got, strings.Join(s.log, " ")), nil
	}
	equal(s.t, strings.Join(got, " | "), want)
}

func (s *stage) hint(a *engine.Agent, name string, state engine.HintState) {
	s.t.Helper()
	must(s.t, a.SetHint(engine.FromGame, name, state))
}

func watch(a *engine.Agent) *[]*engine.Frame {
	var frames []*engine.Frame
	a.Watch(func(f *engine.Frame) { frames = append(frames, f.Clone()) })
	return &frames
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal(t testing.TB, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("\n got %v\nwant %v", got, want)
	}
}

func refused(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v; want one with %q", err, part)
		}
	}
}
