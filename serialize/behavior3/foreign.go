package behavior3

import (
	"encoding/json"
	"slices"

	"gopkg.in/yaml.v3"
)

// memory is what a node, tree or library entry keeps under foreign.behavior3: how its source differed from
// what Write makes of it anyway. JSON is kept as text, which no YAML reader respells.
type memory struct {
	// For is the type of a node, or the name of a tree or entry, as imported. Once that is edited, what
	// depended on it no longer holds.
	For string `json:"for,omitempty" yaml:"for"`
	// ID is that of a tree, or that of the shared node of which this one is a copy.
	ID         string `json:"id,omitempty" yaml:"id"`
	Name       string `json:"name,omitempty" yaml:"name"`       // of an entry
	Variant    bool   `json:"variant,omitempty" yaml:"variant"` // an entry for uses that do not fit the type's category, or a loop of the game's own
	Link       string `json:"link,omitempty" yaml:"link"`       // child or children, if not the usual one
	Properties string `json:"properties,omitempty" yaml:"properties"`
	Omits      bool   `json:"omits,omitempty" yaml:"omits"` // properties were left to their defaults
	shape      `yaml:",inline"`

	// Of a tree.
	Index    int         `json:"index,omitempty" yaml:"index"`
	Forward  bool        `json:"forward,omitempty" yaml:"forward"` // it came before its subtrees
	Vertical bool        `json:"vertical,omitempty" yaml:"vertical"`
	File     *fileMemory `json:"file,omitempty" yaml:"file"`
}

// fileMemory is kept on the main tree.
type fileMemory struct {
	Project     *shape   `json:"project,omitempty" yaml:"project"`
	Saved       *shape   `json:"saved,omitempty" yaml:"saved"`
	CustomNodes []string `json:"custom_nodes,omitempty" yaml:"custom_nodes"`
}

// shape is how a JSON object differs from the one that Write makes.
type shape struct {
	Keys  string   `json:"keys,omitempty" yaml:"keys"`
	Lacks []string `json:"lacks,omitempty" yaml:"lacks"`
}

// shapeOf compares a source object with a blank one: what Write makes where the model says nothing.
// The members for which held is true are in the model.
func shapeOf(source, blank *value, held func(*value) bool) shape {
	var s shape
	keys := newObject()
	for _, m := range source.members() {
		if usual := blank.get(m.key); !held(m) && (usual == nil || usual.compact() != m.compact()) {
			keys.parts = append(keys.parts, m)
		}
	}
	for _, m := range blank.parts {
		if source.get(m.key) == nil {
			s.Lacks = append(s.Lacks, m.key)
		}
	}
	s.Keys = keptText(keys)
	return s
}

// restore is the inverse of shapeOf. It leaves alone what the model has a say in.
func (s shape) restore(made, blank *value) *value {
	unsaid := func(key string) bool {
		now, usual := made.get(key), blank.get(key)
		return now == nil || usual != nil && len(now.parts) == len(usual.parts) && now.compact() == usual.compact()
	}
	var extra []*value
	for _, m := range embedded(s.Keys).members() {
		if made.get(m.key) == nil {
			extra = append(extra, m)
		} else if unsaid(m.key) {
			made.set(m.key, m)
		}
	}
	for _, key := range s.Lacks {
		if unsaid(key) {
			made.remove(key)
		}
	}
	made.parts = slices.Concat(made.parts, extra)
	return made
}

func keptText(members *value) string {
	if len(members.parts) == 0 {
		return ""
	}
	return members.compact()
}

// foreign spells the memory as YAML, or as nothing if it holds no more than For.
func (m memory) foreign() string {
	subject := m.For
	m.For = ""
	if bare, _ := json.Marshal(m); len(bare) == len("{}") { // Texts, numbers and lists always marshal.
		return ""
	}
	m.For = subject
	whole, _ := json.Marshal(m)
	return "behavior3: " + embedded(string(whole)).compact() + "\n"
}

// memories reads foreign texts, each once.
type memories map[string]memory

// of returns nothing for a text that an edit by hand has made unreadable; the usual spelling is then written.
func (known memories) of(foreign string) memory {
	m, ok := known[foreign]
	if !ok && foreign != "" {
		var formats struct{ Behavior3 memory }
		if yaml.Unmarshal([]byte(foreign), &formats) == nil {
			m = formats.Behavior3
		}
		known[foreign] = m
	}
	return m
}
