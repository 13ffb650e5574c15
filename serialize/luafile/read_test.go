package luafile_test

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"hebt/analysis"
	"hebt/model"
	"hebt/serialize"
	"hebt/serialize/exchange"
	"hebt/serialize/luafile"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func source(script string, known *model.Project) exchange.Source {
	return exchange.Source{Path: "old scripts/sentry.lua", Data: []byte(script), Known: known}
}

func nothing() *model.Project { return model.NewProject("") }

func withoutRemarks(script string) string {
	return regexp.MustCompile(`(?m)^ *--@ .*\n`).ReplaceAllString(script, "")
}

func behaviour(calls string) string { return "startBehaviour()\n" + calls + "\nendBehaviour()\n" }

// join adds an import's documents to a project.
func join(p *model.Project, imported *exchange.Imported) *model.Project {
	for _, tree := range imported.Trees {
		if old := p.Tree(tree.Name); old != nil {
			p = p.Without(old.Path)
		}
		tree.Path = p.FreeFile(tree.Name, ".tree.yaml")
		p = p.With(tree)
	}
	if imported.Library != nil {
		imported.Library.Path = p.FreeFile("imported", ".nodes.yaml")
		p = p.With(imported.Library)
	}
	return p
}

func mustRead(t testing.TB, from exchange.Source) (*exchange.Imported, *model.Project) {
	t.Helper()
	imported, problems := luafile.Read(context.Background(), from)
	if imported == nil {
		t.Fatalf("%v\n%s", problems, from.Data)
	}
	return imported, join(from.Known, imported)
}

func scriptOf(t testing.TB, p *model.Project, tree *model.Tree) string {
	t.Helper()
	script, err := luafile.EncodeTree(p, tree)
	if err != nil {
		t.Fatal(err)
	}
	return string(script)
}

func mustPassChecks(t *testing.T, p *model.Project) {
	t.Helper()
	for _, problem := range analysis.Check(p) {
		if problem.Severity == model.Error {
			t.Error(problem)
		}
	}
}

func namesOf(trees []*model.Tree) string {
	var names []string
	for _, tree := range trees {
		names = append(names, strings.Join(append([]string{tree.Name}, tree.Over...), "/"))
	}
	return strings.Join(names, " ")
}

func TestSentryComesBackAsTheSameCalls(t *testing.T) {
	want := sample(t, "sentry.lua")
	for notes, known := range map[int]*model.Project{5: nothing(), 0: project(t)} {
		imported, p := mustRead(t, source(want, known))
		tree := imported.Trees[0]
		if got := withoutRemarks(scriptOf(t, p, tree)); got != want || tree.Name != "sentry" || tree.Pace != model.Stepwise || len(imported.Notes) != notes {
			t.Errorf("%s at %s, with %v:\n%s", tree.Name, tree.Pace, imported.Notes, got)
		}
		mustPassChecks(t, p)
	}
}

func TestScriptsAsPeopleSaveThem(t *testing.T) {
	clean := sample(t, "sentry.lua")
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range []string{"\ufeff" + clean, string(wide), strings.TrimSpace(clean), "#!/usr/bin/lua\n" + clean,
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "\n", "; "),
		"--[[\n--@ tree{ name = 'no' }\n]]\n--@ author: me\n" + strings.ReplaceAll(clean, "\n", " -- caf\xe9 --@ \n"),
		strings.NewReplacer(`( "ATTACK" )`, " 'ATTACK'", `"WATCH"`, "[=[WATCH]=]", "( 5 )", "(--[[ x ]] 0x5)", "1.5", "15e-1").Replace(clean),
	} {
		imported, p := mustRead(t, source(saved, nothing()))
		if got := withoutRemarks(scriptOf(t, p, imported.Trees[0])); got != clean || imported.Trees[0].Name != "sentry" || !luafile.Recognises([]byte(saved)) {
			t.Errorf("%q came back as\n%s", saved, got)
		}
	}
	for _, other := range []string{"", "print(1)", "<a>\nstartBehaviour()\n</a>", "function startBehaviour() end"} {
		if luafile.Recognises([]byte(other)) {
			t.Errorf("%q is recognised", other)
		}
	}
}

