package schemas

func (v vocabulary) tree() schema {
	return document("One behaviour tree.", keys{
		"tree":      text("Its name, by which other files refer to it."),
		"over":      names("The tree, or trees, that it sends hints to. This makes it a hint tree.", v.trees...),
		"pace":      choice("Whether sequences and selectors go on to the next child in the same tick (eager, the default) or the next.", "eager", "stepwise"),
		"for":       names("The entities that it is meant for. The checks test each."),
		"doc":       text("What it is for."),
		"params":    list("The parameters that it takes as a subtree.", ref("parameter")),
		"foreign":   foreign(),
		"conflicts": list("What a merge left to be settled.", conflict()),
		"root":      optional("The node at the top.", "node"),
		"loose":     list("Nodes on the canvas that are not connected yet.", ref("loose")),
		"layout":    layout(),
	}, "tree").with("definitions", keys{
		"node":      v.node(false),
		"condition": v.node(true),
		"loose":     looseNode(),
		"parameter": parameter(),
	})
}

func foreign() schema { return anything("Any YAML, kept for another tool.") }

func optional(doc, definition string) schema {
	return schema{"if": schema{"type": "null"}, "else": ref(definition)}.about(doc)
}

// nodeKeys takes the names of the definitions that the node's children and its condition follow.
func nodeKeys(nodeType schema, child, condition string) keys {
	return keys{
		"type":      nodeType.about("A built-in, or an entry of a library."),
		"id":        text("Unique in its tree. A node without one is given one."),
		"branch":    text("Under a selector: the name by which hints move it."),
		"weight":    orReference(number("Under a random selector: higher is picked more often. The default is 1.", 0)),
		"success":   fraction("Under a random selector: how often you expect it to succeed. Only tuning reads it."),
		"label":     text("Shown on the canvas, as its title."),
		"note":      text("Shown on the canvas, as a remark."),
		"disabled":  onOff("True runs the tree as if the node were absent."),
		"with":      mapOf("Its parameters, by name. $name reads a parameter of the tree, or else the blackboard.", schema{}),
		"foreign":   foreign(),
		"condition": optional("The top of its condition.", condition),
		"loose":     list("Parts of its condition that are not connected yet.", ref("loose")),
		"children":  list("The nodes beneath it, in order.", ref(child)),
	}
}

// looseNode is work in progress, of which only the keys are checked.
func looseNode() schema { return object("", nodeKeys(text(""), "loose", "loose"), "type") }

func layout() schema {
	point := schema{"type": "array", "items": schema{"type": "number"}, "minItems": 2, "maxItems": 2}
	return object("What differs from the automatic layout.", keys{
		"direction": choice("The way that the tree grows. The default is left_to_right.", "left_to_right", "top_down"),
		"offsets":   mapOf("By id: [x, y] from the parent's corner, or else from the canvas's origin.", point),
		"collapsed": names("The ids of the nodes that are folded."),
	})
}

func conflict() schema {
	step := object("", keys{
		"do":     choice("The kind of step.", "set", "declare", "move", "order", "delete"),
		"node":   text("The id of the node that it changes."),
		"key":    text("What it sets or declares."),
		"value":  anything("The value that it sets."),
		"param":  described("The parameter that it declares.", "parameter"),
		"parent": text("The id of the node that it moves under."),
		"as":     choice("The place that it moves to.", "child", "root", "loose"),
		"after":  names("The ids of the nodes that it moves after."),
		"order":  names("The ids of the children, in order."),
	}, "do")
	return object("", keys{
		"about":      text("What the two sides disagree on."),
		"node":       text("The id of the node at which it shows."),
		"ours":       text("Our side, in words."),
		"theirs":     text("Their side, in words."),
		"for_ours":   list("The steps that settle it our way.", step),
		"for_theirs": list("The steps that settle it their way.", step),
	})
}
