package main

import (
	"bytes"
	"crypto/md5"
	"debug/elf"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const debianControl = `Package: %s
Version: %s
Architecture: %s
Maintainer: %s
Installed-Size: %d
Depends: %s
Recommends: git
Suggests: bash-completion
Section: devel
Priority: optional
Description: %s
 %s is a desktop editor for hinted-execution behaviour trees, with
 commands that check, test, import and export them, and runtimes for games
 in Go, Lua and C#.
`

// deb packs the files of a prefix for Debian. It needs no scripts: dpkg's triggers refresh menus and icons.
func (r release) deb(arch string, depends []string, prefix []file) (file, error) {
	installed := under("./usr", prefix)
	var sums []byte
	kilobytes := 0
	for i := range installed {
		f := &installed[i]
		if strings.HasSuffix(f.name, zshCompletion) { // Debian's zsh looks elsewhere.
			f.name = strings.Replace(f.name, "site-functions", "vendor-completions", 1)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(f.data), strings.TrimPrefix(f.name, "./"))
		kilobytes += (len(f.data) + 1023) / 1024
	}
	version := fmt.Sprintf("%s-%d", r.Version, r.Build)
	fields := fmt.Appendf(nil, debianControl, program, version, arch, r.maintainer, kilobytes, strings.Join(depends, ", "), r.GenericName, r.Name)
	control, err := tarGz([]file{{name: "./control", data: fields}, {name: "./md5sums", data: sums}}, r.date)
	if err != nil {
		return file{}, err
	}
	data, err := tarGz(installed, r.date)

	archive := []byte("!<arch>\n")
	for _, member := range []file{{name: "debian-binary", data: []byte("2.0\n")}, {name: "control.tar.gz", data: control}, {name: "data.tar.gz", data: data}} {
		archive = fmt.Appendf(archive, "%-16s%-12d0     0     100644  %-10d`\n%s", member.name, r.date.Unix(), len(member.data), member.data)
		if len(archive)%2 == 1 {
			archive = append(archive, '\n')
		}
	}
	return file{name: fmt.Sprintf("%s_%s_%s.deb", program, version, arch), data: archive}, err
}

// debianDepends lists the packages that a program needs, with the oldest C library that can run it.
func debianDepends(executable []byte) ([]string, error) {
	binary, err := elf.NewFile(bytes.NewReader(executable))
	if err != nil {
		return nil, err
	}
	libraries, err := binary.ImportedLibraries()
	if err != nil {
		return nil, err
	}
	symbols, err := binary.ImportedSymbols()
	if err != nil {
		return nil, err
	}
	return dependsOf(libraries, symbols)
}

func dependsOf(libraries []string, symbols []elf.ImportedSymbol) ([]string, error) {
	// All are depended on, linked or not, since GLFW loads most of them when a window opens.
	windowing := map[string]string{
		"libGL.so.1": "libgl1", "libX11.so.6": "libx11-6", "libXcursor.so.1": "libxcursor1", "libXi.so.6": "libxi6",
		"libXinerama.so.1": "libxinerama1", "libXrandr.so.2": "libxrandr2", "libXxf86vm.so.1": "libxxf86vm1",
	}
	glibc := []string{"libc.so.6", "libm.so.6", "libdl.so.2", "librt.so.1", "libpthread.so.0", "libresolv.so.2"}
	for _, library := range libraries {
		if windowing[library] == "" && !slices.Contains(glibc, library) && !strings.HasPrefix(library, "ld-linux") {
			return nil, fmt.Errorf("the program needs %s, whose Debian package is not known: add it in packaging/deb.go", library)
		}
	}
	newest := 0
	for _, symbol := range symbols {
		if version, ok := strings.CutPrefix(symbol.Version, "GLIBC_2."); ok {
			minor, _, _ := strings.Cut(version, ".")
			number, _ := strconv.Atoi(minor) // What is no number asks for no version.
			newest = max(newest, number)
		}
	}
	return append([]string{fmt.Sprintf("libc6 (>= 2.%d)", newest)}, slices.Sorted(maps.Values(windowing))...), nil
}
