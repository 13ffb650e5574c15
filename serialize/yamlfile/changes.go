package yamlfile

import (
	"hebt/model"
	"hebt/nodelib"
)

const (
	conditionsExample = "{HasEnemy: true}"
	blackboardExample = "{ammo: 3}"
	hintsExample      = "{COVER: positive}"
)

// readChange reads an entry into the changes that it is one of, or keeps it as unknown.
func readChange(f field, c *model.Changes) {
	switch f.name {
	case "stack":
		c.Stack = f.texts()
	case "player":
		c.Player = f.texts()
	case "preset":
		c.Preset = f.text()
	case "conditions":
		c.Conditions = f.settings(conditionsExample)
	case "blackboard":
		c.Blackboard = f.settings(blackboardExample)
	case "hints":
		c.Hints = f.settings(hintsExample)
	case "actions":
		for action := range f.entries("{Reload: {ticks: 5}}") {
			c.Actions = append(c.Actions, model.ActionStandIn{Call: action.name, StandIn: readStandIn(action)})
		}
	default:
		f.keepUnknown()
	}
}

func (it *item) putChanges(c model.Changes) *item {
	actions := mapping()
	for _, a := range c.Actions {
		actions.put(a.Call, standInItem(a.StandIn))
	}
	return it.
		put("stack", stackItem(c.Stack)).
		put("preset", optionalText(c.Preset)).
		put("conditions", settings(c.Conditions)).
		put("actions", actions.orNothing()).
		put("blackboard", settings(c.Blackboard)).
		put("hints", settings(c.Hints)).
		put("player", stackItem(c.Player))
}

// stackItem writes an empty stack or list of orders, which differs from none.
func stackItem(stack []string) *item {
	if stack != nil && len(stack) == 0 {
		return &item{kind: listItem}
	}
	return names(stack)
}

func readStandIn(block field) *nodelib.StandIn {
	element := block.element()
	s := &nodelib.StandIn{Origin: element.origin}
	for f := range element.entries("{ticks: 5, result: failure}") {
		switch f.name {
		case "ticks":
			s.Ticks = f.value()
		case "result":
			s.Result = f.value()
		case "chance":
			s.Chance = f.value()
		case "then":
			readThen(f, s)
		default:
			f.keepUnknown()
		}
	}
	return s
}

func readThen(block field, s *nodelib.StandIn) {
	for f := range block.entries("{conditions: " + conditionsExample + "}") {
		switch f.name {
		case "conditions":
			s.ThenConditions = f.settings(conditionsExample)
		case "blackboard":
			s.ThenBlackboard = f.settings(blackboardExample)
		default:
			f.keepUnknown()
		}
	}
}

func standInItem(s *nodelib.StandIn) *item {
	if s == nil {
		return mapping()
	}
	then := mapping().put("conditions", settings(s.ThenConditions)).put("blackboard", settings(s.ThenBlackboard))
	return mapping().
		put("ticks", value(s.Ticks)).
		put("result", value(s.Result)).
		put("chance", value(s.Chance)).
		put("then", then.orNothing().inline()).
		from(s.Origin).inline()
}
