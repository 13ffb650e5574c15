package luafile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/nodelib"
)

// calls is what stands before and after the inside of a node. A leaf has no end.
type calls struct {
	start, end string
	// custom says that they are a library's own, from which a reader cannot tell the node's type and values.
	custom bool
}

func (w *writer) callsOf(d *nodelib.Descriptor, args []any, opened bool) (calls, error) {
	var c calls
	switch {
	case opened && d.Kind.InCondition():
		c.end = "endCondition()"
	case opened:
		c.end = "endNode()"
	}
	if d.Builtin {
		c.start = call(d.LuaCommand(opened), builtinArguments(d, args)...)
	} else {
		w.declare(d)
		c.start = w.libraryCall(d, args)
	}
	if d.Lua == (nodelib.Lua{}) || d.Builtin && w.builtins[nodelib.LuaCommandOf(d.Lua.Start)] != nil {
		return c, nil
	}
	start, err := fill(d.Lua.Start, args)
	if err != nil {
		return c, err
	}
	end, err := fill(d.Lua.End, args)
	own := calls{start: cmp.Or(strings.TrimSpace(start), c.start), end: cmp.Or(strings.TrimSpace(end), c.end)}
	own.custom = own != c
	return own, err
}

// takesState reports whether a type's second parameter is the state of a hint.
func takesState(d *nodelib.Descriptor) bool {
	return d.Builtin && len(d.Params) > 1 && d.Params[0].Names == nodelib.NamesHint
}

// builtinArguments leaves out the defaults at the end, which the original calls had no arguments for.
// A hint's state is always written, as it was there.
func builtinArguments(d *nodelib.Descriptor, args []any) []any {
	for !takesState(d) && len(args) > 0 && args[len(args)-1] == defaultOf(&d.Params[len(args)-1]) {
		args = args[:len(args)-1]
	}
	return args
}

func kindWord(kind nodelib.Kind) string {
	switch kind {
	case nodelib.Action:
		return "Action"
	case nodelib.Composite:
		return "Composite"
	case nodelib.Decorator:
		return "Decorator"
	}
	return "Condition"
}

// libraryCall puts an entry's name into the command if it can be read back from there, and else first among the arguments.
func (w *writer) libraryCall(d *nodelib.Descriptor, args []any) string {
	command, general := "add"+d.Name+kindWord(d.Kind), "add"+kindWord(d.Kind)
	if d.Kind == nodelib.Composite || d.Kind == nodelib.Decorator {
		command, general = "start"+d.Name, "start"+kindWord(d.Kind)
	}
	taken := w.builtins[command] != nil || slices.Contains([]string{"startBehaviour", "startBranch", "startComposite", "startDecorator"}, command)
	if isWord(d.Name) && !taken && nodelib.NameOfLuaCommand(command) == d.Name {
		return call(command, args...)
	}
	return call(general, append([]any{d.Name}, args...)...)
}

// declare notes, once, what a reader cannot tell of a library entry from its calls.
func (w *writer) declare(d *nodelib.Descriptor) {
	plainLeaf := len(d.Params) == 0 && (d.Kind == nodelib.Action || d.Kind == nodelib.Condition)
	if w.declared[d] || plainLeaf && d.Lua == (nodelib.Lua{}) {
		return
	}
	w.declared[d] = true
	described := table{{"name", d.Name}}.with("params", describe(d.Params, nil)).with("as", unlessZero(d.Preview.As)).
		with("start", unlessZero(d.Lua.Start)).with("finish", unlessZero(d.Lua.End))
	w.declarations = append(w.declarations, fmt.Sprint(strings.ToLower(kindWord(d.Kind)), literal(described)))
}
