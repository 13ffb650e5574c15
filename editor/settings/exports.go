package settings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
)

func (p *Page) exports() form.Section {
	section := form.Section{Title: "Export targets", Noun: "export target", Add: func(out string) string {
		formats := model.ExportFormats()
		fitting := slices.IndexFunc(formats, func(f model.ExportFormat) bool { return f.Fits(out) })
		target := p.ws.Project().UsualExport(formats[max(fitting, 0)], "", "")
		target.Out = cmp.Or(out, target.Out)
		p.change("Add export target", func(s *model.Settings) { s.Exports = append(s.Exports, target) })
		return keyOf("exports", len(p.settings().Exports)-1)
	}}
	for i, target := range p.settings().Exports {
		key := keyOf("exports", i)
		section.Items = append(section.Items, item(form.Item{Key: key, Icon: "export", Colour: look.ColourAccent,
			Text: cmp.Or(target.Out, "nowhere yet"), Detail: target.Format, Problems: p.problemsUnder(key),
			Delete: func() {
				p.change("Remove export target", func(s *model.Settings) { s.Exports = slices.Delete(s.Exports, i, i+1) })
			}},
			len(p.settings().Exports), "Export, in the File menu, writes every target at once.", func() []form.Property { return p.exportProperties(i) }))
	}
	return section
}

func (p *Page) exportProperties(i int) []form.Property {
	project, target := p.ws.Project(), p.settings().Exports[i]
	commit := func(set func(*model.ExportTarget, string)) func(string) {
		return func(text string) {
			p.change("Change export target", func(s *model.Settings) {
				before := s.Exports[i]
				set(&s.Exports[i], text)
				s.Exports[i].Out = followingOut(project, before, s.Exports[i])
			})
		}
	}
	format, known := model.ExportFormatNamed(target.Format)
	what := "One file."
	if known && format.MakesFolderAt(target.Tree, target.Out) {
		what = "A folder, with a file for each tree."
	}
	properties := []form.Property{
		{Key: "format", Label: "Format", Mode: kit.ChoiceField, Text: target.Format, Help: format.Title, Suggest: form.Among(model.ExportFormatNames()),
			Commit: commit(func(t *model.ExportTarget, text string) { t.Format = strings.ToLower(strings.TrimSpace(text)) })},
		{Key: "tree", Label: "Tree", Mode: kit.ChoiceField, Text: target.Tree, Placeholder: "the whole project", Suggest: form.Among(project.TreeNames()),
			Commit: commit(func(t *model.ExportTarget, text string) { t.Tree = text })},
		{Key: "out", Label: "To", Text: target.Out, Help: what + " A short path starts at the project's folder.",
			Commit: commit(func(t *model.ExportTarget, text string) { t.Out = strings.TrimSpace(text) })},
	}
	if target.Tree != "" {
		properties[1].Removal, properties[1].RemovalIcon = "Export the whole project", "close"
	}
	if names := project.EntityNames(); len(names) > 0 || target.Entity != "" {
		properties = append(properties, form.Property{Key: "entity", Label: "For entity", Mode: kit.ChoiceField, Text: target.Entity,
			Placeholder: "any", Help: "Leaves out the branches that it cannot run.", Suggest: form.Among(names),
			Commit: commit(func(t *model.ExportTarget, text string) { t.Entity = strings.TrimSpace(text) })})
	}
	if format.Picture {
		properties = append(properties, form.Property{Key: "dark", Label: "Dark colours", IsSwitch: true, Text: strconv.FormatBool(target.Dark),
			Commit: commit(func(t *model.ExportTarget, text string) { t.Dark = text == "true" })})
	}
	return properties
}

// followingOut keeps a place that nobody has chosen in step with the target's format, tree and entity.
func followingOut(p *model.Project, before, after model.ExportTarget) string {
	old, wasKnown := model.ExportFormatNamed(before.Format)
	format, known := model.ExportFormatNamed(after.Format)
	if wasKnown && known && after.Out == before.Out && before.Out == p.UsualExport(old, before.Tree, before.Entity).Out {
		return p.UsualExport(format, after.Tree, after.Entity).Out
	}
	return after.Out
}
