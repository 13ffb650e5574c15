package editor

import (
	"errors"
	"slices"
	"strings"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/modal"
	"hebt/model"
)

// askForNewTree offers a base tree first or, given a tree's name, a hint tree over that. It also makes commanders.
func (e *Editor) askForNewTree(over string) {
	e.ws.Flush()
	below := e.ws.Project().TreeNames()
	if showing := e.ws.Tree(); showing != nil { // the likeliest choice comes first
		below = append([]string{showing.Name}, slices.DeleteFunc(below, func(name string) bool { return name == showing.Name })...)
	}
	kinds := []string{"Base tree"}
	for _, name := range below {
		kinds = append(kinds, "Hint tree over "+name)
	}
	commander := -1
	if len(below) > 1 { // Second, where a long list of trees does not hide it.
		commander, kinds, below = 1, slices.Insert(kinds, 1, "Commander over several trees"), slices.Insert(below, 0, "")
	}
	chosen := 0
	if over != "" {
		chosen = slices.Index(below, over) + 1
	}
	ticks := newTreeTicks(e.window.Canvas(), e.ws.Project().TreeNames())
	ticks.content.Hide()
	name, kind := modal.NewEntry(""), modal.NewChoice(kinds, chosen)
	name.PlaceHolder = "such as guard, or coward"
	about, wrong := kit.NewParagraph("", kit.Muted()), kit.NewParagraph("", kit.Coloured(look.ColourError))
	chosenOver := func() []string {
		if i := kind.SelectedIndex(); i == commander {
			return ticks.ticked
		} else if i > 0 {
			return []string{below[i-1]}
		}
		return nil
	}
	var dialog *modal.Modal
	valid := func() bool {
		err := e.ws.Project().CheckTreeName(strings.TrimSpace(name.Text))
		if err == nil && kind.SelectedIndex() == commander && len(ticks.ticked) < 2 {
			err = errors.New("tick at least two trees, or choose a hint tree over one")
		}
		if err != nil {
			wrong.SetText(kit.Sentence(err.Error()))
			dialog.Fit()
		}
		return err == nil
	}
	create := func() {
		tree := e.ws.Project().NewTree(strings.TrimSpace(name.Text), chosenOver()...)
		e.ws.Add("New tree "+tree.Name, tree)
		e.ws.WantCanvas()
	}
	about.SetText(describeKind(e.ws.Project(), chosenOver()))
	dialog = modal.Show(e.window.Canvas(), modal.Dialog{Title: "New tree", Focus: name,
		Content: modal.Form([]modal.Row{{Label: "Name", Control: name}, {Label: "Kind", Control: kind}}, ticks.content, about, wrong),
		Buttons: []modal.Button{modal.Cancel(), {Label: "Create", Valid: valid, Do: create}}})
	name.OnChanged = func(string) { wrong.SetText("") }
	describe := func() {
		wrong.SetText("")
		kit.ShowIf(ticks.content, kind.SelectedIndex() == commander)
		if kind.SelectedIndex() == commander {
			about.SetText("A commander steers the agents that it commands. Tick the trees that they run.")
		} else {
			about.SetText(describeKind(e.ws.Project(), chosenOver()))
		}
		dialog.Fit()
	}
	kind.OnChanged, ticks.onChanged = func(string) { describe() }, describe
}

func describeKind(p *model.Project, over []string) string {
	if len(over) == 0 {
		return "A base tree is what a character runs. It holds the game's actions."
	}
	exposed := p.Exposed(p.Tree(over[0]))
	if len(exposed) == 0 {
		return over[0] + " exposes no hints yet. Name a selector's branch in it, and this tree can send that hint."
	}
	const mostNamed = 8
	if len(exposed) > mostNamed {
		exposed = append(exposed[:mostNamed:mostNamed], "and more")
	}
	return "It steers " + over[0] + " without changing it, by sending its hints: " + strings.Join(exposed, ", ") + "."
}
