package model

// BlackboardKeys returns the keys that the libraries declare or the trees use, sorted.
func (p *Project) BlackboardKeys() []string {
	used := map[string]bool{}
	for _, key := range p.Catalog().Keys() {
		used[key.Name] = true
	}
	for _, t := range p.Trees() {
		p.noteKeys(t, used)
	}
	return sortedKeys(used)
}
