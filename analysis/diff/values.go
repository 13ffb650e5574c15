package diff

import (
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// edit is a field of a node that means something else now. A value that is left out is its default.
type edit struct {
	key      string
	was, is  nodelib.Value
	wasGiven bool
}

// edits compares two nodes' own fields.
func (d *treeDiff) edits(was, is *model.Node, inCondition bool) (edits []edit) {
	a, b := was.Fields(), is.Fields()
	if slices.Equal(a, b) {
		return nil
	}
	seen := map[string]bool{}
	for _, field := range slices.Concat(a, b) {
		x, y := model.SettingOf(a, field.Name), model.SettingOf(b, field.Name)
		if x == y || seen[field.Name] {
			continue
		}
		seen[field.Name] = true
		shownX, meantX := d.before.meaning(was, field.Name, x, inCondition)
		shownY, meantY := d.after.meaning(is, field.Name, y, inCondition)
		if meantX != meantY {
			edits = append(edits, edit{field.Name, shownX, shownY, x.Given()})
		}
	}
	return edits
}

// meaning returns the value that a field has in effect, and something that is equal for all its spellings.
func (v version) meaning(n *model.Node, key string, given nodelib.Value, inCondition bool) (nodelib.Value, any) {
	name, isParam := strings.CutPrefix(key, model.ParamField)
	switch {
	case key == "weight" && !given.Given():
		given = nodelib.Number(1)
	case key == "type":
		return given, v.project.Catalog().Respelt(given.Text, inCondition)
	case key == "foreign":
		return given, withoutXMLNotes(given.Text)
	case isParam:
		params := v.project.Params(n)
		if d := v.project.Catalog().Lookup(n.Type, inCondition); inCondition && d != nil {
			params = d.Params
		}
		if p := nodelib.FindParam(params, name); p != nil {
			if !given.Given() {
				given = p.Default
			}
			if _, refers := p.Reference(given); refers {
				return given, given
			} else if literal, err := p.Literal(given); err == nil {
				return given, literal
			}
		}
	}
	if number, ok := given.AsNumber(); ok {
		return given, number
	}
	return given, given
}

// withoutXMLNotes drops what the XML reader keeps of a node's size and spelling, which is layout and format.
func withoutXMLNotes(foreign string) string {
	var kept strings.Builder
	noting := false
	for line := range strings.Lines(foreign) {
		if noting = line == "xml:\n" || noting && strings.HasPrefix(line, " "); !noting {
			kept.WriteString(line)
		}
	}
	return strings.TrimSpace(kept.String())
}

// sameNode reports whether two nodes, with all beneath them, mean the same.
func (d *treeDiff) sameNode(was, is *model.Node, inCondition bool) bool {
	if was == nil || is == nil || was == is {
		return was == is
	}
	return len(d.edits(was, is, inCondition)) == 0 && d.sameNode(was.Condition, is.Condition, true) &&
		d.sameNodes(was.Loose, is.Loose, true) && d.sameNodes(was.Children, is.Children, inCondition)
}

func (d *treeDiff) sameNodes(was, is []*model.Node, inCondition bool) bool {
	return slices.EqualFunc(was, is, func(a, b *model.Node) bool { return d.sameNode(a, b, inCondition) })
}

// values says how a node that both versions have differs in itself and in its condition.
func (d *treeDiff) values(was, is *model.Node) {
	subject := func() string { return d.after.title(is) + d.after.within(is) }
	for _, e := range d.edits(was, is, false) {
		name, isParam := strings.CutPrefix(e.key, model.ParamField)
		switch {
		case e.key == "type":
			d.say(Retyped, was, is, "changed the type of %s%s from %s to %s", d.before.title(was), d.after.within(is),
				d.before.typeTitle(was), d.after.typeTitle(is))
		case e.key == "disabled" && is.Disabled:
			d.say(Changed, was, is, "disabled %s%s", d.after.name(is), d.after.within(is))
		case e.key == "disabled":
			d.say(Changed, was, is, "enabled %s%s", d.after.name(is), d.after.within(is))
		case e.key == "branch" && was.Branch != "" && is.Branch != "":
			d.say(Changed, was, is, "renamed branch %s%s to %s", plain(was.Branch), d.after.within(is), plain(is.Branch))
		case e.key == "label" && is.Branch == "":
			unlabelled := *is
			unlabelled.Label = ""
			d.say(Changed, was, is, "%s", changeWords("the label", d.after.title(&unlabelled)+d.after.within(is), valueWords(e.was), valueWords(e.is)))
		case e.key == "foreign":
			d.say(Changed, was, is, "changed what %s keeps from another editor", subject())
		case isParam && was.Type != is.Type && (!e.is.Given() || !e.wasGiven && !is.Get(name).Given()):
			// It went or came with the type.
		case isParam:
			d.say(Parameter, was, is, "%s", changeWords(plain(name), subject(), valueWords(e.was), valueWords(e.is)))
		default:
			d.say(Changed, was, is, "%s", changeWords(fieldWords(e.key), subject(), valueWords(e.was), valueWords(e.is)))
		}
	}
	if !d.sameNode(was.Condition, is.Condition, true) {
		if x, y := d.before.condition(was.Condition), d.after.condition(is.Condition); x != y {
			d.say(Condition, was, is, "%s", changeWords("the condition", subject(), x, y))
		} else {
			d.conditionParts(was, is, was.Condition, is.Condition, subject())
		}
	}
	if !d.sameLoose(was.Loose, is.Loose) {
		d.say(Condition, was, is, "changed the loose parts of the condition of %s", subject())
	}
}

// conditionParts says what a condition's words do not show, such as a part that is disabled.
func (d *treeDiff) conditionParts(wasOwner, owner, was, is *model.Node, subject string) {
	part := d.after.condition(is) + " in the condition of " + subject
	for _, e := range d.edits(was, is, true) {
		d.say(Condition, wasOwner, owner, "%s", changeWords(fieldWords(e.key), part, valueWords(e.was), valueWords(e.is)))
	}
	if len(was.Children) != len(is.Children) || !d.sameNode(was.Condition, is.Condition, true) || !d.sameLoose(was.Loose, is.Loose) {
		d.say(Condition, wasOwner, owner, "regrouped %s", part)
		return
	}
	for i, child := range is.Children {
		d.conditionParts(wasOwner, owner, was.Children[i], child, subject)
	}
}

// sameLoose compares loose condition parts, whose order is layout.
func (d *treeDiff) sameLoose(was, is []*model.Node) bool {
	sorted := func(v version, parts []*model.Node) []*model.Node {
		return slices.SortedStableFunc(slices.Values(parts), func(a, b *model.Node) int { return strings.Compare(v.condition(a), v.condition(b)) })
	}
	return d.sameNodes(was, is, true) || d.sameNodes(sorted(d.before, was), sorted(d.after, is), true)
}
