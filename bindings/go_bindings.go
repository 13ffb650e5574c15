package bindings

import (
	_ "embed" // for the code that all projects share
	"fmt"
	"go/format"
	"maps"

	"hebt/nodelib"
)

//go:embed support/go.txt
var goSupport string

// goBindings returns a file for the engine's package, in which those names are declared already.
func goBindings(c contract, declared scope) (string, error) {
	support, err := goDeclarations([]File{{"support", goSupport}})
	if err != nil {
		return "", err
	}
	names := newScope("Game", "GameDefaults", "BindGame")
	maps.Copy(names, declared)
	maps.Copy(names, support)
	entries := typedEntries(c, newScope("GameDefaults"), names)
	var out code
	out.WriteString(goSupport)
	goInterface(&out, entries)
	goBind(&out, entries, names)
	for _, e := range entries {
		goArguments(&out, e)
	}
	for _, group := range c.groups {
		goConstants(&out, "The "+group.what+".", "", names.claimAll(group.kind, group.names), group.names)
	}
	for _, e := range entries {
		for _, f := range e.fields {
			if values := choices(f.Param); f.enum != "" {
				out.line("\n// %s is %s\ntype %[1]s string", f.enum, describeParam(f.Param))
				goConstants(&out, "The values of "+f.enum+".", f.enum, names.claimAll(f.enum, values), values)
			}
		}
	}
	formatted, err := format.Source([]byte(out.String()))
	return string(formatted), err
}

func goConstants(out *code, doc, typeName string, identifiers, values []string) {
	if len(values) == 0 {
		return
	}
	out.line("\n// %s\nconst (", doc)
	for i, value := range values {
		out.line("%s %s = %q", identifiers[i], typeName, value)
	}
	out.line(")")
}

func goParameters(e typedEntry) string {
	list := "c *Call"
	if isAction(e.Descriptor) {
		list = "c ActionCall"
	}
	if e.args != "" {
		list += ", args " + e.args
	}
	return list
}

func goInterface(out *code, entries []typedEntry) {
	out.line("\n// Game is the game's code for every action and condition of the project. Embed [GameDefaults], and")
	out.line("// write the Start and Halt methods of only those actions that need them.\ntype Game interface {")
	for _, e := range entries {
		out.line("// %s is %s", e.method, describeEntry(e.Descriptor))
		if isAction(e.Descriptor) {
			out.line("%[1]s(%[4]s) Status\n%[2]s(%[4]s)\n%[3]s(%[4]s)\n", e.method, e.start, e.halt, goParameters(e))
		} else {
			out.line("%s(%s) bool\n", e.method, goParameters(e))
		}
	}
	out.line("}\n\n// GameDefaults does nothing when an action starts or is halted.\ntype GameDefaults struct{}")
	for _, e := range entries {
		if isAction(e.Descriptor) {
			out.line("\n// %s is called just before the action's first tick.\nfunc (GameDefaults) %[1]s(%s) {}", e.start, goParameters(e))
			out.line("\n// %s is called if the action is stopped before it has ended.\nfunc (GameDefaults) %[1]s(%s) {}", e.halt, goParameters(e))
		}
	}
}

func goBind(out *code, entries []typedEntry, names scope) {
	out.line("\n// BindGame returns the bindings for [NewWorld]. They allocate nothing in a tick.")
	out.line("func BindGame(game Game, states ...KeptState) *Bindings {\nb := new(Bindings)")
	var ids, actions []string
	for _, e := range entries {
		passed := e.passed("c", "readArgsOf"+e.method)
		if !isAction(e.Descriptor) {
			out.line("b.Condition(%q, func(c *Call) bool { return game.%s(%s) })", e.Name, e.method, passed)
			continue
		}
		id := names.claim("Action" + e.method)
		ids, actions = append(ids, id), append(actions, e.Name)
		out.line("bindGameAction(b, %s, states, gameAction{", id)
		out.line("start: func(c ActionCall) { game.%s(%s) },", e.start, passed)
		out.line("tick: func(c ActionCall) Status { return game.%s(%s) },", e.method, passed)
		out.line("halt: func(c ActionCall) { game.%s(%s) },\n})", e.halt, passed)
	}
	out.line("return b\n}")
	goConstants(out, "The actions.", "ActionID", ids, actions)
}

func goArguments(out *code, e typedEntry) {
	if e.args == "" {
		return
	}
	var reads code
	out.line("\n// %s holds the arguments of %s.\ntype %[1]s struct {", e.args, e.method)
	for _, f := range e.fields {
		typeName, read := goField(f)
		if mayBeMissing(f.Param) && f.Type != nodelib.TypeAny {
			typeName = "OptionalArg[" + typeName + "]"
			read = fmt.Sprintf("%s{%s, !c.Value(%q).IsZero()}", typeName, read, f.Name)
		}
		out.line("// %s is %s\n%[1]s %[3]s", f.field, describeParam(f.Param), typeName)
		reads.line("%s: %s,", f.field, read)
	}
	out.line("}\n\nfunc readArgsOf%s(c *Call) %s {\nreturn %[2]s{\n%s}\n}", e.method, e.args, reads.String())
}

// goField returns a field's type, and the expression that reads it from the Call c.
func goField(f typedField) (typeName, read string) {
	optional := mayBeMissing(f.Param)
	ofKind := func(kind string) string {
		return fmt.Sprintf("gameArgument(c, %q, Kind%s, %t).%[2]s()", f.Name, kind, optional)
	}
	switch f.Type {
	case nodelib.TypeBool:
		return "bool", ofKind("Bool")
	case nodelib.TypeInt:
		return "int", fmt.Sprintf("gameInt(c, %q, %t)", f.Name, optional)
	case nodelib.TypeFloat:
		return "float64", ofKind("Number")
	case nodelib.TypeString:
		return "string", ofKind("Text")
	case nodelib.TypeEnum:
		read = fmt.Sprintf("%s(gameChoice(c, %q, %t", f.enum, f.Name, optional)
		for _, value := range choices(f.Param) {
			read += fmt.Sprintf(", %q", value)
		}
		return f.enum, read + "))"
	}
	return "Value", fmt.Sprintf("c.Value(%q)", f.Name)
}
