package inspector

import (
	"slices"

	"hebt/editor/form"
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

// Drafts says, a line for each, which typed conditions could not be read and so are in no file.
func (in *Inspector) Drafts() []string {
	in.ws.Flush()
	var lines []string
	project := in.ws.Project()
	for at, kept := range in.drafts {
		t := project.TreeIn(at.file)
		if t != nil && t.Node(at.id) != nil && kept.of == model.ConditionWords(project.Catalog(), t.Node(at.id).Condition) {
			lines = append(lines, "The condition “"+kept.words+"” in "+t.Name+" could not be read, so it has not been applied.")
		}
	}
	slices.Sort(lines)
	return lines
}

func (in *Inspector) condition(f nodeForm, d *nodelib.Descriptor) form.Property {
	at := subject{f.tree.Path, f.node.ID}
	stored := model.ConditionWords(in.ws.Project().Catalog(), f.node.Condition)
	p := form.Property{Key: conditionKey, Label: "Condition", Mode: kit.PhraseField, Wide: true, Text: stored, Placeholder: "Type a condition",
		Suggest: func(before string) (int, []string) { return in.ws.Project().CompleteCondition(f.tree, before) },
		Commit:  func(words string) { in.commitCondition(at, words) }}
	if d != nil && d.Condition == nodelib.OptionalCondition {
		p.Placeholder = "always"
	}
	if stored == "" {
		p.Help = "The Down key lists what can come next."
	}
	if in.ws.View().Owner != at.id {
		p.Actions = []form.Action{{Key: "open-condition", Icon: "tree", Label: "Open on canvas", Do: func() {
			in.ws.OpenCondition(at.id)
			in.ws.WantCanvas()
		}}}
	}
	if kept, ok := in.drafts[at]; ok && kept.of == stored {
		p.Text, p.Help = kept.words, "Not applied yet. Esc goes back to the last condition."
		p.Problems = []model.Problem{{Severity: model.Error, Message: kept.err.Error()}}
		p.Discard = func() { delete(in.drafts, at) }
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
