package model

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

// deepestCondition bounds brackets and nots, so that no text can exhaust the stack.
const deepestCondition = 200

// ParseCondition reads what ConditionWords writes, into parts with new ids; no words are no condition.
// It also takes labels for names, any letter case, and the signs && || ! and =. A name that no library has
// becomes a placeholder, and a value that does not fit is kept, for the checks to explain.
// The error says where the words go wrong and what to do.
func ParseCondition(catalog *nodelib.Catalog, words string) (*Node, error) {
	p := &conditionParser{catalog: catalog, words: words, tokens: tokenise(words)}
	if p.peek(0).kind == endToken {
		return nil, nil
	}
	n, err := p.either()
	switch {
	case err != nil:
		return nil, err
	case p.peek(0).is(")"):
		return nil, p.fail("this bracket closes nothing: remove it, or open one before")
	case p.peek(0).kind != endToken:
		return nil, p.failBetween()
	}
	return n, nil
}

type conditionParser struct {
	catalog *nodelib.Catalog
	words   string
	tokens  []token // those still to read
	depth   int
}

func (p *conditionParser) peek(ahead int) token { return p.tokens[min(ahead, len(p.tokens)-1)] }

func (p *conditionParser) next() token {
	t := p.peek(0)
	if t.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *conditionParser) accept(spellings ...string) bool {
	found := p.peek(0).is(spellings...)
	if found {
		p.next()
	}
	return found
}

func (p *conditionParser) fail(what string) error { return wordsError(p.words, p.peek(0), what) }

// failBetween explains a token that follows a whole condition.
func (p *conditionParser) failBetween() error {
	switch t := p.peek(0); {
	case t.is("is"):
		return p.fail("“is” only follows a hint's name: use == to compare, and not for the opposite")
	case t.isComparison():
		return p.fail("only a blackboard key can be compared, as in ammo < 3; put a key with spaces in quotes")
	case t.kind == signToken && !t.is("(", "not", blank):
		return p.fail("this sign means nothing here: remove it, or put the name that holds it in quotes")
	}
	return p.fail("put “and” or “or” before this, or put a name with spaces in quotes")
}

func (p *conditionParser) either() (*Node, error) { return p.joined(nodelib.Or, p.both) }

func (p *conditionParser) both() (*Node, error) { return p.joined(nodelib.And, p.part) }

func (p *conditionParser) joined(by string, part func() (*Node, error)) (*Node, error) {
	var parts []*Node
	for more := true; more; more = p.accept(by) {
		n, err := part()
		if err != nil {
			return nil, err
		}
		parts = append(parts, n)
	}
	if len(parts) == 1 {
		return parts[0], nil
	}
	return newPart(by, parts...), nil
}

func newPart(partType string, children ...*Node) *Node {
	return &Node{ID: NewID(), Type: partType, Children: children}
}

func (p *conditionParser) part() (*Node, error) {
	if p.depth++; p.depth > deepestCondition {
		return nil, p.fail("the condition is nested too deeply: use fewer brackets")
	}
	defer func() { p.depth-- }()
	if p.atComparison() {
		return p.comparison()
	}
	if d := p.knownName(); d != nil {
		return p.call(d.Name, d)
	}
	switch {
	case p.accept(nodelib.Not):
		return p.negation()
	case p.accept("("):
		return p.bracketed()
	case p.accept(nodelib.Hint):
		return p.hint()
	case p.accept(nodelib.Flag):
		n := newPart(nodelib.Flag)
		return n, p.setName(n, "key", "name the flag, as in flag ALARM")
	case p.accept(nodelib.Chance):
		n := newPart(nodelib.Chance)
		return n, p.setValue(n, "p", "say how likely, as in chance 0.5")
	case p.accept(blank):
		return newPart(nodelib.And), nil
	case p.peek(0).isName():
		return p.unknownCall()
	}
	return nil, p.fail("a condition is missing: name one, or begin with not, hint, flag or chance")
}

func (p *conditionParser) negation() (*Node, error) {
	if !p.atComparison() && p.accept(blank) {
		return newPart(nodelib.Not), nil
	}
	n, err := p.part()
	return newPart(nodelib.Not, n), err
}

func (p *conditionParser) bracketed() (*Node, error) {
	n, err := p.either()
	switch {
	case err != nil || p.accept(")"):
		return n, err
	case p.peek(0).kind == endToken:
		return nil, p.fail("a bracket is still open: close it with )")
	}
	return nil, p.failBetween()
}

func (p *conditionParser) hint() (*Node, error) {
	n := newPart(nodelib.Hint)
	if err := p.setName(n, "name", "name the hint, as in hint COVER"); err != nil {
		return nil, err
	}
	if !p.accept("is", "==") && !p.peek(0).is(nodelib.States()...) {
		return n, nil
	}
	negated := p.accept(nodelib.Not)
	if err := p.setName(n, "state", "give the state: positive, neutral or negative"); err != nil {
		return nil, err
	}
	n.Set("state", spelt(n.Get("state"), nodelib.States()))
	if negated {
		return newPart(nodelib.Not, n), nil
	}
	return n, nil
}

func (p *conditionParser) atComparison() bool {
	return p.peek(0).isName() && (p.peek(1).isComparison() || p.peek(1).is(blank))
}

func (p *conditionParser) comparison() (*Node, error) {
	n := newPart(nodelib.Compare)
	n.Set("key", p.next().asName())
	n.Set("op", p.next().asName())
	return n, p.setValue(n, "value", "give the value to compare with, as in ammo < 3")
}

func (t token) asName() nodelib.Value {
	if t.is(blank) {
		return nodelib.Value{}
	}
	return nodelib.Text(t.text)
}

func (p *conditionParser) setName(n *Node, param, missing string) error {
	if !p.peek(0).isName() {
		return p.fail(missing)
	}
	n.Set(param, p.next().asName())
	return nil
}

func (p *conditionParser) setValue(n *Node, param, missing string) error {
	if t := p.peek(0); t.isPlainWord() {
		n.Set(param, nodelib.Guess(p.next().text))
		return nil
	}
	return p.setName(n, param, missing)
}

// spelt gives a text the letter case of the choice that it stands for.
func spelt(v nodelib.Value, choices []string) nodelib.Value {
	i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, v.Text) })
	if i < 0 || v.Kind != nodelib.TextValue || slices.Contains(choices, v.Text) {
		return v
	}
	return nodelib.Text(choices[i])
}
