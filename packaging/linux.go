package main

import (
	"fmt"
	"strings"
)

const zshCompletion = "share/zsh/site-functions/_" + program

// completionScripts asks the program for them, and names each as its shell looks for it.
func completionScripts(executable string) (scripts []file, err error) {
	for _, shell := range []struct{ name, path string }{
		{"bash", "share/bash-completion/completions/" + program},
		{"fish", "share/fish/vendor_completions.d/" + program + ".fish"},
		{"zsh", zshCompletion},
	} {
		script, err := output(nil, executable, "completion", shell.name)
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, file{name: shell.path, data: script})
	}
	return scripts, nil
}

// linuxFiles lays the editor out for a prefix, such as /usr or ~/.local.
func (r release) linuxFiles(executable, licences []byte, completions []file) []file {
	files := []file{
		{name: "bin/" + program, data: executable, executable: true},
		{name: "share/applications/" + r.ID + ".desktop", data: r.desktopEntry()},
		{name: "share/doc/" + program + "/copyright", data: licences},
		{name: "share/icons/hicolor/scalable/apps/" + r.ID + ".svg", data: r.vectorIcon},
	}
	for _, size := range iconSizes() {
		files = append(files, file{name: fmt.Sprintf("share/icons/hicolor/%[1]dx%[1]d/apps/%s.png", size, r.ID), data: r.iconAt(size)})
	}
	return append(files, completions...)
}

func (r release) desktopEntry() []byte {
	entry := []byte("[Desktop Entry]\n")
	escape := strings.NewReplacer(`\`, `\\`, "\n", `\n`)
	for _, field := range [][2]string{
		{"Type", "Application"},
		{"Name", r.Name},
		{"GenericName", r.GenericName},
		{"Comment", r.Comment},
		{"Exec", program + " %f"},
		{"Icon", r.ID},
		{"Terminal", "false"},
		{"Categories", desktopList(r.Categories)},
		{"Keywords", desktopList(r.Keywords)},
		{"StartupWMClass", r.Name}, // A window's class is its first title.
	} {
		if field[1] != "" {
			entry = fmt.Appendf(entry, "%s=%s\n", field[0], escape.Replace(field[1]))
		}
	}
	return entry
}

func desktopList(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return strings.Join(items, ";") + ";"
}
