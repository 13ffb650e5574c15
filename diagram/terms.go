package diagram

import (
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// Term is one test of a condition, with any "not" before it, as it is written on a node.
type Term struct {
	Node  *model.Node
	Words string
	// Verdict, if it has an icon, says what a run made of the test.
	Verdict Badge

	from, to int // in the node's small print, which may be cut short before them
}

// Terms returns the tests of the node's condition, in the order in which they are written.
func (b *Box) Terms(catalog *nodelib.Catalog) []Term {
	if b.Node.Condition == nil {
		return nil
	}
	words := model.ConditionWords(catalog, b.Node.Condition)
	terms := appendTerms(nil, b.Node.Condition)
	start, at := conditionStart(b.Detail, words), 0
	for i := range terms {
		t := &terms[i]
		t.Words = model.ConditionWords(catalog, t.Node)
		at = pastJoints(words, at, t.Words)
		t.from, t.to = start+at, start+at+len(t.Words)
		at = min(at+len(t.Words), len(words))
	}
	return terms
}

func appendTerms(terms []Term, n *model.Node) []Term {
	test := n
	for test.Type == nodelib.Not && len(test.Children) == 1 {
		test = test.Children[0]
	}
	if len(test.Children) == 0 {
		return append(terms, Term{Node: n})
	}
	for _, part := range test.Children {
		terms = appendTerms(terms, part)
	}
	return terms
}

// conditionStart finds a condition's words in small print that may end before they do.
func conditionStart(shown, words string) int {
	if i := strings.LastIndex(shown, words); i >= 0 {
		return i
	}
	shown = strings.TrimSuffix(shown, "…")
	for i := range shown {
		if strings.HasPrefix(words, shown[i:]) {
			return i
		}
	}
	return len(shown)
}

// pastJoints skips the brackets and joining words that stand before a term.
func pastJoints(words string, at int, term string) int {
	for skipped := true; skipped; {
		skipped = false
		for _, joint := range [...]string{"(", ")", " and ", " or ", "not ", ", "} {
			if rest := words[at:]; strings.HasPrefix(rest, joint) && (joint != "not " || !strings.HasPrefix(rest, term) || !strings.HasPrefix(term, joint)) {
				at, skipped = at+len(joint), true
			}
		}
	}
	return at
}

// eachVerdict gives the verdict of each test that has one, and where in the view that test is written.
func (p *Painter) eachVerdict(b *Box, a *Accents, each func(Badge, Rect)) {
	shown, size := strings.TrimSuffix(b.Detail, "…"), p.points(detailSize)
	line := p.Camera.ToView(b.Rect.Min.Add(Point{textInset, nodeHeight/2 + 8}))
	upTo := func(end int) float32 {
		return line.X + p.Measure(strings.ToValidUTF8(shown[:min(end, len(shown))], ""), size, false)
	}
	for _, t := range a.Terms {
		if t.Verdict.Icon != "" && t.from < len(shown) {
			each(t.Verdict, Rect{Point{upTo(t.from) - 1, line.Y - size*0.65}, Point{upTo(t.to) + 1, line.Y + size*0.7}})
		}
	}
}

func (p *Painter) tintTerm(verdict Badge, term Rect) {
	p.Surface.Box(term, 3, Faded(verdict.Colour, 0.22), Faded(verdict.Colour, 0), 0)
}

func (p *Painter) hangVerdict(verdict Badge, term Rect) {
	reach := max(round(6*p.Camera.Zoom), 6)
	p.disc(Point{term.Min.X + reach + 1, term.Max.Y + reach - 1}, reach, verdict)
}
