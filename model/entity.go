package model

import (
	"path"
	"slices"
	"strings"

	"hebt/nodelib"
)

// EntitiesSuffix ends the name of a file of entities that can be edited.
const EntitiesSuffix = ".entities.yaml"

// Entities is a file of entities: a *.entities.yaml, or one of a game's *blueprints.xml and *archetypes.xml,
// which are never written.
type Entities struct {
	Path   string
	List   []Entity
	Origin *nodelib.Origin
}

// File implements Document.
func (d *Entities) File() string { return d.Path }

// XML reports whether the file is the game's own, and so cannot be edited.
func (d *Entities) XML() bool { return isXMLFile(d.Path) }

// Archetypes reports whether the file only gives attributes to the entities of others.
func (d *Entities) Archetypes() bool {
	return strings.HasSuffix(strings.ToLower(d.Path), "archetypes.xml")
}

// IsEntityFile reports whether a file's name says that it holds entities.
func IsEntityFile(file string) bool {
	name := strings.ToLower(file)
	return slices.ContainsFunc([]string{EntitiesSuffix, ".entities.yml", "blueprints.xml", "archetypes.xml"},
		func(end string) bool { return strings.HasSuffix(name, end) })
}

func isXMLFile(file string) bool { return strings.EqualFold(path.Ext(file), ".xml") }

// Entity is a kind of character, as a game builds it from components.
type Entity struct {
	Name       string
	Components []string
	Attributes []nodelib.Setting // a list is a Structure
	Origin     *nodelib.Origin
	// File is the one that lists its components. Only Project.Entities and Project.Entity set it.
	File string
}

// Editable reports whether an entity of a project is in YAML, and not in the game's own XML.
func (e *Entity) Editable() bool { return !isXMLFile(e.File) }

// EntityFiles returns the files of entities, sorted.
func (p *Project) EntityFiles() []*Entities { return ofType[*Entities](p.documents) }

// Entities returns the entities of all files in their order, each with the attributes of its archetype.
// Of two with one name, the first counts. An archetype without a blueprint has no components.
func (p *Project) Entities() []*Entity {
	var all []*Entity
	byName, hasArchetype := map[string]*Entity{}, map[string]bool{}
	files := p.EntityFiles()
	for _, archetypes := range [...]bool{false, true} {
		for _, d := range files {
			if d.Archetypes() != archetypes {
				continue
			}
			for _, e := range d.List {
				switch first := byName[e.Name]; {
				case strings.TrimSpace(e.Name) == "":
				case first == nil:
					e.File = d.Path
					all, byName[e.Name] = append(all, &e), &e
				case archetypes && !hasArchetype[e.Name]:
					first.Attributes = slices.Concat(first.Attributes, e.Attributes)
				}
				hasArchetype[e.Name] = archetypes
			}
		}
	}
	return all
}

// Entity returns the entity of that name, or nil.
func (p *Project) Entity(name string) *Entity {
	for _, e := range p.Entities() {
		if e.Name == name {
			return e
		}
	}
	return nil
}

// EntityNames returns the names of Entities.
func (p *Project) EntityNames() (names []string) {
	for _, e := range p.Entities() {
		names = append(names, e.Name)
	}
	return names
}

// Components returns those of all libraries in their order. Of two with one name, the first counts.
func (p *Project) Components() []nodelib.Component {
	var all []nodelib.Component
	seen := map[string]bool{"": true}
	for _, l := range p.Libraries() {
		for _, c := range l.Components {
			if !seen[c.Name] {
				all, seen[c.Name] = append(all, c), true
			}
		}
	}
	return all
}

// NewEntities makes an empty file of entities, for With to add.
func (p *Project) NewEntities(name string) *Entities {
	return &Entities{Path: p.FreeFile(name, EntitiesSuffix)}
}

// EditEntities passes a copy of the entities in a file to change. It may write to List, but must replace the
// lists within that. A file in XML is left alone.
func (p *Project) EditEntities(file string, change func(*Entities)) *Project {
	old, ok := p.Document(file).(*Entities)
	if !ok || old.XML() {
		return p
	}
	d := *old
	d.List = slices.Clone(d.List)
	change(&d)
	return p.With(&d)
}

// AddComponents gives an entity those of the components that it lacks, if it is editable.
func (p *Project) AddComponents(entity string, components ...string) *Project {
	e := p.Entity(entity)
	if e == nil {
		return p
	}
	all := slices.Clone(e.Components)
	for _, name := range components {
		if !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	if len(all) == len(e.Components) {
		return p
	}
	return p.EditEntities(e.File, func(d *Entities) {
		d.List[slices.IndexFunc(d.List, func(e Entity) bool { return e.Name == entity })].Components = all
	})
}
