package preview

import (
	"slices"
	"strconv"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview/arena"
)

// arenaInvalid is the code of the faults that only the arena can find, as it alone knows its map and settings.
const arenaInvalid = "arena-invalid"

func (r *reader) failInArena(at *nodelib.Origin, key, format string, args ...any) {
	if r.err == nil {
		r.fail(at, key, format, args...)
		r.err.(*Error).Code = arenaInvalid
	}
}

// arenaSettings returns nil for a scenario that does not play in the arena.
func (r *reader) arenaSettings(s *model.Scenario, sc *script) *arena.Settings {
	if s.World != model.ArenaWorld {
		if s.World != "" {
			r.fail(s.Origin, "world", "there is no world called %q: give arena, or remove the line", s.World)
		}
		return nil
	}
	if sc.dt > arena.LongestStep {
		r.failInArena(s.Origin, "dt", "a tick of %s seconds is too long for the arena: give a dt of at most %v", s.DT.Text, arena.LongestStep)
	}
	settings := &arena.Settings{Seed: sc.seed}
	for _, given := range s.Arena {
		key := "arena." + given.Name
		read := func(param nodelib.Param) engine.Value {
			value, err := literal(&param, given.Value)
			if err != nil {
				r.failInArena(s.Origin, key, "%s %v", given.Name, err)
			}
			return value
		}
		switch given.Name {
		case "memory":
			kinds := []string{arena.Fading: "fading", arena.Perfect: "perfect", arena.Absent: "absent"}
			settings.Memory = arena.Memory(slices.Index(kinds, read(nodelib.Param{Type: nodelib.TypeEnum, Values: kinds}).Text()))
		case "respawn":
			settings.Respawn = read(nodelib.Param{Type: nodelib.TypeFloat, Min: nodelib.Number(0)}).Number()
		case "player_health":
			settings.PlayerHealth = int(read(nodelib.Param{Type: nodelib.TypeInt, Min: nodelib.Number(1), Max: nodelib.Number(arena.FullHealth)}).Number())
		default:
			r.failInArena(s.Origin, key, "the arena has no setting called %q: use memory, respawn or player_health", given.Name)
		}
	}
	return settings
}

// hasGuard reports whether the agent of that index walks in the arena. All do but those that only command.
func hasGuard(p *model.Project, s *model.Scenario, agent int) bool {
	if len(s.Agents[agent].Commands) == 0 {
		return true
	}
	stack := StartingStack(p, s, agent)
	return len(stack) > 0 && p.Tree(stack[0]) != nil && !p.Tree(stack[0]).IsHint()
}

func (r *reader) checkOrders(s *model.Scenario, c *changes) {
	if c.player == nil {
		return
	}
	if s.World != model.ArenaWorld {
		r.fail(c.origin, "player", "only the arena has a player: add world: arena to the scenario, or remove player")
		return
	}
	var guards []string
	for i, a := range s.Agents {
		if hasGuard(r.project, s, i) {
			guards = append(guards, a.Name)
		}
	}
	level := arena.NewMap()
	for i, order := range c.player {
		if err := level.CheckOrder(order, guards); err != nil {
			r.failInArena(c.origin, "player."+strconv.Itoa(i), "%v", err)
		}
	}
}

// order needs no error: checkOrders has checked the orders.
func (s *Sim) order(c *changes) {
	if c.player != nil && s.game != nil {
		_ = s.game.Order(c.player...)
	}
}

// besideArena returns the libraries' previews without those that would overrule the arena.
func besideArena(library *changes, actions map[string]engine.Action) *changes {
	others := func(conditions []answer[bool]) []answer[bool] {
		return slices.DeleteFunc(slices.Clone(conditions), func(a answer[bool]) bool { return slices.Contains(arena.Conditions(), a.call.Name) })
	}
	c := &changes{conditions: others(library.conditions)}
	for _, a := range library.actions {
		if _, played := actions[a.call.Name]; !played {
			kept := *a.value
			kept.then.conditions = others(kept.then.conditions)
			c.actions = append(c.actions, answer[*standIn]{a.call, &kept})
		}
	}
	return c
}

// bindArena gives a guard the arena's actions and conditions, but for the calls that its scenario answers.
func bindArena(b *engine.Bindings, game *arena.Game) {
	for name, action := range game.Actions() {
		b.Action(name, unlessStoodIn(action))
	}
	for _, name := range arena.Conditions() {
		b.Condition(name, func(c *engine.Call) bool {
			a := c.Agent().Data.(*actor)
			if holds, given := a.conditions.get(Call{c.Name(), c.Args()}); given || !a.inArena {
				return holds
			}
			return game.Test(c)
		})
	}
}

func unlessStoodIn(action engine.Action) engine.Action {
	type run struct {
		performance
		inArena bool
	}
	return engine.Stateful[run]{
		Start: func(c *engine.Call, r *run) {
			a := c.Agent().Data.(*actor)
			_, given := a.actions.get(Call{c.Name(), c.Args()})
			if r.inArena = a.inArena && !given; r.inArena {
				action.Start(c)
			} else {
				startAction(c, &r.performance)
			}
		},
		Tick: func(c *engine.Call, r *run) engine.Status {
			if r.inArena {
				return action.Tick(c)
			}
			return tickAction(c, &r.performance)
		},
		Halt: func(c *engine.Call, r *run) {
			if r.inArena {
				action.Halt(c)
			}
		},
	}.Action()
}

// readArena takes the arena's answers to a guard's conditions. The snapshot may be nil.
func (s *Standing) readArena(snapshot *arena.Snapshot, agent int) {
	if snapshot == nil {
		return
	}
	if i := slices.IndexFunc(snapshot.Guards, func(g arena.Guard) bool { return g.Agent == agent }); i >= 0 {
		for _, name := range arena.Conditions() {
			s.conditions.set(answer[bool]{Call{Name: name}, snapshot.Guards[i].Holds(name)})
		}
	}
}
