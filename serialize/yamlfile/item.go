package yamlfile

import (
	"slices"
	"strconv"
	"strings"

	"hebt/nodelib"
)

type itemKind uint8

const (
	textItem     itemKind = iota // quoted if it needs to be
	verbatimItem                 // a number, a boolean or a null
	mapItem
	listItem
)

// item is a value on its way into a file. A nil item is one that is left out.
type item struct {
	kind    itemKind
	flow    bool // on one line, unless there are comments inside
	bareKey bool // its key needs no quotes
	element bool // it has an origin of its own
	key     string
	tag     string
	text    string
	parts   []*item
	comment *nodelib.Comment
}

func mapping() *item          { return &item{kind: mapItem} }
func text(s string) *item     { return &item{kind: textItem, text: s} }
func verbatim(s string) *item { return &item{kind: verbatimItem, text: s} }

func (it *item) isScalar() bool { return it.kind == textItem || it.kind == verbatimItem }

func optionalText(s string) *item {
	if s == "" {
		return nil
	}
	return text(s)
}

// flagUnless is a boolean that is left out when it has its usual value.
func flagUnless(on, usual bool) *item {
	if on == usual {
		return nil
	}
	return verbatim(strconv.FormatBool(on))
}

func value(v nodelib.Value) *item {
	switch v.Kind {
	case nodelib.Absent:
		return nil
	case nodelib.Structure:
		return fromYAML(v.Text).inline()
	case nodelib.BoolValue:
		if slices.Contains([]string{"True", "TRUE", "False", "FALSE"}, v.Text) {
			return verbatim(v.Text)
		}
		if on, ok := v.AsBool(); ok {
			return verbatim(strconv.FormatBool(on))
		}
	case nodelib.NumberValue:
		if word.MatchString(v.Text) {
			return verbatim(v.Text)
		}
	}
	return text(v.Text).inline()
}

func list[T any](values []T, write func(T) *item) *item {
	if len(values) == 0 {
		return nil
	}
	it := &item{kind: listItem, parts: make([]*item, len(values))}
	for i, v := range values {
		it.parts[i] = write(v)
	}
	return it
}

func names(values []string) *item { return list(values, text).inline() }

func settings(values []nodelib.Setting) *item {
	it := mapping()
	for _, s := range values {
		it.put(s.Name, value(s.Value))
	}
	return it.orNothing().inline()
}

// put adds an entry to a map.
func (it *item) put(key string, part *item) *item {
	if part != nil {
		part.key = key
		it.parts = append(it.parts, part)
	}
	return it
}

func (it *item) part(key string) *item {
	if i := slices.IndexFunc(it.parts, func(part *item) bool { return part.key == key }); i >= 0 {
		return it.parts[i]
	}
	return nil
}

func (it *item) orNothing() *item {
	if len(it.parts) == 0 {
		return nil
	}
	return it
}

func (it *item) inline() *item {
	if it != nil {
		it.flow = true
	}
	return it
}

// inlineIfSimple puts a map on one line if it holds no other maps, lists of maps or long text.
func (it *item) inlineIfSimple() *item {
	const long = 60
	it.flow = !slices.ContainsFunc(it.parts, func(part *item) bool {
		return len(part.text) > long || strings.Contains(part.text, "\n") || part.kind == mapItem || part.kind == listItem && !part.flow
	})
	return it
}

// from completes an element with the unknown keys and the comments of its origin.
func (it *item) from(origin *nodelib.Origin) *item {
	for _, unknown := range origin.UnknownKeys() {
		it.putUnknown(unknown)
	}
	// An unknown key reads best beside the element's own, and the layout ends the file.
	for _, key := range [...]string{"children", "layout"} {
		if last := it.part(key); last != nil && len(origin.UnknownKeys()) > 0 {
			it.parts = append(slices.DeleteFunc(it.parts, func(part *item) bool { return part == last }), last)
		}
	}
	if origin != nil && len(origin.Comments) > 0 {
		byKey := map[string]*item{"": it}
		it.index(byKey, "")
		for _, c := range origin.Comments {
			attach(byKey, c)
		}
	}
	it.element = true
	return it
}

func (it *item) index(byKey map[string]*item, path string) {
	for i, part := range it.parts {
		step := part.key
		if it.kind == listItem {
			step = strconv.Itoa(i)
		}
		key := dotted(path, step)
		if byKey[key] == nil {
			byKey[key] = part
		}
		if !part.element {
			part.index(byKey, key)
		}
	}
}

// attach puts a comment at its key or, if that is not written any more, above the nearest one around it.
func attach(byKey map[string]*item, c nodelib.Comment) {
	key := c.Key
	for byKey[key] == nil {
		key = key[:max(strings.LastIndexByte(key, '.'), 0)]
	}
	if key != c.Key {
		c = nodelib.Comment{Above: joinLines(joinLines(c.Above, c.Beside), c.Below)}
	}
	byKey[key].addComment(c)
}

func (it *item) addComment(c nodelib.Comment) {
	if it.comment != nil {
		old := it.comment
		c = nodelib.Comment{Above: joinLines(old.Above, c.Above), Beside: joinLines(old.Beside, c.Beside), Below: joinLines(old.Below, c.Below)}
	}
	if it.comment = &c; c.Above+c.Beside+c.Below == "" {
		it.comment = nil
	}
}

func joinLines(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + "\n" + second
}
