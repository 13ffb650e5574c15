package script

import "strings"

// builtin is a built-in node as a script calls it.
type builtin struct {
	nodeType string
	// params are in the order of the call's arguments.
	params []string
}

func builtins() map[string]builtin {
	all := map[string]builtin{}
	for command, spelling := range map[string]string{
		"startSequence": "sequence", "startSelector": "selector", "startRandomSelector": "random_selector",
		"startReactiveSequence": "reactive_sequence", "startReactiveSelector": "reactive_selector",
		"startParallel": "parallel successes failures",

		"startLoop": "loop times", "startUntilSuccess": "until_success attempts", "startForever": "forever",
		"startConditionalLoop": "while", "startIf": "if", "startTimedLoop": "timed_loop seconds",
		"startTimeout": "timeout seconds", "startCooldown": "cooldown seconds", "startThrottle": "throttle seconds",
		"startOnce": "once", "startUninterruptible": "uninterruptible", "startInvert": "invert",
		"startIgnoreFailure": "ignore_failure", "startForceFailure": "force_failure",

		"startCheck": "check", "startAssert": "assert", "startRunUntilConditionNode": "wait_until",
		"addWait": "wait seconds spread", "addSucceed": "succeed", "addFail": "fail",
		"addSet": "set key value", "addAdd": "add key by", "addBroadcast": "broadcast key value to self",
		"addHint": "send_hint name state to", "addClearHints": "clear_hints",
		"addHoldHint": "hold_hint name state to", "startHoldHint": "hold_hint name state to",

		"startAndCondition": "and", "startOrCondition": "or", "startNotCondition": "not",
		"addHintCondition": "hint name state", "addChanceCondition": "chance p",
		"addFlagCondition": "flag key", "addCompareCondition": "compare key op value",
	} {
		words := strings.Fields(spelling)
		all[command] = builtin{words[0], words[1:]}
	}
	return all
}

func (b builtin) sends() bool { return b.nodeType == "send_hint" || b.nodeType == "hold_hint" }

// isLiteral reports whether a parameter names a key, a hint or a tree, in which a dollar sign means nothing.
func (b builtin) isLiteral(param string) bool {
	return param == "key" || param == "name" || param == "to" && b.sends()
}

// libraryName takes a library entry's name out of a command: addFaceEnemyAction calls FaceEnemy.
func libraryName(stem string) string {
	for _, suffix := range []string{"Action", "Condition", "Node"} {
		if name, found := strings.CutSuffix(stem, suffix); found {
			return name
		}
	}
	return stem
}
