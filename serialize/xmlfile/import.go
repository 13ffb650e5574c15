package xmlfile

import (
	"context"
	"fmt"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
	"hebt/serialize/xmltext"
)

const formatName = "HeBT XML"

// Recognises reports whether data is a tree or a library of the original editor.
func Recognises(data []byte) bool {
	return (&element{name: xmltext.RootName(data)}).is(treeTag, "NodeLibrary", "ConditionLibrary")
}

// Read imports a tree or a library. It infers an entry for each ItemId that no known library has.
func Read(_ context.Context, source exchange.Source) (*exchange.Imported, []model.Problem) {
	if !strings.EqualFold(xmltext.RootName(source.Data), treeTag) {
		l, problems := ReadLibrary(source.Path, source.Data)
		if l == nil {
			return nil, problems
		}
		l.Path, l.Name, l.XML = "", exchange.NameOf(source.Path), false
		return &exchange.Imported{Format: formatName, Library: l}, nil
	}
	r := newTreeReader(source.Known, source.Path)
	guesses := &inference{file: source.Path, known: r.catalog, builtins: nodelib.BuiltinsByLuaCommand(), made: map[typeKey]*nodelib.Descriptor{}}
	r.infer = guesses.item
	t, problems := r.read(source.Data)
	if t == nil {
		return nil, problems
	}
	guesses.scope(t.Root, false, t.IsHint())
	for _, n := range t.Loose {
		guesses.scope(n, false, t.IsHint())
	}
	t.Path = ""
	imported := &exchange.Imported{Format: formatName, Trees: []*model.Tree{t}, Notes: guesses.notes}
	if guesses.library.Name = t.Name; len(guesses.made) > 0 {
		imported.Library = &model.Library{Library: guesses.library}
	}
	return imported, nil
}

type typeKey struct {
	name        string
	inCondition bool
}

// inference makes a library of what a tree uses and the known libraries lack.
type inference struct {
	file     string
	known    *nodelib.Catalog
	builtins map[string]*nodelib.Descriptor
	made     map[typeKey]*nodelib.Descriptor
	params   map[*nodelib.Descriptor]map[string]bool
	library  nodelib.Library
	notes    []model.Problem
}

func (g *inference) note(at nodelib.Pos, format string, args ...any) {
	g.notes = append(g.notes, model.Problem{File: g.file, Pos: at, Severity: model.Warning, Code: "item-inferred",
		Message: fmt.Sprintf(format, args...) + ": to get the real one, import again with the library that has it"})
}

func (g *inference) item(key itemKey, class string, n *model.Node, at nodelib.Pos) *nodelib.Descriptor {
	builtin := g.builtins[commandOfClass(class)]
	if builtin != nil && builtin.Kind == nodelib.Composite && !key.inCondition {
		d := *builtin
		if name := (typeKey{d.Name, false}); g.made[name] == nil && g.known.Builtin(d.Name).ItemID == "" {
			d.ItemID, g.made[name] = key.id, &d
			g.library.Builtins = append(g.library.Builtins, &nodelib.Descriptor{Name: d.Name, Kind: d.Kind, Builtin: true, ItemID: key.id})
		}
		g.note(at, "no library has item %s, so this %s is taken for the built-in %s", key.id, class, d.Name)
		return &d
	}
	name := model.Unused("Item"+key.id, func(name string) bool { return g.known.Lookup(name, key.inCondition) != nil })
	d := g.entry(name, class, n, key.inCondition)
	d.ItemID = key.id
	g.note(at, "no library has item %s, so the placeholder %s stands for it", key.id, name)
	return d
}

func (g *inference) entry(name, class string, n *model.Node, inCondition bool) *nodelib.Descriptor {
	d := &nodelib.Descriptor{Name: name, Kind: nodelib.Action, Levels: nodelib.BaseOnly}
	switch {
	case inCondition:
		d.Kind, d.Levels = nodelib.Condition, nodelib.AllLevels
	case len(n.Children) > 1 || class == "SequenceNode" || class == "SelectorNode" || class == "ParallelNode":
		d.Kind, d.Levels = nodelib.Composite, nodelib.AllLevels
	case len(n.Children) == 1 || class == "DecoratorNode":
		d.Kind, d.Levels = nodelib.Decorator, nodelib.AllLevels
	}
	g.made[typeKey{name, inCondition}], g.library.Entries = d, append(g.library.Entries, d)
	return d
}

// scope infers the types that are named but unknown, and the parameters of all that is inferred.
func (g *inference) scope(n *model.Node, inCondition, hintTree bool) {
	if n == nil {
		return
	}
	if n.Type != "" && g.known.Lookup(n.Type, inCondition) == nil {
		if builtin := g.known.Lookup(strings.ToLower(n.Type), inCondition); builtin != nil && builtin.Builtin {
			n.Type = builtin.Name
		} else if g.known.Builtin(n.Type) == nil {
			g.use(n, inCondition, hintTree)
		}
	}
	g.scope(n.Condition, true, hintTree)
	for _, part := range n.Loose {
		g.scope(part, true, hintTree)
	}
	for _, child := range n.Children {
		g.scope(child, inCondition, hintTree)
	}
}

func (g *inference) use(n *model.Node, inCondition, hintTree bool) {
	d := g.made[typeKey{n.Type, inCondition}]
	if d == nil {
		_, kept := recall(n.Foreign)
		d = g.entry(n.Type, kept.Class, n, inCondition)
		d.ItemID = kept.Item
		g.note(n.Origin.At("type"), "no library has %q, so it is inferred from its use", n.Type)
	}
	if hintTree {
		d.Levels = nodelib.AllLevels
	}
	if g.params == nil {
		g.params = map[*nodelib.Descriptor]map[string]bool{}
	}
	if g.params[d] == nil {
		g.params[d] = map[string]bool{}
	}
	for _, s := range n.With {
		if !g.params[d][s.Name] {
			g.params[d][s.Name], d.Params = true, append(d.Params, nodelib.Param{Name: s.Name, Type: nodelib.TypeAny, Optional: true})
		}
	}
}
