package recording

import (
	"errors"
	"fmt"
	"slices"

	"hebt/engine"
)

// mostDepth is deeper than any tree that loads, and shallow enough to walk.
const mostDepth = 10_000

// checkTables holds each table to being a tree in stored order, so that no walk of it can go round or astray.
func checkTables(tables []*engine.Table) error {
	if len(tables) == 0 {
		return errors.New("it has no trees")
	}
	for i, t := range tables {
		if t.Index != i || !slices.IsSorted(t.Hints) {
			return fmt.Errorf("table %d or its hints are out of order", i)
		}
		next := int32(0)
		if !inOrder(t, &next, engine.None, 0) || int(next) != len(t.Nodes) {
			return fmt.Errorf("the nodes of %q do not form a tree", t.Tree)
		}
	}
	return nil
}

// inOrder checks the next node and all beneath it, and moves past them.
func inOrder(t *engine.Table, next *int32, parent int32, depth int) bool {
	at := *next
	if int(at) >= len(t.Nodes) || depth > mostDepth {
		return false
	}
	*next++
	n := &t.Nodes[at]
	follows := func(node int32) bool { return node == *next && inOrder(t, next, at, depth+1) }
	return n.Parent == parent && n.Via >= engine.None && n.Via < at && (n.Condition == engine.None || follows(n.Condition)) &&
		!slices.ContainsFunc(n.Children, func(child int32) bool { return !follows(child) })
}

// checker refuses frames that name what the tables lack, or that no agent could have given.
type checker struct {
	tables []*engine.Table
	ticks  map[int]int64 // each agent's latest
}

// MaxTick leaves room for arithmetic on ticks.
const MaxTick = 1 << 53

func (c *checker) frame(f *engine.Frame) error {
	last, known := c.ticks[f.Agent]
	switch {
	case known && (f.Tick < last || f.Tick == last && !f.Removed):
		return fmt.Errorf("goes from tick %d to tick %d", last, f.Tick)
	case !known && len(c.ticks) == mostAgents:
		return fmt.Errorf("brings the agents to more than %d", mostAgents)
	}
	c.ticks[f.Agent] = f.Tick
	return CheckFrame(c.tables, f)
}

// CheckFrame refuses a frame from outside that names what the tables lack. The error follows the words "the frame".
func CheckFrame(tables []*engine.Table, f *engine.Frame) error {
	if f.Agent < 0 || f.Tick < 0 || f.Tick > MaxTick || f.Status > engine.Error || f.Earlier < 0 || f.Earlier > len(f.Events) {
		return errors.New("has a number out of range")
	}
	c := checker{tables: tables}
	for i := range f.Levels {
		l := &f.Levels[i]
		if err := c.node(l.Table, 0); err != nil {
			return err
		}
		for _, node := range l.Running {
			if err := c.node(l.Table, node); err != nil {
				return err
			}
		}
	}
	for _, e := range f.Events {
		if e.Kind > engine.EventError || e.Status > engine.Error || e.Cause > engine.CauseGame || e.Count != 0 && f.Args(e) == nil {
			return errors.New("has an event that makes no sense")
		}
		if err := c.event(f, e); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) event(f *engine.Frame, e engine.Event) error {
	if e.Kind == engine.EventBlackboard && e.Node == engine.None {
		return nil
	}
	err := c.node(int(e.Table), e.Node)
	if err == nil && e.Cause == engine.CauseNode {
		err = c.node(int(e.Table), e.By)
	}
	if e.Kind == engine.EventOrder {
		for _, child := range f.Args(e) {
			if err == nil {
				err = c.node(int(e.Table), int32(child.Number()))
			}
		}
	}
	return err
}

func (c *checker) node(table int, node int32) error {
	if table < 0 || table >= len(c.tables) {
		return fmt.Errorf("names table %d, which does not exist", table)
	}
	if t := c.tables[table]; node < 0 || int(node) >= len(t.Nodes) {
		return fmt.Errorf("names node %d of %q, which does not exist", node, t.Tree)
	}
	return nil
}
