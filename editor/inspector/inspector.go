// Package inspector is the panel in which the values of the selected node, or of the tree, are edited.
package inspector

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/workspace"
	"hebt/model"
)

// Inspector is the panel.
type Inspector struct {
	widget.BaseWidget
	// More, if set, gives properties of a node that are no part of its file. Call Update when they change.
	More func(tree string, id model.ID) []form.Property
	// OpenReference, if set, shows the manual's entry for a built-in.
	OpenReference func(builtin string)

	ws      *workspace.Workspace
	form    *form.Form
	drafts  map[subject]draft
	renamer Renamer
}

// Renamer carries a change of name to the rest of the project.
type Renamer interface {
	form.Renamer
	// RenameBranch reports whether it has taken the edit over.
	RenameBranch(file string, id model.ID, from, to string) bool
}

// UseRenamer gives the inspector the means to rename a tree, its parameters and its hints wherever they are used.
func (in *Inspector) UseRenamer(r Renamer) {
	in.renamer = r
	in.form.Update()
}

// New makes an inspector that follows the workspace.
func New(ws *workspace.Workspace, layer *kit.Layer) *Inspector {
	in := &Inspector{ws: ws, drafts: map[subject]draft{}}
	in.form = form.New(ws, layer, in.sheet)
	in.ExtendBaseWidget(in)
	in.form.Update()

	const shown = workspace.ProjectChanged | workspace.ViewChanged | workspace.SelectionChanged
	ws.Listen(shown|workspace.FieldWanted, func(e workspace.Event) {
		if e&workspace.ProjectOpened != 0 {
			clear(in.drafts)
		}
		if e&shown != 0 {
			in.form.Update()
		}
		if e&workspace.FieldWanted != 0 && ws.Tree() != nil {
			in.focusField(ws.WantedField())
		}
	})
	return in
}

// CreateRenderer implements fyne.Widget.
func (in *Inspector) CreateRenderer() fyne.WidgetRenderer {
	return kit.Renderer(in, kit.Section("Inspector", in.form))
}

// Targets returns where to click each control in view, as Form.Targets does.
func (in *Inspector) Targets() map[string]fyne.Position { return in.form.Targets() }

// focusField takes the keyboard to a property. The main one is the condition, else the first parameter.
func (in *Inspector) focusField(key string) {
	isParameter := func(p form.Property) bool { return strings.HasPrefix(p.Key, parameterPrefix) }
	in.form.Focus(form.Keyed(key), func(p form.Property) bool { return isParameter(p) && len(p.Problems) > 0 },
		form.Keyed(conditionKey), isParameter, form.Keyed("label"), form.Keyed("doc"))
}
