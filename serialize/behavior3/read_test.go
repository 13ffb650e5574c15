package behavior3

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"hebt/model"
)

// sketch spells a node with all that decides how it runs.
func sketch(n *model.Node) string {
	if n == nil {
		return "-"
	}
	s := n.Type
	if n.Branch != "" || n.Weight.Given() || n.Success.Given() {
		s = n.Branch + n.Weight.Text + n.Success.Text + ":" + s
	}
	for _, setting := range n.With {
		s += " " + setting.Name + "=" + setting.Value.Typed()
	}
	if n.Condition != nil {
		s += "[" + sketch(n.Condition) + "]"
	}
	for _, child := range n.Children {
		s += "(" + sketch(child) + ")"
	}
	return s
}

func TestCorpusRoundTrips(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("BEHAVIOR3_CORPUS"), "../../../shared/corpus/behavior3"), "*", "*"))
	if len(files) == 0 {
		t.Skip("there is no corpus")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			data, err := os.ReadFile(file)
			if err != nil || !Recognises(data) {
				t.Fatal("not recognised", err)
			}
			p := roundTrips(t, string(data), "tree-unknown")
			was, is := places(t, string(data)), places(t, exported(t, p))
			placed := slices.ContainsFunc(slices.Collect(maps.Values(was)), func(at [2]float64) bool { return at != [2]float64{} })
			if placed != maps.Equal(was, is) {
				t.Errorf("places were %v, are %v", was, is)
			}
		})
	}
}

func TestTypesMapAndComeBack(t *testing.T) {
	const child = `,"child":"b"},"b":{"name":"Failer"`
	const children = `,"children":["b"]},"b":{"name":"Succeeder"`
	for node, want := range map[string]string{
		`"Sequence"` + children:                                     "reactive_sequence(succeed)",
		`"Priority"` + children:                                     "reactive_selector(succeed)",
		`"MemSequence"` + children:                                  "sequence(succeed)",
		`"MemPriority"` + child:                                     "selector(fail)",
		`"Inverter"` + children:                                     "invert(succeed)",
		`"RepeatUntilFailure"` + child:                              "loop(fail)",
		`"RepeatUntilFailure","properties":{"maxLoop":-7}` + child:  "loop(fail)",
		`"RepeatUntilFailure","properties":{"maxLoop":0}` + child:   "RepeatUntilFailure maxLoop=0(fail)",
		`"RepeatUntilSuccess","properties":{"maxLoop":"3"}` + child: "until_success attempts=3(fail)",
		`"Repeater","properties":{"maxLoop":-1}` + child:            "forever(fail)",
		`"Repeater","properties":{"maxLoop":2}` + child:             "Repeater maxLoop=2(fail)",
		`"MaxTime","properties":{"maxTime":1100}` + child:           "timeout seconds=1.1(fail)",
		`"MaxTime","properties":{"maxTime":0}` + child:              "MaxTime maxTime=0(fail)",
		`"Limiter","properties":{"maxLoop":1}` + child:              "Limiter maxLoop=1(fail)",
		`"Wait"`: "wait seconds=0",
		`"Wait","properties":{"milliseconds":1e3,"why":"x"}`:                "wait seconds=1",
		`"Wait","properties":{"milliseconds":"{{t}}"}`:                      "Wait milliseconds={{t}}",
		`"Wait","parameters":{"milliseconds":5}`:                            "Wait",
		`"Runner","title":"","description":null,"properties":[]`:            "Runner",
		`"Error","child":null,"children":[]`:                                "Error",
		`"Sequence","children":[]`:                                          "Sequence_action",
		`"Inverter"`:                                                        "Inverter_action",
		`"wait","extra":{"k":[1]}`:                                          "wait_b3",
		`"sequence"` + children:                                             "sequence_b3(succeed)",
		`"Near","category":"condition","properties":{"d":2}`:                "check[Near d=2]",
		`"Say","properties":{"s":"$5","n":"007","o":{},"l":[1],"z":null}`:   `Say s=$$5 n="007"`,
		`"Say","properties":{"":1,"big":1e999,"_hebt":"x","_weight":"low"}`: `Say _hebt=x _weight=low`,
	} {
		t.Run(want, func(t *testing.T) {
			source := treeOf(`"a":{"name":` + node + `}`)
			if strings.Contains(node, "1e999") {
				if out := exported(t, reloaded(t, mustRead(t, source))); !strings.Contains(out, `"big": 1e999`) {
					t.Error(out)
				}
				source = strings.Replace(source, "1e999", "null", 1)
			}
			if got := sketch(roundTrips(t, source).Tree("T").Root); got != want {
				t.Errorf("got %s", got)
			}
		})
	}
}

const project = `{"name":"p","path":"C:\\p.b3","data":{"selectedTree":"2","folders":[1],"trees":[
	{"id":"1","title":"Same","root":"a","properties":{"n":1,"tree":"oak"},"nodes":{"a":{"name":"Go"}}},
	{"id":"2","title":"Same","root":"a","nodes":{"z":{"name":"Priority","children":["b"]},"y":{"name":"Inverter"},
		"a":{"name":"MemPriority","children":["b","c","b"]},"b":{"name":"Inverter","child":"d"},"d":{"name":"Go"},
		"c":{"name":"1","category":"tree","properties":{"more":true}}}},
	{"id":"3","root":null,"nodes":{}}],
	"custom_nodes":[{"name":"Unused","category":"decorator","description":null},{"name":"Go","category":"action","properties":{"speed":2}}]}}`

