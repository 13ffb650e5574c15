package yamlfile

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// ReadLibrary reads a *.nodes.yaml.
func ReadLibrary(file string, data []byte) (*model.Library, []model.Problem) {
	return readDocument(file, data, func(top field) *model.Library {
		l := &model.Library{Path: file}
		l.Origin = top.origin
		var actions, conditions, composites, decorators []*nodelib.Descriptor
		for f := range top.entries("") {
			switch f.name {
			case versionKey:
			case "library":
				l.Name = f.text()
			case "doc":
				l.Doc = f.text()
			case "actions":
				actions = readEntries(f, nodelib.Action)
			case "conditions":
				conditions = readEntries(f, nodelib.Condition)
			case "composites":
				composites = readEntries(f, nodelib.Composite)
			case "decorators":
				decorators = readEntries(f, nodelib.Decorator)
			case "builtins":
				l.Builtins = readEntries(f, nodelib.Leaf)
			case "components":
				l.Components = elements(f, readComponent)
			case "keys":
				l.Keys = elements(f, readParam)
			default:
				f.keepUnknown()
			}
		}
		l.Entries = slices.Concat(actions, conditions, composites, decorators)
		return l
	})
}

// EncodeLibrary writes a node library.
func EncodeLibrary(l *model.Library) []byte {
	entries := func(kind nodelib.Kind) *item {
		return list(slices.DeleteFunc(slices.Clone(l.Entries), func(d *nodelib.Descriptor) bool { return d.Kind != kind }), entryItem)
	}
	return newDocument().
		put("library", text(l.Name)).
		put("doc", optionalText(l.Doc)).
		put("actions", entries(nodelib.Action)).
		put("conditions", entries(nodelib.Condition)).
		put("composites", entries(nodelib.Composite)).
		put("decorators", entries(nodelib.Decorator)).
		put("builtins", list(l.Builtins, entryItem)).
		put("components", list(l.Components, componentItem)).
		put("keys", list(l.Keys, paramItem)).
		from(l.Origin).render()
}

func readEntries(f field, kind nodelib.Kind) []*nodelib.Descriptor {
	return elements(f, func(element field) *nodelib.Descriptor { return readEntry(element, kind) })
}

func readEntry(element field, kind nodelib.Kind) *nodelib.Descriptor {
	d := &nodelib.Descriptor{Kind: kind, Origin: element.origin}
	allLevels := kind != nodelib.Action
	for f := range element.entries("{name: NAME}") {
		switch f.name {
		case "name":
			d.Name = f.text()
		case "label":
			d.Label = f.text()
		case "group":
			d.Group = f.text()
		case "doc":
			d.Doc = f.text()
		case "all_levels":
			allLevels = f.flag()
		case "params":
			d.Params = elements(f, readParam)
		case "preview":
			d.Preview = readPreview(f, kind)
		case "lua":
			d.Lua = readLua(f)
		case "item_id":
			d.ItemID = f.text()
		case "foreign":
			d.Foreign = f.foreign()
		default:
			f.keepUnknown()
		}
	}
	if !allLevels {
		d.Levels = nodelib.BaseOnly
	}
	return d
}

func entryItem(d *nodelib.Descriptor) *item {
	return mapping().
		put("name", text(d.Name)).
		put("label", optionalText(d.Label)).
		put("group", optionalText(d.Group)).
		put("doc", optionalText(d.Doc)).
		put("all_levels", flagUnless(d.Levels != nodelib.BaseOnly, d.Kind != nodelib.Action)).
		put("params", list(d.Params, paramItem)).
		put("preview", previewItem(d)).
		put("lua", mapping().put("start", optionalText(d.Lua.Start)).put("end", optionalText(d.Lua.End)).orNothing()).
		put("item_id", optionalText(d.ItemID)).
		put("foreign", foreignItem(d.Foreign)).
		from(d.Origin).inlineIfSimple()
}

func readPreview(block field, kind nodelib.Kind) (p nodelib.Preview) {
	switch {
	case isBlank(block.node):
	case kind == nodelib.Action:
		p.StandIn = readStandIn(block)
	case kind == nodelib.Condition:
		p.Holds = block.value()
	default:
		for f := range block.entries("{as: sequence}") {
			switch f.name {
			case "as":
				p.As = f.text()
			case "pattern":
				p.Pattern = f.text()
			case "with":
				p.With = f.settings("{times: $count}")
			default:
				f.keepUnknown()
			}
		}
	}
	return p
}

func previewItem(d *nodelib.Descriptor) *item {
	switch {
	case d.Kind == nodelib.Action && d.Preview.StandIn != nil:
		return standInItem(d.Preview.StandIn)
	case d.Kind == nodelib.Action:
		return nil
	case d.Kind == nodelib.Condition:
		return value(d.Preview.Holds)
	}
	return mapping().put("as", optionalText(d.Preview.As)).put("pattern", optionalText(d.Preview.Pattern)).
		put("with", settings(d.Preview.With)).orNothing().inline()
}

func readLua(block field) (lua nodelib.Lua) {
	for f := range block.entries(`{start: "CALL", end: "CALL"}`) {
		switch f.name {
		case "start":
			lua.Start = f.text()
		case "end":
			lua.End = f.text()
		default:
			f.keepUnknown()
		}
	}
	return lua
}

func readParam(element field) nodelib.Param {
	p := nodelib.Param{Origin: element.origin}
	for f := range element.entries("{name: speed, type: float}") {
		switch f.name {
		case "name":
			p.Name = f.text()
		case "type":
			p.Type = nodelib.ParamType(f.text())
		case "values":
			p.Values = f.names()
		case "default":
			p.Default = f.value()
		case "initial":
			p.Initial = f.value()
		case "min":
			p.Min = f.value()
		case "max":
			p.Max = f.value()
		case "optional":
			p.Optional = f.flag()
		case "doc":
			p.Doc = f.text()
		default:
			f.keepUnknown()
		}
	}
	return p
}

func paramItem(p nodelib.Param) *item {
	return mapping().
		put("name", text(p.Name)).
		put("type", optionalText(string(p.Type))).
		put("values", names(p.Values)).
		put("default", value(p.Default)).
		put("initial", value(p.Initial)).
		put("min", value(p.Min)).
		put("max", value(p.Max)).
		put("optional", flagUnless(p.Optional, false)).
		put("doc", optionalText(p.Doc)).
		from(p.Origin).inline()
}
