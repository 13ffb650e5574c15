package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// title names a node as a designer knows it: by its branch, or else as the canvas does.
func (m *merger) title(id model.ID) string {
	for _, t := range []*model.Tree{m.base, m.sides[model.Ours], m.sides[model.Theirs]} {
		if at := t.Find(id); at.Node != nil {
			return strconv.Quote(cmp.Or(at.Node.Branch, model.CaptionOf(m.catalog, at.Node, at.InCondition()).Title))
		}
	}
	return "the tree"
}

func (m *merger) titles(ids []model.ID) string {
	var titles []string
	for _, id := range ids {
		titles = append(titles, m.title(id))
	}
	return firstFew(titles, 12)
}

func firstFew(phrases []string, most int) string {
	if len(phrases) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(phrases[:most], ", "), len(phrases)-most)
	}
	return strings.Join(phrases, ", ")
}

func (m *merger) where(h holder) string {
	switch {
	case h.slot == model.AsChild:
		return "under " + m.title(h.parent)
	case h.slot == model.AsLoose:
		return "among the loose nodes of " + m.title(h.parent)
	case h.parent == "":
		return "at the root"
	}
	return "as the condition of " + m.title(h.parent)
}

// subject returns the node at which a dispute is shown, and what it is about.
func (m *merger) subject(group []model.ID, circular map[model.ID]bool) (model.ID, string) {
	if owner := m.conditionOf(group); owner != "" {
		return owner, "both sides changed the condition of " + m.title(owner)
	}
	for _, id := range group {
		for _, side := range []model.Side{model.Ours, model.Theirs} {
			if m.deleted(side, id) && !m.deleted(side, holderIn(m.sides[side.Other()], id).parent) {
				return id, fmt.Sprintf("one side deleted %s, and the other worked on it", m.title(id))
			}
		}
	}
	for _, id := range group {
		if !m.mayGo(id) && m.moved(model.Ours, id) && m.moved(model.Theirs, id) {
			return id, fmt.Sprintf("the sides moved %s to different places", m.title(id))
		}
	}
	if ring := slices.DeleteFunc(slices.Clone(group), func(id model.ID) bool { return !circular[id] }); len(ring) > 0 {
		return ring[0], fmt.Sprintf("the moves of %s would put them inside each other", m.titles(ring))
	}
	for _, id := range group {
		for _, o := range m.outcomes {
			if at, lives := o[id]; lives && m.takesOne(at) && !m.mayGo(at.parent) {
				return cmp.Or(at.parent, id), fmt.Sprintf("both sides put a node %s, where only one fits", m.where(at))
			}
		}
	}
	return group[0], fmt.Sprintf("the sides disagree on where %s belongs", m.title(group[0]))
}

// conditionOf returns the node in whose condition all of a dispute lies, if both sides have that node.
func (m *merger) conditionOf(group []model.ID) model.ID {
	var owners []model.ID
	for _, t := range []*model.Tree{m.base, m.sides[model.Ours], m.sides[model.Theirs]} {
		for _, id := range group {
			if has(t, id) && t.IsLoose(id) {
				return ""
			} else if has(t, id) {
				owners = append(owners, t.Find(id).Owner)
			}
		}
	}
	if owners = distinct(owners); len(owners) == 1 && has(m.sides[model.Ours], owners[0]) && has(m.sides[model.Theirs], owners[0]) {
		return owners[0]
	}
	return ""
}

// doings tells what one side did to the nodes of a dispute.
func (m *merger) doings(side model.Side, group []model.ID) string {
	t := m.sides[side]
	if owner := m.conditionOf(group); owner != "" && t.Node(owner).Condition == nil {
		return "removed it"
	} else if owner != "" {
		return "made it " + strconv.Quote(model.ConditionWords(m.catalog, t.Node(owner).Condition))
	}
	var phrases []string
	for _, id := range group {
		switch at := holderIn(t, id); {
		case m.deleted(side, id):
			if !m.deleted(side, holderIn(m.base, id).parent) {
				phrases = append(phrases, "deleted "+m.title(id))
			}
		case !has(t, id):
		case m.wrappers[side][id] != nil:
			phrases = append(phrases, fmt.Sprintf("wrapped %s in %q", m.title(id), model.CaptionOf(m.catalog, m.wrappers[side][id], false).Title))
			if !m.sameFields(withoutPlace(m.base.Node(id)), t.Node(id).Fields()) {
				phrases = append(phrases, "changed it")
			}
		case slices.ContainsFunc(group, func(inner model.ID) bool { return m.wrappers[side][inner] == t.Node(id) }):
		case !has(m.base, id):
			if at.parent == "" || has(m.base, at.parent) || !m.mayGo(at.parent) {
				phrases = append(phrases, fmt.Sprintf("added %s %s", m.title(id), m.where(at)))
			}
		case m.moved(side, id):
			phrases = append(phrases, fmt.Sprintf("put %s %s", m.title(id), m.where(at)))
		case m.mayGo(id) && m.edited(side, id):
			phrases = append(phrases, "changed "+m.title(id))
		}
	}
	return cmp.Or(firstFew(phrases, 4), "kept "+m.title(group[0])+" as it was")
}

func fieldWords(key string) string {
	for _, prefix := range []string{model.ParamField, model.UnknownField} {
		if name, ok := strings.CutPrefix(key, prefix); ok {
			return strconv.Quote(name)
		}
	}
	switch key {
	case "tree":
		return "the name"
	case "branch":
		return "the branch name"
	case "success":
		return "the rate of success"
	case "foreign":
		return "the imported data"
	}
	return "the " + key
}

func valueWords(v nodelib.Value) string {
	switch v.Kind {
	case nodelib.Absent:
		return "removed it"
	case nodelib.TextValue:
		return "set it to " + strconv.Quote(strings.TrimSuffix(v.Text, "\n"))
	}
	return "set it to " + v.Text
}
