package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/editor/form"
	"hebt/editor/look"
	"hebt/model"
	"hebt/nodelib"
)

func (f sheets) agents() form.Section {
	agents := f.scenario.Agents
	add := func(label string, a model.Agent) string {
		a.Name, a.Commands, a.Origin = f.freeName(a.Name), nil, nil
		f.edit(label, func(s *model.Scenario) { s.Agents = append(s.Agents, a) })
		return keyOf("agents", len(agents))
	}
	section := form.Section{Title: "Agents", Noun: "agent", Add: func(name string) string {
		a := model.Agent{Name: cmp.Or(name, "agent")}
		if t := f.project.Tree(name); t != nil && (!t.IsHint() || f.project.IsCommander(t)) { // It is named after its tree.
			a.Stack = []string{name}
		} else if len(agents) > 0 { // The next is most often of the same kind.
			a.Stack, a.Preset = agents[len(agents)-1].Stack, agents[len(agents)-1].Preset
		} else if bases := f.project.MayFollow(nil); len(bases) > 0 {
			a.Stack = bases[:1]
		}
		return add("Add agent", a)
	}}
	for i, a := range agents {
		c := changes{f, a.Name, func(s *model.Scenario) *model.Changes { return &s.Agents[i].Changes }}
		name := cmp.Or(a.Name, "No name")
		section.Items = append(section.Items, f.item(form.Item{Key: keyOf("agents", i), Icon: "agent", Colour: look.ColourAccent, Text: headed(name, a.Changes), Detail: commandWords(a),
			Duplicate: func() string { return add("Duplicate agent", a) },
			Delete:    func() { f.edit("Delete agent "+name, func(s *model.Scenario) { s.RemoveAgent(i) }) }},
			len(agents), name, "A character, with the trees that it runs and what is so for it at the start.", func() []form.Property {
				rename := form.Property{Key: "name", Label: "Name", Text: a.Name, Commit: func(text string) { f.renameAgent(i, strings.TrimSpace(text)) }}
				return slices.Concat([]form.Property{rename}, c.stack(""), f.commands(i), c.player(false), c.world(), c.hints(), c.standIns())
			}))
	}
	return section
}

func commandWords(a model.Agent) string {
	if len(a.Commands) == 0 {
		return ""
	}
	return fmt.Sprint("commands ", len(a.Commands))
}

func (f sheets) freeName(name string) string {
	taken := f.scenario.AgentNames()
	return model.Unused(name, func(name string) bool { return slices.Contains(taken, name) })
}

// renameAgent never lets two share a name, after which nothing could tell whose entries were whose.
func (f sheets) renameAgent(i int, name string) {
	if name == "" || name == f.scenario.Agents[i].Name {
		return
	}
	free := f.freeName(name)
	f.edit("Rename agent", func(s *model.Scenario) { s.RenameAgent(i, free) })
	if free != name {
		f.page.ws.Say(fmt.Sprintf("There is an agent called %s already, so this one is %s.", name, free))
	}
}

// commands has a field for each member, and an empty one to add another.
func (f sheets) commands(i int) []form.Property {
	members, free := f.scenario.Agents[i].Commands, f.scenario.MayCommand(f.scenario.Agents[i].Name)
	if len(members)+len(free) == 0 {
		return nil
	}
	all := []form.Property{{Key: "commands", Label: "Commands"}}
	if len(free) > 1 {
		all[0].Actions = []form.Action{{Key: "command-all", Icon: "plus", Label: "All the others", Tooltip: "Command every agent that has no commander", Do: func() {
			f.edit("Command all the others", func(s *model.Scenario) { s.Agents[i].Commands = slices.Concat(s.Agents[i].Commands, free) })
		}}}
	}
	for j := range len(members) + min(len(free), 1) {
		member := choice(f.field(keyOf("commands", j), "Member", "", "add an agent", func(s *model.Scenario, name string) {
			s.Agents[i].Commands = form.WithName(s.Agents[i].Commands, j, name)
		}), free)
		if j < len(members) {
			member.Text, member.Removal, member.RemovalIcon = members[j], "Do not command it", "close"
		}
		all = append(all, member)
	}
	return all
}

func (f sheets) timeline() form.Section {
	timeline := f.scenario.Timeline
	add := func(label string, at int, m model.Moment) string {
		m.Origin = nil
		f.edit(label, func(s *model.Scenario) { s.Timeline = slices.Insert(s.Timeline, at, m) })
		return keyOf("timeline", at)
	}
	section := form.Section{Title: "Timeline", Noun: "timeline entry", Add: func(typed string) string {
		m := model.Moment{Tick: nodelib.Number(0)}
		if len(timeline) > 0 {
			m.Tick = timeline[len(timeline)-1].Tick
		}
		if tick := form.TypedValue(typed); tick.Kind == nodelib.NumberValue {
			m.Tick = tick
		} else if typed != "" {
			m.Conditions = []nodelib.Setting{{Name: typed, Value: nodelib.Bool(true)}}
		}
		return add("Add timeline entry", len(timeline), m)
	}}
	for i, m := range timeline {
		c := changes{f, m.Agent, func(s *model.Scenario) *model.Changes { return &s.Timeline[i].Changes }}
		title := "Tick " + cmp.Or(m.Tick.Text, "?") + ", " + cmp.Or(m.Agent, "all")
		section.Items = append(section.Items, f.item(form.Item{Key: keyOf("timeline", i), Icon: "step", Text: headed(title, m.Changes),
			Duplicate: func() string { return add("Duplicate timeline entry", i+1, m) },
			Delete: func() {
				f.edit("Delete timeline entry", func(s *model.Scenario) { s.Timeline = slices.Delete(s.Timeline, i, i+1) })
			}},
			len(timeline), title, "What changes just before that tick.", func() []form.Property {
				return slices.Concat([]form.Property{
					f.field("tick", "Tick", m.Tick.Text, "from 0", func(s *model.Scenario, text string) { s.Timeline[i].Tick = form.TypedValue(text) }),
					choice(f.field("agent", "Agent", m.Agent, "all", func(s *model.Scenario, name string) { s.Timeline[i].Agent = name }), f.scenario.AgentNames()),
				}, c.player(true), c.world(), c.hints(), c.stack("Takes the place of the whole stack, and restarts an agent that has ended."), c.standIns())
			}))
	}
	// The list goes by tick, as the run does; the file keeps its order.
	ticks := map[string]float64{}
	for i, m := range timeline {
		ticks[keyOf("timeline", i)], _ = m.Tick.AsNumber()
	}
	slices.SortStableFunc(section.Items, func(a, b form.Item) int { return cmp.Compare(ticks[a.Key], ticks[b.Key]) })
	return section
}
