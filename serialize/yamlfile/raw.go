package yamlfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/nodelib"
)

// raw copies a value that is kept without being understood. Its comments go to the origin, like any other.
func (f field) raw() *item {
	var it *item
	switch n := f.node; n.Kind {
	case yaml.MappingNode:
		it = mapping()
		f.eachEntry(func(entry field) bool {
			part := entry.raw()
			part.bareKey = keepsSpelling(resolved(entry.at)) && entry.name != ""
			it.put(entry.name, part)
			return true
		})
	case yaml.SequenceNode:
		it = &item{kind: listItem, flow: true}
		for i, child := range n.Content {
			part := f.enter(strconv.Itoa(i), child, child).raw()
			it.parts, it.flow = append(it.parts, part), it.flow && part.isScalar()
		}
	default:
		it = text(n.Value)
		if isBlank(n) {
			it = verbatim("~") // "null" could be taken for a name.
		} else if keepsSpelling(n) {
			it = verbatim(n.Value)
		}
	}
	if f.node.Style&yaml.TaggedStyle != 0 {
		it.tag = spellTag(f.node.Tag)
	}
	return it
}

var word = regexp.MustCompile(`^(~|[-+]?[\w.][-+\w.]*(:\d[-+\w.]*)*)$`)

// keepsSpelling reports whether a scalar was unquoted and can stay so, to mean to other readers what it did.
func keepsSpelling(n *yaml.Node) bool {
	return n.Style == 0 && word.MatchString(n.Value) && !strings.HasPrefix(n.Value, "...")
}

func spellTag(tag string) string {
	var escaped strings.Builder
	for _, b := range []byte(tag) {
		if b == '!' || b == ':' || b == '/' || b == '-' || word.Match([]byte{b}) {
			escaped.WriteByte(b)
		} else {
			fmt.Fprintf(&escaped, "%%%02X", b)
		}
	}
	if name := strings.TrimPrefix(strings.TrimPrefix(tag, "!"), "!"); name != tag && name != "" && !strings.Contains(name, "!") {
		return escaped.String()
	}
	return "!<" + escaped.String() + ">"
}

// foreign reads what an importer kept.
func (f field) foreign() string {
	if isBlank(f.node) {
		return ""
	}
	return string(f.raw().render())
}

// inSection splits a key that lies in one of the maps of fixed keys within an element.
func inSection(key string) (section, name string, ok bool) {
	section, name, ok = strings.Cut(key, ".")
	return section, name, ok && slices.Contains([]string{"layout", "lua", "preview", "then"}, section)
}

// keepUnknown notes a key that this version does not know.
func (f field) keepUnknown() {
	key := f.key
	if _, _, ambiguous := inSection(f.name); key[0] == '"' && !ambiguous && !strings.HasPrefix(f.name, `"`) {
		key = f.name // Messages show it.
	}
	f.origin.Unknown = append(f.origin.Unknown, nodelib.UnknownKey{Key: key, YAML: string(f.raw().render()), Pos: positionOf(f.at)})
}

// putUnknown adds a key that keepUnknown noted to its element.
func (it *item) putUnknown(unknown nodelib.UnknownKey) {
	name := unknown.Key
	if section, inner, ok := inSection(name); ok {
		if it.part(section) == nil {
			it.put(section, mapping())
		}
		if holder := it.part(section); holder.kind == mapItem {
			it, name = holder, inner
		}
	} else if unquoted, err := strconv.Unquote(name); err == nil && name[0] == '"' {
		name = unquoted
	}
	it.put(name, fromYAML(unknown.YAML))
}

// fromYAML is the inverse of raw. What is not YAML is kept as text.
func fromYAML(source string) *item {
	r := &reader{}
	if top, ok := r.open([]byte(source)); ok {
		if it := top.raw(); len(r.problems) == 0 {
			return it
		}
	}
	return text(source)
}

func foreignItem(source string) *item {
	if source == "" {
		return nil
	}
	return fromYAML(source)
}
