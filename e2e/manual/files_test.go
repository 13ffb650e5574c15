package manual

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hebt/engine"
)

// fileOf names the file that a sample belongs in, by its top-level keys, and adds what a fragment lacks.
func fileOf(sample string) (name, text string) {
	has := func(keys string) bool { return regexp.MustCompile(`(?m)^(` + keys + `):`).MatchString(sample) }
	for _, kind := range []struct{ keys, name, required, start string }{
		{"agents", "sample.scenario.yaml", "ticks", "ticks: 1\n"},
		{"tree|root|layout|conflicts", "sample.tree.yaml", "tree", "tree: sample\nroot: {type: succeed}\n"},
		{"library|actions|conditions|composites|components", "sample.nodes.yaml", "library", "library: sample\n"},
		{"entities", "sample.entities.yaml", "entities", ""},
		{"exports|presets|libraries", "hebt.yaml", "hebt", ""},
	} {
		if !has(kind.keys) {
			continue
		}
		if text = sample; !has(kind.required) {
			text = kind.start + text
		}
		if !has("hebt") {
			text = "hebt: 1\n" + text
		}
		return kind.name, text
	}
	return "", ""
}

// checkAlone allows only the problems that come of a sample's lacking the rest of its project.
func checkAlone(t *testing.T, name, text string) {
	t.Helper()
	dir := t.TempDir()
	stopOn(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	stdout, stderr, _ := hebt("check", dir, "--json")
	var problems []struct{ Code, Message string }
	if err := json.Unmarshal([]byte(stdout), &problems); err != nil {
		t.Fatalf("%v\n%s\n%s", err, stderr, text)
	}
	ofTheRest := []string{"type-unknown", "action-unknown", "tree-unknown", "library-missing", "entity-unknown", "component-unknown", "conflict-unsettled"}
	for _, problem := range problems {
		if !slices.Contains(ofTheRest, problem.Code) {
			t.Errorf("%s [%s] in\n%s", problem.Message, problem.Code, text)
		}
	}
}

func checkYAML(t *testing.T, sample string) {
	t.Helper()
	switch name, text := fileOf(sample); {
	case name == "":
		t.Errorf("this is no part of any file:\n%s", sample)
	case strings.Contains(text, "\nexpect:"):
		project := filepath.Join(t.TempDir(), "guard")
		hebtPrints(t, "new", project, "--example", "guard")
		stopOn(t, os.WriteFile(filepath.Join(project, name), []byte(text), 0o600))
		hebtPrints(t, "test", filepath.Join(project, name))
	default:
		checkAlone(t, name, text)
	}
}

func TestSamplesOfFilesAreSound(t *testing.T) {
	nextFile := regexp.MustCompile(`\n\n# \S+\.yaml\n`)
	for _, p := range readPages(t) {
		t.Run(p.name, func(t *testing.T) {
			for _, b := range p.blocks {
				switch {
				case b.notRun:
				case b.language == "yaml":
					for _, sample := range nextFile.Split(b.text, -1) {
						checkYAML(t, sample)
					}
				case b.language == "xml" && strings.HasPrefix(b.text, "<BehaviourTree"):
					checkAlone(t, "sample.tree.xml", b.text)
				case b.language == "json" && strings.Contains(b.text, "hebt-bundle"):
					_, err := engine.Parse([]byte(b.text))
					stopOn(t, err)
				}
			}
		})
	}
}
