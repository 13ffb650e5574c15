package inspector

import (
	"hebt/editor/kit"
	"hebt/model"
	"hebt/nodelib"
)

const conditionKey = "condition"

// draft is a condition's words that could not be read. It waits for the designer to come back to its node.
type draft struct {
	words string
	err   error
	// of is how the stored condition read. Once that has been changed some other way, the draft is out of date.
	of string
}

func (in *Inspector) condition(f nodeForm, d *nodelib.Descriptor) property {
	at := subject{f.tree.Path, f.node.ID}
	stored := model.ConditionWords(in.ws.Project().Catalog(), f.node.Condition)
	p := property{key: conditionKey, label: "Condition", mode: kit.PhraseField, wide: true, text: stored, placeholder: "Type a condition",
		suggest: func(before string) (int, []string) { return in.ws.Project().CompleteCondition(f.tree, before) },
		commit:  func(words string) { in.commitCondition(at, words) }}
	if d != nil && d.Condition == nodelib.OptionalCondition {
		p.placeholder = "always"
	}
	if stored == "" {
		p.help = "The Down key lists what can come next."
	}
	if in.ws.View().Owner != at.id {
		p.open = func() {
			in.ws.OpenCondition(at.id)
			in.ws.WantCanvas()
		}
	}
	if kept, ok := in.drafts[at]; ok && kept.of == stored {
		p.text, p.help = kept.words, "Not applied yet. Esc goes back to the last condition."
		p.problems = []model.Problem{{Severity: model.Error, Message: kept.err.Error()}}
		p.discard = func() { delete(in.drafts, at) }
	}
	return p
}

func (in *Inspector) commitCondition(at subject, words string) {
	t := in.ws.Project().TreeIn(at.file)
	if t == nil || t.Node(at.id) == nil {
		return
	}
	catalog, old := in.ws.Project().Catalog(), t.Node(at.id).Condition
	revised, err := model.ReviseCondition(catalog, old, words)
	if err != nil {
		in.drafts[at] = draft{words, err, model.ConditionWords(catalog, old)}
		in.ws.Say("The condition could not be read, so it is not applied. Your words are kept in the inspector.")
		return
	}
	delete(in.drafts, at)
	in.ws.EditNode("Set condition", at.file, at.id, func(n *model.Node) { n.Condition = revised })
}
