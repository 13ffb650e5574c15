package analysis

import (
	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

const expectationFields = "agent tick from to runs never hint is status"

// checkExpectation refuses whatever would let an expectation pass without testing what its author meant.
func (c *scenarioCheck) checkExpectation(at site, e model.Expectation) {
	var tests []string
	for _, test := range [...]struct{ key, value string }{{"runs", e.Runs}, {"never", e.Never}, {"hint", e.Hint}, {"status", e.Status}} {
		if test.value != "" {
			tests = append(tests, test.key)
		}
	}
	misspelt := false
	for _, field := range e.Origin.UnknownKeys() {
		meant := meantField(field, expectationFields)
		if meant == "" && len(tests) > 0 {
			at.unknownField(field, expectationFields)
			continue
		}
		misspelt = true
		at.fail(field.Key, expectationInvalid, "%q is not understood in an expectation%s, so it would not test what it says: use runs, never, hint with is, or status",
			field.Key, prose.Meant(meant)).Pos = field.Pos
	}
	switch {
	case len(tests) > 1:
		at.fail(tests[1], expectationInvalid, "an expectation tests one thing, and this has %s: split it", list(tests, "and"))
	case misspelt:
	case len(tests) == 0:
		at.fail("", expectationInvalid, "this expectation tests nothing: give it runs, never, hint with is, or status")
	case e.Hint != "" && e.Is == "":
		at.fail("hint", expectationInvalid, "this does not say which state %q should be in: add is, with positive, neutral or negative", e.Hint)
	case e.Hint == "" && e.Is != "":
		at.fail("is", expectationInvalid, `"is" goes only with a hint: remove it`)
	}
	c.checkAgentName(at, "agent", e.Agent)
	c.checkSpan(at, e)
	if e.Runs != "" {
		c.types.checkCall(at, "runs", e.Runs, nodelib.Action)
	}
	if e.Never != "" {
		c.types.checkCall(at, "never", e.Never, nodelib.Action)
	}
	if e.Status != "" {
		at.value("status", valueInvalid, "the status", result(), nodelib.Text(e.Status))
	}
	if e.Hint != "" {
		bases := c.treesOf(e.Agent, 1)
		c.checkHintName(at, "hint", e.Hint, bases, c.exposedBy(bases...))
		if e.Is != "" {
			at.value("is", valueInvalid, "a hint's state", oneOf(nodelib.States()...), nodelib.Text(e.Is))
		}
	}
}

func (c *scenarioCheck) checkSpan(at site, e model.Expectation) {
	c.checkTick(at, "tick", e.Tick)
	from, hasFrom := c.checkTick(at, "from", e.From)
	to, hasTo := c.checkTick(at, "to", e.To)
	switch {
	case e.Tick.Given() && (e.From.Given() || e.To.Given()):
		at.fail("tick", tickInvalid, "this has both a tick and a span: give either tick, or from and to")
	case hasFrom && hasTo && from > to:
		at.fail("from", tickInvalid, "the span from %.0f to %.0f has no ticks in it: swap the two", from, to)
	}
}
