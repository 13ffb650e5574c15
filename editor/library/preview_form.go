package library

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/model"
	"hebt/nodelib"
)

func (f entryForm) preview() []form.Property {
	heading := form.Property{Key: "in-preview", Label: "In the preview"}
	switch f.entry.Kind {
	case nodelib.Action:
		heading.Key, heading.Help = "preview", "How it plays without the game, unless a scenario says otherwise."
		return slices.Concat([]form.Property{heading}, f.standIn())
	case nodelib.Condition:
		return []form.Property{heading, f.startValue()}
	}
	return []form.Property{heading, f.playedAs()}
}

func (f entryForm) startValue() form.Property {
	holds := f.entry.Preview.Holds
	p := f.field("preview", "True at first", holds.Text, "", func(d *nodelib.Descriptor, text string) {
		if d.Preview.Holds = nodelib.Guess(text); text == "" || text == "false" {
			d.Preview.Holds = nodelib.Value{}
		}
	})
	if on, ok := holds.AsBool(); ok {
		p.Text = strconv.FormatBool(on)
	}
	p.IsSwitch = true
	return p
}

func (f entryForm) playedAs() form.Property {
	var alike []string
	for _, d := range nodelib.Builtins() {
		if d.Kind == f.entry.Kind || d.Kind == nodelib.Composite {
			alike = append(alike, d.Name)
		}
	}
	p := f.field("preview.as", "Play it as", f.entry.Preview.As, "it cannot be previewed", func(d *nodelib.Descriptor, text string) { d.Preview.As = text })
	p.Mode, p.Suggest, p.Help = kit.ChoiceField, form.Among(alike), "The built-in that comes nearest."
	return p
}

func standInOf(d *nodelib.Descriptor) nodelib.StandIn {
	if d.Preview.StandIn == nil {
		return nodelib.StandIn{}
	}
	return *d.Preview.StandIn
}

// standInField drops a stand-in that no longer says anything.
func (f entryForm) standInField(key, label, text, placeholder string, set func(s *nodelib.StandIn, text string)) form.Property {
	return f.field("preview."+key, label, text, placeholder, func(d *nodelib.Descriptor, text string) {
		s := standInOf(d)
		set(&s, text)
		annotated := s.Origin != nil && len(s.Origin.Comments)+len(s.Origin.Unknown) > 0
		if d.Preview.StandIn = &s; !annotated && reflect.DeepEqual(s, nodelib.StandIn{Origin: s.Origin}) {
			d.Preview.StandIn = nil
		}
	})
}

func typedValue(text string) nodelib.Value {
	return (&nodelib.Param{Type: nodelib.TypeAny}).Parse(text)
}

func (f entryForm) standIn() []form.Property {
	s := standInOf(f.entry)
	ticks := f.standInField("ticks", "Ticks", s.Ticks.Text, "1, or a second in free play", func(s *nodelib.StandIn, text string) { s.Ticks = typedValue(text) })
	result := f.standInField("result", "Result", s.Result.Text, "success", func(s *nodelib.StandIn, text string) { s.Result = typedValue(text) })
	result.Mode, result.Suggest = kit.ChoiceField, form.Among([]string{"success", "failure", "error", "running"})
	chance := f.standInField("chance", "Chance", s.Chance.Text, "of success, from 0 to 1", func(s *nodelib.StandIn, text string) { s.Chance = typedValue(text) })
	return slices.Concat([]form.Property{ticks, result, chance, {Key: "preview.then", Label: "When it succeeds in the preview"}},
		f.changes(change{"conditions", "Set condition", "choose one to set", f.completeCondition,
			func(s *nodelib.StandIn) *[]nodelib.Setting { return &s.ThenConditions }}),
		f.changes(change{"blackboard", "Set key", "name one to write", f.project().CompleteKey,
			func(s *nodelib.StandIn) *[]nodelib.Setting { return &s.ThenBlackboard }}))
}

// change is one of the kinds of thing that a stand-in can set.
type change struct {
	key, label, placeholder string
	complete                func(typed string) []string
	settings                func(*nodelib.StandIn) *[]nodelib.Setting
}

// changes has a row for each thing that is set, and then one in which to name another.
func (f entryForm) changes(c change) []form.Property {
	s, isCondition := standInOf(f.entry), c.key == "conditions"
	var all []form.Property
	for _, setting := range *c.settings(&s) {
		p := f.standInField("then."+c.key+"."+setting.Name, setting.Name, setting.Value.Typed(), "", func(s *nodelib.StandIn, text string) {
			*c.settings(s) = model.WithSetting(*c.settings(s), setting.Name, typedValue(text))
		})
		p.IsSwitch, p.Removal, p.RemovalIcon = isCondition, "Leave it as it is", "close"
		all = append(all, p)
	}
	another := f.standInField("then."+c.key, c.label, "", c.placeholder, func(s *nodelib.StandIn, name string) {
		if name != "" && !model.SettingOf(*c.settings(s), name).Given() {
			*c.settings(s) = model.WithSetting(*c.settings(s), name, nodelib.Bool(true))
		}
	})
	if another.Suggest = form.Whole(c.complete); isCondition {
		another.Mode = kit.ChoiceField
	}
	add := another.Commit
	another.Commit = func(name string) {
		add(name)
		f.page.Form.GoOnTo(another.Key + "." + strings.TrimSpace(name))
	}
	return append(all, another)
}

func (f entryForm) completeCondition(typed string) []string {
	var names []string
	for _, d := range f.project().Catalog().All() {
		if !d.Builtin && d.Kind == nodelib.Condition {
			names = append(names, d.Name)
		}
	}
	return model.Matching(names, typed)
}
