// Package script reads the flat Lua calls of docs/lua-export.md into a bundle's tree. It executes nothing.
// It checks the calls' order only: whether the nodes make sense is for engine.Load to say.
package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hebt/engine"
)

// Script is a tree with what it needs in a bundle.
type Script struct {
	Tree     engine.Tree
	Subtrees []engine.Tree
	// Actions and Conditions are those that it calls.
	Actions, Conditions []engine.Signature
	// Sends lists the hints that it sends. A hint tree has some.
	Sends []string
}

const partMark = ", part "

// Owner returns the name of the tree that one of [Script.Subtrees] was read with. Any other name stays as it is.
func Owner(subtree string) string {
	owner, _, _ := strings.Cut(subtree, partMark)
	return owner
}

// opened is what a start call has begun.
type opened struct {
	node   *engine.Node
	closer string
	// holds is set for what is no node itself, such as a branch, and takes the one node inside it.
	holds func(only *engine.Node) error
}

type reader struct {
	Script
	builtins            map[string]builtin
	actions, conditions library
	// standIns has the declarations of composites and decorators that a built-in plays.
	standIns map[string]table
	open     []opened
	line     int
}

// Read makes a tree of that name. The signatures, which are the game's, name the arguments of its actions and conditions.
func Read(name, source string, actions, conditions []engine.Signature) (*Script, error) {
	r := &reader{builtins: builtins(), actions: libraryOf(actions), conditions: libraryOf(conditions), standIns: map[string]table{}}
	r.Tree = engine.Tree{Name: name, Stepwise: true}
	for line := range strings.Lines(source) {
		r.line++
		if err := r.readLine(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", r.line, err)
		}
	}
	if r.Tree.Root == nil {
		return nil, errors.New("the tree is not whole; send all its calls, from startBehaviour() to endBehaviour()")
	}
	for i := range r.Subtrees {
		r.Subtrees[i].Stepwise = r.Tree.Stepwise
	}
	r.Actions, r.Conditions = r.actions.inUse(), r.conditions.inUse()
	return &r.Script, nil
}

func (r *reader) readLine(line string) error {
	s, do := scanner{line}, r.do
	if s.take("--@") {
		do = r.remark
	}
	for !s.atEnd() {
		c, err := s.call()
		if err == nil {
			err = do(c)
		}
		if err != nil {
			return err
		}
	}
	if strings.HasPrefix(s.rest, "--[[") && !strings.HasSuffix(s.rest, "]]") {
		return errors.New("a comment must end with its line; start each line of it with --")
	}
	return nil
}

// remark heeds what changes how the tree runs. Labels and ids do not.
func (r *reader) remark(c call) error {
	t, _ := c.arg(0).(table)
	switch c.name {
	case "tree":
		r.Tree.Stepwise, r.Tree.Params, r.Tree.Hints = t.text("pace") != "eager", paramsOf(t.items("params")), textsOf(t.items("hints"))
	case "action":
		r.actions.declare(t)
	case "condition":
		r.conditions.declare(t)
	case "composite", "decorator":
		r.standIns[t.text("name")] = t
	}
	return nil
}

func (r *reader) do(c call) error {
	if c.name == "startBehaviour" {
		if r.Tree.Root != nil || len(r.open) > 0 {
			return errors.New("a script holds one behaviour; send each by itself")
		}
		return r.hold("endBehaviour", func(root *engine.Node) error { r.Tree.Root = root; return nil })
	}
	if len(r.open) == 0 {
		return fmt.Errorf("%s() must stand between startBehaviour() and endBehaviour()", c.name)
	}
	if b, known := r.builtins[c.name]; known {
		return r.addBuiltin(b, c)
	}
	switch {
	case strings.HasPrefix(c.name, "end"):
		return r.close(c.name)
	case c.name == "startBranch":
		return r.startBranch(c)
	case c.name == "startSubtree":
		return r.startSubtree(c)
	case strings.HasPrefix(c.name, "add"):
		return r.addLibraryLeaf(c)
	case strings.HasPrefix(c.name, "start"):
		return r.startStandIn(c)
	}
	return fmt.Errorf("%s() builds no tree, and nothing else is read", c.name)
}

func (r *reader) newNode(nodeType string) *engine.Node {
	return &engine.Node{ID: fmt.Sprint("line ", r.line), Type: nodeType, With: map[string]engine.Value{}}
}

func (r *reader) push(o opened) error {
	if len(r.open) > 2*engine.MaxDepth { // A branch is opened too.
		return fmt.Errorf("nodes are nested more than %d deep", engine.MaxDepth)
	}
	r.open = append(r.open, o)
	return nil
}

