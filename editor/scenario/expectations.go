package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"hebt/editor/form"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
)

// The things that an expectation can test, as its form names them.
const (
	testRuns   = "runs an action"
	testNever  = "never runs an action"
	testHint   = "has a hint"
	testStatus = "has a status"
)

func (f sheets) expectations() form.Section {
	all := f.scenario.Expect
	add := func(label string, at int, e model.Expectation) string {
		e.Origin = nil
		f.edit(label, func(s *model.Scenario) { s.Expect = slices.Insert(s.Expect, at, e) })
		return keyOf("expect", at)
	}
	section := form.Section{Title: "Expectations", Noun: "expectation", Add: func(action string) string {
		e := firstExpectation(f.project, f.scenario, action)
		f.setTest(&e, testRuns)
		return add("Add expectation", len(all), e)
	}}
	for i, e := range all {
		it := form.Item{Key: keyOf("expect", i), Text: e.Words(),
			Duplicate: func() string { return add("Duplicate expectation", i+1, e) },
			Delete: func() {
				f.edit("Delete expectation", func(s *model.Scenario) { s.Expect = slices.Delete(s.Expect, i, i+1) })
			}}
		// Its failures stand below its fields, where they cannot push those out of view.
		f.problems[it.Key] = slices.DeleteFunc(f.problems[it.Key], func(p model.Problem) bool { return p.Code == "expectation-failed" })
		verdict := f.result.Of(i)
		it.Icon, it.Colour, it.Detail = verdict.Looks()
		it = f.item(it, len(all), "Expectation, "+it.Detail, cmp.Or(f.result.Reason, e.Words()+"."), func() []form.Property { return f.expectation(i) })
		if verdict == Failing {
			it.Problems = nil // Its icon says so already.
		}
		section.Items = append(section.Items, it)
	}
	return section
}

// setTest starts the test with something to be about, since a file cannot say which it is without.
func (f sheets) setTest(e *model.Expectation, test string) {
	first := func(names []string) string { return cmp.Or(names...) }
	next := model.Expectation{Agent: e.Agent, Tick: e.Tick, From: e.From, To: e.To, Origin: e.Origin}
	switch action := cmp.Or(e.Runs, e.Never, first(form.Calls(f.project, nodelib.Action)), "Action"); test {
	case testRuns:
		next.Runs = action
	case testNever:
		next.Never = action
	case testHint:
		next.Hint, next.Is = cmp.Or(e.Hint, first(f.baseHints(e.Agent)), "HINT"), cmp.Or(e.Is, nodelib.Positive)
	case testStatus:
		next.Status = cmp.Or(e.Status, "running")
	default:
		return
	}
	*e = next
}

// baseHints leaves out those of hint trees, since an expectation looks at the base level.
func (f sheets) baseHints(agent string) []string {
	trees := f.project.TreesRunBy(f.scenario, agent)
	bases := slices.DeleteFunc(slices.Clone(trees), func(name string) bool { return f.project.Tree(name) == nil || f.project.Tree(name).IsHint() })
	if len(bases) == 0 { // a commander
		bases = trees
	}
	return form.Exposed(f.project, bases)
}

func (f sheets) expectation(i int) []form.Property {
	e := f.scenario.Expect[i]
	field := func(key, label, text, placeholder string, set func(e *model.Expectation, text string)) form.Property {
		return f.field(key, label, text, placeholder, func(s *model.Scenario, text string) { set(&s.Expect[i], text) })
	}
	var about []form.Property
	var test string
	ask := func(forTest, key, label string, among []string, of func(*model.Expectation) *string) {
		if *of(&e) != "" || key == "is" && e.Hint != "" {
			test = cmp.Or(test, forTest)
			about = append(about, choice(field(key, label, *of(&e), "", func(e *model.Expectation, text string) { *of(e) = cmp.Or(text, *of(e)) }), among))
		}
	}
	actions := form.Calls(f.project, nodelib.Action)
	ask(testRuns, "runs", "Action", actions, func(e *model.Expectation) *string { return &e.Runs })
	ask(testNever, "never", "Action", actions, func(e *model.Expectation) *string { return &e.Never })
	ask(testHint, "hint", "Hint", f.baseHints(e.Agent), func(e *model.Expectation) *string { return &e.Hint })
	ask(testHint, "is", "State", nodelib.States(), func(e *model.Expectation) *string { return &e.Is })
	ask(testStatus, "status", "Status", form.Results(), func(e *model.Expectation) *string { return &e.Status })

	from, to := e.Span()
	last := field("to", "To tick", to.Text, "the end", func(e *model.Expectation, text string) { e.SetSpan(from, form.TypedValue(text)) })
	last.Help = map[string]string{testRuns: "Once in these ticks is enough.", testNever: "Both ticks count.",
		testHint: "It must be so throughout, in the base tree.", testStatus: "The status is that of this last tick."}[test]
	kind := choice(field("test", "Test", test, "choose one", f.setTest), []string{testRuns, testNever, testHint, testStatus})
	kind.Closed = true
	return slices.Concat([]form.Property{
		choice(field("agent", "Agent", e.Agent, "each", func(e *model.Expectation, name string) { e.Agent = name }), f.scenario.AgentNames()),
		kind,
	}, about, []form.Property{
		field("from", "From tick", from.Text, "the start", func(e *model.Expectation, text string) { e.SetSpan(form.TypedValue(text), to) }), last}, f.failures(i))
}

// failures leads to the first few agents that broke an expectation.
func (f sheets) failures(i int) (all []form.Property) {
	const most = 4
	failures := slices.DeleteFunc(slices.Clone(f.result.Failures), func(failure preview.Failure) bool { return failure.Key != keyOf("expect", i) })
	for n, failure := range failures[:min(len(failures), most)] {
		key := keyOf("failure", n)
		all = append(all, form.Property{Key: key, Label: "It fails for " + failure.Agent, Problems: []model.Problem{failure.Problem},
			Actions: []form.Action{{Key: key, Icon: "play", Label: fmt.Sprint("Show tick ", failure.Tick),
				Do: func() { f.page.OnShowTick(f.scenario.Path, failure.Agent, failure.Tick) }}}})
	}
	if more := len(failures) - most; more > 0 {
		all = append(all, form.Property{Key: "failures", Label: fmt.Sprintf("It fails for %d more", more), Help: "The Problems panel lists them all."})
	}
	return all
}
