// Package luafile writes trees as Lua scripts of tree-building calls, in the manner of the original HeBT editor,
// and reads such scripts back without running them.
//
// What the original calls cannot say stands in remarks: lines that start with --@, which are comments to a
// reader that does not know them, and calls to one that takes the mark away. docs/lua-export.md has the format.
package luafile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

const (
	remarkMark = "--@ "
	indent     = "    "
	idsPerLine = 3
	// The checks refuse these limits with a better message. Here they only make sure that writing ends.
	maxNodes, maxSubtreeDepth = 1_000_000, 500
)

// Error is why a node cannot be written, as a problem at its place.
type Error struct{ model.Problem }

func (e *Error) Error() string { return e.String() }

// EncodeTree returns the script of a tree, with its subtrees in place. The tree should have passed its checks.
// The error is an *Error.
func EncodeTree(p *model.Project, t *model.Tree) ([]byte, error) {
	w := &writer{project: p, builtins: nodelib.BuiltinsByLuaCommand(), depth: 1,
		declared: map[*nodelib.Descriptor]bool{}, uses: map[*model.Tree][]use{}, exposed: map[string]bool{}}
	if err := w.root(scope{tree: t}); err != nil {
		return nil, err
	}
	for ids := range slices.Chunk(w.ids, idsPerLine) {
		w.line(remarkMark + "ids" + literal(listOf(ids)))
	}
	hidden := slices.DeleteFunc(p.Exposed(t), func(hint string) bool { return w.exposed[hint] })
	head := table{{"name", t.Name}}.with("over", listOf(t.Over)).with("pace", cmp.Or(t.Pace, model.Eager)).
		with("params", describe(t.Params, nil)).with("hints", listOf(hidden))
	var script bytes.Buffer
	for _, remark := range append([]string{"tree" + literal(head)}, w.declarations...) {
		script.WriteString(remarkMark + remark + "\n")
	}
	script.WriteString("startBehaviour()\n")
	script.Write(w.body.Bytes())
	script.WriteString("endBehaviour()\n")
	return script.Bytes(), nil
}

type writer struct {
	project  *model.Project
	builtins map[string]*nodelib.Descriptor
	uses     map[*model.Tree][]use

	body         bytes.Buffer
	depth        int
	ids          []string // of the nodes written, in order
	exposed      map[string]bool
	declared     map[*nodelib.Descriptor]bool
	declarations []string
}

// line indents a text. A library's export string may have further lines, which stay as they are.
func (w *writer) line(text string) {
	for range w.depth {
		w.body.WriteString(indent)
	}
	w.body.WriteString(text)
	w.body.WriteByte('\n')
}

// enclose writes a pair of calls around what inside writes. An empty end is left out.
func (w *writer) enclose(start, end string, inside func() error) error {
	w.line(start)
	w.depth++
	err := inside()
	if w.depth--; end != "" {
		w.line(end)
	}
	return err
}

func failure(s scope, n *model.Node, cause error) error {
	return &Error{model.Problem{File: s.tree.Path, Pos: n.Origin.At("type"), Severity: model.Error, Code: "lua-invalid", Node: n.ID,
		Message: fmt.Sprintf("%q cannot be written as Lua: %v", cmp.Or(n.Label, n.Type), cause)}}
}

func (w *writer) root(s scope) error {
	if s.tree.Root.IsAbsent() {
		return w.node(s, &model.Node{Type: "succeed"}, false)
	}
	return w.node(s, s.tree.Root, false)
}

func (w *writer) node(s scope, n *model.Node, inCondition bool) error {
	d := w.project.Catalog().Lookup(n.Type, inCondition)
	switch {
	case d == nil:
		return failure(s, n, errors.New("no library has its type: choose another"))
	case len(w.ids) >= maxNodes || s.depth > maxSubtreeDepth:
		return failure(s, n, errors.New("with its subtrees in place the tree is too large, or runs itself: use fewer subtrees"))
	case d.Name == nodelib.Subtree:
		return w.subtree(s, n, d)
	}
	args, err := s.arguments(n, d.Params)
	if err != nil {
		return failure(s, n, err)
	}
	if takesState(d) {
		if state, isText := args[1].(string); isText {
			args[1] = strings.ToUpper(state[:1]) + state[1:]
		}
		if d.Name == nodelib.Hint {
			w.exposed[n.Get("name").Text] = true
		}
	}
	c, err := w.callsOf(d, args, len(n.Children) > 0 || !n.Condition.IsAbsent())
	if err != nil {
		return failure(s, n, err)
	}
	remark := table{}.with("label", unlessZero(n.Label))
	if c.custom {
		remark = remark.with("type", d.Name).with("args", listOf(args)).with("lines", linesOf(c.start)).with("open", unlessZero(c.end != ""))
	}
	w.begin(n, remark)
	if err := w.enclose(c.start, "", func() error { return w.inside(s, n, d) }); err != nil || c.end == "" {
		return err
	}
	if c.custom {
		w.line(remarkMark + "close" + literal(table{}.with("lines", linesOf(c.end))))
	}
	w.line(c.end)
	return nil
}

// linesOf tells a reader how far a library's own text reaches. It is nil for one line.
func linesOf(text string) any {
	if breaks := strings.Count(text, "\n"); breaks > 0 {
		return float64(breaks + 1)
	}
	return nil
}

// begin counts a node whose call comes next.
func (w *writer) begin(n *model.Node, remark table) {
	if len(remark) > 0 {
		w.line(remarkMark + "node" + literal(remark))
	}
	w.ids = append(w.ids, string(n.ID))
}

func (w *writer) inside(s scope, n *model.Node, d *nodelib.Descriptor) error {
	if !n.Condition.IsAbsent() {
		if err := w.node(s, n.Condition, true); err != nil {
			return err
		}
	}
	runsAs := cmp.Or(w.project.Catalog().Builtin(d.Preview.As), d)
	for _, child := range n.Children {
		var err error
		switch {
		case child.IsAbsent():
		case runsAs.Selector:
			var weight any
			if given, ok := child.Weight.AsNumber(); ok && given != 1 && runsAs.Name == nodelib.RandomSelector {
				weight = given
			}
			w.exposed[child.Branch] = true
			err = w.enclose(call("startBranch", unlessZero(child.Branch), weight), "endBranch()", func() error { return w.node(s, child, false) })
		default:
			err = w.node(s, child, d.Kind.InCondition())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// subtree writes a subtree's nodes in its place: bare if its parameters can be filled in now, so that a
// reader with only the original calls can run it, and else within a call that binds them.
func (w *writer) subtree(s scope, n *model.Node, d *nodelib.Descriptor) error {
	sub := w.project.Tree(n.SubtreeName())
	if sub == nil {
		return failure(s, n, fmt.Errorf("there is no tree called %q: choose another", n.SubtreeName()))
	}
	args, err := s.arguments(n, sub.Params)
	if err != nil {
		return failure(s, n, err)
	}
	inner, label := scope{sub, w.bind(sub, args), s.depth + 1}, unlessZero(n.Label)
	if inner.bound != nil {
		w.line(remarkMark + "subtree" + literal(table{{"name", sub.Name}, {"id", string(n.ID)}}.with("label", label).with("params", describe(sub.Params, args))))
		return w.root(inner)
	}
	w.begin(n, table{}.with("label", label))
	return w.enclose(call(d.LuaCommand(true), sub.Name, describe(sub.Params, args)), "endNode()", func() error { return w.root(inner) })
}
