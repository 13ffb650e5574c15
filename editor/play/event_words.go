package play

import (
	"cmp"
	"fmt"
	"strings"

	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview"
)

// eventWords says which node did what.
func eventWords(catalog *nodelib.Catalog, tables []*engine.Table, f *engine.Frame, e engine.Event) string {
	node := preview.NodeOf(tables, e)
	name := nodeWords(catalog, node)
	switch e.Kind {
	case engine.EventStart:
		return name + " starts"
	case engine.EventResult, engine.EventAction:
		return name + " " + statusWords(e.Status)
	case engine.EventHalt, engine.EventActionHalt:
		return fmt.Sprintf("%s is halted (%s)", name, preview.HaltReason(tables, e))
	case engine.EventCondition:
		return conditionWords(node, f, e)
	case engine.EventOrder:
		if len(node.Children) > 0 && preview.IsScaffolding(tables[e.Table], node.Children[0]) {
			return name + " looks whose turn it is"
		}
		var order []string
		for _, e.Node = range f.Order(e) {
			child := preview.NodeOf(tables, e)
			order = append(order, cmp.Or(child.Branch, nodeWords(catalog, child)))
		}
		return name + " will try " + strings.Join(order, ", then ")
	case engine.EventSend:
		hint, state, _ := f.Sent(e)
		return fmt.Sprintf("%s sends %s %s", node.Tree, hint, state)
	case engine.EventRelease:
		hint, _, _ := f.Sent(e)
		return node.Tree + " lets go of " + hint
	case engine.EventBlackboard:
		key, _, now := f.Change(e)
		if now.IsZero() {
			return key + " is removed from the blackboard"
		}
		return key + " becomes " + preview.Spell(now)
	case engine.EventRestart:
		e.Node = 0
		return preview.NodeOf(tables, e).Tree + " restarts, since its hints changed"
	}
	return name + " gives an error: " + f.Message(e)
}

func nodeWords(catalog *nodelib.Catalog, n engine.NodeInfo) string {
	kind := cmp.Or(n.Approximates, n.Type)
	if d := catalog.Node(kind); d != nil && d.Builtin {
		kind = d.Label
	}
	return strings.TrimSpace(cmp.Or(n.Label, kind) + " " + n.Branch)
}

func statusWords(s engine.Status) string {
	switch s {
	case engine.Running:
		return "is running"
	case engine.Success:
		return "succeeds"
	case engine.Failure:
		return "fails"
	}
	return "gives an error"
}

func conditionWords(n engine.NodeInfo, f *engine.Frame, e engine.Event) string {
	name, args := n.Type, f.Args(e)
	switch key, hint := n.With["key"], n.With["name"]; {
	case n.Type == nodelib.Compare && len(args) == 2:
		name = fmt.Sprintf("%s (%s) %s %s", key.Text(), preview.Spell(args[0]), n.With["op"].Text(), preview.Spell(args[1]))
	case len(args) > 0:
		name = preview.Call{Name: n.Type, Args: args}.String()
	case !key.IsZero() || !hint.IsZero():
		name += " " + key.Text() + hint.Text()
	case len(n.Children) > 0:
		name = "the condition's “" + name + "”"
	}
	if e.Status == engine.Error {
		return name + " gives an error"
	}
	return fmt.Sprintf("%s is %t", name, e.Status == engine.Success)
}
