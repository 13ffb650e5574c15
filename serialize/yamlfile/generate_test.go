package yamlfile_test

import (
	"slices"
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"hebt/model"
	"hebt/nodelib"
)

// maker draws documents with hostile text in every name and value.
type maker struct {
	*rapid.T
	ids int
}

func pieces() []string {
	return []string{
		"a", "Walk", " ", "  ", "\n", "\n\n", "\r\n", "\t", `"`, "'", `\`, "#", " # ", ": ", ":", "- ", "? ", ",", "[", "]]", "{0}", "}", "$", "$$",
		"*", "&", "!", "|", ">", "%", "@", "`", "---", "...", "<<", "<<<<<<< ", "~", "null", "NO", "y", "true", "007", "1e3", "0x1F", "1:30", ".",
		"2001-12-14", "é", "守卫", "🙂", "\u0085", "\u2028", "\u00a0", "\ufeff", "\ufffd", "\x00", "\x7f", "lua.", strings.Repeat("long ", 210),
	}
}

func (m *maker) upTo(n int) int { return rapid.IntRange(0, n).Draw(m.T, "n") }
func (m *maker) flag() bool     { return m.upTo(1) == 1 }

func (m *maker) text() string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces()), 0, 4).Draw(m.T, "text"), "")
}

func some[T any](m *maker, draw func() T) []T {
	var all []T
	for range m.upTo(2) {
		all = append(all, draw())
	}
	return all
}

func (m *maker) distinct() []string {
	return slices.Compact(slices.Sorted(slices.Values(some(m, m.text))))
}

func (m *maker) given() nodelib.Value {
	switch m.upTo(4) {
	case 0:
		return nodelib.Bool(m.flag())
	case 1:
		return nodelib.Number(rapid.Float64().Draw(m.T, "number"))
	case 2:
		return rapid.SampledFrom([]nodelib.Value{
			nodelib.Guess("007"), nodelib.Guess("+.50"), nodelib.Guess("1e999"), nodelib.Guess("5."), {Kind: nodelib.BoolValue, Text: "True"},
			{Kind: nodelib.Structure, Text: `[1, {a: "b: c"}]`}, {Kind: nodelib.Structure, Text: "null"}, {Kind: nodelib.Structure, Text: "!own tag"},
		}).Draw(m.T, "spelt")
	}
	return nodelib.Text(m.text())
}

func (m *maker) value() nodelib.Value {
	if m.flag() {
		return m.given()
	}
	return nodelib.Value{}
}

func (m *maker) settings() []nodelib.Setting {
	var all []nodelib.Setting
	for _, name := range m.distinct() {
		all = append(all, nodelib.Setting{Name: name, Value: m.given()})
	}
	return all
}

func (m *maker) foreign() string {
	return rapid.SampledFrom([]string{"", "dialect: btcpp\nports: [1, \"2\"]\nscript: |-\n  a\n  b\n", "word\n", "- a: 1\n- []\n"}).Draw(m.T, "foreign")
}

func (m *maker) param() nodelib.Param {
	return nodelib.Param{Name: m.text(), Type: nodelib.ParamType(m.text()), Default: m.value(), Values: some(m, m.text),
		Min: m.value(), Max: m.value(), Optional: m.flag(), Doc: m.text(), Initial: m.value()}
}

func (m *maker) node(depth int) *model.Node {
	m.ids++
	n := &model.Node{ID: model.ID(m.text() + "/" + strconv.Itoa(m.ids)), Type: m.text(), With: m.settings(), Branch: m.text(),
		Weight: m.value(), Success: m.value(), Label: m.text(), Note: m.text(), Disabled: m.flag(), Foreign: m.foreign(), Collapsed: m.flag()}
	if m.flag() {
		coordinate := rapid.Float32Range(-1e6, 1e6)
		n.ID, n.Offset = model.NewID(), &model.Point{X: coordinate.Draw(m.T, "x"), Y: coordinate.Draw(m.T, "y")}
	}
	if beneath := func() *model.Node { return m.node(depth - 1) }; depth > 0 {
		n.Children, n.Loose = some(m, beneath), some(m, beneath)
		if m.flag() {
			n.Condition = beneath()
		}
	}
	return n
}

