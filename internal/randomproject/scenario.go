package randomproject

const (
	ticks      = 30
	agentCount = 8
)

func (m *maker) presets(s stacks) (names []string) {
	names, presets := m.names(3), object{}
	for _, name := range names {
		stack := pick(m, s.members...)
		presets[name] = object{"stack": namesOf(stack), "hints": m.hinting(stack, 2)}
	}
	m.documents["hebt.yaml"] = object{"presets": presets}
	return names
}

// scenario has two commanders, of which the second may serve the first. They stand anywhere among the agents.
func (m *maker) scenario(s stacks, presets []string) {
	names := m.names(agentCount)
	restack := func(changes object, agent int) {
		switch {
		case agent < 2:
			changes["stack"] = namesOf(pick(m, s.commanders...))
		case m.oneIn(3):
			changes["preset"] = pick(m, presets...)
		default:
			changes["stack"] = namesOf(pick(m, s.members...))
		}
	}
	agents := make([]object, agentCount)
	for i, name := range names {
		agents[i] = m.changes(s)
		agents[i]["name"] = name
		restack(agents[i], i)
	}
	agents[0]["commands"], agents[1]["commands"] = names[1+m.IntN(2):4], names[4:6]
	m.Shuffle(agentCount, func(i, j int) { agents[i], agents[j] = agents[j], agents[i] })

	timeline := make([]object, 2*ticks)
	for i := range timeline {
		timeline[i] = m.changes(s)
		timeline[i]["tick"] = m.IntN(ticks)
		if agent := m.IntN(agentCount); !m.oneIn(5) {
			timeline[i]["agent"] = names[agent]
			if m.oneIn(20) {
				timeline[i]["stack"] = []string{}
			} else if m.oneIn(2) {
				restack(timeline[i], agent)
			}
		}
	}

	blackboard := object{}
	for _, kind := range types() {
		for _, key := range m.keys[kind] {
			blackboard[key] = m.literal(kind)
		}
	}
	m.documents[ScenarioFile] = object{
		"scenario": "Random", "ticks": ticks, "agents": agents, "timeline": timeline,
		"dt":         pick[any](m, 0.1, 0.1, 0.1, 0.05, 1.0/60, 0.1000005, 0.25, 1.5e-6, 1000, 4e8),
		"seed":       pick[any](m, m.IntN(1000), m.IntN(1000), 0, 2147483645, 2147483646, 1<<53-1),
		"blackboard": blackboard, "conditions": m.answers(8), "actions": m.standIns(8),
	}
}

func (m *maker) changes(s stacks) object {
	return object{
		"conditions": m.answers(m.IntN(3)),
		"actions":    m.standIns(m.IntN(2)),
		"blackboard": m.writes(m.IntN(2)),
		"hints":      m.hinting(pick(m, s.members...), m.IntN(2)),
	}
}

func (m *maker) answers(count int) object {
	return collect(count, func() (string, any) { return m.call(pick(m, m.conditions...)), m.oneIn(2) })
}

func (m *maker) standIns(count int) object {
	return collect(count, func() (string, any) { return m.call(pick(m, m.actions...)), m.standIn() })
}

func (m *maker) hinting(stack []*tree, count int) object {
	return collect(count, func() (string, any) { return pick(m, pick(m, stack...).exposes...), m.literal("state") })
}

// writes sometimes remove a key, or give it a value that its readers cannot use.
func (m *maker) writes(count int) object {
	return collect(count, func() (string, any) {
		kind := pick(m, types()...)
		key, value := m.key(kind), m.literal(kind)
		return key, pick(m, value, value, value, value, m.literal("float"), nil)
	})
}

func collect(count int, next func() (string, any)) object {
	all := object{}
	for range count {
		key, value := next()
		all[key] = value
	}
	return all
}
