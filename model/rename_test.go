package model_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hebt/analysis"
	"hebt/model"
	"hebt/preview"
	"hebt/serialize"
)

// everySymbol has what documents declare and what nodes name, which includes undeclared keys.
func everySymbol(p *model.Project) []model.Symbol {
	var all []model.Symbol
	for _, d := range p.Documents() {
		all = append(all, p.SymbolsIn(d)...)
	}
	for _, t := range p.Trees() {
		for n := range t.All() {
			for _, s := range p.SymbolsAt(t, n.ID) {
				if !slices.Contains(all, s) {
					all = append(all, s)
				}
			}
		}
	}
	return all
}

func encodedFiles(t *testing.T, p *model.Project) string {
	t.Helper()
	var all strings.Builder
	for _, d := range p.Documents() {
		data, err := serialize.Encode(d)
		if err != nil {
			t.Fatal(err)
		}
		all.WriteString("=== " + d.File() + "\n" + string(data))
	}
	return all.String()
}

// behaviour is a project's problems, traces and failed expectations, with one name put back as it was.
func behaviour(t *testing.T, p *model.Project, name, was string) string {
	t.Helper()
	var all strings.Builder
	for _, problem := range analysis.Check(p) {
		fmt.Fprintln(&all, problem.File, problem.Code, problem.Node)
	}
	for _, s := range p.Scenarios() {
		sim, err := preview.New(p, s)
		if err != nil {
			t.Fatal(err)
		}
		var trace bytes.Buffer
		if err := preview.WriteTrace(&trace, sim); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(strings.ReplaceAll(trace.String(), name, was)) {
			var tick any // Printed again, since hints are sorted by name.
			if err := json.Unmarshal([]byte(line), &tick); err != nil {
				t.Fatal(err)
			}
			fmt.Fprintln(&all, tick)
		}
		failures, err := preview.Test(p, s)
		fmt.Fprintln(&all, len(failures), err)
	}
	return all.String()
}

func TestAnyRenameKeepsBehaviourAndCanBeRenamedBack(t *testing.T) {
	const name = "Новое 名.x"
	folders, _ := filepath.Glob("../preview/testdata/conformance/*")
	if len(folders) == 0 {
		t.Fatal("there are no conformance projects")
	}
	for _, folder := range append(folders, "../preview/testdata/guard") {
		store, err := serialize.Open(folder)
		if err != nil {
			t.Fatal(err)
		}
		p := store.Saved()
		files, behaves := encodedFiles(t, p), behaviour(t, p, name, name)
		for _, s := range everySymbol(p) {
			renamed, err := p.Rename(s, name)
			if err != nil {
				t.Fatalf("%s: %s: %v", folder, s, err)
			}
			if left := renamed.Usages(s); len(left) > 0 {
				t.Errorf("%s: %s is still at %v", folder, s, left)
			}
			if got := behaviour(t, renamed, name, s.Name); got != behaves {
				t.Errorf("%s: renaming %s changed its behaviour", folder, s)
			}
			back, err := renamed.Rename(s.Named(name), s.Name)
			if err != nil {
				t.Fatalf("%s: %s, back: %v", folder, s, err)
			}
			if got := encodedFiles(t, back); got != files {
				t.Errorf("%s: %s came back as\n%s", folder, s, got)
			}
		}
		if encodedFiles(t, p) != files {
			t.Errorf("%s: a rename wrote into the snapshot that it was given", folder)
		}
	}
}

// town marks, with a number in «», each name that one rename of TestRenameReachesJustItsOwnPlaces must change.
func town() map[string]string {
	return map[string]string{
		"town.nodes.yaml": `library: town
actions:
  - name: «1Walk»
    params: [{name: «2gait», type: string, default: slow}]
    preview: {then: {conditions: {«3Near»(2): true}, blackboard: {«4goal»: 1}}}
  - {name: Run, params: [{name: gait, type: string, default: fast}]}
conditions:
  - {name: «3Near», params: [{name: «5range», type: int, default: 1}]}
components:
  - name: legs
    performs: [«1Walk», «3Near»]
    limits: [{action: «1Walk», param: «2gait», op: "==", attribute: gait}]
keys: [{name: «4goal», type: any}]`,
		"cat.tree.yaml": `tree: «6cat»
root:
  type: selector
  children:
    - {type: subtree, branch: «7HIDE», with: {tree: «8nap», «9goal»: $«4goal»}}
    - type: «1Walk»
      disabled: true
      with:
        # unhurried
        «2gait»: $$goal
loose:
  - {type: check, condition: {type: «3Near», with: {«5range»: $«4goal»}}}`,
		"nap.tree.yaml": `tree: «8nap»
params: [{name: «9goal», type: any}]
root: {type: if, condition: {type: hint, with: {name: «7HIDE»}}, children: [{type: set, with: {key: «4goal», value: $«9goal»}}]}`,
		"shy.tree.yaml": "tree: shy\nover: «6cat»\nroot: {type: hold_hint, with: {name: «7HIDE»}}",
		"dog.tree.yaml": "tree: dog\nroot: {type: selector, children: [{type: Run, branch: HIDE, with: {gait: x}}, {type: fail, branch: BARK}]}",
		"boss.tree.yaml": `tree: boss
over: [«6cat», dog]
root: {type: parallel, children: [{type: send_hint, with: {name: «7HIDE», to: «6cat»}}, {type: send_hint, with: {name: HIDE, to: dog}}]}`,
		"day.scenario.yaml": `scenario: day
ticks: 3
agents:
  - {name: tom, preset: easy, hints: {«7HIDE»: positive}}
  - {name: rex, stack: [dog], hints: {HIDE: positive}}
conditions:
  «3Near»(2): true # close by
actions:
  # slowly
  «1Walk»(slow): {ticks: 2}
blackboard:
  «4goal»: 2 # the bowl
timeline: [{tick: 1, agent: tom, stack: [«6cat», shy]}]
expect: [{runs: «1Walk»(slow)}, {never: «1Walk»}, {agent: tom, hint: «7HIDE», is: positive}, {agent: rex, hint: HIDE, is: positive}]`,
		"hebt.yaml": `exports: [{format: lua, out: a.lua, tree: «6cat»}]
presets:
  easy:
    stack: [«6cat»]
    hints:
      «7HIDE»: negative # bold
  hard: {stack: [dog], hints: {HIDE: negative}}`,
	}
}

