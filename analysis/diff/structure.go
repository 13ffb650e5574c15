package diff

import (
	"slices"

	"hebt/analysis/match"
	"hebt/model"
)

// home is the nearest node above another that both versions have, by its new id, or else the root or the loose
// nodes. Since it looks past added and removed nodes, wrapping a node does not move it.
type home struct {
	parent model.ID
	loose  bool
}

// layout is where the nodes of one version stand, condition parts left out.
type layout struct {
	nodes     []*model.Node // parents first
	homes     map[model.ID]home
	residents map[home][]*model.Node // those that both versions have, in order
}

// layoutOf is given the new id of a node that both versions have.
func layoutOf(t *model.Tree, kept func(model.ID) model.ID) layout {
	l := layout{homes: make(map[model.ID]home, t.Size()), residents: map[home][]*model.Node{}}
	var visit func(at home, nodes ...*model.Node)
	visit = func(at home, nodes ...*model.Node) {
		for _, n := range nodes {
			l.nodes, l.homes[n.ID] = append(l.nodes, n), at
			if id := kept(n.ID); id != "" {
				l.residents[at] = append(l.residents[at], n)
				visit(home{parent: id}, n.Children...)
			} else {
				visit(at, n.Children...)
			}
		}
	}
	if t.Root != nil {
		visit(home{}, t.Root)
	}
	visit(home{loose: true}, t.Loose...)
	return l
}

func (d *treeDiff) nodes() {
	old, current := d.before.tree, d.after.tree
	if d.sameNode(old.Root, current.Root, false) && d.sameNodes(old.Loose, current.Loose, false) {
		return // Whatever the ids say.
	}
	d.oldID = make(map[model.ID]model.ID, len(d.newID))
	for was, is := range d.newID {
		d.oldID[is] = was
	}
	from := layoutOf(old, func(id model.ID) model.ID { return d.newID[id] })
	to := layoutOf(current, func(id model.ID) model.ID {
		if d.oldID[id] == "" {
			return ""
		}
		return id
	})
	stayed := func(was, is model.ID) bool { return from.homes[was] == to.homes[is] }
	wrappers := match.Wrappers(old, current, func(id model.ID) model.ID { return d.oldID[id] })
	unwrapped := match.Wrappers(current, old, func(id model.ID) model.ID { return d.newID[id] })
	for _, n := range from.nodes {
		if parent := old.Find(n.ID).Place.Parent; d.newID[n.ID] == "" && (parent == "" || d.newID[parent] != "") {
			alone, kept := group(n, d.newID)
			kept = slices.DeleteFunc(kept, func(k *model.Node) bool { return !stayed(k.ID, d.newID[k.ID]) })
			name, whence := d.before.name(n), d.before.whence(n)
			if n.Branch != "" && wraps(n, kept, unwrapped) {
				name, whence = d.before.name(placed(n, &model.Node{})), "from "+d.before.title(n)
			}
			d.say(Removed, n, nil, "removed %s %s%s%s", name, whence,
				d.before.list(", with ", alone), d.before.list(", keeping ", kept))
			d.changes[len(d.changes)-1].Parent = from.homes[n.ID].parent
		}
	}
	reordered := d.reordered(from, to)
	for _, n := range to.nodes {
		was := old.Node(d.oldID[n.ID])
		switch parent := current.Find(n.ID).Place.Parent; {
		case was == nil && (parent == "" || d.oldID[parent] != ""):
			alone, kept := group(n, d.oldID)
			kept = slices.DeleteFunc(kept, func(k *model.Node) bool { return !stayed(d.oldID[k.ID], k.ID) })
			name, whither := d.after.name(n), d.after.whither(n)
			if n.Branch != "" && wraps(n, kept, wrappers) {
				name, whither = d.after.name(placed(n, &model.Node{})), "to "+d.after.title(n)
			}
			d.say(Added, nil, n, "added %s %s%s%s", name, whither,
				d.after.list(", around ", kept), d.after.list(", with ", alone))
		case was == nil:
		case !stayed(was.ID, n.ID):
			d.say(Moved, was, n, "moved %s %s %s", d.after.name(n), d.before.whence(was), d.after.whither(n))
		case reordered[n.ID]:
			d.say(Reordered, was, n, "reordered %s%s: it now comes %s", d.after.name(n), d.after.within(n), d.after.rank(n))
		}
		switch {
		case was == nil:
		case wrappers[n.ID] != nil:
			wrapper := placed(wrappers[n.ID], was)
			wrapper.ID = was.ID
			d.values(wrapper, wrappers[n.ID])
			d.values(placed(was, n), n)
		case unwrapped[was.ID] != nil:
			d.values(placed(was, unwrapped[was.ID]), n)
		default:
			d.values(was, n)
		}
	}
}

func wraps(n *model.Node, inside []*model.Node, wrappers map[model.ID]*model.Node) bool {
	return slices.ContainsFunc(inside, func(inner *model.Node) bool { return wrappers[inner.ID] == n })
}

// placed returns a node with the branch name, weight and rate of another.
func placed(n, like *model.Node) *model.Node {
	c := *n
	c.SetPlaceFields(like.PlaceFields())
	return &c
}

// group returns what lies beneath a node that only one version has: the others like it, and the nearest
// nodes that have a mate.
func group(top *model.Node, mates map[model.ID]model.ID) (alone, kept []*model.Node) {
	var visit func(n *model.Node)
	visit = func(n *model.Node) {
		for _, child := range n.Children {
			if mates[child.ID] != "" {
				kept = append(kept, child)
			} else {
				alone = append(alone, child)
				visit(child)
			}
		}
	}
	visit(top)
	return alone, kept
}

// reordered finds, by their new ids, the fewest nodes whose moves explain each new order.
func (d *treeDiff) reordered(from, to layout) map[model.ID]bool {
	moved, oldPlace := map[model.ID]bool{}, map[model.ID]int{}
	for _, residents := range from.residents {
		for i, n := range residents {
			oldPlace[n.ID] = i
		}
	}
	for at, residents := range to.residents {
		var ids []model.ID
		var places []int
		for _, n := range residents {
			if was := d.oldID[n.ID]; from.homes[was] == at {
				ids, places = append(ids, n.ID), append(places, oldPlace[was])
			}
		}
		// Loose nodes have no order, and twins that swap leave it as it was.
		if at.loose || slices.IsSorted(places) || d.sameNodes(from.residents[at], residents, false) {
			continue
		}
		for i, kept := range match.InOrder(places) {
			moved[ids[i]] = !kept
		}
	}
	return moved
}
