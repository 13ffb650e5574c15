package files

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hebt/editor/modal"
	"hebt/importer"
	"hebt/model"
)

func foreignExtensions() []string { return []string{".xml", ".btproj", ".json", ".b3", ".lua"} }

// isForeign reports whether a path is a file that is not named as those of a project are.
func isForeign(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && !model.IsEntityFile(name) &&
		!slices.ContainsFunc([]string{".yaml", ".yml", ".tree.xml", ".nodes.xml"}, func(end string) bool { return strings.HasSuffix(name, end) })
}

// openForeign offers to import a file. One with a likely name goes unexamined, so that the import says what is wrong with it.
func (f *Files) openForeign(path string) {
	if slices.Contains(foreignExtensions(), strings.ToLower(filepath.Ext(path))) {
		f.OnForeign(path)
		return
	}
	f.tasks.Run("Opening "+filepath.Base(path), func(context.Context) func() {
		if importer.Recognises(path) {
			return func() { f.OnForeign(path) }
		}
		return func() {
			modal.Tell(f.window.Canvas(), filepath.Base(path)+" cannot be opened",
				"Choose a project's folder, a tree, library or scenario in it, a recording, or a BehaviorTree.CPP, behavior3, HeBT XML or Lua file to import.")
		}
	})
}

// FreeProjectFolder suggests a folder, which does not exist, for a new project.
func (f *Files) FreeProjectFolder(name string) string {
	return freeFolder(filepath.Join(f.projects, name))
}

// ProjectFolder returns the folder that a typed path means. A short one lies among the user's projects.
func (f *Files) ProjectFolder(typed string) string {
	typed = filepath.FromSlash(strings.TrimSpace(typed))
	if home, err := os.UserHomeDir(); err == nil && (typed == "~" || strings.HasPrefix(typed, "~"+string(filepath.Separator))) {
		return filepath.Join(home, typed[1:])
	}
	if filepath.IsAbs(typed) {
		return filepath.Clean(typed)
	}
	return filepath.Join(f.projects, typed)
}

// WriteAndOpen asks about unsaved work, writes an imported project, and opens it at a path.
func (f *Files) WriteAndOpen(path string, write func(context.Context) error, opened func()) {
	f.AfterAsking("opening the imported project", func() {
		f.tasks.Run("Importing", func(ctx context.Context) func() {
			if err := write(ctx); err != nil {
				return func() { f.tell("Nothing was imported", err) }
			}
			return func() { f.loadThen(path, nil, opened) }
		})
	})
}
