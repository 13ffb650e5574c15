package changes

import (
	"fmt"
	"slices"

	"hebt/editor/command"
	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
)

// conflict is one of a tree's Conflicts.
type conflict struct {
	tree  *model.Tree
	index int
}

func (c conflict) get() model.Conflict { return c.tree.Conflicts[c.index] }

// Conflicts marks what a merge left undecided, and has it settled one at a time.
type Conflicts struct {
	// OnBanner is called when the banner needs other room.
	OnBanner func()

	ws      *workspace.Workspace
	all     []conflict
	current int
	banner  *banner
}

// NewConflicts follows the conflicts of a workspace.
func NewConflicts(ws *workspace.Workspace, layer *kit.Layer) *Conflicts {
	c := &Conflicts{ws: ws, OnBanner: func() {}}
	c.banner = newBanner(c, layer)
	ws.Listen(workspace.ProjectChanged|workspace.ViewChanged|workspace.SelectionChanged, c.follow)
	return c
}

func (c *Conflicts) follow(e workspace.Event) {
	had := len(c.all)
	if e&workspace.ProjectChanged != 0 {
		c.gather()
	}
	if had+len(c.all) == 0 {
		return
	}
	file := c.ws.View().File
	if i := c.selected(); i >= 0 {
		c.current = i
	} else if i := slices.IndexFunc(c.all, func(k conflict) bool { return k.tree.Path == file }); i >= 0 && c.all[c.current].tree.Path != file {
		c.current = i
	}
	c.banner.show()
	if merged := had == 0 && e&workspace.SavedChanged != 0; merged && c.all[c.current].tree.Path == file {
		c.goTo(c.current)
	}
}

func (c *Conflicts) gather() {
	c.all = nil
	marked := marks{}
	for _, t := range c.ws.Own().Trees() {
		for i, k := range t.Conflicts {
			c.all = append(c.all, conflict{t, i})
			marked.add(t, k.Node, style{"warning", "conflict", workspace.ColourError},
				fmt.Sprintf("Mine: %s\nTheirs: %s", k.Ours.Words, k.Theirs.Words))
		}
	}
	if c.current >= len(c.all) {
		c.current = 0
	}
	c.ws.SetOverlay("conflicts", marked.overlay(c.ws))
}

// selected returns a conflict of the selected node or its condition, the current one if that is such, or else -1.
func (c *Conflicts) selected() int {
	view := c.ws.View()
	if len(c.all) == 0 || len(view.Selection) == 0 || c.ws.IsGames(view.File) {
		return -1
	}
	id := view.Selection[len(view.Selection)-1]
	here := func(k conflict) bool {
		return k.tree.Path == view.File && (k.get().Node == id || k.tree.Find(k.get().Node).Owner == id)
	}
	if here(c.all[c.current]) {
		return c.current
	}
	return slices.IndexFunc(c.all, here)
}

// goTo makes a conflict the current one and shows its node. The list goes round.
func (c *Conflicts) goTo(i int) {
	if len(c.all) == 0 {
		return
	}
	c.current = (i + len(c.all)) % len(c.all)
	k := c.all[c.current]
	c.ws.Reveal(k.tree.Path, k.get().Node)
	c.banner.show()
}

// keep settles the current conflict as one undo step, and goes on to the next.
func (c *Conflicts) keep(side model.Side) {
	if c.goTo(c.current); len(c.all) == 0 { // So that Undo comes back to it.
		return
	}
	i, k := c.current, c.all[c.current]
	settled := c.ws.EditOwn(keepTitle(side), func(p *model.Project) *model.Project {
		return p.EditTree(k.tree.Path, func(t *model.Tree) *model.Tree { return t.Settle(k.index, side) })
	})
	switch {
	case settled && len(c.all) == 0:
		c.ws.Say("Every conflict is settled. Save, then finish the merge in source control.")
	case settled:
		c.goTo(i)
	}
	c.ws.WantCanvas()
}

func keepTitle(side model.Side) string {
	if side == model.Ours {
		return "Keep mine"
	}
	return "Keep theirs"
}

// NodeMenu returns the commands that settle the selected node's conflict, if it has one.
func (c *Conflicts) NodeMenu() (list command.List) {
	const mostLetters = 50
	if c.selected() < 0 {
		return nil
	}
	for _, side := range []model.Side{model.Ours, model.Theirs} {
		words := []rune(c.all[c.selected()].get().Choice(side).Words)
		if len(words) > mostLetters {
			words = append(words[:mostLetters], '…')
		}
		list = append(list, command.Command{ID: fmt.Sprint("conflict.keep-", side), Title: keepTitle(side) + ": " + string(words),
			Section: "conflict", Run: func() { c.keep(side) }})
	}
	return list
}

// Commands returns those for the menus.
func (c *Conflicts) Commands() command.List {
	left := func() bool { return len(c.all) > 0 }
	list := command.List{
		{ID: "conflict.next", Title: "Next conflict", Run: func() { c.goTo(c.current + 1) }},
		{ID: "conflict.mine", Title: keepTitle(model.Ours), Run: func() { c.keep(model.Ours) }},
		{ID: "conflict.theirs", Title: keepTitle(model.Theirs), Run: func() { c.keep(model.Theirs) }},
	}
	for i := range list {
		list[i].Menu, list[i].Section, list[i].Submenu, list[i].Enabled = "Edit", "conflicts", "Merge conflict", left
	}
	return list
}
