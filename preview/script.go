package preview

import (
	"cmp"
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview/arena"
)

const (
	defaultDT   = 0.1
	defaultSeed = 1
)

// Error is why a scenario cannot run, with its place.
type Error struct{ model.Problem }

// Error gives the problem as the commands print it.
func (e *Error) Error() string { return e.String() }

// script is a scenario with its values typed and its names looked up.
type script struct {
	ticks          int64 // 0 has no end
	dt             float64
	seed           int64
	arena          *arena.Settings // nil for a world of stand-ins
	library, start changes
	agents         []changes // of the scenario's agents, in order
	timeline       []moment  // by tick
}

type moment struct {
	tick  int64
	agent string
	changes
}

type changes struct {
	conditions []answer[bool]
	actions    []answer[*standIn]
	blackboard []engine.Entry
	hints      []hint
	stack      []string
	preset     string
	player     []string
	origin     *nodelib.Origin
}

type hint struct {
	name  string
	state engine.HintState
}

// reader reads one file's part of a script, and keeps the first thing that is wrong in it.
type reader struct {
	project *model.Project
	file    string
	err     error
}

func (r *reader) fail(at *nodelib.Origin, key, format string, args ...any) {
	if r.err == nil {
		r.err = &Error{model.Problem{File: r.file, Pos: at.At(key), Severity: model.Error, Code: "scenario-invalid",
			Message: fmt.Sprintf(format, args...)}}
	}
}

func readScript(p *model.Project, s *model.Scenario) (*script, error) {
	r := &reader{project: p}
	sc := &script{library: r.libraryPreviews()}
	r.file = s.Path
	sc.ticks = r.count(s.Origin, "ticks", s.Ticks, 1, 0)
	sc.seed = r.count(s.Origin, "seed", s.Seed, 0, defaultSeed)
	sc.dt = r.number(s.Origin, nodelib.Param{Name: "dt", Type: nodelib.TypeFloat, Min: nodelib.Number(0)}, s.DT, defaultDT)
	if s.Path != "" && sc.ticks == 0 {
		r.fail(s.Origin, "ticks", "the scenario has no length: add ticks, such as ticks: 30")
	}
	sc.arena = r.arenaSettings(s, sc)
	sc.start = r.changes(s.Origin, s.Start)
	for _, a := range s.Agents {
		sc.agents = append(sc.agents, r.changes(a.Origin, a.Changes))
	}
	for _, m := range s.Timeline {
		sc.timeline = append(sc.timeline, r.moment(s, m))
	}
	slices.SortStableFunc(sc.timeline, func(a, b moment) int { return cmp.Compare(a.tick, b.tick) })
	return sc, r.err
}

func (r *reader) libraryPreviews() (c changes) {
	catalog := r.project.Catalog()
	for _, library := range r.project.Libraries() {
		r.file = library.Path
		for _, d := range library.Entries {
			switch holds, _ := d.Preview.Holds.AsBool(); {
			case d == catalog.Condition(d.Name) && holds:
				c.conditions = append(c.conditions, answer[bool]{Call{Name: d.Name}, true})
			case d == catalog.Node(d.Name) && d.Preview.StandIn != nil:
				c.actions = append(c.actions, answer[*standIn]{Call{Name: d.Name}, r.standIn(d.Preview.StandIn)})
			}
		}
	}
	return c
}

func (r *reader) moment(s *model.Scenario, m model.Moment) moment {
	return moment{r.count(m.Origin, "tick", m.Tick, 0, 0), r.agent(s, m.Origin, "agent", m.Agent), r.changes(m.Origin, m.Changes)}
}

// agent lets the empty name through, which stands for all.
func (r *reader) agent(s *model.Scenario, at *nodelib.Origin, key, name string) string {
	if name != "" && agentIndex(s, name) < 0 {
		r.fail(at, key, "there is no agent %q: name one of the scenario's agents", name)
	}
	return name
}

func agentIndex(s *model.Scenario, name string) int {
	return slices.IndexFunc(s.Agents, func(a model.Agent) bool { return a.Name == name })
}

func (r *reader) changes(at *nodelib.Origin, given model.Changes) changes {
	c := changes{stack: given.Stack, preset: given.Preset, player: given.Player, origin: at}
	catalog := r.project.Catalog()
	for _, s := range given.Conditions {
		key := "conditions." + s.Name
		holds, ok := s.Value.AsBool()
		if !ok {
			r.fail(at, key, "%s cannot be %q: give true or false", s.Name, s.Value.Text)
		}
		c.conditions = append(c.conditions, answer[bool]{r.call(at, key, catalog.Condition, s.Name), holds})
	}
	for _, a := range given.Actions {
		c.actions = append(c.actions, answer[*standIn]{r.call(at, "actions."+a.Call, catalog.Node, a.Call), r.standIn(a.StandIn)})
	}
	for _, s := range given.Blackboard {
		c.blackboard = append(c.blackboard, engine.Entry{Key: s.Name, Value: keyValue(catalog, s)})
	}
	for _, s := range given.Hints {
		c.hints = append(c.hints, hint{s.Name, r.state(at, "hints."+s.Name, s.Value.Text)})
	}
	return c
}

// keyValue reads a value as its key is declared, if it is. A null is no value, and so removes the key.
func keyValue(catalog *nodelib.Catalog, s nodelib.Setting) engine.Value {
	if key := nodelib.FindParam(catalog.Keys(), s.Name); key != nil && s.Value.Plain() != nil {
		if b, ok := s.Value.AsBool(); ok && key.Type == nodelib.TypeBool {
			return engine.Bool(b)
		}
		if key.Type == nodelib.TypeString || key.Type == nodelib.TypeEnum {
			return engine.Text(s.Value.Text)
		}
	}
	value, _ := engine.ValueOf(s.Value.Plain())
	return value
}

func (r *reader) call(at *nodelib.Origin, key string, lookup func(string) *nodelib.Descriptor, text string) Call {
	call, err := readCall(lookup, text)
	if err != nil {
		r.fail(at, key, "%v", err)
	}
	return call
}

func (r *reader) state(at *nodelib.Origin, key, word string) (state engine.HintState) {
	if state.UnmarshalText([]byte(word)) != nil {
		r.fail(at, key, "a hint cannot be %q: give positive, neutral or negative", word)
	}
	return state
}

func (r *reader) result(at *nodelib.Origin, key, word string) (status engine.Status) {
	if status.UnmarshalText([]byte(word)) != nil || status == engine.Idle {
		r.fail(at, key, "%s cannot be %q: give success, failure, error or running", key, word)
	}
	return status
}

func (r *reader) count(at *nodelib.Origin, key string, v nodelib.Value, least, absent int64) int64 {
	return int64(r.number(at, nodelib.Param{Name: key, Type: nodelib.TypeInt, Min: nodelib.Number(float64(least))}, v, float64(absent)))
}

func (r *reader) number(at *nodelib.Origin, param nodelib.Param, v nodelib.Value, absent float64) float64 {
	if !v.Given() {
		return absent
	}
	value, err := literal(&param, v)
	if err != nil {
		r.fail(at, param.Name, "%s %v", param.Name, err)
	}
	return value.Number()
}