func TestEntriesAreInferredFromUse(t *testing.T) {
	imported, p := mustRead(t, source(behaviour(`startRetry( 2 ) startPick() startBranch( "A" ) addGoAction( 1, "$5", true, 1 ) endBranch()
		startBranch() addGoAction( -1.5, { key = "k" }, nil, "x" ) endBranch() startBranch() addBark( 1 ) endBranch() startBranch() addwaitAction() endBranch() endNode() endNode()`), nothing()))
	var got []string
	for _, d := range imported.Library.Entries {
		words := fmt.Sprint(d.Name, " ", d.Kind, d.Preview.As, d.Lua.Start)
		for _, param := range d.Params {
			words += fmt.Sprint(" ", param.Type, map[bool]string{true: "?"}[param.Optional])
		}
		got = append(got, words)
	}
	if want := []string{"Go 1 float string bool? any", "Bark 1addBark( {0} ) int", "wait2 1addwaitAction()", "Pick 3selector", "Retry 2 int"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if script := scriptOf(t, p, imported.Trees[0]); !strings.Contains(script, `addGoAction( 1, "$5", true, 1 )`) {
		t.Error(script)
	}
}

const ownStrings = `hebt: 1
library: own
actions:
  - {name: Say, params: [{name: what, type: string}, {name: times, type: int}], lua: {start: "game.ai:say( {1}, \"<{0}>\" )"}}
  - {name: Go, params: [{name: way, type: string}], lua: {start: "go{0}()"}}
  - {name: Move, params: [{name: gait, type: string}], lua: {start: "move( {0} )"}}
  - {name: Walk, lua: {start: "move( 'walk' )"}}
  - {name: Jump, params: [{name: by, type: float}], lua: {start: "local n = -{0}\njump( n, \"{0}\" )"}}
conditions: [{name: Sees, lua: {start: "when( sees )"}}]
decorators: [{name: Twice, lua: {start: "for i = 1, 2 do", end: "end"}}]
`

func TestExportStringsAreMatchedBack(t *testing.T) {
	known := model.NewProject("", serialize.Decode("own.nodes.yaml", []byte(ownStrings)))
	p := known.With(serialize.Decode("t.tree.yaml", []byte(`hebt: 1
tree: t
pace: stepwise
root: {type: if, condition: {type: Sees}, children: [{type: Twice, children: [{type: sequence, children: [{type: Say, with: {what: "a\"\n]]", times: 2}},
  {type: Go, with: {way: North}}, {type: Move, with: {gait: $pace}}, {type: Walk}, {type: Jump, with: {by: -1.5}}]}]}]}`)))
	want := encode(t, p)
	for _, from := range []exchange.Source{source(want, known), source(want, nothing()), source(withoutRemarks(want), known)} {
		imported, back := mustRead(t, from)
		got := scriptOf(t, back, imported.Trees[0])
		if withoutRemarks(got) != withoutRemarks(want) || !strings.Contains(got, `type = "Walk"`) || string(from.Data) == want && got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
	if _, problems := luafile.Read(context.Background(), source(strings.Replace(want, "goNorth", "goSouth", 1), known)); !strings.Contains(fmt.Sprint(problems), "differs from the remark") {
		t.Errorf("an edited call gives %v", problems)
	}
}

func TestWhatAHintTreeIsOver(t *testing.T) {
	const attacks = "root: {type: selector, children: [{branch: ATTACK, type: Idle}]}"
	script, one, two := sample(t, "hold_fire.lua"), project(t, attacks, "root: {type: Idle}"), project(t, attacks, attacks)
	remarked := `--@ tree{ name = "calm", over = { "s" } }` + "\n" + script
	for _, c := range []struct {
		script     string
		known      *model.Project
		over, want string
	}{
		{script, one, "", "sentry/t"},
		{script, project(t, "root: {type: subtree, with: {tree: s}}", attacks), "", "sentry/t"},
		{script, two, "s", "sentry/s"},
		{remarked, one, "", "calm/s"},
		{remarked, two, "t", "calm/t"},
		{sample(t, "sentry.lua") + script + script, two, "", "sentry sentry_2/sentry sentry_3/sentry"},
	} {
		from := source(c.script, c.known)
		from.Over = c.over
		if imported, _ := mustRead(t, from); namesOf(imported.Trees) != c.want {
			t.Errorf("got %s, want %s", namesOf(imported.Trees), c.want)
		}
	}
	for want, known := range map[string]*model.Project{"s, t": two, "": nothing()} {
		_, problems := luafile.Read(context.Background(), source(script, known))
		if len(problems) != 1 || problems[0].Code != "import-over-needed" || !strings.Contains(problems[0].Message, want) || !strings.Contains(problems[0].Message, "--over") {
			t.Errorf("got %v", problems)
		}
		if got := strings.Join(luafile.CouldBeOver(source(script, known)), ", "); got != want {
			t.Errorf("could be over %q, want %q", got, want)
		}
	}
}

func TestSubtreesComeBack(t *testing.T) {
	const waits = "params: [{name: secs, type: float, default: 2}]\nroot: {type: wait, with: {seconds: $secs}}"
	p := project(t, `root: {type: sequence, children: [{type: subtree, with: {tree: s}}, {type: subtree, with: {tree: s, secs: 3}},
  {type: subtree, with: {tree: s}}, {type: subtree, with: {tree: s, secs: $patience}}, {type: subtree, with: {tree: u}}]}`, waits, "root: {type: Idle}")
	script := encode(t, p)
	_, once := mustRead(t, source(script, nothing()))
	for known, want := range map[*model.Project]string{nothing(): "t s_1 s_2 s u", p: "t", once: "t", project(t, "", waits, "root: {type: fail}"): "t u_1"} {
		imported, back := mustRead(t, source(script, known))
		if got := scriptOf(t, back, imported.Trees[0]); namesOf(imported.Trees) != want || withoutRemarks(got) != withoutRemarks(script) || known == p && got != script {
			t.Errorf("got %s, want %s:\n%s", namesOf(imported.Trees), want, got)
		}
	}
}

func TestAParameterHidesNoKey(t *testing.T) {
	imported, p := mustRead(t, source(behaviour(`addWait( { param = "a" }, { key = "a" } )`), nothing()))
	if got := scriptOf(t, p, imported.Trees[0]); !strings.Contains(got, `addWait( { param = "a2" }, { key = "a" } )`) {
		t.Error(got)
	}
}

func refusals() map[string]string {
	return map[string]string{
		`  os.exit( 1 )`:                      `2:3 "os" cannot be imported`,
		`print( "x" )`:                        "2:1 builds no node",
		`for i = 1, 2 do end`:                 `2:1 "for" cannot`,
		`addWait( 1 + 2 )`:                    `2:12 "+" cannot`,
		`addGoAction( "é敵", x )`:              "2:20 write the value itself",
		`addWait( delay )`:                    "2:10 write the value itself",
		`addWait( 1e999 )`:                    "2:10 no number",
		`addWait()`:                           `2:1 "seconds" of Wait needs`,
		`addFail( 1 )`:                        "2:1 at most 0",
		`addHint( "A", "Negativ" )`:           `2:1 did you mean "negative"`,
		`addGoAction( { 1, 2 } )`:             "2:1 cannot hold the table",
		`addGoAction( "open )`:                "2:14 unterminated string",
		`addGoAction( "\x41" )`:               "2:14 versions of Lua differ",
		`addGoAction( "\300" )`:               "2:14 versions of Lua differ",
		"addGoAction( 'caf\xe9' )":            "2:14 not UTF-8",
		`startLoop() addFail()`:               "3:1 put endNode() first",
		`addFail() addFail()`:                 "2:11 holds one node",
		`addAliveCondition()`:                 "2:1 where a node belongs",
		`startLoop() startBranch()`:           "2:13 only a selector",
		`startCheck() addFail()`:              "2:14 cannot stand in the Check",
		"endBehaviour() addFail()":            "2:16 stands outside",
		"<<<<<<< a\n=======\n>>>>>>> b":       "2:1 merge conflict",
		strings.Repeat("startLoop()\n", 501):  "502:1 more than 500 levels",
		"addWait" + strings.Repeat("(", 1000): "2:18 nested more than",
	}
}

func TestRefusals(t *testing.T) {
	for calls, want := range refusals() {
		place, cause, _ := strings.Cut(want, " ")
		imported, problems := luafile.Read(context.Background(), source(behaviour(calls), nothing()))
		if got := fmt.Sprint(problems); imported != nil || !strings.Contains(got, "sentry.lua:"+place+":") || !strings.Contains(got, cause) {
			t.Errorf("%.40q: got %s, want %s", calls, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f, "sentry.lua") + sample(f, "hold_fire.lua"))
	f.Add("--@ tree{ name = 't', hints = { 'H' }, params = { { name = 'a', type = 'int' } } }\n--@ action{ name = 'Do', start = 'go()' }\n" +
		behaviour("startSequence()\n--@ node{ type = 'Do' }\ngo()\n--@ subtree{ name = 's' }\naddWait( { param = 'a' } )\n--@ ids{ 'a' }\nendNode()"))
	f.Add(behaviour(`startSubtree( "s", { { name = "a", type = "any", value = { key = "k" } } } ) for i = 1, 2 do game.ai:say( 1, "<a>" ) end endNode()`))
	for calls := range refusals() {
		f.Add(behaviour(calls[:min(len(calls), 60)]))
	}
	known := model.NewProject("", serialize.Decode("own.nodes.yaml", []byte(ownStrings)))
	f.Fuzz(func(t *testing.T, script string) {
		luafile.Recognises([]byte(script))
		imported, problems := luafile.Read(context.Background(), source(script, known))
		if imported == nil {
			if len(problems) != 1 || problems[0].Pos.Line < 1 {
				t.Fatalf("refused with %v", problems)
			}
			return
		}
		p := join(known, imported)
		first, err := luafile.EncodeTree(p, imported.Trees[0])
		if err != nil || model.HasErrors(analysis.Check(p)) {
			return // The checks have the last word on values and on missing children.
		}
		again, back := mustRead(t, source(string(first), p))
		if second := scriptOf(t, back, again.Trees[0]); withoutRemarks(second) != withoutRemarks(string(first)) {
			t.Fatalf("%s\ncame back as\n%s", first, second)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, nodes := range []int{10_000, 100_000} {
		group := "startSelector()\n" + strings.Repeat("startBranch( \"A\" )\naddGoAction( 1.5, \"far\" )\nendBranch()\n", 9) + "endNode()\n"
		from := source(behaviour("startSequence()\n"+strings.Repeat(group, nodes/10)+"endNode()"), nothing())
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustRead(b, from)
			}
		})
	}
}
