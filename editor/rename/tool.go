// Package rename renames things across a project, and shows where they are used.
package rename

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/serialize"
)

// Tool holds the dialogs that rename and delete, and the Usages panel.
type Tool struct {
	// Usages is the panel that ShowUsages fills. OnShowUsages is to bring it into view.
	Usages       *Panel
	OnShowUsages func()

	ws     *workspace.Workspace
	canvas fyne.Canvas
}

// New returns the tool of a window.
func New(ws *workspace.Workspace, canvas fyne.Canvas, layer *kit.Layer) *Tool {
	t := &Tool{ws: ws, canvas: canvas}
	t.Usages = newPanel(ws, layer, t.Ask)
	return t
}

// Ask asks for a symbol's new name, beside a list of what will change.
func (t *Tool) Ask(s model.Symbol) {
	if usages, ok := t.renameable(s); ok {
		t.showDialog(s, s.Name, usages)
	}
}

// Rename renames a symbol at once if it is written in one place only, and otherwise asks first.
func (t *Tool) Rename(s model.Symbol, to string) {
	if to == s.Name {
		return
	}
	if usages, ok := t.renameable(s); ok && (len(usages) > 1 || t.apply(s, to, false) != nil) {
		t.showDialog(s, to, usages)
	}
}

// ShowUsages lists a symbol's places in the Usages panel.
func (t *Tool) ShowUsages(s model.Symbol) {
	t.ws.Flush()
	t.Usages.show(s)
	if t.OnShowUsages != nil {
		t.OnShowUsages()
	}
}

// ConfirmDelete calls then at once if nothing depends on a symbol. Otherwise it says what does, and asks.
func (t *Tool) ConfirmDelete(s model.Symbol, then func()) {
	t.ws.Flush()
	p := t.ws.Project()
	own := ""
	if tree := p.Tree(s.Name); s.Kind == model.TreeSymbol && tree != nil {
		own = tree.Path
	}
	t.confirmDelete(s.String(), slices.DeleteFunc(p.Usages(s), func(u model.Usage) bool { return u.Declares || u.File == own }), then,
		modal.Button{Label: "Show usages", Do: func() { t.ShowUsages(s) }})
}

// ConfirmDeleteDocument is ConfirmDelete for all that a document declares.
func (t *Tool) ConfirmDeleteDocument(d model.Document, then func()) {
	t.confirmDelete(d.File(), t.ws.Project().Dependants(d), then)
}

func (t *Tool) confirmDelete(what string, usages []model.Usage, then func(), others ...modal.Button) {
	if len(usages) == 0 {
		then()
		return
	}
	modal.Show(t.canvas, modal.Dialog{
		Title:   "Delete " + what + "?",
		Message: "It is used in " + extent(usages) + ", which will need mending. Undo brings it back.",
		Content: listOf(t.ws.Project(), usages), Width: dialogWidth,
		Buttons: slices.Concat([]modal.Button{modal.Cancel()}, others, []modal.Button{{Label: "Delete", Do: then}}),
	})
}

// RenameBranch is told that a designer has typed another name on a branch. If the old hint is written anywhere
// else, it asks whether to rename that too, and reports true: the edit is then its own to make.
func (t *Tool) RenameBranch(file string, id model.ID, from, to string) (handled bool) {
	p := t.ws.Project()
	tree := p.TreeIn(file)
	if tree == nil || from == "" || to == "" || from == to {
		return false
	}
	s := model.Symbol{Kind: model.HintSymbol, Name: from, Of: tree.Name}
	usages := p.Usages(s)
	others := slices.DeleteFunc(slices.Clone(usages), func(u model.Usage) bool { return u.File == file && u.Node == id && u.Key == "branch" })
	if len(others) == 0 {
		return false
	}
	message := fmt.Sprintf("%s is also used in %s.", from, extent(others))
	buttons := []modal.Button{modal.Cancel(), {Label: "Only this branch", Do: func() {
		t.ws.EditNode("Rename branch", file, id, func(n *model.Node) { n.Branch = to })
		t.ws.WantCanvas()
	}}}
	err := unwritable(p, usages)
	if err == nil {
		_, err = p.Rename(s, to)
	}
	if err != nil {
		message += " It cannot be renamed everywhere, as " + err.Error() + "."
	} else {
		buttons = append(buttons, modal.Button{Label: "Rename everywhere", Do: func() {
			t.applyOrRefuse(s, to, false)
			t.ws.WantCanvas()
		}})
	}
	modal.Show(t.canvas, modal.Dialog{Title: fmt.Sprintf("Rename %s to %s", from, to), Message: message,
		Content: listOf(p, others), Width: dialogWidth, Buttons: buttons, OnCancel: t.ws.WantCanvas})
	return true
}

// renameable returns a symbol's places, or tells the designer why it cannot be renamed.
func (t *Tool) renameable(s model.Symbol) ([]model.Usage, bool) {
	t.ws.Flush()
	usages := t.ws.Project().Usages(s)
	err := unwritable(t.ws.Project(), usages)
	if err != nil {
		t.refuse(s, err)
	}
	return usages, err == nil
}

func (t *Tool) refuse(s model.Symbol, why error) {
	modal.Tell(t.canvas, "The "+s.String()+" cannot be renamed", kit.Sentence(why.Error()))
}

// unwritable says why the file of one of these places could not be saved, if there is one.
func unwritable(p *model.Project, usages []model.Usage) error {
	for _, file := range filesOf(usages) {
		if _, err := serialize.Encode(p.Document(file)); err != nil {
			return fmt.Errorf("it is named in %s, and %w", file, err)
		}
	}
	return nil
}

// applyOrRefuse is for a rename that was checked before a question, during which a file may have been reloaded.
func (t *Tool) applyOrRefuse(s model.Symbol, to string, moveFile bool) {
	if err := t.apply(s, to, moveFile); err != nil {
		t.refuse(s, err)
	}
}

// apply renames as one undo step. For a tree, moveFile names its file after it too.
func (t *Tool) apply(s model.Symbol, to string, moveFile bool) error {
	p := t.ws.Project()
	renamed, err := p.Rename(s, to)
	if err != nil {
		return err
	}
	var from, moved string
	if tree := p.Tree(s.Name); moveFile && tree != nil {
		from, moved = tree.Path, p.FileBeside(tree.Path, to)
	}
	t.Usages.follow(s, to)
	t.ws.EditMoving("Rename "+s.String(), from, moved, func(*model.Project) *model.Project { return renamed.WithTreeMoved(from, moved) })
	return nil
}
