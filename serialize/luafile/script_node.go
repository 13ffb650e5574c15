package luafile

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"hebt/nodelib"
)

// node reads a node or a part of a condition, with its remarks and all that is in it.
func (p *parser) node(inCondition bool) (*item, error) {
	if p.sees(tokenRemark, "subtree") {
		return p.subtreeInPlace()
	}
	it := &item{pos: p.upcoming().pos}
	p.nodes++
	p.depth++
	defer func() { p.depth-- }()
	if err := p.checkLimits(it.pos); err != nil {
		return nil, err
	}
	p.called = append(p.called, it)
	open, err := p.start(it, inCondition)
	if err == nil {
		err = p.checkArguments(it)
	}
	if err == nil && open {
		err = p.inside(it)
	}
	if err != nil {
		return nil, err
	}
	p.learn(it)
	p.current.entries[it.entry] = true
	p.current.hinting = p.current.hinting || it.entry.Levels == nodelib.HintOnly
	if takesState(it.entry) && it.entry.Name != nodelib.Hint {
		p.current.sends = append(p.current.sends, as[string](it.args[0]))
	}
	it.seal()
	return it, nil
}

func (p *parser) subtreeInPlace() (*item, error) {
	s, fields, err := p.remark()
	p.subtrees++
	defer func() { p.subtrees-- }()
	if err == nil {
		err = p.checkLimits(s.pos)
	}
	it := &item{entry: p.known.Builtin(nodelib.Subtree), pos: s.pos, id: fields.text("id"), label: fields.text("label"), inPlace: true}
	if err == nil {
		err = it.bindSubtree(fields.get("name"), fields.get("params"))
	}
	if err != nil {
		return nil, err
	}
	root, err := p.node(false)
	if err != nil {
		return nil, err
	} else if root.entry.Kind.InCondition() {
		return nil, misplacedCondition(root)
	}
	it.children = []*item{root}
	it.seal()
	return it, nil
}

func (it *item) bindSubtree(name, described any) (err error) {
	if it.subtree, it.args = as[string](name), nil; strings.TrimSpace(it.subtree) == "" {
		return refuse(it.pos, "this subtree has no name: give it one")
	}
	if it.params, err = paramsOf(as[table](described), it.pos); err != nil {
		return err
	}
	for _, param := range as[table](described).values() {
		it.args = append(it.args, as[table](param).get("value"))
	}
	return checkTables(it.args, it.pos)
}

// start reads a node's first call, and reports whether an end will follow.
func (p *parser) start(it *item, inCondition bool) (open bool, err error) {
	if p.sees(tokenRemark, "node") {
		s, fields, err := p.remark()
		if err != nil {
			return false, err
		}
		if it.label, it.pos = fields.text("label"), p.upcoming().pos; fields.get("type") != nil {
			return as[bool](fields.get("open")), p.remarked(it, fields, p.skipLines(s.endLine, linesIn(fields)), inCondition)
		}
	}
	if it.entry, it.args = p.patterns.take(p.tokens, inCondition); it.entry != nil {
		least, _ := it.entry.Children()
		return least > 0 || it.entry.Condition == nodelib.RequiredCondition || p.patterns.ends[it.entry] != nil, nil
	}
	if next := p.peek(0); next.kind == tokenRemark {
		return false, refuse(next.pos, "the remark %q is out of place: remove its line", next.text)
	}
	s, err := p.statement()
	if err == nil {
		err = p.resolve(it, s, inCondition)
	}
	return strings.HasPrefix(s.command, "start") || p.patterns.ends[it.entry] != nil, err
}

func linesIn(remark table) int {
	return int(min(max(as[float64](remark.get("lines")), 1), maxTokensInCall))
}

// remarked takes a node from its remark, where its calls are a library's own.
func (p *parser) remarked(it *item, remark table, written string, inCondition bool) error {
	name := remark.text("type")
	it.args = remark.list("args")
	declared := p.declared[entryKey{name, inCondition}]
	if declared == nil {
		if it.entry = p.known.Lookup(name, inCondition); it.entry == nil {
			return refuse(it.pos, "no remark or library describes %q: give its library, or export the script again", name)
		}
		if declared = it.entry; declared.Lua == (nodelib.Lua{}) && !p.current.entries[declared] {
			p.note(it.pos, "no library has this call, so it is read as the %q that its remark names: give its library to export the same call again", name)
		}
	} else {
		it.entry, it.params = p.entry(name, declared.Kind, "", it.pos), declared.Params
	}
	want, err := fill(declared.Lua.Start, it.args)
	if err == nil && strings.TrimSpace(want) != "" && !slices.Equal(strings.Fields(want), strings.Fields(written)) {
		return refuse(it.pos, "this call differs from the remark above it, which stands for %s: make the remark's args agree, or remove the remarks and give the library", strings.TrimSpace(want))
	}
	return nil
}

