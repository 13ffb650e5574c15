package tuning

import (
	"slices"

	"hebt/analysis/tuning"
	"hebt/editor/kit"
	"hebt/model"
	"hebt/nodelib"
)

// draft is what was typed for a branch and is no rate. It stays in its field, and out of the tree.
type draft struct {
	typed string
	err   error
	over  nodelib.Value // Once the branch has another rate than this, the draft is out of date.
}

// setRate writes a typed rate in the tree, in place of any measured one.
func (p *Panel) setRate(l line, typed string) {
	if l.branch == nil {
		return
	}
	defer p.update()
	rate, err := tuning.ParseRate(typed)
	if err != nil {
		p.drafts[l.place] = draft{typed, err, l.branch.Node.Success}
		return
	}
	delete(p.drafts, l.place)
	p.ws.EditNode("Change rate of success", l.file, l.node, func(n *model.Node) { n.Success = rate })
	// The rate that was typed may be the one that the tree had, which no edit shows.
	if t := p.ws.Project().TreeIn(l.file); len(p.tries(t)) > 0 {
		p.measured[l.file].Drop(t, l.node)
	}
}

func (p *Panel) discardDraft(l line) {
	delete(p.drafts, l.place)
	p.update()
}

// showDrafts puts each in its line, with what is wrong.
func (p *Panel) showDrafts() {
	for i := range p.lines {
		l := &p.lines[i]
		switch d, ok := p.drafts[l.place]; {
		case !ok || l.branch == nil:
		case d.over != l.branch.Node.Success:
			delete(p.drafts, l.place)
		default:
			l.draft, l.notes = d.typed, []note{{kit.Sentence(d.err.Error()) + " Esc goes back.", model.Error}}
		}
	}
}

func (p *Panel) showsDraft() bool {
	return slices.ContainsFunc(p.lines, func(l line) bool { return l.draft != "" })
}

// indexOf returns where a branch's line is now, or -1.
func (p *Panel) indexOf(branch place) int {
	return slices.IndexFunc(p.lines, func(l line) bool { return l.place == branch && l.branch != nil })
}

// tabFrom goes to the next rate. Fyne would know only of those in view.
func (p *Panel) tabFrom(branch place, back bool) {
	step := 1
	if back {
		step = -1
	}
	for i := p.indexOf(branch) + step; i >= 0 && i < len(p.lines); i += step {
		if p.lines[i].branch == nil {
			continue
		}
		p.list.Reveal(i - 1) // It may be the heading.
		p.list.Reveal(i)
		for r := range p.list.InView() {
			if r.line.place == p.lines[i].place && r.line.branch != nil && !r.rate.Disabled() {
				p.window.Canvas().Focus(r.rate)
				r.rate.SelectValue()
				return
			}
		}
	}
	kit.MoveFocus(p.window.Canvas(), back)
}
