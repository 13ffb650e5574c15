package tuning

import (
	"maps"

	"hebt/model"
	"hebt/nodelib"
)

// Standing follows which of a tree's measured rates still count as it is edited. One gives way to a rate that is
// written later. Each version of the tree keeps those that it had, so undo brings them back.
type Standing struct {
	versions map[*model.Tree]Measured
	latest   *model.Tree
}

// NewStanding starts from the version of the tree that was measured.
func NewStanding(t *model.Tree, m Measured) *Standing {
	return &Standing{map[*model.Tree]Measured{t: m}, t}
}

// In returns those that count in a version. One that is new is taken as an edit of the last that was asked about.
func (s *Standing) In(t *model.Tree) Measured {
	if _, known := s.versions[t]; !known {
		s.versions[t] = s.versions[s.latest]
		before := map[model.ID]nodelib.Value{}
		for n := range s.latest.All() {
			before[n.ID] = n.Success
		}
		for n := range t.All() {
			tries, measured := s.versions[t][Key{t.Name, n.ID}]
			if old, was := before[n.ID]; measured && was && n.Success != old && n.Success != Written(tries.Rate()) {
				s.Drop(t, n.ID)
			}
		}
	}
	s.latest = t
	return s.versions[t]
}

// Drop makes a branch go by its written rate, in this version and its edits.
func (s *Standing) Drop(t *model.Tree, branch model.ID) {
	rest := maps.Clone(s.In(t))
	delete(rest, Key{t.Name, branch})
	s.versions[t] = rest
}
