package bindings

import (
	_ "embed" // for the code that all projects share
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hebt/nodelib"
)

//go:embed support/lua.txt
var luaSupport string

const (
	luaModule   = "hebt"
	luaKeywords = "and break do else elseif end false for function goto if in local nil not or repeat return then true until while"
	// luaScopeWords would be read as a field's visibility in an annotation.
	luaScopeWords = " private protected public package"
)

func (d *Delivery) deliverLua(c *contract) error {
	absolute, err := filepath.Abs(d.Folder)
	if err != nil {
		return err
	}
	if filepath.Base(absolute) != luaModule {
		d.Folder = filepath.Join(d.Folder, luaModule)
	}
	d.Next = []string{
		fmt.Sprintf(`Call require("hebt"), with ?.lua and ?/init.lua in %s on package.path.`, filepath.Join(d.Folder, "..")),
		"Give your actions and conditions to hebt.new_world.",
	}
	if c != nil {
		d.Files = append(d.Files, File{"project_bindings.lua", luaBindings(*c)})
		d.Next[1] = `Give your actions and conditions to require("hebt.project_bindings").bind, and its result to hebt.new_world.`
	}
	return nil
}

func luaBindings(c contract) string {
	var out code
	out.line("-- luacheck: no max line length\n\n---The names of the project, and `bind`.\nlocal project = {}")
	for _, group := range c.groups {
		out.line("\n---The %s.\nproject.%ss = {", group.what, strings.ToLower(group.kind))
		for _, name := range group.names {
			out.line("  %s = %s,", luaKey(name), luaString(name))
		}
		out.line("}")
	}
	types := newScope("Game", "Actions", "Conditions")
	entries := typedEntries(c, newScope(), types)
	var actions, conditions, actionNames, conditionNames code
	for _, e := range entries {
		args := luaArguments(&out, e)
		if !isAction(e.Descriptor) {
			conditions.line("---This is %s\n---@field %s fun(agent: hebt.Agent, args: %s): any", describeEntry(e.Descriptor), luaKey(e.Name), args)
			conditionNames.line("  %s,", luaString(e.Name))
			continue
		}
		class := "hebt.project." + types.claim(e.method+"Action")
		call := fmt.Sprintf("fun(agent: hebt.Agent, args: %s, state: table)", args)
		out.line("\n---@class %s\n---@field start? %s\n---@field tick %[2]s: hebt.Status, string?\n---@field halt? %[2]s", class, call)
		out.line("---@field save? fun(agent: hebt.Agent, state: table): any\n---@field restore? fun(agent: hebt.Agent, state: table, saved: any)")
		actions.line("---This is %s\n---@field %s %s|fun(agent: hebt.Agent, args: %s): hebt.Status, string?", describeEntry(e.Descriptor), luaKey(e.Name), class, args)
		actionNames.line("  %s,", luaString(e.Name))
	}
	out.line("\n---@class hebt.project.Actions\n%s\nlocal action_names = {\n%s}", actions.String(), actionNames.String())
	out.line("\n---@class hebt.project.Conditions\n%s\nlocal condition_names = {\n%s}", conditions.String(), conditionNames.String())
	return out.String() + luaSupport
}

// luaArguments declares the type of an entry's arguments, and returns its name.
func luaArguments(out *code, e typedEntry) string {
	if e.args == "" {
		return "table"
	}
	plain := map[nodelib.ParamType]string{nodelib.TypeBool: "boolean", nodelib.TypeInt: "integer",
		nodelib.TypeFloat: "number", nodelib.TypeString: "string", nodelib.TypeAny: "hebt.Value"}
	var fields code
	for _, f := range e.fields {
		typeName := plain[f.Type]
		if f.enum != "" {
			typeName = "hebt.project." + f.enum
			out.line("\n---@alias %s", typeName)
			for _, value := range choices(f.Param) {
				out.line("---| %s", luaString(value))
			}
		}
		if mayBeMissing(f.Param) {
			typeName += "|nil"
		}
		fields.line("---This is %s\n---@field %s %s", describeParam(f.Param), luaKey(f.Name), typeName)
	}
	out.line("\n---@class hebt.project.%s", e.args)
	out.WriteString(fields.String())
	return "hebt.project." + e.args
}

var luaIdentifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// luaKey spells a name as the key of a table, or of a class.
func luaKey(name string) string {
	if luaIdentifier.MatchString(name) && !slices.Contains(strings.Fields(luaKeywords+luaScopeWords), name) {
		return name
	}
	return "[" + luaString(name) + "]"
}

// luaString spells a text on one line, in the escapes that every Lua has.
func luaString(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if r == '"' || r == '\\' || r == utf8.RuneError || !strconv.IsPrint(r) {
			size = 1
			fmt.Fprintf(&b, `\%03d`, text[0])
		} else {
			b.WriteRune(r)
		}
		text = text[size:]
	}
	return `"` + b.String() + `"`
}
