package xmlfile

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// ReadLibrary reads a node or condition library. It returns either the library or the errors that keep the
// file from being read; what is wrong within a readable library is left for the checks to report.
func ReadLibrary(file string, data []byte) (*model.Library, []model.Problem) {
	r := libraryReader{library: &model.Library{Path: file}, builtins: nodelib.BuiltinsByLuaCommand()}
	r.read(data)
	if len(r.problems) > 0 {
		return nil, r.problems
	}
	return r.library, nil
}

type libraryReader struct {
	library  *model.Library
	builtins map[string]*nodelib.Descriptor
	problems []model.Problem
}

func (r *libraryReader) report(p *model.Problem) {
	p.File = r.library.Path
	r.problems = append(r.problems, *p)
}

func (r *libraryReader) read(data []byte) {
	root, _, problem := parse(data)
	switch {
	case problem != nil:
		r.report(problem)
		return
	case !root.is("NodeLibrary", "ConditionLibrary"):
		r.report(fault(root.pos, "wrong-shape", "this is no node library, as it starts with <%s> and not <NodeLibrary>: rename the file, or import it", root.name))
		return
	}
	name := path.Base(r.library.Path)
	r.library.Name = strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), ".nodes")
	r.library.XML, r.library.Origin = true, originOf(root, nil, "Items")
	for _, list := range root.children {
		if list.is("Items") {
			r.items(list, group{inAllLevels: true})
		}
	}
	slices.SortStableFunc(r.library.Entries, func(a, b *nodelib.Descriptor) int {
		order := []nodelib.Kind{nodelib.Action, nodelib.Condition, nodelib.Composite, nodelib.Decorator}
		return slices.Index(order, a.Kind) - slices.Index(order, b.Kind)
	})
}

// group is what an item inherits from the items around it.
type group struct {
	path        string
	inAllLevels bool
}

func (r *libraryReader) items(list *element, within group) {
	for _, item := range ownChildren(list) {
		if !item.is("NodeLibraryItem", "ConditionLibraryItem") {
			r.report(fault(item.pos, "item-invalid", "<%s> does not belong in <%s>: write <NodeLibraryItem>", item.name, list.name))
			continue
		}
		here := group{within.path, r.inAllLevels(item, within)}
		switch children := item.child("Children"); {
		case len(ownChildren(children)) > 0:
			here.path = strings.Trim(within.path+"/"+item.child("Label").value(), "/")
			r.items(children, here)
		// An item with nothing to place is a group that is still empty.
		case item.child("ClassName").value() != "" || item.child("StartExportString").value() != "":
			r.item(item, here)
		}
	}
}

func (r *libraryReader) inAllLevels(item *element, within group) bool {
	given := item.child("AvailableInAllLevels")
	if given.value() == "" {
		return within.inAllLevels
	}
	available, ok := boolean(given.text).AsBool()
	if !ok {
		r.report(fault(given.pos, "item-invalid", "AvailableInAllLevels cannot be %q: write true or false", given.text))
	}
	return available
}

func (r *libraryReader) item(item *element, within group) {
	d := &nodelib.Descriptor{
		Label:  item.child("Label").value(),
		Doc:    item.child("Description").value(),
		Group:  within.path,
		ItemID: itemID(item.child("Id").value()),
		Lua:    nodelib.Lua{Start: item.child("StartExportString").value(), End: item.child("EndExportString").value()},
		Params: properties(item.child("Properties")),
		Origin: originOf(item, map[string]string{"Id": "id", "Label": "label", "StartExportString": "lua.start", "EndExportString": "lua.end"},
			"ClassName", "Description", "AvailableInAllLevels", "Properties", "Children"),
	}
	if !within.inAllLevels {
		d.Levels = nodelib.BaseOnly
	}
	class := item.child("ClassName").value()
	class, _, _ = strings.Cut(class, ",") // .NET may add the assembly
	class = strings.TrimSpace(class[strings.LastIndexByte(class, '.')+1:])
	command := nodelib.LuaCommandOf(d.Lua.Start)
	if builtin := r.builtins[cmp.Or(command, commandOfClass(class))]; builtin != nil {
		restate(d, builtin)
		r.library.Builtins = append(r.library.Builtins, d)
		return
	}
	if d.Name = cmp.Or(nodelib.NameOfLuaCommand(command), strings.Join(strings.Fields(d.Label), "")); d.Name == "" {
		r.report(fault(item.pos, "item-invalid", "this item has no name: give it a StartExportString, such as addIdleAction()"))
		return
	}
	if d.Kind = kindOf(class, command, d.Lua.End); d.Kind == nodelib.Action {
		d.Levels = nodelib.BaseOnly
	}
	r.library.Entries = append(r.library.Entries, d)
}

