package model

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

// CompleteCondition offers what can come next in a condition's words, given those before the cursor.
// Each option takes the place of before[start:]. One that more must follow ends in a space or a bracket.
func (p *Project) CompleteCondition(t *Tree, before string) (start int, options []string) {
	tokens := tokenise(before)
	tokens = tokens[:len(tokens)-1]
	start, partial := len(before), ""
	if last := tokenBack(tokens, 1); last.end == len(before) {
		switch {
		case last.kind == wordToken || last.kind == unclosedToken:
			start, partial, tokens = last.start, last.text, tokens[:len(tokens)-1]
		case last.kind == quotedToken || last.is(")", blank):
			return start, nil
		}
	}
	return start, Matching(p.nextWords(t, tokens, partial), partial)
}

// tokenBack counts from the last token, which is 1. Before the first there are only endTokens.
func tokenBack(tokens []token, back int) token {
	if back > len(tokens) {
		return token{}
	}
	return tokens[len(tokens)-back]
}

func startsPart(previous token) bool {
	return previous.kind == endToken || previous.is(nodelib.And, nodelib.Or, nodelib.Not, "(")
}

func (p *Project) nextWords(t *Tree, tokens []token, partial string) []string {
	if param, inCall := p.openArgument(tokens); inCall {
		if param == nil {
			return nil
		}
		return asWords(p.valuesFor(t, &Node{}, param, partial), "")
	}
	last, beforeLast := tokenBack(tokens, 1), tokenBack(tokens, 2)
	switch {
	case last.is(nodelib.Hint):
		return asWords(p.ownHints(t), "")
	case last.is(nodelib.Flag):
		return asWords(p.keysInUse(), "")
	case last.is("is"), last.is(nodelib.Not) && beforeLast.is("is"):
		return nodelib.States()
	case last.is(nodelib.Chance):
		return asWords(p.valuesFor(t, &Node{}, &nodelib.Param{Type: nodelib.TypeFloat}, partial), "")
	case last.isComparison():
		return asWords(p.valuesFor(t, &Node{}, &nodelib.Param{Type: nodelib.TypeAny}, partial), "")
	case startsPart(last):
		return p.firstWords(t, partial)
	case beforeLast.is(nodelib.Hint):
		return []string{"and ", "or ", "is "}
	case last.isName() && startsPart(beforeLast) && gameCondition(p.Catalog(), last.text) == nil:
		return []string{"== ", "!= ", "< ", "<= ", "> ", ">= "}
	}
	return []string{"and ", "or "}
}

// firstWords returns what can begin a part. A condition whose label is being typed is offered by its label.
func (p *Project) firstWords(t *Tree, partial string) []string {
	var words []string
	for _, o := range p.typeOffers(t, isGameCondition) {
		name := o.Type.Name
		if wanted := folded(partial); !strings.Contains(folded(name), wanted) && gameCondition(p.Catalog(), o.Title) == o.Type {
			name = o.Title
		}
		name = word(name)
		if slices.ContainsFunc(o.Type.Params, func(param nodelib.Param) bool { return param.Required() }) {
			name += "("
		}
		words = append(words, name)
	}
	return slices.Concat(words, []string{"not ", "hint ", "flag ", "chance "}, asWords(p.keysInUse(), " "))
}

// openArgument reports whether the tokens end inside the brackets of a call, and which parameter's value
// comes next, if one does.
func (p *Project) openArgument(tokens []token) (param *nodelib.Param, inCall bool) {
	position := 0
	for i, t := range slices.Backward(tokens) {
		switch {
		case t.is(","):
			position++
		case t.is(")"), t.is("(") && (i == 0 || !tokens[i-1].isName()):
			return nil, false
		case t.is("("):
			d, last := gameCondition(p.Catalog(), tokens[i-1].text), tokenBack(tokens, 1)
			switch {
			case d == nil:
			case last.is(":", "=="):
				param = d.Param(tokenBack(tokens, 2).text)
			case last.is("(", ",") && position < len(d.Params):
				param = &d.Params[position]
			}
			return param, true
		}
	}
	return nil, false
}

func asWords(names []string, suffix string) []string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = word(name) + suffix
	}
	return words
}
