package safefile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// Causes that the system has no error for, or not everywhere.
var (
	ErrReadOnly = errors.New("it is read-only: check it out of version control, or make it writable")
	ErrIsFolder = errors.New("it is a folder: give the name of a file")
	errLinkLoop = errors.New("its symbolic links lead in a circle: mend or remove them")
)

// Error is a failure on one file, with its cause and remedy.
type Error struct {
	Verb string // what could not be done: "write"
	Path string
	Err  error
}

func (e *Error) Error() string { return "cannot " + e.Verb + " " + e.Path + ": " + Explain(e.Err) }

func (e *Error) Unwrap() error { return e.Err }

func wrap(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	return &Error{verb, path, err}
}

// Explain words the cause of a file error and its remedy, without naming the file.
func Explain(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "it or its folder does not exist: check the path, or bring the folder back"
	case errors.Is(err, fs.ErrPermission):
		return "you do not have permission: change the permissions of the file or its folder, or use another place"
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return "the disk is full: free some space and try again"
	case errors.Is(err, syscall.EFBIG):
		return "the disk does not take a file of this size: use another place"
	case errors.Is(err, syscall.EROFS):
		return "the disk is read-only: use another place"
	case errors.Is(err, syscall.ENOTDIR):
		return "part of its path is a file, not a folder: check the path"
	case errors.Is(err, syscall.ENAMETOOLONG):
		return "its name is too long: choose a shorter one"
	case errors.Is(err, syscall.ELOOP):
		return errLinkLoop.Error()
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return Explain(e.Err)
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err.Error()
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err.Error()
	}
	return err.Error()
}
