package serialize

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hebt/model"
	"hebt/serialize/safefile"
)

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

// IsProject reports whether a folder holds a hebt.yaml, a tree or a library.
func IsProject(dir string) bool {
	var found listing
	_ = found.add(dir, ".", false) // A folder that cannot be read holds nothing.
	return slices.ContainsFunc(found.files, func(file string) bool { return kindOf(file) != scenarioFile && kindOf(file) != entitiesFile })
}

func hasSettings(dir string) bool {
	_, err := os.Lstat(model.SettingsPath(dir))
	return err == nil
}

// findRoot returns the folder of the project that a folder is part of, and whether hebt.yaml marks it.
// A hidden folder is no part of the project around it.
func findRoot(dir string) (root string, marked bool) {
	for root = dir; !hasSettings(root); root = filepath.Dir(root) {
		if isHidden(filepath.Base(root)) || filepath.Dir(root) == root {
			return dir, false
		}
	}
	return root, true
}

// listing is what a project's folder holds.
type listing struct {
	files      []string
	folders    []string
	unreadable []model.Document // subfolders
}

// add lists a folder, given from the root. It leaves out hidden files and folders, projects within the
// project, and links to folders.
func (l *listing) add(root, folder string, deep bool) error {
	entries, err := os.ReadDir(filepath.Join(root, filepath.FromSlash(folder)))
	l.folders = append(l.folders, folder)
	for _, entry := range entries {
		file := path.Join(folder, entry.Name())
		switch {
		case isHidden(entry.Name()):
		case !entry.IsDir() && slices.Contains(model.SettingsSpellings(), file):
			l.addSettings(root, file)
		case !entry.IsDir():
			if kindOf(file) != otherFile {
				l.files = append(l.files, file)
			}
		case deep && !hasSettings(filepath.Join(root, filepath.FromSlash(file))):
			if err := l.add(root, file, deep); err != nil {
				l.unreadable = append(l.unreadable, brokenFile(file, "file-unreadable", "cannot read this folder: "+safefile.Explain(err)))
			}
		}
	}
	return err
}
