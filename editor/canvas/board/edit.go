package board

import (
	"fmt"
	"strings"

	"hebt/diagram"
	"hebt/model"
)

// apply makes the edit of a drop as one undo step, or says why there is none.
func (b *Board) apply(d diagram.Drop) bool {
	var selection []model.ID
	if d.Select != "" {
		selection = append(selection, d.Select)
	}
	return b.applyAndSelect(d, selection)
}

// applyAndSelect is the way of every change of structure. It keeps a tree within what a file can hold,
// and says what the edit cost: the remarks, and any branch that has lost its name.
func (b *Board) applyAndSelect(d diagram.Drop, selection []model.ID, remarks ...string) bool {
	if d.Edit == nil {
		if d.Words != "" {
			b.ws.Say(d.Words)
		}
		return false
	}
	b.ws.Flush()
	before := b.ws.Tree()
	after := d.Edit(before)
	remarks = append(remarks, lostWords(model.LostBranches(b.ws.Project().Catalog(), before, after))...)
	b.edited = &d
	defer func() { b.edited = nil }()
	if !b.ws.EditTree(d.Label, func(*model.Tree) *model.Tree { return after }, selection...) {
		return false
	}
	b.say(remarks...)
	return true
}

func (b *Board) say(sentences ...string) {
	if len(sentences) > 0 {
		b.ws.Say(strings.Join(sentences, " "))
	}
}

func lostWords(branches []string) []string {
	return remark("No longer a selector's branch, so no hint moves it: %s.", branches)
}

// remark puts a list of things into a sentence. No things make no sentence.
func remark(format string, things []string) []string {
	const most = 5
	if len(things) == 0 {
		return nil
	}
	list := strings.Join(things[:min(len(things), most)], ", ")
	if len(things) > most {
		list += fmt.Sprintf(" and %d more", len(things)-most)
	}
	return []string{fmt.Sprintf(format, list)}
}

// made is the drop of an edit that has been worked out already, to the nodes that are selected.
func (b *Board) made(label string, t *model.Tree) diagram.Drop {
	return diagram.Drop{Label: label, Still: b.stillNode(), Edit: func(*model.Tree) *model.Tree { return t }}
}
