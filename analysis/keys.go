package analysis

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// keyUses is what one tree does with the blackboard.
type keyUses struct {
	written []string
	reads   []keyRead
}

type keyRead struct {
	node        *model.Node
	param, name string
	sigil       string // the $ of a reference
}

func keyUsesOf(t *model.Tree, types *types) *keyUses {
	uses := &keyUses{}
	for n := range t.All() {
		for _, s := range n.With {
			var names nodelib.Names
			builtin := types.Builtin(n.Type)
			if builtin != nil && builtin.Param(s.Name) != nil {
				names = builtin.Param(s.Name).Names
			}
			switch name, refers := s.Value.Reference(); {
			case names == nodelib.NamesKey && builtin.Kind.InCondition():
				uses.reads = append(uses.reads, keyRead{n, s.Name, s.Value.Text, ""})
			case names == nodelib.NamesKey:
				uses.written = append(uses.written, s.Value.Text)
			case names == nodelib.NamesNothing && refers && nodelib.FindParam(t.Params, name) == nil:
				uses.reads = append(uses.reads, keyRead{n, s.Name, name, "$"})
			}
		}
	}
	return uses
}

// checkKeys finds misspelt keys where no library declares any. The game may write any key, so one that the
// project only reads is doubted only if it is near one that the project writes, or a parameter of its tree.
func (r *run) checkKeys() {
	if len(r.types.keys) > 0 {
		r.offerToDeclareKeys()
		return
	}
	if r.types.partial {
		return
	}
	written := r.writtenKeys()
	names := newRunSuggester(slices.Sorted(maps.Keys(written)))
	for _, t := range r.trees {
		for _, read := range r.facts[t].keys.reads {
			// The ports of an imported tree's actions write keys too.
			if written[read.name] || read.sigil != "" && t.IsImported() {
				continue
			}
			meant := names.nearest(read.name)
			if read.sigil != "" && len(t.Params) > 0 {
				if param, found := nodelib.Nearest(read.name, paramNames(t.Params)); found {
					meant = param
				}
			}
			if meant != "" && !differInNumber(read.name, meant) {
				fixValue(r.atNode(t, noted{Node: read.node}).warn("with."+read.param, keyMisspelt,
					"nothing in the project writes the blackboard key %q%s: correct it, or declare it if the game writes it",
					read.name, prose.Meant(meant)), read.param, read.sigil+meant)
			}
		}
	}
}

// differInNumber tells apart the keys of a series, such as door1 and door2.
func differInNumber(a, b string) bool {
	const digits = "0123456789"
	return strings.TrimRight(a, digits) == strings.TrimRight(b, digits)
}

func (r *run) writtenKeys() map[string]bool {
	written := map[string]bool{}
	note := func(settings []nodelib.Setting) {
		for _, s := range settings {
			written[s.Name] = true
		}
	}
	noteStandIn := func(s *nodelib.StandIn) {
		if s != nil {
			note(s.ThenBlackboard)
		}
	}
	noteChanges := func(c model.Changes) {
		note(c.Blackboard)
		for _, action := range c.Actions {
			noteStandIn(action.StandIn)
		}
	}
	for _, t := range r.trees {
		f := r.facts[t]
		if f.keys == nil {
			f.keys = keyUsesOf(t, r.types)
		}
		for _, name := range f.keys.written {
			written[name] = true
		}
	}
	for _, d := range r.types.All() {
		noteStandIn(d.Preview.StandIn)
	}
	for _, s := range r.project.Scenarios() {
		noteChanges(s.Start)
		for _, agent := range s.Agents {
			noteChanges(agent.Changes)
		}
		for _, moment := range s.Timeline {
			noteChanges(moment.Changes)
		}
	}
	return written
}

// offerToDeclareKeys gives a fix to each undeclared key of a node that is near no declared one.
func (r *run) offerToDeclareKeys() {
	for i := range r.problems {
		if p := &r.problems[i]; p.Code == keyUnknown && p.Fix == nil {
			if name := UndeclaredKey(r.project, *p); name != "" {
				p.Fix = &model.Fix{Label: DeclareLabel(name), Apply: func(p *model.Project) *model.Project { return p.DeclareKey(name) }}
			}
		}
	}
}

// DeclareLabel is the label of the fix that declares a blackboard key.
func DeclareLabel(key string) string { return fmt.Sprintf("Declare %q", key) }

// UndeclaredKey returns the blackboard key of a node that a problem doubts, or nothing for any other problem.
func UndeclaredKey(project *model.Project, p model.Problem) string {
	t := project.TreeIn(p.File)
	if p.Code != keyUnknown && p.Code != keyMisspelt || t == nil || t.Node(p.Node) == nil {
		return ""
	}
	param := strings.TrimPrefix(p.Key, "with.")
	n := t.Node(p.Node)
	if d := project.Catalog().Builtin(n.Type); d != nil && d.Param(param) != nil && d.Param(param).Names == nodelib.NamesKey {
		return n.Get(param).Text
	}
	name, _ := n.Get(param).Reference()
	return name
}
