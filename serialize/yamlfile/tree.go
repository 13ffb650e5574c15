package yamlfile

import (
	"cmp"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// ReadTree reads a *.tree.yaml. Every node of the result has an id of its own.
func ReadTree(file string, data []byte) (*model.Tree, []model.Problem) {
	return readDocument(file, data, func(top field) *model.Tree {
		t := &model.Tree{Path: file, Origin: top.origin}
		nodes := &nodeReader{}
		var drawn layout
		for f := range top.entries("") {
			switch f.name {
			case versionKey:
			case "tree":
				t.Name = f.text()
			case "over":
				t.Over = f.names()
			case "pace":
				t.Pace = f.text()
			case "for":
				t.For = f.names()
			case "doc":
				t.Doc = f.text()
			case "params":
				t.Params = elements(f, readParam)
			case "foreign":
				t.Foreign = f.foreign()
			case "conflicts":
				t.Conflicts = elements(f, readConflict)
			case "root":
				t.Root = nodes.optional(f)
			case "loose":
				t.Loose = elements(f, nodes.read)
			case "layout":
				drawn = readLayout(f)
			default:
				f.keepUnknown()
			}
		}
		if len(top.problems) == 0 {
			assignIDs(t)
			drawn.apply(t)
		}
		return t
	})
}

// EncodeTree writes a tree, whether or not it passes its checks.
func EncodeTree(t *model.Tree) []byte {
	t = withIDsAsRead(t)
	over := names(t.Over)
	if len(t.Over) == 1 {
		over = text(t.Over[0])
	}
	return newDocument().
		put("tree", text(t.Name)).
		put("over", over).
		put("pace", optionalText(t.Pace)).
		put("for", names(t.For)).
		put("doc", optionalText(t.Doc)).
		put("params", list(t.Params, paramItem)).
		put("foreign", foreignItem(t.Foreign)).
		put("conflicts", list(t.Conflicts, conflictItem)).
		put("root", nodeItem(t.Root)).
		put("loose", list(t.Loose, nodeItem)).
		put("layout", layoutItem(t)).
		from(t.Origin).render()
}

// builtins is never changed.
var builtins = nodelib.NewCatalog()

type nodeReader struct{ depth int }

func (r *nodeReader) optional(f field) *model.Node {
	if f.isNull() {
		return nil
	}
	return r.read(f.element())
}

func (r *nodeReader) read(element field) *model.Node {
	n := &model.Node{Origin: element.origin}
	if r.depth >= maxNesting {
		element.reportTooDeep(element.origin.Pos)
		return n
	}
	r.depth++
	for f := range element.entries("{type: NAME}") {
		switch f.name {
		case "type":
			n.Type = f.text()
		case "id":
			n.ID = model.ID(f.text())
		case "branch":
			n.Branch = f.text()
		case "weight":
			n.Weight = f.value()
		case "success":
			n.Success = f.value()
		case "label":
			n.Label = f.text()
		case "note":
			n.Note = f.text()
		case "disabled":
			n.Disabled = f.flag()
		case "with":
			n.With = f.settings("{seconds: 2}")
		case "foreign":
			n.Foreign = f.foreign()
		case "condition":
			n.Condition = r.optional(f)
		case "loose":
			n.Loose = elements(f, r.read)
		case "children":
			n.Children = elements(f, r.read)
		default:
			f.keepUnknown()
		}
	}
	r.depth--
	keepNamesAsText(n)
	return n
}

// keepNamesAsText makes the hint, tree or key that a built-in names text, even if it is null or 007.
func keepNamesAsText(n *model.Node) {
	for i, s := range n.With {
		isNull := s.Value.Kind == nodelib.Structure && strings.EqualFold(s.Value.Text, "null")
		if s.Value.Kind != nodelib.NumberValue && s.Value.Kind != nodelib.BoolValue && !isNull {
			continue
		}
		if d := builtins.Builtin(n.Type); d != nil && d.Param(s.Name) != nil && d.Param(s.Name).Names != nodelib.NamesNothing {
			n.With[i].Value = nodelib.Text(s.Value.Text)
		}
	}
}

func nodeItem(n *model.Node) *item {
	if n == nil {
		return nil
	}
	return mapping().
		put("branch", optionalText(n.Branch)).
		put("type", text(n.Type)).
		put("id", text(string(cmp.Or(n.ClashingID, n.ID)))).
		put("label", optionalText(n.Label)).
		put("note", optionalText(n.Note)).
		put("disabled", flagUnless(n.Disabled, false)).
		put("weight", value(n.Weight)).
		put("success", value(n.Success)).
		put("with", settings(n.With)).
		put("foreign", foreignItem(n.Foreign)).
		put("condition", nodeItem(n.Condition)).
		put("loose", list(n.Loose, nodeItem)).
		put("children", list(n.Children, nodeItem)).
		from(n.Origin)
}
