package yamlfile

import (
	"slices"
	"strings"

	"hebt/model"
)

// ReadConflicts reads what EncodeConflicts wrote. Problems are placed within that text.
func ReadConflicts(source string) ([]model.Conflict, []model.Problem) {
	r := &reader{}
	top, ok := r.open([]byte(source))
	if !ok {
		return nil, r.problems
	}
	top.name = "conflicts"
	conflicts := elements(top, readConflict)
	return conflicts, r.problems
}

// EncodeConflicts writes a tree's conflicts by themselves, for a file of another format to hold.
func EncodeConflicts(conflicts []model.Conflict) string {
	if len(conflicts) == 0 {
		return ""
	}
	return string(list(conflicts, conflictItem).render())
}

func readConflict(element field) model.Conflict {
	c := model.Conflict{Origin: element.origin}
	for f := range element.entries("{node: ID, about: TEXT}") {
		switch f.name {
		case "node":
			c.Node = model.ID(f.text())
		case "about":
			c.About = f.text()
		case "ours":
			c.Ours.Words = f.text()
		case "theirs":
			c.Theirs.Words = f.text()
		case "for_ours":
			c.Ours.Steps = elements(f, readAmendment)
		case "for_theirs":
			c.Theirs.Steps = elements(f, readAmendment)
		default:
			f.keepUnknown()
		}
	}
	return c
}

func conflictItem(c model.Conflict) *item {
	return mapping().
		put("about", optionalText(c.About)).
		put("node", optionalText(string(c.Node))).
		put("ours", optionalText(c.Ours.Words)).
		put("theirs", optionalText(c.Theirs.Words)).
		put("for_ours", list(c.Ours.Steps, amendmentItem)).
		put("for_theirs", list(c.Theirs.Steps, amendmentItem)).
		from(c.Origin)
}

// slotNames is indexed by model.Slot.
func slotNames() []string { return []string{"child", "root", "loose"} }

// readAmendment refuses what it does not understand, since half of a step would settle a conflict wrongly.
func readAmendment(element field) (a model.Amendment) {
	for f := range element.entries("{do: delete, node: ID}") {
		switch f.name {
		case "do":
			a.Kind = model.AmendmentKind(f.text())
		case "node":
			a.Node = model.ID(f.text())
		case "key":
			a.Key = f.text()
		case "value":
			a.Value = f.value()
		case "param":
			a.Param = new(readParam(f.element()))
		case "parent":
			a.Parent = model.ID(f.text())
		case "as":
			slot := slices.Index(slotNames(), f.text())
			if slot < 0 {
				f.reportShape("child, root or loose")
			}
			a.Slot = model.Slot(max(slot, 0))
		case "after", "order":
			for _, id := range f.texts() {
				a.Nodes = append(a.Nodes, model.ID(id))
			}
		default:
			f.report(positionOf(f.at), "wrong-shape", "%q is no part of a conflict's step: remove it", f.name)
		}
	}
	if kinds := "set declare move order delete"; !slices.Contains(strings.Fields(kinds), string(a.Kind)) {
		element.report(element.origin.Pos, "wrong-shape", `a conflict's step cannot do %q: give "do" one of: %s`, a.Kind, kinds)
	}
	return a
}

func amendmentItem(a model.Amendment) *item {
	it := mapping().put("do", text(string(a.Kind))).put("node", optionalText(string(a.Node))).
		put("key", optionalText(a.Key)).put("value", value(a.Value))
	if a.Param != nil {
		it.put("param", paramItem(*a.Param))
	}
	ids := list(a.Nodes, func(id model.ID) *item { return text(string(id)) }).inline()
	if a.Kind == model.AmendMove {
		it.put("parent", optionalText(string(a.Parent))).put("as", text(slotNames()[a.Slot])).put("after", ids)
	} else {
		it.put("order", ids)
	}
	return it.inlineIfSimple().from(nil)
}
