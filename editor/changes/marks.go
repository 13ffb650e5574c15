package changes

import (
	"slices"
	"strings"

	"hebt/editor/workspace"
	"hebt/model"
)

// spot is a node of a file.
type spot struct {
	file string
	node model.ID
}

// style is how one kind of thing is marked: never by its colour alone.
type style struct {
	icon, word string
	colour     workspace.Colour
}

// mark is all that there is to say of one node. The first icon and colour stand for the rest.
type mark struct {
	style
	words, lines []string
}

type marks map[spot]*mark

// add marks a node and, since it may be out of sight, the folded nodes and the conditions that hold it.
func (m marks) add(t *model.Tree, id model.ID, l style, line string) {
	at := t.Find(id)
	if at.Node == nil {
		return
	}
	m.put(spot{t.Path, id}, l, line)
	l.word += " inside"
	for at.Place.Parent != "" {
		above := t.Find(at.Place.Parent)
		if above.Node == nil {
			return
		}
		if above.Node.Collapsed || above.Owner != at.Owner {
			m.put(spot{t.Path, above.Node.ID}, l, line)
		}
		at = above
	}
}

func (m marks) put(at spot, l style, line string) {
	const mostLines = 6
	if m[at] == nil {
		m[at] = &mark{style: l}
	}
	k := m[at]
	if !slices.Contains(k.words, l.word) {
		k.words = append(k.words, l.word)
	}
	if len(k.lines) < mostLines {
		k.lines = append(k.lines, line)
	} else if len(k.lines) == mostLines {
		k.lines = append(k.lines, "There are more.")
	}
}

// overlay returns nil if there is nothing to show. A game's version of a tree has other nodes, and gets no marks.
func (m marks) overlay(ws *workspace.Workspace) workspace.Overlay {
	if len(m) == 0 {
		return nil
	}
	return func(file string, id model.ID) workspace.Annotation {
		k := m[spot{file, id}]
		if k == nil || ws.IsGames(file) {
			return workspace.Annotation{}
		}
		return workspace.Annotation{Colour: k.colour, Icon: k.icon, Remark: strings.Join(k.words, ", "), Tooltip: strings.Join(k.lines, "\n")}
	}
}
