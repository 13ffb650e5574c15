package luafile

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"hebt/model"
	"hebt/nodelib"
)

// behaviour is what stands between a startBehaviour() and its end.
type behaviour struct {
	pos  nodelib.Pos
	head table // its tree remark, if it has one
	root *item
	// hinting says that it has nodes which only a hint tree may have, and sends lists the hints that they name.
	hinting bool
	sends   []string
	entries map[*nodelib.Descriptor]bool
}

// item is a node as a script has it, with its subtrees in place.
type item struct {
	entry             *nodelib.Descriptor
	pos               nodelib.Pos
	id, label, branch string
	weight            any
	args              []any
	params            []nodelib.Param // what the arguments are for, if the script says
	condition         *item
	children          []*item

	subtree string
	inPlace bool // It is a subtree whose parameters are filled in.
	// inside is the same for two items whose conditions and children run the same.
	inside [sha256.Size]byte
}

// signature is the same for two items that run the same.
func (it *item) signature() string {
	if it.inPlace {
		return it.children[0].signature()
	}
	var bound table
	if it.subtree != "" {
		bound = describe(it.params, it.args)
	}
	return fmt.Sprintf("%q %s %s %x", it.entry.Name, call("", it.args...), literal(bound), it.inside)
}

func (it *item) seal() {
	sum := sha256.New()
	if it.condition != nil {
		sum.Write([]byte("if " + it.condition.signature()))
	}
	for _, child := range it.children {
		sum.Write([]byte(call("", child.branch, child.weight) + child.signature()))
	}
	sum.Sum(it.inside[:0])
}

// parser turns a script's calls into behaviours.
type parser struct {
	*tokens
	*entries
	ctx      context.Context
	patterns patterns

	current         *behaviour
	called          []*item // of the current behaviour, in the order of their calls
	ids             []string
	nodes           int
	depth, subtrees int
}

func newParser(ctx context.Context, text []byte, known *nodelib.Catalog) *parser {
	e := newEntries(known)
	return &parser{tokens: newTokens(text), entries: e, ctx: ctx, patterns: patternsOf(known, e.builtins)}
}

// upcoming returns the next token that starts something.
func (p *parser) upcoming() token {
	for p.peek(0).kind == ';' {
		p.skip(1)
	}
	return p.peek(0)
}

func (p *parser) sees(kind int, name string) bool {
	next := p.upcoming()
	return next.kind == kind && next.text == name
}

func (p *parser) remark() (statement, table, error) {
	s, err := p.statement()
	return s, as[table](argumentAt(s.args, 0)), err
}

func (p *parser) script() (all []*behaviour, err error) {
	var head table
	for p.upcoming().kind != parse.EOF {
		isRemark := p.peek(0).kind == tokenRemark
		s, fields, err := p.remark()
		switch kind, declares := declaredKind(s.command); {
		case err != nil:
		case isRemark && s.command == "tree":
			head = fields
		case isRemark && declares:
			err = p.declare(kind, fields, s.pos)
		case s.command == "startBehaviour" && len(s.args) == 0:
			all = append(all, &behaviour{pos: s.pos, head: head, entries: map[*nodelib.Descriptor]bool{}})
			head, err = nil, p.behaviour(all[len(all)-1])
		default:
			err = refuse(s.pos, "%.40s stands outside startBehaviour() … endBehaviour(): move it inside if it builds the tree, or else remove it", call(s.command, s.args...))
		}
		if err != nil {
			return nil, err
		}
	}
	if p.err == nil && len(all) == 0 {
		return nil, refuse(nodelib.Pos{Line: 1, Column: 1}, "there is no startBehaviour() in this script: import one that builds a tree")
	}
	return all, p.err
}

func (p *parser) behaviour(b *behaviour) error {
	p.current, p.called, p.ids = b, nil, nil
	var err error
	if b.root, err = p.only(opening{"startBehaviour", "endBehaviour", b.pos}); err != nil {
		return err
	}
	if len(p.ids) == len(p.called) {
		for i, it := range p.called {
			it.id = p.ids[i]
		}
	} else if len(p.ids) > 0 {
		p.note(b.pos, "the remarks list %d ids for %d nodes, so all nodes get new ids", len(p.ids), len(p.called))
	}
	return nil
}

// opening is a call that another must end.
type opening struct {
	start, end string
	pos        nodelib.Pos
}

// ends uses up the end of an opening, if that comes next.
func (p *parser) ends(o opening) (bool, error) {
	for p.sees(tokenRemark, "ids") {
		_, fields, err := p.remark()
		if err != nil {
			return false, err
		}
		p.ids = append(p.ids, textsOf(fields.values())...)
	}
	next := p.upcoming()
	if next.kind == parse.EOF && p.err != nil {
		return false, p.err
	} else if next.kind == parse.EOF {
		return false, refuse(o.pos, "%s is never ended: add its %s()", o.start, o.end)
	}
	switch next.text {
	case o.end:
		s, err := p.statement()
		if err == nil && len(s.args) > 0 {
			err = refuse(s.pos, "%s() takes no values: remove them", o.end)
		}
		return true, err
	case "endNode", "endBranch", "endCondition", "endBehaviour", "startBehaviour":
		return false, refuse(next.pos, "%s() comes before the end of %s on line %d: put %s() first, or remove this", next.text, o.start, o.pos.Line, o.end)
	}
	return false, nil
}

// only reads the one node, if any, of a behaviour or a branch.
func (p *parser) only(o opening) (found *item, err error) {
	for {
		if ended, err := p.ends(o); ended || err != nil {
			return found, err
		}
		it, err := p.node(false)
		if err != nil {
			return nil, err
		}
		if found != nil {
			return nil, refuse(it.pos, "%s on line %d holds one node, and this is a second: put both in a startSequence() … endNode()", o.start, o.pos.Line)
		}
		if found = it; it.entry.Kind.InCondition() {
			return nil, misplacedCondition(it)
		}
	}
}

func misplacedCondition(it *item) error {
	return refuse(it.pos, "the condition %q stands where a node belongs: put it in a startCheck() … endNode()", it.entry.Name)
}

func declaredKind(remark string) (nodelib.Kind, bool) {
	for _, kind := range []nodelib.Kind{nodelib.Action, nodelib.Condition, nodelib.Composite, nodelib.Decorator} {
		if remark == strings.ToLower(kindWord(kind)) {
			return kind, true
		}
	}
	return 0, false
}

func (p *parser) checkLimits(pos nodelib.Pos) error {
	switch {
	case p.depth > model.MaxNesting || p.subtrees > maxSubtreeDepth:
		return refuse(pos, "the tree has more than %d levels here: make it shallower", model.MaxNesting)
	case p.nodes > maxNodes:
		return refuse(pos, "the script has more than 1,000,000 nodes: split it")
	}
	return p.ctx.Err()
}
