package btcpp

import (
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/serialize/xmltext"
)

// memo is what the foreign key of a node, a tree or a library entry remembers. Zero values stand for the
// spelling that an export would choose anyway.
type memo struct {
	// of is our type or name at the import. Once that changes, the spelling no longer applies.
	of      string
	tag, id string
	order   []string   // of the attributes
	spelt   attributes // ports as they were written
	attrs   attributes // that mean nothing to us
	scripts attributes
	kept    []*element // children that mean nothing to us
	flags   []string
	implied []string // values of a subtree node that stand for its autoremap

	dialect dialect
	place   int        // among the trees, or in the model, from 1
	ports   []*element // of a model, where they differ from what we would write
	model   *memo      // of a tree that the model lists
	file    *memo      // the root element, with the main tree
}

const (
	flagTreeAsTag = "tree-as-tag"
	flagBareLinks = "bare-links"   // SubTree links without braces, although the format is 4
	flagInferred  = "inferred"     // no model declared the entry
	flagApart     = "apart"        // the model that declared the entry came without trees
	flagExtraRoot = "extra-root"   // a loose node that stood beside the root
	flagLostMain  = "missing-main" // main_tree_to_execute names no tree
)

// yaml is written by hand, as one flow map a key: yaml.v3 takes longer than all the rest of an import.
func (m *memo) yaml() string {
	text := ""
	if fields := m.fields(); len(fields) > 0 {
		text = "btcpp: " + flowMap(fields) + "\n"
	}
	if len(m.scripts) > 0 {
		text += "scripts: " + attributesYAML(m.scripts) + "\n"
	}
	return text
}

func (m *memo) fields() (fields []string) {
	add := func(given bool, key, value string) {
		if given {
			fields = append(fields, key+": "+value)
		}
	}
	add(m.dialect != 0, "dialect", strconv.Itoa(int(m.dialect)))
	add(m.place != 0, "place", strconv.Itoa(m.place))
	add(m.of != "", "of", scalar(m.of))
	add(m.tag != "", "tag", scalar(m.tag))
	add(m.id != "", "id", scalar(m.id))
	add(len(m.flags) > 0, "flags", flowList(m.flags, scalar))
	add(len(m.implied) > 0, "implied", flowList(m.implied, scalar))
	add(len(m.spelt) > 0, "spelt", attributesYAML(m.spelt))
	add(len(m.attrs) > 0, "attributes", attributesYAML(m.attrs))
	add(len(m.order) > 0, "order", flowList(m.order, scalar))
	add(len(m.ports) > 0, "ports", flowList(m.ports, elementYAML))
	add(len(m.kept) > 0, "children", flowList(m.kept, elementYAML))
	if m.model != nil {
		add(true, "model", flowMap(m.model.fields()))
	}
	if m.file != nil {
		add(true, "file", flowMap(m.file.fields()))
	}
	return fields
}

var (
	plainWord   = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_-]*$`)
	yamlKeyword = regexp.MustCompile(`^(?i:true|false|null|yes|no|on|off|y|n)$`)
)

func scalar(text string) string {
	if plainWord.MatchString(text) && !yamlKeyword.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}

func flowMap(fields []string) string { return "{" + strings.Join(fields, ", ") + "}" }

func flowList[T any](items []T, spell func(T) string) string {
	spelt := make([]string, len(items))
	for i, item := range items {
		spelt[i] = spell(item)
	}
	return "[" + strings.Join(spelt, ", ") + "]"
}

func attributesYAML(a attributes) string {
	const longestImplicitKey = 1000
	fields := make([]string, len(a))
	for i, attr := range a {
		key := scalar(attr.Name)
		if len(key) > longestImplicitKey {
			key = "? " + key
		}
		fields[i] = key + ": " + scalar(attr.Value)
	}
	return flowMap(fields)
}

func elementYAML(e *element) string {
	fields := (&memo{tag: e.Name, attrs: e.Attrs, kept: e.Children}).fields()
	if text := strings.TrimSpace(e.Text); text != "" {
		fields = append(fields, "text: "+scalar(text))
	}
	return flowMap(fields)
}

// memos reads foreign keys, each text once. What it returns is shared, and must not be changed.
type memos map[string]*memo

// of returns an empty memo for what another format kept, or for what is no memo.
func (known memos) of(foreign string) *memo {
	if m := known[foreign]; m != nil {
		return m
	}
	m := &memo{}
	var document yaml.Node
	if yaml.Unmarshal([]byte(foreign), &document) == nil && len(document.Content) == 1 {
		top := document.Content[0]
		m = memoIn(field(top, "btcpp"))
		m.scripts = attributesIn(field(top, "scripts"))
	}
	known[foreign] = m
	return m
}

func field(n *yaml.Node, key string) *yaml.Node {
	for i := 0; n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
		if n.Content[i].Value == key {
			return n.Content[i+1]
		}
	}
	return &yaml.Node{}
}

func memoIn(n *yaml.Node) *memo {
	number := func(key string) int {
		value, _ := strconv.Atoi(field(n, key).Value) // What is no number is not given.
		return value
	}
	m := &memo{
		of: field(n, "of").Value, tag: field(n, "tag").Value, id: field(n, "id").Value,
		order: textsIn(field(n, "order")), flags: textsIn(field(n, "flags")), implied: textsIn(field(n, "implied")),
		spelt: attributesIn(field(n, "spelt")), attrs: attributesIn(field(n, "attributes")),
		kept: elementsIn(field(n, "children")), ports: elementsIn(field(n, "ports")),
		dialect: dialect(number("dialect")), place: number("place"),
	}
	if model := field(n, "model"); model.Kind == yaml.MappingNode {
		m.model = memoIn(model)
	}
	if file := field(n, "file"); file.Kind == yaml.MappingNode {
		m.file = memoIn(file)
	}
	return m
}

func textsIn(n *yaml.Node) (texts []string) {
	for _, item := range n.Content {
		texts = append(texts, item.Value)
	}
	return texts
}

func attributesIn(n *yaml.Node) (a attributes) {
	for i := 0; n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
		if name := n.Content[i].Value; isXMLName(name) {
			a = append(a, xmltext.Attr{Name: name, Value: n.Content[i+1].Value})
		}
	}
	return a
}

func elementsIn(n *yaml.Node) (elements []*element) {
	for _, item := range n.Content {
		if m := memoIn(item); isXMLName(m.tag) {
			elements = append(elements, &element{Name: m.tag, Attrs: m.attrs, Children: m.kept, Text: field(item, "text").Value})
		}
	}
	return elements
}
