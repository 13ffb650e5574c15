package model

import (
	"fmt"
	"slices"
	"strings"

	"hebt/nodelib"
)

// longestLabel bounds how many words are tried together as one label.
const longestLabel = 12

// knownName reads the name or the label of a library's condition, if one comes next. A label may be
// several words, keywords among them, but never hides a reading that ConditionWords could have meant.
func (p *conditionParser) knownName() *nodelib.Descriptor {
	first, count := p.peek(0), 1
	switch {
	case first.kind == quotedToken:
	case first.kind != wordToken, first.isKeyword() && first.text == strings.ToLower(first.text) && !first.is("is"):
		return nil
	case p.catalog.Condition(first.text) == nil || p.peek(1).isPlainWord() || p.peek(1).is("is"):
		for count < longestLabel && p.peek(count).kind == wordToken {
			count++
		}
	}
	for ; count > 1 || count == 1 && !first.isKeyword(); count-- {
		if d := gameCondition(p.catalog, joinedText(p.tokens[:count])); d != nil {
			p.tokens = p.tokens[count:]
			return d
		}
	}
	return nil
}

func joinedText(tokens []token) string {
	words := make([]string, len(tokens))
	for i, t := range tokens {
		words[i] = t.text
	}
	return strings.Join(words, " ")
}

// gameCondition finds a library's condition by its name, else by its label, else by either in other
// letter case or spacing.
func gameCondition(catalog *nodelib.Catalog, typed string) *nodelib.Descriptor {
	if d := catalog.Condition(typed); d != nil && isGameCondition(d) {
		return d
	}
	var near *nodelib.Descriptor
	wanted := folded(typed)
	for _, d := range catalog.All() {
		switch {
		case !isGameCondition(d) || wanted == "":
		case d.Label == typed:
			return d
		case near == nil && (folded(d.Name) == wanted || folded(d.Label) == wanted):
			near = d
		}
	}
	return near
}

func folded(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name, " ", ""), "_", ""))
}

// unknownCall makes a placeholder. Its values take the names that the nearest known condition has for them,
// so that mending the name mends all.
func (p *conditionParser) unknownCall() (*Node, error) {
	count := 1
	for p.peek(0).isPlainWord() && p.peek(count).isPlainWord() {
		count++
	}
	name := joinedText(p.tokens[:count])
	if d := p.catalog.Condition(name); d != nil {
		return nil, p.fail("this is not the name of a game's condition: write as in ammo < 3, hint COVER or flag ALARM")
	}
	p.tokens = p.tokens[count:]
	nearest, _ := nodelib.Nearest(name, p.catalog.Names(true))
	return p.call(name, p.catalog.Condition(nearest))
}

// call reads the values that follow a name, if any. Those given by position take their names from like.
func (p *conditionParser) call(name string, like *nodelib.Descriptor) (*Node, error) {
	n := newPart(name)
	if !p.accept("(") || p.accept(")") {
		return n, nil
	}
	var params []nodelib.Param
	if like != nil {
		params = like.Params
	}
	for position := 0; ; position++ {
		param, err := p.argumentName(n, params, position)
		if err != nil {
			return nil, err
		}
		if err := p.setValue(n, param, "a value is missing: give one, in quotes if it has spaces or signs"); err != nil {
			return nil, err
		}
		if described := nodelib.FindParam(params, param); described != nil {
			n.Set(param, spelt(n.Get(param), described.Values))
		}
		if p.accept(")") {
			return n, nil
		}
		if !p.accept(",") {
			return nil, p.fail("put a comma between values and ) after the last; a text with spaces goes in quotes")
		}
	}
}

func (p *conditionParser) argumentName(n *Node, params []nodelib.Param, position int) (string, error) {
	named := p.peek(0).isName() && p.peek(1).is(":", "==")
	name := fmt.Sprint("value", position+1)
	switch {
	case named:
		name = paramNamed(params, p.peek(0).asName().Text)
	case position < len(params):
		name = params[position].Name
	case p.catalog.Condition(n.Type) == nil:
	case len(params) == 0:
		return "", p.fail(n.Type + " takes no values: remove the brackets, or put “and” or “or” before them")
	default:
		return "", p.fail(fmt.Sprintf("%s takes no value after its %s: remove this one", n.Type, params[len(params)-1].Name))
	}
	if n.Get(name).Given() {
		return "", p.fail(name + " has a value already: remove one of the two")
	}
	if named {
		p.tokens = p.tokens[2:]
	}
	return name, nil
}

func paramNamed(params []nodelib.Param, typed string) string {
	i := slices.IndexFunc(params, func(p nodelib.Param) bool { return strings.EqualFold(p.Name, typed) })
	if i < 0 || nodelib.FindParam(params, typed) != nil {
		return typed
	}
	return params[i].Name
}
