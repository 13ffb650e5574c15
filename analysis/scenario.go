package analysis

import (
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

const (
	changeFields   = " conditions actions blackboard hints stack preset player"
	scenarioFields = "hebt scenario doc ticks dt seed world arena agents timeline expect" + changeFields
	agentFields    = "name commands" + changeFields
	momentFields   = "tick agent" + changeFields
)

// change is one set of changes in a scenario, with whom it is for and where it stands.
type change struct {
	*model.Changes
	agent  string // empty for all
	key    string // empty for the scenario's own
	origin *nodelib.Origin
}

func (c change) isFor(a model.Agent) bool { return c.agent == "" || c.agent == a.Name }

func changesOf(s *model.Scenario) []change {
	changes := []change{{Changes: &s.Start, origin: s.Origin}}
	for i := range s.Agents {
		a := &s.Agents[i]
		changes = append(changes, change{&a.Changes, a.Name, indexed("agents", i), a.Origin})
	}
	for i := range s.Timeline {
		m := &s.Timeline[i]
		changes = append(changes, change{&m.Changes, m.Agent, indexed("timeline", i), m.Origin})
	}
	return changes
}

func findPreset(p *model.Project, name string) *model.Preset {
	presets := p.Settings().Presets
	if i := slices.IndexFunc(presets, func(p model.Preset) bool { return p.Name == name }); i >= 0 && name != "" {
		return &presets[i]
	}
	return nil
}

// scenarioCheck is a run's check of one scenario.
type scenarioCheck struct {
	*run
	*model.Scenario
	top    site
	ticks  float64 // 0 if the scenario does not say soundly
	agents map[string]*model.Agent
	// stacks are all that an agent is ever given by name; those under the empty name are given to all.
	stacks map[string][][]string
}

func (r *run) checkScenario(s *model.Scenario) {
	c := scenarioCheck{run: r, Scenario: s, top: r.at(s.Path, s.Origin, ""), agents: map[string]*model.Agent{}, stacks: map[string][][]string{}}
	for _, field := range s.Origin.UnknownKeys() {
		// A scenario whose expectations are not read would pass every test.
		if p := c.top.unknownField(field, scenarioFields); meantField(field, scenarioFields) == "expect" || strings.HasPrefix(field.Key, "expect") {
			p.Severity = model.Error
		}
	}
	if !s.Ticks.Given() {
		c.top.fail("ticks", tickInvalid, "the scenario does not say how long it runs: add ticks, such as ticks: 30")
	}
	c.ticks, _ = c.top.value("ticks", tickInvalid, "the number of ticks", atLeast(nodelib.TypeInt, "1"), s.Ticks).(float64)
	c.top.value("dt", valueInvalid, "dt, the seconds in a tick,", atLeast(nodelib.TypeFloat, "0.000001"), s.DT)
	c.top.value("seed", valueInvalid, "the seed", atLeast(nodelib.TypeInt, "0"), s.Seed)
	c.checkWorld()
	c.checkAgents()
	c.checkCommands()
	for i, m := range s.Timeline {
		at := c.top.within(indexed("timeline", i), m.Origin)
		at.unknownFields(momentFields)
		if !m.Tick.Given() {
			at.fail("tick", tickInvalid, "this entry of the timeline does not say when it happens: give it a tick")
		}
		c.checkTick(at, "tick", m.Tick)
		c.checkAgentName(at, "agent", m.Agent)
	}
	changes := changesOf(s)
	for _, change := range changes {
		if preset := findPreset(r.project, change.Preset); preset != nil {
			c.stacks[change.agent] = append(c.stacks[change.agent], preset.Stack)
		} else if len(change.Stack) > 0 {
			c.stacks[change.agent] = append(c.stacks[change.agent], change.Stack)
		}
	}
	for _, change := range changes {
		c.checkChange(change)
	}
	for i, e := range s.Expect {
		c.checkExpectation(c.top.within(indexed("expect", i), e.Origin), e)
	}
}

// checkWorld leaves the arena's settings and the player's orders to the preview, which knows the map.
func (c *scenarioCheck) checkWorld() {
	switch {
	case c.World != "" && c.World != model.ArenaWorld:
		c.top.fail("world", worldInvalid, "there is no world called %q: give arena, or remove the line to play with stand-ins", c.World)
	case c.World == "" && len(c.Arena) > 0:
		c.top.fail("arena", worldInvalid, "the scenario has settings for the arena, but does not play in it: add world: arena, or remove them")
	}
}

func (c *scenarioCheck) checkAgents() {
	if len(c.Agents) == 0 {
		c.top.fail("agents", agentUnknown, "the scenario has no agents: add one, with a name and a stack")
	}
	for i := range c.Agents {
		a := &c.Agents[i]
		at := c.top.within(indexed("agents", i), a.Origin)
		at.unknownFields(agentFields)
		switch {
		case strings.TrimSpace(a.Name) == "":
			at.fail("name", nameMissing, "this agent has no name: give it one")
		case c.agents[a.Name] != nil:
			at.fail("name", nameDuplicate, "there are two agents called %q: rename one", a.Name)
		default:
			c.agents[a.Name] = a
		}
		if a.Stack == nil && a.Preset == "" && c.Start.Stack == nil && c.Start.Preset == "" {
			at.fail("stack", stackInvalid, "the agent %q has nothing to run: give it a stack or a preset", a.Name)
		}
	}
}

func (c *scenarioCheck) checkCommands() {
	commanders := map[string]string{}
	atMember := func(a *model.Agent) site {
		return c.top.within(indexed("agents", slices.IndexFunc(c.Agents, func(o model.Agent) bool { return o.Name == a.Name })), a.Origin)
	}
	var commanding []*model.Agent
	for i := range c.Agents {
		a := &c.Agents[i]
		if len(a.Commands) == 0 {
			continue
		}
		commanding = append(commanding, a)
		at := c.top.within(indexed("agents", i), a.Origin)
		for j, member := range a.Commands {
			key := indexed("commands", j)
			switch first, taken := commanders[member]; {
			case c.agents[member] == nil:
				c.unknownAgent(at, key, member)
			case taken:
				at.fail(key, commanderDuplicate, "%q is commanded by %q already, and an agent has one commander: remove it here or there", member, first)
			default:
				commanders[member] = a.Name
			}
		}
	}
	cycleFinder[*model.Agent]{next: func(a *model.Agent, follow func(int, *model.Agent)) {
		for j, name := range a.Commands {
			if member := c.agents[name]; member != nil && commanders[name] == a.Name {
				follow(j, member)
			}
		}
	}}.search(commanding, func(a *model.Agent, j int, cycle []*model.Agent) {
		atMember(a).fail(indexed("commands", j), commandCycle, "%q ends up commanding itself (%s): remove one of these commands",
			a.Name, chain(cycle, func(a *model.Agent) string { return a.Name }))
	})
}

// checkAgentName checks the agent that something is for, which may be left out to mean all.
func (c *scenarioCheck) checkAgentName(at site, key, name string) {
	if name != "" && c.agents[name] == nil && len(c.Agents) > 0 {
		c.unknownAgent(at, key, name)
	}
}

func (c *scenarioCheck) unknownAgent(at site, key, name string) {
	var names []string
	for _, a := range c.Agents {
		names = append(names, a.Name)
	}
	at.fail(key, agentUnknown, "the scenario has no agent called %q%s: use %s", name, nodelib.DidYouMean(name, names), list(names, "or"))
}

// checkTick returns a tick that is given and lies within the run.
func (c *scenarioCheck) checkTick(at site, key string, v nodelib.Value) (tick float64, ok bool) {
	tick, ok = at.value(key, tickInvalid, "a tick", atLeast(nodelib.TypeInt, "0"), v).(float64)
	if ok && c.ticks > 0 && tick >= c.ticks {
		at.fail(key, tickInvalid, "tick %.0f is past the end, as the run's ticks are 0 to %.0f: choose an earlier one, or raise ticks", tick, c.ticks-1)
		return 0, false
	}
	return tick, ok
}

// treesOf returns the trees that an agent, or any for no name, ever has in the lowest levels of its stack.
func (c *scenarioCheck) treesOf(agent string, levels int) []string {
	var trees []string
	for name, stacks := range c.stacks {
		if agent == "" || name == "" || name == agent {
			for _, stack := range stacks {
				trees = append(trees, stack[:min(len(stack), levels)]...)
			}
		}
	}
	slices.Sort(trees)
	return slices.Compact(trees)
}

func (c *scenarioCheck) checkChange(change change) {
	at := c.top
	if change.key != "" {
		at = at.within(change.key, change.origin)
	}
	if change.Player != nil && c.World == "" {
		at.fail("player", worldInvalid, "only the arena has a player: add world: arena to the scenario, or remove player")
	}
	c.types.checkConditions(at, "conditions.", change.Conditions)
	c.types.checkBlackboard(at, "blackboard.", change.Blackboard)
	for _, a := range change.Actions {
		c.types.checkCall(at, "actions."+a.Call, a.Call, nodelib.Action)
		c.types.checkStandIn(at, "actions."+a.Call, a.StandIn)
	}
	if len(change.Hints) > 0 {
		c.checkHints(at, change.Hints, c.treesOf(change.agent, nodelib.Many))
	}
	if change.Stack == nil && change.Preset == "" {
		return
	}
	commands := !slices.ContainsFunc(c.Agents, func(a model.Agent) bool {
		hasOwn := change.key == "" && (a.Stack != nil || a.Preset != "")
		return change.isFor(a) && !hasOwn && len(a.Commands) == 0
	})
	c.checkStack(at, change.Stack, commands)
	if change.Preset != "" {
		c.checkPreset(at, change, commands)
	}
}

func (c *scenarioCheck) checkPreset(at site, change change, commands bool) {
	_, unread := c.project.Document(model.SettingsFile).(*model.Broken)
	switch preset := findPreset(c.project, change.Preset); {
	case change.Stack != nil:
		at.fail("preset", stackInvalid, "a preset brings its own stack: give either the preset or the stack")
	case unread:
	case preset == nil:
		var names []string
		for _, p := range c.project.Settings().Presets {
			names = append(names, p.Name)
		}
		at.fail("preset", presetUnknown, "there is no preset called %q%s: correct it, or add it to the presets in %s",
			change.Preset, nodelib.DidYouMean(change.Preset, names), model.SettingsFile)
	case !commands && c.isForCommander(*preset):
		if bottom := c.project.Tree(preset.Stack[0]); bottom != nil && bottom.IsHint() {
			at.fail("preset", stackInvalid, "the preset %q starts with the hint tree %q, so it is for a commander: give it only to an agent that commands others",
				preset.Name, bottom.Name)
		}
	}
}