func (p *parser) inside(it *item) error {
	d := it.entry
	o := opening{"the " + d.Title(), "endNode", it.pos}
	if d.Kind.InCondition() {
		o.end = "endCondition"
	}
	for {
		if p.sees(tokenRemark, "close") {
			s, fields, err := p.remark()
			p.skipLines(s.endLine, linesIn(fields))
			return err
		}
		if _, length := p.patterns.ends[d].match(p.tokens); length > 0 {
			p.skip(length)
			return nil
		}
		if ended, err := p.ends(o); ended || err != nil {
			return err
		}
		read := p.child
		if p.sees(parse.TIdent, "startBranch") {
			read = p.branch
		}
		if err := read(it); err != nil {
			return err
		}
	}
}

func (p *parser) child(parent *item) error {
	d := parent.entry
	conditionNext := d.Condition != nodelib.NoCondition && parent.condition == nil && len(parent.children) == 0
	it, err := p.node(conditionNext || d.Kind.InCondition())
	if err != nil {
		return err
	}
	_, most := d.Children()
	switch isCondition := it.entry.Kind.InCondition(); {
	case isCondition && conditionNext:
		parent.condition = it
	case isCondition && !d.Kind.InCondition():
		return misplacedCondition(it)
	case isCondition != d.Kind.InCondition(), parent.subtree != "" && len(parent.children) > 0, parent.subtree == "" && most == 0:
		return refuse(it.pos, "%q cannot stand in the %s of line %d: move it after that one's end", it.entry.Name, d.Title(), parent.pos.Line)
	default:
		parent.children = append(parent.children, it)
	}
	return nil
}

func (p *parser) branch(parent *item) error {
	s, err := p.statement()
	if err != nil {
		return err
	}
	if d := parent.entry; !d.Selector && (d.Builtin || d.Kind != nodelib.Composite && d.Kind != nodelib.Decorator) {
		return refuse(s.pos, "only a selector has branches, and this is in the %s of line %d: remove it and its endBranch()", d.Title(), parent.pos.Line)
	}
	name, isText := argumentAt(s.args, 0).(string)
	weight, isNumber := argumentAt(s.args, 1).(float64)
	if len(s.args) > 2 || !isText && argumentAt(s.args, 0) != nil || len(s.args) == 2 && !isNumber {
		return refuse(s.pos, `startBranch takes a name and a weight: write startBranch( "NAME" ) or startBranch( "NAME", 2 )`)
	}
	it, err := p.only(opening{"startBranch", "endBranch", s.pos})
	if err != nil {
		return err
	} else if it == nil {
		return refuse(s.pos, "this branch is empty: put a node in it, or remove it")
	}
	if it.branch = name; isNumber {
		it.weight = weight
	}
	parent.children = append(parent.children, it)
	if guess := p.guessed[parent.entry]; guess != nil {
		guess.branches, guess.weights = true, guess.weights || isNumber
	}
	return nil
}

// checkArguments refuses values that a tree could not hold, or that a built-in cannot take.
func (p *parser) checkArguments(it *item) error {
	d := it.entry
	if d.Builtin && d.Name == nodelib.Subtree {
		if _, isTable := argumentAt(it.args, 1).(table); len(it.args) > 2 || len(it.args) == 2 && !isTable {
			return refuse(it.pos, "startSubtree takes a name and a table of parameters: correct it")
		}
		return it.bindSubtree(argumentAt(it.args, 0), argumentAt(it.args, 1))
	}
	if err := checkTables(it.args, it.pos); err != nil {
		return err
	}
	if p.guessed[d] != nil && it.params == nil {
		return nil
	}
	if takes := len(it.takes()); len(it.args) > takes {
		return refuse(it.pos, "%q takes at most %d values, and is given %d: remove the rest, or add parameters to its library entry", d.Name, takes, len(it.args))
	}
	if !d.Builtin {
		return nil
	}
	if state, isText := argumentAt(it.args, 1).(string); isText && takesState(d) {
		it.args[1] = strings.ToLower(state)
	}
	for i := range d.Params {
		param, arg := &d.Params[i], argumentAt(it.args, i)
		if _, refers := arg.(table); refers && param.Names == nodelib.NamesNothing || arg == nil && !param.Required() {
			continue
		}
		converted, err := param.Literal(valueOf(arg, param))
		if err != nil {
			return refuse(it.pos, "%q of %s %v", param.Name, d.Title(), err)
		}
		it.args[i] = converted
	}
	return nil
}

// takes returns the parameters that an item's arguments are for.
func (it *item) takes() []nodelib.Param {
	if it.params != nil || it.subtree != "" {
		return it.params
	}
	return it.entry.Params
}
