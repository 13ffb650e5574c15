package model

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

// A field is one value of a node or a tree that can change by itself. It goes by its key in a file, with
// these prefixes for a parameter and for a key that this version does not know.
const (
	ParamField   = "with."
	UnknownField = "unknown."
)

// Fields returns the node's own values: all but its id, its layout, its comments and the nodes that it holds.
func (n *Node) Fields() []nodelib.Setting {
	fields := textFields("type", n.Type, "branch", n.Branch, "label", n.Label, "note", n.Note, "foreign", n.Foreign)
	fields = WithSetting(WithSetting(fields, "weight", n.Weight), "success", n.Success)
	if n.Disabled {
		fields = append(fields, nodelib.Setting{Name: "disabled", Value: nodelib.Bool(true)})
	}
	for _, s := range n.With {
		fields = append(fields, nodelib.Setting{Name: ParamField + s.Name, Value: s.Value})
	}
	return append(fields, UnknownFields(n.Origin)...)
}

// PlaceFields are those of Fields that belong to a node's place under its parent, and go to a node that wraps it.
func (n *Node) PlaceFields() []nodelib.Setting {
	return WithSetting(WithSetting(textFields("branch", n.Branch), "weight", n.Weight), "success", n.Success)
}

// SetPlaceFields replaces all of PlaceFields.
func (n *Node) SetPlaceFields(fields []nodelib.Setting) {
	n.Branch, n.Weight, n.Success = SettingOf(fields, "branch").Text, SettingOf(fields, "weight"), SettingOf(fields, "success")
}

// SetField is Set for any of Fields.
func (n *Node) SetField(key string, v nodelib.Value) {
	switch key {
	case "type":
		n.Type = v.Text
	case "branch":
		n.Branch = v.Text
	case "label":
		n.Label = v.Text
	case "note":
		n.Note = v.Text
	case "foreign":
		n.Foreign = v.Text
	case "weight":
		n.Weight = v
	case "success":
		n.Success = v
	case "disabled":
		n.Disabled, _ = v.AsBool()
	default:
		if name, ok := strings.CutPrefix(key, ParamField); ok {
			n.Set(name, v)
		}
		n.Origin = WithUnknownField(n.Origin, key, v)
	}
}

// Fields returns the tree's own values that are no lists.
func (t *Tree) Fields() []nodelib.Setting {
	return append(textFields("tree", t.Name, "pace", t.Pace, "doc", t.Doc, "foreign", t.Foreign), UnknownFields(t.Origin)...)
}

// SetField changes one of Fields, in a tree that is not shared yet.
func (t *Tree) SetField(key string, v nodelib.Value) {
	switch key {
	case "tree":
		t.Name = v.Text
	case "pace":
		t.Pace = v.Text
	case "doc":
		t.Doc = v.Text
	case "foreign":
		t.Foreign = v.Text
	default:
		t.Origin = WithUnknownField(t.Origin, key, v)
	}
}

func (t *Tree) withField(id ID, key string, v nodelib.Value) *Tree {
	if id != "" {
		return t.Update(id, func(n *Node) { n.SetField(key, v) })
	}
	if SettingOf(t.Fields(), key) == v {
		return t
	}
	c := t.Copy()
	c.SetField(key, v)
	return c
}

func textFields(keysAndTexts ...string) (fields []nodelib.Setting) {
	for pair := range slices.Chunk(keysAndTexts, 2) {
		if pair[1] != "" {
			fields = append(fields, nodelib.Setting{Name: pair[0], Value: nodelib.Text(pair[1])})
		}
	}
	return fields
}

// UnknownFields returns an origin's unknown keys as fields, each with its YAML as text.
func UnknownFields(o *nodelib.Origin) (fields []nodelib.Setting) {
	for _, u := range o.UnknownKeys() {
		fields = append(fields, nodelib.Setting{Name: UnknownField + u.Key, Value: nodelib.Text(u.YAML)})
	}
	return fields
}

// WithUnknownField returns the origin with one of UnknownFields changed, added or, for an absent value,
// removed. Any other key changes nothing.
func WithUnknownField(o *nodelib.Origin, key string, v nodelib.Value) *nodelib.Origin {
	name, ok := strings.CutPrefix(key, UnknownField)
	if !ok || name == "" || SettingOf(UnknownFields(o), key) == v {
		return o
	}
	var c nodelib.Origin
	if o != nil {
		c = *o
	}
	switch i := slices.IndexFunc(c.Unknown, func(u nodelib.UnknownKey) bool { return u.Key == name }); {
	case i < 0:
		c.Unknown = inserted(c.Unknown, len(c.Unknown), nodelib.UnknownKey{Key: name, YAML: v.Text, Pos: c.Pos})
	case v.Given():
		c.Unknown = replaced(c.Unknown, i, nodelib.UnknownKey{Key: name, YAML: v.Text, Pos: c.Unknown[i].Pos})
	default:
		c.Unknown = removed(c.Unknown, i)
	}
	return &c
}
