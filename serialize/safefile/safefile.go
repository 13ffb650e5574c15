// Package safefile writes files whole or not at all, and words file errors for people.
package safefile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	newFileMode = 0o666 // less the umask
	anyWriteBit = 0o222
)

// Write replaces a file's content, or makes the file, in a folder that exists. If it fails, the old file
// is as it was. It keeps the file's permissions, writes through symbolic links, and refuses a read-only
// file whoever the user is. The error is an *Error.
func Write(path string, data []byte) error { return wrap("write", path, write(path, data)) }

func write(path string, data []byte) error {
	target, err := followLinks(path)
	if err != nil {
		return err
	}
	old, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(target, data, nil)
	case err != nil:
		return err
	case old.IsDir():
		return ErrIsFolder
	case !old.Mode().IsRegular():
		// A pipe or a device, such as /dev/null, is written to and must never be replaced.
		return os.WriteFile(path, data, newFileMode)
	case old.Mode().Perm()&anyWriteBit == 0:
		return ErrReadOnly
	}
	// Renaming asks only for the right to change the folder, so ask for the file's own.
	probe, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_ = probe.Close() // Nothing was written.
	return replace(target, data, old)
}

// followLinks returns the file that a path leads to, which need not exist.
func followLinks(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return path, nil
	}
	const mostLinks = 40
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			return path, nil
		}
		if !filepath.IsAbs(next) {
			dir, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err != nil {
				return "", err
			}
			next = filepath.Join(dir, next)
		}
		path = next
	}
	return "", errLinkLoop
}

func replace(target string, data []byte, old fs.FileInfo) error {
	temporary := filepath.Join(filepath.Dir(target), ".hebt-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, newFileMode)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions to keep.
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		_ = os.Remove(temporary) // The first error is the one to report.
	}
	return err
}

// Remove deletes a file unless it is read-only. One that is gone already is no error. The error is an *Error.
func Remove(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&anyWriteBit == 0 {
		return wrap("remove", path, ErrReadOnly)
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return wrap("remove", path, err)
	}
	return nil
}
