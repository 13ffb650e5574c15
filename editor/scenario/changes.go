package scenario

import (
	"slices"
	"strings"

	"hebt/editor/form"
	"hebt/model"
	"hebt/nodelib"
)

// changes makes the properties of one set of changes: those of the start, of an agent or of a timeline entry.
type changes struct {
	sheets
	agent string // whom they are for; empty for all
	in    func(*model.Scenario) *model.Changes
}

func (c changes) given() *model.Changes { return c.in(c.scenario) }

func (c changes) change(label string, change func(*model.Changes)) {
	c.edit(label, func(s *model.Scenario) { change(c.in(s)) })
}

func (c changes) world() []form.Property {
	w := form.World{Form: c.page.Form, Project: c.project, Conditions: c.given().Conditions, Blackboard: c.given().Blackboard,
		Change: func(change func(conditions, blackboard *[]nodelib.Setting)) {
			c.change("Change scenario", func(to *model.Changes) { change(&to.Conditions, &to.Blackboard) })
		}}
	return slices.Concat([]form.Property{{Key: "world", Label: "Conditions and blackboard"}}, w.ConditionProperties(), w.KeyProperties())
}

func (c changes) hints() []form.Property {
	return form.Hints(c.project, c.project.TreesRunBy(c.scenario, c.agent), c.given().Hints, func(name string, state nodelib.Value) {
		c.change("Set hint "+name, func(to *model.Changes) { to.Hints = model.WithSetting(to.Hints, name, state) })
	})
}

// stack lets trees and a preset take each other's place, since a preset brings its own.
func (c changes) stack(help string) []form.Property {
	given := c.given()
	store := func(stack []string) {
		c.change("Change stack", func(to *model.Changes) {
			if to.Stack = stack; stack != nil {
				to.Preset = ""
			}
		})
	}
	heading := form.Property{Key: "stack", Label: "Stack", Help: help}
	if given.Stack != nil && len(given.Stack) == 0 {
		heading.Help = "Every tree is taken off the stack."
		heading.Actions = []form.Action{{Key: "keep-stack", Icon: "undo", Label: "Leave it as it is", Do: func() { store(nil) }}}
	}
	all := append([]form.Property{heading}, form.Stack(c.project, given.Stack, c.commanded(), store)...)
	var presets []string
	for _, preset := range c.project.Settings().Presets {
		presets = append(presets, preset.Name)
	}
	if len(presets) == 0 && given.Preset == "" {
		return all
	}
	return append(all, choice(c.field("preset", "Or a preset", given.Preset, "none", func(s *model.Scenario, name string) {
		if c.in(s).Preset = name; name != "" {
			c.in(s).Stack = nil
		}
	}), presets))
}

func (c changes) commanded() (trees []string) {
	for _, a := range c.scenario.Agents {
		if a.Name == c.agent {
			for _, member := range a.Commands {
				trees = append(trees, c.project.TreesRunBy(c.scenario, member)...)
			}
		}
	}
	return trees
}

func (c changes) standIns() []form.Property {
	store := func(label, call string, s *nodelib.StandIn) {
		c.change(label, func(to *model.Changes) { to.Actions = model.WithStandIn(to.Actions, call, s) })
	}
	add := choice(form.Property{Key: "actions", Label: "Stand in for", Placeholder: "choose an action", Commit: func(call string) {
		call = strings.TrimSpace(call)
		if call != "" && !slices.ContainsFunc(c.given().Actions, func(a model.ActionStandIn) bool { return a.Call == call }) {
			store("Add stand-in", call, &nodelib.StandIn{})
		}
		c.page.Form.GoOnTo("actions." + call + ".ticks")
	}}, form.Calls(c.project, nodelib.Action))
	all := []form.Property{{Key: "stand-ins", Label: "Stand-ins", Help: "How an action plays here, in place of what its library says."}, add}
	for _, a := range c.given().Actions {
		key := "actions." + a.Call
		all = append(all, form.Property{Key: key, Label: a.Call, Actions: []form.Action{
			{Key: "remove." + key, Icon: "trash", Tooltip: "Remove this stand-in", Do: func() { store("Remove stand-in", a.Call, nil) }}}})
		all = append(all, form.StandIn{Form: c.page.Form, Project: c.project, Key: key, Given: a.StandIn, UsualTicks: "1", Then: "When " + a.Call + " succeeds",
			Change: func(change func(*nodelib.StandIn)) {
				var s nodelib.StandIn
				if a.StandIn != nil {
					s = *a.StandIn
				}
				change(&s)
				store("Change stand-in", a.Call, &s)
			}}.Properties()...)
	}
	return all
}
