package bindings

import (
	_ "embed" // for the code that all projects share
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"

	"hebt/nodelib"
)

//go:embed support/csharp.txt
var csharpSupport string

func (d *Delivery) deliverCSharp(c *contract) {
	d.Next = []string{
		"Compile the folder with your game, as Unity and Godot do by themselves, and use the namespace Hebt.",
		"Bind your actions and conditions with Hebt.Bindings.",
	}
	if c != nil {
		d.Files = append(d.Files, File{"ProjectBindings.cs", csharpBindings(*c, d.Files)})
		d.Next[1] = "Implement Hebt.Typed.IGame, and give GameBindings.Bind(it) to new AgentWorld."
	}
}

// csharpBindings has a namespace of its own, so that a user's name never hides a type from the runtime.
func csharpBindings(c contract, runtime []File) string {
	types := newScope("IGame", "ActionId")
	declaration := regexp.MustCompile(`(?m)^[ \ta-z]*\b(?:class|struct|enum|interface) (\w+)`)
	for _, f := range append([]File{{Content: csharpSupport}}, runtime...) {
		for _, match := range declaration.FindAllStringSubmatch(f.Content, -1) {
			types[match[1]] = true
		}
	}
	var names csharpCode
	for _, group := range c.groups {
		class := types.claim(group.kind + "Names")
		names.open("The "+group.what+".", "public static class %s", class)
		for i, name := range newScope(append(objectMembers(), class)...).claimAll("", group.names) {
			names.member(group.names[i], "public const string %s = %s;", name, csharpString(group.names[i]))
		}
		names.close()
	}
	entries := typedEntries(c, newScope(objectMembers()...), types)
	var out csharpCode
	csharpInterface(&out, entries)
	csharpBind(&out, entries, types)
	for _, e := range entries {
		csharpArguments(&out, e)
	}
	return csharpSupport + out.String() + names.String() + "}\n"
}

// csharpCode writes the types of a namespace.
type csharpCode struct{ code }

func (c *csharpCode) open(doc, format string, args ...any) {
	c.line("\n    %s\n    %s\n    {", csharpDoc(doc), fmt.Sprintf(format, args...))
}

func (c *csharpCode) member(doc, format string, args ...any) {
	c.line("        %s\n        %s", csharpDoc(doc), fmt.Sprintf(format, args...))
}

func (c *csharpCode) close() { c.line("    }") }

func csharpParameters(e typedEntry) string {
	list := "Call call"
	if isAction(e.Descriptor) {
		list = "ActionCall call"
	}
	if e.args != "" {
		list += ", " + e.args + " args"
	}
	return list
}

func csharpInterface(out *csharpCode, entries []typedEntry) {
	out.open("The game's code for every action and condition of the project. For an action that needs "+
		"a start or a halt, implement its IStart or IHalt interface too.", "public interface IGame")
	for _, e := range entries {
		result := "bool"
		if isAction(e.Descriptor) {
			result = "Status"
		}
		out.member("This is "+describeEntry(e.Descriptor), "%s %s(%s);", result, e.method, csharpParameters(e))
	}
	out.close()
	out.open("The project's actions.", "public enum ActionId")
	for _, e := range entries {
		if isAction(e.Descriptor) {
			out.member(e.Name, "%s,", e.method)
		}
	}
	out.close()
}

func csharpBind(out *csharpCode, entries []typedEntry, types scope) {
	var body code
	for _, e := range entries {
		passed := e.passed("call", "Read_"+e.args)
		if !isAction(e.Descriptor) {
			body.line("            bindings.Condition(%s, call => game.%s(%s));", csharpString(e.Name), e.method, passed)
			continue
		}
		hook := func(method, doc string) string {
			name := types.claim("I" + method)
			out.open("For an IGame that has a "+method+".", "public interface %s", name)
			out.member(doc, "void %s(%s);", method, csharpParameters(e))
			out.close()
			return fmt.Sprintf(",\n                game is %s ? call => ((%[1]s)game).%s(%s) : (global::System.Action<ActionCall>)null", name, method, passed)
		}
		body.line("            BindAction(bindings, %s, ActionId.%s, states, call => game.%[2]s(%s)%s%s);", csharpString(e.Name), e.method, passed,
			hook(e.start, "Called just before the action's first tick."), hook(e.halt, "Called if the action is stopped before it has ended."))
	}
	out.line("\n    public static partial class GameBindings\n    {")
	out.member("Returns the bindings for an AgentWorld. They make no garbage in a tick.", "public static Bindings Bind(IGame game, params KeptState[] states)")
	out.line("        {\n            var bindings = new Bindings();\n%s            return bindings;\n        }", body.String())
	for _, e := range entries {
		csharpReaders(out, e)
	}
	out.close()
}

