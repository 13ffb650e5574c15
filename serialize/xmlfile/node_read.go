package xmlfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hebt/model"
	"hebt/nodelib"
)

func (r *treeReader) nodes(list *element, inCondition bool) (nodes []*model.Node) {
	for _, e := range r.each(list, nodeTag) {
		switch r.count++; {
		case r.count == maxNodes+1:
			r.fail(e.pos, "limit-size", "the tree has more than 1,000,000 nodes, which is the limit: split it up")
		case r.depth >= maxLevels:
			r.fail(e.pos, "limit-depth", "this is nested more than 500 levels deep, which is the limit: move a part of it into a subtree")
		case r.count <= maxNodes:
			r.depth++
			nodes = append(nodes, r.node(e, inCondition))
			r.depth--
		}
	}
	return nodes
}

func (r *treeReader) node(e *element, inCondition bool) *model.Node {
	parts, origin := r.parts(e, nodeParts())
	n := &model.Node{Origin: origin, ID: model.ID(r.text(parts["Id"])),
		Branch: r.text(parts["Branch"]), Label: r.text(parts["Label"]), Note: r.text(parts["Note"]),
		Disabled: parts["Disabled"] != nil && r.flag(parts["Disabled"]), Collapsed: parts["Collapsed"] != nil && r.flag(parts["Collapsed"]),
		Weight: r.optionalValue(parts["Weight"], nodelib.TypeFloat), Success: r.optionalValue(parts["Success"], nodelib.TypeFloat)}
	if tops := r.nodes(parts["Condition"], true); len(tops) > 0 {
		n.Condition, n.Loose = tops[0], append(n.Loose, tops[1:]...)
	}
	n.Loose, n.Children = append(n.Loose, r.nodes(parts["Loose"], true)...), r.nodes(parts["Children"], inCondition)

	class := e.child("xsi:type").value()
	class = class[strings.LastIndexAny(class, ":.")+1:]
	key := itemKey{itemID(r.text(parts["ItemId"])), inCondition}
	d := r.resolve(n, parts["Type"], key, class)
	var kept remembered
	if class != "" && class != classOf(d, n, inCondition) {
		kept.Type, kept.Class = n.Type, class
	}
	if key.id != "" && n.Type != key.placeholder() && (d == nil || itemID(d.ItemID) != key.id) {
		kept.Type, kept.Item = n.Type, key.id
	}
	if size := parts["Size"]; size != nil {
		if width, height := r.pair(origin, size, "Width", "Height"); width != usualSize || height != usualSize {
			kept.Size = []float32{width, height}
		}
	}
	if offset := parts["Offset"]; offset != nil {
		if x, y := r.pair(origin, offset, "X", "Y"); offset.child("Auto") == nil || !r.flag(offset.child("Auto")) {
			n.Offset = &model.Point{X: x, Y: y}
		}
	}
	n.Foreign = remember(r.yamlText(parts["Foreign"]), kept)
	r.properties(n, parts["Properties"], d, parts["Type"] == nil)
	joinRepeats(origin)
	return n
}

// resolve gives a node its type, and returns that if it is known. Where Type and ItemId disagree the
// number counts, as it does in the original editor, unless the named type has no number at all.
func (r *treeReader) resolve(n *model.Node, typeName *element, key itemKey, class string) *nodelib.Descriptor {
	n.Type = r.text(typeName)
	named, numbered := r.catalog.Lookup(n.Type, key.inCondition), r.items[key]
	switch {
	case named != nil && (numbered == nil || named.ItemID == "" || itemID(named.ItemID) == key.id):
		return named
	case numbered != nil:
	case typeName != nil:
		return nil
	case strings.ContainsFunc(key.id, unicode.IsSpace):
		r.fail(n.Origin.At("type"), "wrong-shape", "ItemId cannot be %q: write the item's number", key.id)
		return nil
	case key.id == "":
		if numbered = nodelib.BuiltinsByLuaCommand()[commandOfClass(class)]; numbered == nil {
			return nil
		}
	case r.infer != nil:
		numbered = r.infer(key, class, n, n.Origin.At("type"))
		r.items[key] = numbered
	default:
		n.Type = key.placeholder()
		return nil
	}
	n.Type = numbered.Name
	return numbered
}

// pair reads two numbers. One that is left out is 0, as it is to .NET.
func (r *treeReader) pair(o *nodelib.Origin, e *element, first, second string) (a, b float32) {
	r.refuseText(e)
	for _, c := range ownChildren(e) {
		if !c.is(first, second) {
			if !c.is("Auto") {
				r.keepUnknown(o, c)
			}
			continue
		}
		switch n, ok := typed(c.text, "", nodelib.TypeFloat).AsNumber(); {
		case !ok || !isFinite(float64(float32(n))):
			r.fail(c.pos, "wrong-shape", "%s cannot be %q: write a number, such as 41.25", c.name, c.text)
		case c != e.child(c.name):
			r.fail(c.pos, "duplicate-key", "%s is given twice: remove one", c.name)
		case c.is(first):
			a = float32(n)
		default:
			b = float32(n)
		}
	}
	return a, b
}

// properties reads a node's parameters. A node that is known only by its number follows its library's item:
// it starts with the item's values, and a built-in's keys are the library's own, so they go by their order.
func (r *treeReader) properties(n *model.Node, list *element, d *nodelib.Descriptor, byNumber bool) {
	var params []nodelib.Param
	if d != nil {
		params = d.Params
	}
	lines := map[string]int{}
	for i, e := range r.each(list, "Property") {
		key, given, kind := e.child("Key", "Name"), e.child("Value"), e.child("Type")
		for _, c := range ownChildren(e) {
			if c != key && c != given && c != kind {
				r.keepUnknown(n.Origin, c)
			}
		}
		if key == nil {
			r.fail(e.pos, "wrong-shape", "this property has no name: give it a <Key>")
			continue
		}
		name, written := r.text(key), e.text
		if given != nil {
			written = r.text(given)
		}
		p := nodelib.FindParam(params, name)
		if p == nil && byNumber {
			if at := slices.IndexFunc(params, func(p nodelib.Param) bool { return strings.EqualFold(p.Name, name) }); at >= 0 {
				p = &params[at]
			} else if i < len(params) && d.Builtin {
				p = &params[i]
			}
		}
		expected := nodelib.TypeAny
		if p != nil {
			name, expected = p.Name, p.Type
			if byNumber && d.Builtin && expected == nodelib.TypeEnum {
				written = strings.ToLower(written)
			}
		}
		if line, twice := lines[name]; twice {
			r.fail(e.pos, "duplicate-key", "the property %q is given twice, here and on line %d: remove one", name, line)
		}
		lines[name] = e.pos.Line
		n.With = append(n.With, nodelib.Setting{Name: name, Value: typed(written, kind.value(), expected)})
		n.Origin.Keys = append(n.Origin.Keys, nodelib.KeyPos{Key: "with." + name, Pos: cmp.Or(given, e).pos})
	}
	for _, p := range params {
		if _, given := lines[p.Name]; byNumber && !given && p.Initial.Given() {
			n.With = append(n.With, nodelib.Setting{Name: p.Name, Value: p.Initial})
		}
	}
}
