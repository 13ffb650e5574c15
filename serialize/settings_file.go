package serialize

import (
	"os"
	"path/filepath"

	"hebt/model"
)

// addSettings lists a file that is hebt.yaml, however that is spelt. A second one beside it is reported,
// since its settings would otherwise be passed over in silence.
func (l *listing) addSettings(root, name string) {
	used := model.SettingsPath(root)
	first, _ := os.Lstat(used) // SameFile is false if either is missing.
	second, _ := os.Lstat(filepath.Join(root, name))
	if name == filepath.Base(used) || os.SameFile(first, second) {
		l.files = append(l.files, model.SettingsFile)
		return
	}
	l.unreadable = append(l.unreadable, brokenFile(name, "file-unreadable",
		"the project's settings are in "+filepath.Base(used)+", so this file is not read: move what it holds there, and delete it"))
}
