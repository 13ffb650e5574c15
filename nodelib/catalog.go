package nodelib

import (
	"slices"
	"strings"
)

// Catalog is every node type that a project can use: the built-ins and its libraries' entries.
// Nodes and conditions are named apart. Of two entries with one name, the first counts.
type Catalog struct {
	all        []*Descriptor
	nodes      map[string]*Descriptor
	conditions map[string]*Descriptor
	folded     map[string]*Descriptor // the built-ins
	keys       []Param
}

// NewCatalog joins the built-ins and these libraries.
func NewCatalog(libraries ...*Library) *Catalog {
	c := &Catalog{nodes: map[string]*Descriptor{}, conditions: map[string]*Descriptor{}, folded: map[string]*Descriptor{}}
	for _, d := range Builtins() {
		c.add(d)
		c.folded[foldCase(d.Name)] = d
	}
	for _, library := range libraries {
		for _, d := range library.Entries {
			c.add(d)
		}
		for _, restated := range library.Builtins {
			c.restate(restated)
		}
		c.keys = append(c.keys, library.Keys...)
	}
	return c
}

func (c *Catalog) add(d *Descriptor) {
	names := c.nodes
	if d.Kind.InCondition() {
		names = c.conditions
	}
	if names[d.Name] == nil {
		names[d.Name] = d
		c.all = append(c.all, d)
	}
}

// restate changes the catalog's own copy of a built-in.
func (c *Catalog) restate(as *Descriptor) {
	d := c.Builtin(as.Name)
	if d == nil {
		return
	}
	if as.Label != "" {
		d.Label = as.Label
	}
	if as.Levels == BaseOnly && d.Levels == AllLevels {
		d.Levels = BaseOnly
	}
	d.ItemID, d.Lua = as.ItemID, as.Lua
	for i := range min(len(d.Params), len(as.Params)) {
		if initial := as.Params[i].Initial; initial.Given() {
			d.Params[i].Initial = initial
		}
	}
}

// Node returns the node type of that name, or nil.
func (c *Catalog) Node(name string) *Descriptor { return c.nodes[name] }

// Condition returns the condition type of that name, or nil.
func (c *Catalog) Condition(name string) *Descriptor { return c.conditions[name] }

// Lookup returns the type of that name in a condition tree or outside one, or nil.
func (c *Catalog) Lookup(name string, inCondition bool) *Descriptor {
	if inCondition {
		return c.conditions[name]
	}
	return c.nodes[name]
}

// Builtin returns the built-in node or condition of that name, or nil.
func (c *Catalog) Builtin(name string) *Descriptor {
	for _, d := range [...]*Descriptor{c.nodes[name], c.conditions[name]} {
		if d != nil && d.Builtin {
			return d
		}
	}
	return nil
}

// Respelt returns the built-in's name for one that differs from it only in letter case and underscores, as
// Sequence and ReactiveSequence do. Any other name, and one that a library has, comes back as it is.
func (c *Catalog) Respelt(name string, inCondition bool) string {
	if c.nodes[name] != nil || c.conditions[name] != nil {
		return name
	}
	if d := c.folded[foldCase(name)]; d != nil && d.Kind.InCondition() == inCondition {
		return d.Name
	}
	return name
}

func foldCase(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// All returns every type, the built-ins first.
func (c *Catalog) All() []*Descriptor { return slices.Clip(c.all) }

// Names returns the names of all condition types, or of all other types.
func (c *Catalog) Names(inCondition bool) []string {
	var names []string
	for _, d := range c.all {
		if d.Kind.InCondition() == inCondition {
			names = append(names, d.Name)
		}
	}
	return names
}

// Keys returns the declared blackboard keys.
func (c *Catalog) Keys() []Param { return slices.Clip(c.keys) }

// AllowedIn reports whether the type may be used in a hint tree, or in a base tree.
func (d *Descriptor) AllowedIn(hintTree bool) bool {
	return d.Levels == AllLevels || (d.Levels == HintOnly) == hintTree
}
