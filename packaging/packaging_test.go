package main

import (
	"archive/zip"
	"bytes"
	"debug/elf"
	"encoding/binary"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func requireParts(t *testing.T, text []byte, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !bytes.Contains(text, []byte(part)) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// sample is the real release with a version of its own, and a script for a program.
func sample(t *testing.T) (release, []file) {
	r := must(readRelease(".."))(t)
	r.Version, r.Build = "4.5.6", 7
	return r, r.linuxFiles([]byte("#!/bin/sh\necho ran\n"), r.licence, []file{{name: zshCompletion, data: []byte("#compdef hebt\n")}})
}

func TestTheLinuxArchiveUnpacksIntoAPrefix(t *testing.T) {
	r, files := sample(t)
	archive := must(r.archive(target{"linux", "amd64", true}, files...))(t)
	dist, prefix := filepath.Join(t.TempDir(), "dist"), t.TempDir()
	if err := publish(dist, []file{archive}); err != nil {
		t.Fatal(err)
	}
	must(output(nil, "tar", "-xzf", filepath.Join(dist, "hebt-4.5.6-linux-amd64.tar.gz"), "--strip-components=1", "-C", prefix))(t)
	requireParts(t, must(output(nil, filepath.Join(prefix, "bin/hebt")))(t), "ran")
	requireParts(t, must(os.ReadFile(filepath.Join(prefix, "share/applications", r.ID+".desktop")))(t),
		"\nName="+r.Name+"\n", "\nIcon="+r.ID+"\n", "\nExec=hebt %f\n", "\nCategories=Development;\n")
	icon := must(os.ReadFile(filepath.Join(prefix, "share/icons/hicolor/48x48/apps", r.ID+".png")))(t)
	if size := must(png.DecodeConfig(bytes.NewReader(icon)))(t); size.Width != 48 {
		t.Errorf("the icon is %d wide", size.Width)
	}
}

func TestPublishingLeavesOnlyThisReleaseAndItsChecksums(t *testing.T) {
	dist := t.TempDir()
	for _, name := range []string{"old", "new"} {
		if err := publish(dist, []file{{name: name, data: []byte("abc")}}); err != nil {
			t.Fatal(err)
		}
	}
	sums := string(must(os.ReadFile(filepath.Join(dist, "SHA256SUMS")))(t))
	if left := must(os.ReadDir(dist))(t); len(left) != 2 || sums != "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  new\n" {
		t.Errorf("left %v with the sums %q", left, sums)
	}
}

func TestTheDebHoldsItsFieldsAndFiles(t *testing.T) {
	r, files := sample(t)
	deb := must(r.deb("amd64", []string{"libc6 (>= 2.34)", "libgl1"}, files))(t)
	if deb.name != "hebt_4.5.6-7_amd64.deb" {
		t.Errorf("its name is %s", deb.name)
	}
	// ar and tar are on every system that can compile the editor, as dpkg is not.
	dir := t.TempDir()
	unpack := exec.Command("sh", "-ec", "cat >p.deb; ar t p.deb; ar x p.deb; tar -xzf control.tar.gz; tar -xvzf data.tar.gz; cat control md5sums; usr/bin/hebt")
	unpack.Dir, unpack.Stdin = dir, bytes.NewReader(deb.data)
	requireParts(t, must(unpack.CombinedOutput())(t), "debian-binary\ncontrol.tar.gz\ndata.tar.gz\n", "./usr/bin/\n",
		"Version: 4.5.6-7\n", "Depends: libc6 (>= 2.34), libgl1\n", "  usr/share/doc/hebt/copyright\n", "  usr/share/zsh/vendor-completions/_hebt\n", "\nran\n")
}

func TestDependsFollowTheProgram(t *testing.T) {
	symbols := []elf.ImportedSymbol{{Version: "GLIBC_2.2.5"}, {Version: "GLIBC_2.34"}, {Version: "GLIBC_2.9"}, {}}
	depends := must(dependsOf([]string{"libGL.so.1", "libm.so.6"}, symbols))(t)
	requireParts(t, []byte(strings.Join(depends, ", ")), "libc6 (>= 2.34), libgl1, ", "libxrandr2")
	if _, err := dependsOf([]string{"libnew.so.1"}, nil); err == nil || !strings.Contains(err.Error(), "libnew.so.1") {
		t.Errorf("an unknown library gave %v", err)
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	r, _ := sample(t)
	archive := must(r.archive(target{os: "windows", arch: "amd64"}, file{name: "hebt.exe", data: []byte("MZ")}))(t)
	files := must(zip.NewReader(bytes.NewReader(archive.data), int64(len(archive.data))))(t)
	if data := must(fs.ReadFile(files, "hebt-cli-4.5.6-windows-amd64/hebt.exe"))(t); string(data) != "MZ" || filepath.Ext(archive.name) != ".zip" {
		t.Errorf("%s holds %q", archive.name, data)
	}
}

func TestWindowsResources(t *testing.T) {
	r, _ := sample(t)
	r.Name = `A "B" \ C`
	requireParts(t, r.windowsResources()[0].data, "FILEVERSION 4,5,6,7\n", `"ProductName", L"A ""B"" \\ C"`, `L"Copyright (c) `)
	ico := r.ico()
	for i, want := range iconSizes() {
		entry := ico[6+16*i:]
		length, start := binary.LittleEndian.Uint32(entry[8:]), binary.LittleEndian.Uint32(entry[12:])
		if got := must(png.Decode(bytes.NewReader(ico[start : start+length])))(t).Bounds().Dx(); got != want || entry[0] != byte(want) {
			t.Errorf("icon %d is %d wide, and listed as %d", want, got, entry[0])
		}
	}
}

func TestEveryLicenceOfAModuleIsHandedOn(t *testing.T) {
	files := fstest.MapFS{"LICENSE": {Data: []byte("top")}, "font/LICENSE_Inter.txt": {Data: []byte("font")}, "license.go": {Data: []byte("code")}}
	found := must(moduleLicences("a.org/b", files))(t)
	requireParts(t, found, "a.org/b/LICENSE ========\n\ntop\n", "a.org/b/font/LICENSE_Inter.txt ========\n\nfont\n")
	if _, err := moduleLicences("a.org/b", fstest.MapFS{"license.go": {}}); err == nil {
		t.Error("a module with no licence was accepted")
	}
}
