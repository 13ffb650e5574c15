package analysis

import (
	"fmt"

	"hebt/nodelib"
	"hebt/prose"
)

const standInFields = "ticks result chance then conditions blackboard"

// readCall returns the name and arguments in a call. A library's name that has brackets of its own is taken whole.
func readCall(catalog *nodelib.Catalog, call string, isCondition bool) (string, []nodelib.Value, error) {
	if catalog.Lookup(call, isCondition) != nil {
		return call, nil, nil
	}
	return nodelib.ParseCall(call)
}

// checkCall checks the name of a game's action or condition, with the first arguments that it may have.
func (t *types) checkCall(at site, key, call string, kind nodelib.Kind) {
	code, what, names := actionUnknown, "action", t.gameActions
	if kind == nodelib.Condition {
		code, what, names = conditionUnknown, "condition", t.gameConditions
	}
	name, args, err := readCall(t.Catalog, call, kind.InCondition())
	d := t.Lookup(name, kind.InCondition())
	switch {
	case err != nil:
		at.fail(key, callInvalid, "%q %v", call, err)
	case d == nil && t.partial:
	case d == nil && t.Lookup(name, !kind.InCondition()) == nil:
		at.fail(key, code, "no library has the %s %q%s: correct it, or add it to a library", what, name, prose.Meant(names.nearest(name)))
	case d == nil || d.Builtin || d.Kind != kind:
		at.fail(key, code, "%q is not one of the game's %ss%s: name one from a library's %ss", name, what, prose.Meant(names.nearest(name)), what)
	case len(args) > 0 && len(d.Params) == 0:
		at.fail(key, callInvalid, "%q has no parameters: write it without brackets", name)
	case len(args) > len(d.Params):
		at.fail(key, callInvalid, "%q has too many arguments: give no more than %s", call, list(paramNames(d.Params), "and"))
	default:
		for i, arg := range args {
			if _, err := d.Params[i].Literal(arg); err != nil && isSound(&d.Params[i]) {
				at.fail(key, callInvalid, "%q of %q %v", d.Params[i].Name, name, err)
			}
		}
	}
}

func (t *types) checkStandIn(owner site, key string, s *nodelib.StandIn) {
	if s == nil {
		return
	}
	at := owner.within(key, s.Origin)
	at.unknownFields(standInFields)
	at.value("ticks", previewInvalid, "a stand-in's ticks", atLeast(nodelib.TypeInt, "1"), s.Ticks)
	at.value("result", previewInvalid, "a stand-in's result", result(), s.Result)
	at.value("chance", previewInvalid, "a stand-in's chance", fraction(), s.Chance)
	t.checkConditions(at, "then.conditions.", s.ThenConditions)
	t.checkBlackboard(at, "then.blackboard.", s.ThenBlackboard)
}

func (t *types) checkConditions(at site, prefix string, conditions []nodelib.Setting) {
	for _, c := range conditions {
		t.checkCall(at, prefix+c.Name, c.Name, nodelib.Condition)
		if _, ok := c.Value.AsBool(); !ok {
			at.value(prefix+c.Name, valueInvalid, fmt.Sprintf("the condition %q", c.Name), nodelib.Param{Type: nodelib.TypeBool}, c.Value)
		}
	}
}

func (t *types) checkBlackboard(at site, prefix string, entries []nodelib.Setting) {
	for _, e := range entries {
		t.checkKey(at, prefix+e.Name, e.Name)
		if e.Value == (nodelib.Value{Kind: nodelib.Structure, Text: "null"}) {
			continue // It removes the key.
		}
		if e.Value.Plain() == nil {
			at.value(prefix+e.Name, valueInvalid, fmt.Sprintf("the blackboard key %q", e.Name), nodelib.Param{Type: nodelib.TypeAny}, e.Value)
		} else if key := t.keys[e.Name]; key != nil {
			if _, err := key.Literal(e.Value); err != nil && isSound(key) {
				at.warn(prefix+e.Name, typeMismatch, "the blackboard key %q %v", e.Name, err)
			}
		}
	}
}
