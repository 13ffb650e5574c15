package library

import (
	"reflect"
	"slices"
	"strconv"

	"hebt/editor/form"
	"hebt/editor/kit"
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
	p := f.field("preview.as", "Play it as", f.entry.Preview.As, "it cannot be previewed", func(d *nodelib.Descriptor, text string) {
		if text != d.Preview.As {
			d.Preview = nodelib.Preview{As: text} // Its pattern and values were for the old one.
		}
	})
	p.Mode, p.Suggest, p.Help = kit.ChoiceField, form.Among(alike), "The built-in that comes nearest."
	return p
}

// standIn drops one that no longer says anything.
func (f entryForm) standIn() []form.Property {
	return form.StandIn{Form: f.page.Form, Project: f.project(), Key: "preview", Given: f.entry.Preview.StandIn,
		UsualTicks: "1, or a second in free play", Then: "When it succeeds in the preview",
		Change: func(change func(*nodelib.StandIn)) {
			f.edit("Change "+f.entry.Name, func(d *nodelib.Descriptor) {
				var s nodelib.StandIn
				if d.Preview.StandIn != nil {
					s = *d.Preview.StandIn
				}
				change(&s)
				annotated := s.Origin != nil && len(s.Origin.Comments)+len(s.Origin.Unknown) > 0
				if d.Preview.StandIn = &s; !annotated && reflect.DeepEqual(s, nodelib.StandIn{Origin: s.Origin}) {
					d.Preview.StandIn = nil
				}
			})
		}}.Properties()
}
