package preview

import (
	"encoding/json"
	"io"

	"hebt/engine"
)

// traceLine is the form in which every runtime's traces are compared.
type traceLine struct {
	Tick    int64                         `json:"tick"`
	Agent   string                        `json:"agent"`
	Status  engine.Status                 `json:"status"`
	Hints   []map[string]engine.HintState `json:"hints"`
	Actions []string                      `json:"actions"`
}

// WriteTrace runs a scenario to its end, and writes a line of JSON for each frame.
func WriteTrace(w io.Writer, s *Sim) (err error) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for !s.Done() && err == nil {
		s.Step(func(f *engine.Frame) {
			line := traceLine{Tick: f.Tick, Agent: f.Name, Status: f.Status, Actions: Actions(s.tables, f)}
			for _, level := range f.Levels {
				hints := map[string]engine.HintState{}
				for _, h := range level.Hints {
					hints[h.Name] = h.State
				}
				line.Hints = append(line.Hints, hints)
			}
			if err == nil {
				err = encoder.Encode(line)
			}
		})
	}
	return err
}

// Actions lists every tick and halt of a library action in a frame, in order: "FindCover:success",
// "RangeAttack:halted". It is never nil.
func Actions(tables []*engine.Table, f *engine.Frame) []string {
	actions := []string{}
	for _, e := range f.Events {
		switch e.Kind {
		case engine.EventAction:
			actions = append(actions, NodeOf(tables, e).Type+":"+e.Status.String())
		case engine.EventActionHalt:
			actions = append(actions, NodeOf(tables, e).Type+":halted")
		}
	}
	return actions
}