// itemID spells a number in one way, so that 007 and 7 are the same item.
func itemID(text string) string {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return strconv.FormatInt(n, 10)
	}
	return text
}

// commandOfClass tells which built-in an item without an export string is.
func commandOfClass(class string) string {
	switch class {
	case "SequenceNode", "SelectorNode", "ParallelNode":
		return "start" + strings.TrimSuffix(class, "Node")
	case "RunUntilConditionNode":
		return "start" + class
	case "HintNode":
		return "addHint"
	}
	return ""
}

func kindOf(class, command, end string) nodelib.Kind {
	switch class {
	case "SequenceNode", "SelectorNode", "ParallelNode", "CompositeNode":
		return nodelib.Composite
	case "DecoratorNode":
		return nodelib.Decorator
	}
	switch {
	case end == "" && strings.HasSuffix(command, "Condition"):
		return nodelib.Condition
	case class == "ActionNode" || class == "RunUntilConditionNode" || class == "HintNode":
		return nodelib.Action
	case strings.Contains(class, "Condition") && !strings.HasSuffix(command, "Action"):
		return nodelib.Condition
	case end != "":
		return nodelib.Composite
	}
	return nodelib.Action
}

// restate makes d the library's version of a built-in. A new node starts with the arguments of the start
// string, which may be written out or stand for properties, in any order.
func restate(d, builtin *nodelib.Descriptor) {
	d.Name, d.Kind, d.Builtin = builtin.Name, builtin.Kind, true
	properties := d.Params
	_, args, err := nodelib.ParseCall(strings.TrimRight(d.Lua.Start, "; "))
	if err != nil {
		for i := range properties {
			args = append(args, nodelib.Text("{"+strconv.Itoa(i)+"}"))
		}
	}
	d.Params = nil
	for i, arg := range args[:min(len(args), len(builtin.Params))] {
		param := builtin.Params[i]
		if at, err := strconv.Atoi(strings.Trim(arg.Text, "{}")); err == nil && strings.HasPrefix(arg.Text, "{") {
			arg = nodelib.Value{}
			if at >= 0 && at < len(properties) {
				arg = properties[at].Default
			}
		}
		if param.Type == nodelib.TypeEnum {
			arg.Text = strings.ToLower(arg.Text)
		}
		if _, err := param.Literal(arg); err == nil {
			param.Initial = arg
		}
		d.Params = append(d.Params, param)
	}
}

// ownChildren leaves out the attributes that only XML Schema cares about.
func ownChildren(e *element) []*element {
	ofSchema := func(c *element) bool { return strings.HasPrefix(c.name, "xsi:") }
	if !slices.ContainsFunc(e.all(), ofSchema) {
		return e.all()
	}
	return slices.DeleteFunc(slices.Clone(e.all()), ofSchema)
}

// originOf places the children that keys names, under the keys that a YAML library would have, and keeps
// those that are not among the others as unknown.
func originOf(e *element, keys map[string]string, others ...string) *nodelib.Origin {
	origin := &nodelib.Origin{Pos: e.pos}
	for _, c := range ownChildren(e) {
		known := c.is(others...)
		for name, key := range keys {
			if c.is(name) {
				origin.Keys, known = append(origin.Keys, nodelib.KeyPos{Key: key, Pos: c.pos}), true
			}
		}
		if !known {
			origin.Unknown = append(origin.Unknown, nodelib.UnknownKey{Key: c.name, YAML: strconv.Quote(c.text), Pos: c.pos})
		}
	}
	return origin
}
