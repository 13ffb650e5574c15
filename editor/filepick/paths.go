package filepick

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// entry is a line of a folder's listing.
type entry struct {
	name   string
	folder bool
}

// expand drops the spaces and quotes that come with a pasted path, and spells out a leading ~.
func expand(text string) string {
	text = strings.TrimSpace(text)
	if len(text) >= 2 && text[0] == '"' && text[len(text)-1] == '"' {
		text = text[1 : len(text)-1]
	}
	rest, tilde := strings.CutPrefix(text, "~")
	if home, err := os.UserHomeDir(); err == nil && tilde && (rest == "" || os.IsPathSeparator(rest[0])) {
		return home + rest
	}
	return text
}

// resolve makes what the user typed absolute.
func resolve(text, folder string) string {
	if text = expand(text); filepath.IsAbs(text) {
		return filepath.Clean(text)
	}
	return filepath.Join(folder, text)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// nearest returns the path or, failing that, its nearest parent that is wanted.
func nearest(path string, wanted func(string) bool) string {
	for !wanted(path) && path != filepath.Dir(path) {
		path = filepath.Dir(path)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// cause is an error without the path and system call that Go puts before it.
func cause(err error) error {
	return cmp.Or(errors.Unwrap(err), err)
}

func (o Options) wantsFolder() bool { return o.Mode == OpenFolder || o.Mode == SaveFolder }
func (o Options) saves() bool       { return o.Mode == SaveFile || o.Mode == SaveFolder }

func (o Options) accepts(name string) bool {
	return len(o.Extensions) == 0 || slices.ContainsFunc(o.Extensions, func(extension string) bool {
		return strings.HasSuffix(strings.ToLower(name), strings.ToLower(extension))
	})
}

// list returns the folders in a folder and then the files that could be chosen, but nothing hidden.
func (o Options) list(folder string) ([]entry, error) {
	found, err := os.ReadDir(folder)
	var folders, files []entry
	for _, item := range found {
		switch name := item.Name(); {
		case strings.HasPrefix(name, "."):
		case item.IsDir(), item.Type()&fs.ModeSymlink != 0 && isFolder(filepath.Join(folder, name)):
			folders = append(folders, entry{name, true})
		case !o.wantsFolder() && o.accepts(name):
			files = append(files, entry{name, false})
		}
	}
	byName := func(a, b entry) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortStableFunc(folders, byName)
	slices.SortStableFunc(files, byName)
	return append(folders, files...), err
}

// withExtension completes the name of a file to save.
func (o Options) withExtension(path string) string {
	if o.Mode == SaveFile && len(o.Extensions) > 0 && filepath.Ext(path) == "" {
		return path + o.Extensions[0]
	}
	return path
}

// objection says what is wrong with choosing a path, or nothing.
func (o Options) objection(path string) string {
	name, parent := filepath.Base(path), filepath.Dir(path)
	if there := nearest(parent, exists); !isFolder(there) {
		return fmt.Sprintf("%s is a file, so nothing can be inside it. Choose another place.", there)
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if o.Mode != SaveFolder && !isFolder(parent) {
			return fmt.Sprintf("There is no folder %s. Check the spelling.", parent)
		}
		if !o.saves() {
			return fmt.Sprintf("There is no “%s” in %s. Check the spelling.", name, parent)
		}
	case err != nil:
		return fmt.Sprintf("“%s” cannot be used: %v. Choose another.", name, cause(err))
	case info.IsDir():
		if o.Mode == SaveFile {
			return fmt.Sprintf("“%s” is a folder. Choose another name.", name)
		}
	case o.wantsFolder():
		return fmt.Sprintf("“%s” is a file. Choose a folder.", name)
	case o.Mode == OpenFileOrFolder && !o.accepts(name):
		return fmt.Sprintf("“%s” cannot be opened here. Choose a folder, or a file ending in %s.",
			name, strings.Join(o.Extensions, " or "))
	}
	return ""
}
