package exporting

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/filepick"
	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/export"
	"hebt/model"
)

// exportChoice is a format, a tree's name or nothing for the whole project, and an entity's name or nothing for any.
type exportChoice struct{ format, tree, entity string }

// dialog asks what to export and where.
type dialog struct {
	*Exporter
	tree              string // the one that was showing, if any
	format, what, who *modal.Choice
	out               *modal.Entry
	dark, keep, split *tick
	ticks             *fyne.Container
	about             *kit.Paragraph
}

// ExportAs asks for a format and a place, and writes the project or the showing tree there.
func (x *Exporter) ExportAs() {
	x.ws.Flush()
	d := &dialog{Exporter: x, out: modal.NewEntry(""), about: kit.NewParagraph("", kit.Muted()),
		dark: newTick("Dark colours"), split: newTick("A file for each tree"), keep: newTick("Keep as an export target")}
	d.ticks = kit.Line(16, d.keep, d.dark, d.split)
	var titles []string
	for _, format := range model.ExportFormats() {
		titles = append(titles, format.Title)
	}
	scopes := []string{"The whole project"}
	if t := x.ws.Tree(); t != nil && t.Name != "" {
		d.tree, scopes = t.Name, append(scopes, "Only "+t.Name)
	}
	if hasUnreadSettings(x.ws.Own()) {
		d.keep.Disable()
	}
	format, scope := usualChoice(x.ws.Own(), x.ws.Tree())
	d.format, d.what = modal.NewChoice(titles, format), modal.NewChoice(scopes, scope)
	d.who = modal.NewChoice(entityChoices(x.ws.Own()), 0)
	d.format.OnChanged = func(string) { d.suggest() }
	d.what.OnChanged, d.who.OnChanged = d.format.OnChanged, d.format.OnChanged
	d.keep.OnChanged = func(bool) { d.explain() }
	d.split.OnChanged = d.setSplit
	d.out.OnChanged = func(string) { d.explain() }
	d.suggest()
	place := container.NewBorder(nil, nil, nil, widget.NewButton("Browse…", d.browse), d.out)
	// The words below change, and the dialog keeps its size.
	about := container.New(kit.Arrangement{Min: func() fyne.Size { return fyne.NewSize(0, 74) },
		Place: func(size fyne.Size) { d.about.Resize(size) }}, d.about)
	rows := []modal.Row{{Label: "Format", Control: d.format}, {Label: "What", Control: d.what}}
	if len(d.who.Options) > 1 {
		rows = append(rows, modal.Row{Label: "For", Control: d.who})
	}
	modal.Show(x.window.Canvas(), modal.Dialog{Title: "Export", Width: 500, Focus: d.format,
		Content: modal.Form(append(rows, modal.Row{Label: "To", Control: place}), d.ticks, about),
		Buttons: []modal.Button{modal.Cancel(), {Label: "Export", Valid: func() bool { return d.typed() != "" }, Do: d.confirm}}})
}

func entityChoices(p *model.Project) []string {
	choices := []string{"Any entity, with every branch"}
	for _, e := range p.Entities() {
		choices = append(choices, e.Name)
	}
	return choices
}

func (d *dialog) chosenFormat() model.ExportFormat {
	return model.ExportFormats()[d.format.SelectedIndex()]
}

func (d *dialog) choice() exportChoice {
	c := exportChoice{format: d.chosenFormat().Name}
	if d.what.SelectedIndex() > 0 {
		c.tree = d.tree
	}
	if d.who.SelectedIndex() > 0 {
		c.entity = d.who.Selected
	}
	return c
}

func (d *dialog) isFolder() bool { return d.chosenFormat().MakesFolderAt(d.choice().tree, d.typed()) }
func (d *dialog) typed() string  { return strings.TrimSpace(d.out.Text) }

// path adds the format's extension to the name of a file that has none, or of a target that has another.
func (d *dialog) path() string {
	path, format := d.ws.Own().Place(d.typed()), d.chosenFormat()
	if !d.isFolder() && !format.Fits(path) && (d.keep.Checked || filepath.Ext(path) == "") {
		path += format.Extension
	}
	return path
}

