package schemas

import (
	"hebt/analysis/entity"
	"hebt/nodelib"
)

func (v vocabulary) library() schema {
	var builtins []string
	for _, d := range nodelib.Builtins() {
		builtins = append(builtins, d.Name)
	}
	name := text("The type that trees use.")
	played := object("How the preview plays it.", keys{
		"as":      text("The built-in that comes nearest.").suggesting(builtins),
		"pattern": text("Several built-ins that come nearer than one alone."),
		"with":    mapOf("The parameters of that built-in or pattern: a value, $name, $name / 1000 or 1 / $name.", text("")),
	})
	return document("The actions, conditions and blackboard keys of a game.", keys{
		"library":    text("Its name."),
		"doc":        text("What it is for."),
		"actions":    list("What the game's code can do.", entry(name, v.standIn("How the preview plays it."))),
		"conditions": list("What the game's code can tell.", entry(name, onOff("Whether it holds at the start of a preview."))),
		"composites": list("Nodes with children that only another runtime implements.", entry(name, played)),
		"decorators": list("Nodes with one child that only another runtime implements.", entry(name, played)),
		"builtins": list("Built-ins with a label or Lua calls of their own, or hidden from hint trees.",
			entry(text("The built-in.").suggesting(builtins), played)),
		"components": list("Parts of the game's entities, and what each lets an entity do.", v.component()),
		"keys":       list("The blackboard's keys.", ref("parameter")),
	}).with("definitions", keys{"parameter": parameter()})
}

func entry(name, preview schema) schema {
	return object("", keys{
		"name":       name,
		"label":      text("What the palette calls it."),
		"group":      text("Its place in the palette, such as Combat/Ranged."),
		"doc":        text("What it does."),
		"all_levels": onOff("Whether hint trees may use it. The default is false for an action, and true for the rest."),
		"params":     list("Its parameters.", ref("parameter")),
		"preview":    preview,
		"lua": object("Its calls in a Lua export, where {0}, {1} and so on stand for its parameters.", keys{
			"start": text("The call before its children."),
			"end":   text("The call after its children."),
		}),
		"item_id": text("Its number in an XML library."),
		"foreign": foreign(),
	}, "name")
}

func parameter() schema {
	var types []string
	for _, t := range nodelib.ParamTypes() {
		types = append(types, string(t))
	}
	return object("", keys{
		"name":     text("Its name."),
		"type":     choice("What it takes.", types...),
		"values":   names("An enum's choices."),
		"default":  text("The value when a node gives none."),
		"initial":  text("What a new node starts with, if there is no default."),
		"min":      schema{"type": "number"}.about("The least that a number may be."),
		"max":      schema{"type": "number"}.about("The most that a number may be."),
		"optional": onOff("True lets a node leave it out, though it has no default."),
		"doc":      text("What it does."),
	}, "name")
}

func (v vocabulary) component() schema {
	actions := v.gameNames(nodelib.Action)
	return object("", keys{
		"name":     text("The name that entities list."),
		"performs": names("The actions that it lets an entity run.", actions...),
		"needs":    names("The other components that it needs."),
		"limits": list("Ties between an action's parameter and an attribute of the entity.", object("", keys{
			"action":    text("The action.").suggesting(actions),
			"param":     text("Its parameter, on the left."),
			"op":        choice("How to compare.", entity.Ops()...),
			"attribute": text("The entity's attribute, on the right."),
		}, "action", "param", "op", "attribute")),
	}, "name")
}
