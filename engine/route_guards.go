package engine

import (
	"math/bits"
	"slices"
)

// A guard is what must be looked at again in every tick before the running leaf
// is reached: the condition of a while or an if, or the first children of a guarded parallel.

// conditional lays a while or an if.
func (ro *router) conditional(n *node, to exits) entries {
	otherwise := to.failure
	if n.op == opWhile {
		otherwise = to.success
	}
	ended, failed := stopping(n, otherwise), stopping(n, to.fault)
	guard := func(then *step) *step { return ro.condition(n.condition, then, ended, failed) }
	var child entries
	if inner := to.behind(guard, n.condition); n.op == opWhile {
		child = ro.endless(n, inner)
	} else {
		child = ro.node(n.children[0], inner)
	}
	return entries{ro.condition(n.condition, child.start, otherwise, to.fault), guard(child.resume)}
}

// isGuarded reports whether a parallel ends with its first child to end, and only the last can succeed.
// All its children are then running for as long as it is, and one word has their bits.
func (n *node) isGuarded() bool {
	guards := n.children[:len(n.children)-1]
	return n.values[0].number == 1 && n.values[1].number == 1 && len(n.children) < 63 &&
		!slices.ContainsFunc(guards, func(guard *node) bool { return guard.op != opAssert && guard.op != opHoldHint })
}

func (ro *router) guarded(n *node, to exits) entries {
	guards, all := n.children[:len(n.children)-1], int64(1)<<len(n.children)-1
	resumeGuards := func(then *step) *step {
		for i, guard := range slices.Backward(guards) {
			then = ro.node(guard, n.halting(all&^(1<<i), to, then)).resume
		}
		return then
	}
	inner := n.halting(all>>1, to, writing(n.slot, 0, writing(n.slot+1, all, to.running)))
	inner.still, inner.guards, inner.guardSize = to.still, to.guards, to.guardSize
	last := ro.node(n.children[len(guards)], inner.behind(resumeGuards, guards...))
	for i, guard := range slices.Backward(guards) {
		last.start = ro.node(guard, n.halting(1<<i-1, to, last.start)).start
	}
	return entries{last.start, resumeGuards(last.resume)}
}

// halting returns the exits of a guarded parallel's child, whose end halts the children with those bits.
func (n *node) halting(children int64, to exits, running *step) exits {
	for i, child := range n.children {
		if child.op == opAssert { // halting it does nothing
			children &^= 1 << i
		}
	}
	via := func(then *step) *step {
		switch bits.OnesCount64(uint64(children)) {
		case 0:
			return then
		case 1:
			return stopping(n.children[bits.TrailingZeros64(uint64(children))], then)
		}
		return writing(n.slot+1, children, stopping(n, then))
	}
	return exits{success: via(to.success), failure: via(to.failure), fault: via(to.fault), running: running, still: running}
}

func stopping(n *node, then *step) *step {
	return &step{kind: stepStop, node: n, next: [Error + 1]*step{Success: then}}
}
