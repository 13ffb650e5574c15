package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"hebt/model"
	"hebt/preview"
)

// stacks offers the agents to watch, changes to the shown one's stack and, in free play, other stacks to play.
func (t *transport) stacks() (items []*fyne.MenuItem) {
	for _, group := range [][]*fyne.MenuItem{t.watchItems(), t.stackItems(), t.agentItems(), t.familyItems()} {
		if len(items) > 0 && len(group) > 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		items = append(items, group...)
	}
	return items
}

func (t *transport) watchItems() (items []*fyne.MenuItem) {
	p := t.player
	if agents := p.cast(); len(agents) > 1 || p.plan.tree == "" {
		for _, a := range agents {
			items = append(items, &fyne.MenuItem{Label: "Watch " + t.agentWords(a.ID), Checked: a.ID == p.agent, Action: func() { p.ShowAgent(a.ID) }})
		}
	}
	return items
}

func (t *transport) stackItems() (items []*fyne.MenuItem) {
	p, project := t.player, t.player.ws.Project()
	stack := slices.Clip(p.stackOf(p.agent))
	if !p.open || !p.steerable() || len(stack) == 0 {
		return nil
	}
	for _, name := range project.MayFollow(stack) {
		items = append(items, fyne.NewMenuItem("Push "+name, func() { p.setStack(append(stack, name)) }))
	}
	if top := len(stack) - 1; top > 0 {
		items = append(items, fyne.NewMenuItem("Pop "+stack[top], func() { p.setStack(stack[:top]) }))
	}
	var presets []*fyne.MenuItem
	for _, preset := range project.Settings().Presets {
		chosen := p.head.Frame() != nil && p.head.Frame().Preset == preset.Name
		presets = append(presets, &fyne.MenuItem{Label: preset.Name, Checked: chosen, Action: func() { p.setPreset(preset.Name) }})
	}
	return append(items, submenu("Choose a preset", presets)...)
}

func (t *transport) agentItems() []*fyne.MenuItem {
	p, project := t.player, t.player.ws.Project()
	if !p.steerable() {
		return nil
	}
	var stacks []*fyne.MenuItem
	for _, base := range project.MayFollow(nil) {
		for _, tree := range family(project, project.Tree(base)) {
			if stack := project.StackUnder(tree); len(tree.Over) < 2 {
				stacks = append(stacks, fyne.NewMenuItem(preview.StackWords(stack), func() { p.addAgent(stack) }))
			}
		}
	}
	items := submenu("Add an agent", stacks)
	if p.addedAgent() >= 0 && p.agent < len(p.plan.agents()) {
		items = append(items, fyne.NewMenuItem("Remove "+p.plan.agents()[p.agent].Name, p.removeAgent))
	}
	return items
}

func (t *transport) familyItems() (items []*fyne.MenuItem) {
	project := t.player.ws.Project()
	if top := project.TreeIn(t.player.plan.tree); top != nil {
		for _, tree := range family(project, project.Tree(project.StackUnder(top)[0])) {
			s := subject{tree: tree.Path}
			items = append(items, t.item(t.player.nameOf(s), s))
		}
	}
	return items
}

// family returns a base tree and all the hint trees over it.
func family(project *model.Project, base *model.Tree) []*model.Tree {
	trees := []*model.Tree{base}
	for i := 0; i < len(trees); i++ {
		for _, over := range project.TreesOver(trees[i].Name) {
			if !slices.Contains(trees, over) {
				trees = append(trees, over)
			}
		}
	}
	return trees
}

// submenu is nothing if it would be empty.
func submenu(label string, items []*fyne.MenuItem) []*fyne.MenuItem {
	if len(items) == 0 {
		return nil
	}
	return []*fyne.MenuItem{{Label: label, ChildMenu: fyne.NewMenu("", items...)}}
}
