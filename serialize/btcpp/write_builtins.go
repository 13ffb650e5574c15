package btcpp

import (
	"cmp"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

func (w *writer) builtin(d *draft, kind *nodelib.Descriptor) {
	n, values := d.node, notation{dialect: w.dialect}
	d.kind = kind.Kind
	condition := w.conditionElement(n.Condition)
	if kind.Condition == nodelib.RequiredCondition && len(condition) == 0 {
		w.missingCondition(n)
	}
	if id, ports, _ := expansion(n.Type); id != "" {
		if n.Type == "forever" {
			d.children = []*element{{Name: "ForceSuccess", Children: d.children}}
		}
		d.id, d.ports, d.marks, d.children = id, ports, pairs(markType, n.Type), append(condition, d.children...)
		return
	}
	if stillMeans(d.memo.id, d.memo.spelt, n, len(d.children), values) {
		d.id, d.ports = d.memo.id, d.memo.spelt
		return
	}
	id, ports, ok := fromBuiltin(n, len(d.children), values)
	if !ok {
		tag := customTag(n.Type)
		if kind.Condition == nodelib.OptionalCondition && len(condition) > 0 {
			tag += guardedSuffix
		}
		d.children = append(condition, d.children...)
		w.customType(d, n, kind, tag)
		return
	}
	d.id, d.ports = id, ports
	switch {
	case id == "RetryUntilSuccessful":
		d.id = cmp.Or(d.memo.id, id) // Old versions know only their misspelling.
	case id == "Sleep" && w.dialect != v4:
		w.warn(n, codeImplement, "version %d of BehaviorTree.CPP has no Sleep: the game must register one, with the port msec", w.dialect)
	case id == "SetBlackboard":
		value := anyParam("value")
		w.markText(d, "value", ports.get("value"), n.Get("value"), &value, values)
	case id == "Parallel" && toParallel(ports, len(d.children), values) == nil:
		d.marks.set(markType, nodelib.Parallel)
		w.warn(n, codeDiffers, "a Parallel that succeeds in its first tick does not tick its remaining children, as the parallels of %q do here: check those in which not all must succeed", w.tree.Name)
	}
}

// customType writes a built-in that has no counterpart as a type for the game to register.
func (w *writer) customType(d *draft, n *model.Node, kind *nodelib.Descriptor, tag string) {
	d.id, d.kind, w.customs[tag] = tag, kind.Kind, kind
	w.ports(d, n.With, kind.Params, notation{dialect: w.dialect})
	condition := ""
	if customKindTag(tag, kind) != tagOfKind(kind.Kind) {
		condition = ", whose first child is the condition"
	}
	w.warn(n, codeImplement, "BehaviorTree.CPP has nothing that runs like this %s: the game must register %s%s", kind.Name, tag, condition)
}

func (w *writer) subtree(d *draft) {
	n, m := d.node, d.memo
	name := n.SubtreeName()
	d.id, d.subtree = cmp.Or(m.tag, "SubTree"), cmp.Or(w.treeIDs[name], name)
	with := slices.DeleteFunc(slices.Clone(n.With), func(s nodelib.Setting) bool {
		return s.Name == "tree" || slices.Contains(m.implied, s.Name) && s.Value == nodelib.Text("$"+s.Name)
	})
	var params []nodelib.Param
	if callee := w.project.Tree(name); callee != nil {
		params = callee.Params
	} else {
		w.warn(n, codeImplement, "the subtree %q is not in the project: the game must register it from another file", name)
		for _, s := range with {
			params = append(params, anyParam(s.Name))
		}
	}
	// BehaviorTree.CPP tells subtrees apart by name. What an imported file repeated stays.
	if w.subtreeNames[n.Label] && w.dialect == v4 && (m.of != nodelib.Subtree || slices.Contains(m.order, markLabel)) {
		d.marks.setGiven(markLabel, n.Label)
	}
	w.subtreeNames[n.Label] = true
	if m.of != nodelib.Subtree {
		w.ownSubtree(d, with, params)
		return
	}
	values := notation{w.dialect, w.bareLinks && d.id != "SubTreePlus"}
	if values.bare && slices.ContainsFunc(with, func(s nodelib.Setting) bool { return !isBareLink(s, m, values) }) {
		if values.bare = false; w.dialect != v4 {
			d.id = "SubTreePlus" // A SubTree takes no literals there.
		}
	}
	if slices.Contains(m.flags, flagTreeAsTag) && d.id == "SubTree" && isXMLName(d.subtree) {
		d.id, d.subtree = d.subtree, ""
	}
	w.ports(d, with, params, values)
}

func isBareLink(s nodelib.Setting, m *memo, values notation) bool {
	p := anyParam(s.Name)
	text, remembered := m.spelt.find(s.Name)
	return remembered && values.means(s.Name, text, s.Value, &p) || values.means(s.Name, values.encode(s.Value, &p), s.Value, &p)
}

// ownSubtree shares the blackboard, as ours do, and spells out the defaults, which would else be the caller's keys.
func (w *writer) ownSubtree(d *draft, with []nodelib.Setting, params []nodelib.Param) {
	n := d.node
	for _, p := range params {
		if !n.Get(p.Name).Given() && p.Default.Given() {
			with = append(with, nodelib.Setting{Name: p.Name, Value: p.Default})
		}
	}
	w.ports(d, with, params, notation{dialect: w.dialect})
	if w.dialect == v4 {
		d.ports.set("_autoremap", "true")
	} else {
		d.id = "SubTreePlus"
		d.ports.set("__autoremap", "true")
	}
}
