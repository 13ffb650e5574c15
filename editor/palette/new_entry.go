package palette

import (
	"slices"
	"strings"

	"hebt/editor/workspace"
	"hebt/model"
)

// newLines offers to make an entry of what was typed, unless something is called that already.
func (s stock) newLines(query string, found []model.Offer) []line {
	wanted := strings.Join(words(query), "")
	if s.invent == nil || wanted == "" || slices.ContainsFunc(found, func(o model.Offer) bool { return offerFit(o, wanted) == exact }) {
		return nil
	}
	var lines []line
	for _, o := range s.invent(query) {
		lines = append(lines, line{kind: newLine, text: o.Title, offer: o})
	}
	if asks(query) {
		slices.Reverse(lines) // The condition comes first, so that Enter takes it.
	}
	return lines
}

// asks reports whether a name reads as a question, as "is night" and "HasEnemy" do.
func asks(name string) bool {
	all := words(name)
	return len(all) > 1 && slices.Contains([]string{"is", "are", "was", "has", "can", "should", "in"}, all[0])
}

// place calls add for a line. A new entry joins the library first, in the same undo step.
func place(ws *workspace.Workspace, l line, add func(model.Offer)) {
	if l.kind != newLine {
		add(l.offer)
		return
	}
	d := l.offer.Type
	ws.AsOneStep(l.text, func() {
		if ws.Edit(l.text, func(p *model.Project) *model.Project { return p.Declare(d) }) {
			add(model.Offer{Title: d.Title(), Type: d})
		}
	})
}
