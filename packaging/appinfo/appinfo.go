// Package appinfo reads FyneApp.toml, the one place that gives the program's name, id and version.
package appinfo

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/BurntSushi/toml"
)

// File is the name of the file, which lies at the top of the repository.
const File = "FyneApp.toml"

// Info is the content of that file.
type Info struct {
	Details     `toml:"Details"`
	LinuxAndBSD `toml:"LinuxAndBSD"`
}

// Details is what every system is told.
type Details struct {
	Icon, Name, ID, Version string
	Build                   uint16
}

// LinuxAndBSD is what a desktop's menu shows besides.
type LinuxAndBSD struct {
	GenericName, Comment string
	Categories, Keywords []string
}

// Parse reads the text of the file.
func Parse(text string) (Info, error) {
	var info Info
	_, err := toml.Decode(text, &info)
	switch {
	case err != nil:
	case info.Name == "" || info.ID == "" || info.Icon == "":
		err = errors.New("[Details] lacks Name, ID or Icon: give all three")
	case !regexp.MustCompile(`^\d{1,4}\.\d{1,4}\.\d{1,4}$`).MatchString(info.Version):
		err = fmt.Errorf("the Version %q is not three numbers, as Windows needs: write it like 1.2.3", info.Version)
	default:
		return info, nil
	}
	return Info{}, fmt.Errorf("%s: %w", File, err)
}
