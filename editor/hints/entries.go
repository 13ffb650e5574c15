package hints

import (
	"cmp"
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
	below  string // the tree under whose heading the hint stands
}

func (e entry) isHint() bool { return e.role < heading }

// exposer names the tree that would take the hint, in the panel of t.
func (e entry) exposer(t *model.Tree) string {
	if e.role == exposed && t != nil {
		return t.Name
	}
	return e.below
}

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
		entries = append(entries, entry{role: exposed, text: name, detail: "sent by " + senderWords(p, senders[name])})
	}
	return entries
}

// senderWords lists the hint trees, and then the commanders.
func senderWords(p *model.Project, senders []string) string {
	var plain, commanders []string
	for _, name := range senders {
		if p.IsCommander(p.Tree(name)) {
			commanders = append(commanders, name)
		} else {
			plain = append(plain, name)
		}
	}
	switch len(commanders) {
	case 0:
	case 1:
		plain = append(plain, "commander "+commanders[0])
	default:
		plain = append(plain, "commanders "+strings.Join(commanders, ", "))
	}
	return cmp.Or(strings.Join(plain, ", "), "no tree")
}

func sendableEntries(p *model.Project, t *model.Tree) []entry {
	if i := slices.IndexFunc(t.Over, func(name string) bool { return p.Tree(name) == nil }); i >= 0 {
		return []entry{{role: note, text: "It is over " + t.Over[i] + ", which is missing or cannot be read. See Problems."}}
	}
	var entries []entry
	for _, below := range t.Over {
		sends, exposes := p.SentTo(t, below), p.Exposed(p.Tree(below))
		entries = append(entries, entry{role: heading, text: "Can send to " + below})
		for _, name := range exposes {
			if slices.Contains(sends, name) {
				entries = append(entries, entry{sent, name, "✓ sent by this tree", below})
			} else {
				entries = append(entries, entry{unsent, name, "not sent by this tree", below})
			}
		}
		toAll := p.SentTo(t)
		for _, name := range sends {
			if !slices.Contains(exposes, name) && !slices.Contains(toAll, name) {
				entries = append(entries, entry{unheard, name, "sent, but not exposed by " + below, below})
			}
		}
	}
	sendable := p.Sendable(t)
	for _, name := range p.SentTo(t) {
		if !slices.Contains(sendable, name) {
			entries = append(entries, entry{role: unheard, text: name, detail: "sent, but not exposed by " + strings.Join(t.Over, ", ")})
		}
	}
	if len(entries) == len(t.Over) {
		return append(entries, entry{role: note, text: "None yet. In the tree below, name a branch of a selector and it appears here."})
	}
	return entries
}

// stateIn puts a hint's state in a run into words. It is empty while the hint is neutral.
func (e entry) stateIn(run workspace.Run, t *model.Tree) string {
	if run == nil || !e.isHint() || e.role == unheard {
		return ""
	}
	switch state, from := run.Hint(e.exposer(t), e.text); {
	case state == "" || state == nodelib.Neutral:
		return ""
	case from == "":
		return model.StateSign(state) + " " + state
	default:
		return model.StateSign(state) + " " + state + ", from " + from
	}
}
