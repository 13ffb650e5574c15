package history

import (
	"reflect"
	"slices"

	"hebt/engine"
)

// MaxTables is how many tables an event can tell apart.
const MaxTables = 1 << 16

// Tables returns the tables by which the frames so far name their nodes. A game's grow as its trees change, so
// several may be of one tree: take the one that a frame names, or else the last.
func (h *History) Tables() []*engine.Table {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clip(h.tables)
}

// AddTable returns the index by which frames are to name a table: that of an equal one, or else a new one at the end.
// The caller keeps their number below MaxTables.
func (h *History) AddTable(t engine.Table) (index int, added bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.versions == nil {
		h.versions = map[string][]int{}
		for i, known := range h.tables {
			h.versions[known.Tree] = append(h.versions[known.Tree], i)
		}
	}
	for _, t.Index = range h.versions[t.Tree] {
		if reflect.DeepEqual(&t, h.tables[t.Index]) {
			return t.Index, false
		}
	}
	t.Index = len(h.tables)
	h.tables, h.versions[t.Tree] = append(h.tables, &t), append(h.versions[t.Tree], t.Index)
	return t.Index, true
}
