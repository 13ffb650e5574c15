package export

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"hebt/model"
	"hebt/serialize"
	"hebt/serialize/behavior3"
	"hebt/serialize/exchange"
)

func foreignLibrary() model.Document {
	return serialize.Decode("l.nodes.yaml", []byte(`{hebt: 1, library: l, actions: [{name: Spin}],
  composites: [{name: Round, preview: {as: selector, pattern: round_robin}}]}`))
}

func TestAnExportThatCannotHoldAPatternSaysSo(t *testing.T) {
	p := model.NewProject(t.TempDir(), foreignLibrary(),
		serialize.Decode("t.tree.yaml", []byte(`{hebt: 1, tree: t, root: {type: Round, children: [{type: Spin}, {type: Spin}]}}`)))
	for _, format := range []string{"lua", "behavior3"} {
		result, err := Write(t.Context(), p, Request{Format: format, Out: Standard, Tree: "t", Stdout: &bytes.Buffer{}})
		if err != nil || !slices.ContainsFunc(result.Problems, func(p model.Problem) bool {
			return p.Code == "export-approximate" && strings.Contains(p.Message, "Round")
		}) {
			t.Errorf("%s: %v, %v", format, err, result.Problems)
		}
	}
}

func TestALibraryAloneGoesToBehavior3AndBack(t *testing.T) {
	var out bytes.Buffer
	if _, err := Write(t.Context(), model.NewProject(t.TempDir(), foreignLibrary()), Request{Format: "behavior3", Out: Standard, Stdout: &out}); err != nil {
		t.Fatal(err)
	}
	read, problems := behavior3.Read(t.Context(), exchange.Source{Path: "l.json", Data: out.Bytes(), Known: model.NewProject("other")})
	if read == nil || len(read.Trees) != 0 || read.Library == nil || len(read.Library.Entries) != 2 {
		t.Fatalf("%+v, %v from %s", read, problems, &out)
	}
}
