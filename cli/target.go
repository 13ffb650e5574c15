package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"hebt/model"
	"hebt/serialize"
	"hebt/serialize/safefile"
)

// target is what a PATH names: a project, or a subfolder or a file of one.
type target struct {
	store   *serialize.Store
	project *model.Project
	path    string // as it was typed
	file    string // its name in the project: "." for the whole of it
	// document is the file's content, which may be a *model.Broken. It is nil for a folder.
	document model.Document
}

// openTarget reads the whole project that a path is part of.
func openTarget(path string) (*target, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	store, err := serialize.Open(path)
	if err != nil {
		return nil, err
	}
	t := &target{store: store, project: store.Saved(), path: path, file: store.FileOf(path)}
	if !info.IsDir() {
		if t.document = t.project.Document(t.file); t.document == nil {
			return nil, fmt.Errorf("%s is not one of a project's files: give a folder, a *.tree.yaml, a *.nodes.yaml, a *.entities.yaml or a *.scenario.yaml", path)
		}
	} else if len(t.project.Documents()) == 0 {
		return nil, fmt.Errorf(`%s holds no project: give a folder with trees in it, or start one with "hebt new"`, path)
	}
	return t, nil
}

func cannotOpen(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot open %s: there is no such file or folder: check the path", path)
	}
	return &safefile.Error{Verb: "open", Path: path, Err: err}
}

// covers reports whether a file of the project is the target, or lies in it.
func (t *target) covers(file string) bool {
	return t.file == "." || file == t.file || strings.HasPrefix(file, t.file+"/")
}

// documentOf returns the target's document, which must be of one kind: what is "a tree file", say.
// If the file is broken, it reports why.
func documentOf[T model.Document](env Env, t *target, what string) (T, error) {
	document, ok := t.document.(T)
	if broken, isBroken := t.document.(*model.Broken); isBroken {
		return document, errors.Join(env.report(t.project, broken.Problems), errReported)
	}
	if !ok {
		return document, usageErrorf("%s is not %s", t.path, what)
	}
	return document, nil
}
