package preview

import (
	"slices"

	"hebt/engine"
	"hebt/nodelib"
)

// coverer derives a run's coverage from its frames.
type coverer struct {
	tables   []*engine.Table
	noted    [][]bool // by table and node, so that most events need no look in a map
	coverage *Coverage
}

func newCoverer(tables []*engine.Table) *coverer {
	c := &coverer{tables: tables, coverage: &Coverage{map[fact]bool{}}}
	for _, t := range tables {
		c.noted = append(c.noted, make([]bool, len(t.Nodes)))
	}
	return c
}

func (c *coverer) see(f *engine.Frame) {
	facts := c.coverage.facts
	for i := range f.Levels {
		for _, h := range f.Levels[i].Hints {
			facts[fact{hintTaken, f.Levels[i].Tree, h.Name}] = true
		}
	}
	for _, e := range f.Events {
		if e.Kind != engine.EventStart && e.Kind != engine.EventCondition {
			continue
		}
		info, level := subjectOf(c.tables, f, e)
		if info == nil {
			continue
		}
		if !c.noted[e.Table][e.Node] {
			c.noted[e.Table][e.Node] = true
			facts[fact{nodeRan, info.Tree, info.ID}], facts[fact{kind: levelRan, tree: level.Tree}] = true, true
		}
		if info.Type != nodelib.Hint && (len(level.Hints) == 0 || !isSelector(infoAt(c.tables, level.Table, info.Parent))) {
			continue
		}
		for i, h := range level.Hints {
			if chose := (fact{hintChose, level.Tree, h.Name}); !facts[chose] && decided(c.tables[e.Table], e, level, i) {
				facts[chose] = true
			}
		}
	}
}

// decided reports whether the test of a hint condition, or the start of a selector's child, would have
// gone otherwise if one of the level's hints had been neutral.
func decided(t *engine.Table, e engine.Event, level *engine.LevelFrame, hint int) bool {
	info, name := &t.Nodes[e.Node], level.Hints[hint].Name
	if e.Kind == engine.EventCondition {
		ifNeutral := info.With["state"].Text() == nodelib.Neutral
		return info.With["name"].Text() == name && (e.Status == engine.Success) != ifNeutral
	}
	selector, named := &t.Nodes[info.Parent], 0
	for _, child := range selector.Children {
		if t.Nodes[child].Branch == name {
			named++
		}
	}
	if moves := named > 0 && named < len(selector.Children); !moves || selector.Type == nodelib.RandomSelector {
		return moves // A random selector draws from other candidates.
	}
	without := &engine.LevelFrame{Hints: slices.Delete(slices.Clone(level.Hints), hint, hint+1)}
	return slices.Index(t.Order(info.Parent, level), e.Node) != slices.Index(t.Order(info.Parent, without), e.Node)
}
