package yamlfile_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/yamlfile"
)

func TestValuesKeepTheirSpelling(t *testing.T) {
	tree := decodeTree(t, sample(t, "all.tree.yaml"))
	merged, check := tree.Root.Children[1], tree.Root.Children[2]
	requireEqual(t, fmt.Sprint(tree.Root.Children[0].Branch, " ", merged.Branch, " ", check.Branch), "NO null 007")
	requireEqual(t, meaning(t, merged.With), meaning(t, []nodelib.Setting{
		{Name: "gait", Value: nodelib.Text("walk")},
		{Name: "speed", Value: nodelib.Guess("1.50")},
		{Name: "say", Value: nodelib.Text("a # b")},
		{Name: "list", Value: nodelib.Value{Kind: nodelib.Structure, Text: "[1, {a: b}]"}},
	}))
	if got := check.Condition.Get("name"); got != nodelib.Text("null") {
		t.Errorf("the hint named null is %+v", got)
	}
}

func TestOriginsPlaceValuesAndUnknownKeys(t *testing.T) {
	tree := decodeTree(t, sample(t, "all.tree.yaml"))
	merged := tree.Root.Children[1].Origin
	requireEqual(t, fmt.Sprint(tree.Origin.At("over.1"), merged.Pos, merged.At("with"), merged.At("with.speed")), "{6 15} {23 5} {25 5} {28 14}")
	requireEqual(t, fmt.Sprint(tree.Root.Origin.Unknown), "[{colour red\n {19 3}}]")
	requireEqual(t, tree.Origin.Unknown[1].Key, "layout.zoom")
}

