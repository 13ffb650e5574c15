package cli

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"hebt/serialize"
)

func installMerging(env Env, dir string) error {
	if info, err := os.Stat(dir); err != nil {
		return cannotOpen(dir, err)
	} else if !info.IsDir() {
		return usageErrorf("%s is a file: give the project's folder", dir)
	}
	if err := serialize.AddMergeAttributes(dir); err != nil {
		return err
	}
	if !inGitRepository(dir) {
		return fmt.Errorf(`%s has its .gitattributes, but git finds no repository there: run "git init", and then this again`, dir)
	}
	return configureDriver(env, dir)
}

// offerMerging sets git up for a new project or, outside a repository, says how.
func offerMerging(env Env, dir string) error {
	if inGitRepository(dir) {
		return configureDriver(env, dir)
	}
	return env.result("Once it is in a git repository, have git merge its trees by node: run \"hebt merge --install\" there, or\n  git config merge.hebt.driver %s",
		shellWord(driverLine()))
}

func inGitRepository(dir string) bool {
	answer, err := exec.Command("git", "-C", dir, "rev-parse", "--is-inside-work-tree").Output()
	return err == nil && string(bytes.TrimSpace(answer)) == "true"
}

func configureDriver(env Env, dir string) error {
	for _, setting := range [][2]string{{"merge.hebt.driver", driverLine()}, {"merge.hebt.name", "HeBT trees, node by node"}} {
		if said, err := exec.Command("git", "-C", dir, "config", "--local", setting[0], setting[1]).CombinedOutput(); err != nil {
			return fmt.Errorf(`git could not set %s for %s (%s): mend that, and run "hebt merge --install"`, setting[0], dir, bytes.TrimSpace(said))
		}
	}
	return env.result(`Git now merges trees by node in this repository. Commit .gitattributes, and run "hebt merge --install" in each other clone.`)
}

// driverLine calls this program by its bare name if that finds it, which lasts when the program is moved.
func driverLine() string {
	program := "hebt"
	if self, err := os.Executable(); err == nil {
		if found, err := exec.LookPath(program); err != nil || !sameFile(found, self) {
			program = shellWord(filepath.ToSlash(self))
		}
	}
	return strings.ReplaceAll(program, "%", "%%") + " merge %O %A %B --path %P"
}

// shellWord quotes text for sh, with which git runs a driver on every system.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

var plainWord = regexp.MustCompile(`^[\w/:.-]+$`)
