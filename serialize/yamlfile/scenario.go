package yamlfile

import "hebt/model"

// ReadScenario reads a *.scenario.yaml.
func ReadScenario(file string, data []byte) (*model.Scenario, []model.Problem) {
	return readDocument(file, data, func(top field) *model.Scenario {
		s := &model.Scenario{Path: file, Origin: top.origin}
		for f := range top.entries("") {
			switch f.name {
			case versionKey:
			case "scenario":
				s.Title = f.text()
			case "doc":
				s.Doc = f.text()
			case "ticks":
				s.Ticks = f.value()
			case "dt":
				s.DT = f.value()
			case "seed":
				s.Seed = f.value()
			case "world":
				s.World = f.text()
			case "arena":
				s.Arena = f.settings("{memory: fading}")
			case "agents":
				s.Agents = elements(f, readAgent)
			case "timeline":
				s.Timeline = elements(f, readMoment)
			case "expect":
				s.Expect = elements(f, readExpectation)
			default:
				readChange(f, &s.Start)
			}
		}
		return s
	})
}

// EncodeScenario writes a scenario.
func EncodeScenario(s *model.Scenario) []byte {
	return newDocument().
		put("scenario", text(s.Title)).
		put("doc", optionalText(s.Doc)).
		put("ticks", value(s.Ticks)).
		put("dt", value(s.DT)).
		put("seed", value(s.Seed)).
		put("world", optionalText(s.World)).
		put("arena", settings(s.Arena)).
		put("agents", list(s.Agents, agentItem)).
		putChanges(s.Start).
		put("timeline", list(s.Timeline, momentItem)).
		put("expect", list(s.Expect, expectationItem)).
		from(s.Origin).render()
}

func readAgent(element field) model.Agent {
	a := model.Agent{Origin: element.origin}
	for f := range element.entries("{name: NAME, stack: [TREE]}") {
		switch f.name {
		case "name":
			a.Name = f.text()
		case "commands":
			a.Commands = f.names()
		default:
			readChange(f, &a.Changes)
		}
	}
	return a
}

func agentItem(a model.Agent) *item {
	return mapping().put("name", text(a.Name)).putChanges(a.Changes).put("commands", names(a.Commands)).from(a.Origin).inlineIfSimple()
}

func readMoment(element field) model.Moment {
	m := model.Moment{Origin: element.origin}
	for f := range element.entries("{tick: 4, conditions: " + conditionsExample + "}") {
		switch f.name {
		case "tick":
			m.Tick = f.value()
		case "agent":
			m.Agent = f.text()
		default:
			readChange(f, &m.Changes)
		}
	}
	return m
}

func momentItem(m model.Moment) *item {
	return mapping().put("tick", value(m.Tick)).put("agent", optionalText(m.Agent)).putChanges(m.Changes).from(m.Origin).inline()
}

func readExpectation(element field) model.Expectation {
	e := model.Expectation{Origin: element.origin}
	for f := range element.entries("{tick: 4, runs: ACTION}") {
		switch f.name {
		case "agent":
			e.Agent = f.text()
		case "tick":
			e.Tick = f.value()
		case "from":
			e.From = f.value()
		case "to":
			e.To = f.value()
		case "runs":
			e.Runs = f.text()
		case "never":
			e.Never = f.text()
		case "hint":
			e.Hint = f.text()
		case "is":
			e.Is = f.text()
		case "status":
			e.Status = f.text()
		default:
			f.keepUnknown()
		}
	}
	return e
}

func expectationItem(e model.Expectation) *item {
	return mapping().
		put("agent", optionalText(e.Agent)).
		put("tick", value(e.Tick)).
		put("from", value(e.From)).
		put("to", value(e.To)).
		put("runs", optionalText(e.Runs)).
		put("never", optionalText(e.Never)).
		put("hint", optionalText(e.Hint)).
		put("is", optionalText(e.Is)).
		put("status", optionalText(e.Status)).
		from(e.Origin).inline()
}
