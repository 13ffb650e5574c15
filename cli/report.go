package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hebt/model"
)

// errReported ends a command with exit status 1 when it has said why already.
var errReported = errors.New("the command failed")

// say writes a line to standard error. There is nowhere to report a failure of that.
func (env Env) say(format string, args ...any) { _, _ = fmt.Fprintf(env.Stderr, format+"\n", args...) }

func (env Env) sayError(err error) { env.say("hebt: %v", err) }

// result writes a line to standard output.
func (env Env) result(format string, args ...any) error {
	_, err := fmt.Fprintf(env.Stdout, format+"\n", args...)
	return err
}

// report writes problems to standard error, and returns errReported if any is more than a warning.
func (env Env) report(p *model.Project, problems []model.Problem) error {
	out := bufio.NewWriter(env.Stderr)
	for _, problem := range problems {
		problem.File = shownPath(p, problem.File)
		_, _ = fmt.Fprintln(out, problem)
	}
	_ = out.Flush() // As in say.
	if model.HasErrors(problems) {
		return errReported
	}
	return nil
}

// shownPath returns the path to a project's file that is right from the current folder.
func shownPath(p *model.Project, file string) string {
	path := filepath.FromSlash(file)
	if file == model.SettingsFile {
		path = model.SettingsPath(p.Dir)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(p.Dir, path)
	}
	here, err := os.Getwd()
	if err != nil {
		return path
	}
	relative, err := filepath.Rel(here, path)
	if err != nil || strings.HasPrefix(relative, "..") && (len(relative) > len(path) || !sameFile(filepath.Dir(relative), filepath.Dir(path))) {
		return path
	}
	return relative
}

// sameFile is false where ".." leads out of a linked folder to somewhere else.
func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
