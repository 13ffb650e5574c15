package btcpp

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hebt/nodelib"
	"hebt/serialize/xmltext"
)

const (
	formatAttribute = "BTCPP_format"
	mainAttribute   = "main_tree_to_execute"
	description     = "_description"
)

// The marks by which an import restores what only we have. Version 4 accepts them on any node.
const (
	markType    = "_hebt"
	markBranch  = "_branch"
	markWeight  = "_weight"
	markSuccess = "_success"
	markLabel   = "_label"
	markName    = "_name" // of a tree, a type or a port that had to be respelt
	markText    = "_text" // lists the ports whose text would be read as a number, a truth or a key
	markOver    = "_over"
	markPace    = "_pace"
	markFor     = "_for"
)

// kindOfTag gives the kind that an explicit tag, or one of a model, stands for.
func kindOfTag(tag string) (nodelib.Kind, bool) {
	switch tag {
	case "Action":
		return nodelib.Action, true
	case "Condition":
		return nodelib.Condition, true
	case "Control":
		return nodelib.Composite, true
	case "Decorator":
		return nodelib.Decorator, true
	}
	return nodelib.Action, false
}

func tagOfKind(kind nodelib.Kind) string {
	switch kind {
	case nodelib.Condition:
		return "Condition"
	case nodelib.Composite, nodelib.Logic:
		return "Control"
	case nodelib.Decorator:
		return "Decorator"
	}
	return "Action"
}

// typeOf returns an element's node type, and whether it is given as <Action ID="…"> or the like.
func typeOf(e *element) (id string, explicit bool) {
	if _, isKind := kindOfTag(e.Name); isKind {
		if id := attributesOf(e).get("ID"); strings.TrimSpace(id) != "" {
			return id, true
		}
	}
	return e.Name, false
}

func isSubtreeTag(tag string) bool { return tag == "SubTree" || tag == "SubTreePlus" }

// standardKind gives the kind of a node that some version of BehaviorTree.CPP brings along.
func standardKind(id string) (nodelib.Kind, bool) {
	switch id {
	case "Sequence", "AsyncSequence", "ReactiveSequence", "SequenceWithMemory", "SequenceStar", "Fallback", "AsyncFallback",
		"ReactiveFallback", "FallbackStar", "Parallel", "ParallelAll", "ParallelNode", "IfThenElse", "WhileDoElse", "TryCatch",
		"Switch2", "Switch3", "Switch4", "Switch5", "Switch6", "ManualSelector":
		return nodelib.Composite, true
	case "Inverter", "ForceSuccess", "ForceFailure", "Repeat", "RetryUntilSuccessful", "RetryUntilSuccesful", "Timeout", "Delay",
		"KeepRunningUntilFailure", "RunOnce", "Precondition", "LoopInt", "LoopBool", "LoopDouble", "LoopString", "SkipUnlessUpdated",
		"WaitValueUpdate", "BlackboardCheckInt", "BlackboardCheckDouble", "BlackboardCheckString", "BlackboardCheckBool":
		return nodelib.Decorator, true
	case "AlwaysSuccess", "AlwaysFailure", "SetBlackboard", "UnsetBlackboard", "Sleep", "Script", "WasEntryUpdated":
		return nodelib.Action, true
	case "ScriptCondition":
		return nodelib.Condition, true
	}
	return nodelib.Action, false
}

// isReserved reports whether a tag already means something in the format.
func isReserved(id string) bool {
	_, standard := standardKind(id)
	_, kind := kindOfTag(id)
	return standard || kind || isSubtreeTag(id) || id == "BehaviorTree"
}

// isLegalID reports whether version 4 takes a text as the ID of a tree or a type.
func isLegalID(id string) bool {
	return id != "" && id != "Root" && id != "root" && !strings.ContainsFunc(id, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(`<>&"'/\:*?|.`, r)
	})
}

func isWordRune(r rune) bool {
	return r == '_' || r == '-' || r < unicode.MaxASCII && unicode.IsDigit(r) || unicode.IsLetter(r) && (r < unicode.MaxASCII || r >= 'À')
}

func startsName(r rune) bool { return isWordRune(r) && r != '-' && !unicode.IsDigit(r) }

// isXMLName reports whether tinyxml2 reads a text as one name.
func isXMLName(name string) bool { return xmltext.IsName(strings.ReplaceAll(name, ":", "_")) }

func asWord(name string) string {
	return strings.Map(func(r rune) rune {
		if isWordRune(r) {
			return r
		}
		return '_'
	}, name)
}

// legalID respells a name so that it is both a legal ID and a tag.
func legalID(name string) string {
	id := asWord(name)
	if id == "" || !startsName([]rune(id)[0]) {
		id = "_" + id
	}
	if !isLegalID(id) {
		id += "_"
	}
	return id
}

// isPort reports whether an attribute of a node is a port.
func isPort(name string) bool {
	return name != "" && name != "name" && name != "ID" && name != "xmlns" && name[0] < unicode.MaxASCII && unicode.IsLetter(rune(name[0])) &&
		!strings.ContainsFunc(name, func(r rune) bool { return r != '.' && !isWordRune(r) })
}

// portNames gives the port for each parameter, in order.
func portNames(params []nodelib.Param) []string {
	names := make([]string, len(params))
	for i, p := range params {
		names[i] = p.Name
	}
	for i, p := range params {
		if isPort(p.Name) {
			continue
		}
		stem := asWord(p.Name)
		if p.Names == nodelib.NamesHint {
			stem = "hint"
		} else if !isPort(stem) {
			stem = "port_" + stem
		}
		names[i] = unused(stem, func(name string) bool { return slices.Contains(names, name) })
	}
	return names
}

func unused(stem string, taken func(string) bool) string {
	name := stem
	for i := 2; taken(name); i++ {
		name = stem + "_" + strconv.Itoa(i)
	}
	return name
}

// customTag is the type that a game registers for a built-in that has no counterpart: HebtSendHint.
func customTag(builtin string) string {
	tag := "Hebt"
	for word := range strings.SplitSeq(builtin, "_") {
		tag += strings.ToUpper(word[:1]) + word[1:]
	}
	return tag
}

// guardedSuffix ends the tag of a built-in whose optional condition is given, and is its child.
const guardedSuffix = "If"

// customTypes maps each such tag to its built-in.
func customTypes() map[string]*nodelib.Descriptor {
	types := map[string]*nodelib.Descriptor{}
	for _, d := range nodelib.Builtins() {
		if d.Name == nodelib.Subtree || d.Name == nodelib.Check || d.Kind == nodelib.Logic {
			continue
		}
		types[customTag(d.Name)] = d
		if d.Condition == nodelib.OptionalCondition {
			types[customTag(d.Name)+guardedSuffix] = d
		}
	}
	return types
}
