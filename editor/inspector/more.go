package inspector

import (
	"strconv"

	"hebt/editor/form"
	"hebt/model"
)

// more returns the properties that are no part of a node's file. They can be changed in a read-only tree too,
// where a form locks every control but its buttons, so there a switch is a tick box.
func (in *Inspector) more(tree string, id model.ID) []form.Property {
	if in.More == nil {
		return nil
	}
	properties := in.More(tree, id)
	for i, p := range properties {
		if p.IsSwitch && in.ws.IsReadOnly() {
			properties[i] = asTickBox(p)
		}
	}
	return properties
}

func asTickBox(p form.Property) form.Property {
	on := p.Text == "true"
	box := form.Action{Key: p.Key, Icon: "unchecked", Label: "Off", Do: func() { p.Commit(strconv.FormatBool(!on)) }}
	if on {
		box.Icon, box.Label = "checked", "On"
	}
	return form.Property{Key: p.Key, Label: p.Label, Quoted: true, Actions: []form.Action{box}}
}
