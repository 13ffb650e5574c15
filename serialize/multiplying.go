package serialize

import (
	"os"
	"slices"

	"hebt/model"
	"hebt/serialize/yamlfile"
)

// withoutMultiplying takes out the small YAML files whose aliases would take long to expand, only for the
// project to be found too large. A large file is not looked at twice.
func (s *Store) withoutMultiplying(files []string) (rest []string, refused []model.Document) {
	const small = 256 << 10
	contents := map[string][]byte{}
	for _, file := range files {
		if info, err := os.Stat(s.pathOf(file)); err == nil && info.Size() <= small && !hasXMLName(file) {
			contents[file], _ = readFile(s.pathOf(file)) // Loading it reports the error.
		}
	}
	for _, problem := range yamlfile.Multiplying(contents) {
		refused = append(refused, &model.Broken{Path: problem.File, Problems: []model.Problem{problem}})
		files = slices.DeleteFunc(files, func(file string) bool { return file == problem.File })
	}
	return files, refused
}
