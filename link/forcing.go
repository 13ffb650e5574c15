package link

import (
	"encoding/json"
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/link/wire"
)

// maxForcedCall bounds the bytes that name a forced call, with its arguments.
const maxForcedCall = 16 << 10

// force is one client's result for some of one agent's calls.
type force struct {
	client *client
	call   string // role, name and args as one key
	role   engine.Role
	name   string
	args   []engine.Value
	result engine.Status
}

func (s *Server) force(c *client, agents []*engine.Agent, r *request) error {
	f, err := s.readForce(c, r)
	if err != nil {
		return err
	}
	for _, a := range agents {
		t := s.tapOf(a)
		t.unforce(func(old force) bool { return old.client == c && old.call == f.call })
		if f.result != engine.Idle {
			t.forces = append(t.forces, f)
			c.forced[f.call]++
		}
		s.install(t)
	}
	return nil
}

func (s *Server) readForce(c *client, r *request) (force, error) {
	f := force{client: c, role: engine.RoleAction, name: r.Name, args: r.Args}
	bound, conditions := s.world.Bindings().Names()
	if r.Kind == wire.Condition {
		f.role, bound = engine.RoleCondition, conditions
	} else if r.Kind != wire.Action {
		return f, fmt.Errorf("only an action or a condition can be forced, not %.40q", r.Kind)
	}
	args, err := json.Marshal(append([]engine.Value{}, r.Args...))
	f.call = fmt.Sprintf("%s %q %s", r.Kind, r.Name, args)
	switch {
	case err != nil || r.Result == "":
		return f, err
	case f.result.UnmarshalText([]byte(r.Result)) != nil || f.result != engine.Success && f.result != engine.Failure:
		return f, fmt.Errorf("the result %.40q cannot be forced; use success or failure", r.Result)
	case !slices.Contains(bound, r.Name):
		return f, fmt.Errorf("the game has no %s %.100q", r.Kind, r.Name)
	case len(f.call) > maxForcedCall:
		return f, fmt.Errorf("the arguments of %s are too long to force; give fewer", r.Name)
	case c.forced[f.call] == 0 && len(c.forced) >= wire.MaxForced:
		return f, fmt.Errorf("%d results are forced already; end one of them first", wire.MaxForced)
	}
	return f, nil
}

func (t *tap) unforce(ends func(force) bool) {
	t.forces = slices.DeleteFunc(t.forces, func(f force) bool {
		if !ends(f) {
			return false
		}
		if f.client.forced[f.call]--; f.client.forced[f.call] == 0 {
			delete(f.client.forced, f.call)
		}
		return true
	})
}

// forcedResult lets the force with the most arguments win, and among those the newest.
func (t *tap) forcedResult(c *engine.Call, role engine.Role) engine.Status {
	result, most, name, args := engine.Idle, 0, c.Name(), c.Args()
	for i := range t.forces {
		f := &t.forces[i]
		if n := len(f.args); f.role == role && f.name == name && n >= most && n <= len(args) && slices.Equal(f.args, args[:n]) {
			result, most = f.result, n
		}
	}
	return result
}
