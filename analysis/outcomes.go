package analysis

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// The built-in types that more than one check of a tree's flow treats specially.
const (
	reactiveSequence = "reactive_sequence"
	reactiveSelector = "reactive_selector"
	loop             = "loop"
	forever          = "forever"
	while            = "while"
	ifNode           = "if"
	timedLoop        = "timed_loop"
	timeout          = "timeout"
	ignoreFailure    = "ignore_failure"
	uninterruptible  = "uninterruptible"
	waitUntil        = "wait_until"
	succeed          = "succeed"
	clearHints       = "clear_hints"
)

// outcomes is a set of results that holds all that a node can give, and perhaps more: what it lacks cannot
// happen. Errors are left out, since nothing runs after one. It is empty for a node that is absent.
type outcomes uint8

const (
	succeeds outcomes = 1 << iota
	fails
	keepsRunning
	anything = succeeds | fails | keepsRunning
)

func (o outcomes) has(some outcomes) bool { return o&some != 0 }

// turning replaces some results, if the set has any of them, with others.
func (o outcomes) turning(from, to outcomes) outcomes {
	if o.has(from) {
		return o&^from | to
	}
	return o
}

// judge works out outcomes at one pace.
type judge struct {
	subtrees map[string]*flow
	stepwise bool
	known    map[*model.Node]outcomes                 // if set, it keeps those of nodes with children
	inspect  func(n *model.Node, children []outcomes) // if set, it sees each such node
	stack    []outcomes
}

func (j *judge) of(n *model.Node) outcomes {
	switch {
	case n.Disabled:
		return 0
	case len(n.Children) == 0:
		return j.ofLeaf(n)
	}
	if o, ok := j.known[n]; ok {
		return o
	}
	base := len(j.stack)
	var all, result outcomes
	for _, child := range n.Children {
		o := j.of(child)
		j.stack, all = append(j.stack, o), all|o
	}
	if children := j.stack[base:]; all != 0 {
		if result = j.ofParent(n, children, all); j.inspect != nil {
			j.inspect(n, children)
		}
	}
	if j.stack = j.stack[:base]; j.known != nil {
		j.known[n] = result
	}
	return result
}

func (j *judge) ofLeaf(n *model.Node) outcomes {
	switch n.Type {
	case succeed, "set", "broadcast", nodelib.SendHint, clearHints:
		return succeeds
	case "fail":
		return fails
	case nodelib.Check, "add":
		return succeeds | fails
	case nodelib.Assert:
		return keepsRunning | fails
	case "wait", waitUntil:
		return keepsRunning | succeeds
	case nodelib.HoldHint:
		return keepsRunning
	case nodelib.Subtree:
		if sub := j.subtrees[n.SubtreeName()]; sub != nil {
			return sub.outcomesAt(j.stepwise)
		}
	}
	return anything
}

// ofParent is given the outcomes of each child, and all of them joined.
func (j *judge) ofParent(n *model.Node, children []outcomes, all outcomes) outcomes {
	if n.Type == nodelib.Parallel {
		return tallyOf(n, children).outcomes()
	}
	onwards := goesOnAfter(n)
	if onwards == 0 {
		return decorated(n, all)
	}
	result, shuffled, blocked, present := outcomes(0), isShuffled(n), false, 0
	for _, o := range children {
		if o != 0 && (shuffled || !blocked) {
			result, blocked, present = result|o&^onwards, blocked || !o.has(onwards), present+1
		}
	}
	if !blocked {
		result |= onwards
	}
	if present > 1 && j.pauses(n) {
		result |= keepsRunning
	}
	return result
}

// pauses reports whether a sequence or selector keeps running between one child and the next.
func (j *judge) pauses(n *model.Node) bool {
	return j.stepwise && n.Type != reactiveSequence && n.Type != reactiveSelector
}

// goesOnAfter returns the result that takes a sequence or selector to its next child, and none for other nodes.
func goesOnAfter(n *model.Node) outcomes {
	switch {
	case n.Type == nodelib.Sequence || n.Type == reactiveSequence:
		return succeeds
	case n.IsSelector():
		return fails
	}
	return 0
}

// isShuffled reports whether hints or chance may change the order of a node's children.
func isShuffled(n *model.Node) bool {
	return n.Type == nodelib.RandomSelector || n.IsSelector() && hasNamedBranch(n)
}

func hasNamedBranch(n *model.Node) bool {
	return slices.ContainsFunc(n.Children, func(c *model.Node) bool { return c.Branch != "" })
}

func decorated(n *model.Node, child outcomes) outcomes {
	switch n.Type {
	case loop:
		return repeated(n, "times", child, succeeds)
	case "until_success":
		return repeated(n, "attempts", child, fails)
	case forever:
		return keepsRunning
	case while, timedLoop:
		return child.turning(succeeds, keepsRunning) | succeeds
	case ifNode, timeout, "cooldown", "once":
		return child | fails
	case "throttle":
		return child | keepsRunning
	case uninterruptible:
		return child
	case "invert":
		return child&keepsRunning | (child&succeeds).turning(succeeds, fails) | (child&fails).turning(fails, succeeds)
	case ignoreFailure:
		return child.turning(fails, succeeds)
	case "force_failure":
		return child.turning(succeeds, fails)
	}
	return anything
}

// repeated is for a decorator that runs its child again after one result, up to a limit.
func repeated(n *model.Node, limit string, child, again outcomes) outcomes {
	switch countIn(n, limit, 0) {
	case 0:
		return child.turning(again, keepsRunning)
	case 1:
		return child
	}
	return child.turning(again, again|keepsRunning)
}

// unknownCount stands for a count that is read as the tree runs, or is none.
const unknownCount = -1

func countIn(n *model.Node, param string, otherwise int) int {
	v := n.Get(param)
	if !v.Given() {
		return otherwise
	}
	if number, ok := v.AsNumber(); ok && number >= 0 && number <= maxNodes && number == float64(int(number)) {
		return int(number)
	}
	return unknownCount
}

// tally is a parallel: how many of its children have each set of outcomes, and how many must end to decide it.
type tally struct {
	children            [anything + 1]int
	successes, failures int
}

func tallyOf(n *model.Node, children []outcomes) tally {
	t := tally{successes: countIn(n, "successes", 1), failures: countIn(n, "failures", 1)}
	for _, o := range children {
		t.children[o]++
	}
	present := len(children) - t.children[0]
	if t.successes == 0 || t.successes > present {
		t.successes = present
	}
	if outOfReach := present - t.successes + 1; t.failures == 0 || t.failures > outOfReach {
		t.failures = outOfReach
	}
	return t
}

// given returns the tally once a child is known to give one of its results.
func (t tally) given(child, result outcomes) tally {
	t.children[child]--
	t.children[result]++
	return t
}

func (t tally) able(result outcomes) (count int) {
	for o, n := range t.children {
		if outcomes(o).has(result) {
			count += n
		}
	}
	return count
}

func (t tally) outcomes() (result outcomes) {
	if t.successes == unknownCount || t.failures == unknownCount {
		return anything
	}
	if t.able(succeeds) >= t.successes {
		result |= succeeds
	}
	if t.able(fails) >= t.failures {
		result |= fails
	}
	// It runs on if the children that end at once can all do so without reaching either count.
	spareSuccesses, spareFailures := t.successes-1-t.children[succeeds], t.failures-1-t.children[fails]
	if spareSuccesses >= 0 && spareFailures >= 0 && t.children[succeeds|fails] <= spareSuccesses+spareFailures {
		result |= keepsRunning
	}
	return result
}
