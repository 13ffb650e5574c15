package xmlfile

import (
	"cmp"
	"math"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/xmltext"
)

const (
	version     = "1"
	treeTag     = "BehaviourTree"
	nodeTag     = "AbstractNode"
	paramTag    = "Parameter"
	topDown     = "top_down"
	leftToRight = "left_to_right"
)

func treeParts() []string {
	return []string{"Version", "Name", "Over", "Pace", "For", "Doc", "Params", "Foreign", "Conflicts", "Direction", "AllLoose", "Roots"}
}

func nodeParts() []string {
	return []string{"Offset", "Size", "ItemId", "Type", "Id", "Branch", "Label", "Note", "Disabled", "Collapsed",
		"Weight", "Success", "Properties", "Foreign", "Condition", "Loose", "Children"}
}

func paramParts() []string {
	return []string{"Name", "Type", "Values", "Default", "Initial", "Min", "Max", "Optional", "Doc"}
}

// EncodeTree writes a tree, whether or not it passes its checks. The project, which may be nil, gives the ItemIds.
func EncodeTree(p *model.Project, t *model.Tree) []byte {
	if p == nil {
		p = model.NewProject("")
	}
	w := treeWriter{p.Catalog()}
	direction, roots := leftToRight, t.Loose
	if t.TopDown {
		direction = topDown
	}
	if t.Root != nil {
		roots = append([]*model.Node{t.Root}, roots...)
	}
	placed, _ := w.row("Roots", roots, false, true)
	top := tag(treeTag, text("Version", version), text("Name", t.Name), names("Over", "Tree", t.Over), optional("Pace", t.Pace),
		names("For", "Entity", t.For), optional("Doc", t.Doc), list("Params", t.Params, param), yamlText("Foreign", t.Foreign),
		conflictsTag(t.Conflicts), text("Direction", direction), flag("AllLoose", t.Root == nil && len(t.Loose) > 0)).
		set("xmlns", "xsi", xsiNamespace).set("xmlns", "xsd", xsdNamespace).
		from(t.Origin, treeParts()).add(cmp.Or(placed, tag("Roots")))
	return xmltext.Encode((*xmltext.Element)(top))
}

func param(p nodelib.Param) *builder {
	return tag(paramTag, text("Name", p.Name), optional("Type", string(p.Type)), names("Values", "Value", p.Values),
		typedTag("Default", p.Default), typedTag("Initial", p.Initial), valueTag("Min", p.Min), valueTag("Max", p.Max),
		flag("Optional", p.Optional), optional("Doc", p.Doc)).from(p.Origin, paramParts())
}

func typedTag(name string, v nodelib.Value) *builder {
	if !v.Given() {
		return nil
	}
	return text(name, v.Text).set("", "Type", typeOf(v))
}

func property(s nodelib.Setting) *builder {
	if !s.Value.Given() {
		return nil
	}
	return tag("Property", text("Key", s.Name), text("Value", s.Value.Text), text("Type", typeOf(s.Value)))
}

type treeWriter struct{ catalog *nodelib.Catalog }

// The original editor lays nothing out, so a node that nobody placed gets a place in its manner.
const columnWidth, rowHeight = 60, 80

// row writes siblings, and returns how wide the original editor draws them.
func (w treeWriter) row(name string, nodes []*model.Node, inCondition, onCanvas bool) (row *builder, width float32) {
	written, centres := make([]*builder, len(nodes)), make([]float32, len(nodes))
	for i, n := range nodes {
		var own float32
		written[i], own = w.node(n, inCondition)
		centres[i], width = width+own/2, width+own
	}
	for i, n := range nodes {
		at, automatic := n.Offset, n.Offset == nil || !isFinite(float64(n.Offset.X)+float64(n.Offset.Y))
		if automatic {
			if at = (&model.Point{X: centres[i], Y: rowHeight}); !onCanvas {
				at.X -= width / 2
			}
		}
		offset := (*builder)(written[i].Children[0]).add(text("X", coordinate(at.X)), text("Y", coordinate(at.Y)))
		if automatic {
			offset.set("", "Auto", "true")
		}
	}
	return tag(name, written...).orNothing(), width
}

func isFinite(n float64) bool { return !math.IsNaN(n) && !math.IsInf(n, 0) }

// node leaves its Offset for row to fill.
func (w treeWriter) node(n *model.Node, inCondition bool) (*builder, float32) {
	d := w.catalog.Lookup(n.Type, inCondition)
	foreign, kept := recall(n.Foreign)
	if kept.Type != n.Type {
		kept.Item, kept.Class = "", ""
	}
	if kept.Size == nil {
		kept.Size = []float32{usualSize, usualSize}
	}
	item, typeName := kept.Item, text("Type", n.Type)
	if missing, ok := placeholderItem(n.Type); ok && missing.inCondition == inCondition {
		item, typeName = missing.id, nil
	} else if d != nil && item == "" {
		item = d.ItemID
	}
	var condition *builder
	if n.Condition != nil {
		condition, _ = w.row("Condition", []*model.Node{n.Condition}, true, true)
	}
	loose, _ := w.row("Loose", n.Loose, true, true)
	children, width := w.row("Children", n.Children, inCondition, false)
	return tag(nodeTag, tag("Offset"), tag("Size", text("Width", coordinate(kept.Size[0])), text("Height", coordinate(kept.Size[1]))),
		optional("ItemId", item), typeName, text("Id", string(cmp.Or(n.ClashingID, n.ID))), optional("Branch", n.Branch),
		optional("Label", n.Label), optional("Note", n.Note), flag("Disabled", n.Disabled), flag("Collapsed", n.Collapsed),
		valueTag("Weight", n.Weight), valueTag("Success", n.Success), list("Properties", n.With, property), yamlText("Foreign", foreign)).
		set("xsi", "type", cmp.Or(kept.Class, classOf(d, n, inCondition))).
		from(n.Origin, nodeParts()).add(condition, loose, children), max(width, columnWidth)
}
