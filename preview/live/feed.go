package live

import (
	"maps"
	"slices"

	"hebt/engine"
	"hebt/link/wire"
	"hebt/nodelib"
	"hebt/preview/history"
)

// mostNodes bounds a history's tables. A game that loads more trees than that gets a new history.
const mostNodes = 2 * engine.MaxNodes

// feed puts a game's frames into a history, whose tables outlast the game's.
type feed struct {
	history *history.History
	trees   *loaded
	indexes []int // in the history, of each of the game's tables, or None
	nodes   int
	tracks  map[int]*track
}

// track is how far an agent's frames have come.
type track struct {
	name             string
	last             int64
	watched, removed bool
	// broken says that it was not watched for some time since its last frame.
	broken bool
}

func newFeed(trees *loaded) *feed {
	f := &feed{history: history.New(nil, history.Bound), tracks: map[int]*track{}}
	f.use(trees)
	return f
}

// use has the frames from now on read by these trees. It reports false if the history has no room for them.
func (f *feed) use(trees *loaded) bool {
	if trees == f.trees {
		return true
	}
	if f.trees != nil && (f.nodes+trees.nodes > mostNodes || len(f.history.Tables())+len(trees.tables) > history.MaxTables) {
		return false
	}
	f.trees, f.indexes = trees, slices.Repeat([]int{engine.None}, len(trees.tables))
	// A variant waits for its first frame, so as not to pass for its tree's latest version before that.
	for i, t := range trees.tables {
		if trees.forest.original(t.Tree) == t.Tree {
			f.index(i)
		}
	}
	return true
}

func (f *feed) index(table int) int {
	if f.indexes[table] == engine.None {
		index, added := f.history.AddTable(plain(*f.trees.tables[table], f.trees.forest))
		if f.indexes[table] = index; added {
			f.nodes += len(f.trees.tables[table].Nodes)
		}
	}
	return f.indexes[table]
}

// plain names each variant in a table by the tree that it is of.
func plain(t engine.Table, trees forest) engine.Table {
	t.Tree, t.Nodes = trees.original(t.Tree), slices.Clone(t.Nodes)
	for i := range t.Nodes {
		n := &t.Nodes[i]
		n.Tree = trees.original(n.Tree)
		if n.Type == nodelib.Subtree && n.Role == engine.RoleLeaf {
			n.With = maps.Clone(n.With)
			n.With["tree"] = engine.Text(trees.original(n.With["tree"].String()))
		}
	}
	return t
}

// watch notes which agents are watched from now on.
func (f *feed) watch(agents []int) {
	for id, t := range f.tracks {
		t.watched = slices.Contains(agents, id)
		t.broken = t.broken || !t.watched
	}
}

// knows reports whether the numbers of these agents mean what they meant before.
func (f *feed) knows(agents map[int]wire.Agent) bool {
	for id, t := range f.tracks {
		if a, there := agents[id]; there && (a.Name != t.name || t.removed) {
			return false
		}
	}
	return true
}

func (f *feed) goesBack(frame *engine.Frame) bool {
	t := f.tracks[frame.Agent]
	return t != nil && (frame.Tick < t.last || t.removed && !frame.Removed)
}

// add renumbers and keeps a frame that has been checked, unless it is a repeat.
func (f *feed) add(frame *engine.Frame) bool {
	t := f.tracks[frame.Agent]
	switch {
	case t == nil:
		t = &track{name: frame.Name, last: frame.Tick - 1, broken: true}
		if f.history.Latest() >= 0 {
			t.last = f.history.Oldest() - 1
		}
		f.tracks[frame.Agent] = t
	case t.removed || frame.Tick == t.last && !frame.Removed:
		return false
	}
	if t.broken {
		f.history.AddGap(frame.Agent, t.last+1, frame.Tick-1)
	}
	t.last, t.watched, t.removed, t.broken = frame.Tick, true, frame.Removed, false
	if frame.Tick > f.history.Latest() {
		for id, other := range f.tracks {
			if !other.watched && !other.removed {
				f.history.AddGap(id, other.last+1, frame.Tick)
			}
		}
	}
	f.renumber(frame)
	f.history.Add(frame)
	return true
}

func (f *feed) renumber(frame *engine.Frame) {
	original := f.trees.forest.original
	rename := func(hints []engine.Hint) {
		for i := range hints {
			hints[i].Tree, hints[i].To = original(hints[i].Tree), original(hints[i].To)
		}
	}
	rename(frame.Outside)
	for i := range frame.Levels {
		l := &frame.Levels[i]
		l.Tree, l.Table = original(f.trees.tables[l.Table].Tree), f.index(l.Table)
		rename(l.Hints)
		rename(l.Sending)
		for j := range l.Changes {
			l.Changes[j].Tree = original(l.Changes[j].Tree)
		}
	}
	for i := range frame.Events {
		e := &frame.Events[i]
		if e.Node == engine.None { // a write from outside, whose table means nothing
			e.Table = 0
		} else {
			e.Table = uint16(f.index(int(e.Table)))
		}
	}
}