func TestLibraryLevels(t *testing.T) {
	library := decode(t, "all.nodes.yaml", sample(t, "all.nodes.yaml")).(*model.Library)
	catalog := nodelib.NewCatalog(&library.Library)
	for d, want := range map[*nodelib.Descriptor]bool{
		catalog.Node("Walk"): true, catalog.Node("Reload"): false, catalog.Node("Pipeline"): true, catalog.Node("loop"): false,
		catalog.Condition("Alive"): true, catalog.Condition("Secret"): false,
	} {
		if d.AllowedIn(true) != want {
			t.Errorf("%s allowed in hint trees: want %v", d.Name, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := sample(t, "all.tree.yaml") + "# 守卫 🙂\n"
	inUTF16 := func(s string, order binary.AppendByteOrder) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(s)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	for name, source := range map[string]string{
		"byte-order mark":  "\ufeff" + clean,
		"UTF-16 LE":        inUTF16("\ufeff"+clean, binary.LittleEndian),
		"UTF-16 BE":        inUTF16("\ufeff"+clean, binary.BigEndian),
		"unmarked UTF-16":  inUTF16(clean, binary.LittleEndian),
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"no final newline": strings.TrimSpace(clean),
		"document markers": "%YAML 1.1\n---\n" + clean + "...\n---\n",
		"YAML 1.2":         "%YAML 1.2\n---\n" + clean,
	} {
		t.Run(name, func(t *testing.T) { requireEqual(t, encode(t, decodeTree(t, source)), encode(t, decodeTree(t, clean))) })
	}
}

func nested(levels int) string {
	return "root: " + strings.Repeat("{type: a, children: [", levels) + strings.Repeat("]}", levels)
}

func multiplying(first, each string) string {
	source := "a0: &a0 " + first + "\n"
	for i := 1; i < 40; i++ {
		source += fmt.Sprintf("a%[1]d: &a%[1]d "+each+"\n", i, i-1)
	}
	return source
}

func TestTheDeepestTreeSavesAndOpens(t *testing.T) {
	written := encode(t, decodeTree(t, "hebt: 1\n"+nested(500)))
	if size := decodeTree(t, written).Size(); size != 500 {
		t.Errorf("%d nodes came back", size)
	}
}

func TestBrokenFiles(t *testing.T) {
	const top = "hebt: 1\ntree: t\n"
	for _, c := range []struct{ source, place, code, says string }{
		{"", "1:1", "file-empty", "empty"},
		{"# Only this.\n", "1:1", "file-empty", "empty"},
		{"tree: t\n", "1:1", "version-missing", `"hebt: 1"`},
		{"- hebt\n", "1:1", "version-missing", `"hebt: 1"`},
		{"hebt: 2\nroot: [new, shape]\n", "1:7", "version-newer", "update HeBT"},
		{"hebt: one\n", "1:7", "version-invalid", `"one"`},
		{top + "doc: caf\xe9\n", "3:9", "file-encoding", "UTF-8"},
		{"\xff\xfeh\x00e", "1:2", "file-encoding", "UTF-16"},
		{top + "root:\n\ttype: a\n", "4:1", "yaml-tab", "tab"},
		{top + "root:\n  type: a\n\tid: b\n", "5:1", "yaml-tab", "tab"},
		{top + "<<<<<<< HEAD\ndoc: a\n=======\ndoc: b\n>>>>>>> theirs\n", "3:1", "merge-conflict", "git merge"},
		{top + "root:\n  type: a\n  type: b\n", "5:3", "duplicate-key", "line 4"},
		{top + "root:\n  type: a\n  children:\n    - type: b\n    - type: c\n   id: d\n  label: e\n", "8:4", "yaml-syntax", "line it up"},
		{top + "root:\n  type: a\n  with: {a: 1\n  label: e\n", "5:3", "yaml-syntax", "close the {"},
		{top + "doc: \"open\nroot: {}\n", "3:1", "yaml-syntax", "close the quotation marks"},
		{top + "doc: note: this\n", "3:1", "yaml-syntax", "quotation marks"},
		{top + "root: *nowhere\ndoc: a\n", "3:1", "yaml-syntax", "anchor"},
		{"hebt:\u00a01\ntree: t\n", "1:1", "yaml-syntax", "non-breaking"},
		{"```yaml\n" + top + "```\n", "1:1", "yaml-syntax", "Markdown"},
		{top + "---\n" + top, "4:1", "yaml-documents", "second"},
		{top + "root: sequence\n", "3:7", "wrong-shape", `"root" cannot be "sequence": give keys and values, such as {type: NAME}`},
		{top + "root: {type: a, children: [Walk]}\n", "3:28", "wrong-shape", `an item of "children" cannot be "Walk"`},
		{top + "root: {type: a, children: {type: b}}\n", "3:27", "wrong-shape", "a list"},
		{top + "root: {type: a, children: [~]}\n", "3:28", "wrong-shape", "empty"},
		{top + "root: {type: a, disabled: maybe}\n", "3:27", "wrong-shape", "true or false"},
		{top + "root:\n  type: !Alive\n", "4:9", "wrong-shape", "tag"},
		{top + "root: {<<: 3}\n", "3:12", "wrong-shape", "alias"},
		{top + "layout: {offsets: {a: [1]}}\n", "3:23", "wrong-shape", "two numbers"},
		{top + "root: &a {type: a, children: [*a]}\n", "3:31", "yaml-alias-cycle", "never end"},
		{top + nested(501), "3:", "limit-depth", "500"},
		{top + nested(20000), "3:", "limit-depth", "500"},
		{top + multiplying("{type: a}", "{type: a, children: [*a%[2]d, *a%[2]d]}"), "", "limit-size", "1,000,000"},
		{top + multiplying("{a: b}", "{<<: [*a%[2]d, *a%[2]d]}"), "", "limit-size", "aliases"},
		{top + multiplying(strings.Repeat("text", 1000), "[*a%[2]d, *a%[2]d]"), "", "limit-size", "64 MB"},
	} {
		tree, problems := yamlfile.ReadTree("t.tree.yaml", []byte(c.source))
		if tree != nil || len(problems) != 1 || problems[0].Code != c.code ||
			!strings.HasPrefix(problems[0].String(), "t.tree.yaml:"+c.place) || !strings.Contains(problems[0].Message, c.says) {
			t.Errorf("%.120q gives %v, want %s at %s", c.source, problems, c.code, c.place)
		}
	}
}

func TestEveryShapeIsReportedAtOnce(t *testing.T) {
	_, problems := yamlfile.ReadScenario("s.scenario.yaml", []byte("hebt: 1\nagents: guard\nconditions: [Alive]\nactions: {Walk: 3}\n"))
	if len(problems) != 3 {
		t.Errorf("got %v", problems)
	}
}