func TestProjectWithSharedAndLooseNodes(t *testing.T) {
	p := roundTrips(t, project)
	main := p.Tree(mustRead(t, project).Trees[0].Name)
	if got := sketch(main.Root); got != "selector(invert(Go))(subtree tree=Same more=true)(invert(Go))" || len(main.Loose) != 2 {
		t.Errorf("got %s and %d loose nodes", got, len(main.Loose))
	}
	if got := p.TreeNames(); !slices.Equal(got, []string{"Same", "Same 2", "in"}) {
		t.Error(got)
	}
}

func TestMissingSubtreeIsKept(t *testing.T) {
	const id = "3e7a8d4c-75af-41cd-8d98-844a584ca033"
	source := treeOf(`"a":{"name":"` + id + `","title":"Other","properties":{"k":1}}`)
	if got := roundTrips(t, source, "tree-unknown").Tree("T").Root.SubtreeName(); got != id {
		t.Error(got)
	}
	if notes := mustRead(t, source).Notes; len(notes) != 1 || notes[0].Code != codeUnresolved || notes[0].Pos.Column != 47 {
		t.Error(notes)
	}
}

func TestVerticalLayoutIsKept(t *testing.T) {
	source := treeOf(`"a":{"name":"Sequence","children":["b","c"],"display":{"x":5,"y":10}},
		"b":{"name":"Failer","display":{"x":-100,"y":120.5}},"c":{"name":"Failer","display":{"x":100.0,"y":120.5}}`)
	p := roundTrips(t, source)
	if got := places(t, exported(t, p)); !p.Tree("T").TopDown || !maps.Equal(got, places(t, source)) {
		t.Error(got)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := exported(t, reloaded(t, mustRead(t, project)))
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(project)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, source := range map[string]string{
		"mark":     "\ufeff" + project,
		"UTF-16":   string(wide),
		"CRLF":     strings.ReplaceAll(project, "\n", "\r\n"),
		"comments": "// é\n/* { */" + strings.ReplaceAll(project, ",\n", ", // \"\n /**/") + "// end",
		"commas":   strings.ReplaceAll(project, `"b"]`, `"b",]`),
		"True":     strings.ReplaceAll(project, "true", "True"),
	} {
		if !Recognises([]byte(source)) || exported(t, reloaded(t, mustRead(t, source))) != want {
			t.Errorf("%s reads differently", name)
		}
	}
	for _, other := range []string{"", "<root/>", `{"name":"package"}`, `hebt: 1 # "nodes" "root" "name"`} {
		if Recognises([]byte(other)) {
			t.Errorf("%q is recognised", other)
		}
	}
}

func chain(levels int, format string) string {
	var nodes strings.Builder
	for i := range levels {
		fmt.Fprintf(&nodes, `"%d":{"name":"Sequence","children":[`+format+`]},`, i, i+1)
	}
	return fmt.Sprintf(`{"root":"0","nodes":{%s"%d":{"name":"Failer"}}}`, nodes.String(), levels)
}

func TestRefusalsNameThePlace(t *testing.T) {
	var doubling []string
	for i := range 40 {
		doubling = append(doubling, fmt.Sprintf(`{"id":"t%d","root":"a","nodes":{"a":{"name":"Sequence","children":["b","b"]},"b":{"name":"t%d"}}}`, i, i+1))
	}
	for _, c := range []struct{ source, code, says string }{
		{"{\"nodes\":{},\n  \"nodes\":{}}", codeDuplicateKey, `:2:3: error: the key "nodes" is given twice, first on line 1`},
		{"{\"é\": 1 2}", codeSyntax, ":1:9:"},
		{`{"a": 1,5}`, codeSyntax, "a key in double quotes"},
		{`{"a": NaN}`, codeSyntax, "NaN"},
		{`{"a": "C:\x"}`, codeSyntax, "backslash"},
		{`{"a": [`, codeSyntax, "cut short"},
		{`{} /*`, codeSyntax, "never ends"},
		{"{\n\"a\xe9\":1}", codeEncoding, ":2:3:"},
		{"{\n<<<<<<< HEAD\n}", codeConflict, ":2:1:"},
		{`[]`, codeShape, "no behavior3 tree"},
		{`{"trees":[]}`, codeShape, "no tree"},
		{`{"trees":[{"id":"a","nodes":{}},{"id":"a","nodes":{}}]}`, codeShape, ":1:39:"},
		{treeOf(`"a":{}`), codeShape, `no "name"`},
		{treeOf(`"a":{"name":"Inverter","child":"gone"}`), codeShape, `"gone"`},
		{treeOf(`"a":{"name":"Failer"},"b":{"name":"Inverter","child":"c"},"c":{"name":"Inverter","child":"b"}`), codeShape, "among its own children"},
		{strings.Repeat("[", 9999), codeTooDeep, ":1:501:"},
		{chain(500, `"%d"`), codeTooDeep, "500"},
		{chain(60, `"%d","%[2]d"`), codeTooLarge, "1,000,000"},
		{`{"trees":[` + strings.Join(doubling, ",") + `]}`, codeTooLarge, "1,000,000"},
	} {
		imported, problems := tryRead(c.source)
		if imported != nil || len(problems) != 1 || problems[0].Code != c.code || !strings.Contains(problems[0].String(), c.says) {
			t.Errorf("%.60s: got %v", c.source, problems)
		}
	}
	mustRead(t, chain(499, `"%d"`))
}
