package manual

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// knownFlags maps each command, such as "hebt link push", to the flags in its help.
func knownFlags(t *testing.T) map[string][]string {
	known := map[string][]string{}
	flagLine := regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)`)
	commandLine := regexp.MustCompile(`(?m)^  (\w+)`)
	var visit func(words []string)
	visit = func(words []string) {
		name, help := strings.Join(words, " "), hebtPrints(t, slices.Concat(words[1:], []string{"--help"})...)
		_, flags, _ := strings.Cut(help, "\nFlags:")
		known[name] = []string{}
		for _, match := range flagLine.FindAllStringSubmatch(flags, -1) {
			known[name] = append(known[name], slices.DeleteFunc(match[1:], func(flag string) bool { return flag == "" })...)
		}
		_, listed, _ := strings.Cut(help, "Available Commands:")
		listed, _, _ = strings.Cut(listed, "\n\n")
		for _, match := range commandLine.FindAllStringSubmatch(listed, -1) {
			visit(slices.Concat(words, match[1:]))
		}
	}
	visit([]string{"hebt"})
	return known
}

// commandOf returns the command that a line calls, and the words after it.
func commandOf(line string, known map[string][]string) (name string, rest []string) {
	name, rest = "hebt", strings.Fields(line)[1:]
	for len(rest) > 0 && known[name+" "+rest[0]] != nil {
		name, rest = name+" "+rest[0], rest[1:]
	}
	return name, rest
}

func flagsIn(text string) (flags []string) {
	for _, match := range regexp.MustCompile("(?:^|[ \\[(`])(--?[a-z][a-z-]*)").FindAllStringSubmatch(text, -1) {
		flags = append(flags, match[1])
	}
	return flags
}

func commandLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(strings.TrimPrefix(line, "$ "), " #")
		if strings.HasPrefix(line, "hebt ") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

func TestCommandsAndFlagsThatAreNamedExist(t *testing.T) {
	known := knownFlags(t)
	bareWord := regexp.MustCompile(`^[a-z]+$`)
	for _, p := range readPages(t) {
		// A span with a line end in it quotes a file.
		texts := slices.DeleteFunc(p.spans, func(span string) bool { return strings.HasSuffix(span, `\n`) })
		for _, b := range p.blocks {
			texts = append(texts, b.text)
		}
		for _, line := range commandLines(strings.Join(texts, "\n")) {
			line, _, _ = strings.Cut(line, " | ")
			name, rest := commandOf(line, known)
			if (name == "hebt" || name == "hebt link") && len(rest) > 0 && bareWord.MatchString(rest[0]) {
				t.Errorf("%s: %s: there is no such command", p.name, line)
			}
			for _, flag := range flagsIn(line) {
				if !slices.Contains(known[name], flag) {
					t.Errorf("%s: %s: %s has no flag %s", p.name, line, name, flag)
				}
			}
		}
	}
}

func TestTheCommandsPageHasEveryCommandAndFlag(t *testing.T) {
	known, listed := knownFlags(t), map[string][]string{}
	source, err := os.ReadFile(filepath.Join(repository, "docs", "commands.md"))
	stopOn(t, err)
	for _, row := range regexp.MustCompile("(?m)^\\| `(hebt [^`]*)`.*").FindAllStringSubmatch(string(source), -1) {
		name, _ := commandOf(row[1], known)
		listed[name] = append(append(listed[name], "--help"), flagsIn(row[0])...)
	}
	for name, flags := range known {
		if strings.HasPrefix(name, "hebt completion ") {
			name = "hebt completion" // One row does for all the shells.
		}
		if listed[name] == nil {
			t.Errorf("docs/commands.md has no row for %s", name)
			continue
		}
		parent := name[:max(strings.LastIndex(name, " "), 0)]
		for i, flag := range flags {
			shortened := i > 0 && len(flags[i-1]) == 2 && slices.Contains(listed[name], flags[i-1])
			if len(flag) > 2 && !shortened && !slices.Contains(listed[name], flag) && !slices.Contains(listed[parent], flag) {
				t.Errorf("docs/commands.md lacks %s of %s", flag, name)
			}
		}
	}
}

func TestCommandsRun(t *testing.T) {
	needsMore := regexp.MustCompile(`^hebt (link|demo)\b|[|<>$"'\[]`) // a game, a port or a shell
	for _, p := range readPages(t) {
		var lines []string
		for _, b := range p.blocks {
			if !b.notRun {
				lines = append(lines, commandLines(b.text)...)
			}
		}
		if len(lines) == 0 {
			continue
		}
		t.Run(p.name, func(t *testing.T) {
			enterWorkFolder(t)
			for _, line := range lines {
				if needsMore.MatchString(line) {
					t.Fatalf("%s cannot run here: put <!-- not run: REASON --> above its block", line)
				}
				hebtPrints(t, strings.Fields(line)[1:]...)
			}
		})
	}
}

// enterWorkFolder goes to a new git repository with all that the manual's commands take for granted.
func enterWorkFolder(t *testing.T) {
	dir := t.TempDir()
	stopOn(t, os.CopyFS(dir, os.DirFS("testdata/inputs")))
	for _, original := range []string{"xmlfile/testdata/aim_and_fire.xml", "xmlfile/testdata/soldier.nodes.xml",
		"luafile/testdata/sentry.lua", "luafile/testdata/hold_fire.lua"} {
		data, err := os.ReadFile(filepath.Join(repository, "serialize", original))
		stopOn(t, err)
		stopOn(t, os.WriteFile(filepath.Join(dir, filepath.Base(original)), data, 0o600))
	}
	t.Chdir(dir)
	stopOn(t, exec.Command("git", "init", "--quiet").Run())
	hebtPrints(t, "new", "my-ai", "--example", "guard")
}
