package randomproject

// entry is an action or a condition.
type entry struct {
	name      string
	params    []param
	allLevels bool
}

type param struct {
	name, kind string
	needed     bool
}

func (m *maker) library() {
	const actionCount, conditionCount = 8, 4
	for i, name := range m.names(actionCount + conditionCount) {
		if i < actionCount {
			m.actions = append(m.actions, entry{name: name, allLevels: i < 3})
		} else {
			m.conditions = append(m.conditions, entry{name: name, allLevels: true})
		}
	}
	describe := func(entries []entry, preview func() any) (described []object) {
		for i := range entries {
			e := &entries[i]
			d := object{"name": e.name, "all_levels": e.allLevels}
			e.params, d["params"] = m.params(m.IntN(4))
			if m.oneIn(2) {
				d["preview"] = preview()
			}
			described = append(described, d)
		}
		return described
	}
	conditions := describe(m.conditions, func() any { return m.oneIn(2) })
	actions := describe(m.actions, func() any { return m.standIn() })
	m.documents["random.nodes.yaml"] = object{"library": "random", "actions": actions, "conditions": conditions}
}

// params makes parameters, with their declarations. Their names may be those of blackboard keys, which they then hide.
func (m *maker) params(count int) (params []param, declared []object) {
	for _, name := range m.names(count) {
		p := param{name: name, kind: pick(m, "bool", "int", "float", "string", "enum", "any")}
		d := object{"name": name, "type": p.kind}
		if p.kind == "enum" {
			d["values"] = enumValues()
		}
		switch m.IntN(5) {
		case 0:
			p.needed = true
		case 1:
			d["optional"] = true
		default:
			d["default"] = m.literal(p.kind)
		}
		params, declared = append(params, p), append(declared, d)
	}
	return params, declared
}

func (m *maker) standIn() object {
	s := object{"ticks": pick(m, 1, 1, 2, 2, 3, 5), "result": pick(m, "success", "success", "success", "failure")}
	if m.oneIn(12) {
		s["result"] = pick(m, "running", "error")
	}
	if m.oneIn(3) {
		s["chance"] = m.literal("odds")
	}
	if m.oneIn(3) {
		s["then"] = object{"conditions": m.answers(1), "blackboard": m.writes(1)}
	}
	return s
}
