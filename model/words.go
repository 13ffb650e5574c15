package model

import (
	"strconv"
	"strings"
	"unicode"

	"hebt/nodelib"
)

// Caption is how a node reads on the canvas: its title and, in smaller print, its main values.
type Caption struct{ Title, Detail string }

// CaptionOf puts a node, or a part of a condition, into words.
func CaptionOf(catalog *nodelib.Catalog, n *Node, inCondition bool) Caption {
	c := plainCaption(catalog, n, catalog.Lookup(n.Type, inCondition))
	if n.Label != "" {
		// A label hides the title, so the small print says what the node is.
		c = Caption{n.Label, strings.TrimSpace(c.Title + " " + c.Detail)}
	}
	scripts := n.Scripts()
	if n.Type == nodelib.Check && n.Condition != nil {
		scripts = append(scripts, n.Condition.Scripts()...)
	}
	if len(scripts) > 0 {
		// It comes first, since a long line is cut at its end.
		c.Detail = strings.TrimSuffix("script "+strings.Join(scripts, ", ")+" · "+c.Detail, " · ")
	}
	return c
}

func plainCaption(catalog *nodelib.Catalog, n *Node, d *nodelib.Descriptor) Caption {
	switch {
	case d == nil:
		return Caption{orBlank(n.Type), namedValues(n.With, "")}
	case n.SubtreeName() != "":
		return Caption{n.SubtreeName(), namedValues(n.With, "tree")}
	case n.SendsHint():
		return hintCaption(catalog, n)
	case d.Builtin && d.Kind == nodelib.Condition:
		return Caption{ConditionWords(catalog, n), ""}
	}
	detail := mainValues(n, d)
	if n.Condition != nil {
		detail = strings.TrimSpace(detail + " " + ConditionWords(catalog, n.Condition))
	} else if d.Condition == nodelib.RequiredCondition {
		detail = "no condition yet"
	}
	return Caption{d.Title(), detail}
}

// StateSign returns the sign of a hint's state: ▲, ▼, or ○ for any other.
func StateSign(state string) string {
	switch state {
	case nodelib.Positive:
		return "▲"
	case nodelib.Negative:
		return "▼"
	}
	return "○"
}

func hintCaption(catalog *nodelib.Catalog, n *Node) Caption {
	var detail []string
	switch {
	case n.Type == nodelib.SendHint:
		detail = append(detail, "send", n.HintState())
	case n.Condition != nil:
		detail = append(detail, "while", ConditionWords(catalog, n.Condition))
	default:
		detail = append(detail, "always")
	}
	title := StateSign(n.HintState()) + " " + orBlank(n.Get("name").Text)
	if to := n.Get("to"); to.Given() { // In the title, since a long condition is cut short.
		title += " to " + to.Text
	}
	return Caption{title, strings.Join(detail, " ")}
}

// mainValues names the values only where they would be unclear alone.
func mainValues(n *Node, d *nodelib.Descriptor) string {
	var words []string
	for i := range d.Params {
		p := &d.Params[i]
		v := n.Get(p.Name)
		switch {
		case !v.Given() || d.Builtin && v == p.Default:
		case d.Builtin && p.Name == "seconds":
			words = append(words, v.Text+" s")
		case p.Names != nodelib.NamesNothing, !d.Builtin && (p.Type == nodelib.TypeEnum || p.Type == nodelib.TypeString):
			words = append(words, v.Text)
		default:
			words = append(words, p.Name+" "+p.Format(v))
		}
	}
	return strings.Join(words, ", ")
}

func namedValues(with []nodelib.Setting, except string) string {
	var words []string
	for _, s := range with {
		if s.Name != except {
			words = append(words, s.Name+" "+s.Value.Text)
		}
	}
	return strings.Join(words, ", ")
}

// blank stands in words for a part that is still missing.
const blank = "…"

func orBlank(text string) string {
	if text == "" {
		return blank
	}
	return text
}

// ConditionWords writes a condition as a designer would say it: LowHealth or not (InCover and hint COVER).
func ConditionWords(catalog *nodelib.Catalog, n *Node) string {
	if n == nil {
		return ""
	}
	switch n.Type {
	case nodelib.And, nodelib.Or:
		return joinedParts(catalog, n.Children, " "+n.Type+" ")
	case nodelib.Not:
		return "not " + joinedParts(catalog, n.Children, ", ")
	case nodelib.Hint:
		words := "hint " + word(n.Get("name").Text)
		if state := n.HintState(); state != nodelib.Positive {
			words += " is " + state
		}
		return words
	case nodelib.Flag:
		return "flag " + word(n.Get("key").Text)
	case nodelib.Chance:
		return "chance " + valueWord(n.Get("p"))
	case nodelib.Compare:
		return word(n.Get("key").Text) + " " + orBlank(n.Get("op").Text) + " " + valueWord(n.Get("value"))
	}
	return word(n.Type) + arguments(n, catalog.Condition(n.Type))
}

func joinedParts(catalog *nodelib.Catalog, parts []*Node, between string) string {
	words := make([]string, len(parts))
	for i, part := range parts {
		words[i] = ConditionWords(catalog, part)
		if (part.Type == nodelib.And || part.Type == nodelib.Or) && len(part.Children) > 1 {
			words[i] = "(" + words[i] + ")"
		}
	}
	return orBlank(strings.Join(words, between))
}

// arguments gives values by position for as long as none is left out, and by name after that.
func arguments(n *Node, d *nodelib.Descriptor) string {
	var words []string
	rest := n.With
	for i := 0; d != nil && i < len(d.Params) && n.Get(d.Params[i].Name).Given(); i++ {
		words = append(words, valueWord(n.Get(d.Params[i].Name)))
		rest = WithSetting(rest, d.Params[i].Name, nodelib.Value{})
	}
	for _, s := range rest {
		words = append(words, word(s.Name)+": "+valueWord(s.Value))
	}
	if len(words) == 0 {
		return ""
	}
	return "(" + strings.Join(words, ", ") + ")"
}

func valueWord(v nodelib.Value) string {
	switch {
	case v.Kind != nodelib.TextValue:
		return orBlank(v.Text)
	case v.Typed() != v.Text:
		return v.Typed()
	}
	return word(v.Text)
}

// word quotes a name that would not read back as one word.
func word(name string) string {
	if name != "" && (IsConditionKeyword(name) || strings.IndexFunc(name, func(r rune) bool { return !IsWordRune(r) }) >= 0) {
		return strconv.Quote(name)
	}
	return orBlank(name)
}

// IsWordRune reports whether a name in a condition's words can hold r without quotes.
func IsWordRune(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) || strings.ContainsRune("_-+.$", r)
}

// IsConditionKeyword reports whether a word, in any letter case, has a meaning of its own in a condition's words.
func IsConditionKeyword(word string) bool {
	switch strings.ToLower(word) {
	case nodelib.And, nodelib.Or, nodelib.Not, nodelib.Hint, nodelib.Flag, nodelib.Chance, "is":
		return true
	}
	return false
}
