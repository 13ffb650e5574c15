package engine

import "slices"

// exits are the steps that follow a node's results.
//
// Words are written on the way out, and only for Running, so a branch that ends
// within a tick writes nothing. Nor does a leaf that merely goes on running.
type exits struct {
	success, failure, fault *step
	running                 *step // writes the words of the nodes above
	still                   *step // for a node that was running already, when those words are right

	// guards puts a copy of every guard above the node before a step. It is nil where no shortcuts are laid.
	guards    func(*step) *step
	guardSize int // in nodes
}

// maxWrites and shortcutAllowance keep the routes of a deep tree in proportion to its size.
const maxWrites = 12

func shortcutAllowance(t *tree) int { return min(16*len(t.nodes), 2*len(t.nodes)+4096) }

// writing returns a new step that writes a word and goes on as then does.
func writing(slot int32, value int64, then *step) *step {
	s := step{kind: stepWrite, next: [Error + 1]*step{Success: then}}
	if (then.kind == stepWrite || then.kind == stepExit) && len(then.writes) < maxWrites {
		s = *then
	}
	s.writes = slices.Concat([]wordWrite{{slot, value}}, s.writes)
	return &s
}

// behind returns the exits for what lies behind one more guard, which is made of those nodes.
func (to exits) behind(guard func(*step) *step, nodes ...*node) exits {
	if outer := to.guards; outer != nil {
		to.guards = func(s *step) *step { return outer(guard(s)) }
		to.guardSize += 1 + countNodes(nodes...)
	}
	return to
}

func countNodes(nodes ...*node) (count int) {
	for _, n := range nodes {
		if n != nil {
			count += 1 + countNodes(n.condition) + countNodes(n.children...)
		}
	}
	return count
}

// pause returns the step that follows Running from a leaf that has just started.
func (ro *router) pause(to exits, resume *step) *step {
	if to.guards == nil {
		return to.running
	}
	exit := *to.running
	ro.layShortcut(&exit, to, resume)
	return &exit
}

// layShortcut lets the tick after an exit go through the guards alone, and then straight to a step.
func (ro *router) layShortcut(exit *step, to exits, then *step) {
	if to.guards != nil && exit.kind == stepExit && to.guardSize <= ro.spare {
		ro.spare -= to.guardSize
		exit.shortcut = to.guards(then)
	}
}