func (r *reader) hold(closer string, take func(only *engine.Node) error) error {
	return r.push(opened{&engine.Node{}, closer, take})
}

func (r *reader) attach(n *engine.Node, isTest bool) error {
	top := r.open[len(r.open)-1]
	switch inTest := top.closer == "endCondition"; {
	case isTest == inTest:
		top.node.Children = append(top.node.Children, n)
	case inTest:
		return errors.New("a node cannot be part of a condition; call endCondition() first")
	case top.holds != nil || top.node.Condition != nil || len(top.node.Children) > 0:
		return errors.New("a condition must come straight after the start of a node that takes one")
	default:
		top.node.Condition = n
	}
	return nil
}

func (r *reader) close(closer string) error {
	top := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	switch {
	case closer != top.closer:
		return fmt.Errorf("%s() must come before %s()", top.closer, closer)
	case top.holds == nil:
		return nil
	case len(top.node.Children) != 1:
		return fmt.Errorf("what %s() ends must hold one node, not %d", closer, len(top.node.Children))
	}
	return top.holds(top.node.Children[0])
}

func (r *reader) startBranch(c call) error {
	name, named := c.arg(0).(string)
	weight, weighed := c.arg(1).(float64)
	if !named && c.arg(0) != nil || !weighed && c.arg(1) != nil {
		return errors.New("a branch takes a name in quotes, and then a number")
	}
	return r.hold("endBranch", func(child *engine.Node) error {
		if child.Branch = name; weighed {
			child.Weight = &weight
		}
		return r.attach(child, false)
	})
}

func (r *reader) startSubtree(c call) error {
	described, _ := c.arg(1).(table)
	use, params := r.newNode("subtree"), paramsOf(described.list)
	var values []any
	for _, p := range described.list {
		param, _ := p.(table)
		values = append(values, param.fields["value"])
	}
	if err := setArguments(use, namesOf(params), values, nil); err != nil {
		return err
	}
	return r.hold("endNode", func(root *engine.Node) error {
		name := fmt.Sprint(r.Tree.Name, partMark, len(r.Subtrees)+1)
		r.Subtrees, use.With["tree"] = append(r.Subtrees, engine.Tree{Name: name, Params: params, Root: root}), engine.Text(name)
		return r.attach(use, false)
	})
}

func (r *reader) addBuiltin(b builtin, c call) error {
	n := r.newNode(b.nodeType)
	if err := setArguments(n, b.params, c.args, b.isLiteral); err != nil {
		return err
	}
	if state := n.With["state"].Text(); state != "" && state[0] != '$' {
		n.With["state"] = engine.Text(strings.ToLower(state))
	}
	if hint := n.With["name"].Text(); b.sends() && !slices.Contains(r.Sends, hint) {
		r.Sends = append(r.Sends, hint)
	}
	isTest, closer := strings.HasSuffix(c.name, "Condition"), "endNode"
	if isTest {
		closer = "endCondition"
	}
	if err := r.attach(n, isTest); err != nil || strings.HasPrefix(c.name, "add") {
		return err
	}
	return r.push(opened{node: n, closer: closer})
}

// named returns the library entry that a call is about, which is in its command or else its first argument.
func named(stem string, args []any) (string, []any) {
	if name := libraryName(stem); name != "" && name != "Composite" && name != "Decorator" || len(args) == 0 {
		return name, args
	}
	name, _ := args[0].(string)
	return name, args[1:]
}

func (r *reader) addLibraryLeaf(c call) error {
	isTest, from := strings.HasSuffix(c.name, "Condition"), r.actions
	if isTest {
		from = r.conditions
	}
	name, args := named(strings.TrimPrefix(c.name, "add"), c.args)
	n := r.newNode(name)
	if err := setArguments(n, from.use(name, len(args)), args, nil); err != nil {
		return err
	}
	return r.attach(n, isTest)
}

// startStandIn starts the built-in that plays a library's composite or decorator, with the values that the two share.
func (r *reader) startStandIn(c call) error {
	name, args := named(strings.TrimPrefix(c.name, "start"), c.args)
	declared := r.standIns[name]
	own := namesOf(paramsOf(declared.items("params")))
	for command, b := range r.builtins {
		if b.nodeType != declared.text("as") || !strings.HasPrefix(command, "start") {
			continue
		}
		shared := call{command, make([]any, len(b.params))}
		for i, param := range b.params {
			if at := slices.Index(own, param); at >= 0 && at < len(args) {
				shared.args[i] = args[at]
			}
		}
		return r.addBuiltin(b, shared)
	}
	return fmt.Errorf("the game has no composite or decorator %q; use a built-in", name)
}
