// Package schemas describes the YAML files as JSON Schemas (draft-07), for text editors to complete and check them.
//
// The *.schema.json files beside it are what it gives without a project. A schema checks the shape of one file;
// whether names lead anywhere is for package analysis to say.
package schemas

import (
	"bytes"
	"encoding/json"
	"fmt"

	"hebt/model"
	"hebt/nodelib"
)

// Kind is a kind of YAML file.
type Kind struct {
	Name  string
	Files []string // as patterns
	title string
	shape func(vocabulary) schema
}

// Kinds lists the kinds of file.
func Kinds() []Kind {
	files := func(stem string) []string { return []string{stem + ".yaml", stem + ".yml"} }
	return []Kind{
		{"tree", files("*.tree"), "HeBT tree", vocabulary.tree},
		{"library", files("*.nodes"), "HeBT node library", vocabulary.library},
		{"scenario", files("*.scenario"), "HeBT scenario", vocabulary.scenario},
		{"entities", files("*.entities"), "HeBT entities", vocabulary.entities},
		{"settings", files("hebt"), "HeBT project settings", vocabulary.settings},
	}
}

// FileName is what the kind's schema is called in a folder.
func (k Kind) FileName() string { return k.Name + ".schema.json" }

// Schema returns the kind's schema. Given a project, it knows that project's libraries and trees too.
func (k Kind) Schema(project *model.Project) ([]byte, error) {
	v := vocabulary{Catalog: nodelib.NewCatalog()}
	if project != nil {
		v = vocabulary{Catalog: project.Catalog(), ofProject: true, trees: project.TreeNames()}
	}
	s := k.shape(v).with("$schema", "http://json-schema.org/draft-07/schema#").with("title", k.title)
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(s); err != nil {
		return nil, fmt.Errorf("the schema of a %s cannot be written: %w", k.title, err)
	}
	return out.Bytes(), nil
}

// vocabulary is the names that a schema knows.
type vocabulary struct {
	*nodelib.Catalog
	ofProject bool // so a type that the catalog lacks is a mistake
	trees     []string
}

func (v vocabulary) treeName(doc string) schema { return text(doc).suggesting(v.trees) }

// gameNames lists the libraries' entries of one kind.
func (v vocabulary) gameNames(kind nodelib.Kind) (all []string) {
	for _, d := range v.All() {
		if !d.Builtin && d.Kind == kind {
			all = append(all, d.Name)
		}
	}
	return all
}
