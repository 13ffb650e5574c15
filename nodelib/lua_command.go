package nodelib

import (
	"strings"
	"unicode"
)

// LuaCommand returns the call that stands for a built-in in a Lua script. One that is opened, because it has
// children or a condition, is a start…; any other is an add….
func (d *Descriptor) LuaCommand(opened bool) string {
	var stem string
	switch d.Name {
	case "while":
		stem = "ConditionalLoop"
	case "wait_until":
		stem = "RunUntilConditionNode"
	case SendHint:
		stem = "Hint"
	default:
		for word := range strings.SplitSeq(d.Name, "_") {
			stem += strings.ToUpper(word[:1]) + word[1:]
		}
	}
	if d.Kind.InCondition() {
		stem += "Condition"
	}
	if opened {
		return "start" + stem
	}
	return "add" + stem
}

// BuiltinsByLuaCommand maps every call that stands for a built-in to its descriptor.
func BuiltinsByLuaCommand() map[string]*Descriptor {
	byCommand := map[string]*Descriptor{}
	for _, d := range Builtins() {
		least, _ := d.Children()
		if least > 0 || d.Condition != NoCondition || d.Name == Subtree {
			byCommand[d.LuaCommand(true)] = d
		}
		if least == 0 && d.Condition != RequiredCondition {
			byCommand[d.LuaCommand(false)] = d
		}
	}
	return byCommand
}

// LuaCommandOf returns the name of the function that an export string calls first, or nothing.
// Of game.ai:addIdleAction() it is addIdleAction.
func LuaCommandOf(exportString string) string {
	before, _, isCall := strings.Cut(exportString, "(")
	if !isCall {
		return ""
	}
	before = strings.TrimSpace(before)
	return before[len(strings.TrimRightFunc(before, func(r rune) bool {
		return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r)
	})):]
}

// NameOfLuaCommand returns the name of the library entry that a call stands for: FaceEnemy for addFaceEnemyAction.
func NameOfLuaCommand(command string) string {
	name := command
	for _, prefix := range []string{"add", "start"} {
		if rest, ok := strings.CutPrefix(name, prefix); ok && rest != "" {
			name = rest
			break
		}
	}
	for _, suffix := range []string{"Action", "Condition", "Node"} {
		if rest, ok := strings.CutSuffix(name, suffix); ok && rest != "" {
			return rest
		}
	}
	return name
}
