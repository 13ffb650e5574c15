package game

import (
	"fmt"
	"slices"
	"strings"

	"hebt/editor/modal"
	"hebt/model"
	"hebt/nodelib"
)

// saveAllTitle is on the buttons that save what the game runs, while there is no project.
const saveAllTitle = "Save all as a project…"

// saveGames makes a file of the game's tree that is showing or, with no project, a project of all that it runs.
func (c *Connection) saveGames() {
	m, theirs := c.versions.latest, c.ws.Tree()
	switch {
	case m == nil:
	case c.ws.Own().Dir == "":
		c.NewProject(m.gamesDocuments())
	case theirs == nil:
	case c.ws.Own().Tree(theirs.Name) == nil:
		c.keep("Take the game's "+theirs.Name, c.withSubtrees(theirs)...)
	default:
		modal.Show(c.Window.Canvas(), modal.Dialog{Title: "You have a " + theirs.Name + " too", Width: wideDialog,
			Message: "Keep both puts the game's in a new tree beside yours. Replace mine puts it in " + theirs.Path + ", and Undo brings yours back.",
			Buttons: []modal.Button{{Label: "Replace mine", Do: func() { c.keep("Take the game's "+theirs.Name, c.withSubtrees(theirs)...) }},
				modal.Cancel(), {Label: "Keep both", Do: func() { c.keepCopy(theirs) }}}})
	}
}

func (c *Connection) keepCopy(theirs *model.Tree) {
	p, kept := c.ws.Project(), theirs.Copy()
	kept.Name = theirs.Name + "-game"
	for n := 2; p.Tree(kept.Name) != nil; n++ {
		kept.Name = fmt.Sprintf("%s-game-%d", theirs.Name, n)
	}
	kept.Path = p.FreeFile(kept.Name, ".tree.yaml")
	c.keep("Copy the game's "+theirs.Name, c.withSubtrees(kept)...)
}

// withSubtrees adds the subtrees that have no file, without which the tree would not run.
func (c *Connection) withSubtrees(t *model.Tree) []model.Document {
	documents := []model.Document{t}
	for next := slices.Clone(t.Subtrees()); len(next) > 0; next = next[1:] {
		sub := c.ws.Project().Tree(next[0])
		if sub != nil && c.ws.Own().Tree(sub.Name) == nil && !slices.Contains(documents, model.Document(sub)) {
			documents, next = append(documents, sub), append(next, sub.Subtrees()...)
		}
	}
	return documents
}

// keep adds documents to the project as one undo step. They reach the disk as any edit does.
func (c *Connection) keep(label string, documents ...model.Document) {
	var files []string
	c.ws.EditOwn(label, func(p *model.Project) *model.Project {
		for _, d := range documents {
			if t, isTree := d.(*model.Tree); isTree {
				d = t.Copy() // The same pointer would still pass for the game's.
			}
			p, files = p.With(d), append(files, d.File())
		}
		return p
	})
	c.ws.Open(files[0])
	c.ws.Say("Your project now has the game's " + strings.Join(files, " and ") + ". Save writes it to disk.")
}

func (c *Connection) offeredLibraries() []*model.Library {
	if m := c.versions.latest; m != nil && !c.ws.IsRecording() {
		return m.libraries
	}
	return nil
}

func (c *Connection) saveLibrary(theirs *model.Library) {
	if c.ws.Own().Dir == "" {
		c.saveGames()
		return
	}
	keep := func() { c.keep("Take the game's library", theirs) }
	mine, exists := c.ws.Own().Document(theirs.Path).(*model.Library)
	if !exists {
		keep()
		return
	}
	message := listNodes("The game's adds", theirs, mine) + listNodes("It lacks", mine, theirs)
	if message == "" {
		message = "They have the same nodes, described differently.\n"
	}
	modal.Show(c.Window.Canvas(), modal.Dialog{Title: "Replace " + theirs.Path + " with the game's?", Message: message + "\nUndo brings yours back.",
		Buttons: []modal.Button{modal.Cancel(), {Label: "Replace", Do: keep}}})
}

// listNodes writes a line about the nodes that one library has and another has not, if there are any.
func listNodes(lead string, in, notIn *model.Library) string {
	const mostNamed = 8
	var names []string
	for _, d := range in.Entries {
		if !slices.ContainsFunc(notIn.Entries, func(e *nodelib.Descriptor) bool { return e.Name == d.Name }) {
			names = append(names, d.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	if more := len(names) - mostNamed; more > 0 {
		names = append(names[:mostNamed], fmt.Sprintf("and %d more", more))
	}
	return lead + " " + strings.Join(names, ", ") + ".\n"
}
