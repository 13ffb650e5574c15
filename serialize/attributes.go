package serialize

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hebt/serialize/safefile"
	"hebt/serialize/textfile"
)

const attributesFile = ".gitattributes"

// AddMergeAttributes has git merge the trees in a folder with the driver called hebt. It adds the lines that
// the folder's .gitattributes lacks, and keeps the rest.
func AddMergeAttributes(dir string) error {
	path := filepath.Join(dir, attributesFile)
	old, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return &safefile.Error{Verb: "read", Path: path, Err: err}
	}
	if complete := withMergeAttributes(old); len(complete) > len(old) {
		return safefile.Write(path, complete)
	}
	return nil
}

func withMergeAttributes(old []byte) []byte {
	const attribute = "merge=hebt"
	lines, added := strings.Split(string(old), "\n"), ""
	for _, pattern := range []string{"*.tree.yaml", "*.tree.yml", "*.tree.xml"} {
		if !slices.ContainsFunc(lines, func(line string) bool {
			words := strings.Fields(line)
			return slices.Contains(words, attribute) && words[0] == pattern
		}) {
			added += pattern + " " + attribute + "\n"
		}
	}
	if added != "" && lines[len(lines)-1] != "" {
		added = "\n" + added
	}
	if textfile.UsesCRLF(old) {
		return slices.Concat(old, textfile.ToCRLF([]byte(added)))
	}
	return slices.Concat(old, []byte(added))
}
