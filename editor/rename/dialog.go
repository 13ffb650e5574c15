package rename

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/modal"
	"hebt/model"
	"hebt/prose"
)

const dialogWidth = 560

// dialog asks for a new name.
type dialog struct {
	project  *model.Project
	symbol   model.Symbol
	usages   []model.Usage
	name     *modal.Entry
	verdict  *kit.Paragraph
	moveFile *kit.Switch
	file     *kit.Text
}

func (t *Tool) showDialog(s model.Symbol, to string, usages []model.Usage) {
	d := &dialog{project: t.ws.Project(), symbol: s, usages: usages, name: modal.NewEntry(to),
		verdict: kit.NewParagraph(""), moveFile: kit.NewSwitch(func(bool) {}), file: kit.NewText("")}
	content := modal.Form([]modal.Row{{Label: "New name", Control: d.name}})
	if d.tree() != nil {
		content.Add(container.NewBorder(nil, nil, kit.Line(8, d.moveFile, container.NewWithoutLayout()), nil, d.file))
	}
	content.Add(d.verdict)
	content.Add(listOf(d.project, usages))
	if caveat := d.caveat(); caveat != "" {
		content.Add(kit.NewParagraph(caveat, kit.Muted(), kit.Small()))
	}
	d.check()
	shown := modal.Show(t.canvas, modal.Dialog{Title: "Rename " + s.String(), Content: content, Focus: d.name, Width: dialogWidth,
		Buttons: []modal.Button{modal.Cancel(), {Label: "Rename", Valid: d.check, Do: func() { t.applyOrRefuse(s, d.typed(), d.moveFile.On) }}}})
	d.name.OnChanged = func(string) {
		d.check()
		shown.Fit()
	}
	if to == s.Name {
		d.name.SelectAll()
	}
}

func (d *dialog) typed() string { return strings.TrimSpace(d.name.Text) }

func (d *dialog) tree() *model.Tree {
	if d.symbol.Kind != model.TreeSymbol {
		return nil
	}
	return d.project.Tree(d.symbol.Name)
}

// check says what the typed name would do, and reports whether it can be given.
func (d *dialog) check() bool {
	if tree := d.tree(); tree != nil {
		words := "Rename its file too"
		if file := d.project.FileBeside(tree.Path, d.typed()); file != tree.Path && d.typed() != "" {
			words += ", to " + file
		}
		d.file.SetText(words)
	}
	_, err := d.project.Rename(d.symbol, d.typed())
	colour := look.ColourMuted
	words := "This will change " + extent(d.usages) + ":"
	if err != nil {
		colour, words = theme.ColorNameError, kit.Sentence(err.Error())
	} else if d.typed() != d.symbol.Name {
		words = fmt.Sprintf("%s becomes %s in %s:", d.symbol.Name, d.typed(), extent(d.usages))
	}
	d.verdict.Colour = colour
	d.verdict.Text = words
	d.verdict.Refresh()
	return err == nil
}

// caveat names what a rename cannot reach.
func (d *dialog) caveat() string {
	words := "If the game's code uses this name, it has to change there too."
	if d.symbol.Kind == model.TreeParamSymbol {
		words = ""
	}
	if broken := d.project.BrokenFiles(); len(broken) > 0 {
		words += fmt.Sprintf(" %s could not be read and will not change, such as %s.", prose.Counted(len(broken), "file"), broken[0].Path)
	}
	return strings.TrimSpace(words)
}
