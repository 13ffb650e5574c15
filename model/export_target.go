package model

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// ExportFormat is a kind of file that trees can be exported as.
type ExportFormat struct {
	Name      string // as the command line and hebt.yaml spell it
	Title     string // as a menu shows it
	Extension string // with its dot
	// OneFile says that a whole project makes one file. Otherwise it makes a folder with a file for each tree.
	OneFile bool
	// Picture says that it is for people to look at, and not for a program to run.
	Picture bool
	// Exchange says that it is for another editor. It holds trees that have errors, and the name of a whole
	// project's export chooses between one file and a folder: see MakesFolderAt.
	Exchange bool
}

// ExportFormats lists the formats, the most used first.
func ExportFormats() []ExportFormat {
	return []ExportFormat{
		{Name: "json", Title: "JSON bundle", Extension: ".json", OneFile: true},
		{Name: "lua", Title: "Lua script", Extension: ".lua"},
		{Name: "xml", Title: "HeBT XML", Extension: ".xml", Exchange: true},
		{Name: "btcpp", Title: "BehaviorTree.CPP", Extension: ".xml", OneFile: true, Exchange: true},
		{Name: "behavior3", Title: "behavior3", Extension: ".json", OneFile: true, Exchange: true},
		{Name: "svg", Title: "SVG picture", Extension: ".svg", Picture: true},
		{Name: "png", Title: "PNG picture", Extension: ".png", Picture: true},
	}
}

// ExportFormatNames lists the names of ExportFormats.
func ExportFormatNames() (names []string) {
	for _, f := range ExportFormats() {
		names = append(names, f.Name)
	}
	return names
}

// ExportFormatNamed returns a format, and whether there is one of that name.
func ExportFormatNamed(name string) (ExportFormat, bool) {
	if i := slices.Index(ExportFormatNames(), name); i >= 0 {
		return ExportFormats()[i], true
	}
	return ExportFormat{}, false
}

// MakesFolder reports whether exporting a tree, or the whole project for no name, usually makes a folder of files.
func (f ExportFormat) MakesFolder(tree string) bool { return tree == "" && !f.OneFile }

// MakesFolderAt is MakesFolder for an export to a known path, or to "-" for standard output.
func (f ExportFormat) MakesFolderAt(tree, path string) bool {
	if !f.Exchange {
		return f.MakesFolder(tree)
	}
	return tree == "" && path != "-" && !slices.Contains([]string{".xml", ".json", ".b3"}, strings.ToLower(filepath.Ext(path)))
}

// Fits reports whether a path has the format's extension.
func (f ExportFormat) Fits(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == f.Extension || f.Name == "behavior3" && extension == ".b3"
}

// Place returns the absolute form of a path that, unless it is absolute, starts at the project's folder.
func (p *Project) Place(path string) string {
	if path = filepath.FromSlash(path); filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(p.Dir, path)
}

// Portable words an absolute path from the project's folder where it can, so that it is right in every checkout.
func (p *Project) Portable(path string) string {
	if relative, err := filepath.Rel(p.Dir, path); err == nil && len(relative) <= len(path) {
		path = relative
	}
	return filepath.ToSlash(path)
}

// UsualExport returns a target in the project's export folder, for a tree or, with no name, the whole project.
// An entity, if one is named, gets a place of its own.
func (p *Project) UsualExport(f ExportFormat, tree, entity string) ExportTarget {
	name, extension := FileStem(cmp.Or(tree, filepath.Base(p.Dir))), f.Extension
	if f.MakesFolder(tree) {
		name, extension = f.Name, ""
	}
	if entity != "" {
		name += "-" + FileStem(entity)
	}
	return ExportTarget{Format: f.Name, Tree: tree, Entity: entity, Out: "export/" + name + extension}
}

// WithExport returns the project with a target added, in place of any of that format that goes to the same place.
func (p *Project) WithExport(target ExportTarget) *Project {
	return p.ChangeSettings(func(s *Settings) {
		i := slices.IndexFunc(s.Exports, func(t ExportTarget) bool { return t.Format == target.Format && p.Place(t.Out) == p.Place(target.Out) })
		if i < 0 {
			s.Exports = append(s.Exports, target)
		} else {
			s.Exports[i].Tree, s.Exports[i].Entity, s.Exports[i].Dark = target.Tree, target.Entity, target.Dark
		}
	})
}

// ChangeSettings returns the project with its settings changed, which makes a hebt.yaml if there was none.
// The lists that change is given are its own. If nothing changes, or hebt.yaml cannot be read, it returns p.
func (p *Project) ChangeSettings(change func(*Settings)) *Project {
	if _, broken := p.Document(SettingsFile).(*Broken); broken {
		return p
	}
	old := p.Settings()
	s := *old
	s.Libraries, s.Exports, s.Presets = slices.Clone(s.Libraries), slices.Clone(s.Exports), slices.Clone(s.Presets)
	change(&s)
	samePreset := func(a, b Preset) bool {
		return a.Name == b.Name && slices.Equal(a.Stack, b.Stack) && slices.Equal(a.Hints, b.Hints)
	}
	if s.Name == old.Name && slices.Equal(s.Libraries, old.Libraries) && slices.Equal(s.Exports, old.Exports) &&
		slices.EqualFunc(s.Presets, old.Presets, samePreset) {
		return p
	}
	return p.With(&s)
}
