package model

import "hebt/nodelib"

func (r *rewriter) library(l Library) *Library {
	l.Entries = rewriteEach(r, l.Entries, func(d *nodelib.Descriptor) *nodelib.Descriptor { return r.entry(*d) })
	l.Components = rewriteEach(r, l.Components, r.component)
	l.Keys = rewriteEach(r, l.Keys, func(key nodelib.Param) nodelib.Param {
		key.Name = r.declare(Symbol{Kind: KeySymbol, Name: key.Name}, "Declared in the library")
		return key
	})
	return &l
}

func (r *rewriter) entry(d nodelib.Descriptor) *nodelib.Descriptor {
	name, typeKind, paramKind := d.Name, NodeSymbol, NodeParamSymbol
	if d.Kind.InCondition() {
		typeKind, paramKind = ConditionSymbol, ConditionParamSymbol
	}
	d.Name = r.declare(Symbol{Kind: typeKind, Name: name}, "Declared in the library")
	d.Params = r.params(d.Params, paramKind, name)
	d.Preview.StandIn = r.standIn(d.Preview.StandIn, name)
	return &d
}

func (r *rewriter) component(c nodelib.Component) nodelib.Component {
	c.Performs = rewriteEach(r, c.Performs, func(name string) string {
		performed, _ := r.performed(name)
		return r.use(performed, "Performed by component "+c.Name)
	})
	c.Limits = rewriteEach(r, c.Limits, func(l nodelib.Limit) nodelib.Limit {
		what := "Limit of component " + c.Name
		performed, paramKind := r.performed(l.Action)
		l.Param = r.use(Symbol{paramKind, l.Param, l.Action}, what)
		l.Action = r.use(performed, what)
		return l
	})
	return c
}

// performed says what a component means by a name: the action if there is one, or else the condition.
func (r *rewriter) performed(name string) (s Symbol, paramKind SymbolKind) {
	if catalog := r.project.Catalog(); catalog.Node(name) == nil && catalog.Condition(name) != nil {
		return Symbol{Kind: ConditionSymbol, Name: name}, ConditionParamSymbol
	}
	return Symbol{Kind: NodeSymbol, Name: name}, NodeParamSymbol
}

func (r *rewriter) standIn(old *nodelib.StandIn, call string) *nodelib.StandIn {
	if old == nil {
		return nil
	}
	s, what := *old, "Set when "+call+" succeeds in the preview"
	s.ThenConditions = r.conditions(s.ThenConditions, &s.Origin, "then.conditions", what)
	s.ThenBlackboard = r.blackboard(s.ThenBlackboard, &s.Origin, "then.blackboard", what)
	return &s
}

func (r *rewriter) conditions(list []nodelib.Setting, origin **nodelib.Origin, at, what string) []nodelib.Setting {
	return r.keyed(list, origin, at, func(call string) string { return r.call(ConditionSymbol, call, what) })
}

func (r *rewriter) blackboard(list []nodelib.Setting, origin **nodelib.Origin, at, what string) []nodelib.Setting {
	return r.keyed(list, origin, at, func(key string) string { return r.use(Symbol{Kind: KeySymbol, Name: key}, what) })
}

// outsideHint returns the name to write for a hint that is given to, or expected of, whoever runs some trees.
func (r *rewriter) outsideHint(name string, trees func() []string, what string) string {
	if r.hints == nil || name != r.symbol.Name || !r.hints.reaches(r.symbol.Of, trees()...) {
		return name
	}
	return r.note(Usage{What: what})
}

func (r *rewriter) scenario(old Scenario) *Scenario {
	s := old
	treesOf := func(agent string) func() []string {
		return func() []string { return r.project.treesRunBy(&old, agent) }
	}
	s.Agents = rewriteEach(r, s.Agents, func(a Agent) Agent {
		a.Changes = r.changes(a.Changes, &a.Origin, treesOf(a.Name), "of agent "+a.Name)
		return a
	})
	s.Start = r.changes(s.Start, &s.Origin, treesOf(""), "at the start")
	s.Timeline = rewriteEach(r, s.Timeline, func(m Moment) Moment {
		m.Changes = r.changes(m.Changes, &m.Origin, treesOf(m.Agent), "at tick "+m.Tick.Text)
		return m
	})
	s.Expect = rewriteEach(r, s.Expect, func(e Expectation) Expectation {
		e.Runs = r.call(NodeSymbol, e.Runs, "Expected to run")
		e.Never = r.call(NodeSymbol, e.Never, "Expected never to run")
		e.Hint = r.outsideHint(e.Hint, treesOf(e.Agent), "Expected to be "+e.Is)
		return e
	})
	return &s
}

func (r *rewriter) changes(c Changes, origin **nodelib.Origin, trees func() []string, whose string) Changes {
	c.Stack = r.names(TreeSymbol, c.Stack, "Stack "+whose)
	c.Conditions = r.conditions(c.Conditions, origin, "conditions", "Conditions "+whose)
	c.Actions = rewriteEach(r, c.Actions, func(a ActionStandIn) ActionStandIn {
		call := r.call(NodeSymbol, a.Call, "Stand-in "+whose)
		*origin = rekeyed(*origin, "actions", a.Call, call)
		return ActionStandIn{call, r.standIn(a.StandIn, a.Call)}
	})
	c.Blackboard = r.blackboard(c.Blackboard, origin, "blackboard", "Blackboard "+whose)
	c.Hints = r.keyed(c.Hints, origin, "hints", func(name string) string { return r.outsideHint(name, trees, "Hints "+whose) })
	return c
}

func (r *rewriter) settings(s Settings) *Settings {
	s.Exports = rewriteEach(r, s.Exports, func(e ExportTarget) ExportTarget {
		e.Tree = r.use(Symbol{Kind: TreeSymbol, Name: e.Tree}, "Exported to "+e.Out)
		return e
	})
	s.Presets = rewriteEach(r, s.Presets, func(preset Preset) Preset {
		stack := preset.Stack
		c := r.changes(Changes{Stack: stack, Hints: preset.Hints}, &preset.Origin, func() []string { return stack }, "of preset "+preset.Name)
		preset.Stack, preset.Hints = c.Stack, c.Hints
		return preset
	})
	return &s
}
