package xmlfile

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/yamlfile"
)

// hostile draws trees with awkward text in every name and value.
type hostile struct{ *rapid.T }

func pick[T any](h hostile, from ...T) T { return rapid.SampledFrom(from).Draw(h.T, "pick") }

func few[T any](h hostile, draw func() T) (all []T) {
	for range pick(h, 0, 1, 2) {
		all = append(all, draw())
	}
	return all
}

func (h hostile) text() string {
	return strings.Join(few(h, func() string {
		return pick(h, "a", " ", "\n", "\r\n", "\t", `"`, "'", `\`, "]]>", "--", "<", "<a/>", "&amp;", "$", "$$", "{0}", "🙂", "é", "\x00", "\x1b",
			"\u0085", "\u00a0", "\u2028", "\ufeff", "\uffff", "007", "true", "NO", "null", "1,5", "1.5f", "#", "@", "\n=======\n", "<<<<<<< ")
	}), "")
}

func (h hostile) value() nodelib.Value {
	return pick(h, nodelib.Value{}, nodelib.Text(h.text()), nodelib.Text(h.text()), nodelib.Bool(false), nodelib.Number(-1.5e20), nodelib.Guess("007"),
		nodelib.Guess("+.50"), nodelib.Value{Kind: nodelib.NumberValue, Text: "0x1F"}, nodelib.Value{Kind: nodelib.BoolValue, Text: "True"},
		nodelib.Value{Kind: nodelib.Structure, Text: `[1, {a: "<"}]`}, nodelib.Value{Kind: nodelib.Structure, Text: "null"})
}

func (h hostile) foreign() string {
	return pick(h, "", "word\n", "btcpp:\n  script: |-\n    a < b\n    c\n", "xml:\n  size: [40, 2.5]\n", "a: 1\nxml:\n  size: [1, 2]\nb: 2\n", "xml:\n  other: 1\n")
}

func (h hostile) origin() *nodelib.Origin {
	comment := func() string { return pick(h, "", "# plain", "# a -- b <c>", "#tight\n\n# two", "#") }
	return &nodelib.Origin{
		Unknown: few(h, func() nodelib.UnknownKey {
			return nodelib.UnknownKey{Key: pick(h, "own"+h.text(), "@Label", "@own", "<Own>"), YAML: pick(h, strconv.Quote(h.text()), "[1, 2]", "7", `"<Own a='1'/>"`, `"<Own/>\n"`)}
		}),
		Comments: few(h, func() nodelib.Comment {
			return nodelib.Comment{Key: pick(h, "", "type", "with", "tree"), Above: comment(), Beside: pick(h, "", "# side"), Below: comment()}
		}),
	}
}

func (h hostile) node(depth int) *model.Node {
	n := &model.Node{ID: model.ID(h.text()), Type: pick(h, h.text(), "timed_loop", "Burst", "send_hint", "item 7 of a missing node library"), Branch: h.text(),
		Weight: h.value(), Success: h.value(), Label: h.text(), Note: h.text(), Disabled: pick(h, false, true), Collapsed: pick(h, false, true),
		Foreign: h.foreign(), Origin: h.origin(), Offset: pick(h, nil, &model.Point{}, &model.Point{X: -0.1, Y: 1e6})}
	for _, name := range few(h, func() string { return pick(h, h.text(), "seconds", "Rounds", "state") }) {
		n.Set(name, h.value())
	}
	if beneath := func() *model.Node { return h.node(depth - 1) }; depth > 0 {
		n.Children, n.Loose, n.Condition = few(h, beneath), few(h, beneath), pick(h, nil, beneath())
	}
	return n
}

func (h hostile) param() nodelib.Param {
	return nodelib.Param{Name: h.text(), Type: pick(h, nodelib.ParamType(h.text()), nodelib.TypeFloat, nodelib.TypeString), Default: h.value(), Initial: h.value(),
		Min: h.value(), Max: h.value(), Values: few(h, h.text), Optional: pick(h, false, true), Doc: h.text(), Origin: h.origin()}
}

func TestAnyTreeGoesFromYAMLToXMLAndBack(t *testing.T) {
	projects := []*model.Project{nil, soldiers(t)}
	rapid.Check(t, func(t *rapid.T) {
		h := hostile{t}
		p := pick(h, projects...)
		tree := byWayOfYAML(t, &model.Tree{Name: h.text(), Over: few(h, h.text), For: few(h, h.text), Pace: h.text(), Doc: h.text(), Params: few(h, h.param),
			Root: pick(h, h.node(1), nil), Loose: few(h, func() *model.Node { return h.node(0) }), TopDown: pick(h, false, true), Foreign: h.foreign(), Origin: h.origin()})
		written := EncodeTree(p, tree)
		if err := xml.Unmarshal(written, new(struct{})); err != nil {
			t.Fatalf("%v in\n%s", err, written)
		}
		back := treeOf(t, p, string(written))
		want, got := strings.Split(string(yamlfile.EncodeTree(tree)), "\n"), strings.Split(string(yamlfile.EncodeTree(back)), "\n")
		for i := range min(len(want), len(got)) {
			if want[i] != got[i] {
				t.Fatalf("%q became %q by way of\n%s", want[i:], got[i:], written)
			}
		}
		if again := EncodeTree(p, back); len(want) != len(got) || !slices.Equal(again, written) {
			t.Fatalf("%s\nbecame\n%s", written, again)
		}
	})
}
