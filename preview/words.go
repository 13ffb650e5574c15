package preview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/engine"
	"hebt/nodelib"
)

// Sender says who gave a hint: a tree's name, or "the game" and the like.
func Sender(h engine.Hint) string {
	if h.Tree != "" {
		return h.Tree
	}
	return "the " + h.Source.String()
}

// HaltReason says why the node of a halt event was halted, in a few words.
func HaltReason(tables []*engine.Table, e engine.Event) string {
	switch e.Cause {
	case engine.CauseRestart:
		return "hints changed"
	case engine.CauseStack:
		return "stack changed"
	case engine.CauseError:
		return "an error"
	case engine.CauseRemoved:
		return "agent removed"
	}
	e.Node = e.By
	reactive := strings.HasPrefix(NodeOf(tables, e).Type, "reactive_")
	if InScaffolding(tables, e) {
		e.Node = Owner(tables[e.Table], e.Node)
	}
	by := NodeOf(tables, e)
	if reactive {
		return "its " + nodeName(by) + " chose again"
	}
	return "its " + nodeName(by) + " ended"
}

// LevelEndings says which trees ended in a frame while the agent runs on, top first.
func LevelEndings(f *engine.Frame) (endings []string) {
	for _, level := range slices.Backward(f.Levels) {
		if level.Ticked && level.Status != engine.Running && f.Status == engine.Running {
			endings = append(endings, fmt.Sprintf("tree %s ended with %s", level.Tree, level.Status))
		}
	}
	return endings
}

// Ending says how an agent ended in a frame, naming the node if that was an error. It is empty if it runs on.
func Ending(tables []*engine.Table, f *engine.Frame) string {
	if f.Status == engine.Running {
		return ""
	}
	for _, e := range f.Events {
		if e.Kind == engine.EventError {
			node := NodeOf(tables, e)
			return fmt.Sprintf("ended with an error at %s in tree %s: %s", nodeName(node), node.Tree, f.Message(e))
		}
	}
	return "ended with " + f.Status.String()
}

// nodeName calls a built-in by the title that it has on the canvas.
func nodeName(n engine.NodeInfo) string {
	n.Type = cmp.Or(n.Approximates, n.Type)
	for _, d := range nodelib.Builtins() {
		if d.Name == n.Type {
			n.Type = d.Title()
		}
	}
	switch {
	case n.Label != "":
		return fmt.Sprintf("%s %q", n.Type, n.Label)
	case n.Branch != "":
		return n.Type + " " + n.Branch
	}
	return n.Type
}
