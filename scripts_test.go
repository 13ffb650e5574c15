//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// installOn runs the installer on a pretend system that has only the given programs, which are
// shell scripts. Its compiler finds no headers until a package manager has run.
func installOn(t *testing.T, purpose string, programs map[string]string) (string, error) {
	t.Helper()
	bin := t.TempDir()
	programs["uname"] = "echo Linux"
	programs["env"] = `shift; "$@"`
	programs["pkg-config"] = ":"
	programs["gcc"] = `[ -e "$PATH/installed" ]`
	for name, script := range programs {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command("scripts/install-missing", purpose)
	command.Env = []string{"PATH=" + bin}
	output, err := command.CombinedOutput()
	return string(output), err
}

func TestMissingPackagesAreInstalledOrNamed(t *testing.T) {
	const root, user, manager = "echo 0", "echo 1000", `echo "ran $*"; : >"$PATH/installed"`
	for name, c := range map[string]struct {
		programs map[string]string
		says     string
		fails    bool
	}{
		"apt":          {map[string]string{"id": root, "apt-get": manager}, "ran install -y --no-install-recommends gcc libc6-dev libgl1-mesa-dev", false},
		"dnf":          {map[string]string{"id": root, "dnf": manager}, "ran install -y gcc glibc-devel mesa-libGL-devel", false},
		"pacman":       {map[string]string{"id": root, "pacman": manager}, "ran -S --needed --noconfirm gcc libglvnd", false},
		"sudo":         {map[string]string{"id": user, "sudo": `"$@"`, "zypper": manager}, "now: sudo zypper", false},
		"no sudo":      {map[string]string{"id": user, "apt-get": manager}, "again:\n  apt-get install", true},
		"no manager":   {map[string]string{"id": root}, "Debian calls:\n  gcc", true},
		"failure":      {map[string]string{"id": root, "dnf": "exit 1"}, "That failed", true},
		"did not help": {map[string]string{"id": root, "dnf": ":"}, "Still missing: a C compiler", true},
	} {
		output, err := installOn(t, "build", c.programs)
		if !strings.HasPrefix(output, "Missing: a C compiler") || !strings.Contains(output, c.says) || (err != nil) != c.fails {
			t.Errorf("%s: %v\n%s", name, err, output)
		}
	}
}

func TestEachPurposeHasItsTools(t *testing.T) {
	for purpose, want := range map[string]string{"dist": " gcc-mingw-w64-x86-64\n", "lint": " lua-check\n", "test": " lua5.1 lua5.4 luajit lua-socket love mono-runtime mono-mcs lua-check\n"} {
		output, _ := installOn(t, purpose, map[string]string{"id": "echo 0", "apt-get": `echo "ran $*"`}) // It installs nothing, and so fails.
		if !strings.Contains(output, "Installing them now") || !strings.Contains(output, want) {
			t.Errorf("%s: want %q in:\n%s", purpose, want, output)
		}
	}
}
