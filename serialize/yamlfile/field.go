package yamlfile

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/nodelib"
)

const mergeKey = "<<"

// field is one value of a file, seen from the element (a node, an agent, a parameter) that it is part of.
// Walking into a field notes places and comments in that element's origin.
type field struct {
	*reader
	origin *nodelib.Origin
	key    string     // dotted, from the element; empty for the element itself
	name   string     // the key that it stands under, or that its list does
	node   *yaml.Node // never an alias
	at     *yaml.Node // its key or, in a list, itself as it was written
}

func resolved(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// isBlank reports whether nothing at all was written for a value.
func isBlank(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0 }

func (f field) isNull() bool { return f.node.Kind == yaml.ScalarNode && f.node.Tag == "!!null" }

// dotted returns the key of a part. An element's own key with a dot in it is quoted, since the key
// "lua.start" is not the start in lua.
func dotted(path, name string) string {
	switch {
	case path != "":
		return path + "." + name
	case name == "" || strings.ContainsAny(name, `."`):
		return strconv.Quote(name)
	}
	return name
}

// element makes the field an element with an origin of its own.
func (f field) element() field {
	f.origin, f.key = &nodelib.Origin{Pos: positionOf(f.node)}, ""
	f.origin.Keys = make([]nodelib.KeyPos, 0, len(f.node.Content)/2)
	f.takeComment(f.at, "")
	return f
}

func (f field) takeComment(at *yaml.Node, key string) {
	if c := f.comments[at]; c != nil {
		c.Key = key
		f.origin.Comments = append(f.origin.Comments, *c)
		delete(f.comments, at)
	}
}

// enter returns a part of the field, which stands at a key or is a list item.
func (f field) enter(step string, at, value *yaml.Node) field {
	part := field{f.reader, f.origin, dotted(f.key, step), f.name, resolved(value), at}
	place := value
	if isBlank(value) || len(value.Content) > 0 && value.Style&yaml.FlowStyle == 0 {
		place = at // A block starts on a later line than its key.
	}
	f.origin.Keys = append(f.origin.Keys, nodelib.KeyPos{Key: part.key, Pos: positionOf(place)})
	f.takeComment(at, part.key)
	return part
}

// entries yields the entries of a map, merged ones included. The example shows a map that would fit.
func (f field) entries(example string) iter.Seq[field] {
	return func(yield func(field) bool) {
		if !f.isNull() && f.is(yaml.MappingNode, "keys and values, such as "+example) {
			f.eachEntry(yield)
		}
	}
}

func (f field) eachEntry(yield func(field) bool) {
	pairs := f.pairs(f.node)
	for i := 0; i < len(pairs); i += 2 {
		name := resolved(pairs[i]).Value
		entry := f.enter(name, pairs[i], pairs[i+1])
		entry.name = name
		if !yield(entry) {
			return
		}
	}
}

// keySet finds the first use of each key. Most maps are too small to be worth an index.
type keySet struct {
	pairs []*yaml.Node
	index map[string]*yaml.Node
}

func newKeySet(pairs []*yaml.Node) keySet {
	const small = 24
	s := keySet{pairs: pairs}
	if len(pairs) > small {
		s.index = make(map[string]*yaml.Node, len(pairs)/2)
		for i := len(pairs) - 2; i >= 0; i -= 2 {
			s.index[resolved(pairs[i]).Value] = pairs[i]
		}
	}
	return s
}

func (s keySet) first(name string) *yaml.Node {
	if s.index != nil {
		return s.index[name]
	}
	for i := 0; i < len(s.pairs); i += 2 {
		if resolved(s.pairs[i]).Value == name {
			return s.pairs[i]
		}
	}
	return nil
}

// pairs returns a map's keys and values in turn, with what << merges in its place.
func (f field) pairs(m *yaml.Node) []*yaml.Node {
	own, merge := newKeySet(m.Content), -1
	for i := 0; i < len(m.Content); i += 2 {
		key := m.Content[i]
		name := resolved(key).Value
		switch first := own.first(name); {
		case resolved(key).Kind != yaml.ScalarNode || hasOwnTag(key):
			f.report(positionOf(key), "wrong-shape", "a key must be a plain name: put it in quotation marks")
		case first != key:
			f.report(positionOf(key), "duplicate-key", "the key %q is given twice, here and on line %d: remove one", name, first.Line)
		case key.Tag == "!!merge":
			merge = i
		}
	}
	if merge < 0 {
		return m.Content
	}
	f.takeComment(m.Content[merge], dotted(f.key, mergeKey))
	sources := []*yaml.Node{m.Content[merge+1]}
	if list := resolved(sources[0]); list.Kind == yaml.SequenceNode {
		sources = list.Content
	}
	var merged []*yaml.Node
	taken := map[string]bool{}
	for _, source := range sources {
		if resolved(source).Kind != yaml.MappingNode {
			f.report(positionOf(source), "wrong-shape", "<< merges keys and values: give it an alias of those, such as *defaults")
			continue
		}
		for pair := range slices.Chunk(f.pairs(resolved(source)), 2) {
			if name := resolved(pair[0]).Value; own.first(name) == nil && !taken[name] {
				merged, taken[name] = append(merged, pair...), true
			}
		}
	}
	return slices.Concat(m.Content[:merge], merged, m.Content[merge+2:])
}

// elements reads a list whose items each have an origin of their own.
func elements[T any](f field, read func(field) T) []T {
	if f.isNull() || !f.is(yaml.SequenceNode, `a list, with "- " before each item`) || len(f.node.Content) == 0 {
		return nil
	}
	list := make([]T, len(f.node.Content))
	for i, n := range f.node.Content {
		element := field{reader: f.reader, name: f.name, node: resolved(n), at: n}.element()
		if element.isNull() {
			f.report(positionOf(n), "wrong-shape", "this item of %q is empty: fill it in or remove it", f.name)
		}
		list[i] = read(element)
	}
	return list
}

// hasOwnTag reports whether a value has a tag that is not one of YAML's. "!Alive" is such a tag.
func hasOwnTag(n *yaml.Node) bool {
	return n.Style&yaml.TaggedStyle != 0 &&
		!slices.Contains([]string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!map", "!!seq", "!!merge"}, n.Tag)
}

// is reports whether the field is of a kind, and reports a problem if not.
func (f field) is(kind yaml.Kind, wanted string) bool {
	if hasOwnTag(f.node) {
		f.report(positionOf(f.node), "wrong-shape", "YAML reads %s as a tag, which means nothing here: remove it, or put the text in quotation marks", f.node.Tag)
		return false
	}
	if f.node.Kind != kind {
		f.reportShape(wanted)
	}
	return f.node.Kind == kind
}

func (f field) reportShape(wanted string) {
	subject, found := strconv.Quote(f.name), "keys and values"
	if resolved(f.at) == f.node {
		subject = "an item of " + subject
	}
	switch f.node.Kind {
	case yaml.SequenceNode:
		found = "a list"
	case yaml.ScalarNode:
		const longest = 40
		found = strconv.Quote(f.node.Value)
		if letters := []rune(f.node.Value); len(letters) > longest {
			found = strconv.Quote(string(letters[:longest]) + "…")
		}
	}
	f.report(positionOf(f.node), "wrong-shape", "%s cannot be %s: give %s", subject, found, wanted)
}

// text reads a name or a sentence as it was spelt, so that NO, null and 007 stay text.
func (f field) text() string {
	if !f.is(yaml.ScalarNode, "one piece of text, in quotation marks if it holds brackets or a colon") {
		return ""
	}
	return f.node.Value
}

// texts reads a list of names, or a single one. An empty list is not nil.
func (f field) texts() []string {
	if isBlank(f.node) {
		return nil
	}
	if f.node.Kind == yaml.ScalarNode {
		return []string{f.text()}
	}
	if !f.is(yaml.SequenceNode, "a list of names, such as [first, second]") {
		return nil
	}
	list := make([]string, len(f.node.Content))
	for i, n := range f.node.Content {
		list[i] = f.enter(strconv.Itoa(i), n, n).text()
	}
	return list
}

// names is texts where an empty list means the same as none.
func (f field) names() []string { return slices.Concat(f.texts()) }

func (f field) flag() bool {
	on, ok := nodelib.Text(f.node.Value).AsBool()
	if !ok {
		f.reportShape("true or false")
	}
	return on
}

// value reads a value of any kind. Whether it fits is for the checks to say.
func (f field) value() nodelib.Value {
	n := f.node
	switch {
	case n.Kind != yaml.ScalarNode || f.isNull() || hasOwnTag(n):
		return nodelib.Value{Kind: nodelib.Structure, Text: string(f.raw().appendFlow(nil))}
	case n.Tag == "!!bool":
		return nodelib.Value{Kind: nodelib.BoolValue, Text: n.Value}
	case n.Tag == "!!int" || n.Tag == "!!float" || n.Style == 0 && isDecimal(n.Value):
		return nodelib.Value{Kind: nodelib.NumberValue, Text: n.Value}
	}
	return nodelib.Text(n.Value)
}

func isDecimal(s string) bool {
	return s != "" && strings.IndexByte("+-.0123456789", s[0]) >= 0 && nodelib.Guess(s).Kind == nodelib.NumberValue
}

// settings reads a map of values.
func (f field) settings(example string) []nodelib.Setting {
	var settings []nodelib.Setting
	for entry := range f.entries(example) {
		settings = append(settings, nodelib.Setting{Name: entry.name, Value: entry.value()})
	}
	return settings
}
