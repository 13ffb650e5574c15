package nodelib

// The built-in types that code outside a runtime treats specially.
const (
	Sequence       = "sequence"
	Selector       = "selector"
	RandomSelector = "random_selector"
	Parallel       = "parallel"
	Check          = "check"
	Assert         = "assert"
	Subtree        = "subtree"
	SendHint       = "send_hint"
	HoldHint       = "hold_hint"
	And            = "and"
	Or             = "or"
	Not            = "not"
	Hint           = "hint"
	Chance         = "chance"
	Flag           = "flag"
	Compare        = "compare"
)

// The states of a hint.
const (
	Positive = "positive"
	Neutral  = "neutral"
	Negative = "negative"
)

// States lists the states of a hint.
func States() []string { return []string{Positive, Neutral, Negative} }

// Builtins returns the descriptors of all built-in nodes and conditions, in palette order.
func Builtins() []*Descriptor {
	var all []*Descriptor
	add := func(kind Kind, group, family string, types []Descriptor) {
		for i := range types {
			d := &types[i]
			d.Builtin, d.Kind, d.Group = true, kind, group
			if d.family == "" {
				d.family = family
			}
			all = append(all, d)
		}
	}
	add(Composite, "Composites", "", composites())
	add(Decorator, "Decorators", "", decorators())
	add(Leaf, "Conditions", "condition", conditionLeaves())
	add(Leaf, "Sending hints", "hint", hintLeaves())
	add(Leaf, "Basics", "data", basicLeaves())
	add(Leaf, "Blackboard", "data", blackboardLeaves())
	add(Logic, "Logic", "composite", logic())
	add(Condition, "Tests", "", tests())
	return all
}

func count(name string, fallback float64, doc string) Param {
	return Param{Name: name, Type: TypeInt, Default: Number(fallback), Min: Number(0), Doc: doc}
}

func seconds(doc string) Param {
	return Param{Name: "seconds", Type: TypeFloat, Min: Number(0), Initial: Number(1), Doc: doc}
}

func key(doc string) Param { return Param{Name: "key", Type: TypeString, Names: NamesKey, Doc: doc} }

func hintName() Param {
	return Param{Name: "name", Type: TypeString, Names: NamesHint, Doc: "The hint."}
}

func hintState(doc string) Param {
	return Param{Name: "state", Type: TypeEnum, Values: States(), Default: Text(Positive), Doc: doc}
}

func composites() []Descriptor {
	return []Descriptor{
		{Name: Sequence, Label: "Sequence", Doc: "Runs its children in order until one fails."},
		{Name: Selector, Label: "Selector", Selector: true,
			Doc: "Tries its branches in order until one succeeds. Name a branch and a hint can move it."},
		{Name: Parallel, Label: "Parallel", Doc: "Runs its children side by side. Unless you ask for more, the first to end decides.",
			Params: []Param{
				count("successes", 1, "How many children must succeed; 0 means all."),
				count("failures", 1, "How many children must fail; 0 means all."),
			}},
		{Name: RandomSelector, Label: "Random selector", Selector: true,
			Doc: "Tries its branches in a random order, by weight, until one succeeds. Hinted branches still go first or last."},
		{Name: "reactive_sequence", Label: "Reactive sequence",
			Doc: "A sequence that starts from its first child on every tick, so an earlier child can stop a later one."},
		{Name: "reactive_selector", Label: "Reactive selector", Selector: true,
			Doc: "A selector that starts from its first branch on every tick, so an earlier branch can take over."},
	}
}

func decorators() []Descriptor {
	return []Descriptor{
		{Name: "loop", Label: "Loop", Doc: "Runs its child again each time that it succeeds. Fails when the child fails.",
			Params: []Param{count("times", 0, "How many successes end the loop; 0 means no end.")}},
		{Name: "while", Label: "While", Condition: RequiredCondition,
			Doc: "Repeats its child while the condition is true, and succeeds once it is false."},
		{Name: "if", Label: "If", Condition: RequiredCondition,
			Doc: "Runs its child while the condition is true, and fails as soon as it is false."},
		{Name: "forever", Label: "Forever", Doc: "Runs its child again and again, whether it succeeds or fails."},
		{Name: "until_success", Label: "Until success", Doc: "Tries its child again each time that it fails.",
			Params: []Param{count("attempts", 0, "How many failures it takes to give up; 0 means never.")}},
		{Name: "timed_loop", Label: "Timed loop", Doc: "Repeats its child for a time, then succeeds.",
			Params: []Param{seconds("How long to repeat.")}},
		{Name: "timeout", Label: "Timeout", Doc: "Halts its child and fails if it takes too long.",
			Params: []Param{seconds("How long the child may take.")}},
		{Name: "cooldown", Label: "Cooldown", Doc: "Fails without running its child for a time after the child has succeeded.",
			Params: []Param{seconds("How long until the child may run again.")}},
		{Name: "throttle", Label: "Throttle", Doc: "Ticks its child only so often, and keeps running in between.",
			Params: []Param{seconds("The least time between two ticks of the child.")}},
		{Name: "once", Label: "Once", Doc: "Fails without running its child once the child has succeeded."},
		{Name: "uninterruptible", Label: "Uninterruptible", Doc: "While its child runs, changes of hint wait their turn."},
		{Name: "invert", Label: "Invert", Doc: "Turns its child's success into failure, and failure into success."},
		{Name: "ignore_failure", Label: "Ignore failure", Doc: "Succeeds when its child ends, even if the child failed."},
		{Name: "force_failure", Label: "Force failure", Doc: "Fails when its child ends, even if the child succeeded."},
	}
}

