package analysis

import (
	"path"
	"slices"
	"strings"

	"hebt/model"
)

// A file that cannot be read may hold whatever other files seem to lack. Its name is all there is to go by.

// kindOfFile splits guard.tree.yaml into guard and tree.
func kindOfFile(file string) (stem, kind string) {
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	return strings.TrimSuffix(name, path.Ext(name)), strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
}

func isUnreadTree(b *model.Broken) bool {
	_, kind := kindOfFile(b.Path)
	return kind == "tree"
}

// unreadTreesNamed returns the broken files that are named after a tree.
func unreadTreesNamed(broken []*model.Broken, name string) []*model.Broken {
	return slices.DeleteFunc(slices.Clone(broken), func(b *model.Broken) bool {
		stem, kind := kindOfFile(b.Path)
		return kind != "tree" || !strings.EqualFold(model.FileStem(stem), model.FileStem(name))
	})
}

// unreadLibraries returns the broken files that hold node types, or that say where they are.
func unreadLibraries(p *model.Project) []*model.Broken {
	return slices.DeleteFunc(p.BrokenFiles(), func(b *model.Broken) bool {
		_, kind := kindOfFile(b.Path)
		listed := slices.ContainsFunc(p.Settings().Libraries, func(file string) bool {
			return path.Clean(strings.ReplaceAll(file, `\`, "/")) == b.Path
		})
		return kind != "nodes" && b.Path != model.SettingsFile && !listed
	})
}
