package yamlfile

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"hebt/model"
)

// idMaker derives ids from what a node is and where it hangs, not from its index, so that adding a
// sibling by hand leaves the ids of the others alone.
type idMaker struct {
	taken  map[model.ID]bool
	uses   map[uint64]int // of each description, to tell twins apart
	buffer []byte
}

// assignIDs gives an id to each node of a new tree that has none, or that of an earlier node.
func assignIDs(t *model.Tree) {
	m := &idMaker{taken: map[model.ID]bool{}, uses: map[uint64]int{}}
	for n := range t.All() {
		if m.taken[n.ID] {
			n.ID, n.ClashingID = "", n.ID
		} else if n.ID != "" {
			m.taken[n.ID] = true
		}
	}
	m.fill("", 'r', t.Root)
	m.fill("", 'l', t.Loose...)
}

func (m *idMaker) fill(parent model.ID, slot byte, nodes ...*model.Node) {
	for _, n := range nodes {
		if n == nil {
			continue
		}
		if n.ID == "" {
			n.ID = m.derive(parent, slot, n)
		}
		m.fill(n.ID, 'r', n.Condition)
		m.fill(n.ID, 'l', n.Loose...)
		m.fill(n.ID, 'c', n.Children...)
	}
}

func (m *idMaker) derive(parent model.ID, slot byte, n *model.Node) model.ID {
	m.buffer = append(m.buffer[:0], slot)
	if n.ClashingID != "" {
		m.describe(string(n.ClashingID))
	} else {
		m.describe(string(parent), strings.ToLower(n.Type), n.Branch, n.Label)
		for _, s := range n.With {
			if s.Name == "name" || s.Name == "tree" || s.Name == "key" { // These say which node it is; others tune it.
				m.describe(s.Value.Text)
			}
		}
		if n.Condition != nil {
			m.describe(strings.ToLower(n.Condition.Type))
		}
	}
	description, length := hash(m.buffer), len(m.buffer)
	for {
		m.uses[description]++
		m.buffer = strconv.AppendInt(m.buffer[:length], int64(m.uses[description]), 10)
		if id := spellID(hash(m.buffer)); !m.taken[id] {
			m.taken[id] = true
			return id
		}
	}
}

func (m *idMaker) describe(parts ...string) {
	for _, part := range parts {
		m.buffer = append(append(m.buffer, part...), 0)
	}
}

func hash(data []byte) uint64 {
	h := fnv.New64a()
	_, _ = h.Write(data) // It cannot fail.
	return h.Sum64()
}

// spellID makes eight characters that start with a letter and, lacking vowels, spell no word.
func spellID(n uint64) model.ID {
	const letters, alphabet = 20, "bcdfghjklmnpqrstvwxz0123456789"
	var id [8]byte
	id[0], n = alphabet[n%letters], n/letters
	for i := 1; i < len(id); i++ {
		id[i], n = alphabet[n%uint64(len(alphabet))], n/uint64(len(alphabet))
	}
	return model.ID(id[:])
}

// withIDsAsRead returns the tree with the ids that reading its file will give. The layout must use those,
// and they differ from the tree's own where ids are missing or clash.
func withIDsAsRead(t *model.Tree) *model.Tree {
	seen := map[model.ID]bool{"": true}
	for n := range t.All() {
		if n.ClashingID != "" || seen[n.ID] {
			c := t.Copy()
			c.Root, c.Loose = asWritten(t.Root), allAsWritten(t.Loose)
			assignIDs(c)
			return c
		}
		seen[n.ID] = true
	}
	return t
}

func asWritten(n *model.Node) *model.Node {
	if n == nil {
		return nil
	}
	c := *n
	c.ID, c.ClashingID = cmp.Or(n.ClashingID, n.ID), ""
	c.Condition, c.Loose, c.Children = asWritten(n.Condition), allAsWritten(n.Loose), allAsWritten(n.Children)
	return &c
}

func allAsWritten(nodes []*model.Node) []*model.Node {
	copies := slices.Clone(nodes)
	for i, n := range nodes {
		copies[i] = asWritten(n)
	}
	return copies
}
