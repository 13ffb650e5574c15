package btcpp

import (
	"slices"
	"strings"
)

// dialect is a major version of BehaviorTree.CPP.
type dialect int

const (
	v2 dialect = 2
	v3 dialect = 3
	v4 dialect = 4
)

func isScript(attribute string) bool {
	switch attribute {
	case "_failureIf", "_successIf", "_skipIf", "_while", "_onSuccess", "_onFailure", "_onHalted", "_post":
		return true
	}
	return false
}

// signs is what a file's nodes give away about its version, which many files omit or misstate.
type signs struct{ v2, v3, v4, bracedLinks bool }

func (s *signs) gather(e *element) {
	switch id, _ := typeOf(e); id {
	case "FallbackStar", "ParallelNode", "BlackboardPreconditionInt", "BlackboardPreconditionDouble", "BlackboardPreconditionString":
		s.v2 = true
	case "SequenceStar", "RetryUntilSuccesful", "SubTreePlus", "BlackboardCheckInt", "BlackboardCheckDouble", "BlackboardCheckString", "BlackboardCheckBool":
		s.v3 = true
	case "SequenceWithMemory", "AsyncSequence", "AsyncFallback", "ParallelAll", "Precondition", "Script", "ScriptCondition":
		s.v4 = true
	}
	for _, a := range e.Attrs {
		switch {
		case isScript(a.Name), slices.Contains([]string{"_autoremap", markType, markBranch, markWeight, markSuccess, markText, markLabel}, a.Name),
			e.Name == "Parallel" && (a.Name == "success_count" || a.Name == "failure_count"):
			s.v4 = true
		case a.Name == "__shared_blackboard", a.Name == "__autoremap", e.Name == "Parallel" && a.Name == "success_threshold":
			s.v3 = true
		case strings.HasPrefix(a.Value, "${") && strings.HasSuffix(a.Value, "}"):
			s.v2 = true
		case e.Name == "SubTree" && strings.HasPrefix(a.Value, "{"):
			s.bracedLinks = true
		}
	}
	if id, _ := typeOf(e); id == "ReactiveSequence" || id == "ReactiveFallback" {
		s.v2 = false
	}
	for _, child := range e.Children {
		s.gather(child)
	}
}

// dialectOf also says whether a SubTree links its ports without braces. A file that gives nothing away
// is like the one that includes it.
func dialectOf(root *element, includer dialect) (d dialect, bareLinks bool) {
	var s signs
	for _, child := range root.Children {
		if child.Name == "BehaviorTree" {
			s.gather(child)
		}
	}
	declared := strings.TrimSpace(attributesOf(root).get(formatAttribute))
	switch {
	case s.v4:
		return v4, false
	case strings.HasPrefix(declared, "4"), declared == "" && includer == v4:
		return v4, s.v3 && !s.bracedLinks
	case s.v2 && declared == "":
		return v2, true
	}
	return v3, true
}
