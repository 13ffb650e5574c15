package engine_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"hebt/engine"
)

func TestBadTreesAreRefused(t *testing.T) {
	for trees, want := range map[string]string{
		"Fly":                        `tree "base", node Fly (id n0): there is no node of type "Fly"`,
		"check{succeed}":             `no condition of type "succeed"`,
		"sequence":                   "at least one child",
		"loop(succeed fail)":         "exactly one child, and has 2",
		"succeed(fail)":              "cannot have children",
		"check":                      "needs a condition",
		"fail{c_t}":                  "cannot have a condition",
		"wait":                       `"seconds" must be given`,
		"wait[seconds=soon]":         `is "soon", and must be a number`,
		"set[key=k value=inf]":       "must be a boolean",
		"loop[times=1.5](fail)":      "a whole number",
		"broadcast[key=k to=nobody]": "one of all, commander, squad",
		"fail[speed=1]":              `no parameter "speed"`,
		"add":                        `"key" needs a text`,
		"send_hint[name=H to=nope]":  `no tree "nope"`,
		"random_selector(fail*-1)":   "weight",
		"random_selector(fail*nan)":  "weight",
		"subtree[tree=nope]":         `no tree "nope"`,
		"subtree[tree=base]":         "cycle",
		"subtree[tree=s]; s = invert(subtree[tree=base])": "cycle",
		"fail; fail":           `tree "base" needs a name of its own`,
		"top over nope = fail": `over "nope"`,
	} {
		_, err := engine.Load(bundleOf(strings.Split(trees, "; ")...))
		refused(t, err, want)
	}
	_, err := engine.Load(bundleOf("sequence(Fly wait)", "second = check"))
	refused(t, err, "Fly", "seconds", "second")
}

func TestBadDeclarationsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*engine.Bundle){
		"not a HeBT bundle":     func(b *engine.Bundle) { b.Format = "" },
		"update the runtime":    func(b *engine.Bundle) { b.Version++ },
		"no root":               func(b *engine.Bundle) { b.Trees[0].Root = nil },
		"nodes is empty":        func(b *engine.Bundle) { b.Trees[0].Root.Children[0] = nil },
		"nested more than":      func(b *engine.Bundle) { b.Trees[0].Root.Children[0] = b.Trees[0].Root },
		"a name of its own":     func(b *engine.Bundle) { b.Actions[0].Name = "wait" },
		"unknown type":          func(b *engine.Bundle) { b.Actions[0].Params[0].Type = "vector" },
		"two parameters":        func(b *engine.Bundle) { b.Actions[0].Params[0].Name = "n" },
		"default of":            func(b *engine.Bundle) { b.Actions[0].Params[1].Default = engine.Number(math.NaN()) },
		`preset "p": the stack`: func(b *engine.Bundle) { b.Presets = []engine.Preset{{Name: "p"}} },
	} {
		b := bundleOf("invert(a_s)")
		spoil(b)
		_, err := engine.Load(b)
		refused(t, err, want)
	}
}

func TestLimitsAreCheckedBeforeExpanding(t *testing.T) {
	chain := func(length int, link string) []string {
		trees := []string{"t0 = succeed"}
		for i := 1; i < length; i++ {
			trees = append(trees, fmt.Sprintf("t%d = "+link, i, i-1))
		}
		return trees
	}
	_, err := engine.Load(bundleOf(chain(100, "sequence(subtree[tree=t%[2]d] subtree[tree=t%[2]d])")...))
	refused(t, err, "1000000 nodes")

	deepest := chain(engine.MaxDepth, "subtree[tree=t%d]")
	s := newStage(t, bundleOf(deepest...))
	s.expect(s.agent(fmt.Sprint("t", engine.MaxDepth-1)), "success")
	_, err = engine.Load(bundleOf(chain(engine.MaxDepth+1, "subtree[tree=t%d]")...))
	refused(t, err, "nested more than 500")
}

func TestParse(t *testing.T) {
	data, err := json.MarshalIndent(stackBundle(), "", " ")
	must(t, err)
	program, err := engine.Parse(append([]byte("\uFEFF"), data...))
	must(t, err)
	equal(t, []any{program.Trees()[:2], program.Hints(), program.Presets()[1]}, "[[base other] [A B C] {hard [base idle] map[A:negative]}]")

	for text, want := range map[string]string{
		"":       "damaged",
		"null":   "not a HeBT bundle",
		"[]":     "damaged",
		"{\n\n!": "at line 3",
		`{"format":"hebt-bundle","version":2,"trees":7}`:               "version 2",
		strings.Replace(string(data), "children", "kids", 1):           `unknown field "kids"`,
		strings.Replace(string(data), `"name": "B"`, `"name": [1]`, 1): "[1] is not a boolean",
		string(data) + "{}": "damaged",
	} {
		_, err := engine.Parse([]byte(text))
		refused(t, err, want)
	}
}

func TestProgramSharesNothingWithItsBundle(t *testing.T) {
	b := bundleOf("a_s[x=walk]")
	s := newStage(t, b)
	b.Trees[0].Root.With["x"] = engine.Text("run")
	b.Actions[0].Params[0].Name = "y"
	s.Program().Actions()[0].Params[1].Name = "z"
	s.expect(s.agent("base"), "a(walk,7):s success")
	equal(t, s.Program().Table("base").Nodes[0].With, "map[x:walk]")
}

// FuzzParse checks that whatever loads also runs, watched, without a panic.
func FuzzParse(f *testing.F) {
	data, err := json.Marshal(guardBundle(f))
	must(f, err)
	for i := 0; i < len(data); i += 37 {
		f.Add(data[:i])
		f.Add(append(data[:i:i], data[i+1:]...))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		program, err := engine.Parse(data)
		if err != nil {
			return
		}
		var bindings engine.Bindings
		for _, s := range program.Actions() {
			bindings.ActionFunc(s.Name, func(*engine.Call) engine.Status { return engine.Success })
		}
		for _, s := range program.Conditions() {
			bindings.Condition(s.Name, func(*engine.Call) bool { return true })
		}
		world, err := engine.NewWorld(program, &bindings, 0)
		must(t, err)
		for _, table := range program.Tables() {
			a, err := world.NewAgent("", table.Tree)
			must(t, err)
			watch(a)
		}
		world.Tick(1)
		world.Tick(1)
	})
}
