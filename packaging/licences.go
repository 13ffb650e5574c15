package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// linkedLicences returns the licences of Go and of each module in a build, which ask to go along with it.
func linkedLicences(t target) ([]byte, error) {
	root, err := output(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// Some systems' packages of Go keep this file elsewhere.
	goLicence, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "LICENSE"))
	if err != nil {
		goLicence = []byte("See https://go.dev/LICENSE.\n")
	}
	all := licenceSection("Go", goLicence)

	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	listed, err := output(t.environment(), "go", "list", "-deps", "-f", format, ".")
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		found, err := moduleLicences(module, os.DirFS(folder))
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

// moduleLicences looks in subfolders too, where fonts and C libraries keep theirs.
func moduleLicences(module string, files fs.FS) (found []byte, err error) {
	licenceName := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)[\w-]*(\.txt|\.md)?$`)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			return err
		}
		text, err := fs.ReadFile(files, name)
		found = append(found, licenceSection(path.Join(module, name), text)...)
		return err
	})
	if err == nil && found == nil {
		err = fmt.Errorf("the module %s has no licence file, so it cannot be handed on: do without it", module)
	}
	return found, err
}

func licenceSection(title string, text []byte) []byte {
	return fmt.Appendf(nil, "\n\n======== %s ========\n\n%s\n", title, bytes.TrimSpace(text))
}
