package breakpoints

import (
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hebt/editor/command"
	"hebt/editor/form"
	"hebt/editor/workspace"
	"hebt/model"
)

func inMenu(list command.List) command.List {
	for i := range list {
		list[i].Menu, list[i].Section, list[i].Submenu = "Preview", "watch", "Breakpoints"
	}
	return list
}

// NodeCommands set the breakpoints of the selected nodes.
func (s *Set) NodeCommands(ws *workspace.Workspace) command.List {
	selected := func() bool { return ws.Tree() != nil && ws.Selected().Node != nil }
	// The node that was selected last says which way a switch goes.
	switchOf := func(id, title string, on, off When) command.Command {
		checked := func() bool { return selected() && s.at(ws.Tree().Name, ws.Selected().Node.ID)&off != 0 }
		return command.Command{ID: id, Title: title, Enabled: selected, Checked: checked, Run: func() {
			tree, was := ws.Tree().Name, checked()
			for _, each := range ws.View().Selection {
				when := s.at(tree, each) | on
				if was {
					when &^= off
				}
				s.Put(tree, each, when)
			}
		}}
	}
	list := command.List{switchOf("breakpoint.switch", "Breakpoint on this node", Start, ^When(0))}
	list[0].Key = command.Plain(fyne.KeyF9)
	for _, m := range moments() {
		list = append(list, switchOf("breakpoint."+m.name, "Pause when it "+m.does, m.when, m.when))
	}
	return inMenu(list)
}

// Commands are NodeCommands, a switch for each of these hints and for any other that has a breakpoint, and the
// means to clear them all.
func (s *Set) Commands(ws *workspace.Workspace, hints []string) command.List {
	list := append(s.NodeCommands(ws),
		command.Command{ID: "breakpoint.clear", Title: "Clear all breakpoints", Key: command.Ctrl(fyne.KeyF9), Enabled: s.any, Run: s.Clear})
	hints = slices.AppendSeq(slices.Clone(hints), maps.Keys(s.hints))
	slices.Sort(hints)
	for _, name := range slices.Compact(hints) {
		list = append(list, command.Command{ID: "breakpoint.hint." + name, Title: "Pause when " + name + " changes",
			Checked: func() bool { return s.hints[name] }, Run: func() { s.switchHint(name) }})
	}
	return inMenu(list)
}

// Properties are the inspector's switches for a node: one for a breakpoint and, while it has one, one for each moment.
func (s *Set) Properties(tree string, id model.ID) []form.Property {
	switchOf := func(key, label string, on, off When) form.Property {
		return form.Property{Key: key, Label: label, IsSwitch: true, Unfiled: true, Text: strconv.FormatBool(s.at(tree, id)&off != 0), Commit: func(text string) {
			when := s.at(tree, id) &^ off
			if text == "true" {
				when |= on
			}
			s.Put(tree, id, when)
		}}
	}
	list := []form.Property{switchOf("breakpoint", "Breakpoint", Start, ^When(0))}
	if s.at(tree, id) != 0 {
		for _, m := range moments() {
			list = append(list, switchOf("breakpoint."+m.name, "On "+m.name, m.when, m.when))
		}
	}
	return list
}
