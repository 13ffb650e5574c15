package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// mingw starts the names of the tools that build for Windows.
const mingw = "x86_64-w64-mingw32-"

// target is one build of the program. Only a build with the editor needs a C compiler.
type target struct {
	os, arch string
	editor   bool
}

// stem is the name of the target's package, without an extension.
func (t target) stem(version string) string {
	name := program
	if !t.editor {
		name += "-cli"
	}
	return strings.Join([]string{name, version, strings.Replace(t.os, "darwin", "macos", 1), t.arch}, "-")
}

func (t target) environment() []string {
	settings := []string{"GOOS=" + t.os, "GOARCH=" + t.arch}
	switch {
	case !t.editor:
		return append(settings, "CGO_ENABLED=0")
	case t.os == "windows":
		settings = append(settings, "CC="+mingw+"gcc")
	}
	return append(settings, "CGO_ENABLED=1")
}

// builder compiles a release in a scratch folder, and returns its packages.
type builder struct {
	release
	scratch string
}

// compile returns the program, which it also leaves in the scratch folder, and the licences that go with it.
func (b builder) compile(t target, linkerFlags string) (executable, licences file, err error) {
	fmt.Printf("Building %s.\n", t.stem(b.Version))
	executable = file{name: program, executable: true}
	if t.os == "windows" {
		executable.name += ".exe"
	}
	path := filepath.Join(b.scratch, executable.name)
	if _, err = output(t.environment(), "go", "build", "-trimpath", "-ldflags=-s -w "+linkerFlags, "-o", path, "."); err != nil {
		return file{}, file{}, err
	}
	if executable.data, err = os.ReadFile(path); err != nil {
		return file{}, file{}, err
	}
	others, err := linkedLicences(t)
	return executable, file{name: "LICENSE.txt", data: append(bytes.Clone(b.licence), others...)}, err
}

func (b builder) linuxEditor() ([]file, error) {
	t := target{"linux", runtime.GOARCH, true}
	executable, licences, err := b.compile(t, "")
	if err != nil {
		return nil, err
	}
	completions, err := completionScripts(filepath.Join(b.scratch, executable.name))
	if err != nil {
		return nil, err
	}
	depends, err := debianDepends(executable.data)
	if err != nil {
		return nil, err
	}
	files := b.linuxFiles(executable.data, licences.data, completions)
	deb, err := b.deb(t.arch, depends, files)
	if err != nil {
		return nil, err
	}
	archive, err := b.archive(t, files...)
	return []file{archive, deb}, err
}

// windowsEditor is a console program, since a shell waits for no other kind. The editor lets go of the console.
func (b builder) windowsEditor() ([]file, error) {
	resources, err := b.compileResources()
	if err != nil {
		return nil, err
	}
	t := target{"windows", "amd64", true}
	executable, licences, err := b.compile(t, fmt.Sprintf(`-extldflags "-static '%s'"`, resources))
	if err != nil {
		return nil, err
	}
	archive, err := b.archive(t, executable, licences)
	return []file{executable, archive}, err
}

// compileResources returns the path of an object file with the icon, the version and the manifest.
func (b builder) compileResources() (string, error) {
	for _, f := range b.windowsResources() {
		if err := os.WriteFile(filepath.Join(b.scratch, f.name), f.data, f.mode()); err != nil {
			return "", err
		}
	}
	object := filepath.Join(b.scratch, "resources.o")
	_, err := output(nil, mingw+"windres", "--codepage=65001", "-I", b.scratch, filepath.Join(b.scratch, resourceScript), object)
	return object, err
}

func (b builder) commandsOnly() (packages []file, err error) {
	for _, t := range []target{{os: "linux", arch: "amd64"}, {os: "windows", arch: "amd64"}, {os: "darwin", arch: "amd64"}, {os: "darwin", arch: "arm64"}} {
		executable, licences, err := b.compile(t, "")
		if err != nil {
			return nil, err
		}
		archive, err := b.archive(t, executable, licences)
		if err != nil {
			return nil, err
		}
		packages = append(packages, archive)
	}
	return packages, nil
}

// output runs a tool with further environment variables, and returns what it prints.
func output(environment []string, tool string, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	command := exec.Command(tool, args...)
	command.Env, command.Stderr = append(os.Environ(), environment...), &complaint
	printed, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, &complaint)
	}
	return printed, nil
}