// townWith reads the town with the names of one number changed.
func townWith(t *testing.T, number rune, name string) *model.Project {
	t.Helper()
	var documents []model.Document
	for file, marked := range town() {
		parts := strings.Split("hebt: 1\n"+marked+"\n", "«")
		for i, part := range parts[1:] {
			old, rest, _ := strings.Cut(part[1:], "»")
			if parts[i+1] = old + rest; rune(part[0]) == number {
				parts[i+1] = name + rest
			}
		}
		documents = append(documents, serialize.Decode(file, []byte(strings.Join(parts, ""))))
	}
	p := model.NewProject("town", documents...)
	if broken := p.BrokenFiles(); len(broken) > 0 {
		t.Fatal(broken[0].Problems)
	}
	return p
}

func sym(kind model.SymbolKind, name, of string) model.Symbol {
	return model.Symbol{Kind: kind, Name: name, Of: of}
}

// withoutIDs leaves out the derived ids, which depend on the names.
func withoutIDs(p *model.Project) *model.Project {
	for _, t := range p.Trees() {
		p = p.With(t.Map(func(n *model.Node) { n.ID = "id" }))
	}
	return p
}

func TestRenameReachesJustItsOwnPlaces(t *testing.T) {
	p := townWith(t, 0, "")
	for number, s := range map[rune]model.Symbol{
		'1': sym(model.NodeSymbol, "Walk", ""), '2': sym(model.NodeParamSymbol, "gait", "Walk"),
		'3': sym(model.ConditionSymbol, "Near", ""), '4': sym(model.KeySymbol, "goal", ""),
		'5': sym(model.ConditionParamSymbol, "range", "Near"), '6': sym(model.TreeSymbol, "cat", ""),
		'7': sym(model.HintSymbol, "HIDE", "nap"), '8': sym(model.TreeSymbol, "nap", ""), '9': sym(model.TreeParamSymbol, "goal", "nap"),
	} {
		renamed, err := p.Rename(s, "fresh")
		if err != nil {
			t.Fatalf("%s: %v", s, err)
		}
		got, want := encodedFiles(t, withoutIDs(renamed)), encodedFiles(t, withoutIDs(townWith(t, number, "fresh")))
		if got != want {
			t.Errorf("%s:\n%s\nwant\n%s", s, got, want)
		}
		if usages := p.Usages(s); len(usages) != strings.Count(want, "fresh") {
			t.Errorf("%s is listed at %v", s, usages)
		}
	}
}

func TestRenameRefusesWhatWouldChangeTheMeaning(t *testing.T) {
	p := townWith(t, '9', "spot")
	for _, c := range []struct {
		symbol  model.Symbol
		to, why string
	}{
		{sym(model.HintSymbol, "HIDE", "dog"), "BARK", "there is a hint BARK already"},
		{sym(model.TreeSymbol, "cat", ""), "dog", "there is a tree dog already"},
		{sym(model.TreeSymbol, "cat", ""), " ", "give the tree a name"},
		{sym(model.TreeSymbol, "cat", ""), "a\nb", "line break"},
		{sym(model.TreeSymbol, "cow", ""), "ox", "has no tree cow"},
		{sym(model.NodeSymbol, "Walk", ""), "Run", "there is a node Run already"},
		{sym(model.NodeSymbol, "Walk", ""), "wait", "built-in"},
		{sym(model.NodeSymbol, "Walk", ""), "Walk(on)", "without brackets"},
		{sym(model.NodeSymbol, "selector", ""), "pick", "built in"},
		{sym(model.KeySymbol, "goal", ""), "$aim", "not part of its name"},
		{sym(model.TreeParamSymbol, "spot", "nap"), "tree", "of its own"},
	} {
		if _, err := p.Rename(c.symbol, c.to); err == nil || !strings.Contains(err.Error(), c.why) {
			t.Errorf("%s to %q: %v", c.symbol, c.to, err)
		}
	}
	if _, err := p.Rename(sym(model.HintSymbol, "HIDE", "cat"), "BARK"); err != nil {
		t.Errorf("an unrelated tree's hint stood in the way: %v", err)
	}
	both := p.With(serialize.Decode("both.tree.yaml", []byte(
		"hebt: 1\ntree: both\nparams: [{name: aim, type: any}]\nroot: {type: set, with: {key: k, value: $goal}}\n")))
	for s, to := range map[model.Symbol]string{sym(model.KeySymbol, "goal", ""): "aim", sym(model.TreeParamSymbol, "aim", "both"): "goal"} {
		if _, err := both.Rename(s, to); err == nil || !strings.Contains(err.Error(), "would hide") {
			t.Errorf("%s to %q: %v", s, to, err)
		}
	}
}
