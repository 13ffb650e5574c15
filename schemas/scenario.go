package schemas

import (
	"maps"

	"hebt/model"
	"hebt/nodelib"
)

func (v vocabulary) scenario() schema {
	agent := object("", v.withChanges(keys{
		"name":     text("Its name in the timeline and the expectations."),
		"commands": names("The agents that it commands."),
	}), "name")
	moment := object("", v.withChanges(keys{
		"tick":  whole("The changes are made just before this tick.", 0),
		"agent": text("The agent that they are for. Without it, they are for all."),
	}), "tick")
	return document("A preview's set-up, and what its run must show.", v.withChanges(keys{
		"scenario": text("Its title."),
		"doc":      text("What it is for."),
		"ticks":    whole("How many ticks it runs.", 1),
		"dt":       number("The seconds in a tick.", 0.000001),
		"seed":     whole("The seed of all random draws.", 0),
		"world":    choice("Plays in a real game, in place of stand-ins.", model.ArenaWorld),
		"arena": object("The arena's settings.", keys{
			"memory":        choice("How a guard remembers the player. The default is fading.", "fading", "perfect", "absent"),
			"player_health": number("The player's health at the start.", 1).with("maximum", 100),
			"respawn":       number("The seconds until a dead player starts again. By default, never.", 0),
		}),
		"agents":   list("Who runs which trees.", agent),
		"timeline": list("Changes during the run.", moment),
		"expect":   list("What the run must show.", v.expectation()),
	}), "ticks", "agents")
}

// withChanges adds what can be set at the start, for an agent, and in the timeline.
func (v vocabulary) withChanges(own keys) keys {
	maps.Copy(own, keys{
		"stack":      v.stack(),
		"preset":     text("A preset of hebt.yaml, which gives a stack and hints."),
		"conditions": v.conditions(),
		"blackboard": v.blackboard(),
		"hints":      hints(),
		"actions":    mapOf("How actions play without the game. One may have its first arguments: Say(hello).", v.standIn(""), v.gameNames(nodelib.Action)...),
		"player":     names("In the arena: the player's orders, such as \"go gate\"."),
	})
	return own
}

func (v vocabulary) stack() schema {
	return names("A base tree, then the hint trees over it.", v.trees...)
}

func hints() schema { return mapOf("Hints from the game, by name.", choice("", nodelib.States()...)) }

func (v vocabulary) conditions() schema {
	return mapOf("Whether each of the game's conditions holds. One may have its first arguments: HealthBelow(33).",
		onOff(""), v.gameNames(nodelib.Condition)...)
}

func (v vocabulary) blackboard() schema {
	var declared []string
	for _, key := range v.Keys() {
		declared = append(declared, key.Name)
	}
	return mapOf("Values for the blackboard, by key. null removes a key.", text(""), declared...)
}

func status(doc string) schema { return choice(doc, "success", "failure", "error", "running") }

func (v vocabulary) standIn(doc string) schema {
	return object(doc, keys{
		"ticks":  whole("How many ticks the action takes.", 1),
		"result": status("How it ends. The default is success."),
		"chance": fraction("Its chance to succeed."),
		"then":   object("What changes when it succeeds.", keys{"conditions": v.conditions(), "blackboard": v.blackboard()}),
	})
}

func (v vocabulary) expectation() schema {
	actions := v.gameNames(nodelib.Action)
	return object("", keys{
		"agent":  text("The agent that it is about. Without it, it is about every one."),
		"tick":   whole("The one tick that it is about.", 0),
		"from":   whole("The first tick that it is about.", 0),
		"to":     whole("The last tick that it is about.", 0),
		"runs":   text("An action that is ticked at least once in those ticks.").suggesting(actions),
		"never":  text("An action that is ticked in none of those ticks.").suggesting(actions),
		"hint":   text("A hint that the base tree has in all of those ticks."),
		"is":     choice("The state of that hint.", nodelib.States()...),
		"status": status("The agent's status in the last of those ticks."),
	})
}
