package model

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

// ComponentNames returns the names of Components, sorted.
func (p *Project) ComponentNames() (names []string) {
	for _, c := range p.Components() {
		names = append(names, c.Name)
	}
	slices.Sort(names)
	return names
}

// AttributeNames returns those that any entity has or any limit tests, sorted.
func (p *Project) AttributeNames() []string {
	names := map[string]bool{}
	for _, e := range p.Entities() {
		for _, a := range e.Attributes {
			names[a.Name] = true
		}
	}
	for _, c := range p.Components() {
		for _, l := range c.Limits {
			names[l.Attribute] = true
		}
	}
	delete(names, "")
	return sortedKeys(names)
}

// RenameEntity renames the entity at an index of a file. Unless another keeps the old name,
// the trees that are for it and the export targets follow.
func (p *Project) RenameEntity(file string, index int, to string) *Project {
	var from string
	p = p.EditEntities(file, func(d *Entities) { from, d.List[index].Name = d.List[index].Name, to })
	if kept := p.Entity(from); strings.TrimSpace(from) == "" || kept != nil && !strings.HasSuffix(strings.ToLower(kept.File), "archetypes.xml") {
		return p
	}
	for _, t := range p.Trees() {
		if slices.Contains(t.For, from) {
			t = t.Copy()
			t.For = withNameChanged(t.For, from, to)
			p = p.With(t)
		}
	}
	return p.ChangeSettings(func(s *Settings) {
		for i := range s.Exports {
			if s.Exports[i].Entity == from {
				s.Exports[i].Entity = to
			}
		}
	})
}

// RenameComponent renames the component at an index of a library. Unless another keeps the old name, so do the
// components that need it and the entities that have it. Left lists the files in XML that still name it.
func (p *Project) RenameComponent(file string, index int, to string) (renamed *Project, left []string) {
	var from string
	p = p.EditLibrary(file, func(l *Library) {
		l.Components = slices.Clone(l.Components)
		from, l.Components[index].Name = l.Components[index].Name, to
	})
	if from == "" || slices.Contains(p.ComponentNames(), from) {
		return p, nil
	}
	for _, l := range p.Libraries() {
		if slices.ContainsFunc(l.Components, func(c nodelib.Component) bool { return slices.Contains(c.Needs, from) }) {
			p = p.EditLibrary(l.Path, func(l *Library) {
				l.Components = slices.Clone(l.Components)
				for i, c := range l.Components {
					l.Components[i].Needs = withNameChanged(c.Needs, from, to)
				}
			})
		}
	}
	for _, d := range p.EntityFiles() {
		switch {
		case !slices.ContainsFunc(d.List, func(e Entity) bool { return slices.Contains(e.Components, from) }):
		case d.XML():
			left = append(left, d.Path)
		default:
			p = p.EditEntities(d.Path, func(d *Entities) {
				for i, e := range d.List {
					d.List[i].Components = withNameChanged(e.Components, from, to)
				}
			})
		}
	}
	return p, left
}

func withNameChanged(names []string, from, to string) []string {
	names = slices.Clone(names)
	for i := range names {
		if names[i] == from {
			names[i] = to
		}
	}
	return names
}
