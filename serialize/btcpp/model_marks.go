package btcpp

import (
	"hebt/nodelib"
)

// ownEntry is the value of markType on a model's entry that comes from a library of ours.
const ownEntry = "entry"

const markAllLevels = "_all_levels"

// entryMarks holds what a model has no place for, so that an import can rebuild the library.
func entryMarks(d *nodelib.Descriptor) attributes {
	a := pairs(markType, ownEntry)
	a.setGiven(markLabel, d.Label)
	a.setGiven("_group", d.Group)
	a.setGiven(description, d.Doc)
	a.setGiven("_preview_as", d.Preview.As)
	a.setGiven("_preview", d.Preview.Holds.Text)
	if s := d.Preview.StandIn; s != nil {
		a.setGiven("_ticks", s.Ticks.Text)
		a.setGiven("_result", s.Result.Text)
		a.setGiven("_chance", s.Chance.Text)
		a.setGiven("_then_conditions", joinSettings(s.ThenConditions))
		a.setGiven("_then_blackboard", joinSettings(s.ThenBlackboard))
	}
	return a
}

func readEntryMarks(a attributes, d *nodelib.Descriptor) {
	d.Label, d.Group, d.Doc = a.get(markLabel), a.get("_group"), a.get(description)
	d.Preview.As, d.Preview.Holds = a.get("_preview_as"), markedValue(a.get("_preview"))
	s := &nodelib.StandIn{
		Ticks: markedValue(a.get("_ticks")), Result: markedValue(a.get("_result")), Chance: markedValue(a.get("_chance")),
		ThenConditions: splitSettings(a.get("_then_conditions")), ThenBlackboard: splitSettings(a.get("_then_blackboard")),
	}
	if s.Ticks.Given() || s.Result.Given() || s.Chance.Given() || len(s.ThenConditions)+len(s.ThenBlackboard) > 0 {
		d.Preview.StandIn = s
	}
}

// usualLevels says where a kind of entry may be used if its library does not say.
func usualLevels(kind nodelib.Kind) nodelib.Levels {
	if kind == nodelib.Action {
		return nodelib.BaseOnly
	}
	return nodelib.AllLevels
}

func joinSettings(settings []nodelib.Setting) string {
	var texts []string
	for _, s := range settings {
		texts = append(texts, s.Name, s.Value.Typed())
	}
	return joinList(texts)
}

func splitSettings(text string) (settings []nodelib.Setting) {
	for texts := splitList(text); len(texts) >= 2; texts = texts[2:] {
		settings = append(settings, nodelib.Setting{Name: texts[0], Value: nodelib.Guess(texts[1])})
	}
	return settings
}
