package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"hebt/model"
	"hebt/serialize"
)

// openVersions reads two folders or two files. It fails, having said why, if any part of them cannot be read.
func openVersions(env Env, oldPath, newPath string) (versions, error) {
	folders := 0
	for _, path := range []string{oldPath, newPath} {
		if isNoFile(path) {
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return versions{}, cannotOpen(path, err)
		}
		if info.IsDir() {
			folders++
		}
	}
	switch folders {
	case 0:
		return openLoneFiles(env, oldPath, newPath)
	case 1:
		return versions{}, usageErrorf("one of %s and %s is a folder and the other is not: give two files, or two project folders", oldPath, newPath)
	}
	before, errBefore := openWholeProject(env, oldPath)
	after, errAfter := openWholeProject(env, newPath)
	for _, err := range []error{errBefore, errAfter} {
		if err != nil && !errors.Is(err, errReported) {
			return versions{}, err
		}
	}
	if errBefore != nil || errAfter != nil {
		return versions{}, errNotCompared
	}
	return versions{before: before, after: after}, nil
}

var errNotCompared = errors.New("nothing was compared, since a file cannot be read: mend it first")

// isNoFile recognises what git passes, on any system, for a file that a version lacks.
func isNoFile(path string) bool { return path == "/dev/null" || strings.EqualFold(path, os.DevNull) }

func openWholeProject(env Env, dir string) (*model.Project, error) {
	t, err := openTarget(dir)
	if err != nil {
		return nil, err
	}
	if t.file != "." {
		return nil, usageErrorf("%s is a folder within the project %s: give whole projects, or two files", dir, t.project.Dir)
	}
	var problems []model.Problem
	for _, broken := range t.project.BrokenFiles() {
		problems = append(problems, broken.Problems...)
	}
	return t.project, env.report(t.project, problems)
}

// openLoneFiles makes two projects that differ only in one file.
func openLoneFiles(env Env, oldPath, newPath string) (versions, error) {
	paths, name, typed := [2]string{oldPath, newPath}, "", map[string]string{}
	var files [2]*serialize.LoneFile
	for i, path := range paths {
		if isNoFile(path) {
			continue
		}
		file, err := serialize.ReadLoneFile(path)
		if err != nil {
			return versions{}, err
		}
		files[i], name, typed[file.Name] = file, file.Name, path
	}
	around, home := restOfProject(newPath, oldPath)
	if home == "" {
		home = name
	}
	if !strings.HasPrefix(home, serialize.Unnamed) {
		typed = nil
	}
	var documents [2]model.Document
	unread := false
	for i, file := range files {
		if file == nil {
			continue
		}
		documents[i] = file.As(around, home)
		if broken, ok := documents[i].(*model.Broken); ok {
			for _, problem := range broken.Problems {
				problem.File = paths[i]
				env.say("%s", problem)
			}
			unread = true
		}
	}
	if unread {
		return versions{}, errNotCompared
	}
	if files[0] != nil && files[1] != nil && !files[0].SameKind(files[1].Name) {
		return versions{}, fmt.Errorf("%s and %s hold different kinds of document: give two versions of one file", oldPath, newPath)
	}
	for _, broken := range around.BrokenFiles() {
		env.say("hebt: %s cannot be read, so what the change does to it is unknown: see \"hebt check\"", shownPath(around, broken.Path))
	}
	return versions{projectWith(around, documents, 0), projectWith(around, documents, 1), typed}, nil
}

// projectWith puts one of two versions into a project, in place of any tree that has the name of either.
func projectWith(p *model.Project, documents [2]model.Document, chosen int) *model.Project {
	for _, d := range documents {
		if t, ok := d.(*model.Tree); ok && p.Tree(t.Name) != nil {
			p = p.Without(p.Tree(t.Name).Path)
		}
	}
	if documents[chosen] == nil {
		return p
	}
	return p.With(documents[chosen])
}

// restOfProject returns the rest of the project that the first of some files lies in, and that file's name there
// if it is one of the project's. A folder of temporary files, with neither settings nor a library, comes last.
func restOfProject(paths ...string) (around *model.Project, home string) {
	around = model.NewProject("")
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		store, err := serialize.Open(path)
		if err != nil {
			continue // The file itself has been read, and needs no project.
		}
		whole := store.Saved()
		rest, file := whole, store.FileOf(path)
		for _, other := range slices.DeleteFunc(slices.Clone(paths), isNoFile) {
			rest = rest.Without(store.FileOf(other))
		}
		if whole.Document(file) == nil {
			file = ""
		}
		switch {
		case len(rest.Documents()) == 0:
		case whole.Document(model.SettingsFile) != nil || len(whole.Libraries()) > 0:
			return rest, file
		case len(around.Documents()) == 0:
			around, home = rest, file
		}
	}
	return around, home
}
