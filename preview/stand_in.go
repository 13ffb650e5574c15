package preview

import (
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// standIn plays an action in place of the game's code.
type standIn struct {
	ticks  int64
	result engine.Status
	chance float64 // of success; negative if the result is certain
	then   changes
	given  *nodelib.StandIn
}

func (r *reader) standIn(given *nodelib.StandIn) *standIn {
	if given == nil {
		given = &nodelib.StandIn{}
	}
	at := given.Origin
	chance := nodelib.Param{Name: "chance", Type: nodelib.TypeFloat, Min: nodelib.Number(0), Max: nodelib.Number(1)}
	s := &standIn{
		ticks:  r.count(at, "ticks", given.Ticks, 0, 1),
		result: engine.Success,
		given:  given,
		chance: r.number(at, chance, given.Chance, -1),
		then:   r.changes(at, model.Changes{Conditions: given.ThenConditions, Blackboard: given.ThenBlackboard}),
	}
	if given.Result.Given() {
		s.result = r.result(at, "result", given.Result.Text)
	}
	return s
}

// luck is the MINSTD stream that decides the stand-ins' chances. It is apart from the agent's
// generator, so that giving an action a chance moves none of the tree's own draws.
type luck int64

const modulus = 2147483647

func luckOf(seed int64) luck { return luck(1 + seed%(modulus-1)) }

// spawn steps a scenario's stream to the start of its next agent's.
func (l *luck) spawn() luck {
	*l = *l * 69621 % modulus
	return *l
}

func (l *luck) draw() float64 {
	*l = *l * 48271 % modulus
	return float64(*l) / modulus
}

// actor is the game's side of one agent.
type actor struct {
	agent      *engine.Agent
	conditions answers[bool]
	actions    answers[*standIn]
	luck       luck
	lessons    []lesson
	inArena    bool  // it has a guard there
	tick       int64 // that is running, or is about to
}

// lesson is a change of conditions or stand-ins, which no frame tells.
type lesson struct {
	tick int64
	*changes
}

// learn takes the changes that a stand-in's success may bring too.
func (a *actor) learn(c *changes) {
	if len(c.actions) > 0 || slices.ContainsFunc(c.conditions, a.isNews) {
		a.lessons = append(a.lessons, lesson{a.tick, c})
	}
	a.conditions.set(c.conditions...)
	a.actions.set(c.actions...)
	for _, e := range c.blackboard {
		a.agent.Set(e.Key, e.Value)
	}
}

func (a *actor) isNews(told answer[bool]) bool {
	return !slices.ContainsFunc(a.conditions[told.call.Name], func(known answer[bool]) bool {
		return known.value == told.value && slices.Equal(known.call.Args, told.call.Args)
	})
}

// performance is one run of an action, by the stand-in that was in force when it started.
type performance struct {
	ticksLeft int64
	result    engine.Status
	then      *changes
}

func startAction(c *engine.Call, p *performance) {
	a := c.Agent().Data.(*actor)
	s, ok := a.actions.get(Call{c.Name(), c.Args()})
	if !ok {
		p.result = engine.Success
		return
	}
	*p = performance{s.ticks, s.result, &s.then}
	switch {
	case s.chance < 0:
	case a.luck.draw() < s.chance:
		p.result = engine.Success
	case s.result == engine.Success:
		p.result = engine.Failure
	}
}

func tickAction(c *engine.Call, p *performance) engine.Status {
	if p.ticksLeft--; p.ticksLeft > 0 {
		return engine.Running
	}
	if p.result == engine.Success && p.then != nil {
		c.Agent().Data.(*actor).learn(p.then)
	}
	return p.result
}

func testCondition(c *engine.Call) bool {
	holds, _ := c.Agent().Data.(*actor).conditions.get(Call{c.Name(), c.Args()})
	return holds
}

func bindStandIns(program *engine.Program) *engine.Bindings {
	b := &engine.Bindings{}
	for _, action := range program.Actions() {
		b.Action(action.Name, engine.Stateful[performance]{Start: startAction, Tick: tickAction}.Action())
	}
	for _, condition := range program.Conditions() {
		b.Condition(condition.Name, testCondition)
	}
	return b
}
