package model

import "slices"

// EntityNameSince returns what an entity of an earlier snapshot is called now. That is the same name,
// unless a new one stands in its place in its file, as after a rename or the undoing of one.
func (p *Project) EntityNameSince(earlier *Project, name string) string {
	was := earlier.Entity(name)
	if was == nil || p.Entity(name) != nil {
		return name
	}
	before, _ := earlier.Document(was.File).(*Entities)
	now, _ := p.Document(was.File).(*Entities)
	if before == nil || now == nil || len(before.List) != len(now.List) {
		return name
	}
	i := slices.IndexFunc(before.List, func(e Entity) bool { return e.Name == name })
	if i < 0 || earlier.Entity(now.List[i].Name) != nil {
		return name
	}
	return now.List[i].Name
}
