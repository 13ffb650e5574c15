package form

import (
	"slices"
	"strings"

	"hebt/editor/kit"
	"hebt/model"
	"hebt/nodelib"
)

// TypedValue reads what was typed as a value of any type. Nothing typed is no value.
func TypedValue(text string) nodelib.Value {
	return (&nodelib.Param{Type: nodelib.TypeAny}).Parse(strings.TrimSpace(text))
}

// Results lists what an action or a tree can return.
func Results() []string { return []string{"success", "failure", "error", "running"} }

// Calls lists the libraries' entries of a kind as a scenario names them: each alone, and then with each
// choice of its first parameter.
func Calls(p *model.Project, kind nodelib.Kind) []string {
	var names, calls []string
	for _, d := range p.Catalog().All() {
		if d.Builtin || d.Kind != kind {
			continue
		}
		if names = append(names, d.Name); len(d.Params) > 0 {
			for _, choice := range d.Params[0].Values {
				calls = append(calls, d.Name+"("+choice+")")
			}
		}
	}
	return append(names, calls...)
}

// World makes the properties that set conditions and blackboard keys.
type World struct {
	Form                   *Form
	Project                *model.Project
	Prefix                 string // of their keys
	Conditions, Blackboard []nodelib.Setting
	// Change makes an undo step that replaces either list.
	Change func(change func(conditions, blackboard *[]nodelib.Setting))
}

// ConditionProperties has a switch for each condition that is set, and then a field in which to name another.
func (w World) ConditionProperties() []Property {
	return w.settings(Property{Key: w.Prefix + "conditions", Label: "Set condition", Placeholder: "choose one to set", Mode: kit.ChoiceField,
		Suggest: Among(Calls(w.Project, nodelib.Condition))}, w.Conditions, true)
}

// KeyProperties does the same for the blackboard.
func (w World) KeyProperties() []Property {
	return w.settings(Property{Key: w.Prefix + "blackboard", Label: "Set key", Placeholder: "name one to write",
		Suggest: Whole(w.Project.CompleteKey)}, w.Blackboard, false)
}

func (w World) settings(another Property, given []nodelib.Setting, areConditions bool) []Property {
	set := func(name string, value nodelib.Value) {
		w.Change(func(conditions, list *[]nodelib.Setting) {
			if areConditions {
				list = conditions
			}
			*list = model.WithSetting(*list, name, value)
		})
	}
	var all []Property
	for _, setting := range given {
		all = append(all, Property{Key: another.Key + "." + setting.Name, Label: setting.Name, Text: setting.Value.Typed(), IsSwitch: areConditions,
			Removal: "Leave it as it is", RemovalIcon: "close", Commit: func(text string) { set(setting.Name, TypedValue(text)) }})
	}
	another.Commit = func(name string) {
		if name = strings.TrimSpace(name); name != "" && !model.SettingOf(given, name).Given() {
			set(name, nodelib.Bool(true))
		}
		w.Form.GoOnTo(another.Key + "." + name)
	}
	return append(all, another)
}

// StandIn makes the properties that say how the preview plays an action.
type StandIn struct {
	Form    *Form
	Project *model.Project
	Key     string           // under which its problems lie, such as "preview"
	Given   *nodelib.StandIn // may be nil
	// UsualTicks stands in the empty field for its length, and Then heads what it changes.
	UsualTicks, Then string
	// Change makes an undo step that changes a copy of it.
	Change func(change func(*nodelib.StandIn))
}

// Properties returns them all.
func (f StandIn) Properties() []Property {
	var s nodelib.StandIn
	if f.Given != nil {
		s = *f.Given
	}
	field := func(key, label, placeholder string, of func(*nodelib.StandIn) *nodelib.Value) Property {
		return Property{Key: f.Key + "." + key, Label: label, Text: of(&s).Text, Placeholder: placeholder, Commit: func(text string) {
			f.Change(func(s *nodelib.StandIn) { *of(s) = TypedValue(text) })
		}}
	}
	ticks := field("ticks", "Ticks", f.UsualTicks, func(s *nodelib.StandIn) *nodelib.Value { return &s.Ticks })
	result := field("result", "Result", "success", func(s *nodelib.StandIn) *nodelib.Value { return &s.Result })
	result.Mode, result.Suggest = kit.ChoiceField, Among(Results())
	chance := field("chance", "Chance", "of success, from 0 to 1", func(s *nodelib.StandIn) *nodelib.Value { return &s.Chance })
	then := World{Form: f.Form, Project: f.Project, Prefix: f.Key + ".then.", Conditions: s.ThenConditions, Blackboard: s.ThenBlackboard,
		Change: func(change func(conditions, blackboard *[]nodelib.Setting)) {
			f.Change(func(s *nodelib.StandIn) { change(&s.ThenConditions, &s.ThenBlackboard) })
		}}
	return slices.Concat([]Property{ticks, result, chance, {Key: f.Key + ".then", Label: f.Then}}, then.ConditionProperties(), then.KeyProperties())
}