func conditionLeaves() []Descriptor {
	return []Descriptor{
		{Name: Check, Label: "Check", Condition: RequiredCondition,
			Doc: "Succeeds if the condition is true, and fails if not. Put it first in a sequence."},
		{Name: Assert, Label: "Assert", Condition: RequiredCondition,
			Doc: "Keeps running while the condition is true, and fails once it is not. Put it under a parallel."},
		{Name: "wait_until", Label: "Wait until", Condition: RequiredCondition,
			Doc: "Keeps running until the condition is true, then succeeds."},
	}
}

func hintLeaves() []Descriptor {
	params := func() []Param {
		return []Param{hintName(), hintState("Positive moves the branch first, negative moves it last."),
			{Name: "to", Type: TypeString, Names: NamesTree, Optional: true, Doc: "A commander's hint goes only to members who run this tree."}}
	}
	return []Descriptor{
		{Name: HoldHint, Label: "Hold hint", Levels: HintOnly, Condition: OptionalCondition, Params: params(),
			Doc: "Sends a hint for as long as it runs and its condition is true. Put one for each rule under a parallel."},
		{Name: SendHint, Label: "Send hint", Levels: HintOnly, Params: params(),
			Doc: "Sets a hint and succeeds. The hint stays until it is sent again or cleared, or this tree ends."},
		{Name: "clear_hints", Label: "Clear hints", Levels: HintOnly,
			Doc: "Returns every sent hint to neutral and succeeds. Held hints stay."},
	}
}

func basicLeaves() []Descriptor {
	return []Descriptor{
		{Name: "wait", Label: "Wait", Doc: "Keeps running for a time, then succeeds.", Params: []Param{
			seconds("How long to wait."),
			{Name: "spread", Type: TypeFloat, Default: Number(0), Min: Number(0), Doc: "Waits up to this many seconds more or less, at random."},
		}},
		{Name: "succeed", Label: "Succeed", Doc: "Succeeds at once."},
		{Name: "fail", Label: "Fail", Doc: "Fails at once."},
		{Name: Subtree, Label: "Subtree", family: "subtree", Doc: "Runs another tree as if it stood here.",
			Params: []Param{{Name: "tree", Type: TypeString, Names: NamesTree, Doc: "The tree to run."}}},
	}
}

func blackboardLeaves() []Descriptor {
	return []Descriptor{
		{Name: "set", Label: "Set", Doc: "Writes a value on this agent's blackboard and succeeds.", Params: []Param{
			key("Where to write."), {Name: "value", Type: TypeAny, Initial: Bool(true), Doc: "What to write."},
		}},
		{Name: "add", Label: "Add", Doc: "Adds to a number on this agent's blackboard. Fails if the key holds no number.", Params: []Param{
			key("The number to change; a missing one is 0."), {Name: "by", Type: TypeFloat, Default: Number(1), Doc: "How much to add."},
		}},
		{Name: "broadcast", Label: "Broadcast", Doc: "Sets or removes a flag on other agents' blackboards and succeeds.", Params: []Param{
			key("The flag."),
			{Name: "value", Type: TypeBool, Default: Bool(true), Doc: "On sets the flag, off removes it."},
			{Name: "to", Type: TypeEnum, Values: []string{"all", "commander", "squad"}, Default: Text("all"), Doc: "Who hears it."},
			{Name: "self", Type: TypeBool, Default: Bool(false), Doc: "Whether this agent hears it too."},
		}},
	}
}

func logic() []Descriptor {
	return []Descriptor{
		{Name: And, Label: "And", Doc: "True if all of its parts are true."},
		{Name: Or, Label: "Or", Doc: "True if any of its parts is true."},
		{Name: Not, Label: "Not", Doc: "True if its one part is false."},
	}
}

func tests() []Descriptor {
	return []Descriptor{
		{Name: Hint, Label: "Hint", family: "hint", Doc: "True while this tree receives the hint. Naming one here exposes it.",
			Params: []Param{hintName(), hintState("The state to look for.")}},
		{Name: Chance, Label: "Chance", Doc: "True at random, drawn afresh each time that it is asked.",
			Params: []Param{{Name: "p", Type: TypeFloat, Min: Number(0), Max: Number(1), Initial: Number(0.5), Doc: "How likely: 0 is never, 1 is always."}}},
		{Name: Flag, Label: "Flag", family: "data", Doc: "True if the blackboard holds true at the key.", Params: []Param{key("The flag.")}},
		{Name: Compare, Label: "Compare", family: "data", Doc: "Compares a blackboard value with another value.", Params: []Param{
			key("The value on the left."),
			{Name: "op", Type: TypeEnum, Values: []string{"==", "!=", "<", "<=", ">", ">="}, Initial: Text("=="), Doc: "How to compare."},
			{Name: "value", Type: TypeAny, Initial: Number(0), Doc: "The value on the right."},
		}},
	}
}
