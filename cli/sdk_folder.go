package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"hebt/bindings"
	"hebt/serialize/safefile"
)

const newFolderMode = 0o777 // less the umask

var errUsersOwn = errors.New(`"hebt sdk" did not write what is there, so it is kept: move it, or choose another folder`)

// installed is what changed in a runtime's folder, by the files' names.
type installed struct{ written, removed []string }

// install makes the folder hold a delivery's files, and no others of an earlier run. It looks for what would stop
// any change before it makes the first, and leaves alone files that are right already, to spare a rebuild.
func install(d *bindings.Delivery) (result installed, err error) {
	gone, err := leftovers(d)
	if err != nil {
		return result, err
	}
	changed := slices.DeleteFunc(slices.Clone(d.Files), func(source bindings.File) bool {
		if !d.Owns(source.Name) {
			return false
		}
		old, err := os.ReadFile(filepath.Join(d.Folder, source.Name))
		return err == nil && string(old) == source.Content
	})
	var faults []error
	for _, source := range changed {
		faults = append(faults, obstacle(d, "write", source.Name))
	}
	for _, name := range gone {
		faults = append(faults, obstacle(d, "remove", name))
	}
	if err := errors.Join(faults...); err != nil {
		return result, err
	}
	for _, source := range changed {
		folder := filepath.Dir(filepath.Join(d.Folder, source.Name))
		if err := os.MkdirAll(folder, newFolderMode); err != nil {
			return result, &safefile.Error{Verb: "make the folder", Path: folder, Err: err}
		}
		if err := safefile.Write(filepath.Join(d.Folder, source.Name), []byte(source.Content)); err != nil {
			return result, err
		}
		result.written = append(result.written, source.Name)
	}
	for _, name := range gone {
		if err := safefile.Remove(filepath.Join(d.Folder, name)); err != nil {
			return result, err
		}
		result.removed = append(result.removed, name)
	}
	return result, nil
}

// leftovers returns the files of an earlier run that are not in a delivery.
func leftovers(d *bindings.Delivery) ([]string, error) {
	if info, err := os.Stat(d.Folder); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder: choose another place", d.Folder)
	}
	entries, err := os.ReadDir(d.Folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, &safefile.Error{Verb: "write into", Path: d.Folder, Err: err}
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	for _, folder := range d.Subfolders {
		// What cannot be read has no leftovers that could be removed.
		_ = fs.WalkDir(os.DirFS(d.Folder), folder, func(name string, _ fs.DirEntry, _ error) error {
			names = append(names, name)
			return nil
		})
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return slices.ContainsFunc(d.Files, func(source bindings.File) bool { return source.Name == name }) || !d.Owns(name)
	}), nil
}

func obstacle(d *bindings.Delivery, verb, name string) error {
	path := filepath.Join(d.Folder, name)
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
	case !d.Owns(name):
		err = errUsersOwn
	case info.Mode().Perm()&0o200 == 0:
		err = safefile.ErrReadOnly
	default:
		return nil
	}
	return &safefile.Error{Verb: verb, Path: path, Err: err}
}
