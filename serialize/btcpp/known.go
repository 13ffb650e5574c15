package btcpp

import (
	"cmp"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// known is what we can say of a node type that BehaviorTree.CPP or Nav2 ships.
type known struct {
	doc     string
	preview nodelib.Preview
}

// enrich gives the entry of a well-known type a doc line and a preview, unless it has its own.
// It wants the entry's kind and parameters in place.
func enrich(d *nodelib.Descriptor) {
	if d.Kind == nodelib.Composite || d.Kind == nodelib.Decorator {
		enrichParent(d)
		return
	}
	k, ok := knownLeaf(d.Name)
	if !ok {
		return
	}
	d.Doc = cmp.Or(d.Doc, k.doc)
	switch {
	case d.Kind == nodelib.Action && d.Preview.StandIn == nil:
		d.Preview.StandIn = k.preview.StandIn
	case d.Kind == nodelib.Condition && !d.Preview.Holds.Given():
		d.Preview.Holds = k.preview.Holds
	}
}

func enrichParent(d *nodelib.Descriptor) {
	k, ok := knownComposite(d.Name)
	if !ok && d.Kind == nodelib.Decorator {
		k, ok = knownDecorator(d.Name)
	}
	if !ok {
		return
	}
	d.Doc = cmp.Or(d.Doc, k.doc)
	if d.Preview.As != "" {
		return
	}
	d.Preview.As, d.Preview.Pattern = k.preview.As, k.preview.Pattern
	for _, s := range k.preview.With {
		f, isFormula := nodelib.ParseFormula(s.Value)
		if (!isFormula || d.Param(f.Param) != nil) && !model.SettingOf(d.Preview.With, s.Name).Given() {
			d.Preview.With = append(d.Preview.With, s)
		}
	}
}

// played takes the built-in, a pattern after a colon, and name=value settings.
// Of several for one name, the first counts whose port the entry has.
func played(doc, as string, with ...string) (known, bool) {
	k := known{doc: doc}
	k.preview.As, k.preview.Pattern, _ = strings.Cut(as, ":")
	for _, setting := range with {
		name, value, _ := strings.Cut(setting, "=")
		k.preview.With = append(k.preview.With, nodelib.Setting{Name: name, Value: nodelib.Guess(value)})
	}
	return k, true
}

func knownComposite(name string) (known, bool) {
	switch name {
	case "Sequence", "AsyncSequence":
		return played("Runs its children in order until one fails.", "sequence")
	case "Fallback", "AsyncFallback", "FallbackStar":
		return played("Tries its children in order until one succeeds.", "selector")
	case "ReactiveSequence":
		return played("A sequence that starts from its first child on every tick.", "reactive_sequence")
	case "ReactiveFallback":
		return played("A fallback that starts from its first child on every tick.", "reactive_selector")
	case "SequenceWithMemory", "SequenceStar":
		return played("A sequence that, after a failure, takes up again at the child that failed.", "sequence")
	case "Parallel", "ParallelNode":
		return played("Runs its children side by side until enough have succeeded or failed.", "parallel",
			"successes=$success_count", "successes=$success_threshold", "successes=$threshold", "successes=0",
			"failures=$failure_count", "failures=$failure_threshold")
	case "ParallelAll":
		return played("Runs all its children to their ends, and fails if too many of them failed.", "parallel", "successes=0", "failures=0")
	case "IfThenElse":
		return played("Runs its second child if the first succeeds, and its third if not.", "sequence:if_then_else")
	case "WhileDoElse":
		return played("Asks its first child on every tick, and runs the second while that succeeds, else the third.", "reactive_sequence:while_do_else")
	case "Switch2", "Switch3", "Switch4", "Switch5", "Switch6":
		return played("Runs the child whose case equals the variable, or else the last.", "selector")
	case "ManualSelector":
		return played("Asks at the terminal which child to run.", "selector")
	case "PipelineSequence":
		return played("Nav2: a sequence that goes on ticking the earlier children while a later one runs.", "sequence:pipeline")
	case "RecoveryNode":
		return played("Nav2: when its first child fails, runs the second and then tries the first again.", "selector:recovery", "retries=$number_of_retries")
	case "RoundRobin":
		return played("Nav2: tries its children until one succeeds, and next time starts with the one after.", "selector:round_robin")
	case "NonblockingSequence":
		return played("Nav2: ticks later children while earlier ones still run, until all have succeeded.", "parallel", "successes=0")
	case "PersistentSequence":
		return played("Nav2: a sequence that keeps its place on the blackboard.", "sequence")
	case "PauseResumeController":
		return played("Nav2: runs its first child, and the others when a service pauses or resumes it.", "selector")
	}
	return known{}, false
}

func knownDecorator(name string) (known, bool) {
	switch name {
	case "Repeat":
		return played("Runs its child a number of times, unless it fails; -1 means no end.", "loop:zero_is_none", "times=$num_cycles")
	case "RetryUntilSuccessful", "RetryUntilSuccesful":
		return played("Tries its child up to a number of times; -1 means no end.", "until_success:zero_is_none", "attempts=$num_attempts")
	case "Timeout":
		return played("Halts its child and fails after some milliseconds; 0 means no limit.", "timeout:zero_is_none", "seconds=$msec / 1000")
	case "KeepRunningUntilFailure":
		return played("Repeats its child until it fails.", "loop")
	case "Inverter":
		return played("Swaps its child's success and failure.", "invert")
	case "ForceSuccess":
		return played("Succeeds however its child ends.", "ignore_failure")
	case "ForceFailure":
		return played("Fails however its child ends.", "force_failure")
	case "Delay":
		return played("Waits some milliseconds, then runs its child.", "sequence:delay", "seconds=$delay_msec / 1000")
	case "RunOnce":
		return played("Runs its child the first time only.", "once:run_once")
	case "Precondition":
		return played("Starts its child only if a script is true.", "sequence")
	case "BlackboardCheckInt", "BlackboardCheckDouble", "BlackboardCheckString", "BlackboardCheckBool":
		return played("Runs its child only if two values are equal.", "sequence")
	case "LoopInt", "LoopDouble", "LoopString", "LoopBool", "ConsumeQueue":
		return played("Runs its child once for each value in a queue.", "sequence")
	case "SkipUnlessUpdated", "WaitValueUpdate":
		return played("Runs its child only after a blackboard entry has changed.", "sequence")
	case "RateController":
		return played("Nav2: starts its child only so many times a second.", "throttle", "seconds=1 / $hz", "seconds=0.1")
	case "DistanceController":
		return played("Nav2: starts its child each time that the robot has gone a distance.", "throttle", "seconds=2")
	case "SpeedController":
		return played("Nav2: starts its child more often the faster the robot goes.", "throttle", "seconds=1 / $max_rate", "seconds=1")
	case "GoalUpdatedController":
		return played("Nav2: runs its child at first, and again when the goal changes.", "throttle", "seconds=3600")
	case "GoalUpdater":
		return played("Nav2: hands its child the newest goal from a topic.", "sequence")
	case "SingleTrigger":
		return played("Nav2: runs its child once, and fails after that.", "once")
	case "PathLongerOnApproach":
		return played("Nav2: runs its child when a new path near the goal is much longer than the old.", "sequence")
	}
	return known{}, false
}
