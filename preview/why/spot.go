package why

import (
	"slices"
	"strings"

	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/prose"
)

// spot is one use of a node in one frame. Its methods are safe on frames and tables that make no sense.
type spot struct {
	f     *engine.Frame
	level int
	table *engine.Table
	node  int32
}

func (s spot) at(node int32) spot { s.node = node; return s }

func (s spot) in(f *engine.Frame) spot { s.f = f; return s }

func (s spot) exists() bool { return s.node >= 0 && int(s.node) < len(s.table.Nodes) }

func (s spot) info() *engine.NodeInfo {
	if !s.exists() {
		return &engine.NodeInfo{Type: "an unknown node", Parent: engine.None, Condition: engine.None}
	}
	return &s.table.Nodes[s.node]
}

// owner returns the designer's node that a piece of scaffolding plays, and any other node itself.
func (s spot) owner() spot { return s.at(preview.Owner(s.table, s.node)) }

// is reports whether the node is one of these built-ins or patterns.
func (s spot) is(types ...string) bool { return slices.Contains(types, s.info().Type) }

func (s spot) selects() bool {
	return s.is("selector", "reactive_selector", "random_selector", nodelib.PatternRoundRobin)
}

func (s spot) isPart() bool {
	return s.info().Role == engine.RoleTest || s.info().Role == engine.RoleCondition
}

func (s spot) with(key string) engine.Value { return s.info().With[key] }

// state returns the node's level, which is blank if the frame's stack has another tree there.
func (s spot) state() *engine.LevelFrame {
	if s.level < 0 || s.level >= len(s.f.Levels) || s.f.Levels[s.level].Table != s.table.Index {
		return &engine.LevelFrame{}
	}
	return &s.f.Levels[s.level]
}

// parent leads only to earlier nodes, and children and condition to later ones, so every walk ends.
func (s spot) parent() spot {
	if p := s.info().Parent; p < s.node {
		return s.at(p)
	}
	return s.at(engine.None)
}

func (s spot) children() (all []spot) {
	last := s.node
	for _, i := range s.info().Children {
		if child := s.at(i); i > last && child.exists() && child.info().Parent == s.node {
			all, last = append(all, child), i
		}
	}
	return all
}

func (s spot) condition() spot {
	if c := s.info().Condition; c > s.node {
		return s.at(c)
	}
	return s.at(engine.None)
}

// order returns the children as they are tried.
func (s spot) order() []spot {
	all := s.children()
	if s.selects() {
		slices.SortStableFunc(all, func(a, b spot) int { return a.rank() - b.rank() })
	}
	return all
}

// ahead returns the siblings that are tried before the node.
func (s spot) ahead() []spot {
	order := s.parent().order()
	return order[:max(0, slices.Index(order, s))]
}

func (s spot) rank() int {
	switch s.state().Hint(s.info().Branch) {
	case engine.Positive:
		return -1
	case engine.Negative:
		return 1
	default:
		return 0
	}
}

// last returns the place among the frame's events of the node's last of a kind, or -1.
func (s spot) last(kind engine.EventKind) int {
	for i := len(s.f.Events) - 1; i >= 0; i-- {
		if e := &s.f.Events[i]; e.Node == s.node && e.Kind == kind && int(e.Level) == s.level && int(e.Table) == s.table.Index {
			return i
		}
	}
	return -1
}

func (s spot) has(kind engine.EventKind) bool { return s.last(kind) >= 0 }

// event returns the node's last event of a kind, or a blank one.
func (s spot) event(kind engine.EventKind) engine.Event {
	if i := s.last(kind); i >= 0 {
		return s.f.Events[i]
	}
	return engine.Event{}
}

// result is Idle if the node was not ticked, and value if the part of a condition was not tested.
func (s spot) result() engine.Status { return s.event(engine.EventResult).Status }
func (s spot) value() engine.Status  { return s.event(engine.EventCondition).Status }

func (s spot) ended() bool   { return s.result() != engine.Idle && s.result() != engine.Running }
func (s spot) running() bool { return s.state().IsRunning(s.node) }
func (s spot) active() bool  { return s.running() || s.has(engine.EventResult) }

// all returns the nodes of the level that match.
func (s spot) all(match func(spot) bool) (found []spot) {
	for i := range s.table.Nodes {
		if n := s.at(int32(i)); match(n) {
			found = append(found, n)
		}
	}
	return found
}

func (s spot) called(text string) Phrase {
	return Phrase{text, &Link{s.f.Agent, s.f.Tick, s.info().Tree, s.info().ID}}
}

// tree names the node's level, with a link to the node.
func (s spot) tree() Phrase { return s.called(s.table.Tree) }

func (s spot) name() string {
	n := s.info()
	switch {
	case n.Label != "":
		return "“" + n.Label + "”"
	case n.Role == engine.RoleAction:
		if i := max(s.last(engine.EventAction), s.last(engine.EventActionHalt)); i >= 0 {
			return preview.Call{Name: n.Type, Args: s.f.Args(s.f.Events[i])}.String()
		}
		return n.Type
	case n.Branch != "":
		return n.Branch
	case s.is("subtree") && s.with("tree").Text() != "":
		return s.with("tree").Text()
	case n.Approximates != "":
		return n.Approximates
	case n.Role == engine.RoleCondition || !s.exists():
		return n.Type
	}
	name := s.kind().Text
	// Unnamed branches look alike but for where they lead.
	if children := s.children(); len(children) > 0 && s.parent().selects() {
		if last := children[len(children)-1].info(); last.Role == engine.RoleAction {
			name += " to " + last.Type
		}
	}
	return name
}

// kind names a built-in by its type alone, as the palette does.
func (s spot) kind() Phrase {
	if foreign := s.info().Approximates; foreign != "" {
		return s.called(foreign)
	}
	return s.called(prose.Capitalised(strings.ReplaceAll(s.info().Type, "_", " ")))
}

// asBranch names a child of a selector as its link does.
func (s spot) asBranch() Phrase {
	if branch := s.info().Branch; branch != "" {
		return s.called(branch)
	}
	return s.called(s.name())
}

func past(s engine.Status) string {
	switch s {
	case engine.Success:
		return " succeeded"
	case engine.Failure:
		return " failed"
	case engine.Running:
		return " ran"
	default:
		return " gave an error"
	}
}

func verdictOf(s engine.Status) Verdict {
	switch s {
	case engine.Success:
		return Succeeded
	case engine.Failure:
		return Failed
	case engine.Error:
		return Errored
	default:
		return Running
	}
}
