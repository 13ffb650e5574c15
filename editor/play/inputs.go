package play

import (
	"cmp"
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
)

// control is one thing that the designer can set.
type control struct {
	kind controlKind
	name string
}

type controlKind uint8

const (
	conditionControl controlKind = iota
	keyControl
	hintControl
	standInControl
	stackControl
	presetControl
	playerControl
)

// input is a control set before a tick, for one agent or, with no name, for all.
type input struct {
	control
	tick    int64
	agent   string
	changes model.Changes
}

func (in input) moment() model.Moment {
	return model.Moment{Tick: nodelib.Number(float64(in.tick)), Agent: in.agent, Changes: in.changes}
}

func (in input) restacks() bool { return in.kind == stackControl || in.kind == presetControl }

// replaces reports whether an earlier input would be undone before it could do anything.
func (in input) replaces(old input) bool {
	same := in.control == old.control || in.kind == presetControl && old.kind == stackControl
	return same && in.tick == old.tick && (in.agent == "" || in.agent == old.agent)
}

// setup is all that the designer has laid over a scenario, or over free play. Its slices are never changed in place.
type setup struct {
	inputs []input // by tick
	seed   nodelib.Value
	agents []model.Agent // added
}

func (s setup) isEmpty() bool { return len(s.inputs)+len(s.agents) == 0 && !s.seed.Given() }

func (s setup) without(drop func(input) bool) setup {
	s.inputs = slices.DeleteFunc(slices.Clone(s.inputs), drop)
	return s
}

// with leaves later inputs where they are: they are still what the designer asked for.
func (s setup) with(in input) setup {
	s = s.without(in.replaces)
	s.inputs = append(s.inputs, in)
	slices.SortStableFunc(s.inputs, func(a, b input) int { return cmp.Compare(a.tick, b.tick) })
	return s
}

// startingAt makes the controls start as they stood at a tick.
func (s setup) startingAt(tick int64) setup {
	inputs := s.inputs
	s.inputs = nil
	for _, in := range inputs {
		if in.tick <= tick {
			in.tick = 0
			s = s.with(in)
		}
	}
	return s
}

// over returns a scenario that has the setup written into it. It passes over an input whose condition, hint,
// tree or agent an edit has taken away, which Undo brings back.
func (s setup) over(p *model.Project, base *model.Scenario) *model.Scenario {
	script := *base
	script.Agents, script.Seed = slices.Concat(base.Agents, s.agents), cmp.Or(s.seed, base.Seed)
	inputs := s.without(func(in input) bool { return !in.fits(p, &script) })
	script.Timeline = slices.Concat(base.Timeline, moments(inputs.inputs))
	if len(inputs.inputs) > 0 {
		exposed := exposedBy(p, preview.Trees(p, &script))
		inputs = inputs.without(func(in input) bool { return in.kind == hintControl && !exposed[in.name] })
		script.Timeline = slices.Concat(base.Timeline, moments(inputs.inputs))
	}
	return &script
}

func (in input) fits(p *model.Project, s *model.Scenario) bool {
	length, ends := s.Ticks.AsNumber()
	return (in.kind != playerControl || s.World == model.ArenaWorld) && (!ends || float64(in.tick) < length) &&
		(in.agent == "" || slices.ContainsFunc(s.Agents, func(a model.Agent) bool { return a.Name == in.agent })) &&
		(in.kind != presetControl || slices.ContainsFunc(p.Settings().Presets, func(preset model.Preset) bool { return preset.Name == in.changes.Preset })) &&
		!slices.ContainsFunc(in.changes.Stack, func(name string) bool { return p.Tree(name) == nil }) &&
		preview.CheckChanges(p, in.changes) == ""
}

func exposedBy(p *model.Project, trees []*model.Tree) map[string]bool {
	exposed := map[string]bool{}
	for _, t := range trees {
		for _, name := range p.Exposed(t) {
			exposed[name] = true
		}
	}
	return exposed
}

// moments joins the inputs of one tick and agent, as a person would write them.
func moments(inputs []input) (list []model.Moment) {
	for i, in := range inputs {
		if i == 0 || inputs[i-1].tick != in.tick || inputs[i-1].agent != in.agent || in.restacks() || in.kind == playerControl {
			list = append(list, in.moment())
			continue
		}
		m, c := &list[len(list)-1], in.changes
		m.Conditions, m.Actions = slices.Concat(m.Conditions, c.Conditions), slices.Concat(m.Actions, c.Actions)
		m.Blackboard, m.Hints = slices.Concat(m.Blackboard, c.Blackboard), slices.Concat(m.Hints, c.Hints)
	}
	return list
}
