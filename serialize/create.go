package serialize

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/safefile"
	"hebt/serialize/yamlfile"
)

const newFolderMode = 0o777 // less the umask

// CreateProject starts a project in a folder, which it makes if need be: a copy of files or, if that is nil,
// an empty library. Either way it has a hebt.yaml, and a .gitattributes for merging, to which it adds if there
// is one. It overwrites nothing, and leaves no file behind if it fails.
func CreateProject(dir string, files fs.FS) error {
	contents, err := startingFiles(dir, files)
	if err != nil {
		return &safefile.Error{Verb: "start a project in", Path: dir, Err: err}
	}
	if _, err := os.Lstat(filepath.Join(dir, attributesFile)); err != nil {
		contents[attributesFile] = withMergeAttributes(contents[attributesFile])
	}
	if err := CreateFiles(dir, contents); err != nil {
		return err
	}
	if err := AddMergeAttributes(dir); err != nil {
		for name := range contents {
			_ = os.Remove(filepath.Join(dir, name)) // The first error is the one to report.
		}
		return err
	}
	return nil
}

// CreateFiles starts a project with just these files, by their names in it. It overwrites nothing, and
// leaves no file behind if it fails.
func CreateFiles(dir string, contents map[string][]byte) error {
	names := slices.Sorted(maps.Keys(contents))
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return fmt.Errorf("cannot start a project in %s: it has a %s already: choose another folder", dir, name)
		}
	}
	for i, name := range names {
		path := filepath.Join(dir, name)
		err := os.MkdirAll(filepath.Dir(path), newFolderMode)
		if err == nil {
			err = safefile.Write(path, contents[name])
		}
		if err != nil {
			for _, written := range names[:i] {
				_ = os.Remove(filepath.Join(dir, written)) // The first error is the one to report.
			}
			return &safefile.Error{Verb: "start a project in", Path: dir, Err: err}
		}
	}
	return nil
}

func startingFiles(dir string, files fs.FS) (map[string][]byte, error) {
	if dir == "" {
		return nil, errors.New("no folder is given: name one")
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	name := filepath.Base(absolute)
	contents := map[string][]byte{model.SettingsFile: yamlfile.EncodeSettings(&model.Settings{Name: name})}
	if files == nil {
		contents[model.FileStem(name)+model.LibrarySuffix] = yamlfile.EncodeLibrary(&model.Library{Library: nodelib.Library{Name: name}})
		return contents, nil
	}
	return contents, fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			contents[file], err = fs.ReadFile(files, file)
		}
		return err
	})
}
