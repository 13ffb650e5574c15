package luafile_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
	"hebt/serialize/luafile"
)

const library = `library: game
actions:
  - {name: FaceEnemy}
  - {name: Idle}
  - {name: Burst, params: [{name: Rounds, type: int, default: 3}], lua: {start: "addBurstAction( {0} )"}}
  - {name: Say, params: [{name: a, type: any, optional: true}, {name: b, type: any, optional: true}]}
  - {name: Go home}
conditions: [{name: Alive}, {name: Stunned}, {name: Flag}]
decorators: [{name: Retry}, {name: Branch}]
`

// project makes the trees t, then s and u, from their text after the name.
func project(t *testing.T, trees ...string) *model.Project {
	t.Helper()
	p := model.NewProject("", serialize.Decode("game.nodes.yaml", []byte("hebt: 1\n"+library)))
	for i, text := range trees {
		name := "tsu"[i : i+1]
		p = p.With(serialize.Decode(name+".tree.yaml", []byte("hebt: 1\ntree: "+name+"\n"+text)))
	}
	for _, broken := range p.BrokenFiles() {
		t.Fatal(broken.Problems)
	}
	return p
}

func encode(t *testing.T, p *model.Project) string {
	t.Helper()
	script, err := luafile.EncodeTree(p, p.TreeIn("t.tree.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return string(script)
}

// run returns the calls that a script makes in a real Lua, with texts in angle brackets.
func run(t *testing.T, script string, args ...string) []string {
	t.Helper()
	lua := exec.Command("lua5.1", append([]string{"testdata/record.lua"}, args...)...)
	lua.Stdin = strings.NewReader(script)
	out, err := lua.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s\n%s", err, out, script)
	}
	var calls []string
	for line := range bytes.Lines(out) {
		calls = append(calls, regexp.MustCompile(`<[0-9a-f]*>`).ReplaceAllStringFunc(string(bytes.TrimSpace(line)), func(coded string) string {
			text, _ := hex.DecodeString(strings.Trim(coded, "<>")) // The pattern has only digits.
			return "<" + string(text) + ">"
		}))
	}
	return calls
}

func TestTheOriginalSamples(t *testing.T) {
	for sample, tree := range map[string]string{
		"hold_fire.lua": "over: s\nroot: {type: loop, children: [{type: send_hint, with: {name: ATTACK, state: negative}}]}",
		"sentry.lua": `root:
  type: while
  condition: {type: and, children: [{type: Alive}, {type: not, children: [{type: Stunned}]}]}
  children:
  - type: ignore_failure
    children:
    - type: selector
      children:
      - {branch: ATTACK, type: sequence, label: Fire, children: [{type: FaceEnemy}, {type: Burst, with: {Rounds: 5}}]}
      - {branch: WATCH, type: timed_loop, with: {seconds: 1.5}, children: [{type: FaceEnemy}]}
      - {type: Idle}`,
	} {
		want, err := os.ReadFile("testdata/" + sample)
		if err != nil {
			t.Fatal(err)
		}
		if got := regexp.MustCompile(`(?m)^ *--@ .*\n`).ReplaceAllString(encode(t, project(t, tree)), ""); got != string(want) {
			t.Errorf("%s came out as\n%s", sample, got)
		}
	}
}

func TestCalls(t *testing.T) {
	const waits = "params: [{name: secs, type: float, default: 2}]\nroot: {type: wait, with: {seconds: $secs, spread: $other}}"
	for _, c := range []struct {
		trees []string
		want  string
	}{
		{[]string{"root: {type: parallel, with: {failures: 0}, children: [{type: wait, with: {seconds: 1, spread: 0}}]}"}, "startParallel 1 0; addWait 1; endNode"},
		{[]string{"root: {type: random_selector, children: [{weight: 0, type: fail}, {branch: A, weight: 1, type: Burst}]}"},
			"startRandomSelector; startBranch nil 0; addFail; endBranch; startBranch <A>; addBurstAction 3; endBranch; endNode"},
		{[]string{"root: {type: hold_hint, with: {name: $A, to: s}}"}, "addHoldHint <$A> <Positive> <s>"},
		{[]string{"root: {type: hold_hint, with: {name: A, state: $mood}, condition: {type: flag, with: {key: k}}}"},
			"startHoldHint <A> {key=<mood>}; addFlagCondition <k>; endNode"},
		{[]string{"root: {type: wait_until, condition: {type: Flag}}"}, "startRunUntilConditionNode; addCondition <Flag>; endNode"},
		{[]string{"root: {type: Retry, children: [{type: Branch, children: [{type: Go home}]}]}"}, "startRetry; startDecorator <Branch>; addAction <Go home>; endNode; endNode"},
		{[]string{"root: {type: Say, with: {b: $$5}}"}, "addSayAction nil <$5>"},
		{[]string{"root: {type: Say, with: {a: false}}"}, "addSayAction false"},
		{[]string{"root: {type: set, with: {key: k, value: '007'}}"}, "addSet <k> <007>"},
		{[]string{"root: {type: loop, children: [{type: Idle, disabled: true}]}"}, "addSucceed"},
		{[]string{"params: [{name: other, type: any}]\nroot: {type: subtree, with: {tree: s}}", waits}, "addWait 2 {key=<other>}"},
		{[]string{"root: {type: subtree, with: {tree: s, n: 7}}", "params: [{name: n, type: int}]\nroot: {type: subtree, with: {tree: u, secs: $n}}", waits},
			"addWait 7 {key=<other>}"},
		{[]string{"root: {type: subtree, with: {tree: s, secs: $patience}}", waits},
			"startSubtree <s> {1={default=2 name=<secs> type=<float> value={key=<patience>}}}; addWait {param=<secs>} {key=<other>}; endNode"},
		{[]string{"root: {type: subtree, with: {tree: s, v: soon}}", "params: [{name: v, type: any}]\nroot: {type: Burst, with: {Rounds: $v}}"},
			"startSubtree <s> {1={name=<v> type=<any> value=<soon>}}; addBurstAction {param=<v>}; endNode"},
	} {
		if got := strings.Join(run(t, encode(t, project(t, c.trees...))), "; "); got != "startBehaviour; "+c.want+"; endBehaviour" {
			t.Errorf("%q\n got %s\nwant %s", c.trees, got, c.want)
		}
	}
}

func TestRemarks(t *testing.T) {
	script := encode(t, project(t, `over: [s]
pace: stepwise
root:
  {type: selector, id: a, label: Pick, children: [{branch: OFF, type: Idle, disabled: true}, {type: subtree, id: b, with: {tree: s}}]}`,
		"root: {type: Burst, id: c}"))
	const want = "tree {hints={1=<OFF>} name=<t> over={1=<s>} pace=<stepwise>}; action {name=<Burst> params={1={default=3 name=<Rounds> type=<int>}} start=<addBurstAction( {0} )>}; " +
		"startBehaviour; node {label=<Pick>}; startSelector; startBranch; subtree {id=<b> name=<s>}; addBurstAction 3; endBranch; endNode; " +
		"ids {1=<a> 2=<c>}; endBehaviour"
	if got := strings.Join(run(t, script, "remarks"), "; "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEveryBuiltinHasACallOfItsOwn(t *testing.T) {
	for _, d := range nodelib.Builtins() {
		n := model.NewNode(d)
		for _, p := range d.Params {
			if p.Required() && !n.Get(p.Name).Given() {
				n.Set(p.Name, nodelib.Text("s"))
			}
		}
		inner := &model.Node{Type: "Idle"}
		if d.Kind.InCondition() {
			inner.Type = "Alive"
		}
		if least, _ := d.Children(); least > 0 {
			n.Children = []*model.Node{inner}
		}
		if d.Condition != nodelib.NoCondition {
			n.Condition = &model.Node{Type: "Alive"}
		}
		at := 1
		if d.Kind.InCondition() {
			n, at = &model.Node{Type: nodelib.Check, Condition: n}, 2
		}
		calls := run(t, encode(t, project(t, "", "root: {type: Idle}").With(&model.Tree{Path: "t.tree.yaml", Name: "t", Root: n})))
		command, _, _ := strings.Cut(calls[at], " ")
		if back := nodelib.BuiltinsByLuaCommand()[command]; d.Name != nodelib.Subtree && (back == nil || back.Name != d.Name) {
			t.Errorf("%s is written as %s", d.Name, command)
		}
	}
}

// withAction makes a project whose tree is one library action with one value.
func withAction(name, template string, value nodelib.Value) *model.Project {
	action := &nodelib.Descriptor{Name: name, Kind: nodelib.Action, Lua: nodelib.Lua{Start: template}, Params: []nodelib.Param{{Name: name, Type: nodelib.TypeAny}}}
	leaf := &model.Node{ID: model.ID(name), Type: name, Label: name, Branch: name, With: []nodelib.Setting{{Name: name, Value: value}}}
	return model.NewProject("", &model.Library{Path: "l", Library: nodelib.Library{Entries: []*nodelib.Descriptor{action}}},
		&model.Tree{Path: "t.tree.yaml", Name: name, Root: &model.Node{ID: "r", Type: nodelib.Selector, Children: []*model.Node{leaf}}})
}

func TestTextStaysText(t *testing.T) {
	for _, text := range []string{`a"b'c`, `back\`, "]] ]=] --[[", "a\n--@ evil()\r\nb", "{0} {{1}}", "é 😀 敵", "\x001\x7f\xff\x1a", `" ) evil( "`} {
		for template, want := range map[string]string{
			"":                          "addAction <%[1]s> <%[1]s>",
			"say( {0} ) -- {0}":         "say <%[1]s>",
			`say( "{0}!", '\'{0}' )`:    "say <%[1]s!> <'%[1]s>",
			"--[[ {0}] ]] say({{{0}}})": "say {1=<%[1]s>}",
		} {
			script := encode(t, withAction(text, template, nodelib.Text(text)))
			want = fmt.Sprintf("startBehaviour; startSelector; startBranch <%[1]s>; "+want+"; endBranch; endNode; endBehaviour", text)
			if got := strings.Join(run(t, script), "; "); got != want {
				t.Errorf("got %q\nwant %q", got, want)
			}
			if calls := run(t, script, "remarks"); len(calls) != 11 || calls[0] != "tree {name=<"+text+"> pace=<eager>}" {
				t.Errorf("with remarks: %q", calls)
			}
		}
	}
}

func TestExportStrings(t *testing.T) {
	for _, c := range []struct{ template, value, want string }{
		{"go( -{0} )", "-5", "go 5"},
		{`go( "{0}" )`, "$speed", "go {key=<speed>}"},
		{"go{0}()", "North", "goNorth"},
		{"go( [[{0}]], {1, 2} )", "far", "go <far> {1=1 2=2}"},
		{"go( {0:0.0} )", "1.5", "go 1.5"},
		{"go{0}()", "() evil", "error: cannot stand where"},
		{"go( [[{0}]] )", "]]", "error: cannot stand where"},
		{`go( "to {0}" )`, "$place", "error: cannot stand where"},
		{"go( {1} )", "1", "error: stands for no parameter"},
		{`go( "{0} )`, "1", "error: lacks a closing"},
	} {
		p := withAction("Go", c.template, nodelib.Guess(c.value))
		script, err := luafile.EncodeTree(p, p.Trees()[0])
		if cause, refused := strings.CutPrefix(c.want, "error: "); refused || err != nil {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%v: got %v", c, err)
			}
		} else if got := run(t, string(script))[3]; got != c.want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}

func TestACycleEnds(t *testing.T) {
	p := project(t, "root: {type: subtree, with: {tree: t}}")
	if _, err := luafile.EncodeTree(p, p.Tree("t")); err == nil || !strings.Contains(err.Error(), "runs itself") {
		t.Errorf("got %v", err)
	}
}