func csharpReaders(out *csharpCode, e typedEntry) {
	if e.args == "" {
		return
	}
	out.line("\n        static %s Read_%[1]s(Call call) => new %[1]s\n        {", e.args)
	for _, f := range e.fields {
		_, read := csharpField(f)
		out.line("            %s = %s,", f.field, read)
	}
	out.line("        };")
	for _, f := range e.fields {
		if f.enum == "" {
			continue
		}
		name, values := csharpString(f.Name), choices(f.Param)
		out.line("\n        static %s Read_%[1]s(Call call)\n        {\n            var text = Argument(call, %s, ValueKind.Text).Text;", f.enum, name)
		for i, member := range csharpEnumMembers(f) {
			out.line("            if (text == %s) return global::Hebt.Typed.%s.%s;", csharpString(values[i]), f.enum, member)
		}
		out.line("            throw Outdated(call, %s);\n        }", name)
	}
}

func csharpEnumMembers(f typedField) []string {
	return newScope(objectMembers()...).claimAll("", choices(f.Param))
}

func csharpArguments(out *csharpCode, e typedEntry) {
	if e.args == "" {
		return
	}
	out.open("The arguments of "+e.method+".", "public struct %s", e.args)
	for _, f := range e.fields {
		typeName, _ := csharpField(f)
		out.member("This is "+describeParam(f.Param), "public %s %s;", typeName, f.field)
	}
	out.close()
	for _, f := range e.fields {
		if values := choices(f.Param); f.enum != "" {
			out.open("This is "+describeParam(f.Param), "public enum %s", f.enum)
			for i, member := range csharpEnumMembers(f) {
				out.member(values[i], "%s,", member)
			}
			out.close()
		}
	}
}

// csharpField returns a field's type, and the expression that reads it from the call.
func csharpField(f typedField) (typeName, read string) {
	name := csharpString(f.Name)
	ofKind := func(kind string) string { return fmt.Sprintf("Argument(call, %s, ValueKind.%s).%[2]s", name, kind) }
	switch f.Type {
	case nodelib.TypeBool:
		typeName, read = "bool", ofKind("Bool")
	case nodelib.TypeInt:
		typeName, read = "int", "Whole(call, "+name+")"
	case nodelib.TypeFloat:
		typeName, read = "float", "(float)"+ofKind("Number")
	case nodelib.TypeString:
		typeName, read = "string", ofKind("Text")
	case nodelib.TypeEnum:
		typeName, read = f.enum, "Read_"+f.enum+"(call)"
	default:
		return "Value", "call[" + name + "]"
	}
	if !mayBeMissing(f.Param) {
		return typeName, read
	}
	if f.Type != nodelib.TypeString {
		typeName += "?"
	}
	return typeName, fmt.Sprintf("call[%s].IsNone ? (%s)null : %s", name, typeName, read)
}

func csharpDoc(text string) string {
	return "/// <summary>" + strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(oneLine(text)) + "</summary>"
}

// csharpString spells a text in ASCII, which no compiler's code page can change.
func csharpString(text string) string {
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		if unit < ' ' || unit > '~' || unit == '"' || unit == '\\' {
			fmt.Fprintf(&b, `\u%04X`, unit)
		} else {
			b.WriteByte(byte(unit))
		}
	}
	return `"` + b.String() + `"`
}
