package stackview

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hebt/editor/workspace"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// levelWords says what there is to know of a level beyond its nodes.
func (p *picture) levelWords(l *level, catalog *nodelib.Catalog) string {
	s, f := l.stack, l.stack.frame
	var changes []string
	for _, c := range l.Changes {
		changes = append(changes, c.Name+" became "+c.State.String())
	}
	words := []string{p.placeWords(l)}
	if actions := l.runningActions(catalog); s.member && len(actions) > 0 {
		words = append(words, "runs "+strings.Join(actions, ", "))
	}
	if s.unshown > 0 && l.index == 0 {
		words = append(words, fmt.Sprintf("%d of its members are not drawn", s.unshown))
	}
	switch {
	case f.Removed:
		words = append(words, "removed from the world")
	case l.Status != engine.Running:
		words = append(words, "ended with "+l.Status.String())
	case f.Status != engine.Running:
		words = append(words, "stopped: "+f.Name+" has ended")
	case l.Held:
		words = append(words, "held by an uninterruptible node, although "+strings.Join(changes, " and "))
	case l.Restarted:
		words = append(words, "restarted: "+strings.Join(changes, " and "))
	}
	for _, sent := range l.Sending {
		switch {
		case slices.ContainsFunc(p.arrows, func(a *arrow) bool { return a.from == l && a.Node == sent.Node }):
		case l.index == 0:
			words = append(words, "sends "+hintWords(sent)+" to "+cmp.Or(sent.To, "those it commands"))
		default:
			words = append(words, "its "+hintWords(sent)+" has no effect below")
		}
	}
	return strings.Join(words, " · ")
}

// placeWords says whose level it is.
func (p *picture) placeWords(l *level) string {
	s := l.stack
	switch {
	case l.index > 0 && len(p.rows) > 1:
		return fmt.Sprintf("hint tree, level %d of %s", l.index+1, s.frame.Name)
	case l.index > 0:
		return fmt.Sprintf("hint tree, level %d", l.index+1)
	case s.alike > 0:
		return fmt.Sprintf("%s and %d alike", s.frame.Name, s.alike)
	case s.member:
		return "member " + s.frame.Name
	case !slices.Contains(p.rows[len(p.rows)-1], s):
		return "commander " + s.frame.Name
	}
	return "base level of " + s.frame.Name
}

func (l *level) runningActions(catalog *nodelib.Catalog) (names []string) {
	for _, node := range slices.Sorted(maps.Keys(l.marks)) { // One that ends in this tick counts, so that the words do not flicker.
		if did := l.marks[node].Activity; !l.has(node) || did == workspace.Idle || did == workspace.Halted {
			continue
		}
		if d := catalog.Node(l.table.Nodes[node].Type); d != nil && d.Kind == nodelib.Action && !d.Builtin {
			names = append(names, d.Title())
		}
	}
	return names
}

func hintWords(h engine.Hint) string { return model.StateSign(h.State.String()) + " " + h.Name }
