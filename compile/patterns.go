package compile

import (
	"hebt/engine"
	"hebt/nodelib"
)

// expansion rebuilds a foreign node of several built-ins. The node keeps its id, and each child is used
// once; the nodes in between have no ids. preview.AsWritten knows each pattern by its shape.
type expansion struct {
	*engine.Node
	key string // on the blackboard, for what the pattern has to remember
}

func (e expansion) follow(pattern string, zero bool) {
	switch pattern {
	case nodelib.PatternRecovery:
		e.recovery()
	case nodelib.PatternPipeline:
		e.pipeline()
	case nodelib.PatternRoundRobin:
		e.roundRobin()
	case nodelib.PatternIfThenElse, nodelib.PatternWhileDoElse:
		e.choice()
	case nodelib.PatternDelay:
		e.become(nodelib.Sequence, append([]*engine.Node{{Type: "wait", With: e.With}}, e.Children...)...)
	case nodelib.PatternRunOnce:
		e.become("ignore_failure", over("once", over("ignore_failure", e.Children...)))
	case nodelib.PatternZeroIsNone:
		if zero {
			e.none()
		}
	}
}

func (e expansion) become(builtin string, children ...*engine.Node) {
	e.Type, e.With, e.Children = builtin, nil, children
}

func over(builtin string, children ...*engine.Node) *engine.Node {
	return &engine.Node{Type: builtin, Children: children}
}

func inOrder(children ...*engine.Node) *engine.Node { return over(nodelib.Sequence, children...) }

func (e expansion) set(n int) *engine.Node {
	return &engine.Node{Type: "set", With: map[string]engine.Value{"key": engine.Text(e.key), "value": engine.Number(float64(n))}}
}

func (e expansion) is(op string, n int) *engine.Node {
	return &engine.Node{Type: nodelib.Compare, With: map[string]engine.Value{
		"key": engine.Text(e.key), "op": engine.Text(op), "value": engine.Number(float64(n))}}
}

func (e expansion) check(op string, n int) *engine.Node {
	return checking(e.is(op, n))
}

// recovery counts the retries that are left, and notes success as -1. The loop ends by failing, either way.
func (e expansion) recovery() {
	if len(e.Children) < 2 {
		e.With = nil
		return
	}
	start := e.set(1)
	switch retries := e.With["retries"]; {
	case retries.Text() != "":
		// add has a default for a key with no value, which set lacks.
		start = inOrder(e.set(0), &engine.Node{Type: "add", With: map[string]engine.Value{"key": engine.Text(e.key), "by": retries}})
	case !retries.IsZero():
		start.With["value"] = retries
	}
	spend := &engine.Node{Type: "add", With: map[string]engine.Value{"key": engine.Text(e.key), "by": engine.Number(-1)}}
	attempt := append([]*engine.Node{over("invert", inOrder(e.Children[0], e.set(-1))), e.check(">=", 1), spend}, e.Children[1:]...)
	e.become(nodelib.Sequence, start, over(nodelib.Selector, over("loop", inOrder(attempt...)), e.check("<", 0)))
}

// pipeline counts the children that have succeeded at least once.
func (e expansion) pipeline() {
	stages := over(nodelib.Parallel)
	for i, stage := range e.Children {
		if i < len(e.Children)-1 {
			round := inOrder(stage, over(nodelib.Selector, e.check(">", i), e.set(i+1)))
			if len(stage.Children) == 0 && stage.Condition == nil && stage.Type != nodelib.Subtree {
				// On every tick, a bare action would bury all else in the timeline.
				round.Children = append(round.Children, &engine.Node{Type: "wait", With: map[string]engine.Value{"seconds": engine.Number(1)}})
			}
			stage = over("loop", round)
		}
		stages.Children = append(stages.Children, inOrder(&engine.Node{Type: "wait_until", Condition: e.is(">=", i)}, stage))
	}
	e.become(nodelib.Sequence, e.set(0), stages)
}

// roundRobin remembers the first branch whose turn has not passed. The names move up, so that hints still order them.
// A hinted branch stands outside the round: it needs no turn, and takes none.
func (e expansion) roundRobin() {
	roundOver, named := over("and"), false
	for i, child := range e.Children {
		turn := inOrder(checking(over(nodelib.Not, e.is(">", i))), e.set((i+1)%len(e.Children)))
		passed := e.is(">", i)
		if child.Branch != "" {
			turn, passed, named = over(nodelib.Selector, checking(hinted(child.Branch)), turn), over("or", passed, hinted(child.Branch)), true
		}
		roundOver.Children = append(roundOver.Children, passed)
		e.Children[i] = inOrder(turn, child)
		e.Children[i].Branch, child.Branch = child.Branch, ""
	}
	if named { // A round also ends when only hinted branches are left in it.
		e.Children = append([]*engine.Node{inOrder(checking(roundOver), e.set(0), over("fail"))}, e.Children...)
	}
}

func checking(condition *engine.Node) *engine.Node {
	return &engine.Node{Type: nodelib.Check, Condition: condition}
}

func hinted(branch string) *engine.Node {
	return over(nodelib.Not, &engine.Node{Type: "hint", With: map[string]engine.Value{"name": engine.Text(branch), "state": engine.Text("neutral")}})
}

// choice remembers the first child's answer, so that the second's failure does not lead to the third.
func (e expansion) choice() {
	if len(e.Children) < 3 {
		return
	}
	ask := over(nodelib.Selector, inOrder(e.Children[0], e.set(1)), e.set(0))
	e.become(e.Type, ask, over("reactive_selector",
		&engine.Node{Type: "if", Condition: e.is("==", 1), Children: []*engine.Node{e.Children[1]}},
		&engine.Node{Type: "if", Condition: e.is("==", 0), Children: []*engine.Node{inOrder(e.Children[2:]...)}}))
}

// none is for a 0 that means no runs, or no time limit.
func (e expansion) none() {
	switch e.Type {
	case "loop":
		e.become(nodelib.Selector, append([]*engine.Node{over("succeed")}, e.Children...)...)
	case "until_success":
		e.become(nodelib.Sequence, append([]*engine.Node{over("fail")}, e.Children...)...)
	default:
		e.become(nodelib.Sequence, e.Children...)
	}
}
