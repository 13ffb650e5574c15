package hints

import (
	"slices"
	"strings"

	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
)

type role uint8

const (
	exposed role = iota
	sent
	unsent
	unheard // sent, though no tree below exposes it
	heading
	note
)

// entry is one row of the panel.
type entry struct {
	role   role
	text   string // the hint's name, or the words of a heading or a note
	detail string
}

func (e entry) isHint() bool { return e.role < heading }

func entriesOf(p *model.Project, t *model.Tree) []entry {
	if t == nil {
		return []entry{{role: note, text: "Open a tree to see its hints."}}
	}
	own := exposedEntries(p, t)
	switch {
	case !t.IsHint() && len(own) == 0:
		return []entry{{role: note, text: "None yet. Name a branch of a selector: double-click the small square on its link."}}
	case !t.IsHint():
		return own
	case len(own) == 0:
		return sendableEntries(p, t)
	}
	return slices.Concat(sendableEntries(p, t), []entry{{role: heading, text: "Exposed by " + t.Name}}, own)
}

func exposedEntries(p *model.Project, t *model.Tree) []entry {
	var entries []entry
	senders := p.Senders(t)
	for _, name := range p.Exposed(t) {
		by := "no tree"
		if len(senders[name]) > 0 {
			by = strings.Join(senders[name], ", ")
		}
		entries = append(entries, entry{exposed, name, "sent by " + by})
	}
	return entries
}

func sendableEntries(p *model.Project, t *model.Tree) []entry {
	if i := slices.IndexFunc(t.Over, func(name string) bool { return p.Tree(name) == nil }); i >= 0 {
		return []entry{{role: note, text: "It is over " + t.Over[i] + ", which is missing or cannot be read. See Problems."}}
	}
	below := strings.Join(t.Over, ", ")
	sends, unmatched := p.Sent(t), map[string]bool{}
	for _, name := range sends {
		unmatched[name] = true
	}
	entries := []entry{{role: heading, text: "Can send to " + below}}
	for _, name := range p.Sendable(t) {
		if unmatched[name] {
			entries = append(entries, entry{sent, name, "✓ sent by this tree"})
		} else {
			entries = append(entries, entry{unsent, name, "not sent by this tree"})
		}
		delete(unmatched, name)
	}
	for _, name := range sends {
		if unmatched[name] {
			entries = append(entries, entry{unheard, name, "sent, but not exposed by " + below})
		}
	}
	if len(entries) == 1 {
		return append(entries, entry{role: note, text: "None yet. In the tree below, name a branch of a selector and it appears here."})
	}
	return entries
}

// stateIn puts a hint's state in a run into words. It is empty while the hint is neutral.
func (e entry) stateIn(run workspace.Run, t *model.Tree) string {
	if run == nil || !e.isHint() {
		return ""
	}
	takers := t.Over
	if e.role == exposed {
		takers = []string{t.Name}
	}
	for _, tree := range takers {
		switch state, from := run.Hint(tree, e.text); {
		case state == "" || state == nodelib.Neutral:
		case from == "":
			return model.StateSign(state) + " " + state
		default:
			return model.StateSign(state) + " " + state + ", from " + from
		}
	}
	return ""
}
