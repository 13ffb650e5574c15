package board

import (
	"slices"

	"hebt/diagram"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
)

// Marks gives what a run shows on each node of one picture.
type Marks func(model.ID) workspace.Mark

// AddRun adds what a run shows on a node, and on the tests of its condition.
func (c *Colours) AddRun(a *diagram.Accents, box *diagram.Box, catalog *nodelib.Catalog, marks Marks) {
	m := marks(box.Node.ID)
	a.Rank, a.Hint, a.Status = m.Rank, m.Hint, c.badge(m)
	switch m.Activity {
	case workspace.Idle:
	case workspace.Running:
		a.Border, a.Link = c.Running, c.Running
	default:
		a.Border = diagram.Mix(c.NodeBorder, c.badge(workspace.Mark{Activity: m.Activity}).Colour, 0.85*freshness(m))
	}
	terms, verdicts := lastTested(box, catalog, marks)
	for i := range terms {
		terms[i].Verdict = c.badge(verdicts[i])
	}
	a.Terms = terms
}

func freshness(m workspace.Mark) float32 { return 1 - min(max(m.Fade, 0), 1) }

func (c *Colours) badge(m workspace.Mark) diagram.Badge {
	var b diagram.Badge
	switch m.Activity {
	case workspace.Running:
		b = diagram.Badge{Icon: "play", Colour: c.Running}
	case workspace.Succeeded:
		b = diagram.Badge{Icon: "tick", Colour: c.Success}
	case workspace.Failed:
		b = diagram.Badge{Icon: "cross", Colour: c.Failure}
	case workspace.Halted:
		b = diagram.Badge{Icon: "stop", Colour: c.Halted}
	case workspace.Errored:
		b = diagram.Badge{Icon: "error", Colour: c.Error}
	}
	b.Colour = diagram.Faded(b.Colour, 0.1+0.9*freshness(m)*freshness(m)) // so that an old result does not pass for this tick's
	return b
}

// lastTested returns the tests of a condition with their marks, if it has been tested lately. A test that
// was skipped the last time is Idle, whatever it gave before that.
func lastTested(box *diagram.Box, catalog *nodelib.Catalog, marks Marks) ([]diagram.Term, []workspace.Mark) {
	if box.Node.Condition == nil {
		return nil, nil
	}
	var latest float32 = 2
	for part := range box.Node.Condition.All() {
		if m := marks(part.ID); m.Activity != workspace.Idle {
			latest = min(latest, m.Fade)
		}
	}
	if latest > 1 {
		return nil, nil
	}
	terms := box.Terms(catalog)
	verdicts := make([]workspace.Mark, len(terms))
	for i, t := range terms {
		if m := marks(t.Node.ID); m.Fade == latest {
			verdicts[i] = m
		}
	}
	return terms, verdicts
}

// RunWords says, a line each, what became of the tests of a node's condition.
func RunWords(box *diagram.Box, catalog *nodelib.Catalog, marks Marks) (lines []string) {
	terms, verdicts := lastTested(box, catalog, marks)
	for i, t := range terms {
		verdict := "skipped"
		switch verdicts[i].Activity {
		case workspace.Succeeded:
			verdict = "true"
		case workspace.Failed:
			verdict = "false"
		case workspace.Errored:
			verdict = "an error"
		}
		lines = append(lines, t.Words+": "+verdict)
	}
	return lines
}

// Stop is a node on the way to one that runs: each but the last is a subtree node.
type Stop struct {
	Tree string
	Node model.ID
}

// Follow brings the last node of a way into view, opening its tree, and leaves the selection alone.
// Of a way through a tree that has no file it goes as far as it can.
func (b *Board) Follow(way []Stop) {
	project := b.ws.Project()
	if i := slices.IndexFunc(way, func(s Stop) bool { return project.Tree(s.Tree) == nil }); i >= 0 {
		way = way[:i]
	}
	if len(way) == 0 {
		return
	}
	last := way[len(way)-1]
	if file := project.Tree(last.Tree).Path; file != b.scope.file {
		b.trail = nil
		for i, s := range way[:len(way)-1] {
			b.trail = append(b.trail, Step{project.Tree(s.Tree).Path, s.Node, project.Tree(way[i+1].Tree).Path})
		}
		b.ws.Open(file)
	}
	if b.layout == nil {
		return
	}
	if box, ok := b.layout.Nearest(last.Node); ok {
		b.bringIntoView(&box)
	}
}