// suggestion is where this export last went, or else a place in the project's export folder.
func (d *dialog) suggestion() string {
	if last := d.exported[d.choice()]; last != "" {
		return last
	}
	return d.ws.Own().UsualExport(d.chosenFormat(), d.choice().tree, d.choice().entity).Out
}

func (d *dialog) suggest() {
	d.out.SetText(d.suggestion())
	kit.ShowIf(d.dark, d.chosenFormat().Picture)
	kit.ShowIf(d.split, d.chosenFormat().Exchange && d.choice().tree == "")
	d.ticks.Refresh()
	d.explain()
}

// setSplit rewrites the path, since its ending is what chooses between one file and a folder.
func (d *dialog) setSplit(split bool) {
	switch path := strings.TrimRight(d.typed(), `/\`); {
	case split == d.isFolder():
	case split:
		d.out.SetText(strings.TrimSuffix(path, filepath.Ext(path)))
	default:
		d.out.SetText(path + d.chosenFormat().Extension)
	}
}

func (d *dialog) explain() {
	d.split.Checked = d.isFolder()
	d.split.Refresh()
	words := "One file."
	if d.isFolder() {
		words = "A folder, with a file for each tree."
	}
	words += " A short path starts at the project's folder."
	if d.choice().entity != "" {
		words += " The branches that this entity cannot run are left out."
	}
	if f := d.chosenFormat(); f.Exchange && f.OneFile {
		words += " Afterwards you are told what this format cannot hold."
	}
	if d.keep.Checked {
		words += " From now on, Export writes every target without asking."
		if d.ws.Own().Document(model.SettingsFile) == nil {
			words += " Targets are kept in a new hebt.yaml, which makes subfolders part of the project."
		}
	}
	d.about.SetText(words)
}

func (d *dialog) browse() {
	options := filepick.Options{Title: "Export to", Confirm: "Choose", Mode: filepick.SaveFile, Start: d.path(),
		Extensions: []string{d.chosenFormat().Extension}}
	if d.isFolder() {
		options.Mode, options.Extensions = filepick.SaveFolder, nil
	}
	filepick.Show(d.window, options, func(path string) {
		d.exported[d.choice()] = path // the chooser has asked about replacing it
		d.out.SetText(path)
	})
}

// confirm asks before replacing anything but an earlier export.
func (d *dialog) confirm() {
	project, path := d.ws.Own(), d.path()
	isTarget := slices.ContainsFunc(project.Settings().Exports, func(t model.ExportTarget) bool {
		return t.Format == d.choice().format && project.Place(t.Out) == path
	})
	if _, missing := os.Lstat(path); missing != nil || isTarget && d.chosenFormat().Fits(path) || path == project.Place(d.suggestion()) {
		d.write()
		return
	}
	message := path + " exists already."
	if d.isFolder() {
		message += " Files in it that are named like your trees will be replaced."
	}
	modal.Show(d.window.Canvas(), modal.Dialog{Title: "Replace it?", Message: message,
		Buttons: []modal.Button{modal.Cancel(), {Label: "Replace", Do: d.write}}})
}

func (d *dialog) write() {
	c, project, path := d.choice(), d.ws.Own(), d.path()
	target := model.ExportTarget{Format: c.format, Tree: c.tree, Entity: c.entity, Out: project.Portable(path),
		Dark: d.dark.Checked && d.chosenFormat().Picture}
	request := export.Request{Format: c.format, Tree: c.tree, Entity: c.entity, Out: path, Dark: target.Dark}
	d.run(target.Out, func(ctx context.Context) (export.Result, error) { return export.Write(ctx, project, request) }, func() {
		if d.ws.Own().Dir != project.Dir {
			return
		}
		d.exported[c] = target.Out
		if d.keep.Checked {
			d.ws.Edit("Add export target", func(p *model.Project) *model.Project { return p.WithExport(target) })
		}
	})
}

// tick is a check box that leaves Enter and Esc to its dialog.
type tick struct{ widget.Check }

func newTick(label string) *tick {
	t := &tick{widget.Check{Text: label}}
	t.ExtendBaseWidget(t)
	return t
}

func (t *tick) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter || event.Name == fyne.KeyEscape {
		kit.PassOn(t, event)
	}
}
