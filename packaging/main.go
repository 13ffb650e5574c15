// Command packaging builds the packages of a release into dist/. `make dist` runs it at the top of the repository.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

const distFolder = "dist"

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "make dist:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	if runtime.GOOS != "linux" {
		return errors.New("the packages are built on Linux: here, `make build` builds the program for this system")
	}
	r, err := readRelease(".")
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "hebt-dist")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	var packages []file
	b := builder{r, scratch}
	for _, build := range []func() ([]file, error){b.linuxEditor, b.windowsEditor, b.commandsOnly} {
		built, err := build()
		if err != nil {
			return err
		}
		packages = append(packages, built...)
	}
	return publish(distFolder, packages)
}

// publish replaces a folder with the packages and their checksums, so that nothing of an older version stays.
func publish(folder string, packages []file) error {
	if err := errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o755)); err != nil {
		return err
	}
	for _, p := range append(packages, checksums(packages)) {
		path := filepath.Join(folder, p.name)
		if err := os.WriteFile(path, p.data, p.mode()); err != nil {
			return err
		}
		fmt.Printf("%6.1f MB  %s\n", float64(len(p.data))/1e6, path)
	}
	return nil
}
