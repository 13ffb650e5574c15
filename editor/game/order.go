package game

import (
	"cmp"
	"slices"

	"hebt/link/wire"
)

// mostVacated bounds the memory of a game that never uses a name twice.
const mostVacated = 10_000

// agentOrder lists agents as they came, but gives one that comes back under a new id the place that its name had.
type agentOrder struct {
	agents  []wire.Agent
	places  map[namedID]int
	vacated map[string][]int
	next    int
}

type namedID struct {
	id   int
	name string
}

func (o *agentOrder) follow(agents []wire.Agent) {
	places := make(map[namedID]int, len(agents))
	for _, a := range agents {
		if place, known := o.places[namedID{a.ID, a.Name}]; known {
			places[namedID{a.ID, a.Name}] = place
		}
	}
	if o.vacated == nil || len(o.vacated) > mostVacated {
		o.vacated = map[string][]int{}
	}
	for _, a := range o.agents {
		if _, stays := places[namedID{a.ID, a.Name}]; !stays && a.Name != "" {
			o.vacated[a.Name] = append(o.vacated[a.Name], o.places[namedID{a.ID, a.Name}])
		}
	}
	for _, a := range agents {
		key := namedID{a.ID, a.Name}
		if _, placed := places[key]; placed {
			continue
		}
		if free := o.vacated[a.Name]; len(free) > 0 {
			places[key], o.vacated[a.Name] = free[0], free[1:]
		} else {
			places[key] = o.next
			o.next++
		}
	}
	o.places, o.agents = places, slices.Clone(agents)
	slices.SortFunc(o.agents, func(a, b wire.Agent) int {
		return cmp.Compare(places[namedID{a.ID, a.Name}], places[namedID{b.ID, b.Name}])
	})
}
