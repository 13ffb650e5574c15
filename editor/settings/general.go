package settings

import (
	"cmp"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hebt/editor/filepick"
	"hebt/editor/form"
	"hebt/editor/look"
	"hebt/model"
)

func (p *Page) general() form.Item {
	project := p.ws.Project()
	doc := "These settings are kept in hebt.yaml, in the project's folder."
	if project.Document(model.SettingsFile) == nil {
		doc = "The project has no hebt.yaml yet. The first change here makes one, and from then on files in subfolders are part of the project too."
	}
	problems := slices.DeleteFunc(slices.Clone(p.ws.ProblemsAt(model.SettingsFile, "")), func(problem model.Problem) bool {
		list, _, within := strings.Cut(problem.Key, ".")
		return within && slices.Contains([]string{"exports", "presets", "libraries"}, list)
	})
	return item(form.Item{Key: "project", Icon: "settings", Colour: look.ColourMuted, Text: "Project", Detail: p.settings().Name, Problems: problems},
		0, doc, func() []form.Property {
			return []form.Property{{Key: "name", Label: "Name", Text: p.settings().Name, Placeholder: filepath.Base(project.Dir),
				Commit: func(text string) {
					p.change("Name the project", func(s *model.Settings) { s.Name = strings.TrimSpace(text) })
				}}}
		})
}

func (p *Page) libraries() form.Section {
	add := func(file string) string {
		p.change("Add library file", func(s *model.Settings) { s.Libraries = append(s.Libraries, file) })
		return keyOf("libraries", len(p.settings().Libraries)-1)
	}
	section := form.Section{Title: "Further library files", Noun: "library file", Add: func(file string) string {
		if file != "" {
			return add(file)
		}
		p.pickLibrary(func(file string) { p.Choose(add(file)) })
		return ""
	}}
	for i := range p.settings().Libraries {
		section.Items = append(section.Items, p.library(i))
	}
	return section
}

func (p *Page) library(i int) form.Item {
	files, key := p.settings().Libraries, keyOf("libraries", i)
	remove := func() {
		p.change("Remove library file", func(s *model.Settings) { s.Libraries = slices.Delete(s.Libraries, i, i+1) })
	}
	set := func(file string) {
		if file = strings.TrimSpace(file); file != "" {
			p.change("Change library file", func(s *model.Settings) { s.Libraries[i] = file })
		}
	}
	return item(form.Item{Key: key, Icon: "library", Colour: look.ColourMuted, Text: path.Base(cmp.Or(files[i], "no file")), Problems: p.problemsUnder(key), Delete: remove},
		len(files), "A node library that has another name, or lies outside the project's folder. The list takes effect when it is saved and the project is read again.",
		func() []form.Property {
			file := form.Property{Label: "File", Text: files[i], Wide: true, Help: "A short path starts at the project's folder.", Commit: set,
				Actions: []form.Action{{Key: "browse", Icon: "open", Label: "Browse…", Do: func() { p.pickLibrary(set) }}}}
			if info, err := os.Stat(p.ws.Project().Place(files[i])); err != nil || info.IsDir() {
				file.Misfit = errors.New("cannot be found: correct its path")
			}
			return []form.Property{file}
		})
}

func (p *Page) pickLibrary(then func(file string)) {
	project := p.ws.Project()
	filepick.Show(p.window, filepick.Options{Title: "Choose a node library", Confirm: "Choose", Start: project.Dir},
		func(file string) { then(project.Portable(file)) })
}
