package engine

// reason is why nodes are being halted.
type reason struct {
	cause Cause
	by    int32
}

// because is the reason for the halts that a node's result brings about.
func because(n *node, result Status) reason {
	if result == Error {
		return reason{CauseError, n.index}
	}
	return reason{CauseNode, n.index}
}

// halt halts a node that is running.
func (r *runner) halt(n *node, why reason) {
	if r.recorder != nil {
		r.recordHalt(EventHalt, n, why)
	}
	r.stop(n, why)
}

// stop undoes what a running node has going, and halts its running children.
func (r *runner) stop(n *node, why reason) {
	switch n.op {
	case opAction:
		r.haltAction(n, why)
		return
	case opHoldHint:
		r.hold(n, 0)
	case opThrottle:
		r.level.words[n.memory] = 0
	case opUninterruptible:
		r.level.locks--
	}
	for i := r.level.nextRunning(n, 0); i != None; i = r.level.nextRunning(n, i+1) {
		if r.halt(n.children[i], why); n.op != opParallel {
			return
		}
	}
}

// nextRunning returns the index of a running node's first running child from that index on, or None.
func (l *level) nextRunning(n *node, from int) int {
	only := 0
	switch n.op {
	case opParallel:
		running := l.bits(n)
		for i := from; i < len(n.children); i++ {
			if running.has(i) {
				return i
			}
		}
		return None
	case opSequence, opSelector, opRandomSelector, opReactiveSequence, opReactiveSelector:
		only = int(l.words[n.slot] >> 1 & indexMask)
		fallthrough
	case opLoop, opUntilSuccess, opForever, opWhile, opTimedLoop, opTimeout, opThrottle:
		if l.words[n.slot]&childRunning == 0 {
			return None
		}
	}
	if only < from || only >= len(n.children) {
		return None
	}
	return only
}