func (m *maker) tree() *model.Tree {
	t := &model.Tree{Path: "t.tree.yaml", Name: m.text(), Over: some(m, m.text), Pace: m.text(), Doc: m.text(), Params: some(m, m.param),
		For: some(m, m.text), Loose: some(m, func() *model.Node { return m.node(0) }), TopDown: m.flag(), Foreign: m.foreign()}
	if m.flag() {
		t.Root = m.node(2)
	}
	return t
}

func (m *maker) standIn() *nodelib.StandIn {
	return &nodelib.StandIn{Ticks: m.value(), Result: m.value(), Chance: m.value(), ThenConditions: m.settings(), ThenBlackboard: m.settings()}
}

func (m *maker) entries(kind nodelib.Kind) []*nodelib.Descriptor {
	return some(m, func() *nodelib.Descriptor {
		d := &nodelib.Descriptor{Name: m.text(), Kind: kind, Label: m.text(), Group: m.text(), Doc: m.text(), Params: some(m, m.param),
			Levels: nodelib.Levels(m.upTo(1)), ItemID: m.text(), Lua: nodelib.Lua{Start: m.text(), End: m.text()}, Foreign: m.foreign()}
		switch kind {
		case nodelib.Action:
			d.Preview.StandIn = m.standIn()
		case nodelib.Condition:
			d.Preview.Holds = m.value()
		default:
			d.Preview.As = m.text()
		}
		return d
	})
}

func (m *maker) library() *model.Library {
	limit := func() nodelib.Limit {
		return nodelib.Limit{Action: m.text(), Param: m.text(), Op: m.text(), Attribute: m.text()}
	}
	return &model.Library{Path: "l.nodes.yaml", Library: nodelib.Library{
		Name: m.text(), Doc: m.text(), Keys: some(m, m.param), Builtins: m.entries(nodelib.Leaf),
		Entries: slices.Concat(m.entries(nodelib.Action), m.entries(nodelib.Condition), m.entries(nodelib.Composite), m.entries(nodelib.Decorator)),
		Components: some(m, func() nodelib.Component {
			return nodelib.Component{Name: m.text(), Performs: some(m, m.text), Needs: some(m, m.text), Limits: some(m, limit)}
		}),
	}}
}

func (m *maker) stack() []string {
	if m.flag() {
		return []string{}
	}
	return some(m, m.text)
}

func (m *maker) changes() model.Changes {
	c := model.Changes{Conditions: m.settings(), Blackboard: m.settings(), Hints: m.settings(), Stack: m.stack(), Preset: m.text()}
	for _, call := range m.distinct() {
		c.Actions = append(c.Actions, model.ActionStandIn{Call: call, StandIn: m.standIn()})
	}
	return c
}

func (m *maker) scenario() *model.Scenario {
	return &model.Scenario{Path: "s.scenario.yaml", Title: m.text(), Doc: m.text(), Ticks: m.value(), DT: m.value(), Seed: m.value(), Start: m.changes(),
		Agents: some(m, func() model.Agent {
			return model.Agent{Name: m.text(), Commands: some(m, m.text), Changes: m.changes()}
		}),
		Timeline: some(m, func() model.Moment { return model.Moment{Tick: m.value(), Agent: m.text(), Changes: m.changes()} }),
		Expect: some(m, func() model.Expectation {
			return model.Expectation{Agent: m.text(), Tick: m.value(), From: m.value(), To: m.value(),
				Runs: m.text(), Never: m.text(), Hint: m.text(), Is: m.text(), Status: m.text()}
		}),
	}
}

func (m *maker) projectSettings() *model.Settings {
	s := &model.Settings{Name: m.text(), Libraries: some(m, m.text),
		Exports: some(m, func() model.ExportTarget { return model.ExportTarget{Format: m.text(), Out: m.text(), Tree: m.text()} })}
	for _, name := range m.distinct() {
		s.Presets = append(s.Presets, model.Preset{Name: name, Stack: m.stack(), Hints: m.settings()})
	}
	return s
}

func (m *maker) document() model.Document {
	switch m.upTo(4) {
	case 0:
		return m.library()
	case 1:
		return m.scenario()
	case 2:
		return m.projectSettings()
	}
	return m.tree()
}
