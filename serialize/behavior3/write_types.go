package behavior3

import (
	"hebt/nodelib"
)

// customNodes names the types that behavior3 lacks, and declares them.
type customNodes struct {
	*writer
	list     *value
	taken    names
	names    map[*nodelib.Descriptor]string
	declared map[string]bool
	own      []string // the library's types that no behavior3 file declared
	plainer  []string // those of them whose preview is more than a built-in
}

// newCustomNodes starts with those that the imported files declared, used or not.
func newCustomNodes(w *writer, imported []string) *customNodes {
	c := &customNodes{w, listOf(nil), names{}, map[*nodelib.Descriptor]string{}, map[string]bool{}, nil, nil}
	for _, t := range w.natives {
		c.taken[t.name] = 1
	}
	all, byName := w.project.Catalog().All(), map[string]*nodelib.Descriptor{}
	for _, d := range all {
		if m := w.memories.of(d.Foreign); m.For == d.Name && m.Name != "" {
			if c.names[d], c.taken[m.Name] = m.Name, 1; !m.Variant && byName[m.Name] == nil {
				byName[m.Name] = d
			}
		}
	}
	for _, d := range all {
		if c.names[d] == "" && !d.Builtin {
			c.names[d] = c.taken.claim(d.Name, "_")
			byName[c.names[d]] = d
		}
	}
	for _, name := range imported {
		if d := byName[name]; d != nil && !c.declared[name] {
			c.declare(d, name)
		}
	}
	return c
}

// use returns the name for a type, and whether the game must implement it.
func (c *customNodes) use(d *nodelib.Descriptor) (name string, custom bool) {
	if c.names[d] == "" {
		c.names[d] = c.taken.claim(d.Name, "_")
	}
	name = c.names[d]
	if !c.declared[name] && c.natives.named(name) == nil {
		if c.declare(d, name); !d.Builtin {
			c.own = append(c.own, name)
		}
		if d.Preview.Pattern != "" || len(d.Preview.With) > 0 {
			c.plainer = append(c.plainer, name)
		}
	}
	return name, c.declared[name]
}

func (c *customNodes) declare(d *nodelib.Descriptor, name string) {
	m, k := c.memories.of(d.Foreign), standInKind(d)
	made, blank := blankEntry(name, k), blankEntry(name, k)
	properties := withKept(declaration(d.Params, m.Name != "" || d.Builtin), m.Properties)
	switch {
	case d.Builtin:
		properties.remove(markParams)
		properties.set(markType, textOf(d.Name))
	case name != m.spelling(d):
		properties.set(markName, textOf(d.Name))
	}
	if !d.Builtin && (d.Levels == nodelib.AllLevels) == (d.Kind == nodelib.Action) {
		properties.set(markAllLevels, propertyOf(nodelib.Bool(d.Levels == nodelib.AllLevels), nil, false))
	}
	if d.Preview.As != "" {
		properties.set(markPreviewAs, textOf(d.Preview.As))
	}
	made.set("title", textOf(d.Title()))
	made.set("description", textOf(d.Doc))
	made.set("properties", properties)
	c.declared[name], c.list.parts = true, append(c.list.parts, m.restore(made, blank))
}
