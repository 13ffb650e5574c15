package engine

// op is what a node does.
type op uint8

const (
	opAction op = iota
	opSequence
	opSelector
	opRandomSelector
	opReactiveSequence
	opReactiveSelector
	opParallel

	opLoop
	opUntilSuccess
	opForever
	opWhile
	opIf
	opTimedLoop
	opTimeout
	opCooldown
	opThrottle
	opOnce
	opUninterruptible
	opInvert
	opIgnoreFailure
	opForceFailure
	opSubtree

	opCheck
	opAssert
	opWaitUntil
	opWait
	opSucceed
	opFail
	opSet
	opAdd
	opBroadcast
	opSendHint
	opHoldHint
	opClearHints

	opCondition
	opAnd
	opOr
	opNot
	opHint
	opChance
	opFlag
	opCompare
)

func (o op) selects() bool {
	return o == opSelector || o == opRandomSelector || o == opReactiveSelector
}

// A built-in is given an enum argument as its index among the values.
const (
	toAll = iota
	toCommander
	toSquad
)

const (
	isEqual = iota
	isUnequal
	isLess
	isAtMost
	isGreater
	isAtLeast
)

// need says how many children or conditions a node has.
type need uint8

const (
	needsNone need = iota
	needsOne
	needsSome
	allowsOne
)

// nodeType is all that the loader knows about a type of node.
type nodeType struct {
	op        op
	role      Role
	children  need
	condition need
	// subject is the parameter that names a key, a hint or a tree, and so is always literal.
	subject string
	params  []Param
	target  int32 // the index of an action or a library condition
}

func builtinNodes() map[string]nodeType {
	composite := func(o op, params ...Param) nodeType {
		return nodeType{op: o, role: RoleComposite, children: needsSome, params: params}
	}
	decorator := func(o op, condition need, params ...Param) nodeType {
		return nodeType{op: o, role: RoleDecorator, children: needsOne, condition: condition, params: params}
	}
	leaf := func(o op, condition need, subject string, params ...Param) nodeType {
		return nodeType{op: o, role: RoleLeaf, condition: condition, subject: subject, params: params}
	}
	number := func(name string, t ParamType, fallback float64) Param {
		return Param{Name: name, Type: t, Default: Number(fallback)}
	}
	seconds := Param{Name: "seconds", Type: TypeFloat}
	return map[string]nodeType{
		"sequence":          composite(opSequence),
		"selector":          composite(opSelector),
		"random_selector":   composite(opRandomSelector),
		"reactive_sequence": composite(opReactiveSequence),
		"reactive_selector": composite(opReactiveSelector),
		"parallel":          composite(opParallel, number("successes", TypeInt, 1), number("failures", TypeInt, 1)),

		"loop":            decorator(opLoop, needsNone, number("times", TypeInt, 0)),
		"until_success":   decorator(opUntilSuccess, needsNone, number("attempts", TypeInt, 0)),
		"forever":         decorator(opForever, needsNone),
		"while":           decorator(opWhile, needsOne),
		"if":              decorator(opIf, needsOne),
		"timed_loop":      decorator(opTimedLoop, needsNone, seconds),
		"timeout":         decorator(opTimeout, needsNone, seconds),
		"cooldown":        decorator(opCooldown, needsNone, seconds),
		"throttle":        decorator(opThrottle, needsNone, seconds),
		"once":            decorator(opOnce, needsNone),
		"uninterruptible": decorator(opUninterruptible, needsNone),
		"invert":          decorator(opInvert, needsNone),
		"ignore_failure":  decorator(opIgnoreFailure, needsNone),
		"force_failure":   decorator(opForceFailure, needsNone),

		"check":      leaf(opCheck, needsOne, ""),
		"assert":     leaf(opAssert, needsOne, ""),
		"wait_until": leaf(opWaitUntil, needsOne, ""),
		"wait":       leaf(opWait, needsNone, "", seconds, number("spread", TypeFloat, 0)),
		"succeed":    leaf(opSucceed, needsNone, ""),
		"fail":       leaf(opFail, needsNone, ""),
		"set":        leaf(opSet, needsNone, "key", Param{Name: "value", Type: TypeAny}),
		"add":        leaf(opAdd, needsNone, "key", number("by", TypeFloat, 1)),
		"broadcast": leaf(opBroadcast, needsNone, "key",
			Param{Name: "value", Type: TypeBool, Default: Bool(true)},
			Param{Name: "to", Type: TypeEnum, Default: Text("all"), Values: []string{"all", "commander", "squad"}},
			Param{Name: "self", Type: TypeBool, Default: Bool(false)}),
		"subtree":     leaf(opSubtree, needsNone, "tree"),
		"send_hint":   leaf(opSendHint, needsNone, "name", stateParam()),
		"hold_hint":   leaf(opHoldHint, allowsOne, "name", stateParam()),
		"clear_hints": leaf(opClearHints, needsNone, ""),
	}
}

func builtinTests() map[string]nodeType {
	return map[string]nodeType{
		"and":    {op: opAnd, role: RoleTest, children: needsSome},
		"or":     {op: opOr, role: RoleTest, children: needsSome},
		"not":    {op: opNot, role: RoleTest, children: needsOne},
		"hint":   {op: opHint, role: RoleTest, subject: "name", params: []Param{stateParam()}},
		"chance": {op: opChance, role: RoleTest, params: []Param{{Name: "p", Type: TypeFloat}}},
		"flag":   {op: opFlag, role: RoleTest, subject: "key"},
		"compare": {op: opCompare, role: RoleTest, subject: "key", params: []Param{
			{Name: "op", Type: TypeEnum, Values: []string{"==", "!=", "<", "<=", ">", ">="}},
			{Name: "value", Type: TypeAny},
		}},
	}
}

func stateParam() Param {
	return Param{Name: "state", Type: TypeEnum, Default: Text("positive"), Values: Neutral.words()}
}
