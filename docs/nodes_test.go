package docs

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"hebt/nodelib"
)

var writeNodes = flag.Bool("write-nodes", false, "write docs/nodes.md from the descriptors of the built-ins")

const remakeNodes = "go test ./docs -run NodesPage -write-nodes"

func TestNodesPageIsTheDescriptors(t *testing.T) {
	page := nodesPage()
	if *writeNodes {
		if err := os.WriteFile("nodes.md", []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if kept, err := os.ReadFile("nodes.md"); err != nil || string(kept) != page {
		t.Errorf("docs/nodes.md is not what the descriptors say (%v). Remake it with: %s", err, remakeNodes)
	}
}

func nodesPage() string {
	var index, entries strings.Builder
	group := ""
	for _, d := range nodelib.Builtins() {
		if d.Group != group {
			if group != "" {
				index.WriteString(" |\n")
			}
			group = d.Group
			fmt.Fprintf(&index, "| %s | ", group)
			fmt.Fprintf(&entries, "\n## %s\n", group)
		} else {
			index.WriteString(", ")
		}
		fmt.Fprintf(&index, "[%s](#%s)", d.Title(), strings.ReplaceAll(strings.ToLower(d.Title()), " ", "-"))
		entries.WriteString(nodeEntry(d))
	}
	return `# Nodes

These are the built-in nodes, as the palette groups them. Your game's actions and conditions come from its
[libraries](libraries.md). [How trees run](semantics.md) gives each node's exact rules, tick by tick.

<!-- Made from the descriptors by: ` + remakeNodes + ` -->

| group | nodes |
|---|---|
` + index.String() + ` |

A parameter may be given as ` + "`$name`" + `, to [read it](semantics.md#parameters) from the tree's parameters or the blackboard,
unless it is a name. In a [Lua call](lua-export.md#calls), arguments in square brackets may be left out.
` + entries.String()
}

func nodeEntry(d *nodelib.Descriptor) string {
	var b strings.Builder
	fmt.Fprintf(&b, "\n### %s\n\n%s\n\n", d.Title(), d.Doc)
	fmt.Fprintf(&b, "| type | children | condition | used in | Lua |\n|---|---|---|---|---|\n| `%s` | %s | %s | %s | %s |\n",
		d.Name, childrenOf(d), conditionOf(d), placeOf(d), luaOf(d))
	if len(d.Params) > 0 {
		b.WriteString("\n| parameter | takes | default | meaning |\n|---|---|---|---|\n")
	}
	for _, p := range d.Params {
		fallback := "must be given"
		if p.Optional {
			fallback = "none"
		}
		takes := p.Expects()
		if p.Type == nodelib.TypeEnum {
			takes = "one of `" + strings.Join(p.Values, "`, `") + "`"
		}
		fmt.Fprintf(&b, "| `%s` | %s | %s | %s |\n", p.Name, takes, cmp.Or(p.Default.Text, fallback), p.Doc)
	}
	return b.String()
}

func childrenOf(d *nodelib.Descriptor) string {
	switch _, most := d.Children(); {
	case most == 0:
		return "none"
	case most == 1:
		return "one"
	case d.Selector:
		return "one or more branches"
	}
	return "one or more"
}

func conditionOf(d *nodelib.Descriptor) string {
	return map[nodelib.Need]string{nodelib.NoCondition: "none", nodelib.OptionalCondition: "optional", nodelib.RequiredCondition: "required"}[d.Condition]
}

func placeOf(d *nodelib.Descriptor) string {
	if d.Kind.InCondition() {
		return "conditions"
	}
	return map[nodelib.Levels]string{nodelib.AllLevels: "any tree", nodelib.BaseOnly: "base trees", nodelib.HintOnly: "hint trees"}[d.Levels]
}

func luaOf(d *nodelib.Descriptor) string {
	if d.Name == nodelib.Subtree {
		return "[its nodes, or `" + d.LuaCommand(true) + "`](lua-export.md#subtrees)"
	}
	least, _ := d.Children()
	call := "`" + d.LuaCommand(least > 0 || d.Condition == nodelib.RequiredCondition) + luaArguments(d) + "`"
	if d.Condition == nodelib.OptionalCondition {
		call += ", or `" + d.LuaCommand(true) + "` with a condition"
	}
	return call
}

func luaArguments(d *nodelib.Descriptor) string {
	if len(d.Params) == 0 {
		return "()"
	}
	var arguments, closing string
	for i, p := range d.Params {
		if isState := i == 1 && d.Params[0].Names == nodelib.NamesHint; !p.Required() && !isState {
			arguments, closing = arguments+" [", closing+"]"
		} else if i == 0 {
			arguments = " "
		}
		if i > 0 {
			arguments += ", "
		}
		arguments += p.Name
	}
	return "(" + arguments + closing + " )"
}
